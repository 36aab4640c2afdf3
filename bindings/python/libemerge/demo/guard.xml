<root emerge_format="1">
  <StateTree ID="Guard">
    <Transition if="alert() == ALERT_COMBAT" to="Fight" priority="2"/>
    <Transition if="alert() == ALERT_HIGH" to="Search" priority="1"/>
    <Transition if="alert() == ALERT_LOW" to="Patrol"/>

    <State name="Patrol">
      <Sequence>
        <PickSpot tags="POST" prefer="stalest" spot="{post}"/>
        <UseSpot spot="{post}" speed="1.6"><LookAround seconds="2"/></UseSpot>
      </Sequence>
      <Transition on="completion" to="Patrol"/>
    </State>

    <State name="Search">
      <Search speed="2.6"/>
      <Transition on="completion" to="Search"/>
    </State>

    <State name="Fight">
      <Fallback>
        <Sequence name="Fire from cover">
          <PickTarget tags="INTRUDER" max_age="3" target="{foe}"/>
          <FindCover target="{foe}" distance="7" max_distance="9" cover="{shelter}">
            <Sequence>
              <MoveToCover cover="{shelter}" target="{foe}" speed="4"/>
              <PeekFromCover cover="{shelter}" target="{foe}"><Shoot target="{foe}"/></PeekFromCover>
            </Sequence>
          </FindCover>
        </Sequence>
        <Sequence name="Fire in the open">
          <PickTarget tags="INTRUDER" target="{foe}"/>
          <Shoot target="{foe}"/>
        </Sequence>
        <Timeout msec="1500" name="Close in"><MoveTo goal="{marker()}" speed="4" radius="2"/></Timeout>
      </Fallback>
      <Transition on="completion" to="Fight"/>
    </State>
  </StateTree>
</root>
