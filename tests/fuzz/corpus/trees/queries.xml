<BehaviorTree ID="Scout">
  <Parallel>
    <FindPlace radius="4" spacing="2" interval="0.2" loyalty="1" random="0.5" place="{post}">
      <Hidden from="3;3" margin="0.5"/><ThreatDistance min="1"/><PathCost weight="-1"/>
      <Jitter weight="1"/><InArea area="1" weight="1"/><Test value="x(candidate())" weight="1" curve="root"/>
      <MoveTo goal="{post}" nearest="true"/>
    </FindPlace>
    <FindPlace among="rings" around="9;4" min_radius="2" radius="2" claim="false" place="{ring}">
      <LineOfFire target="9;4"/><Crowding target="9;4" weight="-2"/><Height weight="1"/>
      <Direction toward="1;1" best="1"/><PathDanger max="3"/><AllyDistance best="2" scale="2"/>
    </FindPlace>
    <FindPlace among="cover" found="{nook}"><Seen from="1;1" stance="crouch"/></FindPlace>
    <FindPlace among="bodies" max_age="3" found="{body}"><Distance best="2"/></FindPlace>
  </Parallel>
</BehaviorTree>
