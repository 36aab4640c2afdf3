<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="Sentry">
  <BehaviorTree ID="Sentry">
    <ReactiveFallback>
      <Sequence _skipIf="alert() == ALERT_LOW">
        <PickTarget attitude="foe" max_age="2" target="{foe}"/>
        <Permit to="attack" wait="true">
          <SubTree ID="Fight" foe="{=}" range="5"/>
        </Permit>
      </Sequence>
      <Parallel success_count="1">
        <Cooldown seconds="0.2"><Wander range="3"/></Cooldown>
        <Timeout msec="300"><Search/></Timeout>
        <RandomSelector><LookAround _weight="2"/><Flee from="1;1"/></RandomSelector>
      </Parallel>
    </ReactiveFallback>
  </BehaviorTree>
  <BehaviorTree ID="Fight">
    <FindCover target="{foe}" distance="{range}" cover="{post}">
      <Repeat num_cycles="2">
        <SequenceWithMemory>
          <Script code="squad.fights := 1; squad.fights += 1"/>
          <PeekFromCover cover="{post}" seconds="0.1"><IsLineOfFireClear/></PeekFromCover>
          <HideInCover cover="{post}"><Use target="{foe}"/></HideInCover>
        </SequenceWithMemory>
      </Repeat>
    </FindCover>
  </BehaviorTree>
</root>
