<BehaviorTree ID="Tidy">
  <AsyncSequence>
    <TryCatch catch_on_halt="true">
      <PickTarget target="{seen}"/>
      <Mark target="{seen}" tags="APPLE" share="true" seconds="0.3"/>
      <Unmark tags="APPLE"/>
    </TryCatch>
    <LoopInt queue="1;2" value="{n}"><SkipUnlessUpdated entry="{n}"><AlwaysSuccess/></SkipUnlessUpdated></LoopInt>
    <RaiseAlert level="combat" radio="true"/>
    <Timeout msec="200">
      <Finally>
        <Loop queue="{gates}" value="{gate}"><MoveTo goal="{gate}"/></Loop>
        <AsyncFallback><WasEntryUpdated entry="{gate}"/><Wait seconds="0.2"/></AsyncFallback>
      </Finally>
    </Timeout>
  </AsyncSequence>
</BehaviorTree>
