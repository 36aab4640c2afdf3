<?xml version="1.0"?>
<root emerge_format="1">
  <StateTree ID="Prey">
    <GlobalTasks>
      <Affinity tags="PREDATOR" value="-8"/>
      <Affinity tags="BITE" value="-8"/>
      <Affinity tags="CRY" value="-2"/>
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

      <!-- A herd grows until its ground cannot feed it. Then the hungry leave, and start others. -->
      <State name="Herd" if="herding > 0 and energy > 0.25 and count(PREY) > 0 and count(PLANT, 3) == 0">
        <Flock tags="PREY" speed="{walk}" range="10" cohesion="{herding}" separation="{shyness}"
               toward="{count(PLANT) > 0 ? position(nearest(PLANT)) : position()}"/>
        <Transition if="ready or energy &lt; 0.25 or count(PLANT, 3) > 0 or since_seen(PREY) > 2" to="Calm"/>
      </State>
      <State name="Feeding" if="count(PLANT) > 0">
        <Link ID="Feed" food="PLANT"/>
      </State>
      <State name="Explore">
        <Link ID="Roam"/>
        <Transition if="ready or count(PLANT) > 0" to="Calm"/>
        <Transition if="energy > 0.25 and count(PREY) > 0" to="Herd"/>
      </State>
    </State>

    <State name="Flee">
      <FollowHeading speed="{sprint}"/>
      <Transition if="min(since_seen(PREDATOR, 9), since_heard(BITE)) > 1.5" to="Calm"/>
    </State>
  </StateTree>
</root>
