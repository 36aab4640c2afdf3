<!-- Both sides get the same bodies, senses and hiveminds, and differ only in their trees. A setting
     that is not at its default overrides the value here. -->
<root BTCPP_format="4">
  <Hivemind ID="Squad" share_delay="0.2" harmless_tags="DEAD" alarming_tags="all but GRENADE"
            grace="2" cover_sight="true" combat_time="4" search_time="60"/>
  <Hivemind ID="Opponents" extends="Squad"/>

  <!-- The rules' bullets take a fighter to be of this size. -->
  <Archetype ID="Fighter" radius="0.35" height="1.8" max_beliefs="16" patience="2">
    <Sight range="18" near_range="1.5" notice_time="0.8" ignores_friends="true"
           field_of_view="2.268928"/> <!-- 130 degrees -->
    <Hearing/>
    <Proximity/>
    <Entry name="ammo" default="1"/>
    <Entry name="health" default="1"/>
    <Entry name="role" default="RIFLEMAN"/>
  </Archetype>

  <Archetype ID="Soldier" extends="Fighter" brain="Soldier" team="0" hivemind="Squad"/>
  <Archetype ID="Trooper" extends="Soldier" brain="Trooper"/>

  <Archetype ID="Opponent" extends="Fighter" team="1" hivemind="Opponents"/>
  <Archetype ID="ArenaBot" extends="Opponent" brain="ArenaBot"/>
  <Archetype ID="Companion" extends="Opponent" brain="Companion"/>
  <Archetype ID="Human" extends="Opponent" brain="Human"/>
  <Archetype ID="Camper" extends="Opponent" brain="Camper"/>
  <Archetype ID="Flanker" extends="Opponent" brain="Flanker"/>
  <Archetype ID="Rusher" extends="Opponent" brain="Rusher"/>
  <Archetype ID="Sneak" extends="Opponent" brain="Sneak"/>
</root>
