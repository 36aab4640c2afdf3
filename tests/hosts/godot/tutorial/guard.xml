<root BTCPP_format="4">
  <BehaviorTree ID="Guard">
    <ReactiveFallback>
      <ReactiveSequence name="Chase">
        <PickTarget attitude="foe" max_age="3" target="{foe}"/>
        <Sequence>
          <MoveTo goal="{foe}" speed="4.5" radius="1.2"/>
          <Grab target="{foe}"/>
        </Sequence>
      </ReactiveSequence>
      <ReactiveSequence name="Investigate">
        <ScriptCondition code="since_heard() &lt; 8" _onSuccess="place := noise()"/>
        <Sequence>
          <MoveTo goal="{place}" speed="3" radius="1.5"/>
          <LookAround/>
        </Sequence>
      </ReactiveSequence>
      <Sequence name="Patrol">
        <PickSpot tags="PATROL" prefer="next" spot="{post}"/>
        <UseSpot spot="{post}" speed="2" seconds="1"/>
      </Sequence>
    </ReactiveFallback>
  </BehaviorTree>
</root>
