<root BTCPP_format="4">
  <Hivemind ID="SlowSquad" share_delay="1.5" share_range="50"/>
  <Hivemind ID="Hunters" share_delay="0.1" share_interval="0.45" combat_time="9" search_spacing="2" search_places="12"/>
  <Hivemind ID="Listeners" search_places="4"/>
  <Hivemind ID="Garrison" bark_cooldown="6">
    <Entry name="password" default="'swordfish'"/>
  </Hivemind>
  <Archetype ID="Clerk" brain="Count" max_beliefs="2">
    <Sight notice_time="0"/>
  </Archetype>
  <Archetype ID="Person" tags="SEARCHED" max_speed="4" memory_span="12" abilities="CLIMBING">
    <Sight range="15" near_range="1" notice_time="0.5" follow_interval="0.05" scan_interval="0.125" glance_interval="0.4"/>
    <Hearing sensitivity="1.5"/>
    <Entry name="pay" default="3.0"/>
    <Entry name="rank" default="1"/>
  </Archetype>
  <Archetype ID="Sentry" extends="Person" brain="Patrol" hivemind="Garrison" team="2" walker_kind="1" think_interval="0.3">
    <Cone range="9"/>
    <Proximity range="3"/>
    <Affinity tags="CRATE" value="1"/>
  </Archetype>
</root>
