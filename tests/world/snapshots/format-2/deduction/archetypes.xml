<!-- The two roles. A setting that is not at its default overrides the value here. -->
<root BTCPP_format="4">
  <Archetype ID="Innocent" brain="Innocent" tags="CREW" radius="0.35" max_beliefs="24" patience="4">
    <Sight tags="CREW|STRIKING|CORPSE" range="9" lose_margin="1" near_range="1.5" notice_time="0.4"
           points="2" field_of_view="2.443461"/> <!-- 140 degrees -->
    <Proximity/>
    <Entry name="chance_to_kill" default="60"/>
    <Entry name="chance_to_meander" default="25"/>
    <Entry name="last_victim" default="none"/>
    <Entry name="tasks_done" default="0"/>
  </Archetype>

  <!-- Only a killer can tell a killer. -->
  <Archetype ID="Killer" extends="Innocent" brain="Killer" tags="CREW|KILLER">
    <Sight tags="CREW|STRIKING|CORPSE|KILLER"/>
  </Archetype>
</root>
