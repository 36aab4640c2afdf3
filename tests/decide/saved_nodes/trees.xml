<!-- The trees of format-1.bin, which release 1.0 saved. Any edit would restart its agents. -->
<root BTCPP_format="4">
  <BehaviorTree ID="Behaviors">
    <Sequence>
      <Repeat num_cycles="2">
        <Sequence>
          <Wait seconds="1"/>
          <LookAround seconds="0.5"/>
        </Sequence>
      </Repeat>
      <RaiseEvent event="done"/>
      <Stop/>
      <SubTree ID="Part" own="1" given="{e0}"/>
      <SubTree ID="Part" _autoremap="true"/>
      <!-- Nothing reaches these. Each port names an entry of its own, which pins their order. -->
      <Sequence _failureIf="1" _successIf="2" _skipIf="3" _while="4" _onSuccess="5" _onFailure="6"
                _post="7" _onHalted="8" _weight="9" _utility="ALERT_HIGH">
        <AlwaysSuccess/>
        <AlwaysFailure/>
        <Script code="e0"/>
        <ScriptCondition code="e1"/>
        <Wait seconds="{e2}"/>
        <Sleep msec="{e3}"/>
        <SetBlackboard value="{e4}" output_key="{e5}"/>
        <UnsetBlackboard key="{e6}"/>
        <RaiseEvent event="{e7}" other="{e8}" position="{e9}" value="{e10}"/>
        <Stop/>
        <MoveTo speed="{e11}" goal="{e12}" radius="{e13}"/>
        <Wander speed="{e14}" centre="{e15}" range="{e16}"/>
        <Flee speed="{e17}" from="{e18}" distance="{e19}"/>
        <FollowHeading speed="{e20}" inertia="{e21}" wander="{e22}"/>
        <Stance stance="stand"/>
        <LookAt target="{e23}"/>
        <LookAround seconds="{e24}" angle="{e25}"/>
        <Affinity tags="{e26}" without="{e27}" max_distance="{e28}" min_distance="{e29}"
            value="{e30}" appraisal="{e31}" sense="all"/>
        <PickTarget tags="{e32}" without="{e33}" max_distance="{e34}" max_age="{e35}"
            attitude="any" except="{e36}" min_awareness="{e37}" target="{e38}" prefer="nearest"/>
        <CountTargets tags="{e39}" without="{e40}" max_distance="{e41}" max_age="{e42}"
            attitude="any" except="{e43}" min_awareness="{e44}" count="{e45}"/>
        <Forget target="{e46}"/>
        <PickSpot spot="{e47}" tags="{e48}" without="{e49}" max_distance="{e50}" near="{e51}"
            except="{e52}" prefer="nearest"/>
        <Claim spot="{e53}"/>
        <UseSpot spot="{e54}" speed="{e55}" radius="{e56}" seconds="{e57}"/>
        <FindCover cover="{e58}" target="{e59}" distance="{e60}" max_distance="{e61}"
            tags="{e62}" except="{e63}" line_of_fire="{e64}"/>
        <MoveToCover cover="{e65}" target="{e66}" speed="{e67}"/>
        <HideInCover cover="{e68}" target="{e69}" speed="{e70}" seconds="{e71}"/>
        <PeekFromCover cover="{e72}" target="{e73}" speed="{e74}" seconds="{e75}"/>
        <MoveAlongCover cover="{e76}" target="{e77}" speed="{e78}" to="random"/>
        <LeaveCover/>
        <IsFlanked cover="{e79}" by="{e80}"/>
        <IsLineOfFireClear aim="{e81}" target="{e82}"/>
        <Permit to="attack" wait="{e83}"/>
        <Bark call="{e84}"/>
        <RaiseAlert level="high" at="{e85}"/>
        <Search speed="{e86}" place="{e87}"/>
        <Sequence><Stop/></Sequence>
        <Fallback><Stop/></Fallback>
        <SequenceWithMemory><Stop/></SequenceWithMemory>
        <ReactiveSequence><Stop/></ReactiveSequence>
        <ReactiveFallback><Stop/></ReactiveFallback>
        <Parallel success_count="{e88}" failure_count="{e89}"><Stop/></Parallel>
        <ParallelAll max_failures="{e90}"><Stop/></ParallelAll>
        <IfThenElse><Stop/><Stop/></IfThenElse>
        <WhileDoElse><Stop/><Stop/></WhileDoElse>
        <Switch2 variable="{e91}" case_1="{e92}" case_2="{e93}"><Stop/><Stop/><Stop/></Switch2>
        <Switch3 variable="{e94}" case_1="{e95}" case_2="{e96}" case_3="{e97}">
          <Stop/><Stop/><Stop/><Stop/>
        </Switch3>
        <Switch4 variable="{e98}" case_1="{e99}" case_2="{e100}" case_3="{e101}" case_4="{e102}">
          <Stop/><Stop/><Stop/><Stop/><Stop/>
        </Switch4>
        <Switch5 variable="{e103}" case_1="{e104}" case_2="{e105}" case_3="{e106}"
            case_4="{e107}" case_5="{e108}"><Stop/><Stop/><Stop/><Stop/><Stop/><Stop/></Switch5>
        <Switch6 variable="{e109}" case_1="{e110}" case_2="{e111}" case_3="{e112}"
            case_4="{e113}" case_5="{e114}" case_6="{e115}">
          <Stop/><Stop/><Stop/><Stop/><Stop/><Stop/><Stop/>
        </Switch6>
        <Inverter><Stop/></Inverter>
        <ForceSuccess><Stop/></ForceSuccess>
        <ForceFailure><Stop/></ForceFailure>
        <KeepRunningUntilFailure><Stop/></KeepRunningUntilFailure>
        <Repeat num_cycles="{e116}"><Stop/></Repeat>
        <RetryUntilSuccessful num_attempts="{e117}"><Stop/></RetryUntilSuccessful>
        <RunOnce then_skip="{e118}"><Stop/></RunOnce>
        <Precondition if="e119" else="RUNNING"><Stop/></Precondition>
        <Delay delay_msec="{e120}"><Stop/></Delay>
        <Timeout msec="{e121}"><Stop/></Timeout>
        <Chance probability="{e122}"><Stop/></Chance>
        <Cooldown seconds="{e123}"><Stop/></Cooldown>
        <Service interval="{e124}"><Stop/><Stop/></Service>
        <RandomSelector><Stop/></RandomSelector>
        <UtilitySelector reactive="{e125}"><Stop/></UtilitySelector>
        <WaitForEvent event="x" payload="{e126}"/>
      </Sequence>
    </Sequence>
  </BehaviorTree>

  <BehaviorTree ID="Part">
    <Script code="own := 2"/>
  </BehaviorTree>

  <StateTree ID="States">
    <Evaluators><AlwaysSuccess/></Evaluators>
    <GlobalTasks><Stop/></GlobalTasks>
    <State name="Rest">
      <Background><LookAround/></Background>
      <Sleep msec="1000"/>
      <Transition on="success" to="Report" delay="1"/>
    </State>
    <State name="Report">
      <Sequence><RaiseEvent event="done"/><Stop/></Sequence>
    </State>
    <State name="Never" if="e0" weight="e1" utility="e2" on_enter="e3" on_exit="e4">
      <Conditions><AlwaysFailure/></Conditions>
      <Transition if="e5" event="x" payload="{e6}" delay="{e7}" to="@root"/>
    </State>
  </StateTree>
</root>
