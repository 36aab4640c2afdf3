<BehaviorTree ID="Loot">
  <FindPlace among="spots" tags="4" found="{chest}">
    <Test value="property(candidate(), 'gold')" weight="1"/>
    <Test value="glare" max="0.3"><ReadLight at="{position(candidate())}" level="{glare}"/></Test>
  </FindPlace>
</BehaviorTree>
