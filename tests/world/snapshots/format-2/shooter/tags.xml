<!-- The rules give these bits to spots, bodies and sounds, in rules/battle.h. -->
<root BTCPP_format="4">
  <Tag name="PATROL" bit="0"/>
  <Tag name="DEAD" bit="1"/>
  <Tag name="GRENADE" bit="2"/>
  <Tag name="NOISE" bit="3"/>
</root>
