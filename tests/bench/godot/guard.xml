<root emerge_format="1">
  <StateTree ID="Guard">
    <Entry name="leg" type="integer" default="0"/>

    <State name="Patrol">
      <Transition if="count(INTRUDER) > 0" to="Chase"/>
      <Sequence>
        <MoveTo goal="{item(route, leg)}" speed="1.5"/>
        <RaiseEvent event="arrived"/>
        <Script code="leg := leg + 1 == size(route) ? 0 : leg + 1"/>
        <Sleep msec="1000"/>
      </Sequence>
      <Transition on="completion" to="Patrol"/>
    </State>

    <State name="Chase" on_enter="quarry := nearest(INTRUDER)">
      <Transition if="age(quarry) > 2" to="Rest"/>
      <Sequence>
        <RaiseEvent event="chases"/>
        <KeepRunningUntilFailure>
          <MoveTo goal="{quarry}" speed="3.5" radius="1.5"/>
        </KeepRunningUntilFailure>
      </Sequence>
      <Transition on="completion" to="Rest"/>
    </State>

    <State name="Rest">
      <RaiseEvent event="gives up"/>
      <Transition on="completion" to="Patrol"/>
    </State>
  </StateTree>
</root>
