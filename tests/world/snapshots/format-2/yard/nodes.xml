<!-- Each tree is saved after one second, and sets `ended` after about two if it goes on where it was. -->
<root BTCPP_format="4">
  <BehaviorTree ID="Pause">
    <Sequence>
      <Script code="own := 7"/>
      <Wait seconds="{seconds}"/>
      <ScriptCondition code="own == 7"/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="WaitBehavior">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Wait seconds="2"/>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <StateTree ID="WaitStates">
    <State name="Busy" on_enter="starts := is_set(starts) ? starts + 1 : 1">
      <Wait seconds="2"/>
      <Transition on="success" to="Done"/>
    </State>
    <State name="Done" on_enter="ended := time()"/>
  </StateTree>
  <BehaviorTree ID="SleepBehavior">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Sleep msec="2000"/>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <StateTree ID="SleepStates">
    <State name="Busy" on_enter="starts := is_set(starts) ? starts + 1 : 1">
      <Sleep msec="2000"/>
      <Transition on="success" to="Done"/>
    </State>
    <State name="Done" on_enter="ended := time()"/>
  </StateTree>
  <BehaviorTree ID="DelayBehavior">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Delay delay_msec="2000">
        <AlwaysSuccess/>
      </Delay>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <StateTree ID="DelayStates">
    <State name="Busy" on_enter="starts := is_set(starts) ? starts + 1 : 1">
      <Delay delay_msec="2000">
        <AlwaysSuccess/>
      </Delay>
      <Transition on="success" to="Done"/>
    </State>
    <State name="Done" on_enter="ended := time()"/>
  </StateTree>
  <BehaviorTree ID="TimeoutBehavior">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Inverter>
        <Timeout msec="2000">
          <Wait seconds="9"/>
        </Timeout>
      </Inverter>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <StateTree ID="TimeoutStates">
    <State name="Busy" on_enter="starts := is_set(starts) ? starts + 1 : 1">
      <Inverter>
        <Timeout msec="2000">
          <Wait seconds="9"/>
        </Timeout>
      </Inverter>
      <Transition on="success" to="Done"/>
    </State>
    <State name="Done" on_enter="ended := time()"/>
  </StateTree>
  <BehaviorTree ID="LookAroundBehavior">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Sequence>
        <Wait seconds="0.3"/>
        <LookAround seconds="1.7"/>
      </Sequence>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <StateTree ID="LookAroundStates">
    <State name="Busy" on_enter="starts := is_set(starts) ? starts + 1 : 1">
      <Sequence>
        <Wait seconds="0.3"/>
        <LookAround seconds="1.7"/>
      </Sequence>
      <Transition on="success" to="Done"/>
    </State>
    <State name="Done" on_enter="ended := time()"/>
  </StateTree>
  <BehaviorTree ID="SequenceBehavior">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Sequence>
        <Wait seconds="0.7"/>
        <Wait seconds="1.3"/>
      </Sequence>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <StateTree ID="SequenceStates">
    <State name="Busy" on_enter="starts := is_set(starts) ? starts + 1 : 1">
      <Sequence>
        <Wait seconds="0.7"/>
        <Wait seconds="1.3"/>
      </Sequence>
      <Transition on="success" to="Done"/>
    </State>
    <State name="Done" on_enter="ended := time()"/>
  </StateTree>
  <BehaviorTree ID="FallbackBehavior">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Fallback>
        <ForceFailure>
          <Wait seconds="0.7"/>
        </ForceFailure>
        <Wait seconds="1.3"/>
      </Fallback>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <StateTree ID="FallbackStates">
    <State name="Busy" on_enter="starts := is_set(starts) ? starts + 1 : 1">
      <Fallback>
        <ForceFailure>
          <Wait seconds="0.7"/>
        </ForceFailure>
        <Wait seconds="1.3"/>
      </Fallback>
      <Transition on="success" to="Done"/>
    </State>
    <State name="Done" on_enter="ended := time()"/>
  </StateTree>
  <BehaviorTree ID="SequenceWithMemoryBehavior">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <SequenceWithMemory>
        <AlwaysSuccess _skipIf="true"/>
        <Wait seconds="0.7"/>
        <Wait seconds="1.3"/>
      </SequenceWithMemory>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <StateTree ID="SequenceWithMemoryStates">
    <State name="Busy" on_enter="starts := is_set(starts) ? starts + 1 : 1">
      <SequenceWithMemory>
        <AlwaysSuccess _skipIf="true"/>
        <Wait seconds="0.7"/>
        <Wait seconds="1.3"/>
      </SequenceWithMemory>
      <Transition on="success" to="Done"/>
    </State>
    <State name="Done" on_enter="ended := time()"/>
  </StateTree>
  <BehaviorTree ID="HaltedMemoryBehavior">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <RetryUntilSuccessful num_attempts="2">
        <Fallback>
          <Timeout msec="800">
            <SequenceWithMemory>
              <Wait seconds="0.6"/>
              <Wait seconds="0.5"/>
            </SequenceWithMemory>
          </Timeout>
          <ForceFailure>
            <Wait seconds="0.7"/>
          </ForceFailure>
        </Fallback>
      </RetryUntilSuccessful>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <StateTree ID="HaltedMemoryStates">
    <State name="Busy" on_enter="starts := is_set(starts) ? starts + 1 : 1">
      <RetryUntilSuccessful num_attempts="2">
        <Fallback>
          <Timeout msec="800">
            <SequenceWithMemory>
              <Wait seconds="0.6"/>
              <Wait seconds="0.5"/>
            </SequenceWithMemory>
          </Timeout>
          <ForceFailure>
            <Wait seconds="0.7"/>
          </ForceFailure>
        </Fallback>
      </RetryUntilSuccessful>
      <Transition on="success" to="Done"/>
    </State>
    <State name="Done" on_enter="ended := time()"/>
  </StateTree>
  <BehaviorTree ID="RepeatBehavior">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Repeat num_cycles="5">
        <Wait seconds="0.4"/>
      </Repeat>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <StateTree ID="RepeatStates">
    <State name="Busy" on_enter="starts := is_set(starts) ? starts + 1 : 1">
      <Repeat num_cycles="5">
        <Wait seconds="0.4"/>
      </Repeat>
      <Transition on="success" to="Done"/>
    </State>
    <State name="Done" on_enter="ended := time()"/>
  </StateTree>
  <BehaviorTree ID="RetryBehavior">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Inverter>
        <RetryUntilSuccessful num_attempts="5">
          <ForceFailure>
            <Wait seconds="0.4"/>
          </ForceFailure>
        </RetryUntilSuccessful>
      </Inverter>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <StateTree ID="RetryStates">
    <State name="Busy" on_enter="starts := is_set(starts) ? starts + 1 : 1">
      <Inverter>
        <RetryUntilSuccessful num_attempts="5">
          <ForceFailure>
            <Wait seconds="0.4"/>
          </ForceFailure>
        </RetryUntilSuccessful>
      </Inverter>
      <Transition on="success" to="Done"/>
    </State>
    <State name="Done" on_enter="ended := time()"/>
  </StateTree>
  <BehaviorTree ID="RunOnceBehavior">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Repeat num_cycles="2">
        <Sequence>
          <RunOnce>
            <Wait seconds="0.8"/>
          </RunOnce>
          <Wait seconds="0.6"/>
        </Sequence>
      </Repeat>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <StateTree ID="RunOnceStates">
    <State name="Busy" on_enter="starts := is_set(starts) ? starts + 1 : 1">
      <Repeat num_cycles="2">
        <Sequence>
          <RunOnce>
            <Wait seconds="0.8"/>
          </RunOnce>
          <Wait seconds="0.6"/>
        </Sequence>
      </Repeat>
      <Transition on="success" to="Done"/>
    </State>
    <State name="Done" on_enter="ended := time()"/>
  </StateTree>
  <BehaviorTree ID="CooldownBehavior">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Repeat num_cycles="2">
        <RetryUntilSuccessful num_attempts="-1">
          <Fallback>
            <Cooldown seconds="1.6">
              <Wait seconds="0.2"/>
            </Cooldown>
            <ForceFailure>
              <Wait seconds="0.1"/>
            </ForceFailure>
          </Fallback>
        </RetryUntilSuccessful>
      </Repeat>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <StateTree ID="CooldownStates">
    <State name="Busy" on_enter="starts := is_set(starts) ? starts + 1 : 1">
      <Repeat num_cycles="2">
        <RetryUntilSuccessful num_attempts="-1">
          <Fallback>
            <Cooldown seconds="1.6">
              <Wait seconds="0.2"/>
            </Cooldown>
            <ForceFailure>
              <Wait seconds="0.1"/>
            </ForceFailure>
          </Fallback>
        </RetryUntilSuccessful>
      </Repeat>
      <Transition on="success" to="Done"/>
    </State>
    <State name="Done" on_enter="ended := time()"/>
  </StateTree>
  <BehaviorTree ID="ServiceBehavior">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Sequence>
        <Script code="beats := 0"/>
        <Service interval="2">
          <Script code="beats += 1"/>
          <Inverter>
            <KeepRunningUntilFailure>
              <ScriptCondition code="beats &lt; 2"/>
            </KeepRunningUntilFailure>
          </Inverter>
        </Service>
      </Sequence>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <StateTree ID="ServiceStates">
    <State name="Busy" on_enter="starts := is_set(starts) ? starts + 1 : 1">
      <Sequence>
        <Script code="beats := 0"/>
        <Service interval="2">
          <Script code="beats += 1"/>
          <Inverter>
            <KeepRunningUntilFailure>
              <ScriptCondition code="beats &lt; 2"/>
            </KeepRunningUntilFailure>
          </Inverter>
        </Service>
      </Sequence>
      <Transition on="success" to="Done"/>
    </State>
    <State name="Done" on_enter="ended := time()"/>
  </StateTree>
  <BehaviorTree ID="ParallelBehavior">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Sequence>
        <Parallel>
          <Wait seconds="0.9"/>
          <Wait seconds="1.2"/>
        </Parallel>
        <Wait seconds="0.8"/>
      </Sequence>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <StateTree ID="ParallelStates">
    <State name="Busy" on_enter="starts := is_set(starts) ? starts + 1 : 1">
      <Sequence>
        <Parallel>
          <Wait seconds="0.9"/>
          <Wait seconds="1.2"/>
        </Parallel>
        <Wait seconds="0.8"/>
      </Sequence>
      <Transition on="success" to="Done"/>
    </State>
    <State name="Done" on_enter="ended := time()"/>
  </StateTree>
  <BehaviorTree ID="ParallelAllBehavior">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Sequence>
        <ParallelAll max_failures="2">
          <ForceFailure>
            <Wait seconds="0.9"/>
          </ForceFailure>
          <Wait seconds="1.2"/>
        </ParallelAll>
        <Wait seconds="0.8"/>
      </Sequence>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <StateTree ID="ParallelAllStates">
    <State name="Busy" on_enter="starts := is_set(starts) ? starts + 1 : 1">
      <Sequence>
        <ParallelAll max_failures="2">
          <ForceFailure>
            <Wait seconds="0.9"/>
          </ForceFailure>
          <Wait seconds="1.2"/>
        </ParallelAll>
        <Wait seconds="0.8"/>
      </Sequence>
      <Transition on="success" to="Done"/>
    </State>
    <State name="Done" on_enter="ended := time()"/>
  </StateTree>
  <BehaviorTree ID="LatchesBehavior">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <IfThenElse>
        <ScriptCondition code="time() &lt; 0.5"/>
        <Precondition if="time() &lt; 0.5">
          <Chance probability="{time() &lt; 0.5 ? 1 : 0}">
            <Cooldown seconds="5">
              <RunOnce>
                <Wait seconds="2"/>
              </RunOnce>
            </Cooldown>
          </Chance>
        </Precondition>
        <AlwaysFailure/>
      </IfThenElse>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <StateTree ID="LatchesStates">
    <State name="Busy" on_enter="starts := is_set(starts) ? starts + 1 : 1">
      <IfThenElse>
        <ScriptCondition code="time() &lt; 0.5"/>
        <Precondition if="time() &lt; 0.5">
          <Chance probability="{time() &lt; 0.5 ? 1 : 0}">
            <Cooldown seconds="5">
              <RunOnce>
                <Wait seconds="2"/>
              </RunOnce>
            </Cooldown>
          </Chance>
        </Precondition>
        <AlwaysFailure/>
      </IfThenElse>
      <Transition on="success" to="Done"/>
    </State>
    <State name="Done" on_enter="ended := time()"/>
  </StateTree>
  <BehaviorTree ID="ReactiveBehavior">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <ReactiveSequence>
        <ScriptCondition code="true"/>
        <ReactiveFallback>
          <AlwaysFailure/>
          <WhileDoElse>
            <ScriptCondition code="time() &lt; 0.5"/>
            <Wait seconds="9"/>
            <ForceSuccess>
              <Wait seconds="1.5"/>
            </ForceSuccess>
          </WhileDoElse>
        </ReactiveFallback>
      </ReactiveSequence>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <StateTree ID="ReactiveStates">
    <State name="Busy" on_enter="starts := is_set(starts) ? starts + 1 : 1">
      <ReactiveSequence>
        <ScriptCondition code="true"/>
        <ReactiveFallback>
          <AlwaysFailure/>
          <WhileDoElse>
            <ScriptCondition code="time() &lt; 0.5"/>
            <Wait seconds="9"/>
            <ForceSuccess>
              <Wait seconds="1.5"/>
            </ForceSuccess>
          </WhileDoElse>
        </ReactiveFallback>
      </ReactiveSequence>
      <Transition on="success" to="Done"/>
    </State>
    <State name="Done" on_enter="ended := time()"/>
  </StateTree>
  <BehaviorTree ID="SwitchBehavior">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Switch2 variable="{starts}" case_1="2" case_2="1">
        <AlwaysFailure/>
        <Switch3 variable="{starts}" case_1="3" case_2="2" case_3="1">
          <AlwaysFailure/>
          <AlwaysFailure/>
          <Switch4 variable="{starts}" case_1="4" case_2="3" case_3="2" case_4="1">
            <AlwaysFailure/>
            <AlwaysFailure/>
            <AlwaysFailure/>
            <Switch5 variable="{starts}" case_1="5" case_2="4" case_3="3" case_4="2" case_5="1">
              <AlwaysFailure/>
              <AlwaysFailure/>
              <AlwaysFailure/>
              <AlwaysFailure/>
              <Switch6 variable="{starts}" case_1="6" case_2="5" case_3="4" case_4="3" case_5="2" case_6="1">
                <AlwaysFailure/>
                <AlwaysFailure/>
                <AlwaysFailure/>
                <AlwaysFailure/>
                <AlwaysFailure/>
                <Wait seconds="2"/>
                <AlwaysFailure/>
              </Switch6>
              <AlwaysFailure/>
            </Switch5>
            <AlwaysFailure/>
          </Switch4>
          <AlwaysFailure/>
        </Switch3>
        <AlwaysFailure/>
      </Switch2>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <StateTree ID="SwitchStates">
    <State name="Busy" on_enter="starts := is_set(starts) ? starts + 1 : 1">
      <Switch2 variable="{starts}" case_1="2" case_2="1">
        <AlwaysFailure/>
        <Switch3 variable="{starts}" case_1="3" case_2="2" case_3="1">
          <AlwaysFailure/>
          <AlwaysFailure/>
          <Switch4 variable="{starts}" case_1="4" case_2="3" case_3="2" case_4="1">
            <AlwaysFailure/>
            <AlwaysFailure/>
            <AlwaysFailure/>
            <Switch5 variable="{starts}" case_1="5" case_2="4" case_3="3" case_4="2" case_5="1">
              <AlwaysFailure/>
              <AlwaysFailure/>
              <AlwaysFailure/>
              <AlwaysFailure/>
              <Switch6 variable="{starts}" case_1="6" case_2="5" case_3="4" case_4="3" case_5="2" case_6="1">
                <AlwaysFailure/>
                <AlwaysFailure/>
                <AlwaysFailure/>
                <AlwaysFailure/>
                <AlwaysFailure/>
                <Wait seconds="2"/>
                <AlwaysFailure/>
              </Switch6>
              <AlwaysFailure/>
            </Switch5>
            <AlwaysFailure/>
          </Switch4>
          <AlwaysFailure/>
        </Switch3>
        <AlwaysFailure/>
      </Switch2>
      <Transition on="success" to="Done"/>
    </State>
    <State name="Done" on_enter="ended := time()"/>
  </StateTree>
  <BehaviorTree ID="RandomSelectorBehavior">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <RandomSelector>
        <Wait seconds="0.7" _weight="0.000001"/>
        <ForceFailure _weight="1">
          <Wait seconds="0.6"/>
        </ForceFailure>
        <ForceFailure _weight="1000000">
          <Wait seconds="0.7"/>
        </ForceFailure>
      </RandomSelector>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <StateTree ID="RandomSelectorStates">
    <State name="Busy" on_enter="starts := is_set(starts) ? starts + 1 : 1">
      <RandomSelector>
        <Wait seconds="0.7" _weight="0.000001"/>
        <ForceFailure _weight="1">
          <Wait seconds="0.6"/>
        </ForceFailure>
        <ForceFailure _weight="1000000">
          <Wait seconds="0.7"/>
        </ForceFailure>
      </RandomSelector>
      <Transition on="success" to="Done"/>
    </State>
    <State name="Done" on_enter="ended := time()"/>
  </StateTree>
  <BehaviorTree ID="UtilitySelectorBehavior">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <UtilitySelector>
        <Wait seconds="0.7" _utility="1"/>
        <ForceFailure _utility="2">
          <Wait seconds="0.6"/>
        </ForceFailure>
        <ForceFailure _utility="3">
          <Wait seconds="0.7"/>
        </ForceFailure>
      </UtilitySelector>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <StateTree ID="UtilitySelectorStates">
    <State name="Busy" on_enter="starts := is_set(starts) ? starts + 1 : 1">
      <UtilitySelector>
        <Wait seconds="0.7" _utility="1"/>
        <ForceFailure _utility="2">
          <Wait seconds="0.6"/>
        </ForceFailure>
        <ForceFailure _utility="3">
          <Wait seconds="0.7"/>
        </ForceFailure>
      </UtilitySelector>
      <Transition on="success" to="Done"/>
    </State>
    <State name="Done" on_enter="ended := time()"/>
  </StateTree>
  <BehaviorTree ID="SubTreeBehavior">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <SubTree ID="Pause" seconds="2"/>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <StateTree ID="SubTreeStates">
    <State name="Busy" on_enter="starts := is_set(starts) ? starts + 1 : 1">
      <SubTree ID="Pause" seconds="2"/>
      <Transition on="success" to="Done"/>
    </State>
    <State name="Done" on_enter="ended := time()"/>
  </StateTree>
  <BehaviorTree ID="CallbacksBehavior">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Parallel>
        <CountOver>
          <Stop/>
        </CountOver>
        <Count/>
      </Parallel>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <StateTree ID="CallbacksStates">
    <State name="Busy" on_enter="starts := is_set(starts) ? starts + 1 : 1">
      <Parallel>
        <CountOver>
          <Stop/>
        </CountOver>
        <Count/>
      </Parallel>
      <Transition on="success" to="Done"/>
    </State>
    <State name="Done" on_enter="ended := time()"/>
  </StateTree>
  <BehaviorTree ID="CallbackLeavesBehavior">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Fallback>
        <Count/>
        <Count/>
      </Fallback>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <StateTree ID="CallbackLeavesStates">
    <State name="Busy" on_enter="starts := is_set(starts) ? starts + 1 : 1">
      <Fallback>
        <Count/>
        <Count/>
      </Fallback>
      <Transition on="success" to="Done"/>
    </State>
    <State name="Done" on_enter="ended := time()"/>
  </StateTree>
  <BehaviorTree ID="FindCoverBehavior">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <FindCover max_distance="3" cover="{nook}" target="{goal}">
        <Sequence>
          <Script code="nook := none"/>
          <Wait seconds="1.9"/>
          <ScriptCondition code="nook == none"/>
        </Sequence>
      </FindCover>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <StateTree ID="FindCoverStates">
    <State name="Busy" on_enter="starts := is_set(starts) ? starts + 1 : 1">
      <FindCover max_distance="3" cover="{nook}" target="{goal}">
        <Sequence>
          <Script code="nook := none"/>
          <Wait seconds="1.9"/>
          <ScriptCondition code="nook == none"/>
        </Sequence>
      </FindCover>
      <Transition on="success" to="Done"/>
    </State>
    <State name="Done" on_enter="ended := time()"/>
  </StateTree>
  <BehaviorTree ID="ActionBehavior">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Work effort="3" target="{self()}" yield="{crop}"/>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <StateTree ID="ActionStates">
    <State name="Busy" on_enter="starts := is_set(starts) ? starts + 1 : 1">
      <Work effort="3" target="{self()}" yield="{crop}"/>
      <Transition on="success" to="Done"/>
    </State>
    <State name="Done" on_enter="ended := time()"/>
  </StateTree>
  <BehaviorTree ID="HoldingBehavior">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Parallel success_count="1">
        <FollowHeading speed="1" wander="2" inertia="3"/>
        <LookAt target="{goal}"/>
        <Stance stance="prone"/>
        <Affinity tags="PROP" without="SHOT" value="2" appraisal="0.5" min_distance="1" max_distance="9" sense="cone"/>
        <Wait seconds="2"/>
      </Parallel>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <StateTree ID="HoldingStates">
    <State name="Busy" on_enter="starts := is_set(starts) ? starts + 1 : 1">
      <Parallel success_count="1">
        <FollowHeading speed="1" wander="2" inertia="3"/>
        <LookAt target="{goal}"/>
        <Stance stance="prone"/>
        <Affinity tags="PROP" without="SHOT" value="2" appraisal="0.5" min_distance="1" max_distance="9" sense="cone"/>
        <Wait seconds="2"/>
      </Parallel>
      <Transition on="success" to="Done"/>
    </State>
    <State name="Done" on_enter="ended := time()"/>
  </StateTree>
  <BehaviorTree ID="StopBehavior">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Parallel success_count="1">
        <Stop/>
        <WaitForEvent event="Never"/>
        <Wait seconds="2"/>
      </Parallel>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <StateTree ID="StopStates">
    <State name="Busy" on_enter="starts := is_set(starts) ? starts + 1 : 1">
      <Parallel success_count="1">
        <Stop/>
        <WaitForEvent event="Never"/>
        <Wait seconds="2"/>
      </Parallel>
      <Transition on="success" to="Done"/>
    </State>
    <State name="Done" on_enter="ended := time()"/>
  </StateTree>
  <BehaviorTree ID="MoveToBehavior">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <MoveTo goal="{goal}" speed="1" radius="10"/>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <StateTree ID="MoveToStates">
    <State name="Busy" on_enter="starts := is_set(starts) ? starts + 1 : 1">
      <MoveTo goal="{goal}" speed="1" radius="10"/>
      <Transition on="success" to="Done"/>
    </State>
    <State name="Done" on_enter="ended := time()"/>
  </StateTree>
  <BehaviorTree ID="FleeBehavior">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Flee from="{goal}" distance="14" speed="1"/>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <StateTree ID="FleeStates">
    <State name="Busy" on_enter="starts := is_set(starts) ? starts + 1 : 1">
      <Flee from="{goal}" distance="14" speed="1"/>
      <Transition on="success" to="Done"/>
    </State>
    <State name="Done" on_enter="ended := time()"/>
  </StateTree>
  <BehaviorTree ID="WanderBehavior">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Parallel success_count="1">
        <Wander range="8" speed="0.1"/>
        <Wait seconds="2"/>
      </Parallel>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <StateTree ID="WanderStates">
    <State name="Busy" on_enter="starts := is_set(starts) ? starts + 1 : 1">
      <Parallel success_count="1">
        <Wander range="8" speed="0.1"/>
        <Wait seconds="2"/>
      </Parallel>
      <Transition on="success" to="Done"/>
    </State>
    <State name="Done" on_enter="ended := time()"/>
  </StateTree>
  <BehaviorTree ID="ClaimBehavior">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Claim spot="{spot}">
        <Wait seconds="2"/>
      </Claim>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <StateTree ID="ClaimStates">
    <State name="Busy" on_enter="starts := is_set(starts) ? starts + 1 : 1">
      <Claim spot="{spot}">
        <Wait seconds="2"/>
      </Claim>
      <Transition on="success" to="Done"/>
    </State>
    <State name="Done" on_enter="ended := time()"/>
  </StateTree>
  <BehaviorTree ID="UseSpotBehavior">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <UseSpot spot="{spot}" seconds="1.7"/>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <StateTree ID="UseSpotStates">
    <State name="Busy" on_enter="starts := is_set(starts) ? starts + 1 : 1">
      <UseSpot spot="{spot}" seconds="1.7"/>
      <Transition on="success" to="Done"/>
    </State>
    <State name="Done" on_enter="ended := time()"/>
  </StateTree>
  <BehaviorTree ID="MoveToCoverBehavior">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <FindCover max_distance="3" cover="{nook}" target="{goal}">
        <MoveToCover speed="0.45" cover="{nook}" target="{goal}"/>
      </FindCover>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <StateTree ID="MoveToCoverStates">
    <State name="Busy" on_enter="starts := is_set(starts) ? starts + 1 : 1">
      <FindCover max_distance="3" cover="{nook}" target="{goal}">
        <MoveToCover speed="0.45" cover="{nook}" target="{goal}"/>
      </FindCover>
      <Transition on="success" to="Done"/>
    </State>
    <State name="Done" on_enter="ended := time()"/>
  </StateTree>
  <BehaviorTree ID="HideInCoverBehavior">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <FindCover max_distance="3" cover="{nook}" target="{goal}">
        <HideInCover seconds="1.6" cover="{nook}" target="{goal}"/>
      </FindCover>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <StateTree ID="HideInCoverStates">
    <State name="Busy" on_enter="starts := is_set(starts) ? starts + 1 : 1">
      <FindCover max_distance="3" cover="{nook}" target="{goal}">
        <HideInCover seconds="1.6" cover="{nook}" target="{goal}"/>
      </FindCover>
      <Transition on="success" to="Done"/>
    </State>
    <State name="Done" on_enter="ended := time()"/>
  </StateTree>
  <BehaviorTree ID="PeekFromCoverBehavior">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <FindCover max_distance="3" cover="{nook}" target="{goal}">
        <PeekFromCover seconds="1.5" cover="{nook}" target="{goal}"/>
      </FindCover>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <StateTree ID="PeekFromCoverStates">
    <State name="Busy" on_enter="starts := is_set(starts) ? starts + 1 : 1">
      <FindCover max_distance="3" cover="{nook}" target="{goal}">
        <PeekFromCover seconds="1.5" cover="{nook}" target="{goal}"/>
      </FindCover>
      <Transition on="success" to="Done"/>
    </State>
    <State name="Done" on_enter="ended := time()"/>
  </StateTree>
  <BehaviorTree ID="MoveAlongCoverBehavior">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <FindCover max_distance="3" cover="{nook}" target="{goal}">
        <Sequence>
          <MoveToCover cover="{nook}" target="{goal}"/>
          <MoveAlongCover speed="0.8" cover="{nook}" target="{goal}"/>
        </Sequence>
      </FindCover>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <StateTree ID="MoveAlongCoverStates">
    <State name="Busy" on_enter="starts := is_set(starts) ? starts + 1 : 1">
      <FindCover max_distance="3" cover="{nook}" target="{goal}">
        <Sequence>
          <MoveToCover cover="{nook}" target="{goal}"/>
          <MoveAlongCover speed="0.8" cover="{nook}" target="{goal}"/>
        </Sequence>
      </FindCover>
      <Transition on="success" to="Done"/>
    </State>
    <State name="Done" on_enter="ended := time()"/>
  </StateTree>
  <BehaviorTree ID="LeaveCoverBehavior">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <FindCover max_distance="3" cover="{nook}" target="{goal}">
        <Sequence>
          <MoveToCover cover="{nook}" target="{goal}"/>
          <LeaveCover/>
          <Wait seconds="1.7"/>
        </Sequence>
      </FindCover>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <StateTree ID="LeaveCoverStates">
    <State name="Busy" on_enter="starts := is_set(starts) ? starts + 1 : 1">
      <FindCover max_distance="3" cover="{nook}" target="{goal}">
        <Sequence>
          <MoveToCover cover="{nook}" target="{goal}"/>
          <LeaveCover/>
          <Wait seconds="1.7"/>
        </Sequence>
      </FindCover>
      <Transition on="success" to="Done"/>
    </State>
    <State name="Done" on_enter="ended := time()"/>
  </StateTree>
  <BehaviorTree ID="PermitBehavior">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Permit to="move">
        <Wait seconds="2"/>
      </Permit>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <StateTree ID="PermitStates">
    <State name="Busy" on_enter="starts := is_set(starts) ? starts + 1 : 1">
      <Permit to="move">
        <Wait seconds="2"/>
      </Permit>
      <Transition on="success" to="Done"/>
    </State>
    <State name="Done" on_enter="ended := time()"/>
  </StateTree>
  <StateTree ID="DelayedTransition">
    <State name="Busy" on_enter="starts := is_set(starts) ? starts + 1 : 1">
      <Transition delay="2" to="Done"/>
    </State>
    <State name="Done" on_enter="ended := time()"/>
  </StateTree>
  <StateTree ID="AllTasks">
    <State name="Busy" on_enter="starts := is_set(starts) ? starts + 1 : 1" complete="all">
      <Wait seconds="0.9"/>
      <Wait seconds="1.2"/>
      <Background>
        <Wait seconds="0.3"/>
      </Background>
      <Transition on="success" delay="0.8" to="Done"/>
    </State>
    <State name="Done" on_enter="ended := time()"/>
  </StateTree>
  <StateTree ID="Linked">
    <Parameter name="seconds"/>
    <Evaluators>
      <Wait seconds="0.7"/>
    </Evaluators>
    <GlobalTasks>
      <Script code="runs := is_set(runs) ? runs + 1 : 1"/>
      <Stance stance="crouch"/>
    </GlobalTasks>
    <State name="First">
      <Wait seconds="0.7"/>
      <Transition on="success" to="Second"/>
    </State>
    <State name="Second">
      <Wait seconds="{seconds}"/>
      <Transition on="success" if="runs == 1" to="@success"/>
    </State>
  </StateTree>
  <StateTree ID="Link">
    <State name="Busy" on_enter="starts := is_set(starts) ? starts + 1 : 1">
      <Link ID="Linked" seconds="1.3"/>
      <Transition on="success" to="Done"/>
    </State>
    <State name="Done" on_enter="ended := time()"/>
  </StateTree>
</root>
