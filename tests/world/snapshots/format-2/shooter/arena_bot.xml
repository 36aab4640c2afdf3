<!-- Runs at its target, strafing and shooting. It picks targets and fires as a soldier does. -->
<root BTCPP_format="4">
  <BehaviorTree ID="ArenaBot">
    <ReactiveFallback name="Attack or roam">
      <ReactiveSequence name="Attack">
        <SubTree ID="PickFoe" _autoremap="true"/>
        <Parallel name="Run and gun">
          <SubTree ID="FireAtWill" _autoremap="true"/>
          <KeepRunningUntilFailure>
            <ForceSuccess>
              <Timeout msec="800">
                <Fallback name="Close in">
                  <Sequence name="Strafe" _failureIf="not sees(foe)">
                    <PickStep toward="{position(foe)}" ahead="{clamp(distance(foe) - 5, 0, 3)}" aside="{random() > 0.5 ? 3 : -3}" place="{step}"/>
                    <MoveTo goal="{step}"/>
                  </Sequence>
                  <MoveTo name="Run at it" goal="{foe}" radius="1"/>
                </Fallback>
              </Timeout>
            </ForceSuccess>
          </KeepRunningUntilFailure>
        </Parallel>
      </ReactiveSequence>
      <SubTree ID="Roam"/>
    </ReactiveFallback>
  </BehaviorTree>

  <BehaviorTree ID="Roam">
    <Parallel name="Look for a fight">
      <Reload _skipIf="@ammo == 1"/>
      <ReactiveFallback>
        <Search _failureIf="alert() == ALERT_LOW"/>
        <Sequence name="Tour the level">
          <PickSpot tags="PATROL" prefer="stalest" spot="{beat}"/>
          <UseSpot spot="{beat}" speed="3" radius="2"/>
        </Sequence>
      </ReactiveFallback>
    </Parallel>
  </BehaviorTree>
</root>
