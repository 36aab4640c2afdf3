<?xml version="1.0"?>
<root emerge_format="1">
  <StateTree ID="Prey">
    <GlobalTasks>
      <Affinity tags="PREDATOR" value="-8"/>
      <Affinity tags="BITE" value="-8"/>
      <Affinity tags="CRY" value="-2"/>
      <!-- Liking those who are already close makes animals orbit each other. -->
      <Affinity tags="PREY" value="{herding}" min_distance="3"/>
      <Affinity tags="PREY" value="{-shyness}" max_distance="2"/>
    </GlobalTasks>

    <!-- It grazes on past a predator that lies still. -->
    <Transition if="hurt() or count(PREDATOR, length(velocity(nearest(PREDATOR))) > 0.5 ? 7 : 3) > 0"
                to="Flee" priority="1"/>

    <State name="Calm">
      <Background>
        <Affinity tags="PLANT" value="{energy &lt; 0.9 and not ready ? 2 - energy : 0}"/>
      </Background>

      <State name="Courting" if="ready">
        <Link ID="Court" kin="PREY" call="PREY_CALL"/>
        <Transition if="not ready" to="Calm"/>
      </State>
      <State name="Rest" if="energy > 0.9 or (stamina &lt; 0.3 and energy > 0.4)">
        <Stop/>
        <Wait seconds="{random(2, 5)}"/>
      </State>
      <State name="Feeding" if="count(PLANT) > 0">
        <Link ID="Feed" food="PLANT"/>
      </State>
      <State name="Explore">
        <FollowHeading speed="{walk}" wander="0.5"/>
        <Transition if="ready or count(PLANT) > 0" to="Calm"/>
      </State>
    </State>

    <State name="Flee">
      <FollowHeading speed="{sprint}"/>
      <Transition if="min(since_seen(PREDATOR, 9), since_heard(BITE)) > 1.5" to="Calm"/>
    </State>
  </StateTree>
</root>
