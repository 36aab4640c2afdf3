<!-- The rules give these bits to bodies, in rules/voyage.h. -->
<root BTCPP_format="4">
  <Tag name="CREW" bit="0"/>
  <Tag name="KILLER" bit="1"/>
  <Tag name="STRIKING" bit="2"/>
  <Tag name="CORPSE" bit="3"/>
</root>
