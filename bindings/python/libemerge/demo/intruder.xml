<root BTCPP_format="4">
  <BehaviorTree ID="Intruder">
    <ReactiveFallback>
      <ReactiveSequence name="Get away">
        <ScriptCondition code="has_loot"/>
        <MoveTo goal="{gate}" speed="3.4"/>
      </ReactiveSequence>
      <ReactiveSequence name="Shake them off">
        <ScriptCondition code="since_seen(GUARD, 6) &lt; 1"/>
        <PickTarget tags="GUARD" max_age="1" target="{pursuer}"/>
        <Flee from="{pursuer}" distance="11" speed="4"/>
      </ReactiveSequence>
      <Sequence name="Rob the vault">
        <MoveTo goal="{vault}" speed="2.2"/>
        <Steal/>
      </Sequence>
    </ReactiveFallback>
  </BehaviorTree>
</root>
