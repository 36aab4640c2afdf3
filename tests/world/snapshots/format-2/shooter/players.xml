<!-- The player: at the keyboard, or one of four scripts. And his companion. -->
<root BTCPP_format="4">
  <BehaviorTree ID="Human">
    <Parallel>
      <FollowControls/>
      <KeepRunningUntilFailure>
        <ReactiveFallback>
          <Reload _failureIf="ammo == 1 or (ammo > 0 and not wants_reload)"/>
          <Shoot at="{crosshair}" _while="wants_fire"/>
          <AlwaysSuccess/>
        </ReactiveFallback>
      </KeepRunningUntilFailure>
    </Parallel>
  </BehaviorTree>

  <!-- Takes the nearest cover, and stays there until a grenade comes. -->
  <BehaviorTree ID="Camper">
    <ReactiveFallback>
      <SubTree ID="DodgeGrenade"/>
      <ReactiveSequence>
        <SubTree ID="PickFoe" _autoremap="true"/>
        <Fallback>
          <FindCover target="{foe}" distance="{distance(foe)}" max_distance="8" cover="{post}">
            <KeepRunningUntilFailure>
              <Sequence>
                <PeekFromCover cover="{post}" target="{foe}" seconds="3">
                  <SubTree ID="Fire" _autoremap="true"/>
                </PeekFromCover>
                <HideInCover cover="{post}" target="{foe}"><Reload/></HideInCover>
              </Sequence>
            </KeepRunningUntilFailure>
          </FindCover>
          <Timeout msec="2000"><SubTree ID="FireAtWill" _autoremap="true"/></Timeout>
          <AlwaysSuccess/>
        </Fallback>
      </ReactiveSequence>
      <LookAround name="Wait for them" angle="5" _failureIf="alert() == ALERT_LOW"/>
      <SubTree ID="Roam"/>
    </ReactiveFallback>
  </BehaviorTree>

  <!-- Fires, breaks contact, and comes back from one side. -->
  <BehaviorTree ID="Flanker">
    <Sequence>
      <SubTree ID="Provoke" _autoremap="true" burst="2000"/>
      <ForceSuccess><Flee from="{scene}" distance="{distance(scene) + 12}"/></ForceSuccess>
      <PickStep toward="{scene}" ahead="{distance(scene)}" aside="{random() > 0.5 ? 14 : -14}" place="{wing}"/>
      <ReactiveFallback>
        <PickTarget name="Run into one" attitude="foe" max_distance="7"/>
        <Sequence name="Go round, and close in quietly">
          <MoveTo goal="{wing}" radius="2"/>
          <MoveTo goal="{scene}" radius="6" speed="3"/>
        </Sequence>
      </ReactiveFallback>
    </Sequence>
  </BehaviorTree>

  <!-- Charges straight at the nearest soldier. -->
  <BehaviorTree ID="Rusher">
    <ReactiveFallback>
      <ReactiveSequence>
        <SubTree ID="PickFoe" _autoremap="true"/>
        <Parallel>
          <SubTree ID="FireAtWill" _autoremap="true"/>
          <KeepRunningUntilFailure><MoveTo goal="{foe}" radius="2"/></KeepRunningUntilFailure>
        </Parallel>
      </ReactiveSequence>
      <SubTree ID="Roam"/>
    </ReactiveFallback>
  </BehaviorTree>

  <!-- Fires a few shots, runs, and keeps still in hiding until it is hit. -->
  <BehaviorTree ID="Sneak">
    <Sequence>
      <SubTree ID="Provoke" _autoremap="true" burst="600"/>
      <ForceSuccess><Flee from="{scene}" distance="{distance(scene) + random(10, 20)}"/></ForceSuccess>
      <ReactiveFallback>
        <ScriptCondition name="Found" code="hurt()"/>
        <Fallback>
          <FindCover target="{scene}" distance="{distance(scene)}" max_distance="8" line_of_fire="false" cover="{post}">
            <HideInCover cover="{post}" target="{scene}"><Stance stance="crouch"/></HideInCover>
          </FindCover>
          <Stance stance="crouch"/>
        </Fallback>
      </ReactiveFallback>
    </Sequence>
  </BehaviorTree>

  <!-- Follows `leader`, and fights beside him. It goes on alone if he falls. -->
  <BehaviorTree ID="Companion">
    <ReactiveFallback>
      <ReactiveSequence name="Alone">
        <ScriptCondition code="has(leader, DEAD)"/>
        <SubTree ID="Trooper" _autoremap="true"/>
      </ReactiveSequence>
      <SubTree ID="DodgeGrenade"/>
      <ReactiveSequence name="Fight beside him">
        <SubTree ID="PickFoe" _autoremap="true"/>
        <Parallel>
          <SubTree ID="FireAtWill" _autoremap="true"/>
          <KeepRunningUntilFailure>
            <Fallback>
              <FindPlace around="{leader}" min_radius="2" radius="6" rise="0" interval="1" loyalty="2" place="{wing}">
                <LineOfFire target="{foe}"/>
                <Direction name="Out of his line" from="{leader}" toward="{foe}" min="0.8" max="2.2"/>
                <PathCost weight="-1"/>
                <Sequence><MoveTo goal="{wing}"/><Stop/></Sequence>
              </FindPlace>
              <ForceSuccess><Timeout msec="1000"><Follow leader="{leader}"/></Timeout></ForceSuccess>
            </Fallback>
          </KeepRunningUntilFailure>
        </Parallel>
      </ReactiveSequence>
      <Parallel name="Follow him">
        <Reload _skipIf="ammo == 1"/>
        <Follow leader="{leader}" distance="2.5"/>
      </Parallel>
    </ReactiveFallback>
  </BehaviorTree>

  <!-- Finds a soldier, notes the scene, and fires for `burst` milliseconds. -->
  <BehaviorTree ID="Provoke">
    <Sequence>
      <ReactiveFallback>
        <SubTree ID="PickFoe" _autoremap="true"/>
        <KeepRunningUntilFailure><SubTree ID="Roam"/></KeepRunningUntilFailure>
      </ReactiveFallback>
      <Script code="scene := position(foe)"/>
      <ForceSuccess>
        <Timeout msec="{burst}"><SubTree ID="FireAtWill" _autoremap="true"/></Timeout>
      </ForceSuccess>
    </Sequence>
  </BehaviorTree>
</root>
