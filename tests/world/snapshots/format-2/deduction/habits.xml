<!-- What both roles do, and so what tells an onlooker nothing. -->
<root BTCPP_format="4">
  <BehaviorTree ID="Meander">
    <Sequence name="Stroll and look">
      <Wander range="12" speed="{@walk}"/>
      <LookAround angle="1.2" seconds="1.5"/>
    </Sequence>
  </BehaviorTree>
</root>
