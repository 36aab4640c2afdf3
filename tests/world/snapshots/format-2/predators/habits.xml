<?xml version="1.0"?>
<!-- What both species do alike. The game writes what a creature feels of its own body: energy and
     stamina from 0 to 1, whether it is ready to breed, and its walk and sprint speeds. -->
<root emerge_format="1">

  <!-- Walks toward food that it sees, and eats what is in reach. -->
  <StateTree ID="Feed">
    <Parameter name="food" type="integer"/>
    <Entry name="meal" type="handle" default="none"/>

    <State name="Eat" if="count(food, reach) > 0" on_enter="meal := nearest(food)">
      <Stop/>
      <Eat target="{meal}"/>
      <Transition on="completion" to="@success"/>
    </State>
    <State name="Approach">
      <FollowHeading speed="{walk}"/>
      <Transition if="count(food, reach) > 0" to="Eat"/>
      <Transition if="since_seen(food) > 2" to="@failure"/>
    </State>
  </StateTree>

  <!-- Follows whatever attracts it. Steering alone would pace a bare room until it starved, so when
       nothing has for a while, it takes a path to a far place. -->
  <StateTree ID="Roam">
    <State name="Stroll">
      <FollowHeading speed="{walk}" wander="0.4"/>
      <Transition if="attraction() &lt; 0.01" delay="4" to="Travel"/>
    </State>
    <State name="Travel">
      <Wander range="100" speed="{walk}"/>
      <Transition if="attraction() > 0.02" to="Stroll"/>
      <Transition on="completion" to="Stroll"/>
    </State>
  </StateTree>

  <!-- Calls, follows the calls of others, and is drawn to adults as it rated them at first sight. -->
  <StateTree ID="Court">
    <Parameter name="kin" type="integer"/>
    <Parameter name="call" type="integer"/>
    <Entry name="mate" type="handle" default="none"/>
    <Entry name="next_call" type="real" default="0"/>

    <GlobalTasks>
      <Affinity tags="{kin}" without="YOUNG" appraisal="3"/>
      <Affinity tags="{call}" value="1"/>
    </GlobalTasks>
    <Evaluators>
      <RaiseEvent event="call" _skipIf="time() &lt; next_call" _post="next_call := time() + random(3, 5)"/>
    </Evaluators>

    <State name="Seek">
      <Link ID="Roam"/>
      <Transition to="Mate">
        <PickTarget tags="{kin}" without="YOUNG" max_distance="{reach}" prefer="appraisal" target="{mate}"/>
      </Transition>
    </State>
    <State name="Mate">
      <Stop/>
      <Mate target="{mate}"/>
      <Transition on="success" to="@success"/>
      <Transition on="failure" to="Seek"/>
    </State>
  </StateTree>
</root>
