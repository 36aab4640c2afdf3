<!-- Loaded after soldier.xml, this replaces its search with a baseline: the same pace and eyes, but
     random places, within 40 metres of the marker. -->
<root BTCPP_format="4">
  <BehaviorTree ID="Sweep">
    <Fallback name="Search at random">
      <Wander centre="{marker()}" range="40" speed="3"/>
      <Wander speed="3"/>
    </Fallback>
  </BehaviorTree>
</root>
