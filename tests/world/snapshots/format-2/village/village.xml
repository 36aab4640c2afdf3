<root>
  <StateTree ID="Villager" select="random">
    <Entry name="squad.hidings" default="0"/>
    <Entry name="apple" default="none"/>
    <Entry name="diary" default="born"/>
    <GlobalTasks>
      <Affinity tags="APPLE|SHOUT" value="1"/>
      <Affinity tags="VILLAGER" appraisal="1"/>
    </GlobalTasks>
    <Transition event="Bell" payload="{home}" to="Home" delay="0.25"/>
    <State name="Roam">
      <FollowHeading wander="1" speed="2"/>
      <Wait seconds="{random(1)}"/>
      <Transition to="Pick">
        <PickTarget tags="APPLE" max_distance="2" target="{apple}"/>
      </Transition>
    </State>
    <State name="Pick" if="sees(apple)" on_exit="diary := 'ate at ' .. time()">
      <Use target="{apple}"/>
      <LookAt target="{apple}"/>
      <Stance stance="crouch"/>
    </State>
    <State name="Rest" weight="0.5">
      <Sequence>
        <PickSpot prefer="random" spot="{bench}"/>
        <UseSpot spot="{bench}" seconds="{property(bench, 'rest')}"/>
        <LookAround seconds="0.4"/>
        <Wander range="4"/>
        <Flee from="{bench}" distance="3"/>
      </Sequence>
    </State>
    <State name="Hide" weight="0.5" on_enter="squad.hidings += 1">
      <Permit to="move">
        <FindCover target="{point(random(16), 1)}" distance="5" cover="{nook}">
          <Sequence>
            <Bark call="here"/>
            <MoveToCover cover="{nook}"/>
            <MoveAlongCover cover="{nook}"/>
            <PeekFromCover cover="{nook}" seconds="0.2">
              <IsLineOfFireClear/>
            </PeekFromCover>
            <HideInCover cover="{nook}" seconds="0.2"/>
          </Sequence>
        </FindCover>
      </Permit>
    </State>
    <State name="Seek" if="alert() &gt; ALERT_LOW">
      <Search/>
    </State>
    <State name="Home" if="is_set(home)" weight="0.1">
      <Link ID="Walk" to="{home}" speed="3"/>
    </State>
  </StateTree>
  <StateTree ID="Walk">
    <Parameter name="to"/>
    <Parameter name="speed"/>
    <MoveTo goal="{to}" speed="{speed}"/>
    <SubTree ID="Dawdle"/>
    <Transition on="completion" to="@success"/>
  </StateTree>
  <BehaviorTree ID="Dawdle">
    <SequenceWithMemory>
      <RunOnce>
        <Script code="n := 2"/>
      </RunOnce>
      <Repeat num_cycles="{n}">
        <Parallel>
          <Sleep msec="300" _onHalted="n = 1"/>
          <Wait seconds="0.2"/>
        </Parallel>
      </Repeat>
    </SequenceWithMemory>
  </BehaviorTree>
</root>
