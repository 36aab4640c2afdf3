<root emerge_format="1">
  <StateTree ID="Guard" select="utility">
    <Entry name="foe" type="handle" default="none"/>
    <Evaluators><PickTarget tags="VILLAGER|APPLE" target="{foe}"/></Evaluators>
    <GlobalTasks><Affinity tags="APPLE" value="1"/></GlobalTasks>
    <Transition event="Bell" payload="{home}" to="Rest" priority="1"/>
    <State name="Rest" utility="1" on_exit="rested := time()">
      <Wait seconds="0.1"/>
      <Transition on="success" to="@next" delay="0.1"/>
    </State>
    <State name="Go" complete="all"><Link ID="Walk" to="3;3" speed="2"/><FollowHeading/></State>
  </StateTree>
</root>
