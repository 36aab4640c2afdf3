<root BTCPP_format="4" main_tree_to_execute="Guard">
  <include path="patrol.xml"/>
  <!-- Shoot is the actor's function, and ammo is the agent's entry. -->
  <BehaviorTree ID="Guard">
    <ReactiveFallback name="What matters most">
      <ReactiveSequence name="Fight">
        <ScriptCondition name="Has ammo" code="ammo > 0"/>
        <PickTarget name="Pick a foe" attitude="foe" target="{foe}"/>
        <Shoot target="{foe}" burst="3"/>
      </ReactiveSequence>
      <SubTree ID="Patrol" _autoremap="true"/>
    </ReactiveFallback>
  </BehaviorTree>
</root>
