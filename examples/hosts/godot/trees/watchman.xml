<!-- The museum's watchmen. This is a state tree. Its action Grab is in museum/watchman.gd. -->
<root emerge_format="1">
  <StateTree ID="Watchman">
    <Transition if="tracked() != none" to="Chase" priority="2"/>
    <Transition if="alert() != ALERT_LOW" to="Search" priority="1"/>
    <Transition if="alert() == ALERT_LOW" to="Patrol"/>

    <State name="Patrol">
      <Sequence>
        <PickSpot tags="PATROL" prefer="stalest" spot="{beat}"/>
        <UseSpot spot="{beat}" speed="1.6"><LookAround/></UseSpot>
      </Sequence>
      <Transition on="completion" to="Patrol"/>
    </State>

    <State name="Chase" on_enter="thief := tracked()">
      <Sequence>
        <MoveTo goal="{thief}" speed="3.6" radius="1"/>
        <Grab target="{thief}"/>
      </Sequence>
      <Transition on="completion" to="Chase"/>
    </State>

    <State name="Search">
      <Fallback>
        <Search speed="2.4"/>
        <LookAround seconds="1.5"/>
      </Fallback>
      <Transition on="completion" to="Search"/>
    </State>
  </StateTree>
</root>
