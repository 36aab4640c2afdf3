<?xml version="1.0"?>
<!-- The rules give these bits to bodies and sounds, in rules/ecosystem.h. -->
<root emerge_format="1">
  <Tag name="PREY" bit="0"/>
  <Tag name="PREDATOR" bit="1"/>
  <Tag name="PLANT" bit="2"/>
  <Tag name="CORPSE" bit="3"/>
  <Tag name="YOUNG" bit="4"/>
  <Tag name="PREY_CALL" bit="5"/>
  <Tag name="PREDATOR_CALL" bit="6"/>
  <Tag name="CRY" bit="7"/>
  <Tag name="BITE" bit="8"/>
</root>
