<!-- The depot's guards are the shooter's soldiers, with three habits for quiet hours.

  station   An entry: the spot that a sentry keeps. With none, the guard patrols.
-->
<root BTCPP_format="4" main_tree_to_execute="Guard">
  <include path="soldier.xml"/>
  <BehaviorTree ID="Guard">
    <ReactiveFallback name="Habits, or else soldiering">
      <ReactiveSequence name="Stare at a glimpse">
        <ScriptCondition name="Not fighting" code="alert() != ALERT_COMBAT"/>
        <PickTarget name="Half noticed" attitude="foe" min_awareness="0.3" target="{glimpse}"/>
        <LookAt target="{glimpse}"/>
      </ReactiveSequence>
      <ReactiveSequence name="Look into a crash">
        <ScriptCondition name="Calm" code="alert() == ALERT_LOW"/>
        <Sequence name="Go and see">
          <ScriptCondition name="Heard" code="heard(BOTTLE)" _onSuccess="crash := noise(BOTTLE)"/>
          <Permit name="Only a few go" to="investigate">
            <Sequence>
              <Bark call="suspicious"/>
              <MoveTo goal="{crash}" speed="2.6" radius="1.5" nearest="true"/>
              <LookAround seconds="4"/>
            </Sequence>
          </Permit>
        </Sequence>
      </ReactiveSequence>
      <ReactiveSequence name="Keep a station">
        <ScriptCondition name="A calm sentry" code="station != none and alert() == ALERT_LOW"/>
        <UseSpot spot="{station}" speed="1.8"><LookAround seconds="8"/></UseSpot>
      </ReactiveSequence>
      <SubTree ID="Soldier" _autoremap="true"/>
    </ReactiveFallback>
  </BehaviorTree>
</root>
