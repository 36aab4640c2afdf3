<?xml version="1.0"?>
<!-- The two species. An animal's traits scale its range and its field of view at birth, and a
     setting that is not at its default overrides the value here. -->
<root emerge_format="1">
  <Archetype ID="Animal" height="1" memory_span="4" heading_half_life="1">
    <Hearing error="0.1"/>
    <Entry name="herding" default="2"/>
    <Entry name="shyness" default="0.3"/>
  </Archetype>

  <Archetype ID="Prey" extends="Animal" brain="Prey" team="0" tags="PREY" radius="0.4">
    <Cone range="10" field_of_view="4.1887903" appraised_tags="PREY"/> <!-- 240 degrees -->
    <Hearing round_corners="false"/>
  </Archetype>

  <!-- Predators are few, so they listen round corners for a mate in another room. -->
  <Archetype ID="Predator" extends="Animal" brain="Predator" team="1" tags="PREDATOR" radius="0.48">
    <Cone range="12" field_of_view="2.0943952" appraised_tags="PREDATOR"/> <!-- 120 degrees -->
  </Archetype>
</root>
