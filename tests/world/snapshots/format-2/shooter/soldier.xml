<!-- A soldier, who is a member of a hivemind. All that it needs of its host:

  Shoot at="position"   An action. Fires at that point, which may move, until it is halted.
  Reload                An action. Succeeds when the magazine is full.
  ammo                  A real entry: how full the magazine is, from 0 to 1.
  PATROL                The tag of the spots to patrol.
-->
<root BTCPP_format="4" main_tree_to_execute="Soldier">
  <BehaviorTree ID="Soldier">
    <ReactiveFallback name="What matters most">
      <Script name="Report for duty" code="foe := none; post := none; fought := false; flanked := false" _skipIf="is_set(fought)"/>
      <ReactiveSequence name="Combat">
        <SubTree ID="PickFoe" _autoremap="true" _onSuccess="fought = true"/>
        <ForceSuccess name="Come what may"><SubTree ID="Fight" _autoremap="true"/></ForceSuccess>
      </ReactiveSequence>
      <ReactiveSequence name="Foe lost">
        <ScriptCondition name="Only just" code="alert() == ALERT_COMBAT and knows(foe)"/>
        <PickTarget name="Not seen dead" attitude="foe" max_age="10" prefer="newest" target="{seen}" _onSuccess="foe := seen"/>
        <Parallel name="Press the last known position">
          <ForceSuccess><MoveTo name="Close in" goal="{foe}" speed="3" radius="2"/></ForceSuccess>
          <SubTree ID="FireAtWill" _autoremap="true"/>
        </Parallel>
      </ReactiveSequence>
      <ReactiveSequence name="High alert">
        <ScriptCondition name="Alarmed" code="alert() != ALERT_LOW"/>
        <Parallel name="Look for the foe">
          <Reload _skipIf="ammo == 1"/>
          <Fallback name="Where it may be">
            <SubTree ID="Sweep" _failureIf="not fought"/>
            <!-- A mere noise draws only a few. -->
            <Permit name="Investigate" to="investigate" _failureIf="fought"><SubTree ID="Sweep"/></Permit>
            <LookAround name="Stand guard" seconds="1.5" angle="3"/>
          </Fallback>
        </Parallel>
      </ReactiveSequence>
      <Sequence name="Patrol">
        <Script name="Calm down" code="fought = false; post = none"/>
        <PickSpot name="Longest unvisited point" tags="PATROL" prefer="stalest" spot="{beat}"/>
        <UseSpot name="Walk there" spot="{beat}" speed="1.8" radius="1"><LookAround/></UseSpot>
      </Sequence>
    </ReactiveFallback>
  </BehaviorTree>

  <BehaviorTree ID="Fight">
    <Fallback name="From cover, if any">
      <!-- Under fire only near cover is worth the run. -->
      <FindCover target="{foe}" distance="{clamp(distance(foe), 10, 15)}" max_distance="{sees(foe) ? 5 : 10}" except="{post}" cover="{post}">
        <SubTree ID="HoldCover" _autoremap="true"/>
      </FindCover>
      <SubTree ID="InTheOpen" _autoremap="true"/>
    </Fallback>
  </BehaviorTree>

  <!-- Fights from the cover `post`, which its parent has claimed. -->
  <BehaviorTree ID="HoldCover">
    <ReactiveFallback name="Until flanked">
      <Sequence name="Flanked">
        <IsFlanked cover="{post}" _onSuccess="flanked = true"/>
        <Bark call="flanked" _skipIf="cover() == none"/>
      </Sequence>
      <Sequence name="Use it">
        <Parallel name="Run, with covering fire" success_count="1">
          <MoveToCover cover="{post}" target="{foe}"/>
          <SubTree ID="FireAtWill" _autoremap="true"/>
        </Parallel>
        <Repeat name="Three peeks" num_cycles="3">
          <Sequence name="Peek and hide">
            <PeekFromCover cover="{post}" target="{foe}" seconds="{random(3, 4)}">
              <SubTree ID="Fire" _autoremap="true"/>
            </PeekFromCover>
            <ScriptCondition name="Saw the foe" code="sees(foe)"/>
            <HideInCover cover="{post}" target="{foe}"><Bark call="reloading" _successIf="ammo == 1"/></HideInCover>
            <Parallel name="Hidden">
              <Reload/>
              <MoveAlongCover cover="{post}" target="{foe}"/>
            </Parallel>
          </Sequence>
        </Repeat>
        <Bark name="Call the move" call="moving"/>
      </Sequence>
      <AlwaysSuccess name="Line of sight lost"/>
    </ReactiveFallback>
  </BehaviorTree>

  <BehaviorTree ID="InTheOpen">
    <Parallel name="In the open" success_count="1" _post="flanked = false">
      <Wait name="Then look again" seconds="1"/>
      <SubTree ID="FireAtWill" _autoremap="true"/>
      <Fallback name="Find a footing">
        <Fallback name="Get clear" _failureIf="not flanked">
          <Flee name="Give ground" from="{foe}" distance="{distance(foe) + 4}"/>
          <Wander name="Dodge" range="5"/>
        </Fallback>
        <!-- Seeing is not enough: it may see only the foe's cover. -->
        <Sequence name="Has a shot">
          <IsLineOfFireClear target="{foe}" _failureIf="distance(foe) > 14"/>
          <Fallback name="Keep it off">
            <Flee name="Back away" from="{foe}" distance="9" _failureIf="distance(foe) > 5"/>
            <Stop name="Stand and fight"/>
          </Fallback>
        </Sequence>
        <MoveTo name="Advance" goal="{foe}" radius="1"/>
        <Wander name="Try elsewhere" range="5"/>
      </Fallback>
    </Parallel>
  </BehaviorTree>

  <BehaviorTree ID="Sweep">
    <Search speed="3"/>
  </BehaviorTree>

  <BehaviorTree ID="PickFoe">
    <Fallback name="Seen, or else tracked">
      <PickTarget name="Nearest in view" attitude="foe" target="{seen}" _onSuccess="foe := seen"/>
      <ScriptCondition name="Nearest tracked" code="tracked() != none" _onSuccess="foe := tracked()"/>
    </Fallback>
  </BehaviorTree>

  <BehaviorTree ID="Fire">
    <ReactiveFallback name="Until empty">
      <ScriptCondition name="Empty" code="ammo == 0"/>
      <ReactiveSequence name="With a clear line">
        <IsLineOfFireClear target="{foe}" aim="{aim}" _failureIf="distance(foe) > 20"/>
        <Parallel name="Aim and shoot"><LookAt target="{foe}"/><Shoot at="{aim}"/></Parallel>
      </ReactiveSequence>
      <LookAt name="Hold fire" target="{foe}"/>
    </ReactiveFallback>
  </BehaviorTree>

  <BehaviorTree ID="FireAtWill">
    <KeepRunningUntilFailure name="Again and again">
      <Sequence name="Fire and reload">
        <SubTree ID="Fire" _autoremap="true"/>
        <Parallel name="Reload, watching" success_count="1"><LookAt target="{foe}"/><Reload/></Parallel>
      </Sequence>
    </KeepRunningUntilFailure>
  </BehaviorTree>
</root>
