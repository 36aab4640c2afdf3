# Generated from include/emerge by bindings/generator/python.py. Do not edit.
# fmt: off
"""The enums of the C API, without their prefixes."""

import enum

from ._choice import Choice

class Kind(Choice):
    """What a handle names. Later versions may add more."""
    NONE = 0
    """Nothing, or no handle at all."""
    BODY = 1
    """A body with no mind."""
    AGENT = 2
    """A body with one."""
    TREE = 3
    """A behavior tree or a state tree."""
    BUILDER = 4
    """A tree that is being built."""
    ACTION = 5
    """A declared host action."""
    TICKET = 6
    """One run of such an action."""
    CONE = 7
    """A ray cone."""
    HEARING = 8
    """A hearing sensor."""
    CALL = 9
    """A callback's emerge_call."""
    SIGHT = 10
    """A sight sensor."""
    PROXIMITY = 11
    """A proximity sensor."""
    SPOT = 12
    """A spot, which may be a cover point."""
    HIVEMIND = 13
    """A hivemind."""
    LINK = 15
    """A link."""
    DOOR = 16
    """A door."""
    VOLUME = 17
    """A volume of an area."""

class Sense(enum.IntFlag):
    """The senses, as bits."""
    CONE = 1
    """The ray cone."""
    SIGHT = 2
    """Sight."""
    HEARING = 4
    """Hearing: the sounds that the body makes."""
    PROXIMITY = 8
    """The feel for neighbours that avoidance uses."""
    ALL = 15
    """All of them, those of later versions too."""

class StatusCode(Choice):
    """The values of emerge_status."""
    OK = 0
    """The call did its work."""
    ERROR_ARGUMENT = 1
    """NULL, NaN, a value out of range or a struct too short."""
    ERROR_STALE_HANDLE = 2
    """What the handle named is gone."""
    ERROR_WRONG_KIND = 3
    """The handle names another kind of thing."""
    ERROR_OUT_OF_MEMORY = 4
    """The allocator gave nothing."""
    ERROR_IN_TICK = 5
    """A callback tried to change the world under the tick."""
    ERROR_NOT_FOUND = 6
    """There is no such name, entry or belief."""
    ERROR_EXISTS = 7
    """The name or the place is taken."""
    ERROR_SHORT_BUFFER = 8
    """The caller's buffer is too small; see the count."""
    ERROR_WRONG_TYPE = 9
    """A value has another type than the one asked for."""
    ERROR_FORMAT = 10
    """A tree, a map or a snapshot is malformed."""
    ERROR_FILE = 11
    """A file cannot be read or written."""
    ERROR_LIMIT = 12
    """A documented limit would be passed."""
    ERROR_UNSUPPORTED = 13
    """This build, processor or version cannot do that."""

class Stance(Choice):
    """How a body holds itself. Its eyes are at 90% of the height that this leaves it."""
    STAND = 0
    """Its full height."""
    CROUCH = 1
    """Half of it."""
    PRONE = 2
    """A fifth of it."""

class BeliefSource(Choice):
    """Where a belief's newest facts came from."""
    HOST = 1
    """emerge_belief_plant()."""
    CONE = 2
    """The ray cone."""
    SIGHT = 3
    """Sight."""
    HEARING = 4
    """A sound whose maker the host named."""
    DAMAGE = 5
    """Damage whose dealer the host named."""
    REPORT = 6
    """Another member of its hivemind."""
    COVER = 7
    """A line of sight to the body's cover; see `cover_sight`."""
    GRACE = 8
    """Nothing but the hivemind's `grace`."""
    TOUCH = 9
    """The body touched the agent's own."""
    ALWAYS_KNOWN = 10
    """emerge_agent_set_always_known()."""

class Attitude(Choice):
    """What an agent makes of a team or a body."""
    DEFAULT = 0
    """Only to be set: drops what was set before."""
    FRIEND = 1
    """The default within a team."""
    NEUTRAL = 2
    """The default toward no team, or one that it cannot tell."""
    FOE = 3
    """The default between teams."""

class Type(Choice):
    """The type of an entry or a port, and in brackets its C type in a column or a list."""
    ANY = 0
    """Declared: any type will do. Read: not set."""
    BOOLEAN = 1
    """0 or 1 (`uint8_t`)."""
    INTEGER = 2
    """Also tags and enums (`int64_t`)."""
    REAL = 3
    """Finite (`double`)."""
    STRING = 4
    """Text; not in lists, or in columns that are set."""
    POSITION = 5
    """Follows emerge_shift_origin() (emerge_vec3)."""
    DIRECTION = 6
    """Any other vector (emerge_vec3)."""
    HANDLE = 7
    """A body, a spot or nothing (emerge_id)."""
    LIST = 8
    """Items of one type; not in columns or lists."""

class CoverVerdict(Choice):
    """How a candidate fared: it has a score, or the first reason against it."""
    CHOSEN = 1
    """It won."""
    OUTSCORED = 2
    """Another scored more than this one did, or could have."""
    UNTESTED = 3
    """It might have won, but `max_tests` ran out."""
    EXCLUDED = 4
    """The tree ruled it out."""
    TOO_LOW = 5
    """It would not hide the agent lying down."""
    HELD = 6
    """An ally holds it."""
    FLANKED = 7
    """The target or a known threat flanks it."""
    EXPOSED = 8
    """The target could shoot past it."""
    NO_LINE_OF_FIRE = 9
    """No peek position has a line to the target."""
    UNREACHABLE = 10
    """There is no way within twice `max_distance`."""

class Layer(enum.IntFlag):
    """What to draw, as bits."""
    BODY = 1
    """Its outline and facing."""
    INTENT = 2
    """Its wanted velocity, destination, look and slot."""
    BELIEFS = 4
    """Where it believes others to be."""
    CONE = 8
    """Its rays: red where they met a body, else green."""
    HEADING_MEMORY = 16
    """Its memory of headings, and the best one."""
    NOISES = 32
    """What it has heard."""
    SIGHT = 64
    """Its field of view, and lines to what shows."""
    PATH = 128
    """The way that it means to walk."""
    SPOTS = 256
    """For all: spots, with the facing and length of cover."""
    HIVEMINDS = 512
    """For all: markers, searches, own targets and radios."""
    GROUND = 1024
    """For all: links, doors and volumes."""
    PLACES = 2048
    """If it is watched: the candidates of its last query."""
    ALL = 2147483647
    """These, and those of later versions."""

class ShapeKind(Choice):
    """The forms of a shape. Skip those that you do not know."""
    LINE = 1
    """From `from` to `to`."""
    ARROW = 2
    """The same, with a head at `to`."""
    CIRCLE = 3
    """A level outline of `radius` round `from`."""

class DoorState(Choice):
    """Whether a door is open, shut or locked. Trees have these as `DOOR_OPEN` and so on."""
    UNKNOWN = 0
    """The default of `presumed`; no door is in this state."""
    OPEN = 1
    """Anyone can pass."""
    SHUT = 2
    """It has to be opened."""
    LOCKED = 3
    """It has to be opened with its key."""

class EventType(Choice):
    """What an event tells. Skip the types that you do not know: later versions add more."""
    FAULT = 1
    """Something went wrong and the tick went on. The text says what."""
    ACTION_STARTED = 2
    """A host action starts: `ticket`, `action`, its target as `other`, its name as the text."""
    ACTION_HALTED = 3
    """Stop that action. An agent's halts come before its starts."""
    STATE_ENTERED = 4
    """The agent entered the state that the text names. Only for watched agents."""
    STATE_EXITED = 5
    """The agent left the state that the text names. Only for watched agents."""
    TRACE = 6
    """A step of a watched agent's reasoning, in words."""
    RAISED = 7
    """A tree raised the event that the text names, with `other`, `position` and `value`."""
    HEARD = 8
    """The agent heard a noise of strength `value`, from about `position`, maybe by `other`."""
    FORGOTTEN = 9
    """The agent's belief about `other`, last at `position`, faded or was pushed out."""
    TREE_RESTARTED = 10
    """The agent starts its tree, which the text names, again, because the tree has changed."""
    HURT = 11
    """The agent felt a blow of damage `value`, from `position`, maybe by `other`."""
    SEEN = 12
    """`other` came into the agent's sight, at `position`."""
    LOST = 13
    """`other`, last at `position`, left the agent's sight. The belief stays."""
    UNREACHABLE = 14
    """The agent's move failed, because there is no way to `position`."""
    STUCK = 15
    """The agent's move to `position` failed, because it made no headway for its `patience`."""
    ALERT = 16
    """The hivemind in `agent` went to the emerge_alert in `value`. Its marker is `position`."""
    TARGET_FOUND = 17
    """The hivemind in `agent` began to track `other`, at `position`."""
    TARGET_LOST = 18
    """The hivemind in `agent` lost `other`, whose marker stays at `position`."""
    BARK = 19
    """The agent, at `position`, makes the call that the text names."""
    REPLY = 20
    """The agent, at `position`, replies to `other`, whose call the text names."""
    DOOR_NOTICED = 21
    """The agent found the door `other`, at `position`, in a state that it did not expect: the
    emerge_door_state in `value`."""
    NODE_STARTED = 22
    """The node that the text names has started. Only for emerge_watch_node()."""
    NODE_ENDED = 23
    """That node has ended, with the emerge_result in `value`: EMERGE_IDLE for a halt."""

class Alert(Choice):
    """How alarmed a hivemind is. Trees have these as `ALERT_LOW` and so on."""
    LOW = 0
    """It knows of no threat."""
    HIGH = 1
    """It is searching, after a fight or a noise."""
    COMBAT = 2
    """It is tracking a target, or has only just lost one."""

class IntentFlag(enum.IntFlag):
    """Which parts of an intent the agent asks for."""
    MOVE = 1
    """It wants `velocity`."""
    DESTINATION = 2
    """It is on its way to `destination`."""
    LOOK = 4
    """It wants to look or aim at `look_at`."""
    PEEK = 8
    """It is peeking from its `cover`."""

class NavigationFlag(enum.IntFlag):
    """What a question about walking is for, as bits."""
    SOUND = 1
    """The way of a sound. It is asked once, so EMERGE_PATH_PENDING counts as none. A walk with this
    flag goes from mouth to mouth or from ear to ear, up to `height` above ground."""
    UNSMOOTHED = 2
    """The built-in level's path from cell to cell, with no corner cut short."""
    NEAREST = 4
    """If the goal cannot be reached, a path to the nearest place that can counts as whole. A
    backend may ignore this, and give a partial path or none."""

class PathOutcome(Choice):
    """How much of the way there is."""
    NONE = 0
    """None of it."""
    WHOLE = 1
    """All of it, to the goal or to the ground nearest the goal."""
    PARTIAL = 2
    """A part. An agent walks it and asks again."""
    PENDING = 3
    """Not known yet. The same query comes again in a later tick."""

class Result(Choice):
    """How a node stands, and what a leaf returns."""
    IDLE = 0
    """Not started, or a state that is not active. No leaf returns it."""
    RUNNING = 1
    """Under way; for a transition, waiting out its delay."""
    SUCCESS = 2
    """Ended well."""
    FAILURE = 3
    """Ended badly."""
    SKIPPED = 4
    """Passed over. A leaf may return it, and is then idle."""

class NodeKind(Choice):
    """What a node is. Skip the kinds that you do not know."""
    LEAF = 1
    """Built in, or a callback."""
    ACTION = 2
    """A host action."""
    STATE_TREE = 3
    """Runs its one child, the root state."""
    STATE = 4
    """A state, or the root of a linked tree."""
    TRANSITION = 5
    """A transition."""
    GROUP = 6
    """Evaluators, global or background tasks, or conditions."""
    CONTROL = 7
    """A behavior tree's node that chooses among children."""
    DECORATOR = 8
    """One that has a single child."""
    SUBTREE = 9
    """The root of a behavior tree, on its own or inside another."""

class PortDirection(Choice):
    """Which way a port's value goes."""
    IN = 0
    """The node reads it."""
    OUT = 1
    """The node writes it to an entry."""
    IN_OUT = 2
    """Both."""

class PlaceVerdict(Choice):
    """How a candidate fared."""
    NONE = 0
    """No candidate passed. Only emerge_find_place() gives this."""
    CHOSEN = 1
    """It won."""
    OUTSCORED = 2
    """Another scored higher, or won a random draw."""
    UNTESTED = 3
    """Left untested when the cover policy's `max_tests` ran out."""
    REJECTED = 4
    """It failed a test."""

class Phase(Choice):
    """The phases of a tick, in the order that they run. Later versions may add more, anywhere."""
    INDEX = 1
    """Sorts bodies, walls and spots for the later phases."""
    SENSE = 2
    """Cones, hearing and proximity."""
    LOOK = 3
    """Sight and its rays."""
    APPRAISE = 4
    """The host's appraiser."""
    SHARE = 5
    """Hiveminds carry reports, track targets and search."""
    DECIDE = 6
    """Brains, and the host's leaves."""
    SETTLE = 7
    """Claims, cover, permits, paths and tickets."""
    STEER = 8
    """Path following and avoidance."""
    REPORT = 9
    """The recording and the log."""

class Channel(Choice):
    """What a ray stands for. Treat a channel that you do not know as sight."""
    SIGHT = 0
    """Light."""
    SOUND = 1
    """Sound, which walls may let through in part."""
    FIRE = 2
    """A shot."""
    MOVEMENT = 3
    """A walking body."""

class SightVerdict(Choice):
    """Whether a body is seen, or the first reason why not."""
    SEEN = 1
    """It is in sight."""
    OFF = 2
    """Sight is switched off, or the agent is suspended."""
    HIDDEN = 3
    """It is hidden from sight, or lost in darkness or smoke."""
    IGNORED = 4
    """It is the agent itself, not sought, or an ignored friend."""
    OUT_OF_RANGE = 5
    """It is too far away."""
    OUTSIDE_VIEW = 6
    """It is outside the field of view."""
    BLOCKED = 7
    """Something stops the line to each of its points."""
    UNNOTICED = 8
    """It shows, but has not been noticed yet."""

class VectorPath(Choice):
    """Which instructions the inner loops use. Every path gives the same bits."""
    BEST = 0
    """The widest that this processor has."""
    SCALAR = 1
    """Plain C."""
    SSE2 = 2
    """x86, 4 lanes."""
    AVX2 = 3
    """x86, 8 lanes."""
    AVX512 = 4
    """x86 from Ice Lake and Zen 4 on, 16 lanes."""
    NEON = 5
    """AArch64, 4 lanes."""
