<root BTCPP_format="4">
  <BehaviorTree ID="Counting">
    <Script code="answer := 42"/>
  </BehaviorTree>
</root>
