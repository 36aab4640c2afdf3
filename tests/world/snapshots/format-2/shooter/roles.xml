<!-- The sniper and the rookie, who fight `foe`. They use soldier.xml, and need one more entry of their host:

  health   A real: how much is left, from 0 to 1.
-->
<root BTCPP_format="4">
  <!-- Rounds are kept for a foe who is in view, and a pause is for reloading. -->
  <BehaviorTree ID="AimedFire">
    <ReactiveFallback name="Aimed fire">
      <Parallel name="No good shot" _while="not sees(foe)">
        <LookAt target="{foe}"/>
        <Reload _skipIf="ammo > 0.5"/>
      </Parallel>
      <SubTree ID="FireAtWill" _autoremap="true"/>
    </ReactiveFallback>
  </BehaviorTree>

  <!-- Fires from as far off as it can see, and moves when a threat closes in or it loses its line. -->
  <BehaviorTree ID="Snipe">
    <Parallel name="Snipe" success_count="1">
      <SubTree ID="AimedFire" _autoremap="true"/>
      <FindPlace name="A long line of fire" radius="10" rise="0" interval="1" loyalty="2" place="{perch}">
        <ThreatDistance min="9"/>
        <Distance to="{foe}" max="17" best="16"/>
        <LineOfFire target="{foe}"/>
        <Hidden name="Behind a low wall" from="{foe}" stance="crouch" margin="0" weight="3"/>
        <PathCost max="12" weight="-0.5"/>
        <Sequence><MoveTo goal="{perch}" radius="0.3"/><Stop/></Sequence>
      </FindPlace>
    </Parallel>
  </BehaviorTree>

  <!-- Badly hurt, it runs out of every threat's sight and cowers there. It fails if it is cornered. -->
  <BehaviorTree ID="RunAndHide">
    <Sequence name="Run and hide" _failureIf="health > 0.3">
      <FindPlace name="Out of sight" radius="12" rise="0" interval="1" loyalty="4" place="{refuge}">
        <Hidden/>
        <ThreatDistance min="5" weight="6" scale="15" curve="capped"/>
        <PathDanger max="2"/>
        <PathCost max="16" weight="-1"/>
        <Parallel>
          <SubTree ID="AimedFire" _autoremap="true"/>
          <Sequence>
            <Bark call="hurt"/>
            <MoveTo goal="{refuge}"/>
            <Stance stance="crouch"/>
          </Sequence>
        </Parallel>
      </FindPlace>
    </Sequence>
  </BehaviorTree>
</root>
