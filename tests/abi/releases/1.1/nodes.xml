<root BTCPP_format="4">
  <TreeNodesModel>
    <Action ID="Wait">
      <input_port name="seconds" type="real">Seconds for which it lasts. Required.</input_port>
      <MetadataFields><Metadata description="Succeeds after so many seconds."/></MetadataFields>
    </Action>
    <Action ID="RaiseEvent">
      <input_port name="event" type="string">The name of the event. Required.</input_port>
      <input_port name="other" type="handle">A handle for the event to carry.</input_port>
      <input_port name="position" type="position or handle">A place for the event to carry, by default the agent's.</input_port>
      <input_port name="value" type="real">A number for the event to carry.</input_port>
      <MetadataFields><Metadata description="Sends the host an EMERGE_EVENT_RAISED. position is a place, by default its own."/></MetadataFields>
    </Action>
    <Action ID="Stop">
      <MetadataFields><Metadata description="Asks to stand still, for ever, and makes way for nobody. To idle, use Wait."/></MetadataFields>
    </Action>
    <Action ID="MoveTo">
      <input_port name="speed" type="real">Metres a second, limited by the agent's max_speed.</input_port>
      <input_port name="goal" type="position or handle">The place to walk to. Required.</input_port>
      <input_port name="radius" type="real" default="0.5">Metres from the goal at which it has arrived.</input_port>
      <input_port name="nearest" type="boolean" default="false">Whether to get as near as it can to a goal that it cannot reach.</input_port>
      <MetadataFields><Metadata description="Walks to a place. Fails for a body that it knows nothing of, or if there is no way. With nearest it then gets as near as it can, and succeeds."/></MetadataFields>
    </Action>
    <Action ID="Wander">
      <input_port name="speed" type="real">Metres a second, limited by the agent's max_speed.</input_port>
      <input_port name="centre" type="position or handle">The place to stay near, by default the agent's.</input_port>
      <input_port name="range" type="real" default="10">Metres from the centre.</input_port>
      <MetadataFields><Metadata description="Walks to one random place within range of centre, or of itself."/></MetadataFields>
    </Action>
    <Action ID="Flee">
      <input_port name="speed" type="real">Metres a second, limited by the agent's max_speed.</input_port>
      <input_port name="from" type="position or handle">The place to get away from. Required.</input_port>
      <input_port name="distance" type="real" default="10">Metres from the place at which it is safe.</input_port>
      <MetadataFields><Metadata description="Walks until it is so far from a place, without passing it. Fails if cornered."/></MetadataFields>
    </Action>
    <Action ID="FollowHeading">
      <input_port name="speed" type="real">Metres a second, limited by the agent's max_speed.</input_port>
      <input_port name="inertia" type="real" default="0.15">How slowly it turns, from 0 to 100, with no unit.</input_port>
      <input_port name="wander" type="real" default="0">The spread of its drift after a second, in radians.</input_port>
      <MetadataFields><Metadata description="Walks the best heading, for ever. In 0.1 s it turns from a threat by about 1 / (1 + inertia) of the way. wander is the spread of its drift after a second, in radians. It fails with a fault if the agent has never had a cone or hearing, unless it only roams: with a wander, and no affinities as it starts."/></MetadataFields>
    </Action>
    <Action ID="Stance">
      <input_port name="stance">The stance to hold. One of: stand, crouch, prone. Required.</input_port>
      <MetadataFields><Metadata description="Holds a stance, for ever."/></MetadataFields>
    </Action>
    <Action ID="LookAt">
      <input_port name="target" type="position or handle">The place to look at. Required.</input_port>
      <MetadataFields><Metadata description="Looks at a place, for ever. Fails for a body that it knows nothing of."/></MetadataFields>
    </Action>
    <Action ID="LookAround">
      <input_port name="seconds" type="real" default="3">Seconds for which it lasts.</input_port>
      <input_port name="angle" type="real" default="2">Radians from left to right.</input_port>
      <MetadataFields><Metadata description="Looks left, right and back, over so many radians in all."/></MetadataFields>
    </Action>
    <Action ID="Affinity">
      <input_port name="tags" type="integer">Takes only what has any of these tags.</input_port>
      <input_port name="without" type="integer">Passes over what has any of these tags.</input_port>
      <input_port name="max_distance" type="real">Metres beyond which nothing counts.</input_port>
      <input_port name="min_distance" type="real">Metres within which nothing counts.</input_port>
      <input_port name="value" type="real">How much it attracts, or below 0 repels.</input_port>
      <input_port name="appraisal" type="real">The weight of the host's rating of a body.</input_port>
      <input_port name="sense">The senses that the row is for. One of: all, cone, hearing.</input_port>
      <MetadataFields><Metadata description="Adds a row to the affinity table, for ever."/></MetadataFields>
    </Action>
    <Condition ID="PickTarget">
      <input_port name="tags" type="integer">Takes only what has any of these tags.</input_port>
      <input_port name="without" type="integer">Passes over what has any of these tags.</input_port>
      <input_port name="max_distance" type="real">Metres beyond which nothing counts.</input_port>
      <input_port name="max_age" type="real">Seconds for which a body that is out of view still counts.</input_port>
      <input_port name="attitude">Takes only bodies that the agent regards so. One of: any, friend, neutral, foe.</input_port>
      <input_port name="except" type="handle">A body or a spot to pass over.</input_port>
      <input_port name="min_awareness" type="real">Takes only bodies of which the agent is at least so aware, from 0 to 1.</input_port>
      <output_port name="target" type="handle">Gets the body.</output_port>
      <input_port name="prefer">Which to take of several. One of: nearest, first, newest, appraisal.</input_port>
      <MetadataFields><Metadata description="Picks a body in view, or seen within max_age. Fails, and writes none, if there is none."/></MetadataFields>
    </Condition>
    <Condition ID="CountTargets">
      <input_port name="tags" type="integer">Takes only what has any of these tags.</input_port>
      <input_port name="without" type="integer">Passes over what has any of these tags.</input_port>
      <input_port name="max_distance" type="real">Metres beyond which nothing counts.</input_port>
      <input_port name="max_age" type="real">Seconds for which a body that is out of view still counts.</input_port>
      <input_port name="attitude">Takes only bodies that the agent regards so. One of: any, friend, neutral, foe.</input_port>
      <input_port name="except" type="handle">A body or a spot to pass over.</input_port>
      <input_port name="min_awareness" type="real">Takes only bodies of which the agent is at least so aware, from 0 to 1.</input_port>
      <output_port name="count" type="integer">Gets how many there are.</output_port>
      <MetadataFields><Metadata description="Counts the bodies in view, or seen within max_age. Fails if there is none."/></MetadataFields>
    </Condition>
    <Action ID="Forget">
      <input_port name="target" type="handle">The body. Required.</input_port>
      <MetadataFields><Metadata description="Erases a belief, and the recollection of that body."/></MetadataFields>
    </Action>
    <Action ID="PickSpot">
      <output_port name="spot" type="handle">Gets the spot.</output_port>
      <input_port name="tags" type="integer">Takes only what has any of these tags.</input_port>
      <input_port name="without" type="integer">Passes over what has any of these tags.</input_port>
      <input_port name="max_distance" type="real">Metres beyond which nothing counts.</input_port>
      <input_port name="near" type="position or handle">The place that distance is measured from, by default the agent's.</input_port>
      <input_port name="except" type="handle">A body or a spot to pass over.</input_port>
      <input_port name="prefer">Which to take of several. One of: nearest, random, next, stalest.</input_port>
      <MetadataFields><Metadata description="Picks a free spot, or fails. next follows the one in spot, in the order of emerge_get_spots(). It takes cover only if given tags."/></MetadataFields>
    </Action>
    <Decorator ID="Claim">
      <input_port name="spot" type="handle">The spot. Required.</input_port>
      <MetadataFields><Metadata description="Holds a spot while its child runs, or with no child for ever. Fails if allies have filled it."/></MetadataFields>
    </Decorator>
    <Action ID="ClaimLeaf">
      <input_port name="spot" type="handle">The spot. Required.</input_port>
      <MetadataFields><Metadata description="Holds a spot while its child runs, or with no child for ever. Fails if allies have filled it."/></MetadataFields>
    </Action>
    <Decorator ID="UseSpot">
      <input_port name="spot" type="handle">The spot. Required.</input_port>
      <input_port name="speed" type="real">Metres a second, limited by the agent's max_speed.</input_port>
      <input_port name="radius" type="real" default="0.5">Metres from the goal at which it has arrived.</input_port>
      <input_port name="seconds" type="real">Seconds for which it lasts.</input_port>
      <MetadataFields><Metadata description="Claims a spot, walks there and faces as it does. Then runs its child, and succeeds after seconds."/></MetadataFields>
    </Decorator>
    <Action ID="UseSpotLeaf">
      <input_port name="spot" type="handle">The spot. Required.</input_port>
      <input_port name="speed" type="real">Metres a second, limited by the agent's max_speed.</input_port>
      <input_port name="radius" type="real" default="0.5">Metres from the goal at which it has arrived.</input_port>
      <input_port name="seconds" type="real">Seconds for which it lasts.</input_port>
      <MetadataFields><Metadata description="Claims a spot, walks there and faces as it does. Then runs its child, and succeeds after seconds."/></MetadataFields>
    </Action>
    <Decorator ID="FindCover">
      <output_port name="cover" type="handle">Gets the cover point.</output_port>
      <input_port name="target" type="position or handle">A body or its place, by default the nearest threat.</input_port>
      <input_port name="distance" type="real" default="10">Metres that it would like to be from the target.</input_port>
      <input_port name="max_distance" type="real" default="20">Metres beyond which nothing counts.</input_port>
      <input_port name="tags" type="integer">Takes only what has any of these tags.</input_port>
      <input_port name="except" type="handle">A body or a spot to pass over.</input_port>
      <input_port name="line_of_fire" type="boolean" default="true">Whether it must be able to shoot at the target from there.</input_port>
      <MetadataFields><Metadata description="Chooses and claims cover, and holds it while its child runs. With no child it succeeds at once."/></MetadataFields>
    </Decorator>
    <Action ID="FindCoverLeaf">
      <output_port name="cover" type="handle">Gets the cover point.</output_port>
      <input_port name="target" type="position or handle">A body or its place, by default the nearest threat.</input_port>
      <input_port name="distance" type="real" default="10">Metres that it would like to be from the target.</input_port>
      <input_port name="max_distance" type="real" default="20">Metres beyond which nothing counts.</input_port>
      <input_port name="tags" type="integer">Takes only what has any of these tags.</input_port>
      <input_port name="except" type="handle">A body or a spot to pass over.</input_port>
      <input_port name="line_of_fire" type="boolean" default="true">Whether it must be able to shoot at the target from there.</input_port>
      <MetadataFields><Metadata description="Chooses and claims cover, and holds it while its child runs. With no child it succeeds at once."/></MetadataFields>
    </Action>
    <Action ID="MoveToCover">
      <input_port name="cover" type="handle">A cover point. Required.</input_port>
      <input_port name="target" type="position or handle">A body or its place, by default the nearest threat.</input_port>
      <input_port name="speed" type="real">Metres a second, limited by the agent's max_speed.</input_port>
      <MetadataFields><Metadata description="Walks to the nearest sheltered point along its cover."/></MetadataFields>
    </Action>
    <Decorator ID="HideInCover">
      <input_port name="cover" type="handle">A cover point. Required.</input_port>
      <input_port name="target" type="position or handle">A body or its place, by default the nearest threat.</input_port>
      <input_port name="speed" type="real">Metres a second, limited by the agent's max_speed.</input_port>
      <input_port name="seconds" type="real">Seconds for which it lasts.</input_port>
      <MetadataFields><Metadata description="Keeps the obstacle between itself and the target, and runs its child."/></MetadataFields>
    </Decorator>
    <Action ID="HideInCoverLeaf">
      <input_port name="cover" type="handle">A cover point. Required.</input_port>
      <input_port name="target" type="position or handle">A body or its place, by default the nearest threat.</input_port>
      <input_port name="speed" type="real">Metres a second, limited by the agent's max_speed.</input_port>
      <input_port name="seconds" type="real">Seconds for which it lasts.</input_port>
      <MetadataFields><Metadata description="Keeps the obstacle between itself and the target, and runs its child."/></MetadataFields>
    </Action>
    <Decorator ID="PeekFromCover">
      <input_port name="cover" type="handle">A cover point. Required.</input_port>
      <input_port name="target" type="position or handle">A body or its place, by default the nearest threat.</input_port>
      <input_port name="speed" type="real">Metres a second, limited by the agent's max_speed.</input_port>
      <input_port name="seconds" type="real">Seconds for which it lasts.</input_port>
      <MetadataFields><Metadata description="Rises over low cover, or steps round the end of high cover, then runs its child. Fails if no such place has a line to the target."/></MetadataFields>
    </Decorator>
    <Action ID="PeekFromCoverLeaf">
      <input_port name="cover" type="handle">A cover point. Required.</input_port>
      <input_port name="target" type="position or handle">A body or its place, by default the nearest threat.</input_port>
      <input_port name="speed" type="real">Metres a second, limited by the agent's max_speed.</input_port>
      <input_port name="seconds" type="real">Seconds for which it lasts.</input_port>
      <MetadataFields><Metadata description="Rises over low cover, or steps round the end of high cover, then runs its child. Fails if no such place has a line to the target."/></MetadataFields>
    </Action>
    <Action ID="MoveAlongCover">
      <input_port name="cover" type="handle">A cover point. Required.</input_port>
      <input_port name="target" type="position or handle">A body or its place, by default the nearest threat.</input_port>
      <input_port name="speed" type="real">Metres a second, limited by the agent's max_speed.</input_port>
      <input_port name="to">The part of the cover to go to. One of: random, left, middle, right.</input_port>
      <MetadataFields><Metadata description="Moves along its cover, hidden. random goes to the other half."/></MetadataFields>
    </Action>
    <Action ID="LeaveCover">
      <MetadataFields><Metadata description="Stands up, and frees the cover before its scope ends."/></MetadataFields>
    </Action>
    <Condition ID="IsFlanked">
      <input_port name="cover" type="handle">A cover point.</input_port>
      <output_port name="by" type="handle">Gets the threat that flanks.</output_port>
      <MetadataFields><Metadata description="Whether a known threat flanks that cover, or the one that it is in."/></MetadataFields>
    </Condition>
    <Condition ID="IsLineOfFireClear">
      <output_port name="aim" type="position">Gets the point to aim at.</output_port>
      <input_port name="target" type="position or handle">A body or its place, by default the nearest threat.</input_port>
      <MetadataFields><Metadata description="Whether a shot would reach the point that shows, and pass no known friend."/></MetadataFields>
    </Condition>
    <Decorator ID="Permit">
      <input_port name="to">The kind of permit. One of: attack, move, investigate. Required.</input_port>
      <input_port name="wait" type="boolean" default="false">Whether it waits its turn, where it would fail.</input_port>
      <MetadataFields><Metadata description="Runs its child while it holds one of the limited permits. Fails if none is free, or waits its turn. With no hivemind it always has one."/></MetadataFields>
    </Decorator>
    <Action ID="PermitLeaf">
      <input_port name="to">The kind of permit. One of: attack, move, investigate. Required.</input_port>
      <input_port name="wait" type="boolean" default="false">Whether it waits its turn, where it would fail.</input_port>
      <MetadataFields><Metadata description="Runs its child while it holds one of the limited permits. Fails if none is free, or waits its turn. With no hivemind it always has one."/></MetadataFields>
    </Action>
    <Action ID="Bark">
      <input_port name="call" type="string">The name of the call. Required.</input_port>
      <MetadataFields><Metadata description="Makes a call, unless that call is cooling down. With no hivemind it does nothing."/></MetadataFields>
    </Action>
    <Action ID="RaiseAlert">
      <input_port name="level">The alert to raise. One of: high, combat.</input_port>
      <input_port name="at" type="position or handle">Where the search starts, by default the agent's place.</input_port>
      <input_port name="radio" type="boolean" default="false">Whether the hiveminds that listen are alerted too.</input_port>
      <MetadataFields><Metadata description="Raises the alert and starts a search from a place, by default its own. With radio it calls for help: its hivemind's listeners do the same. It takes one tick, and never lowers the alert. Fails with no hivemind."/></MetadataFields>
    </Action>
    <Action ID="Search">
      <input_port name="speed" type="real">Metres a second, limited by the agent's max_speed.</input_port>
      <output_port name="place" type="position">Gets the position.</output_port>
      <MetadataFields><Metadata description="Takes a likely place in the search for its own target, away from the others' places, and walks there until it is cleared. Fails if there is none, as at low alert, while that target is tracked or with no hivemind, so give it a fallback such as LookAround."/></MetadataFields>
    </Action>
    <Decorator ID="Chance">
      <input_port name="probability" type="real">The chance of starting the child, from 0 to 1. Required.</input_port>
      <MetadataFields><Metadata description="Starts its child with that chance, from 0 to 1, or fails."/></MetadataFields>
    </Decorator>
    <Decorator ID="Cooldown">
      <input_port name="seconds" type="real">Seconds before its child can run again. Required.</input_port>
      <MetadataFields><Metadata description="Fails for so many seconds after its child has run. A child that fails at once does not count."/></MetadataFields>
    </Decorator>
    <Control ID="Service">
      <input_port name="interval" type="real">Seconds between runs of the first child. Required.</input_port>
      <MetadataFields><Metadata description="Runs its second child, and beside it the first every so many seconds."/></MetadataFields>
    </Control>
    <Control ID="RandomSelector">
      <MetadataFields><Metadata description="A fallback that draws its children by their _weight scripts, 1 by default."/></MetadataFields>
    </Control>
    <Control ID="UtilitySelector">
      <input_port name="reactive" type="boolean" default="false">Whether it chooses again on every tick.</input_port>
      <MetadataFields><Metadata description="A fallback from the highest _utility script down, 0 by default. If reactive, it chooses again on every tick."/></MetadataFields>
    </Control>
    <Action ID="WaitForEvent">
      <input_port name="event" type="string">The name of the event. Required.</input_port>
      <output_port name="payload">Gets what the event carries.</output_port>
      <MetadataFields><Metadata description="Succeeds by taking a sent event. An event that nothing takes in its tick is dropped, unless one before it was taken."/></MetadataFields>
    </Action>
    <Action ID="Follow">
      <input_port name="speed" type="real">Metres a second, limited by the agent's max_speed.</input_port>
      <input_port name="distance" type="real" default="2">Metres to keep from the body.</input_port>
      <input_port name="leader" type="handle">The body to go with. Required.</input_port>
      <output_port name="slot" type="integer">Gets the number of its slot.</output_port>
      <MetadataFields><Metadata description="Stays so far behind a leader, and out of his way."/></MetadataFields>
    </Action>
    <Action ID="KeepFormation">
      <input_port name="speed" type="real">Metres a second, limited by the agent's max_speed.</input_port>
      <input_port name="spacing" type="real" default="1.5">Metres between members.</input_port>
      <input_port name="leader" type="handle">The body to go with. Required.</input_port>
      <output_port name="slot" type="integer">Gets the number of its slot.</output_port>
      <input_port name="shape">The formation. One of: wedge, line, column.</input_port>
      <MetadataFields><Metadata description="Keeps a slot of that shape, and falls into file where it is narrow."/></MetadataFields>
    </Action>
    <Action ID="Surround">
      <input_port name="speed" type="real">Metres a second, limited by the agent's max_speed.</input_port>
      <input_port name="distance" type="real" default="3">Metres to keep from the body.</input_port>
      <input_port name="target" type="handle">The body. Required.</input_port>
      <output_port name="slot" type="integer">Gets the number of its slot.</output_port>
      <MetadataFields><Metadata description="Takes a slot on a ring round a body, and looks at it."/></MetadataFields>
    </Action>
    <Action ID="Flock">
      <input_port name="speed" type="real" default="2">Metres a second, limited by the agent's max_speed.</input_port>
      <input_port name="spacing" type="real" default="2">Metres between members.</input_port>
      <input_port name="tags" type="integer">Takes only what has any of these tags.</input_port>
      <input_port name="range" type="real" default="8">Metres within which others count.</input_port>
      <input_port name="separation" type="real" default="1">The weight of keeping apart.</input_port>
      <input_port name="alignment" type="real" default="1">The weight of going the same way as the others.</input_port>
      <input_port name="cohesion" type="real" default="1">The weight of staying with the others.</input_port>
      <input_port name="toward" type="position or handle">A place to drift to.</input_port>
      <MetadataFields><Metadata description="Moves with the bodies that have tags, or else with its friends, and drifts toward a place."/></MetadataFields>
    </Action>
    <Control ID="FindPlace">
      <output_port name="place" type="position">Gets the position.</output_port>
      <output_port name="found" type="handle">Gets the spot or the body that won.</output_port>
      <input_port name="among">What the candidates are. One of: grid, rings, path, spots, cover, bodies.</input_port>
      <input_port name="around" type="position or handle">The centre of the query, by default the agent.</input_port>
      <input_port name="radius" type="real" default="15">Metres from the centre at which candidates end.</input_port>
      <input_port name="min_radius" type="real">Metres from the centre at which candidates start.</input_port>
      <input_port name="spacing" type="real" default="1.5">Metres between candidates.</input_port>
      <input_port name="rise" type="real" default="6">Metres above and below within which other floors count.</input_port>
      <input_port name="tags" type="integer">Takes only what has any of these tags.</input_port>
      <input_port name="without" type="integer">Passes over what has any of these tags.</input_port>
      <input_port name="except" type="handle">A body or a spot to pass over.</input_port>
      <input_port name="attitude">Takes only bodies that the agent regards so. One of: any, friend, neutral, foe.</input_port>
      <input_port name="max_age" type="real">Seconds for which a body that is out of view still counts.</input_port>
      <input_port name="random" type="real">Draws among the candidates within so much of the best score.</input_port>
      <input_port name="loyalty" type="real">What is added to the score of the answer that it already has.</input_port>
      <input_port name="claim" type="boolean" default="true">Whether it claims its answer, and heeds allies' claims.</input_port>
      <input_port name="reachable" type="boolean">Whether a candidate must have a path.</input_port>
      <input_port name="interval" type="real">Seconds after an answer at which it asks again. A new threat makes it ask sooner.</input_port>
      <MetadataFields><Metadata description="Finds the best candidate by its tests, and holds it while its last child runs. loyalty is 1 by default."/></MetadataFields>
    </Control>
    <Action ID="FindPlaceLeaf">
      <output_port name="place" type="position">Gets the position.</output_port>
      <output_port name="found" type="handle">Gets the spot or the body that won.</output_port>
      <input_port name="among">What the candidates are. One of: grid, rings, path, spots, cover, bodies.</input_port>
      <input_port name="around" type="position or handle">The centre of the query, by default the agent.</input_port>
      <input_port name="radius" type="real" default="15">Metres from the centre at which candidates end.</input_port>
      <input_port name="min_radius" type="real">Metres from the centre at which candidates start.</input_port>
      <input_port name="spacing" type="real" default="1.5">Metres between candidates.</input_port>
      <input_port name="rise" type="real" default="6">Metres above and below within which other floors count.</input_port>
      <input_port name="tags" type="integer">Takes only what has any of these tags.</input_port>
      <input_port name="without" type="integer">Passes over what has any of these tags.</input_port>
      <input_port name="except" type="handle">A body or a spot to pass over.</input_port>
      <input_port name="attitude">Takes only bodies that the agent regards so. One of: any, friend, neutral, foe.</input_port>
      <input_port name="max_age" type="real">Seconds for which a body that is out of view still counts.</input_port>
      <input_port name="random" type="real">Draws among the candidates within so much of the best score.</input_port>
      <input_port name="loyalty" type="real">What is added to the score of the answer that it already has.</input_port>
      <input_port name="claim" type="boolean" default="true">Whether it claims its answer, and heeds allies' claims.</input_port>
      <input_port name="reachable" type="boolean">Whether a candidate must have a path.</input_port>
      <input_port name="interval" type="real">Seconds after an answer at which it asks again. A new threat makes it ask sooner.</input_port>
      <MetadataFields><Metadata description="Finds the best candidate by its tests, and holds it while its last child runs. loyalty is 1 by default."/></MetadataFields>
    </Action>
    <Condition ID="Distance">
      <input_port name="min" type="real">Rejects a candidate whose measure is less, in the test's unit.</input_port>
      <input_port name="max" type="real">Rejects a candidate whose measure is more, in the test's unit.</input_port>
      <input_port name="best" type="real">The ideal measure, in the test's unit. The score falls with the distance from it.</input_port>
      <input_port name="weight" type="real">What one unit of the measure adds to the score.</input_port>
      <input_port name="scale" type="real" default="1">What the measure is divided by, in the test's unit.</input_port>
      <input_port name="curve">How the measure is bent before it is weighed. One of: linear, square, root, capped.</input_port>
      <input_port name="to" type="position or handle">The place to measure to, by default the agent's.</input_port>
      <MetadataFields><Metadata description="Tests the distance in metres to a place, by default the agent's."/></MetadataFields>
    </Condition>
    <Condition ID="ThreatDistance">
      <input_port name="min" type="real">Rejects a candidate whose measure is less, in the test's unit.</input_port>
      <input_port name="max" type="real">Rejects a candidate whose measure is more, in the test's unit.</input_port>
      <input_port name="best" type="real">The ideal measure, in the test's unit. The score falls with the distance from it.</input_port>
      <input_port name="weight" type="real">What one unit of the measure adds to the score.</input_port>
      <input_port name="scale" type="real" default="1">What the measure is divided by, in the test's unit.</input_port>
      <input_port name="curve">How the measure is bent before it is weighed. One of: linear, square, root, capped.</input_port>
      <MetadataFields><Metadata description="Tests the distance in metres to the nearest threat."/></MetadataFields>
    </Condition>
    <Condition ID="AllyDistance">
      <input_port name="min" type="real">Rejects a candidate whose measure is less, in the test's unit.</input_port>
      <input_port name="max" type="real">Rejects a candidate whose measure is more, in the test's unit.</input_port>
      <input_port name="best" type="real">The ideal measure, in the test's unit. The score falls with the distance from it.</input_port>
      <input_port name="weight" type="real">What one unit of the measure adds to the score.</input_port>
      <input_port name="scale" type="real" default="1">What the measure is divided by, in the test's unit.</input_port>
      <input_port name="curve">How the measure is bent before it is weighed. One of: linear, square, root, capped.</input_port>
      <MetadataFields><Metadata description="Tests the distance in metres to the nearest ally, or to a place that one has claimed."/></MetadataFields>
    </Condition>
    <Condition ID="Crowding">
      <input_port name="min" type="real">Rejects a candidate whose measure is less, in the test's unit.</input_port>
      <input_port name="max" type="real">Rejects a candidate whose measure is more, in the test's unit.</input_port>
      <input_port name="best" type="real">The ideal measure, in the test's unit. The score falls with the distance from it.</input_port>
      <input_port name="weight" type="real">What one unit of the measure adds to the score.</input_port>
      <input_port name="scale" type="real" default="1">What the measure is divided by, in the test's unit.</input_port>
      <input_port name="curve">How the measure is bent before it is weighed. One of: linear, square, root, capped.</input_port>
      <input_port name="target" type="position or handle">A body or its place, by default the nearest threat.</input_port>
      <input_port name="range" type="real" default="30">Metres within which others count.</input_port>
      <MetadataFields><Metadata description="Tests for allies on the same side of a target, within range of it."/></MetadataFields>
    </Condition>
    <Condition ID="Direction">
      <input_port name="min" type="real">Rejects a candidate whose measure is less, in the test's unit.</input_port>
      <input_port name="max" type="real">Rejects a candidate whose measure is more, in the test's unit.</input_port>
      <input_port name="best" type="real">The ideal measure, in the test's unit. The score falls with the distance from it.</input_port>
      <input_port name="weight" type="real">What one unit of the measure adds to the score.</input_port>
      <input_port name="scale" type="real" default="1">What the measure is divided by, in the test's unit.</input_port>
      <input_port name="curve">How the measure is bent before it is weighed. One of: linear, square, root, capped.</input_port>
      <input_port name="from" type="position or handle">Where the angle is measured, by default at the agent.</input_port>
      <input_port name="toward" type="position or handle">The place that lies at an angle of 0.</input_port>
      <MetadataFields><Metadata description="Tests the angle at from between the candidate and toward, in radians from 0 to pi."/></MetadataFields>
    </Condition>
    <Condition ID="Height">
      <input_port name="min" type="real">Rejects a candidate whose measure is less, in the test's unit.</input_port>
      <input_port name="max" type="real">Rejects a candidate whose measure is more, in the test's unit.</input_port>
      <input_port name="best" type="real">The ideal measure, in the test's unit. The score falls with the distance from it.</input_port>
      <input_port name="weight" type="real">What one unit of the measure adds to the score.</input_port>
      <input_port name="scale" type="real" default="1">What the measure is divided by, in the test's unit.</input_port>
      <input_port name="curve">How the measure is bent before it is weighed. One of: linear, square, root, capped.</input_port>
      <input_port name="above" type="position or handle">The place that height is measured from, by default the agent's.</input_port>
      <MetadataFields><Metadata description="Tests the height in metres above a place, by default the agent's."/></MetadataFields>
    </Condition>
    <Condition ID="InArea">
      <input_port name="min" type="real">Rejects a candidate whose measure is less, in the test's unit.</input_port>
      <input_port name="max" type="real">Rejects a candidate whose measure is more, in the test's unit.</input_port>
      <input_port name="best" type="real">The ideal measure, in the test's unit. The score falls with the distance from it.</input_port>
      <input_port name="weight" type="real">What one unit of the measure adds to the score.</input_port>
      <input_port name="scale" type="real" default="1">What the measure is divided by, in the test's unit.</input_port>
      <input_port name="curve">How the measure is bent before it is weighed. One of: linear, square, root, capped.</input_port>
      <input_port name="area" type="integer">The number of an area. Required.</input_port>
      <MetadataFields><Metadata description="Tests whether the ground is of an area, as 1 or 0."/></MetadataFields>
    </Condition>
    <Condition ID="Jitter">
      <input_port name="min" type="real">Rejects a candidate whose measure is less, in the test's unit.</input_port>
      <input_port name="max" type="real">Rejects a candidate whose measure is more, in the test's unit.</input_port>
      <input_port name="best" type="real">The ideal measure, in the test's unit. The score falls with the distance from it.</input_port>
      <input_port name="weight" type="real">What one unit of the measure adds to the score.</input_port>
      <input_port name="scale" type="real" default="1">What the measure is divided by, in the test's unit.</input_port>
      <input_port name="curve">How the measure is bent before it is weighed. One of: linear, square, root, capped.</input_port>
      <MetadataFields><Metadata description="Tests a random number from 0 to 1."/></MetadataFields>
    </Condition>
    <Decorator ID="Test">
      <input_port name="min" type="real">Rejects a candidate whose measure is less, in the test's unit.</input_port>
      <input_port name="max" type="real">Rejects a candidate whose measure is more, in the test's unit.</input_port>
      <input_port name="best" type="real">The ideal measure, in the test's unit. The score falls with the distance from it.</input_port>
      <input_port name="weight" type="real">What one unit of the measure adds to the score.</input_port>
      <input_port name="scale" type="real" default="1">What the measure is divided by, in the test's unit.</input_port>
      <input_port name="curve">How the measure is bent before it is weighed. One of: linear, square, root, capped.</input_port>
      <input_port name="if">A script that must hold for a candidate.</input_port>
      <input_port name="value" type="real">A script that gives the measure.</input_port>
      <MetadataFields><Metadata description="Tests scripts, and a callback that it holds."/></MetadataFields>
    </Decorator>
    <Condition ID="TestLeaf">
      <input_port name="min" type="real">Rejects a candidate whose measure is less, in the test's unit.</input_port>
      <input_port name="max" type="real">Rejects a candidate whose measure is more, in the test's unit.</input_port>
      <input_port name="best" type="real">The ideal measure, in the test's unit. The score falls with the distance from it.</input_port>
      <input_port name="weight" type="real">What one unit of the measure adds to the score.</input_port>
      <input_port name="scale" type="real" default="1">What the measure is divided by, in the test's unit.</input_port>
      <input_port name="curve">How the measure is bent before it is weighed. One of: linear, square, root, capped.</input_port>
      <input_port name="if">A script that must hold for a candidate.</input_port>
      <input_port name="value" type="real">A script that gives the measure.</input_port>
      <MetadataFields><Metadata description="Tests scripts, and a callback that it holds."/></MetadataFields>
    </Condition>
    <Condition ID="Seen">
      <input_port name="min" type="real">Rejects a candidate whose measure is less, in the test's unit.</input_port>
      <input_port name="max" type="real">Rejects a candidate whose measure is more, in the test's unit.</input_port>
      <input_port name="best" type="real">The ideal measure, in the test's unit. The score falls with the distance from it.</input_port>
      <input_port name="weight" type="real">What one unit of the measure adds to the score.</input_port>
      <input_port name="scale" type="real" default="1">What the measure is divided by, in the test's unit.</input_port>
      <input_port name="curve">How the measure is bent before it is weighed. One of: linear, square, root, capped.</input_port>
      <input_port name="from" type="position or handle">The place that looks, by default each threat.</input_port>
      <input_port name="stance">The stance that the agent would have there. One of: stand, crouch, prone.</input_port>
      <input_port name="channel">Which kind of ray is cast. One of: sight, fire.</input_port>
      <MetadataFields><Metadata description="Tests sight from a place, or from all threats."/></MetadataFields>
    </Condition>
    <Condition ID="Hidden">
      <input_port name="min" type="real">Rejects a candidate whose measure is less, in the test's unit.</input_port>
      <input_port name="max" type="real">Rejects a candidate whose measure is more, in the test's unit.</input_port>
      <input_port name="best" type="real">The ideal measure, in the test's unit. The score falls with the distance from it.</input_port>
      <input_port name="weight" type="real">What one unit of the measure adds to the score.</input_port>
      <input_port name="scale" type="real" default="1">What the measure is divided by, in the test's unit.</input_port>
      <input_port name="curve">How the measure is bent before it is weighed. One of: linear, square, root, capped.</input_port>
      <input_port name="from" type="position or handle">The place that looks, by default each threat.</input_port>
      <input_port name="stance">The stance that the agent would have there. One of: stand, crouch, prone.</input_port>
      <input_port name="channel">Which kind of ray is cast. One of: sight, fire.</input_port>
      <input_port name="margin" type="real" default="1">Metres to each side that must be hidden too.</input_port>
      <MetadataFields><Metadata description="Tests that it is out of sight from a place, or from all threats, with room to spare."/></MetadataFields>
    </Condition>
    <Condition ID="LineOfFire">
      <input_port name="min" type="real">Rejects a candidate whose measure is less, in the test's unit.</input_port>
      <input_port name="max" type="real">Rejects a candidate whose measure is more, in the test's unit.</input_port>
      <input_port name="best" type="real">The ideal measure, in the test's unit. The score falls with the distance from it.</input_port>
      <input_port name="weight" type="real">What one unit of the measure adds to the score.</input_port>
      <input_port name="scale" type="real" default="1">What the measure is divided by, in the test's unit.</input_port>
      <input_port name="curve">How the measure is bent before it is weighed. One of: linear, square, root, capped.</input_port>
      <input_port name="target" type="position or handle">A body or its place, by default the nearest threat.</input_port>
      <input_port name="stance">The stance that the agent would have there. One of: stand, crouch, prone.</input_port>
      <MetadataFields><Metadata description="Tests whether a shot from there would reach a target, as 1 or 0."/></MetadataFields>
    </Condition>
    <Condition ID="PathCost">
      <input_port name="min" type="real">Rejects a candidate whose measure is less, in the test's unit.</input_port>
      <input_port name="max" type="real">Rejects a candidate whose measure is more, in the test's unit.</input_port>
      <input_port name="best" type="real">The ideal measure, in the test's unit. The score falls with the distance from it.</input_port>
      <input_port name="weight" type="real">What one unit of the measure adds to the score.</input_port>
      <input_port name="scale" type="real" default="1">What the measure is divided by, in the test's unit.</input_port>
      <input_port name="curve">How the measure is bent before it is weighed. One of: linear, square, root, capped.</input_port>
      <MetadataFields><Metadata description="Tests the cost of the path there, in metres of plain ground."/></MetadataFields>
    </Condition>
    <Condition ID="PathDanger">
      <input_port name="min" type="real">Rejects a candidate whose measure is less, in the test's unit.</input_port>
      <input_port name="max" type="real">Rejects a candidate whose measure is more, in the test's unit.</input_port>
      <input_port name="best" type="real">The ideal measure, in the test's unit. The score falls with the distance from it.</input_port>
      <input_port name="weight" type="real">What one unit of the measure adds to the score.</input_port>
      <input_port name="scale" type="real" default="1">What the measure is divided by, in the test's unit.</input_port>
      <input_port name="curve">How the measure is bent before it is weighed. One of: linear, square, root, capped.</input_port>
      <input_port name="target" type="position or handle">The place to keep away from, by default each threat.</input_port>
      <MetadataFields><Metadata description="Tests by how many metres the path there strays toward a target, or toward any threat."/></MetadataFields>
    </Condition>
    <Action ID="Mark">
      <input_port name="target" type="handle">The body. Required.</input_port>
      <input_port name="tags" type="integer">The tags to add, or to take out. Required.</input_port>
      <input_port name="share" type="boolean" default="false">Whether its squad is told.</input_port>
      <input_port name="seconds" type="real">Seconds until the mark lapses. Left out, it never does.</input_port>
      <MetadataFields><Metadata description="Adds tags to what it believes of a body: a mark. Fails for none."/></MetadataFields>
    </Action>
    <Action ID="Unmark">
      <input_port name="target" type="handle">The body.</input_port>
      <input_port name="tags" type="integer">The tags to add, or to take out. Required.</input_port>
      <input_port name="share" type="boolean" default="false">Whether its squad is told.</input_port>
      <MetadataFields><Metadata description="Takes tags out of its marks on a body, or on all if target is left out."/></MetadataFields>
    </Action>
    <Decorator ID="Loop">
      <input_port name="queue" type="list">The list to go through. Required.</input_port>
      <input_port name="if_empty" default="SUCCESS">Its result when no item is left. One of: RUNNING, SUCCESS, FAILURE, SKIPPED.</input_port>
      <output_port name="value">Gets each item.</output_port>
      <MetadataFields><Metadata description="Runs its child for each item of a list of any type, such as handles or positions."/></MetadataFields>
    </Decorator>
    <Control ID="Finally">
      <MetadataFields><Metadata description="Runs its first child, then the second as a clean-up, even after a halt. Its result is the first's."/></MetadataFields>
    </Control>
  </TreeNodesModel>
</root>
