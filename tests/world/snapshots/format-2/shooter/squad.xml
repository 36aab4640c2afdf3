<!-- A trooper is a soldier who works with his squad. He uses soldier.xml, grenade.xml and roles.xml,
     and needs two more entries of his host:

  role            RIFLEMAN, GRENADIER, SNIPER or ROOKIE.
  moving_spread   A real: the degrees by which running spoils his aim.
-->
<root BTCPP_format="4" main_tree_to_execute="Trooper">
  <BehaviorTree ID="Trooper">
    <ReactiveFallback name="Teamwork, or else soldiering">
      <Script name="Report for duty" code="foe := none; post := none; fought := false; flanked := false; hit_at := -100.0" _skipIf="is_set(fought)"/>
      <ForceFailure name="Note a hit" _skipIf="not hurt()"><Script code="hit_at = time()"/></ForceFailure>
      <SubTree ID="DodgeGrenade"/>
      <ReactiveSequence name="Combat">
        <SubTree ID="PickFoe" _autoremap="true" _onSuccess="fought = true"/>
        <SubTree ID="FocusFire" _autoremap="true"/>
        <SubTree ID="SizeUp" _autoremap="true"/>
        <ForceSuccess name="Come what may">
          <ReactiveFallback name="By role and health">
            <SubTree ID="RunAndHide" _autoremap="true" _skipIf="role != ROOKIE"/>
            <SubTree ID="FlushCamper" _autoremap="true" _skipIf="role != GRENADIER"/>
            <SubTree ID="FallBack" _autoremap="true"/>
            <Fallback name="Take up a position">
              <SubTree ID="Snipe" _autoremap="true" _while="role == SNIPER and time() - hit_at > 2"/>
              <!-- Standing behind cover pays if running spoils his aim, or the foe stays put. -->
              <SubTree ID="Fight" _autoremap="true" _failureIf="moving_spread &lt; 1 and not dug_in"/>
              <SubTree ID="TakeCover" _autoremap="true"/>
              <SubTree ID="Crossfire" _autoremap="true"/>
              <SubTree ID="InTheOpen" _autoremap="true"/>
            </Fallback>
          </ReactiveFallback>
        </ForceSuccess>
      </ReactiveSequence>
      <SubTree name="Stay hidden" ID="RunAndHide" _autoremap="true" _while="role == ROOKIE and alert() == ALERT_COMBAT and knows(foe)"/>
      <ReactiveSequence name="All quiet">
        <ScriptCondition name="Calm" code="alert() == ALERT_LOW"/>
        <ForceSuccess><SubTree ID="PatrolTogether" _autoremap="true"/></ForceSuccess>
      </ReactiveSequence>
      <SubTree ID="Soldier" _autoremap="true"/>
    </ReactiveFallback>
  </BehaviorTree>

  <!-- All who see the squad's target fire at it, unless another foe is clearly nearer. -->
  <BehaviorTree ID="FocusFire">
    <Sequence name="Focus fire">
      <Script name="Call a target" code="squad.focus := foe" _successIf="is_set(squad.focus) and is_foe(squad.focus) and age(squad.focus) &lt; 0.7"/>
      <Script name="Join in" code="foe := squad.focus" _successIf="not sees(squad.focus) or distance(squad.focus) > distance(foe) + 2"/>
    </Sequence>
  </BehaviorTree>

  <!-- Notes how long the foe has kept to one place. -->
  <BehaviorTree ID="SizeUp">
    <Sequence name="Size him up">
      <Script name="He has moved" code="camp := position(foe); camped_at := time()" _skipIf="is_set(camp) and distance(foe, camp) &lt; 2.5"/>
      <Script name="Is he dug in?" code="dug_in := time() - camped_at > 2.5"/>
    </Sequence>
  </BehaviorTree>

  <!-- Foes fire at whoever is nearest, so the hurt get behind their mates, who cover them. -->
  <BehaviorTree ID="FallBack">
    <Parallel name="Fall back" success_count="1" _failureIf="health > (moving_spread &lt; 1 ? 0.8 : 0.4) or dug_in or not sees(foe) or distance(foe) > 14">
      <SubTree ID="AimedFire" _autoremap="true"/>
      <FindPlace name="Back and aside" min_radius="3" radius="6" rise="0" loyalty="0" place="{rear}">
        <ThreatDistance weight="1"/>
        <Direction toward="{foe}" best="1.9" weight="8"/>
        <AllyDistance weight="-0.2"/>
        <PathCost max="8"/>
        <Sequence>
          <Script name="Call for covering fire" code="squad.focus := foe"/>
          <Bark call="falling_back"/>
          <MoveTo goal="{rear}" radius="1"/>
        </Sequence>
      </FindPlace>
    </Parallel>
  </BehaviorTree>

  <!-- A foe on the move soon flanks cover, so against him it must be at hand, and he far off. -->
  <BehaviorTree ID="TakeCover">
    <FindCover target="{foe}" distance="{clamp(distance(foe), 10, 15)}" max_distance="4" except="{post}" cover="{post}" _failureIf="distance(foe) &lt; 10 or not sees(foe)">
      <SubTree ID="HoldCover" _autoremap="true"/>
    </FindCover>
  </BehaviorTree>

  <!-- Works round the foe, across his line of fire and away from the sides that mates have taken. -->
  <BehaviorTree ID="Crossfire">
    <Parallel name="Crossfire" success_count="1" _post="flanked = false">
      <SubTree ID="AimedFire" _autoremap="true"/>
      <FindPlace name="An angle of his own" min_radius="3" radius="5" rise="0" loyalty="0" place="{wing}">
        <LineOfFire target="{foe}"/>
        <Distance to="{foe}" max="18" best="12" weight="0.5"/>
        <Crowding target="{foe}" weight="-6"/>
        <Direction toward="{foe}" best="1.57" weight="10"/>
        <PathCost max="7" weight="-0.2"/>
        <MoveTo goal="{wing}" radius="1"/>
      </FindPlace>
    </Parallel>
  </BehaviorTree>

  <!-- Whoever claims the next point leads the way there. -->
  <BehaviorTree ID="PatrolTogether">
    <Sequence name="Patrol together">
      <Script name="Calm down" code="fought = false; post = none"/>
      <PickSpot name="Longest unvisited point" tags="PATROL" prefer="stalest" spot="{beat}" _skipIf="is_set(squad.beat) and squad.beat != none" _onSuccess="squad.beat := beat"/>
      <Fallback name="Lead or follow">
        <UseSpot name="Lead" spot="{squad.beat}" speed="1.8" radius="2" seconds="0.1" _onSuccess="squad.beat = none"/>
        <Sequence name="Go along" _while="squad.beat != none">
          <MoveTo goal="{squad.beat}" speed="1.8" radius="3"/>
          <Timeout msec="1000"><Wander name="Wait for him" centre="{squad.beat}" range="3" speed="1"/></Timeout>
        </Sequence>
      </Fallback>
    </Sequence>
  </BehaviorTree>
</root>
