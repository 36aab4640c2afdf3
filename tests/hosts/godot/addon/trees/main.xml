<root BTCPP_format="4" main_tree_to_execute="Main">
  <include path="../parts/counting.xml"/>
  <BehaviorTree ID="Main">
    <SubTree ID="Counting" _autoremap="true"/>
  </BehaviorTree>
</root>
