<!-- A tree that counts its `starts` sets `ended` once what it waits for has come about. -->
<root BTCPP_format="4">
  <Tag name="CRATE" bit="0"/>
  <Tag name="SEARCHED" bit="1"/>
  <Tag name="BROKEN" bit="2"/>
  <Tag name="CLATTER" bit="3"/>
  <Enum name="CLIMBING" value="1"/>
  <BehaviorTree ID="Travel">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <MoveTo goal="{goal}"/>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Amble">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <MoveTo goal="{goal}" speed="1.5"/>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Dash">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <MoveTo goal="{goal}" radius="4"/>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Approach">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <MoveTo goal="{goal}" speed="3" nearest="true"/>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="MakeDo">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <ReactiveFallback>
        <MoveTo goal="{goal}"/>
        <Wait seconds="2"/>
      </ReactiveFallback>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Escort">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <ForceSuccess>
        <Timeout msec="2000">
          <KeepFormation leader="{body}" shape="line" spacing="2" speed="3" slot="{slot}"/>
        </Timeout>
      </ForceSuccess>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Tail">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <ForceSuccess>
        <Timeout msec="2000">
          <Follow leader="{body}" distance="1.5" slot="{slot}"/>
        </Timeout>
      </ForceSuccess>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Encircle">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <ForceSuccess>
        <Timeout msec="2000">
          <Surround target="{body}" distance="2.5" speed="2" slot="{slot}"/>
        </Timeout>
      </ForceSuccess>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Swarm">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <ForceSuccess>
        <Timeout msec="2000">
          <Flock toward="{goal}"/>
        </Timeout>
      </ForceSuccess>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="HoldGround">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <FindPlace radius="3" interval="1.5" place="{place}">
        <Distance to="{body}" weight="-1"/>
        <ForceSuccess>
          <Timeout msec="2000">
            <Parallel>
              <Stance stance="crouch"/>
              <KeepRunningUntilFailure>
                <ForceSuccess>
                  <IsLineOfFireClear target="{body}"/>
                </ForceSuccess>
              </KeepRunningUntilFailure>
            </Parallel>
          </Timeout>
        </ForceSuccess>
      </FindPlace>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="HoldCover">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <FindCover target="{body}" cover="{nook}">
        <ForceSuccess>
          <Timeout msec="2000">
            <HideInCover cover="{nook}"/>
          </Timeout>
        </ForceSuccess>
      </FindCover>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Ambush">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <FindPlace around="{body}" among="rings" radius="7" min_radius="4" spacing="2.5" random="0.5" reachable="true" place="{place}">
        <Distance min="1" max="30" best="5" weight="1" scale="2" curve="square"/>
        <Direction toward="{body}" weight="0.5"/>
        <LineOfFire target="{body}" stance="crouch" weight="1"/>
        <Hidden channel="fire" weight="1"/>
        <PathCost max="40" weight="-0.1"/>
        <Wait seconds="0.1"/>
      </FindPlace>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="PickCover">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <FindPlace among="cover" tags="CRATE" without="BROKEN" except="{body}" found="{nook}">
        <Hidden stance="prone" weight="1"/>
        <PathCost weight="-1"/>
        <Wait seconds="0.1"/>
      </FindPlace>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="PickFoe">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <FindPlace among="bodies" attitude="foe" max_age="4" claim="false" found="{prey}">
        <Seen weight="1"/>
        <Test value="1" weight="1"/>
        <Wait seconds="0.1"/>
      </FindPlace>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Guard">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <ForceSuccess>
        <Timeout msec="4000">
          <KeepRunningUntilFailure>
            <Script code="odd := changed(CRATE, 9); shifted := moved(CRATE, 9); gone := missing(CRATE, 9)"/>
          </KeepRunningUntilFailure>
        </Timeout>
      </ForceSuccess>
      <ScriptCondition code="odd != none and shifted != none and gone != none"/>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Marked">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <RetryUntilSuccessful num_attempts="-1">
        <ScriptCondition code="has(body, SEARCHED)"/>
      </RetryUntilSuccessful>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Unmarked">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <RetryUntilSuccessful num_attempts="-1">
        <ScriptCondition code="has(body, SEARCHED)"/>
      </RetryUntilSuccessful>
      <RetryUntilSuccessful num_attempts="-1">
        <ScriptCondition code="not has(body, SEARCHED)"/>
      </RetryUntilSuccessful>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Count">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <ForceSuccess>
        <Timeout msec="2000">
          <KeepRunningUntilFailure>
            <Sequence>
              <ForceSuccess>
                <PickTarget tags="CRATE" target="{crate}"/>
              </ForceSuccess>
              <ForceSuccess>
                <CountTargets tags="CRATE" max_age="5" count="{crates}"/>
              </ForceSuccess>
            </Sequence>
          </KeepRunningUntilFailure>
        </Timeout>
      </ForceSuccess>
      <ScriptCondition code="crates == 5"/>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Learn">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <RetryUntilSuccessful num_attempts="-1">
        <ScriptCondition code="is_tracked(body) or knows(body)"/>
      </RetryUntilSuccessful>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="CleanUps">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <ParallelAll>
        <Finally>
          <Wait seconds="1.5"/>
          <Wait seconds="0.5"/>
        </Finally>
        <Finally>
          <Wait seconds="0.5"/>
          <Wait seconds="1.5"/>
        </Finally>
        <Inverter>
          <Finally>
            <Sequence>
              <Wait seconds="0.5"/>
              <AlwaysFailure/>
            </Sequence>
            <Wait seconds="1.5"/>
          </Finally>
        </Inverter>
      </ParallelAll>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Interrupted">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Sequence>
        <ForceSuccess>
          <Timeout msec="500">
            <Finally>
              <Wait seconds="9"/>
              <Sequence>
                <Wait seconds="1.5"/>
                <Script code="cleaned := true"/>
              </Sequence>
            </Finally>
          </Timeout>
        </ForceSuccess>
        <RetryUntilSuccessful num_attempts="-1">
          <ScriptCondition code="is_set(cleaned)"/>
        </RetryUntilSuccessful>
      </Sequence>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Loops">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Script code="sum := 0; half := 0.0; text := ''; truths := 0"/>
      <ParallelAll>
        <LoopInt queue="1;2;3;4" value="{i}">
          <Sequence>
            <Wait seconds="0.4"/>
            <Script code="sum += i"/>
          </Sequence>
        </LoopInt>
        <LoopDouble queue="0.5;1;1.5;2" value="{r}">
          <Sequence>
            <Wait seconds="0.4"/>
            <Script code="half += r"/>
          </Sequence>
        </LoopDouble>
        <LoopString queue="a;b;c;d" value="{s}">
          <Sequence>
            <Wait seconds="0.4"/>
            <Script code="text := text .. s"/>
          </Sequence>
        </LoopString>
        <LoopBool queue="true;false;true;true" value="{b}">
          <Sequence>
            <Wait seconds="0.4"/>
            <Script code="truths += b ? 1 : 0"/>
          </Sequence>
        </LoopBool>
      </ParallelAll>
      <ScriptCondition code="sum == 10 and half == 5 and text == 'abcd' and truths == 3"/>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Rounds">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Script code="sum := 0.0"/>
      <Loop queue="{route}" value="{stop}">
        <Sequence>
          <Wait seconds="0.4"/>
          <Script code="sum += x(stop)"/>
        </Sequence>
      </Loop>
      <ScriptCondition code="sum == 10"/>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Yielding">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <ParallelAll>
        <AsyncSequence>
          <Wait seconds="0.5"/>
          <Wait seconds="1.5"/>
        </AsyncSequence>
        <AsyncFallback>
          <Inverter>
            <Wait seconds="0.5"/>
          </Inverter>
          <Wait seconds="1.5"/>
        </AsyncFallback>
        <Inverter>
          <TryCatch>
            <Wait seconds="0.5"/>
            <AlwaysFailure/>
            <Wait seconds="1.5"/>
          </TryCatch>
        </Inverter>
        <Chance probability="1">
          <Wait seconds="2"/>
        </Chance>
      </ParallelAll>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Watchers">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Script code="news := 1; looks := 0"/>
      <ParallelAll>
        <SkipUnlessUpdated entry="news">
          <Wait seconds="2"/>
        </SkipUnlessUpdated>
        <WaitValueUpdate entry="news">
          <Wait seconds="2"/>
        </WaitValueUpdate>
        <ForceSuccess>
          <Timeout msec="2000">
            <KeepRunningUntilFailure>
              <ForceSuccess>
                <Sequence>
                  <WasEntryUpdated entry="news"/>
                  <Script code="looks += 1"/>
                </Sequence>
              </ForceSuccess>
            </KeepRunningUntilFailure>
          </Timeout>
        </ForceSuccess>
      </ParallelAll>
      <ScriptCondition code="looks == 1"/>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Overshoot">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Script code="laps := 0"/>
      <Inverter>
        <KeepRunningUntilFailure>
          <Sequence>
            <Wait seconds="0.285"/>
            <Script code="laps += 1"/>
            <ScriptCondition code="laps != 7"/>
          </Sequence>
        </KeepRunningUntilFailure>
      </Inverter>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Rest">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Wait seconds="2"/>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Shun">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Inverter>
        <MoveTo goal="{goal}"/>
      </Inverter>
      <Wait seconds="1.2"/>
      <Inverter>
        <MoveTo goal="{goal}"/>
      </Inverter>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="HoldPost">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <FindPlace among="cover" found="{nook}">
        <Distance weight="-1"/>
        <Wait seconds="2"/>
      </FindPlace>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="MindFlank">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <ForceSuccess>
        <Timeout msec="2000">
          <KeepRunningUntilFailure>
            <ForceSuccess>
              <IsFlanked cover="{spot}" by="{flanker}"/>
            </ForceSuccess>
          </KeepRunningUntilFailure>
        </Timeout>
      </ForceSuccess>
      <ScriptCondition code="flanker == body"/>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Told">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <RetryUntilSuccessful num_attempts="-1">
        <ScriptCondition code="is_set(word)"/>
      </RetryUntilSuccessful>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Patrol">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Finally>
        <ForceSuccess>
          <Timeout msec="1500">
            <Parallel>
              <MoveTo goal="{goal}" speed="1.5"/>
              <KeepRunningUntilFailure>
                <Script code="odd := moved(CRATE, 9)"/>
              </KeepRunningUntilFailure>
            </Parallel>
          </Timeout>
        </ForceSuccess>
        <Wait seconds="0.5"/>
      </Finally>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <StateTree ID="CleanUpOfState">
    <State name="Busy" on_enter="starts := is_set(starts) ? starts + 1 : 1">
      <Finally>
        <Wait seconds="9"/>
        <Sequence>
          <Wait seconds="1.5"/>
          <Script code="cleaned := true"/>
        </Sequence>
      </Finally>
      <Transition if="true" delay="0.5" to="Leaving"/>
    </State>
    <State name="Leaving">
      <RetryUntilSuccessful num_attempts="-1">
        <ScriptCondition code="is_set(cleaned)"/>
      </RetryUntilSuccessful>
      <Transition on="success" to="Done"/>
    </State>
    <State name="Done" on_enter="ended := time()"/>
  </StateTree>
  <StateTree ID="Reentered">
    <Entry name="laps" default="0"/>
    <Evaluators>
      <Wait seconds="0.285"/>
    </Evaluators>
    <State name="Done" if="laps == 7" on_enter="ended := time()"/>
    <State name="Lap" on_enter="starts := laps == 0 ? 1 : starts" on_exit="laps += 1">
      <Wait seconds="0.285"/>
    </State>
  </StateTree>
  <BehaviorTree ID="Gather">
    <Sequence>
      <MoveTo goal="{goal}"/>
      <Wait seconds="60"/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Comb">
    <KeepRunningUntilFailure>
      <Fallback>
        <Search speed="2"/>
        <Wait seconds="0.1"/>
      </Fallback>
    </KeepRunningUntilFailure>
  </BehaviorTree>
  <BehaviorTree ID="CallForHelp">
    <Sequence>
      <Wait seconds="1"/>
      <RaiseAlert level="combat" radio="true"/>
      <Finally>
        <Stop/>
        <RaiseAlert level="combat" radio="true"/>
      </Finally>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Metronome">
    <Wait seconds="0.85"/>
  </BehaviorTree>
  <BehaviorTree ID="CombFromPost">
    <Claim spot="{spot}">
      <SubTree ID="Comb"/>
    </Claim>
  </BehaviorTree>
  <BehaviorTree ID="Idle">
    <Stop/>
  </BehaviorTree>
</root>
