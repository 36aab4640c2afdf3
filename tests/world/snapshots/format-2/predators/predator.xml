<?xml version="1.0"?>
<root emerge_format="1">
  <StateTree ID="Predator">
    <Entry name="quarry" type="handle" default="none"/>

    <State name="Courting" if="ready">
      <Link ID="Court" kin="PREDATOR" call="PREDATOR_CALL"/>
      <Transition if="not ready" to="@root"/>
    </State>

    <State name="Rest" if="energy > 0.7">
      <Stop/>
      <Wait seconds="{random(2, 5)}"/>
    </State>

    <State name="Hungry">
      <Background>
        <Affinity tags="CORPSE" value="4"/>
        <Affinity tags="CRY" value="1"/>
      </Background>
      <Transition if="count(CORPSE) > 0" to="Feeding"/>

      <State name="Feeding" if="count(CORPSE) > 0">
        <Link ID="Feed" food="CORPSE"/>
      </State>

      <State name="Hunt" if="count(PREY) > 0 and stamina > 0.3">
        <Background>
          <!-- The nearest counts most, so a herd that scatters does not pull it to and fro. -->
          <Affinity tags="PREY" value="0.5"/>
          <Affinity tags="PREY" value="2" max_distance="{distance(nearest(PREY)) &lt; 50 ? distance(nearest(PREY)) + 1.5 : 50}"/>
          <FollowHeading speed="{clamp(3 * distance(nearest(PREY)) + 1, walk, sprint)}"/>
        </Background>
        <Transition if="since_seen(PREY) > 1 or stamina == 0" to="@root"/>

        <State name="Chase">
          <Transition if="count(PREY, reach) > 0" to="Strike"/>
        </State>
        <State name="Strike" on_enter="quarry := nearest(PREY)">
          <Bite target="{quarry}"/>
          <Transition on="completion" to="Chase"/>
        </State>
      </State>

      <State name="Explore">
        <Link ID="Roam"/>
        <Transition if="count(PREY) > 0 and stamina > 0.3" to="Hunt"/>
      </State>
    </State>
  </StateTree>
</root>
