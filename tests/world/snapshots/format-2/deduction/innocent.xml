<!-- Ghosts keep it: they see nothing to report but still have their tasks. -->
<root BTCPP_format="4">
  <BehaviorTree ID="Innocent">
    <ReactiveFallback name="What matters most">
      <Sequence name="Report a kill">
        <PickTarget name="See someone strike" tags="STRIKING" target="{culprit}"/>
        <Report target="{culprit}"/>
      </Sequence>
      <Sequence name="Report a body">
        <PickTarget name="See a body" tags="CORPSE" target="{body}"/>
        <MoveTo name="Run to it" goal="{body}" speed="{run}" radius="2.5"/>
        <Report target="{body}"/>
      </Sequence>
      <Fallback name="Routine">
        <Chance name="chance_to_meander" probability="{chance_to_meander / 100}">
          <SubTree ID="Meander"/>
        </Chance>
        <Sequence name="Do the next task">
          <ScriptCondition name="One is left" code="tasks_done &lt; size(tasks)"/>
          <Script name="Take it from the list" code="station := item(tasks, tasks_done)"/>
          <UseSpot name="Go to its station" spot="{station}" speed="{walk}">
            <PerformTask seconds="{property(station, 'seconds')}"/>
          </UseSpot>
        </Sequence>
        <!-- All are done, or another crewmate has the station. -->
        <Wander range="12" speed="{walk}"/>
      </Fallback>
    </ReactiveFallback>
  </BehaviorTree>
</root>
