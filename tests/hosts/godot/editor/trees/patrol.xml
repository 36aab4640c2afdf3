<root BTCPP_format="4">
  <BehaviorTree ID="Patrol">
    <Sequence name="Walk the beat">
      <PickSpot tags="PATROL" prefer="stalest" spot="{post}"/>
      <UseSpot spot="{post}" speed="1.5" seconds="2"/>
    </Sequence>
  </BehaviorTree>
</root>
