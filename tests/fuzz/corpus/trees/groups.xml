<BehaviorTree ID="Mate">
  <ReactiveSequence>
    <ForceSuccess><PickTarget max_age="5" target="{boss}"/></ForceSuccess>
    <RandomSelector>
      <Follow leader="{boss}" distance="1" slot="{slot}"/>
      <KeepFormation leader="{boss}" shape="wedge" spacing="1"/>
      <Surround target="{boss}" distance="2"/>
      <Flock tags="VILLAGER" toward="14;6" cohesion="2"/>
    </RandomSelector>
  </ReactiveSequence>
</BehaviorTree>
