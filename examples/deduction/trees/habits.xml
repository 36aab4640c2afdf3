<!-- What both roles do, and so what tells an onlooker nothing. -->
<root BTCPP_format="4">
  <BehaviorTree ID="Meander">
    <Sequence name="Stroll and look">
      <Wander range="12" speed="{@walk}"/>
      <ForceSuccess>
        <Timeout msec="1500">
          <LookAround angle="1.2" seconds="1.5"/>
        </Timeout>
      </ForceSuccess>
    </Sequence>
  </BehaviorTree>
</root>
