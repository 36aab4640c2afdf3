# Generated from include/emerge by bindings/generator/python.py. Do not edit.
# fmt: off
"""The structs of the C API: as read, and as keyword arguments (`...Options`)."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, TypedDict

from . import enums
from .values import Action, Handle, Id, RecordBase, Vec3, Vector

if TYPE_CHECKING:
    from .agent import Agent
    from .body import Body, Spot

@dataclass(frozen=True)
class BodyDesc(RecordBase):
    """A body: an upright cylinder. Sight and emerge_find_bodies() measure distances to the middle
    of its base. For a body larger than the default size, such as a truck, they measure to the
    nearest place at which a body of the default size would fit inside it."""
    team: int
    """Below EMERGE_MAX_TEAMS, or the default: EMERGE_NO_TEAM."""
    tags: int
    """64 bits whose meaning the game gives. Default 0."""
    user_data: int
    """The host's own; saved but not hashed. Default 0."""
    position: Vec3
    """The middle of its base. Default: the origin."""
    forward: Vec3
    """Where it faces; any length but 0. Default +x."""
    radius: float
    """Metres, up to EMERGE_MAX_RADIUS. Default 0.4."""
    height: float
    """Metres, standing. Default 1.8."""
    visibility: float
    """From 0, in the dark, to 1. Default 1."""
    apparent_team: int
    """The team that others take it for. Default EMERGE_OWN_TEAM."""
    hidden_from: enums.Sense
    """The emerge_sense bits that cannot perceive it. Default 0."""
    stance: enums.Stance
    """An emerge_stance. Default: standing."""

class BodyOptions(TypedDict, total=False):
    """A body: an upright cylinder. Sight and emerge_find_bodies() measure distances to the middle
    of its base. For a body larger than the default size, such as a truck, they measure to the
    nearest place at which a body of the default size would fit inside it."""
    team: int
    """Below EMERGE_MAX_TEAMS, or the default: EMERGE_NO_TEAM."""
    tags: int
    """64 bits whose meaning the game gives. Default 0."""
    user_data: int
    """The host's own; saved but not hashed. Default 0."""
    position: Vector
    """The middle of its base. Default: the origin."""
    forward: Vector
    """Where it faces; any length but 0. Default +x."""
    radius: float
    """Metres, up to EMERGE_MAX_RADIUS. Default 0.4."""
    height: float
    """Metres, standing. Default 1.8."""
    visibility: float
    """From 0, in the dark, to 1. Default 1."""
    apparent_team: int
    """The team that others take it for. Default EMERGE_OWN_TEAM."""
    hidden_from: enums.Sense
    """The emerge_sense bits that cannot perceive it. Default 0."""
    stance: enums.Stance
    """An emerge_stance. Default: standing."""

@dataclass(frozen=True)
class Pose(RecordBase):
    """Where a body is now."""
    body: "Body | None"
    """Whose pose this is."""
    position: Vec3
    """The middle of its base."""
    forward: Vec3
    """Where it faces, of any length; zero keeps the facing it had."""
    velocity: Vec3
    """Metres a second."""
    gaze: Vec3
    """Where its eyes point, of any length; zero for along `forward`."""
    stance: enums.Stance
    """An emerge_stance."""

@dataclass(frozen=True)
class Area(RecordBase):
    """A ball in which to find bodies."""
    tags: int
    """It finds those with any of these, or all for 0."""
    except_: Handle | None
    """One to leave out, or EMERGE_NONE."""
    centre: Vec3
    """Its middle."""
    radius: float
    """Metres from there to a body; see emerge_body_desc."""

@dataclass(frozen=True)
class Find(RecordBase):
    """A body that was found."""
    body: "Body | None"
    """Which."""
    user_data: int
    """Its own."""
    area: int
    """The number of the area that it is in."""
    distance: float
    """Metres from the centre."""

@dataclass(frozen=True)
class AgentDesc(RecordBase):
    """An agent. It starts with no sensor; its fields up to `stance` are those of a body."""
    team: int
    """Below EMERGE_MAX_TEAMS. Default 0."""
    tags: int
    """64 bits whose meaning the game gives. Default 0."""
    user_data: int
    """The host's own; saved but not hashed. Default 0."""
    position: Vec3
    """The middle of its base. Default: the origin."""
    forward: Vec3
    """Where it faces; any length but 0. Default +x."""
    radius: float
    """Metres, up to EMERGE_MAX_RADIUS. Default 0.4."""
    height: float
    """Metres, standing. Default 1.8."""
    visibility: float
    """From 0, in the dark, to 1. Default 1."""
    apparent_team: int
    """The team that others take it for. Default EMERGE_OWN_TEAM."""
    hidden_from: enums.Sense
    """The emerge_sense bits that cannot perceive it. Default 0."""
    stance: enums.Stance
    """An emerge_stance. Default: standing."""
    brain: Handle | None
    """The tree that it runs. Default EMERGE_NONE."""
    seed: int
    """Its random stream. Default 0: from the world's seed and its id."""
    max_speed: float
    """Its top speed, in metres a second. Default 5. If it is left at the default, the first node
    that asks for more raises a fault as a reminder."""
    memory_span: float
    """Seconds until an old belief is forgotten; 0: never. Default 10."""
    max_beliefs: int
    """Up to EMERGE_MAX_BELIEFS. Default 16."""
    think_period: int
    """See emerge_agent_set_think_period(). Default 1 tick."""
    heading_bins: int
    """The bins of its heading memory, and so the spacing of its cone's rays: a multiple of 8 from
    64 to EMERGE_MAX_HEADING_BINS. Default 360."""
    heading_half_life: float
    """Seconds in which that memory fades to half. Default 2."""
    move_action: Handle | None
    """See emerge_agent_set_move_action(). Default EMERGE_NONE."""
    patience: float
    """Seconds without headway after which a move fails as stuck; 0: never. Default 10."""
    think_interval: float
    """See emerge_agent_set_think_interval(). Default 0 seconds."""
    walker_kind: int
    """Selects its table of area costs; see emerge_set_area_cost(). Below EMERGE_MAX_WALKER_KINDS.
    Default 0."""
    abilities: int
    """See emerge_agent_set_abilities(). Default 0."""
    deceleration: float
    """How hard its moves brake for their goals, in metres a second squared. Keep it at or below
    what its body can do. With 0 they do not brake. Default 8."""

class AgentOptions(TypedDict, total=False):
    """An agent. It starts with no sensor; its fields up to `stance` are those of a body."""
    team: int
    """Below EMERGE_MAX_TEAMS. Default 0."""
    tags: int
    """64 bits whose meaning the game gives. Default 0."""
    user_data: int
    """The host's own; saved but not hashed. Default 0."""
    position: Vector
    """The middle of its base. Default: the origin."""
    forward: Vector
    """Where it faces; any length but 0. Default +x."""
    radius: float
    """Metres, up to EMERGE_MAX_RADIUS. Default 0.4."""
    height: float
    """Metres, standing. Default 1.8."""
    visibility: float
    """From 0, in the dark, to 1. Default 1."""
    apparent_team: int
    """The team that others take it for. Default EMERGE_OWN_TEAM."""
    hidden_from: enums.Sense
    """The emerge_sense bits that cannot perceive it. Default 0."""
    stance: enums.Stance
    """An emerge_stance. Default: standing."""
    brain: Id | None
    """The tree that it runs. Default EMERGE_NONE."""
    seed: int
    """Its random stream. Default 0: from the world's seed and its id."""
    max_speed: float
    """Its top speed, in metres a second. Default 5. If it is left at the default, the first node
    that asks for more raises a fault as a reminder."""
    memory_span: float
    """Seconds until an old belief is forgotten; 0: never. Default 10."""
    max_beliefs: int
    """Up to EMERGE_MAX_BELIEFS. Default 16."""
    think_period: int
    """See emerge_agent_set_think_period(). Default 1 tick."""
    heading_bins: int
    """The bins of its heading memory, and so the spacing of its cone's rays: a multiple of 8 from
    64 to EMERGE_MAX_HEADING_BINS. Default 360."""
    heading_half_life: float
    """Seconds in which that memory fades to half. Default 2."""
    move_action: Id | None
    """See emerge_agent_set_move_action(). Default EMERGE_NONE."""
    patience: float
    """Seconds without headway after which a move fails as stuck; 0: never. Default 10."""
    think_interval: float
    """See emerge_agent_set_think_interval(). Default 0 seconds."""
    walker_kind: int
    """Selects its table of area costs; see emerge_set_area_cost(). Below EMERGE_MAX_WALKER_KINDS.
    Default 0."""
    abilities: int
    """See emerge_agent_set_abilities(). Default 0."""
    deceleration: float
    """How hard its moves brake for their goals, in metres a second squared. Keep it at or below
    what its body can do. With 0 they do not brake. Default 8."""

@dataclass(frozen=True)
class SpawnDesc(RecordBase):
    """What differs between agents that are spawned from one archetype."""
    user_data: int
    """The host's own. Default 0: the archetype's."""
    hivemind: Handle | None
    """The hivemind to join. Default EMERGE_NONE: the archetype's, if it has one."""
    position: Vec3
    """The archetype's `position` is added to it. Default: the origin."""
    forward: Vec3
    """Where it faces, of any length. Default zero: the archetype's."""

class SpawnOptions(TypedDict, total=False):
    """What differs between agents that are spawned from one archetype."""
    user_data: int
    """The host's own. Default 0: the archetype's."""
    hivemind: Id | None
    """The hivemind to join. Default EMERGE_NONE: the archetype's, if it has one."""
    position: Vector
    """The archetype's `position` is added to it. Default: the origin."""
    forward: Vector
    """Where it faces, of any length. Default zero: the archetype's."""

@dataclass(frozen=True)
class VolumeDesc(RecordBase):
    """A volume: an upright cylinder, such as a fire, that lays an area over the ground. Where the
    ground already costs more, the higher cost holds. A body is inside as soon as it touches it."""
    area: int
    """Below EMERGE_MAX_AREAS. Default 1."""
    user_data: int
    """The host's own; saved but not hashed. Default 0."""
    position: Vec3
    """The middle of its base. Default: the origin."""
    radius: float
    """Metres, up to 1,000. Default 1."""
    height: float
    """Metres. Default 2."""

class VolumeOptions(TypedDict, total=False):
    """A volume: an upright cylinder, such as a fire, that lays an area over the ground. Where the
    ground already costs more, the higher cost holds. A body is inside as soon as it touches it."""
    area: int
    """Below EMERGE_MAX_AREAS. Default 1."""
    user_data: int
    """The host's own; saved but not hashed. Default 0."""
    position: Vector
    """The middle of its base. Default: the origin."""
    radius: float
    """Metres, up to 1,000. Default 1."""
    height: float
    """Metres. Default 2."""

@dataclass(frozen=True)
class Belief(RecordBase):
    """What an agent believes of a body, which may since have moved, changed or been destroyed."""
    body: "Body | None"
    """Whom it is about."""
    tags: int
    """The tags that the agent could tell, and its marks."""
    position: Vec3
    """Where it last was."""
    velocity: Vec3
    """How it was moving."""
    point: Vec3
    """The point of it that was seen: where to aim."""
    awareness: float
    """From 0 to 1; it fades once the body is no longer perceived."""
    age: float
    """Seconds since it was last perceived."""
    team: int
    """The team that it appeared to be, or EMERGE_UNKNOWN_TEAM."""
    source: enums.BeliefSource
    """An emerge_belief_source."""
    attitude: enums.Attitude
    """An emerge_attitude, toward the believed team."""
    in_view: bool
    """1 if the agent saw or touched it when it last sensed."""
    noticed: bool
    """0 while sight has only glimpsed it, and nothing else has told."""

@dataclass(frozen=True)
class Entry(RecordBase):
    """The value of a blackboard's entry, or one item of its list. A value field that the type does
    not use is zero. A string uses none of them: read its text with emerge_get_column()."""
    integer: int
    """An integer, or a boolean as 0 or 1."""
    real: float
    """A real."""
    handle: Handle | None
    """A handle."""
    vector: Vec3
    """A position or a direction."""
    type: enums.Type
    """The emerge_type of the value or the item."""
    index: int
    """Its number on its blackboard, for emerge_get_entry_name()."""
    key: int
    """Within one call, entries with the same name have the same key."""
    item: int
    """Its number in its list, or -1 if the entry is no list."""

@dataclass(frozen=True)
class ConeDesc(RecordBase):
    """A ray cone."""
    enabled: bool
    """0 switches it off. Default 1."""
    tags: int
    """The tags that it can tell; 0 for none. Default: all."""
    appraised_tags: int
    """It appraises bodies with any of these. Default 0: none."""
    range: float
    """Metres, up to 10,000. Default 20."""
    field_of_view: float
    """Radians, above 0 and up to a full circle. Default 120 degrees."""
    vertical_range: float
    """Metres above and below the eyes that it covers. Default 4."""
    wall_distance: float
    """The best heading avoids walls this near, in metres. Default 4."""
    keep_rays: bool
    """0 saves memory: emerge_get_cone_rays() gives none. Default 1."""
    backend_stride: int
    """A raycast backend is asked for the depth of one bin in so many, 1 to 8. Above 1, walls are
    coarser, and a body counts whole if its middle is seen. Default 8."""

class ConeOptions(TypedDict, total=False):
    """A ray cone."""
    enabled: bool
    """0 switches it off. Default 1."""
    tags: int
    """The tags that it can tell; 0 for none. Default: all."""
    appraised_tags: int
    """It appraises bodies with any of these. Default 0: none."""
    range: float
    """Metres, up to 10,000. Default 20."""
    field_of_view: float
    """Radians, above 0 and up to a full circle. Default 120 degrees."""
    vertical_range: float
    """Metres above and below the eyes that it covers. Default 4."""
    wall_distance: float
    """The best heading avoids walls this near, in metres. Default 4."""
    keep_rays: bool
    """0 saves memory: emerge_get_cone_rays() gives none. Default 1."""
    backend_stride: int
    """A raycast backend is asked for the depth of one bin in so many, 1 to 8. Above 1, walls are
    coarser, and a body counts whole if its middle is seen. Default 8."""

@dataclass(frozen=True)
class ConeRay(RecordBase):
    """What one ray found."""
    origin: Vec3
    """Where the eyes were."""
    direction: Vec3
    """Level, and of length 1."""
    bin: int
    """Its bin in the heading memory."""
    depth: float
    """Metres to the first wall, or the range."""
    score: float
    """The summed affinity of the bodies that it met."""
    met: bool
    """1 if it met any body."""

@dataclass(frozen=True)
class LinkDesc(RecordBase):
    """A link."""
    enabled: bool
    """0 takes it out of use. Default 1."""
    abilities: int
    """The ability bits that an agent needs, all of them. Default 0."""
    user_data: int
    """The host's own; saved but not hashed. Default 0."""
    action: Action | None
    """The host action that takes a body across. It has no default."""
    from_: Vec3
    """One end, on the ground. Default: the origin."""
    to: Vec3
    """The other. Default: the origin."""
    cost: float
    """Metres that it adds to a path's cost, besides its length. Default 0."""
    capacity: int
    """How many allies can be on it at once; 0 for no limit. Default 1."""
    both_ways: bool
    """If 0, it leads only from `from` to `to`. Default 1."""

class LinkOptions(TypedDict, total=False):
    """A link."""
    enabled: bool
    """0 takes it out of use. Default 1."""
    abilities: int
    """The ability bits that an agent needs, all of them. Default 0."""
    user_data: int
    """The host's own; saved but not hashed. Default 0."""
    action: Action | None
    """The host action that takes a body across. It has no default."""
    from_: Vector
    """One end, on the ground. Default: the origin."""
    to: Vector
    """The other. Default: the origin."""
    cost: float
    """Metres that it adds to a path's cost, besides its length. Default 0."""
    capacity: int
    """How many allies can be on it at once; 0 for no limit. Default 1."""
    both_ways: bool
    """If 0, it leads only from `from` to `to`. Default 1."""

@dataclass(frozen=True)
class CoverSurvey(RecordBase):
    """Where to look for cover, and for what size of body."""
    spacing: float
    """Metres between the places that it looks from, 0.1 to 10. Default 0.5."""
    tags: int
    """Given to each cover point. Default 0."""
    low: Vec3
    """One corner of the box of ground to search. Default: the origin."""
    high: Vec3
    """The opposite corner. Default: the same, which stands for the whole built-in level."""
    radius: float
    """The body's, from 0.05 to 10 metres. Default 0.4."""
    height: float
    """The body's, standing, from 0.1 to 100. Cover hides half of it. Default 1.8."""
    max_length: float
    """A longer wall gets several points. Metres, from 0.5 up. Default 3."""
    vault_height: float
    """The highest wall to vault, from 0.1 to 100 metres. Default 1.3."""
    vault_depth: float
    """The thickest wall to vault, from 0.1 to 10 metres. Default 1.2."""
    vault_spacing: float
    """A longer wall gets several vaults. Metres, from 1 up. Default 6."""

class CoverSurveyOptions(TypedDict, total=False):
    """Where to look for cover, and for what size of body."""
    spacing: float
    """Metres between the places that it looks from, 0.1 to 10. Default 0.5."""
    tags: int
    """Given to each cover point. Default 0."""
    low: Vector
    """One corner of the box of ground to search. Default: the origin."""
    high: Vector
    """The opposite corner. Default: the same, which stands for the whole built-in level."""
    radius: float
    """The body's, from 0.05 to 10 metres. Default 0.4."""
    height: float
    """The body's, standing, from 0.1 to 100. Cover hides half of it. Default 1.8."""
    max_length: float
    """A longer wall gets several points. Metres, from 0.5 up. Default 3."""
    vault_height: float
    """The highest wall to vault, from 0.1 to 100 metres. Default 1.3."""
    vault_depth: float
    """The thickest wall to vault, from 0.1 to 10 metres. Default 1.2."""
    vault_spacing: float
    """A longer wall gets several vaults. Metres, from 1 up. Default 6."""

@dataclass(frozen=True)
class CoverPolicy(RecordBase):
    """How an agent judges cover. A score is a sum of metres, times these weights; the highest
    wins."""
    distance_weight: float
    """For each metre off the desired distance. Default 1."""
    travel_weight: float
    """For each metre of the way there. Default 0.3."""
    danger_weight: float
    """For each metre that the way strays toward the target. Default 2."""
    spread_weight: float
    """For each ally whose cover lies the same way from the target. Default 4."""
    loyalty: float
    """A bonus for the cover that it chose last. Default 3."""
    return_cost: float
    """For the one before that, within 10 seconds. Default 5."""
    flank_angle: float
    """A threat flanks cover if it is more than this angle off the cover's facing, unless a wall
    blocks its line of fire to whoever hides there. New cover must have 15 degrees to spare.
    Radians, up to pi. Default 65 degrees."""
    min_distance: float
    """A threat within so many metres flanks from any side, unless a wall blocks its line of fire.
    Default 2."""
    threat_age: float
    """Seconds for which a foe that is out of view is a threat. Default 5."""
    muzzle: float
    """Where shots start, as a share of its height. Default 0.9, its eyes."""
    max_tests: int
    """Candidates of one choice that get rays and a path. Default 16."""

class CoverPolicyOptions(TypedDict, total=False):
    """How an agent judges cover. A score is a sum of metres, times these weights; the highest
    wins."""
    distance_weight: float
    """For each metre off the desired distance. Default 1."""
    travel_weight: float
    """For each metre of the way there. Default 0.3."""
    danger_weight: float
    """For each metre that the way strays toward the target. Default 2."""
    spread_weight: float
    """For each ally whose cover lies the same way from the target. Default 4."""
    loyalty: float
    """A bonus for the cover that it chose last. Default 3."""
    return_cost: float
    """For the one before that, within 10 seconds. Default 5."""
    flank_angle: float
    """A threat flanks cover if it is more than this angle off the cover's facing, unless a wall
    blocks its line of fire to whoever hides there. New cover must have 15 degrees to spare.
    Radians, up to pi. Default 65 degrees."""
    min_distance: float
    """A threat within so many metres flanks from any side, unless a wall blocks its line of fire.
    Default 2."""
    threat_age: float
    """Seconds for which a foe that is out of view is a threat. Default 5."""
    muzzle: float
    """Where shots start, as a share of its height. Default 0.9, its eyes."""
    max_tests: int
    """Candidates of one choice that get rays and a path. Default 16."""

@dataclass(frozen=True)
class CoverCandidate(RecordBase):
    """One cover point in an agent's last choice."""
    cover: "Spot | None"
    """Which."""
    other: Handle | None
    """The threat that flanks it, or EMERGE_NONE."""
    verdict: enums.CoverVerdict
    """An emerge_cover_verdict."""
    score: float
    """For the first three verdicts. With no path sought, it counts the straight way."""

@dataclass(frozen=True)
class Shape(RecordBase):
    """Something for the host to draw, in world space."""
    about: Handle | None
    """The body, spot or hivemind that it shows."""
    kind: enums.ShapeKind
    """An emerge_shape_kind."""
    layer: enums.Layer
    """Its emerge_layer."""
    from_: Vec3
    """The start or the centre."""
    to: Vec3
    """The end."""
    radius: float
    """Metres."""
    color: int
    """0xRRGGBBAA."""

@dataclass(frozen=True)
class DoorDesc(RecordBase):
    """A door: an upright rectangle between two posts."""
    state: enums.DoorState
    """An emerge_door_state. Default: shut."""
    abilities: int
    """The ability bits that an agent needs to open it, all of them. Default 0: anyone can."""
    key: int
    """The further ability bits that it needs while the door is locked. Default 0: no key fits, so
    no agent can unlock it."""
    user_data: int
    """The host's own; saved but not hashed. Default 0."""
    action: Action | None
    """The host action that opens it, whose target is the door. Finishing its ticket with success
    opens the door. Default EMERGE_NONE: no agent can open it, so while shut it is a wall, and a
    move with no way round ends in EMERGE_EVENT_UNREACHABLE."""
    left: Vec3
    """The foot of one post. Default: the origin."""
    right: Vec3
    """The foot of the other, up to 100 m away. Default: the origin."""
    height: float
    """Metres. Default 3."""
    transmission: float
    """The share of a sound's reach that passes it when shut. Default 0.25."""
    cost: float
    """What opening it adds to the cost of a path, in metres. Default 2."""
    presumed: enums.DoorState
    """The emerge_door_state that agents assume until they learn otherwise. Default unknown: open if
    `state` is open, and else shut."""

class DoorOptions(TypedDict, total=False):
    """A door: an upright rectangle between two posts."""
    state: enums.DoorState
    """An emerge_door_state. Default: shut."""
    abilities: int
    """The ability bits that an agent needs to open it, all of them. Default 0: anyone can."""
    key: int
    """The further ability bits that it needs while the door is locked. Default 0: no key fits, so
    no agent can unlock it."""
    user_data: int
    """The host's own; saved but not hashed. Default 0."""
    action: Action | None
    """The host action that opens it, whose target is the door. Finishing its ticket with success
    opens the door. Default EMERGE_NONE: no agent can open it, so while shut it is a wall, and a
    move with no way round ends in EMERGE_EVENT_UNREACHABLE."""
    left: Vector
    """The foot of one post. Default: the origin."""
    right: Vector
    """The foot of the other, up to 100 m away. Default: the origin."""
    height: float
    """Metres. Default 3."""
    transmission: float
    """The share of a sound's reach that passes it when shut. Default 0.25."""
    cost: float
    """What opening it adds to the cost of a path, in metres. Default 2."""
    presumed: enums.DoorState
    """The emerge_door_state that agents assume until they learn otherwise. Default unknown: open if
    `state` is open, and else shut."""

@dataclass(frozen=True)
class Event(RecordBase):
    """One event. A field that its type does not mention is zero."""
    type: enums.EventType
    """An emerge_event_type."""
    text: str
    """For emerge_event_text()."""
    agent: "Agent | None"
    """To whom it happened, or EMERGE_NONE."""
    other: Handle | None
    """The body or other thing that it is about."""
    ticket: Handle | None
    """A host action's ticket."""
    action: Action | None
    """That action."""
    position: Vec3
    """Where."""
    value: float
    """How much."""
    user_data: int
    """That of `agent`'s body, if it still has one."""

@dataclass(frozen=True)
class FanDesc(RecordBase):
    """A fan. Its field of view is centred on the gaze and cut into equal sectors, with a ray
    through the middle of each."""
    rays: int
    """From 1 to EMERGE_MAX_FAN_RAYS. Default 32."""
    tags: int
    """The tags that it can tell; 0 for none. Default: all."""
    range: float
    """Metres, up to 10,000. Default 20."""
    field_of_view: float
    """Radians, above 0 and up to a full circle. Default 120 degrees."""
    vertical_range: float
    """Metres above and below the eyes that it covers. Default 4."""

class FanOptions(TypedDict, total=False):
    """A fan. Its field of view is centred on the gaze and cut into equal sectors, with a ray
    through the middle of each."""
    rays: int
    """From 1 to EMERGE_MAX_FAN_RAYS. Default 32."""
    tags: int
    """The tags that it can tell; 0 for none. Default: all."""
    range: float
    """Metres, up to 10,000. Default 20."""
    field_of_view: float
    """Radians, above 0 and up to a full circle. Default 120 degrees."""
    vertical_range: float
    """Metres above and below the eyes that it covers. Default 4."""

@dataclass(frozen=True)
class FanRay(RecordBase):
    """What one ray of a fan found."""
    body: "Body | None"
    """The first body that it met, or EMERGE_NONE."""
    tags: int
    """Those of that body's tags that the fan can tell, or 0."""
    depth: float
    """Metres to the first wall, or the range."""
    distance: float
    """Metres to that body's edge: 0 from inside it. The range if none."""
    team: int
    """That body's apparent team, or EMERGE_UNKNOWN_TEAM."""

@dataclass(frozen=True)
class Affinity(RecordBase):
    """A row of an affinity table. A body or a noise has the sum of the rows that apply to it."""
    tags: int
    """It applies to what shows any of these tags, or to all for 0."""
    without: int
    """It does not apply to what shows any of these."""
    value: float
    """Above 0 attracts, and below 0 repels."""
    appraisal: float
    """Adds this times the agent's appraisal of the body."""
    min_distance: float
    """It applies from this distance on, in metres along the ground."""
    max_distance: float
    """It applies up to this distance; 0 for no limit."""
    senses: enums.Sense
    """emerge_sense bits: the cone or hearing; 0 for both."""

@dataclass(frozen=True)
class Appraisal(RecordBase):
    """What one agent makes of one individual."""
    body: "Body | None"
    """Whom it rated."""
    value: float
    """The rating, within EMERGE_MAX_AFFINITY either way."""

@dataclass(frozen=True)
class Heading(RecordBase):
    """Where an agent's heading memory leads."""
    direction: Vec3
    """Level, and of length 1. With a blank memory, where it faces."""
    attraction: float
    """The strongest pull: the mean affinity over about 20 degrees."""
    repulsion: float
    """The net push of all that repels, on the same scale."""

@dataclass(frozen=True)
class HearingDesc(RecordBase):
    """A sense of hearing."""
    enabled: bool
    """0 switches it off. Default 1."""
    tags: int
    """The tags that it can tell; 0 for none. Default: all."""
    sensitivity: float
    """Multiplies the reach of every sound. Default 1."""
    error: float
    """How far off it may place one, as a share of the distance. Default 0."""
    round_corners: bool
    """Not 0 also hears along the way that one could walk, if a wall muffles the sound. It then
    seems to come from the last corner. emerge_budget bounds the searches. Default 1."""

class HearingOptions(TypedDict, total=False):
    """A sense of hearing."""
    enabled: bool
    """0 switches it off. Default 1."""
    tags: int
    """The tags that it can tell; 0 for none. Default: all."""
    sensitivity: float
    """Multiplies the reach of every sound. Default 1."""
    error: float
    """How far off it may place one, as a share of the distance. Default 0."""
    round_corners: bool
    """Not 0 also hears along the way that one could walk, if a wall muffles the sound. It then
    seems to come from the last corner. emerge_budget bounds the searches. Default 1."""

@dataclass(frozen=True)
class Sound(RecordBase):
    """A sound, or a blow."""
    maker: "Body | None"
    """The body that made it and does not hear it, or EMERGE_NONE."""
    tags: int
    """What kind it is."""
    position: Vec3
    """Where it comes from; a low wall muffles what is below its top."""
    loudness: float
    """Its reach in the open, in metres. For a blow, the damage."""
    names_maker: bool
    """Not 0 if hearers can tell who made it, and form a belief."""

@dataclass(frozen=True)
class Noise(RecordBase):
    """What a sound or a blow left in an agent's mind."""
    maker: "Body | None"
    """Who made it, if the agent could tell; else EMERGE_NONE."""
    tags: int
    """The tags that the agent could tell."""
    position: Vec3
    """Where it seemed to come from."""
    strength: float
    """1 at its source, 0 at the end of its reach; a blow's damage."""
    age: float
    """Seconds since."""
    source: enums.BeliefSource
    """Its emerge_belief_source: hearing or damage."""

@dataclass(frozen=True)
class HivemindDesc(RecordBase):
    """A hivemind. Times are in seconds."""
    share_delay: float
    """Until a report arrives, up to 60. It is lost if its sender is gone by then. Default 0."""
    alarming_tags: int
    """A sound with any of these starts a search; with 0 none does. Default: all, which takes in
    untagged sounds too."""
    harmless_tags: int
    """A foe that is seen to have any of these is no target: the dead, the bound. Default 0."""
    share_range: float
    """Metres that a report carries; 0 for no limit. Default 0."""
    grace: float
    """For so long after the last contact it is told where a target is. Unfair, so default 0."""
    cover_sight: int
    """If not 0, a line of sight to a tracked target's cover counts as seeing the target. Unfair, so
    default 0."""
    combat_time: float
    """It stays in combat for so long after losing all targets. Default 4."""
    search_time: float
    """Then it stays at high alert for so long. Default 30."""
    search_speed: float
    """Metres a second that it expects of a lost target. Default 3."""
    search_spacing: float
    """Metres between the places of a search, 0.25 to 100. Default 1."""
    search_places: int
    """Up to EMERGE_MAX_SEARCH_PLACES; 0 for no search. Default 4096."""
    max_attackers: int
    """Permits to attack; 0 for no limit. Default 0."""
    max_movers: int
    """Permits to move; 0 for no limit. Default 0."""
    max_investigators: int
    """Permits to investigate; 0 for no limit. Default 2."""
    bark_cooldown: float
    """Until the same call can be made again. Default 5."""
    reply_delay: float
    """From a call to its reply. Default 0.8."""
    share_interval: float
    """Seconds between updates on a body that has already been reported, up to 60. News is reported
    at once. Default 0.2."""

class HivemindOptions(TypedDict, total=False):
    """A hivemind. Times are in seconds."""
    share_delay: float
    """Until a report arrives, up to 60. It is lost if its sender is gone by then. Default 0."""
    alarming_tags: int
    """A sound with any of these starts a search; with 0 none does. Default: all, which takes in
    untagged sounds too."""
    harmless_tags: int
    """A foe that is seen to have any of these is no target: the dead, the bound. Default 0."""
    share_range: float
    """Metres that a report carries; 0 for no limit. Default 0."""
    grace: float
    """For so long after the last contact it is told where a target is. Unfair, so default 0."""
    cover_sight: int
    """If not 0, a line of sight to a tracked target's cover counts as seeing the target. Unfair, so
    default 0."""
    combat_time: float
    """It stays in combat for so long after losing all targets. Default 4."""
    search_time: float
    """Then it stays at high alert for so long. Default 30."""
    search_speed: float
    """Metres a second that it expects of a lost target. Default 3."""
    search_spacing: float
    """Metres between the places of a search, 0.25 to 100. Default 1."""
    search_places: int
    """Up to EMERGE_MAX_SEARCH_PLACES; 0 for no search. Default 4096."""
    max_attackers: int
    """Permits to attack; 0 for no limit. Default 0."""
    max_movers: int
    """Permits to move; 0 for no limit. Default 0."""
    max_investigators: int
    """Permits to investigate; 0 for no limit. Default 2."""
    bark_cooldown: float
    """Until the same call can be made again. Default 5."""
    reply_delay: float
    """From a call to its reply. Default 0.8."""
    share_interval: float
    """Seconds between updates on a body that has already been reported, up to 60. News is reported
    at once. Default 0.2."""

@dataclass(frozen=True)
class HivemindState(RecordBase):
    """How a hivemind stands."""
    alert: enums.Alert
    """An emerge_alert."""
    alert_age: float
    """Seconds since that level began."""
    marker: Vec3
    """Above low alert: the newest place of a target, a blow or a noise."""
    members: int
    """How many it has."""

@dataclass(frozen=True)
class Target(RecordBase):
    """A foe that a member has seen or been hurt by, or that a radio has told of. It is dropped at
    low alert."""
    body: "Body | None"
    """Who."""
    position: Vec3
    """Its last known position."""
    velocity: Vec3
    """How it was moving."""
    age: float
    """Seconds since that was so."""
    source: enums.BeliefSource
    """The emerge_belief_source of these facts."""
    tracked: bool
    """0 once it is lost."""

@dataclass(frozen=True)
class SearchPlace(RecordBase):
    """A place that a lost target could have reached."""
    searcher: "Agent | None"
    """The member who is going there, or EMERGE_NONE."""
    position: Vec3
    """On walkable ground."""
    likelihood: float
    """From 0, just cleared, to 1. The places do not sum to 1."""
    target: "Body | None"
    """Whom this place's search is for, or EMERGE_NONE after a mere noise."""

@dataclass(frozen=True)
class Radio(RecordBase):
    """A radio: a one-way connection over which one hivemind reports to another."""
    listener: Handle | None
    """Who is told."""
    delay: float
    """Seconds that a message takes."""
    messages: int
    """How many are on their way."""

@dataclass(frozen=True)
class Intent(RecordBase):
    """One agent's wishes. A part that it does not ask for is zero."""
    agent: "Agent | None"
    """Whose wishes these are."""
    user_data: int
    """That of its body."""
    action: Action | None
    """The newest host action that it is running, or EMERGE_NONE."""
    ticket: Handle | None
    """That action's ticket."""
    target: Handle | None
    """What that action's `target` port held when it started."""
    cover: "Spot | None"
    """The cover point that it is using, or EMERGE_NONE."""
    velocity: Vec3
    """Metres a second."""
    destination: Vec3
    """Where its move ends."""
    look_at: Vec3
    """A position."""
    stance: enums.Stance
    """An emerge_stance."""
    flags: enums.IntentFlag
    """emerge_intent_flag bits."""

@dataclass(frozen=True)
class LevelDesc(RecordBase):
    """The shape of a level."""
    columns: int
    """Cells along x. Map text brings its own. Default 0."""
    rows: int
    """Cells along y. Map text brings its own. Default 0."""
    cell_size: float
    """Metres, from 0.01 to 100. Default 1."""
    origin: Vec3
    """The corner of cell (0, 0), and the floor's z. Default: the origin."""
    muffling: float
    """How often a metre of wall halves a sound's reach. Default 2."""

class LevelOptions(TypedDict, total=False):
    """The shape of a level."""
    columns: int
    """Cells along x. Map text brings its own. Default 0."""
    rows: int
    """Cells along y. Map text brings its own. Default 0."""
    cell_size: float
    """Metres, from 0.01 to 100. Default 1."""
    origin: Vector
    """The corner of cell (0, 0), and the floor's z. Default: the origin."""
    muffling: float
    """How often a metre of wall halves a sound's reach. Default 2."""

@dataclass(frozen=True)
class Mark(RecordBase):
    """Tags that an agent has put on a body, or that a member of its hivemind has shared."""
    body: "Body | None"
    """What it is on."""
    tags: int
    """No other mark on the body has any of these."""
    age: float
    """Seconds since the agent made it or was told of it."""
    seconds_left: float
    """Until it lapses, or -1 if it never does."""

@dataclass(frozen=True)
class Recollection(RecordBase):
    """How an agent last saw a body, and when it was last surprised by it."""
    body: "Body | None"
    """Whom it is about."""
    tags: int
    """The tags that the agent could tell, without its marks."""
    position: Vec3
    """Where it was, to within half a metre."""
    former_position: Vec3
    """Where it was before it last moved."""
    age: float
    """Seconds since the agent saw it."""
    since_changed: float
    """Seconds since it was seen with other tags or team, or -1."""
    since_moved: float
    """Seconds since it was seen in another place, or -1."""
    since_missed: float
    """Seconds since it was found missing, or -1 if it is not."""
    team: int
    """The team that it appeared to be, or EMERGE_UNKNOWN_TEAM."""

@dataclass(frozen=True)
class MotionDesc(RecordBase):
    """How bodies move."""
    acceleration: float
    """Metres a second squared; 0 for no limit. Default 0."""
    turn_rate: float
    """Radians a second that the facing turns; 0 for no limit. Default 0."""

class MotionOptions(TypedDict, total=False):
    """How bodies move."""
    acceleration: float
    """Metres a second squared; 0 for no limit. Default 0."""
    turn_rate: float
    """Radians a second that the facing turns; 0 for no limit. Default 0."""

@dataclass(frozen=True)
class NavigationQuery(RecordBase):
    """A question about walking."""
    flags: enums.NavigationFlag
    """emerge_navigation_flag bits. Default 0."""
    agent: "Agent | None"
    """Who would walk or hear, and whose beliefs about doors apply. Default EMERGE_NONE: the true
    states of doors apply."""
    from_: Vec3
    """The start. Default: the origin."""
    to: Vec3
    """The goal. Default: the origin."""
    radius: float
    """The walker's, in metres. Default 0.4."""
    height: float
    """The walker's, in metres. Default 1.8."""
    reach: float
    """How far from a point to look for ground, in metres. Default 2."""
    max_length: float
    """The limit on the length and the cost of a path, in metres. Default 0: no limit."""
    abilities: int
    """The walker's, for links and doors. Default 0."""
    walker_kind: int
    """Selects the table of area costs. Default 0."""

class NavigationQueryOptions(TypedDict, total=False):
    """A question about walking."""
    flags: enums.NavigationFlag
    """emerge_navigation_flag bits. Default 0."""
    agent: Id | None
    """Who would walk or hear, and whose beliefs about doors apply. Default EMERGE_NONE: the true
    states of doors apply."""
    from_: Vector
    """The start. Default: the origin."""
    to: Vector
    """The goal. Default: the origin."""
    radius: float
    """The walker's, in metres. Default 0.4."""
    height: float
    """The walker's, in metres. Default 1.8."""
    reach: float
    """How far from a point to look for ground, in metres. Default 2."""
    max_length: float
    """The limit on the length and the cost of a path, in metres. Default 0: no limit."""
    abilities: int
    """The walker's, for links and doors. Default 0."""
    walker_kind: int
    """Selects the table of area costs. Default 0."""

@dataclass(frozen=True)
class NavigationAnswer(RecordBase):
    """The answer to a question about walking."""
    outcome: enums.PathOutcome
    """An emerge_path_outcome."""
    count: int
    """The corners of a path, its end included and its start left out."""
    length: float
    """Metres along the path or the walk. A backend need not set it."""
    point: Vec3
    """The ground that was found, or where a walk or a path ends."""
    normal: Vec3
    """Level, and away from what stopped a walk; zero if that is unknown."""
    cost: float
    """A path's cost, in metres of plain ground. If a backend leaves it 0, the library works it out
    from volumes, doors and links."""
    link_corner: int
    """The number of the corner at which `link` starts, from 0."""
    link: Handle | None
    """The path's first link, or EMERGE_NONE. A backend need not set it."""

@dataclass(frozen=True)
class Corner(RecordBase):
    """A corner of a route, which is a path that names the links that it crosses."""
    link: Handle | None
    """The link that leads from here to the next corner, or EMERGE_NONE if one walks there."""
    position: Vec3
    """Where it is."""

@dataclass(frozen=True)
class Node(RecordBase):
    """One node of a compiled tree. Nodes are listed parent first, so the root is number 0."""
    parent: int
    """Its parent's number; 0 for the root."""
    depth: int
    """0 for the root."""
    kind: enums.NodeKind
    """An emerge_node_kind."""
    line: int
    """Where it was written, or 0."""
    result: enums.Result
    """An emerge_result."""

@dataclass(frozen=True)
class BatchRow(RecordBase):
    """One agent at one node, in a batch."""
    agent: "Agent | None"
    """Who is deciding."""
    user_data: int
    """That of its body."""
    memory: int
    """The callback's own: 0 at a start, kept while it runs, and saved."""
    elapsed: float
    """Seconds since the agent last decided."""
    starting: bool
    """1 unless the node was already running."""
    node: int
    """Its number, for emerge_get_node_name()."""
    random: float
    """What emerge_call_random() would draw."""
    random_used: bool
    """The callback sets it to 1 if it used `random`."""
    written: int
    """The callback sets bit n if it wrote port n."""
    result: enums.Result
    """The callback sets it to an emerge_result."""

@dataclass(frozen=True)
class PlaceCandidate(RecordBase):
    """One candidate of a query."""
    found: Handle | None
    """The spot or the body, or EMERGE_NONE for bare ground."""
    other: Handle | None
    """The threat that it was rejected for, or EMERGE_NONE."""
    position: Vec3
    """Where it is."""
    score: float
    """The sum of its terms. A test that was not run counts as its best possible score."""
    verdict: enums.PlaceVerdict
    """An emerge_place_verdict."""
    passed: int
    """How many tests it passed. If it was rejected, this is the number of the term that failed."""

@dataclass(frozen=True)
class PlaceTerm(RecordBase):
    """A term: one test's result for one candidate."""
    test: int
    """Its kind, for emerge_place_test_name()."""
    line: int
    """Its line in the tree file, or 0 for a test that the node adds itself."""
    measured: bool
    """1 if the test was run while the agent was watched. If not, the rest is 0."""
    measure: float
    """What it found: metres, radians, a share, or the expression's value."""
    score: float
    """What that added to the score."""

@dataclass(frozen=True)
class ProximityDesc(RecordBase):
    """A sense of proximity."""
    enabled: bool
    """0 switches it off, and avoidance with it. Default 1."""
    range: float
    """The widest gap to a neighbour, up to 100 metres. Default 2."""
    max_neighbours: int
    """From 1 to EMERGE_MAX_NEIGHBOURS. Default 6."""
    feels_unnoticed_foes: bool
    """Not 0 also feels foes that the agent neither sees nor touches, and steers round them. Default
    0."""
    makes_way: bool
    """Not 0 lets an agent that has no move and no ticket step aside for one that cannot get past,
    and for a body that the host moves toward it and that is no foe. Default 1."""
    squeeze: float
    """How far bodies that are held up may overlap to get past each other, from 0 to 1 of their two
    radii. It speeds up a crowd whose bodies do not collide. Default 0."""

class ProximityOptions(TypedDict, total=False):
    """A sense of proximity."""
    enabled: bool
    """0 switches it off, and avoidance with it. Default 1."""
    range: float
    """The widest gap to a neighbour, up to 100 metres. Default 2."""
    max_neighbours: int
    """From 1 to EMERGE_MAX_NEIGHBOURS. Default 6."""
    feels_unnoticed_foes: bool
    """Not 0 also feels foes that the agent neither sees nor touches, and steers round them. Default
    0."""
    makes_way: bool
    """Not 0 lets an agent that has no move and no ticket step aside for one that cannot get past,
    and for a body that the host moves toward it and that is no foe. Default 1."""
    squeeze: float
    """How far bodies that are held up may overlap to get past each other, from 0 to 1 of their two
    radii. It speeds up a crowd whose bodies do not collide. Default 0."""

@dataclass(frozen=True)
class Neighbour(RecordBase):
    """A body that an agent felt in the last tick."""
    position: Vec3
    """The middle of its base."""
    velocity: Vec3
    """Metres a second."""
    radius: float
    """Metres."""

@dataclass(frozen=True)
class Ray(RecordBase):
    """A question about the terrain. Bodies are not terrain: let rays pass through them."""
    source: Handle | None
    """The body at its start, or EMERGE_NONE."""
    target: Handle | None
    """The body at its end, or EMERGE_NONE."""
    origin: Vec3
    """Its start."""
    direction: Vec3
    """Of length 1."""
    length: float
    """Metres."""
    channel: enums.Channel
    """An emerge_channel."""

@dataclass(frozen=True)
class Hit(RecordBase):
    """The answer to a ray."""
    distance: float
    """Metres to where it is stopped; its length, or more, if it is not."""
    transmission: float
    """The share, 0 to 1, that gets that far through smoke or walls."""

@dataclass(frozen=True)
class RecordingDesc(RecordBase):
    """What to record. The first tick of a world is number 1."""
    every_agent: bool
    """Not 0 watches every agent while it records, later ones too. 0 records the minds of those that
    emerge_agent_watch() has chosen. Default 1."""
    first_tick: int
    """The first tick to record. Default 0: the next."""
    last_tick: int
    """The last tick to record. Default 0: there is no last."""
    period: int
    """Ticks between recorded frames. Decisions in between are kept too. Default 1."""
    sight_reports: int
    """Explains an agent's sight of so many bodies, up to EMERGE_MAX_SIGHT_REPORTS: the nearest,
    with foes before others and props last. That casts rays, so give 0 if asking the raycast backend
    changes its later answers. Default 4."""
    keep_seconds: float
    """The seconds of game time that a flight recorder keeps, at least. Default 30."""
    keep_bytes: int
    """It keeps fewer seconds if they would take more than about so many bytes. Default
    64,000,000."""

class RecordingOptions(TypedDict, total=False):
    """What to record. The first tick of a world is number 1."""
    every_agent: bool
    """Not 0 watches every agent while it records, later ones too. 0 records the minds of those that
    emerge_agent_watch() has chosen. Default 1."""
    first_tick: int
    """The first tick to record. Default 0: the next."""
    last_tick: int
    """The last tick to record. Default 0: there is no last."""
    period: int
    """Ticks between recorded frames. Decisions in between are kept too. Default 1."""
    sight_reports: int
    """Explains an agent's sight of so many bodies, up to EMERGE_MAX_SIGHT_REPORTS: the nearest,
    with foes before others and props last. That casts rays, so give 0 if asking the raycast backend
    changes its later answers. Default 4."""
    keep_seconds: float
    """The seconds of game time that a flight recorder keeps, at least. Default 30."""
    keep_bytes: int
    """It keeps fewer seconds if they would take more than about so many bytes. Default
    64,000,000."""

@dataclass(frozen=True)
class SightDesc(RecordBase):
    """A sense of sight."""
    enabled: bool
    """0 switches it off. Default 1."""
    tags: int
    """The tags that it can tell; 0 for none. Default: all."""
    sought_tags: int
    """It heeds only bodies that show one of these. Default 0: all."""
    range: float
    """Metres, up to 10,000. A body's `visibility`, and smoke, shorten it. Default 20."""
    lose_margin: float
    """How much further than `range` a body stays in sight, in metres. Default 3."""
    field_of_view: float
    """Radians, up to a full circle. Default 120 degrees."""
    vertical_field_of_view: float
    """Radians, up to a half circle. Default 120 degrees."""
    near_range: float
    """Within these metres it sees all round. Default 0."""
    notice_time: float
    """Seconds to notice a body in plain view at the end of the range; 0 for at once. It takes a
    quarter of that close by, and longer for a body that is dim or half hidden. Default 1."""
    points: int
    """How many of a body's points it tries: the chest, the head, then each side. Default 4."""
    ignores_friends: bool
    """Not 0 spends no rays on apparent friends. Default 0."""
    follow_interval: float
    """Seconds between looks at other threats in sight, at bodies that its tree asks about, and for
    bodies that it has just lost. Capped at the interval between scans. Default 0.1."""
    scan_interval: float
    """Seconds between scans, which find new bodies and cover all the rest except idle friends.
    Capped at a quarter of `notice_time`. Default 0.2."""
    glance_interval: float
    """Seconds between looks at idle friends: those that its tree does not refer to or ask about.
    Capped at `notice_time`, but never shorter than the interval between scans. Default 1."""

class SightOptions(TypedDict, total=False):
    """A sense of sight."""
    enabled: bool
    """0 switches it off. Default 1."""
    tags: int
    """The tags that it can tell; 0 for none. Default: all."""
    sought_tags: int
    """It heeds only bodies that show one of these. Default 0: all."""
    range: float
    """Metres, up to 10,000. A body's `visibility`, and smoke, shorten it. Default 20."""
    lose_margin: float
    """How much further than `range` a body stays in sight, in metres. Default 3."""
    field_of_view: float
    """Radians, up to a full circle. Default 120 degrees."""
    vertical_field_of_view: float
    """Radians, up to a half circle. Default 120 degrees."""
    near_range: float
    """Within these metres it sees all round. Default 0."""
    notice_time: float
    """Seconds to notice a body in plain view at the end of the range; 0 for at once. It takes a
    quarter of that close by, and longer for a body that is dim or half hidden. Default 1."""
    points: int
    """How many of a body's points it tries: the chest, the head, then each side. Default 4."""
    ignores_friends: bool
    """Not 0 spends no rays on apparent friends. Default 0."""
    follow_interval: float
    """Seconds between looks at other threats in sight, at bodies that its tree asks about, and for
    bodies that it has just lost. Capped at the interval between scans. Default 0.1."""
    scan_interval: float
    """Seconds between scans, which find new bodies and cover all the rest except idle friends.
    Capped at a quarter of `notice_time`. Default 0.2."""
    glance_interval: float
    """Seconds between looks at idle friends: those that its tree does not refer to or ask about.
    Capped at `notice_time`, but never shorter than the interval between scans. Default 1."""

@dataclass(frozen=True)
class SightReport(RecordBase):
    """How one body stands with one agent's sight."""
    verdict: enums.SightVerdict
    """An emerge_sight_verdict."""
    point: Vec3
    """The point that shows; or, if blocked, where the line to its chest stops; or its chest."""
    distance: float
    """Metres between the two bodies; see emerge_body_desc."""
    awareness: float
    """That of the agent's belief about it, or 0."""

@dataclass(frozen=True)
class SpotDesc(RecordBase):
    """A spot."""
    enabled: bool
    """0 takes it out of use, and ends its claims. Default 1."""
    tags: int
    """64 bits whose meaning the game gives. Default 0."""
    user_data: int
    """The host's own; saved but not hashed. Default 0."""
    position: Vec3
    """Where its user stands. Default: the origin."""
    forward: Vec3
    """Where its user faces, of any length. Default zero: anywhere."""
    capacity: int
    """How many allies can claim it at once, from 1 up. Default 1."""
    height: float
    """Above 0 it is a cover point, which faces an obstacle of so many metres. Default 0."""
    length: float
    """The metres that its user can move along the obstacle, half to each side. Default 0."""

class SpotOptions(TypedDict, total=False):
    """A spot."""
    enabled: bool
    """0 takes it out of use, and ends its claims. Default 1."""
    tags: int
    """64 bits whose meaning the game gives. Default 0."""
    user_data: int
    """The host's own; saved but not hashed. Default 0."""
    position: Vector
    """Where its user stands. Default: the origin."""
    forward: Vector
    """Where its user faces, of any length. Default zero: anywhere."""
    capacity: int
    """How many allies can claim it at once, from 1 up. Default 1."""
    height: float
    """Above 0 it is a cover point, which faces an obstacle of so many metres. Default 0."""
    length: float
    """The metres that its user can move along the obstacle, half to each side. Default 0."""

@dataclass(frozen=True)
class Claim(RecordBase):
    """A spot that an agent holds."""
    spot: "Spot | None"
    """What is held."""
    agent: "Agent | None"
    """Who holds it."""

@dataclass(frozen=True)
class Ticket(RecordBase):
    """An open ticket."""
    id: Handle | None
    """The ticket."""
    agent: "Agent | None"
    """Who is to act."""
    action: Action | None
    """Which declared action."""
    target: Handle | None
    """What its `target` port held at the start, or EMERGE_NONE."""
    age: float
    """Seconds since it started."""
    locked: bool
    """1 while it is locked."""
    user_data: int
    """That of `agent`'s body."""

@dataclass(frozen=True)
class TicketResult(RecordBase):
    """How a ticket ended, for emerge_tickets_finish()."""
    ticket: Handle | None
    """The ticket."""
    succeeded: bool
    """0 for failure."""

@dataclass(frozen=True)
class Stats(RecordBase):
    """Counts of what a world holds, and of what its last tick did."""
    ticks: int
    """Ticks since the world began."""
    time: float
    """The sum of their `dt`, in seconds."""
    bytes: int
    """Memory held now."""
    allocations: int
    """Blocks asked of the allocator so far."""
    bodies: int
    """Bodies, agents included."""
    agents: int
    """Agents."""
    vector_path: enums.VectorPath
    """The emerge_vector_path in use."""
    threads: int
    """Threads that share a parallel phase."""
    events: int
    """Events of the last tick."""
    events_dropped: int
    """Events of the last tick that did not fit."""
    faults: int
    """Faults of the last tick, dropped ones included."""
    rays: int
    """Rays cast in the last tick; a rasterised cone casts none."""
    sight_rays: int
    """Those of them that sight cast."""
    path_nodes: int
    """Work on agents' paths in the last tick; see emerge_budget."""
    sight_delay: float
    """The longest that any agent has now waited to look, in seconds."""
    path_delay: float
    """The longest that any agent has now waited for a path, in seconds."""
    cover_tests: int
    """Candidates for cover that got rays or a path in the last tick."""
    cover_delay: float
    """The longest that any agent has now waited for cover, in seconds."""
    sound_nodes: int
    """Work on sounds' paths round corners in the last tick."""
    sound_delay: float
    """The longest that any sound has now waited for its path, in seconds."""
    agents_visited: int
    """Agents that the last tick visited. It leaves out those that are suspended or dormant."""
    trees_awake: int
    """Trees that the last tick ran from the top. The others slept, or ran one node."""

@dataclass(frozen=True)
class Budget(RecordBase):
    """How much work a tick may do. Agents take turns at what does not fit, so none starves. Above
    EMERGE_BUDGET_AGENTS agents, every limit except `sight_rays` grows in proportion to their
    number, so that waits do not get longer."""
    sight_rays: int
    """The rays of sight: at least 4, or 0 for no limit. Every 32 bodies that a scan considers count
    as one. With a limit, sight runs on the ticking thread. Default 0."""
    path_nodes: int
    """The cells that searches of the built-in level look along a row or column from; 0 for no
    limit. A tick finishes the step that it is in, and a longer search goes on in the next. Besides,
    each path counts 64, a backend's too. Default 50,000."""
    cover_tests: int
    """The candidates for cover that get rays and a path; 0 for no limit. A choice counts one more,
    and so do each 1,024 `path_nodes` of its paths. One that has begun is finished. Default 64."""
    sound_nodes: int
    """The work on sounds' paths round corners, counted as `path_nodes` is; 0 for no limit. A search
    that has begun is finished. A sound that has waited for half a second is heard only through the
    wall. Default 50,000."""
    search_rays: int
    """The rays that hiveminds cast to rule out places in their searches; 0 for no limit. The
    searches share them evenly. A place that has been begun is finished. Default 1,000."""

class BudgetOptions(TypedDict, total=False):
    """How much work a tick may do. Agents take turns at what does not fit, so none starves. Above
    EMERGE_BUDGET_AGENTS agents, every limit except `sight_rays` grows in proportion to their
    number, so that waits do not get longer."""
    sight_rays: int
    """The rays of sight: at least 4, or 0 for no limit. Every 32 bodies that a scan considers count
    as one. With a limit, sight runs on the ticking thread. Default 0."""
    path_nodes: int
    """The cells that searches of the built-in level look along a row or column from; 0 for no
    limit. A tick finishes the step that it is in, and a longer search goes on in the next. Besides,
    each path counts 64, a backend's too. Default 50,000."""
    cover_tests: int
    """The candidates for cover that get rays and a path; 0 for no limit. A choice counts one more,
    and so do each 1,024 `path_nodes` of its paths. One that has begun is finished. Default 64."""
    sound_nodes: int
    """The work on sounds' paths round corners, counted as `path_nodes` is; 0 for no limit. A search
    that has begun is finished. A sound that has waited for half a second is heard only through the
    wall. Default 50,000."""
    search_rays: int
    """The rays that hiveminds cast to rule out places in their searches; 0 for no limit. The
    searches share them evenly. A place that has been begun is finished. Default 1,000."""
