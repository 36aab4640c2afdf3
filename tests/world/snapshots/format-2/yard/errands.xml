<!-- Each tree sets `ended` once what it waits for has come about. -->
<root BTCPP_format="4">
  <BehaviorTree ID="Travel">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <MoveTo goal="{goal}"/>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="GiveUp">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Inverter>
        <MoveTo goal="{goal}"/>
      </Inverter>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="TakeCover">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <FindCover target="{foe}" cover="{nook}" tags="PROP" except="{spot}" distance="8">
        <MoveToCover cover="{nook}" target="{foe}"/>
      </FindCover>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="NoCover">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Inverter>
        <FindCover target="{goal}" max_distance="0.1" line_of_fire="false">
          <Wait seconds="9"/>
        </FindCover>
      </Inverter>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="NoPeek">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Claim spot="{spot}">
        <Inverter>
          <PeekFromCover cover="{spot}" target="{goal}"/>
        </Inverter>
      </Claim>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Relocate">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Sequence>
        <FindCover target="{goal}" cover="{first}"/>
        <FindCover target="{goal}" except="{first}">
          <Wait seconds="2"/>
        </FindCover>
      </Sequence>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="SeeAll">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Inverter>
        <KeepRunningUntilFailure>
          <Inverter>
            <ScriptCondition code="count(PROP) == 6"/>
          </Inverter>
        </KeepRunningUntilFailure>
      </Inverter>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Learn">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Inverter>
        <KeepRunningUntilFailure>
          <Inverter>
            <ScriptCondition code="knows(foe)"/>
          </Inverter>
        </KeepRunningUntilFailure>
      </Inverter>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Hear">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Inverter>
        <KeepRunningUntilFailure>
          <Inverter>
            <ScriptCondition code="heard(SHOT)"/>
          </Inverter>
        </KeepRunningUntilFailure>
      </Inverter>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Suffer">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Inverter>
        <KeepRunningUntilFailure>
          <Inverter>
            <ScriptCondition code="hurt(SHOT)"/>
          </Inverter>
        </KeepRunningUntilFailure>
      </Inverter>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Calm">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Inverter>
        <KeepRunningUntilFailure>
          <Inverter>
            <ScriptCondition code="alert() == ALERT_LOW"/>
          </Inverter>
        </KeepRunningUntilFailure>
      </Inverter>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Aim">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Parallel success_count="1">
        <KeepRunningUntilFailure>
          <ForceSuccess>
            <IsLineOfFireClear target="{foe}" aim="{aim}"/>
          </ForceSuccess>
        </KeepRunningUntilFailure>
        <KeepRunningUntilFailure>
          <ForceSuccess>
            <IsLineOfFireClear target="{goal}"/>
          </ForceSuccess>
        </KeepRunningUntilFailure>
        <Wait seconds="2"/>
      </Parallel>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Attack">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Permit to="attack" wait="true">
        <Wait seconds="2"/>
      </Permit>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Seek">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <RetryUntilSuccessful num_attempts="-1">
        <Fallback>
          <Search speed="1" place="{place}"/>
          <ForceFailure>
            <Wait seconds="0.1"/>
          </ForceFailure>
        </Fallback>
      </RetryUntilSuccessful>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Patrol">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Sequence>
        <Claim spot="{spot}">
          <Wait seconds="0.3"/>
        </Claim>
        <Wait seconds="1.7"/>
      </Sequence>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Call">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Sequence>
        <Wait seconds="0.6"/>
        <Bark call="early"/>
        <Wait seconds="0.4"/>
        <Bark call="late"/>
      </Sequence>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Share">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Sequence>
        <Script code="squad.sum := 1.0"/>
        <Stop _onHalted="squad.sum += 7; squad.sum -= 2; squad.sum *= 3; squad.sum /= 2; squad.word := 'go'; squad.place := goal"/>
      </Sequence>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Cornered">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Inverter>
        <Flee from="{goal}" distance="30"/>
      </Inverter>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Stroll">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Wander range="1"/>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="ReadShared">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Inverter>
        <KeepRunningUntilFailure>
          <Inverter>
            <ScriptCondition code="is_set(squad.word) and squad.sum == 9"/>
          </Inverter>
        </KeepRunningUntilFailure>
      </Inverter>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Snatch">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Inverter>
        <Claim spot="{spot}">
          <Wait seconds="9"/>
        </Claim>
      </Inverter>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Hold">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Claim spot="{spot}">
        <Wait seconds="2"/>
      </Claim>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Labour">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Work/>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Harvest">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Sequence>
        <Work yield="{crop}"/>
        <ScriptCondition code="crop == 5"/>
      </Sequence>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Botch">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Inverter>
        <Work/>
      </Inverter>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Impatient">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <ForceSuccess>
        <Timeout msec="1200">
          <Work/>
        </Timeout>
      </ForceSuccess>
      <Script code="ended := time()"/>
      <Stop/>
    </Sequence>
  </BehaviorTree>
  <BehaviorTree ID="Post">
    <Sequence>
      <Script code="starts := is_set(starts) ? starts + 1 : 1"/>
      <Sequence>
        <WaitForEvent event="Bell" payload="{first}"/>
        <WaitForEvent event="Word" payload="{second}"/>
        <WaitForEvent event="Knock"/>
        <ScriptCondition code="distance(first, goal) &lt; 0.01 and second == 'dong'"/>
      </Sequence>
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
  <StateTree ID="SeekStates">
    <State name="Busy" on_enter="starts := is_set(starts) ? starts + 1 : 1">
      <RetryUntilSuccessful num_attempts="-1">
        <Fallback>
          <Search speed="1" place="{place}"/>
          <ForceFailure>
            <Wait seconds="0.1"/>
          </ForceFailure>
        </Fallback>
      </RetryUntilSuccessful>
      <Transition on="success" to="Done"/>
    </State>
    <State name="Done" on_enter="ended := time()"/>
  </StateTree>
  <BehaviorTree ID="Reloaded">
    <Stop/>
  </BehaviorTree>
</root>
