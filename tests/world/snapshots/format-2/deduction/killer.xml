<root BTCPP_format="4">
  <BehaviorTree ID="Killer">
    <ReactiveFallback name="What matters most">
      <!-- As anyone would, unless that points at itself or at a fellow killer. -->
      <Sequence name="Report a body">
        <PickTarget name="See a body, not its latest" tags="CORPSE" except="{last_victim}" target="{body}"/>
        <ScriptCondition name="No killer is near it" code="since_seen(KILLER) > 5"/>
        <MoveTo name="Run to it" goal="{body}" speed="{run}" radius="2.5"/>
        <Report target="{body}"/>
      </Sequence>
      <Fallback name="Routine">
        <Chance name="chance_to_kill" probability="{chance_to_kill / 100}" _failureIf="time() &lt; ready_at">
          <Sequence name="Hunt">
            <ReactiveFallback name="Find a victim">
              <PickTarget name="First innocent in sight" tags="CREW" without="KILLER" prefer="first" target="{victim}"/>
              <ForceFailure>
                <Sequence name="Prowl">
                  <PickSpot name="Pick a station" prefer="random" spot="{haunt}"/>
                  <MoveTo name="Walk there" goal="{haunt}" speed="{walk}" radius="3"/>
                </Sequence>
              </ForceFailure>
            </ReactiveFallback>
            <Timeout msec="10000">
              <MoveTo name="Chase" goal="{victim}" speed="{run}" radius="{reach}"/>
            </Timeout>
            <ScriptCondition name="Still sees the victim" code="sees(victim)"/>
            <!-- It counts only whom it sees, so a witness behind it goes unnoticed. -->
            <Inverter name="No witness">
              <CountTargets name="Other innocents in sight" tags="CREW" without="KILLER" except="{victim}"/>
            </Inverter>
            <Kill target="{victim}" _onSuccess="ready_at = time() + cooldown; scene := position()"/>
            <Flee from="{scene}" distance="14" speed="{walk}"/>
          </Sequence>
        </Chance>
        <SubTree ID="Meander"/>
      </Fallback>
    </ReactiveFallback>
  </BehaviorTree>
</root>
