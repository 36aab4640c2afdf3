<StateTree ID="Animal">
  <GlobalTasks><Affinity tags="WOLF" value="-4"/></GlobalTasks>
  <State name="Roam">
    <FollowHeading speed="{pace}" wander="0.5"/>
    <Transition if="count(WOLF, 4) > 0" to="Run"/>
  </State>
  <State name="Run">
    <FollowHeading speed="4"/>
    <Transition delay="1" to="Roam"/>
  </State>
</StateTree>
