<!-- Grenades, for whoever throws one and whoever it lands by. What they need of their host:

  Throw at="position"   An action. Succeeds when the grenade has left the hand.
  grenades              An integer entry: how many are left.
  GRENADE               The tag of the sound with which one lands. It bursts 1.5 s later, over 4 m.
-->
<root BTCPP_format="4">
  <!-- Throws one at `foe` if he has kept to one place since the time `camped_at`. -->
  <BehaviorTree ID="FlushCamper">
    <ReactiveSequence name="Flush a camper">
      <ScriptCondition name="Dug in" code="grenades > 0 and time() - camped_at > 4"/>
      <FindPlace name="Where it should land" around="{foe}" radius="2" spacing="0.5" rise="0" claim="false" reachable="false" loyalty="0" place="{landing}">
        <Distance name="Within a throw" min="5" max="18"/>
        <AllyDistance name="Clear of mates" min="5"/>
        <Distance to="{foe}" weight="-1"/>
        <LineOfFire name="No high wall in the way" target="{position()}"/>
        <LineOfFire name="On his side of the cover" target="{foe}" stance="prone"/>
        <Sequence>
          <Bark call="grenade"/>
          <Throw at="{landing}" _post="camped_at = time()"/>
        </Sequence>
      </FindPlace>
    </ReactiveSequence>
  </BehaviorTree>

  <BehaviorTree ID="DodgeGrenade">
    <Sequence name="Dodge a grenade">
      <ScriptCondition name="One has landed near" code="heard(GRENADE)" _onSuccess="grenade := noise(GRENADE)"/>
      <ScriptCondition name="Too near" code="distance(grenade) &lt; 5"/>
      <Parallel name="Until it bursts" success_count="1">
        <Wait seconds="1.6"/>
        <FindPlace name="Out of the blast" radius="7" rise="0" loyalty="0" place="{safety}">
          <Distance to="{grenade}" min="5"/>
          <ThreatDistance weight="2" scale="10" curve="capped"/>
          <PathCost weight="-1"/>
          <Sequence><MoveTo goal="{safety}"/><Stop/></Sequence>
        </FindPlace>
      </Parallel>
    </Sequence>
  </BehaviorTree>
</root>
