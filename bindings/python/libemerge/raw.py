# Generated from include/emerge by bindings/generator/python.py. Do not edit.
# fmt: off
"""The C API as it is, through ctypes. The headers are its reference."""

import ctypes as c

from ._library import bind

EMERGE_VERSION_MAJOR = 1
EMERGE_VERSION_MINOR = 1
EMERGE_VERSION_PATCH = 0
EMERGE_NONE = 0
EMERGE_MAX_COORDINATE = 1000000
EMERGE_MAX_TEAMS = 64
EMERGE_OWN_TEAM = 254
EMERGE_UNKNOWN_TEAM = 255
EMERGE_NO_TEAM = 255
EMERGE_MAX_RADIUS = 100
EMERGE_MAX_BELIEFS = 256
EMERGE_MAX_HEADING_BINS = 1440
EMERGE_MAX_SENT_EVENTS = 64
EMERGE_MAX_THINK_INTERVAL = 60
EMERGE_MAX_AREAS = 64
EMERGE_MAX_WALKER_KINDS = 16
EMERGE_IMPASSABLE = 1000000
EMERGE_MAX_STRING = 255
EMERGE_MAX_LIST = 64
EMERGE_MAX_CONE_BODIES = 256
EMERGE_MAX_WATCHED_NODES = 64
EMERGE_MAX_KNOWN_DOORS = 64
EMERGE_MAX_FAN_RAYS = 1440
EMERGE_MAX_AFFINITY = 63
EMERGE_MAX_AFFINITIES = 32
EMERGE_MAX_APPRAISALS = 32
EMERGE_MAX_NOISES = 8
EMERGE_MAX_MEMBERS = 64
EMERGE_MAX_TARGETS = 16
EMERGE_MAX_CALL = 31
EMERGE_MAX_SEARCH_PLACES = 16384
EMERGE_MAX_SEARCHES = 4
EMERGE_MAX_RADIOS = 64
EMERGE_MAX_RADIO_HOPS = 8
EMERGE_FULL_WALL = 1000000
EMERGE_MAX_LEVEL_SIDE = 4096
EMERGE_MAX_MARKS = 256
EMERGE_MAX_RECOLLECTIONS = 256
EMERGE_MAX_PATH = 64
EMERGE_MAX_STATE_PATH = 16383
EMERGE_MAX_PORTS = 32
EMERGE_MAX_ARGUMENTS = 8
EMERGE_BATCH_PORT_SIZE = 16
EMERGE_MAX_PLACE_TESTS = 16
EMERGE_MAX_NEIGHBOURS = 16
EMERGE_RECORDING_FORMAT = 2
EMERGE_MAX_SIGHT_REPORTS = 32
EMERGE_MAX_OUTLINE_POINTS = 2000000
EMERGE_MAX_SIGHT_POINTS = 4
EMERGE_MAX_CLAIMS = 8
EMERGE_MAX_TICKETS = 16
EMERGE_BUDGET_AGENTS = 500
EMERGE_MAX_DT = 60
EMERGE_KIND_NONE = 0
EMERGE_KIND_BODY = 1
EMERGE_KIND_AGENT = 2
EMERGE_KIND_TREE = 3
EMERGE_KIND_BUILDER = 4
EMERGE_KIND_ACTION = 5
EMERGE_KIND_TICKET = 6
EMERGE_KIND_CONE = 7
EMERGE_KIND_HEARING = 8
EMERGE_KIND_CALL = 9
EMERGE_KIND_SIGHT = 10
EMERGE_KIND_PROXIMITY = 11
EMERGE_KIND_SPOT = 12
EMERGE_KIND_HIVEMIND = 13
EMERGE_KIND_LINK = 15
EMERGE_KIND_DOOR = 16
EMERGE_KIND_VOLUME = 17
EMERGE_SENSE_CONE = 1
EMERGE_SENSE_SIGHT = 2
EMERGE_SENSE_HEARING = 4
EMERGE_SENSE_PROXIMITY = 8
EMERGE_SENSE_ALL = 15
EMERGE_OK = 0
EMERGE_ERROR_ARGUMENT = 1
EMERGE_ERROR_STALE_HANDLE = 2
EMERGE_ERROR_WRONG_KIND = 3
EMERGE_ERROR_OUT_OF_MEMORY = 4
EMERGE_ERROR_IN_TICK = 5
EMERGE_ERROR_NOT_FOUND = 6
EMERGE_ERROR_EXISTS = 7
EMERGE_ERROR_SHORT_BUFFER = 8
EMERGE_ERROR_WRONG_TYPE = 9
EMERGE_ERROR_FORMAT = 10
EMERGE_ERROR_FILE = 11
EMERGE_ERROR_LIMIT = 12
EMERGE_ERROR_UNSUPPORTED = 13
EMERGE_STANCE_STAND = 0
EMERGE_STANCE_CROUCH = 1
EMERGE_STANCE_PRONE = 2
EMERGE_SOURCE_HOST = 1
EMERGE_SOURCE_CONE = 2
EMERGE_SOURCE_SIGHT = 3
EMERGE_SOURCE_HEARING = 4
EMERGE_SOURCE_DAMAGE = 5
EMERGE_SOURCE_REPORT = 6
EMERGE_SOURCE_COVER = 7
EMERGE_SOURCE_GRACE = 8
EMERGE_SOURCE_TOUCH = 9
EMERGE_SOURCE_ALWAYS_KNOWN = 10
EMERGE_ATTITUDE_DEFAULT = 0
EMERGE_ATTITUDE_FRIEND = 1
EMERGE_ATTITUDE_NEUTRAL = 2
EMERGE_ATTITUDE_FOE = 3
EMERGE_TYPE_ANY = 0
EMERGE_TYPE_BOOLEAN = 1
EMERGE_TYPE_INTEGER = 2
EMERGE_TYPE_REAL = 3
EMERGE_TYPE_STRING = 4
EMERGE_TYPE_POSITION = 5
EMERGE_TYPE_DIRECTION = 6
EMERGE_TYPE_HANDLE = 7
EMERGE_TYPE_LIST = 8
EMERGE_COVER_CHOSEN = 1
EMERGE_COVER_OUTSCORED = 2
EMERGE_COVER_UNTESTED = 3
EMERGE_COVER_EXCLUDED = 4
EMERGE_COVER_TOO_LOW = 5
EMERGE_COVER_HELD = 6
EMERGE_COVER_FLANKED = 7
EMERGE_COVER_EXPOSED = 8
EMERGE_COVER_NO_LINE_OF_FIRE = 9
EMERGE_COVER_UNREACHABLE = 10
EMERGE_LAYER_BODY = 1
EMERGE_LAYER_INTENT = 2
EMERGE_LAYER_BELIEFS = 4
EMERGE_LAYER_CONE = 8
EMERGE_LAYER_HEADING_MEMORY = 16
EMERGE_LAYER_NOISES = 32
EMERGE_LAYER_SIGHT = 64
EMERGE_LAYER_PATH = 128
EMERGE_LAYER_SPOTS = 256
EMERGE_LAYER_HIVEMINDS = 512
EMERGE_LAYER_GROUND = 1024
EMERGE_LAYER_PLACES = 2048
EMERGE_LAYER_ALL = 2147483647
EMERGE_SHAPE_LINE = 1
EMERGE_SHAPE_ARROW = 2
EMERGE_SHAPE_CIRCLE = 3
EMERGE_DOOR_UNKNOWN = 0
EMERGE_DOOR_OPEN = 1
EMERGE_DOOR_SHUT = 2
EMERGE_DOOR_LOCKED = 3
EMERGE_EVENT_FAULT = 1
EMERGE_EVENT_ACTION_STARTED = 2
EMERGE_EVENT_ACTION_HALTED = 3
EMERGE_EVENT_STATE_ENTERED = 4
EMERGE_EVENT_STATE_EXITED = 5
EMERGE_EVENT_TRACE = 6
EMERGE_EVENT_RAISED = 7
EMERGE_EVENT_HEARD = 8
EMERGE_EVENT_FORGOTTEN = 9
EMERGE_EVENT_TREE_RESTARTED = 10
EMERGE_EVENT_HURT = 11
EMERGE_EVENT_SEEN = 12
EMERGE_EVENT_LOST = 13
EMERGE_EVENT_UNREACHABLE = 14
EMERGE_EVENT_STUCK = 15
EMERGE_EVENT_ALERT = 16
EMERGE_EVENT_TARGET_FOUND = 17
EMERGE_EVENT_TARGET_LOST = 18
EMERGE_EVENT_BARK = 19
EMERGE_EVENT_REPLY = 20
EMERGE_EVENT_DOOR_NOTICED = 21
EMERGE_EVENT_NODE_STARTED = 22
EMERGE_EVENT_NODE_ENDED = 23
EMERGE_ALERT_LOW = 0
EMERGE_ALERT_HIGH = 1
EMERGE_ALERT_COMBAT = 2
EMERGE_INTENT_MOVE = 1
EMERGE_INTENT_DESTINATION = 2
EMERGE_INTENT_LOOK = 4
EMERGE_INTENT_PEEK = 8
EMERGE_NAVIGATION_SOUND = 1
EMERGE_NAVIGATION_UNSMOOTHED = 2
EMERGE_NAVIGATION_NEAREST = 4
EMERGE_PATH_NONE = 0
EMERGE_PATH_WHOLE = 1
EMERGE_PATH_PARTIAL = 2
EMERGE_PATH_PENDING = 3
EMERGE_IDLE = 0
EMERGE_RUNNING = 1
EMERGE_SUCCESS = 2
EMERGE_FAILURE = 3
EMERGE_SKIPPED = 4
EMERGE_NODE_LEAF = 1
EMERGE_NODE_ACTION = 2
EMERGE_NODE_STATE_TREE = 3
EMERGE_NODE_STATE = 4
EMERGE_NODE_TRANSITION = 5
EMERGE_NODE_GROUP = 6
EMERGE_NODE_CONTROL = 7
EMERGE_NODE_DECORATOR = 8
EMERGE_NODE_SUBTREE = 9
EMERGE_PORT_IN = 0
EMERGE_PORT_OUT = 1
EMERGE_PORT_IN_OUT = 2
EMERGE_PLACE_NONE = 0
EMERGE_PLACE_CHOSEN = 1
EMERGE_PLACE_OUTSCORED = 2
EMERGE_PLACE_UNTESTED = 3
EMERGE_PLACE_REJECTED = 4
EMERGE_PHASE_INDEX = 1
EMERGE_PHASE_SENSE = 2
EMERGE_PHASE_LOOK = 3
EMERGE_PHASE_APPRAISE = 4
EMERGE_PHASE_SHARE = 5
EMERGE_PHASE_DECIDE = 6
EMERGE_PHASE_SETTLE = 7
EMERGE_PHASE_STEER = 8
EMERGE_PHASE_REPORT = 9
EMERGE_CHANNEL_SIGHT = 0
EMERGE_CHANNEL_SOUND = 1
EMERGE_CHANNEL_FIRE = 2
EMERGE_CHANNEL_MOVEMENT = 3
EMERGE_SIGHT_SEEN = 1
EMERGE_SIGHT_OFF = 2
EMERGE_SIGHT_HIDDEN = 3
EMERGE_SIGHT_IGNORED = 4
EMERGE_SIGHT_OUT_OF_RANGE = 5
EMERGE_SIGHT_OUTSIDE_VIEW = 6
EMERGE_SIGHT_BLOCKED = 7
EMERGE_SIGHT_UNNOTICED = 8
EMERGE_VECTOR_BEST = 0
EMERGE_VECTOR_SCALAR = 1
EMERGE_VECTOR_SSE2 = 2
EMERGE_VECTOR_AVX2 = 3
EMERGE_VECTOR_AVX512 = 4
EMERGE_VECTOR_NEON = 5
emerge_id = c.c_uint64
emerge_status = c.c_int32

class emerge_vec3(c.Structure):
    """A position, a direction or a velocity."""

class emerge_body_desc(c.Structure):
    """A body: an upright cylinder. Sight and emerge_find_bodies() measure distances to the middle
    of its base. For a body larger than the default size, such as a truck, they measure to the
    nearest place at which a body of the default size would fit inside it."""

class emerge_pose(c.Structure):
    """Where a body is now."""

class emerge_area(c.Structure):
    """A ball in which to find bodies."""

class emerge_find(c.Structure):
    """A body that was found."""

class emerge_agent_desc(c.Structure):
    """An agent. It starts with no sensor; its fields up to `stance` are those of a body."""

class emerge_spawn_desc(c.Structure):
    """What differs between agents that are spawned from one archetype."""

class emerge_volume_desc(c.Structure):
    """A volume: an upright cylinder, such as a fire, that lays an area over the ground. Where the
    ground already costs more, the higher cost holds. A body is inside as soon as it touches it."""

class emerge_belief(c.Structure):
    """What an agent believes of a body, which may since have moved, changed or been destroyed."""

class emerge_entry(c.Structure):
    """The value of a blackboard's entry, or one item of its list. A value field that the type does
    not use is zero. A string uses none of them: read its text with emerge_get_column()."""

class emerge_cone_desc(c.Structure):
    """A ray cone."""

class emerge_cone_ray(c.Structure):
    """What one ray found."""

class emerge_link_desc(c.Structure):
    """A link."""

class emerge_cover_survey(c.Structure):
    """Where to look for cover, and for what size of body."""

class emerge_cover_policy(c.Structure):
    """How an agent judges cover. A score is a sum of metres, times these weights; the highest
    wins."""

class emerge_cover_candidate(c.Structure):
    """One cover point in an agent's last choice."""

class emerge_shape(c.Structure):
    """Something for the host to draw, in world space."""

class emerge_door_desc(c.Structure):
    """A door: an upright rectangle between two posts."""

class emerge_event(c.Structure):
    """One event. A field that its type does not mention is zero."""

class emerge_fan_desc(c.Structure):
    """A fan. Its field of view is centred on the gaze and cut into equal sectors, with a ray
    through the middle of each."""

class emerge_fan_ray(c.Structure):
    """What one ray of a fan found."""

class emerge_file_reader(c.Structure):
    """The host's files. The callback runs on the loading thread, and may not change the world."""

class emerge_affinity(c.Structure):
    """A row of an affinity table. A body or a noise has the sum of the rows that apply to it."""

class emerge_appraisal(c.Structure):
    """What one agent makes of one individual."""

class emerge_appraiser(c.Structure):
    """The host's judge of individuals."""

class emerge_heading(c.Structure):
    """Where an agent's heading memory leads."""

class emerge_hearing_desc(c.Structure):
    """A sense of hearing."""

class emerge_sound(c.Structure):
    """A sound, or a blow."""

class emerge_noise(c.Structure):
    """What a sound or a blow left in an agent's mind."""

class emerge_hivemind_desc(c.Structure):
    """A hivemind. Times are in seconds."""

class emerge_hivemind_state(c.Structure):
    """How a hivemind stands."""

class emerge_target(c.Structure):
    """A foe that a member has seen or been hurt by, or that a radio has told of. It is dropped at
    low alert."""

class emerge_search_place(c.Structure):
    """A place that a lost target could have reached."""

class emerge_radio(c.Structure):
    """A radio: a one-way connection over which one hivemind reports to another."""

class emerge_intent(c.Structure):
    """One agent's wishes. A part that it does not ask for is zero."""

class emerge_level_desc(c.Structure):
    """The shape of a level."""

class emerge_mark(c.Structure):
    """Tags that an agent has put on a body, or that a member of its hivemind has shared."""

class emerge_recollection(c.Structure):
    """How an agent last saw a body, and when it was last surprised by it."""

class emerge_motion_desc(c.Structure):
    """How bodies move."""

class emerge_navigation_query(c.Structure):
    """A question about walking."""

class emerge_navigation_answer(c.Structure):
    """The answer to a question about walking."""

class emerge_corner(c.Structure):
    """A corner of a route, which is a path that names the links that it crosses."""

class emerge_navigation_backend(c.Structure):
    """The host's answer to questions about walking. Each answer starts out as zero. Any status but
    EMERGE_OK, or an answer out of range, is a fault and counts as no way."""

class emerge_node(c.Structure):
    """One node of a compiled tree. Nodes are listed parent first, so the root is number 0."""

class emerge_port(c.Structure):
    """A named, typed parameter of a node."""

class emerge_call(c.Structure):
    """What a callback is told."""

class emerge_batch_row(c.Structure):
    """One agent at one node, in a batch."""

class emerge_node_desc(c.Structure):
    """A node that is a callback."""

class emerge_place_candidate(c.Structure):
    """One candidate of a query."""

class emerge_place_term(c.Structure):
    """A term: one test's result for one candidate."""

class emerge_profiler(c.Structure):
    """The host's profiler. Both callbacks run on the ticking thread, in pairs that do not nest."""

class emerge_proximity_desc(c.Structure):
    """A sense of proximity."""

class emerge_neighbour(c.Structure):
    """A body that an agent felt in the last tick."""

class emerge_ray(c.Structure):
    """A question about the terrain. Bodies are not terrain: let rays pass through them."""

class emerge_hit(c.Structure):
    """The answer to a ray."""

class emerge_raycast_backend(c.Structure):
    """The host's answer to rays."""

class emerge_recording_desc(c.Structure):
    """What to record. The first tick of a world is number 1."""

class emerge_sink(c.Structure):
    """Where a recording goes: a buffer, a compressor or an engine's own files."""

class emerge_sight_desc(c.Structure):
    """A sense of sight."""

class emerge_sight_report(c.Structure):
    """How one body stands with one agent's sight."""

class emerge_spot_desc(c.Structure):
    """A spot."""

class emerge_claim(c.Structure):
    """A spot that an agent holds."""

class emerge_ticket(c.Structure):
    """An open ticket."""

class emerge_ticket_result(c.Structure):
    """How a ticket ended, for emerge_tickets_finish()."""

class emerge_allocator(c.Structure):
    """The host's memory. The library makes one call at a time, but from any of its threads."""

class emerge_job_system(c.Structure):
    """The host's job system."""

class emerge_world_desc(c.Structure):
    """How to make a world."""

class emerge_stats(c.Structure):
    """Counts of what a world holds, and of what its last tick did."""

class emerge_budget(c.Structure):
    """How much work a tick may do. Agents take turns at what does not fit, so none starves. Above
    EMERGE_BUDGET_AGENTS agents, every limit except `sight_rays` grows in proportion to their
    number, so that waits do not get longer."""

class emerge_worlds_desc(c.Structure):
    """The game that the copies play, and the arrays that they read and write. Each array except
    `bodies` holds the first world's elements, then the second's, and so on. Pointers are NULL by
    default."""

emerge_tick_fn = c.CFUNCTYPE(c.c_uint32, c.c_void_p, c.c_void_p, c.POINTER(emerge_call))
emerge_halt_fn = c.CFUNCTYPE(None, c.c_void_p, c.c_void_p, c.POINTER(emerge_call))
emerge_batch_fn = c.CFUNCTYPE(None, c.c_void_p, c.c_void_p, c.POINTER(emerge_batch_row), c.c_uint32, c.c_uint32)
emerge_job_fn = c.CFUNCTYPE(None, c.c_void_p, c.c_uint32)
emerge_log_fn = c.CFUNCTYPE(None, c.c_void_p, c.c_char_p)
emerge_vec3._fields_ = [
    ("x", c.c_float),
    ("y", c.c_float),
    ("z", c.c_float),
]
emerge_body_desc._fields_ = [
    ("size", c.c_uint32),
    ("team", c.c_uint32),
    ("tags", c.c_uint64),
    ("user_data", c.c_uint64),
    ("position", emerge_vec3),
    ("forward", emerge_vec3),
    ("radius", c.c_float),
    ("height", c.c_float),
    ("visibility", c.c_float),
    ("apparent_team", c.c_uint32),
    ("hidden_from", c.c_uint32),
    ("stance", c.c_uint32),
]
emerge_pose._fields_ = [
    ("body", emerge_id),
    ("position", emerge_vec3),
    ("forward", emerge_vec3),
    ("velocity", emerge_vec3),
    ("gaze", emerge_vec3),
    ("stance", c.c_uint32),
    ("reserved", c.c_uint32),
]
emerge_area._fields_ = [
    ("tags", c.c_uint64),
    ("except_", emerge_id),
    ("centre", emerge_vec3),
    ("radius", c.c_float),
]
emerge_find._fields_ = [
    ("body", emerge_id),
    ("user_data", c.c_uint64),
    ("area", c.c_uint32),
    ("distance", c.c_float),
]
emerge_agent_desc._fields_ = [
    ("size", c.c_uint32),
    ("team", c.c_uint32),
    ("tags", c.c_uint64),
    ("user_data", c.c_uint64),
    ("position", emerge_vec3),
    ("forward", emerge_vec3),
    ("radius", c.c_float),
    ("height", c.c_float),
    ("visibility", c.c_float),
    ("apparent_team", c.c_uint32),
    ("hidden_from", c.c_uint32),
    ("stance", c.c_uint32),
    ("brain", emerge_id),
    ("seed", c.c_uint64),
    ("max_speed", c.c_float),
    ("memory_span", c.c_float),
    ("max_beliefs", c.c_uint32),
    ("think_period", c.c_uint32),
    ("heading_bins", c.c_uint32),
    ("heading_half_life", c.c_float),
    ("move_action", emerge_id),
    ("patience", c.c_float),
    ("reserved", c.c_uint32),
    ("think_interval", c.c_float),
    ("walker_kind", c.c_uint32),
    ("abilities", c.c_uint64),
    ("deceleration", c.c_float),
    ("reserved_2", c.c_uint32),
]
emerge_spawn_desc._fields_ = [
    ("size", c.c_uint32),
    ("reserved", c.c_uint32),
    ("user_data", c.c_uint64),
    ("hivemind", emerge_id),
    ("position", emerge_vec3),
    ("forward", emerge_vec3),
]
emerge_volume_desc._fields_ = [
    ("size", c.c_uint32),
    ("area", c.c_uint32),
    ("user_data", c.c_uint64),
    ("position", emerge_vec3),
    ("radius", c.c_float),
    ("height", c.c_float),
    ("reserved", c.c_uint32),
]
emerge_belief._fields_ = [
    ("body", emerge_id),
    ("tags", c.c_uint64),
    ("position", emerge_vec3),
    ("velocity", emerge_vec3),
    ("point", emerge_vec3),
    ("awareness", c.c_float),
    ("age", c.c_float),
    ("team", c.c_uint32),
    ("source", c.c_uint32),
    ("attitude", c.c_uint32),
    ("in_view", c.c_uint32),
    ("noticed", c.c_uint32),
]
emerge_entry._fields_ = [
    ("integer", c.c_int64),
    ("real", c.c_double),
    ("handle", emerge_id),
    ("vector", emerge_vec3),
    ("type", c.c_uint32),
    ("index", c.c_uint32),
    ("key", c.c_uint32),
    ("item", c.c_int32),
    ("reserved", c.c_uint32),
]
emerge_cone_desc._fields_ = [
    ("size", c.c_uint32),
    ("enabled", c.c_uint32),
    ("tags", c.c_uint64),
    ("appraised_tags", c.c_uint64),
    ("range", c.c_float),
    ("field_of_view", c.c_float),
    ("vertical_range", c.c_float),
    ("wall_distance", c.c_float),
    ("keep_rays", c.c_uint32),
    ("backend_stride", c.c_uint32),
]
emerge_cone_ray._fields_ = [
    ("origin", emerge_vec3),
    ("direction", emerge_vec3),
    ("bin", c.c_uint32),
    ("depth", c.c_float),
    ("score", c.c_float),
    ("met", c.c_uint32),
]
emerge_link_desc._fields_ = [
    ("size", c.c_uint32),
    ("enabled", c.c_uint32),
    ("abilities", c.c_uint64),
    ("user_data", c.c_uint64),
    ("action", emerge_id),
    ("from_", emerge_vec3),
    ("to", emerge_vec3),
    ("cost", c.c_float),
    ("capacity", c.c_uint32),
    ("both_ways", c.c_uint32),
    ("reserved", c.c_uint32),
]
emerge_cover_survey._fields_ = [
    ("size", c.c_uint32),
    ("spacing", c.c_float),
    ("tags", c.c_uint64),
    ("low", emerge_vec3),
    ("high", emerge_vec3),
    ("radius", c.c_float),
    ("height", c.c_float),
    ("max_length", c.c_float),
    ("reserved", c.c_uint32),
    ("vault_height", c.c_float),
    ("vault_depth", c.c_float),
    ("vault_spacing", c.c_float),
    ("reserved_2", c.c_uint32),
]
emerge_cover_policy._fields_ = [
    ("size", c.c_uint32),
    ("distance_weight", c.c_float),
    ("travel_weight", c.c_float),
    ("danger_weight", c.c_float),
    ("spread_weight", c.c_float),
    ("loyalty", c.c_float),
    ("return_cost", c.c_float),
    ("flank_angle", c.c_float),
    ("min_distance", c.c_float),
    ("threat_age", c.c_float),
    ("muzzle", c.c_float),
    ("max_tests", c.c_uint32),
]
emerge_cover_candidate._fields_ = [
    ("cover", emerge_id),
    ("other", emerge_id),
    ("verdict", c.c_uint32),
    ("score", c.c_float),
]
emerge_shape._fields_ = [
    ("about", emerge_id),
    ("kind", c.c_uint32),
    ("layer", c.c_uint32),
    ("from_", emerge_vec3),
    ("to", emerge_vec3),
    ("radius", c.c_float),
    ("color", c.c_uint32),
]
emerge_door_desc._fields_ = [
    ("size", c.c_uint32),
    ("state", c.c_uint32),
    ("abilities", c.c_uint64),
    ("key", c.c_uint64),
    ("user_data", c.c_uint64),
    ("action", emerge_id),
    ("left", emerge_vec3),
    ("right", emerge_vec3),
    ("height", c.c_float),
    ("transmission", c.c_float),
    ("cost", c.c_float),
    ("presumed", c.c_uint32),
]
emerge_event._fields_ = [
    ("type", c.c_uint32),
    ("text", c.c_uint32),
    ("agent", emerge_id),
    ("other", emerge_id),
    ("ticket", emerge_id),
    ("action", emerge_id),
    ("position", emerge_vec3),
    ("value", c.c_float),
    ("user_data", c.c_uint64),
]
emerge_fan_desc._fields_ = [
    ("size", c.c_uint32),
    ("rays", c.c_uint32),
    ("tags", c.c_uint64),
    ("range", c.c_float),
    ("field_of_view", c.c_float),
    ("vertical_range", c.c_float),
    ("reserved", c.c_uint32),
]
emerge_fan_ray._fields_ = [
    ("body", emerge_id),
    ("tags", c.c_uint64),
    ("depth", c.c_float),
    ("distance", c.c_float),
    ("team", c.c_uint32),
    ("reserved", c.c_uint32),
]
emerge_file_reader._fields_ = [
    ("size", c.c_uint64),
    ("context", c.c_void_p),
    ("read", c.CFUNCTYPE(emerge_status, c.c_void_p, c.c_char_p, c.c_void_p, c.c_uint64, c.POINTER(c.c_uint64))),
]
emerge_affinity._fields_ = [
    ("tags", c.c_uint64),
    ("without", c.c_uint64),
    ("value", c.c_float),
    ("appraisal", c.c_float),
    ("min_distance", c.c_float),
    ("max_distance", c.c_float),
    ("senses", c.c_uint32),
    ("reserved", c.c_uint32),
]
emerge_appraisal._fields_ = [
    ("body", emerge_id),
    ("value", c.c_float),
    ("reserved", c.c_uint32),
]
emerge_appraiser._fields_ = [
    ("size", c.c_uint64),
    ("context", c.c_void_p),
    ("appraise", c.CFUNCTYPE(c.c_float, c.c_void_p, c.c_void_p, emerge_id, emerge_id)),
]
emerge_heading._fields_ = [
    ("direction", emerge_vec3),
    ("attraction", c.c_float),
    ("repulsion", c.c_float),
]
emerge_hearing_desc._fields_ = [
    ("size", c.c_uint32),
    ("enabled", c.c_uint32),
    ("tags", c.c_uint64),
    ("sensitivity", c.c_float),
    ("error", c.c_float),
    ("round_corners", c.c_uint32),
    ("reserved", c.c_uint32),
]
emerge_sound._fields_ = [
    ("maker", emerge_id),
    ("tags", c.c_uint64),
    ("position", emerge_vec3),
    ("loudness", c.c_float),
    ("names_maker", c.c_uint32),
    ("reserved", c.c_uint32),
]
emerge_noise._fields_ = [
    ("maker", emerge_id),
    ("tags", c.c_uint64),
    ("position", emerge_vec3),
    ("strength", c.c_float),
    ("age", c.c_float),
    ("source", c.c_uint32),
]
emerge_hivemind_desc._fields_ = [
    ("size", c.c_uint32),
    ("share_delay", c.c_float),
    ("alarming_tags", c.c_uint64),
    ("harmless_tags", c.c_uint64),
    ("share_range", c.c_float),
    ("grace", c.c_float),
    ("cover_sight", c.c_uint32),
    ("combat_time", c.c_float),
    ("search_time", c.c_float),
    ("search_speed", c.c_float),
    ("search_spacing", c.c_float),
    ("search_places", c.c_uint32),
    ("max_attackers", c.c_uint32),
    ("max_movers", c.c_uint32),
    ("max_investigators", c.c_uint32),
    ("bark_cooldown", c.c_float),
    ("reply_delay", c.c_float),
    ("reserved", c.c_uint32),
    ("share_interval", c.c_float),
    ("reserved_2", c.c_uint32),
]
emerge_hivemind_state._fields_ = [
    ("alert", c.c_uint32),
    ("alert_age", c.c_float),
    ("marker", emerge_vec3),
    ("members", c.c_uint32),
]
emerge_target._fields_ = [
    ("body", emerge_id),
    ("position", emerge_vec3),
    ("velocity", emerge_vec3),
    ("age", c.c_float),
    ("source", c.c_uint32),
    ("tracked", c.c_uint32),
    ("reserved", c.c_uint32),
]
emerge_search_place._fields_ = [
    ("searcher", emerge_id),
    ("position", emerge_vec3),
    ("likelihood", c.c_float),
    ("target", emerge_id),
]
emerge_radio._fields_ = [
    ("listener", emerge_id),
    ("delay", c.c_float),
    ("messages", c.c_uint32),
]
emerge_intent._fields_ = [
    ("agent", emerge_id),
    ("user_data", c.c_uint64),
    ("action", emerge_id),
    ("ticket", emerge_id),
    ("target", emerge_id),
    ("cover", emerge_id),
    ("velocity", emerge_vec3),
    ("destination", emerge_vec3),
    ("look_at", emerge_vec3),
    ("stance", c.c_uint32),
    ("flags", c.c_uint32),
    ("reserved", c.c_uint32),
]
emerge_level_desc._fields_ = [
    ("size", c.c_uint32),
    ("columns", c.c_uint32),
    ("rows", c.c_uint32),
    ("cell_size", c.c_float),
    ("origin", emerge_vec3),
    ("muffling", c.c_float),
]
emerge_mark._fields_ = [
    ("body", emerge_id),
    ("tags", c.c_uint64),
    ("age", c.c_float),
    ("seconds_left", c.c_float),
]
emerge_recollection._fields_ = [
    ("body", emerge_id),
    ("tags", c.c_uint64),
    ("position", emerge_vec3),
    ("former_position", emerge_vec3),
    ("age", c.c_float),
    ("since_changed", c.c_float),
    ("since_moved", c.c_float),
    ("since_missed", c.c_float),
    ("team", c.c_uint32),
    ("reserved", c.c_uint32),
]
emerge_motion_desc._fields_ = [
    ("size", c.c_uint32),
    ("acceleration", c.c_float),
    ("turn_rate", c.c_float),
]
emerge_navigation_query._fields_ = [
    ("size", c.c_uint32),
    ("flags", c.c_uint32),
    ("agent", emerge_id),
    ("from_", emerge_vec3),
    ("to", emerge_vec3),
    ("radius", c.c_float),
    ("height", c.c_float),
    ("reach", c.c_float),
    ("max_length", c.c_float),
    ("abilities", c.c_uint64),
    ("walker_kind", c.c_uint32),
    ("reserved", c.c_uint32),
]
emerge_navigation_answer._fields_ = [
    ("size", c.c_uint32),
    ("outcome", c.c_uint32),
    ("count", c.c_uint32),
    ("length", c.c_float),
    ("point", emerge_vec3),
    ("normal", emerge_vec3),
    ("cost", c.c_float),
    ("link_corner", c.c_uint32),
    ("link", emerge_id),
]
emerge_corner._fields_ = [
    ("link", emerge_id),
    ("position", emerge_vec3),
    ("reserved", c.c_uint32),
]
emerge_navigation_backend._fields_ = [
    ("size", c.c_uint64),
    ("context", c.c_void_p),
    ("find_path", c.CFUNCTYPE(emerge_status, c.c_void_p, c.POINTER(emerge_navigation_query), c.POINTER(emerge_vec3), c.c_uint32, c.POINTER(emerge_navigation_answer))),
    ("find_ground", c.CFUNCTYPE(emerge_status, c.c_void_p, c.POINTER(emerge_navigation_query), c.POINTER(emerge_navigation_answer))),
    ("walk", c.CFUNCTYPE(emerge_status, c.c_void_p, c.POINTER(emerge_navigation_query), c.POINTER(emerge_navigation_answer))),
    ("thread_safe", c.c_uint64),
    ("find_route", c.CFUNCTYPE(emerge_status, c.c_void_p, c.c_void_p, c.POINTER(emerge_navigation_query), c.POINTER(emerge_corner), c.c_uint32, c.c_uint32, c.POINTER(emerge_navigation_answer))),
]
emerge_node._fields_ = [
    ("parent", c.c_uint32),
    ("depth", c.c_uint32),
    ("kind", c.c_uint32),
    ("line", c.c_uint32),
    ("result", c.c_uint32),
]
emerge_port._fields_ = [
    ("name", c.c_char_p),
    ("default_value", c.c_char_p),
    ("type", c.c_uint32),
    ("direction", c.c_uint32),
]
emerge_call._fields_ = [
    ("id", emerge_id),
    ("agent", emerge_id),
    ("user_data", c.c_uint64),
    ("memory", c.c_uint64),
    ("elapsed", c.c_float),
    ("starting", c.c_uint32),
    ("node", c.c_uint32),
    ("children", c.c_uint32),
    ("arguments", c.c_void_p),
]
emerge_batch_row._fields_ = [
    ("agent", emerge_id),
    ("user_data", c.c_uint64),
    ("memory", c.c_uint64),
    ("elapsed", c.c_float),
    ("starting", c.c_uint32),
    ("node", c.c_uint32),
    ("random", c.c_float),
    ("random_used", c.c_uint32),
    ("written", c.c_uint32),
    ("result", c.c_uint32),
    ("reserved", c.c_uint32),
]
emerge_node_desc._fields_ = [
    ("size", c.c_uint32),
    ("thread_safe", c.c_uint32),
    ("port_size", c.c_uint32),
    ("port_count", c.c_uint32),
    ("kind", c.c_uint32),
    ("argument_count", c.c_uint32),
    ("ports", c.POINTER(emerge_port)),
    ("context", c.c_void_p),
    ("tick", emerge_tick_fn),
    ("halt", emerge_halt_fn),
    ("pure", c.c_uint64),
    ("tick_batch", emerge_batch_fn),
    ("after_batch", emerge_batch_fn),
]
emerge_place_candidate._fields_ = [
    ("found", emerge_id),
    ("other", emerge_id),
    ("position", emerge_vec3),
    ("score", c.c_float),
    ("verdict", c.c_uint32),
    ("passed", c.c_uint32),
]
emerge_place_term._fields_ = [
    ("test", c.c_uint32),
    ("line", c.c_uint32),
    ("measured", c.c_uint32),
    ("measure", c.c_float),
    ("score", c.c_float),
]
emerge_profiler._fields_ = [
    ("size", c.c_uint64),
    ("context", c.c_void_p),
    ("begin", c.CFUNCTYPE(None, c.c_void_p, c.c_uint32)),
    ("end", c.CFUNCTYPE(None, c.c_void_p, c.c_uint32)),
]
emerge_proximity_desc._fields_ = [
    ("size", c.c_uint32),
    ("enabled", c.c_uint32),
    ("range", c.c_float),
    ("max_neighbours", c.c_uint32),
    ("feels_unnoticed_foes", c.c_uint32),
    ("makes_way", c.c_uint32),
    ("squeeze", c.c_float),
]
emerge_neighbour._fields_ = [
    ("position", emerge_vec3),
    ("velocity", emerge_vec3),
    ("radius", c.c_float),
]
emerge_ray._fields_ = [
    ("source", emerge_id),
    ("target", emerge_id),
    ("origin", emerge_vec3),
    ("direction", emerge_vec3),
    ("length", c.c_float),
    ("channel", c.c_uint32),
]
emerge_hit._fields_ = [
    ("distance", c.c_float),
    ("transmission", c.c_float),
]
emerge_raycast_backend._fields_ = [
    ("size", c.c_uint64),
    ("context", c.c_void_p),
    ("cast", c.CFUNCTYPE(emerge_status, c.c_void_p, c.POINTER(emerge_ray), c.c_uint32, c.POINTER(emerge_hit), c.c_uint32, c.c_uint32)),
    ("thread_safe", c.c_uint64),
]
emerge_recording_desc._fields_ = [
    ("size", c.c_uint32),
    ("every_agent", c.c_uint32),
    ("first_tick", c.c_uint64),
    ("last_tick", c.c_uint64),
    ("period", c.c_uint32),
    ("sight_reports", c.c_uint32),
    ("keep_seconds", c.c_float),
    ("keep_bytes", c.c_uint32),
]
emerge_sink._fields_ = [
    ("size", c.c_uint64),
    ("context", c.c_void_p),
    ("write", c.CFUNCTYPE(c.c_uint32, c.c_void_p, c.c_void_p, c.c_uint64)),
]
emerge_sight_desc._fields_ = [
    ("size", c.c_uint32),
    ("enabled", c.c_uint32),
    ("tags", c.c_uint64),
    ("sought_tags", c.c_uint64),
    ("range", c.c_float),
    ("lose_margin", c.c_float),
    ("field_of_view", c.c_float),
    ("vertical_field_of_view", c.c_float),
    ("near_range", c.c_float),
    ("notice_time", c.c_float),
    ("points", c.c_uint32),
    ("ignores_friends", c.c_uint32),
    ("follow_interval", c.c_float),
    ("scan_interval", c.c_float),
    ("glance_interval", c.c_float),
    ("reserved", c.c_uint32),
]
emerge_sight_report._fields_ = [
    ("verdict", c.c_uint32),
    ("point", emerge_vec3),
    ("distance", c.c_float),
    ("awareness", c.c_float),
]
emerge_spot_desc._fields_ = [
    ("size", c.c_uint32),
    ("enabled", c.c_uint32),
    ("tags", c.c_uint64),
    ("user_data", c.c_uint64),
    ("position", emerge_vec3),
    ("forward", emerge_vec3),
    ("capacity", c.c_uint32),
    ("height", c.c_float),
    ("length", c.c_float),
    ("reserved", c.c_uint32),
]
emerge_claim._fields_ = [
    ("spot", emerge_id),
    ("agent", emerge_id),
]
emerge_ticket._fields_ = [
    ("id", emerge_id),
    ("agent", emerge_id),
    ("action", emerge_id),
    ("target", emerge_id),
    ("age", c.c_float),
    ("locked", c.c_uint32),
    ("user_data", c.c_uint64),
]
emerge_ticket_result._fields_ = [
    ("ticket", emerge_id),
    ("succeeded", c.c_uint32),
    ("reserved", c.c_uint32),
]
emerge_allocator._fields_ = [
    ("size", c.c_uint64),
    ("context", c.c_void_p),
    ("allocate", c.CFUNCTYPE(c.c_void_p, c.c_void_p, c.c_uint64)),
    ("release", c.CFUNCTYPE(None, c.c_void_p, c.c_void_p, c.c_uint64)),
]
emerge_job_system._fields_ = [
    ("size", c.c_uint64),
    ("context", c.c_void_p),
    ("enqueue", c.CFUNCTYPE(c.c_void_p, c.c_void_p, emerge_job_fn, c.c_void_p, c.c_uint32)),
    ("finish", c.CFUNCTYPE(None, c.c_void_p, c.c_void_p)),
]
emerge_world_desc._fields_ = [
    ("size", c.c_uint32),
    ("threads", c.c_uint32),
    ("seed", c.c_uint64),
    ("vector_path", c.c_uint32),
    ("max_events", c.c_uint32),
    ("allocator", c.POINTER(emerge_allocator)),
    ("jobs", c.POINTER(emerge_job_system)),
    ("log", emerge_log_fn),
    ("log_context", c.c_void_p),
    ("max_restore_bytes", c.c_uint64),
]
emerge_stats._fields_ = [
    ("ticks", c.c_uint64),
    ("time", c.c_double),
    ("bytes", c.c_uint64),
    ("allocations", c.c_uint64),
    ("bodies", c.c_uint32),
    ("agents", c.c_uint32),
    ("vector_path", c.c_uint32),
    ("threads", c.c_uint32),
    ("events", c.c_uint32),
    ("events_dropped", c.c_uint32),
    ("faults", c.c_uint32),
    ("rays", c.c_uint32),
    ("sight_rays", c.c_uint32),
    ("path_nodes", c.c_uint32),
    ("sight_delay", c.c_float),
    ("path_delay", c.c_float),
    ("cover_tests", c.c_uint32),
    ("cover_delay", c.c_float),
    ("sound_nodes", c.c_uint32),
    ("sound_delay", c.c_float),
    ("agents_visited", c.c_uint32),
    ("trees_awake", c.c_uint32),
]
emerge_budget._fields_ = [
    ("size", c.c_uint32),
    ("sight_rays", c.c_uint32),
    ("path_nodes", c.c_uint32),
    ("cover_tests", c.c_uint32),
    ("sound_nodes", c.c_uint32),
    ("search_rays", c.c_uint32),
]
emerge_worlds_desc._fields_ = [
    ("size", c.c_uint32),
    ("body_count", c.c_uint32),
    ("learner_count", c.c_uint32),
    ("pose_size", c.c_uint32),
    ("ray_size", c.c_uint32),
    ("dt", c.c_float),
    ("solid_tags", c.c_uint64),
    ("snapshot_size", c.c_uint64),
    ("snapshot", c.c_void_p),
    ("seeds", c.POINTER(c.c_uint64)),
    ("bodies", c.POINTER(emerge_id)),
    ("motion", c.POINTER(emerge_motion_desc)),
    ("fan", c.POINTER(emerge_fan_desc)),
    ("velocities", c.POINTER(emerge_vec3)),
    ("poses", c.POINTER(emerge_pose)),
    ("rays", c.POINTER(emerge_fan_ray)),
]

emerge_version = bind("emerge_version", c.c_uint32)
emerge_kind_of = bind("emerge_kind_of", c.c_uint32, emerge_id)
emerge_status_name = bind("emerge_status_name", c.c_char_p, emerge_status)
emerge_body_desc_init = bind("emerge_body_desc_init", emerge_status, c.POINTER(emerge_body_desc), c.c_uint32)
emerge_body_create = bind("emerge_body_create", emerge_status, c.c_void_p, c.POINTER(emerge_body_desc), c.POINTER(emerge_id))
emerge_bodies_create = bind("emerge_bodies_create", emerge_status, c.c_void_p, c.POINTER(emerge_body_desc), c.c_uint32, c.c_uint32, c.POINTER(emerge_id))
emerge_body_destroy = bind("emerge_body_destroy", emerge_status, c.c_void_p, emerge_id)
emerge_bodies_destroy = bind("emerge_bodies_destroy", emerge_status, c.c_void_p, c.POINTER(emerge_id), c.c_uint32)
emerge_body_get = bind("emerge_body_get", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_body_desc), c.c_uint32)
emerge_body_set = bind("emerge_body_set", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_body_desc))
emerge_body_set_tags = bind("emerge_body_set_tags", emerge_status, c.c_void_p, emerge_id, c.c_uint64)
emerge_set_visibilities = bind("emerge_set_visibilities", emerge_status, c.c_void_p, c.POINTER(emerge_id), c.POINTER(c.c_float), c.c_uint32)
emerge_set_poses = bind("emerge_set_poses", emerge_status, c.c_void_p, c.POINTER(emerge_pose), c.c_uint32, c.c_uint32)
emerge_get_poses = bind("emerge_get_poses", emerge_status, c.c_void_p, c.POINTER(emerge_id), c.POINTER(emerge_pose), c.c_uint32, c.c_uint32)
emerge_get_pose = bind("emerge_get_pose", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_pose), c.c_uint32)
emerge_find_bodies = bind("emerge_find_bodies", emerge_status, c.c_void_p, c.POINTER(emerge_area), c.c_uint32, c.c_uint32, c.POINTER(emerge_find), c.c_uint32, c.c_uint32, c.POINTER(c.c_uint32))
emerge_get_bodies = bind("emerge_get_bodies", emerge_status, c.c_void_p, c.POINTER(emerge_id), c.c_uint32, c.POINTER(c.c_uint32))
emerge_agent_desc_init = bind("emerge_agent_desc_init", emerge_status, c.POINTER(emerge_agent_desc), c.c_uint32)
emerge_agent_create = bind("emerge_agent_create", emerge_status, c.c_void_p, c.POINTER(emerge_agent_desc), c.POINTER(emerge_id))
emerge_agents_create = bind("emerge_agents_create", emerge_status, c.c_void_p, c.POINTER(emerge_agent_desc), c.c_uint32, c.c_uint32, c.POINTER(emerge_id))
emerge_agent_get = bind("emerge_agent_get", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_agent_desc), c.c_uint32)
emerge_agent_set_abilities = bind("emerge_agent_set_abilities", emerge_status, c.c_void_p, emerge_id, c.c_uint64)
emerge_agent_set = bind("emerge_agent_set", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_agent_desc))
emerge_agent_set_max_speed = bind("emerge_agent_set_max_speed", emerge_status, c.c_void_p, emerge_id, c.c_float)
emerge_agent_set_think_period = bind("emerge_agent_set_think_period", emerge_status, c.c_void_p, emerge_id, c.c_uint32)
emerge_agent_set_think_interval = bind("emerge_agent_set_think_interval", emerge_status, c.c_void_p, emerge_id, c.c_float)
emerge_agent_set_move_action = bind("emerge_agent_set_move_action", emerge_status, c.c_void_p, emerge_id, emerge_id)
emerge_agent_suspend = bind("emerge_agent_suspend", emerge_status, c.c_void_p, emerge_id, c.c_uint32)
emerge_agent_is_suspended = bind("emerge_agent_is_suspended", emerge_status, c.c_void_p, emerge_id, c.POINTER(c.c_uint32))
emerge_agent_teleport = bind("emerge_agent_teleport", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_vec3), c.POINTER(emerge_vec3))
emerge_agent_set_brain = bind("emerge_agent_set_brain", emerge_status, c.c_void_p, emerge_id, emerge_id)
emerge_agent_get_brain = bind("emerge_agent_get_brain", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_id))
emerge_agent_send_event = bind("emerge_agent_send_event", emerge_status, c.c_void_p, emerge_id, c.c_char_p, c.c_uint32, c.c_void_p)
emerge_spawn_desc_init = bind("emerge_spawn_desc_init", emerge_status, c.POINTER(emerge_spawn_desc), c.c_uint32)
emerge_agent_spawn = bind("emerge_agent_spawn", emerge_status, c.c_void_p, c.c_char_p, c.POINTER(emerge_spawn_desc), c.POINTER(emerge_id))
emerge_agents_spawn = bind("emerge_agents_spawn", emerge_status, c.c_void_p, c.c_char_p, c.POINTER(emerge_spawn_desc), c.c_uint32, c.c_uint32, c.POINTER(emerge_id))
emerge_agent_set_archetype = bind("emerge_agent_set_archetype", emerge_status, c.c_void_p, emerge_id, c.c_char_p)
emerge_agent_get_archetype = bind("emerge_agent_get_archetype", emerge_status, c.c_void_p, emerge_id, c.c_char_p, c.c_uint32)
emerge_hivemind_spawn = bind("emerge_hivemind_spawn", emerge_status, c.c_void_p, c.c_char_p, c.POINTER(emerge_id))
emerge_hivemind_find = bind("emerge_hivemind_find", emerge_status, c.c_void_p, c.c_char_p, c.POINTER(emerge_id))
emerge_set_area_cost = bind("emerge_set_area_cost", emerge_status, c.c_void_p, c.c_uint32, c.c_uint32, c.c_float)
emerge_get_area_cost = bind("emerge_get_area_cost", emerge_status, c.c_void_p, c.c_uint32, c.c_uint32, c.POINTER(c.c_float))
emerge_level_paint = bind("emerge_level_paint", emerge_status, c.c_void_p, c.c_uint32, c.c_uint32, c.c_uint32, c.c_uint32, c.c_uint32)
emerge_level_get_area = bind("emerge_level_get_area", emerge_status, c.c_void_p, c.c_uint32, c.c_uint32, c.POINTER(c.c_uint32))
emerge_volume_desc_init = bind("emerge_volume_desc_init", emerge_status, c.POINTER(emerge_volume_desc), c.c_uint32)
emerge_volume_create = bind("emerge_volume_create", emerge_status, c.c_void_p, c.POINTER(emerge_volume_desc), c.POINTER(emerge_id))
emerge_volume_destroy = bind("emerge_volume_destroy", emerge_status, c.c_void_p, emerge_id)
emerge_volume_get = bind("emerge_volume_get", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_volume_desc), c.c_uint32)
emerge_volume_set = bind("emerge_volume_set", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_volume_desc))
emerge_get_volumes = bind("emerge_get_volumes", emerge_status, c.c_void_p, c.POINTER(emerge_id), c.c_uint32, c.POINTER(c.c_uint32))
emerge_get_beliefs = bind("emerge_get_beliefs", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_belief), c.c_uint32, c.c_uint32, c.POINTER(c.c_uint32))
emerge_gather_beliefs = bind("emerge_gather_beliefs", emerge_status, c.c_void_p, c.POINTER(emerge_id), c.c_uint32, c.POINTER(c.c_uint32), c.POINTER(emerge_belief), c.c_uint32, c.c_uint32, c.POINTER(c.c_uint32))
emerge_get_belief = bind("emerge_get_belief", emerge_status, c.c_void_p, emerge_id, emerge_id, c.POINTER(emerge_belief), c.c_uint32)
emerge_belief_plant = bind("emerge_belief_plant", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_belief), c.c_uint32)
emerge_belief_erase = bind("emerge_belief_erase", emerge_status, c.c_void_p, emerge_id, emerge_id)
emerge_agent_set_always_known = bind("emerge_agent_set_always_known", emerge_status, c.c_void_p, emerge_id, emerge_id, c.c_uint32)
emerge_set_team_attitude = bind("emerge_set_team_attitude", emerge_status, c.c_void_p, c.c_uint32, c.c_uint32, c.c_uint32)
emerge_agent_set_team_attitude = bind("emerge_agent_set_team_attitude", emerge_status, c.c_void_p, emerge_id, c.c_uint32, c.c_uint32)
emerge_agent_set_attitude = bind("emerge_agent_set_attitude", emerge_status, c.c_void_p, emerge_id, emerge_id, c.c_uint32)
emerge_entry_declare = bind("emerge_entry_declare", emerge_status, c.c_void_p, c.c_char_p, c.c_uint32)
emerge_enum_declare = bind("emerge_enum_declare", emerge_status, c.c_void_p, c.c_char_p, c.c_int64)
emerge_enum_find = bind("emerge_enum_find", emerge_status, c.c_void_p, c.c_char_p, c.POINTER(c.c_int64))
emerge_set_boolean = bind("emerge_set_boolean", emerge_status, c.c_void_p, emerge_id, c.c_char_p, c.c_uint32)
emerge_set_integer = bind("emerge_set_integer", emerge_status, c.c_void_p, emerge_id, c.c_char_p, c.c_int64)
emerge_set_real = bind("emerge_set_real", emerge_status, c.c_void_p, emerge_id, c.c_char_p, c.c_double)
emerge_set_string = bind("emerge_set_string", emerge_status, c.c_void_p, emerge_id, c.c_char_p, c.c_char_p)
emerge_set_position = bind("emerge_set_position", emerge_status, c.c_void_p, emerge_id, c.c_char_p, c.POINTER(emerge_vec3))
emerge_set_direction = bind("emerge_set_direction", emerge_status, c.c_void_p, emerge_id, c.c_char_p, c.POINTER(emerge_vec3))
emerge_set_handle = bind("emerge_set_handle", emerge_status, c.c_void_p, emerge_id, c.c_char_p, emerge_id)
emerge_set_list = bind("emerge_set_list", emerge_status, c.c_void_p, emerge_id, c.c_char_p, c.c_uint32, c.c_void_p, c.c_uint32)
emerge_unset = bind("emerge_unset", emerge_status, c.c_void_p, emerge_id, c.c_char_p)
emerge_get_type = bind("emerge_get_type", emerge_status, c.c_void_p, emerge_id, c.c_char_p, c.POINTER(c.c_uint32), c.POINTER(c.c_uint32))
emerge_get_boolean = bind("emerge_get_boolean", emerge_status, c.c_void_p, emerge_id, c.c_char_p, c.POINTER(c.c_uint32))
emerge_get_integer = bind("emerge_get_integer", emerge_status, c.c_void_p, emerge_id, c.c_char_p, c.POINTER(c.c_int64))
emerge_get_real = bind("emerge_get_real", emerge_status, c.c_void_p, emerge_id, c.c_char_p, c.POINTER(c.c_double))
emerge_get_string = bind("emerge_get_string", emerge_status, c.c_void_p, emerge_id, c.c_char_p, c.c_char_p, c.c_uint32)
emerge_get_position = bind("emerge_get_position", emerge_status, c.c_void_p, emerge_id, c.c_char_p, c.POINTER(emerge_vec3))
emerge_get_direction = bind("emerge_get_direction", emerge_status, c.c_void_p, emerge_id, c.c_char_p, c.POINTER(emerge_vec3))
emerge_get_handle = bind("emerge_get_handle", emerge_status, c.c_void_p, emerge_id, c.c_char_p, c.POINTER(emerge_id))
emerge_get_list = bind("emerge_get_list", emerge_status, c.c_void_p, emerge_id, c.c_char_p, c.c_uint32, c.c_void_p, c.c_uint32, c.POINTER(c.c_uint32))
emerge_get_entry_count = bind("emerge_get_entry_count", emerge_status, c.c_void_p, emerge_id, c.POINTER(c.c_uint32))
emerge_get_entry_name = bind("emerge_get_entry_name", emerge_status, c.c_void_p, emerge_id, c.c_uint32, c.c_char_p, c.c_uint32)
emerge_set_column = bind("emerge_set_column", emerge_status, c.c_void_p, c.POINTER(emerge_id), c.c_char_p, c.c_uint32, c.c_void_p, c.c_uint32, c.c_uint32)
emerge_get_column = bind("emerge_get_column", emerge_status, c.c_void_p, c.POINTER(emerge_id), c.c_char_p, c.c_uint32, c.c_void_p, c.c_uint32, c.c_uint32)
emerge_builder_create = bind("emerge_builder_create", emerge_status, c.c_void_p, c.POINTER(emerge_id))
emerge_builder_destroy = bind("emerge_builder_destroy", emerge_status, c.c_void_p, emerge_id)
emerge_builder_begin = bind("emerge_builder_begin", emerge_status, c.c_void_p, emerge_id, c.c_char_p)
emerge_builder_set = bind("emerge_builder_set", emerge_status, c.c_void_p, emerge_id, c.c_char_p, c.c_char_p)
emerge_builder_end = bind("emerge_builder_end", emerge_status, c.c_void_p, emerge_id)
emerge_builder_locate = bind("emerge_builder_locate", emerge_status, c.c_void_p, emerge_id, c.c_char_p, c.c_uint32)
emerge_builder_finish = bind("emerge_builder_finish", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_id))
emerge_bodies_get = bind("emerge_bodies_get", emerge_status, c.c_void_p, c.POINTER(emerge_id), c.POINTER(emerge_body_desc), c.c_uint32, c.c_uint32)
emerge_gather_entries = bind("emerge_gather_entries", emerge_status, c.c_void_p, c.POINTER(emerge_id), c.c_uint32, c.POINTER(c.c_uint32), c.POINTER(emerge_entry), c.c_uint32, c.c_uint32, c.POINTER(c.c_uint32))
emerge_cone_desc_init = bind("emerge_cone_desc_init", emerge_status, c.POINTER(emerge_cone_desc), c.c_uint32)
emerge_cone_create = bind("emerge_cone_create", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_cone_desc), c.POINTER(emerge_id))
emerge_cones_create = bind("emerge_cones_create", emerge_status, c.c_void_p, c.POINTER(emerge_id), c.POINTER(emerge_cone_desc), c.c_uint32, c.c_uint32)
emerge_cone_destroy = bind("emerge_cone_destroy", emerge_status, c.c_void_p, emerge_id)
emerge_cone_get = bind("emerge_cone_get", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_cone_desc), c.c_uint32)
emerge_cone_set = bind("emerge_cone_set", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_cone_desc))
emerge_get_cone_rays = bind("emerge_get_cone_rays", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_cone_ray), c.c_uint32, c.c_uint32, c.POINTER(c.c_uint32))
emerge_gather_cone_rays = bind("emerge_gather_cone_rays", emerge_status, c.c_void_p, c.POINTER(emerge_id), c.c_uint32, c.POINTER(c.c_uint32), c.POINTER(emerge_cone_ray), c.c_uint32, c.c_uint32, c.POINTER(c.c_uint32))
emerge_link_desc_init = bind("emerge_link_desc_init", emerge_status, c.POINTER(emerge_link_desc), c.c_uint32)
emerge_link_create = bind("emerge_link_create", emerge_status, c.c_void_p, c.POINTER(emerge_link_desc), c.POINTER(emerge_id))
emerge_link_destroy = bind("emerge_link_destroy", emerge_status, c.c_void_p, emerge_id)
emerge_link_get = bind("emerge_link_get", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_link_desc), c.c_uint32)
emerge_link_set = bind("emerge_link_set", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_link_desc))
emerge_get_links = bind("emerge_get_links", emerge_status, c.c_void_p, c.POINTER(emerge_id), c.c_uint32, c.POINTER(c.c_uint32))
emerge_cover_survey_init = bind("emerge_cover_survey_init", emerge_status, c.POINTER(emerge_cover_survey), c.c_uint32)
emerge_generate_cover = bind("emerge_generate_cover", emerge_status, c.c_void_p, c.POINTER(emerge_cover_survey), c.POINTER(c.c_uint32))
emerge_generate_vaults = bind("emerge_generate_vaults", emerge_status, c.c_void_p, c.POINTER(emerge_cover_survey), c.POINTER(emerge_link_desc), c.POINTER(c.c_uint32))
emerge_body_set_cover = bind("emerge_body_set_cover", emerge_status, c.c_void_p, emerge_id, emerge_id)
emerge_body_get_cover = bind("emerge_body_get_cover", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_id))
emerge_get_occupant = bind("emerge_get_occupant", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_id))
emerge_cover_policy_init = bind("emerge_cover_policy_init", emerge_status, c.POINTER(emerge_cover_policy), c.c_uint32)
emerge_agent_set_cover_policy = bind("emerge_agent_set_cover_policy", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_cover_policy))
emerge_agent_get_cover_policy = bind("emerge_agent_get_cover_policy", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_cover_policy), c.c_uint32)
emerge_get_cover_candidates = bind("emerge_get_cover_candidates", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_cover_candidate), c.c_uint32, c.c_uint32, c.POINTER(c.c_uint32))
emerge_cover_verdict_name = bind("emerge_cover_verdict_name", c.c_char_p, c.c_uint32)
emerge_agent_watch = bind("emerge_agent_watch", emerge_status, c.c_void_p, emerge_id, c.c_uint32)
emerge_watch_node = bind("emerge_watch_node", emerge_status, c.c_void_p, emerge_id, c.c_char_p, c.c_uint32)
emerge_get_shapes = bind("emerge_get_shapes", emerge_status, c.c_void_p, emerge_id, c.c_uint32, c.POINTER(emerge_shape), c.c_uint32, c.c_uint32, c.POINTER(c.c_uint32))
emerge_door_desc_init = bind("emerge_door_desc_init", emerge_status, c.POINTER(emerge_door_desc), c.c_uint32)
emerge_door_create = bind("emerge_door_create", emerge_status, c.c_void_p, c.POINTER(emerge_door_desc), c.POINTER(emerge_id))
emerge_door_destroy = bind("emerge_door_destroy", emerge_status, c.c_void_p, emerge_id)
emerge_door_get = bind("emerge_door_get", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_door_desc), c.c_uint32)
emerge_door_set = bind("emerge_door_set", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_door_desc))
emerge_get_doors = bind("emerge_get_doors", emerge_status, c.c_void_p, c.POINTER(emerge_id), c.c_uint32, c.POINTER(c.c_uint32))
emerge_door_set_state = bind("emerge_door_set_state", emerge_status, c.c_void_p, emerge_id, c.c_uint32)
emerge_get_door_belief = bind("emerge_get_door_belief", emerge_status, c.c_void_p, emerge_id, emerge_id, c.POINTER(c.c_uint32))
emerge_door_belief_plant = bind("emerge_door_belief_plant", emerge_status, c.c_void_p, emerge_id, emerge_id, c.c_uint32)
emerge_get_events = bind("emerge_get_events", emerge_status, c.c_void_p, c.POINTER(emerge_event), c.c_uint32, c.c_uint32, c.POINTER(c.c_uint32))
emerge_event_text = bind("emerge_event_text", c.c_char_p, c.c_void_p, c.POINTER(emerge_event))
emerge_fan_desc_init = bind("emerge_fan_desc_init", emerge_status, c.POINTER(emerge_fan_desc), c.c_uint32)
emerge_cast_fans = bind("emerge_cast_fans", emerge_status, c.c_void_p, c.POINTER(emerge_fan_desc), c.POINTER(emerge_id), c.c_uint32, c.POINTER(emerge_fan_ray), c.c_uint32, c.c_uint32, c.POINTER(c.c_uint32))
emerge_set_file_reader = bind("emerge_set_file_reader", emerge_status, c.c_void_p, c.POINTER(emerge_file_reader))
emerge_agent_set_affinities = bind("emerge_agent_set_affinities", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_affinity), c.c_uint32, c.c_uint32)
emerge_get_affinities = bind("emerge_get_affinities", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_affinity), c.c_uint32, c.c_uint32, c.POINTER(c.c_uint32))
emerge_set_appraiser = bind("emerge_set_appraiser", emerge_status, c.c_void_p, c.POINTER(emerge_appraiser))
emerge_get_appraisals = bind("emerge_get_appraisals", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_appraisal), c.c_uint32, c.c_uint32, c.POINTER(c.c_uint32))
emerge_appraisal_erase = bind("emerge_appraisal_erase", emerge_status, c.c_void_p, emerge_id, emerge_id)
emerge_get_heading_memory = bind("emerge_get_heading_memory", emerge_status, c.c_void_p, emerge_id, c.POINTER(c.c_float), c.c_uint32, c.POINTER(c.c_uint32))
emerge_get_best_heading = bind("emerge_get_best_heading", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_heading), c.c_uint32)
emerge_hearing_desc_init = bind("emerge_hearing_desc_init", emerge_status, c.POINTER(emerge_hearing_desc), c.c_uint32)
emerge_hearing_create = bind("emerge_hearing_create", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_hearing_desc), c.POINTER(emerge_id))
emerge_hearings_create = bind("emerge_hearings_create", emerge_status, c.c_void_p, c.POINTER(emerge_id), c.POINTER(emerge_hearing_desc), c.c_uint32, c.c_uint32)
emerge_hearing_destroy = bind("emerge_hearing_destroy", emerge_status, c.c_void_p, emerge_id)
emerge_hearing_get = bind("emerge_hearing_get", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_hearing_desc), c.c_uint32)
emerge_hearing_set = bind("emerge_hearing_set", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_hearing_desc))
emerge_emit_sounds = bind("emerge_emit_sounds", emerge_status, c.c_void_p, c.POINTER(emerge_sound), c.c_uint32, c.c_uint32)
emerge_report_damage = bind("emerge_report_damage", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_sound), c.c_uint32)
emerge_get_noises = bind("emerge_get_noises", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_noise), c.c_uint32, c.c_uint32, c.POINTER(c.c_uint32))
emerge_gather_noises = bind("emerge_gather_noises", emerge_status, c.c_void_p, c.POINTER(emerge_id), c.c_uint32, c.POINTER(c.c_uint32), c.POINTER(emerge_noise), c.c_uint32, c.c_uint32, c.POINTER(c.c_uint32))
emerge_hivemind_desc_init = bind("emerge_hivemind_desc_init", emerge_status, c.POINTER(emerge_hivemind_desc), c.c_uint32)
emerge_hivemind_create = bind("emerge_hivemind_create", emerge_status, c.c_void_p, c.POINTER(emerge_hivemind_desc), c.POINTER(emerge_id))
emerge_hivemind_destroy = bind("emerge_hivemind_destroy", emerge_status, c.c_void_p, emerge_id)
emerge_hivemind_get = bind("emerge_hivemind_get", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_hivemind_desc), c.c_uint32)
emerge_hivemind_set = bind("emerge_hivemind_set", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_hivemind_desc))
emerge_agent_set_hivemind = bind("emerge_agent_set_hivemind", emerge_status, c.c_void_p, emerge_id, emerge_id)
emerge_agent_get_hivemind = bind("emerge_agent_get_hivemind", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_id))
emerge_get_hiveminds = bind("emerge_get_hiveminds", emerge_status, c.c_void_p, c.POINTER(emerge_id), c.c_uint32, c.POINTER(c.c_uint32))
emerge_get_members = bind("emerge_get_members", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_id), c.c_uint32, c.POINTER(c.c_uint32))
emerge_get_hivemind_state = bind("emerge_get_hivemind_state", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_hivemind_state), c.c_uint32)
emerge_get_targets = bind("emerge_get_targets", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_target), c.c_uint32, c.c_uint32, c.POINTER(c.c_uint32))
emerge_agent_get_own_target = bind("emerge_agent_get_own_target", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_id))
emerge_get_search = bind("emerge_get_search", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_search_place), c.c_uint32, c.c_uint32, c.POINTER(c.c_uint32))
emerge_hivemind_set_alert = bind("emerge_hivemind_set_alert", emerge_status, c.c_void_p, emerge_id, c.c_uint32, c.POINTER(emerge_vec3))
emerge_hivemind_forget = bind("emerge_hivemind_forget", emerge_status, c.c_void_p, emerge_id, emerge_id)
emerge_hivemind_connect = bind("emerge_hivemind_connect", emerge_status, c.c_void_p, emerge_id, emerge_id, c.c_float)
emerge_hivemind_disconnect = bind("emerge_hivemind_disconnect", emerge_status, c.c_void_p, emerge_id, emerge_id)
emerge_get_radios = bind("emerge_get_radios", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_radio), c.c_uint32, c.c_uint32, c.POINTER(c.c_uint32))
emerge_get_intents = bind("emerge_get_intents", emerge_status, c.c_void_p, c.POINTER(emerge_intent), c.c_uint32, c.c_uint32, c.POINTER(c.c_uint32))
emerge_take_changed_intents = bind("emerge_take_changed_intents", emerge_status, c.c_void_p, c.POINTER(emerge_intent), c.c_uint32, c.c_uint32, c.POINTER(c.c_uint32))
emerge_get_intent = bind("emerge_get_intent", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_intent), c.c_uint32)
emerge_level_desc_init = bind("emerge_level_desc_init", emerge_status, c.POINTER(emerge_level_desc), c.c_uint32)
emerge_level_load = bind("emerge_level_load", emerge_status, c.c_void_p, c.POINTER(emerge_level_desc), c.POINTER(c.c_float))
emerge_level_load_text = bind("emerge_level_load_text", emerge_status, c.c_void_p, c.POINTER(emerge_level_desc), c.c_char_p, c.c_uint64)
emerge_level_load_file = bind("emerge_level_load_file", emerge_status, c.c_void_p, c.POINTER(emerge_level_desc), c.c_char_p)
emerge_level_clear = bind("emerge_level_clear", emerge_status, c.c_void_p)
emerge_level_get = bind("emerge_level_get", emerge_status, c.c_void_p, c.POINTER(emerge_level_desc), c.c_uint32)
emerge_level_get_heights = bind("emerge_level_get_heights", emerge_status, c.c_void_p, c.POINTER(c.c_float), c.c_uint32, c.POINTER(c.c_uint32))
emerge_level_get_cell = bind("emerge_level_get_cell", emerge_status, c.c_void_p, c.POINTER(emerge_vec3), c.POINTER(c.c_uint32), c.POINTER(c.c_uint32))
emerge_level_get_height = bind("emerge_level_get_height", emerge_status, c.c_void_p, c.c_uint32, c.c_uint32, c.POINTER(c.c_float))
emerge_level_set_height = bind("emerge_level_set_height", emerge_status, c.c_void_p, c.c_uint32, c.c_uint32, c.c_float)
emerge_agent_mark = bind("emerge_agent_mark", emerge_status, c.c_void_p, emerge_id, emerge_id, c.c_uint64, c.c_float, c.c_uint32)
emerge_agent_unmark = bind("emerge_agent_unmark", emerge_status, c.c_void_p, emerge_id, emerge_id, c.c_uint64, c.c_uint32)
emerge_get_marks = bind("emerge_get_marks", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_mark), c.c_uint32, c.c_uint32, c.POINTER(c.c_uint32))
emerge_get_recollections = bind("emerge_get_recollections", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_recollection), c.c_uint32, c.c_uint32, c.POINTER(c.c_uint32))
emerge_motion_desc_init = bind("emerge_motion_desc_init", emerge_status, c.POINTER(emerge_motion_desc), c.c_uint32)
emerge_move_agents = bind("emerge_move_agents", emerge_status, c.c_void_p, c.POINTER(emerge_motion_desc), c.c_float)
emerge_move_bodies = bind("emerge_move_bodies", emerge_status, c.c_void_p, c.POINTER(emerge_motion_desc), c.POINTER(emerge_id), c.POINTER(emerge_vec3), c.c_uint32, c.c_uint64, c.c_float)
emerge_set_navigation_backend = bind("emerge_set_navigation_backend", emerge_status, c.c_void_p, c.POINTER(emerge_navigation_backend))
emerge_navigation_changed = bind("emerge_navigation_changed", emerge_status, c.c_void_p)
emerge_navigation_query_init = bind("emerge_navigation_query_init", emerge_status, c.POINTER(emerge_navigation_query), c.c_uint32)
emerge_find_path = bind("emerge_find_path", emerge_status, c.c_void_p, c.POINTER(emerge_navigation_query), c.POINTER(emerge_vec3), c.c_uint32, c.POINTER(emerge_navigation_answer), c.c_uint32)
emerge_find_route = bind("emerge_find_route", emerge_status, c.c_void_p, c.POINTER(emerge_navigation_query), c.POINTER(emerge_corner), c.c_uint32, c.c_uint32, c.POINTER(emerge_navigation_answer), c.c_uint32)
emerge_get_step_cost = bind("emerge_get_step_cost", emerge_status, c.c_void_p, c.POINTER(emerge_navigation_query), c.POINTER(c.c_float))
emerge_get_link_cost = bind("emerge_get_link_cost", emerge_status, c.c_void_p, c.POINTER(emerge_navigation_query), emerge_id, c.POINTER(c.c_float))
emerge_find_ground = bind("emerge_find_ground", emerge_status, c.c_void_p, c.POINTER(emerge_navigation_query), c.POINTER(emerge_navigation_answer), c.c_uint32)
emerge_walk = bind("emerge_walk", emerge_status, c.c_void_p, c.POINTER(emerge_navigation_query), c.POINTER(emerge_navigation_answer), c.c_uint32)
emerge_get_path = bind("emerge_get_path", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_vec3), c.c_uint32, c.POINTER(c.c_uint32))
emerge_tree_load_file = bind("emerge_tree_load_file", emerge_status, c.c_void_p, c.c_char_p, c.POINTER(emerge_id))
emerge_tree_load_text = bind("emerge_tree_load_text", emerge_status, c.c_void_p, c.c_char_p, c.c_uint64, c.c_char_p, c.POINTER(emerge_id))
emerge_set_include_folder = bind("emerge_set_include_folder", emerge_status, c.c_void_p, c.c_char_p)
emerge_tree_find = bind("emerge_tree_find", emerge_status, c.c_void_p, c.c_char_p, c.POINTER(emerge_id))
emerge_get_nodes = bind("emerge_get_nodes", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_node), c.c_uint32, c.c_uint32, c.POINTER(c.c_uint32))
emerge_get_node_name = bind("emerge_get_node_name", emerge_status, c.c_void_p, emerge_id, c.c_uint32, c.c_char_p, c.c_uint32)
emerge_get_state_path = bind("emerge_get_state_path", emerge_status, c.c_void_p, emerge_id, c.c_char_p, c.c_uint32)
emerge_node_desc_init = bind("emerge_node_desc_init", emerge_status, c.POINTER(emerge_node_desc), c.c_uint32)
emerge_node_declare = bind("emerge_node_declare", emerge_status, c.c_void_p, c.c_char_p, c.POINTER(emerge_node_desc))
emerge_action_declare = bind("emerge_action_declare", emerge_status, c.c_void_p, c.c_char_p, c.POINTER(emerge_port), c.c_uint32, c.c_uint32, c.POINTER(emerge_id))
emerge_action_find = bind("emerge_action_find", emerge_status, c.c_void_p, c.c_char_p, c.POINTER(emerge_id))
emerge_get_node_model = bind("emerge_get_node_model", emerge_status, c.c_void_p, c.c_char_p, c.c_uint32, c.POINTER(c.c_uint32))
emerge_call_tick_child = bind("emerge_call_tick_child", emerge_status, c.c_void_p, emerge_id, c.c_uint32, c.POINTER(c.c_uint32))
emerge_call_halt_child = bind("emerge_call_halt_child", emerge_status, c.c_void_p, emerge_id, c.c_uint32)
emerge_call_move = bind("emerge_call_move", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_vec3))
emerge_call_move_to = bind("emerge_call_move_to", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_vec3), c.c_float, c.c_float, c.POINTER(c.c_uint32))
emerge_call_look_at = bind("emerge_call_look_at", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_vec3))
emerge_call_take_stance = bind("emerge_call_take_stance", emerge_status, c.c_void_p, emerge_id, c.c_uint32)
emerge_call_random = bind("emerge_call_random", emerge_status, c.c_void_p, emerge_id, c.POINTER(c.c_float))
emerge_find_place = bind("emerge_find_place", emerge_status, c.c_void_p, emerge_id, emerge_id, c.POINTER(emerge_place_candidate), c.c_uint32)
emerge_get_place_candidates = bind("emerge_get_place_candidates", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_place_candidate), c.c_uint32, c.c_uint32, c.POINTER(c.c_uint32))
emerge_get_place_terms = bind("emerge_get_place_terms", emerge_status, c.c_void_p, emerge_id, c.c_uint32, c.POINTER(emerge_place_term), c.c_uint32, c.c_uint32, c.POINTER(c.c_uint32))
emerge_place_test_name = bind("emerge_place_test_name", c.c_char_p, c.c_uint32)
emerge_set_profiler = bind("emerge_set_profiler", emerge_status, c.c_void_p, c.POINTER(emerge_profiler))
emerge_phase_name = bind("emerge_phase_name", c.c_char_p, c.c_uint32)
emerge_proximity_desc_init = bind("emerge_proximity_desc_init", emerge_status, c.POINTER(emerge_proximity_desc), c.c_uint32)
emerge_proximity_create = bind("emerge_proximity_create", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_proximity_desc), c.POINTER(emerge_id))
emerge_proximities_create = bind("emerge_proximities_create", emerge_status, c.c_void_p, c.POINTER(emerge_id), c.POINTER(emerge_proximity_desc), c.c_uint32, c.c_uint32)
emerge_proximity_destroy = bind("emerge_proximity_destroy", emerge_status, c.c_void_p, emerge_id)
emerge_proximity_get = bind("emerge_proximity_get", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_proximity_desc), c.c_uint32)
emerge_proximity_set = bind("emerge_proximity_set", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_proximity_desc))
emerge_get_neighbours = bind("emerge_get_neighbours", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_neighbour), c.c_uint32, c.c_uint32, c.POINTER(c.c_uint32))
emerge_gather_neighbours = bind("emerge_gather_neighbours", emerge_status, c.c_void_p, c.POINTER(emerge_id), c.c_uint32, c.POINTER(c.c_uint32), c.POINTER(emerge_neighbour), c.c_uint32, c.c_uint32, c.POINTER(c.c_uint32))
emerge_set_raycast_backend = bind("emerge_set_raycast_backend", emerge_status, c.c_void_p, c.POINTER(emerge_raycast_backend))
emerge_cast_rays = bind("emerge_cast_rays", emerge_status, c.c_void_p, c.POINTER(emerge_ray), c.c_uint32, c.POINTER(emerge_hit), c.c_uint32, c.c_uint32)
emerge_recording_desc_init = bind("emerge_recording_desc_init", emerge_status, c.POINTER(emerge_recording_desc), c.c_uint32)
emerge_recording_start = bind("emerge_recording_start", emerge_status, c.c_void_p, c.POINTER(emerge_recording_desc), c.POINTER(emerge_sink))
emerge_recording_start_file = bind("emerge_recording_start_file", emerge_status, c.c_void_p, c.POINTER(emerge_recording_desc), c.c_char_p)
emerge_recording_start_in_memory = bind("emerge_recording_start_in_memory", emerge_status, c.c_void_p, c.POINTER(emerge_recording_desc))
emerge_recording_write = bind("emerge_recording_write", emerge_status, c.c_void_p, c.POINTER(emerge_sink))
emerge_recording_write_file = bind("emerge_recording_write_file", emerge_status, c.c_void_p, c.c_char_p)
emerge_recording_stop = bind("emerge_recording_stop", emerge_status, c.c_void_p)
emerge_recording_set_name = bind("emerge_recording_set_name", emerge_status, c.c_void_p, emerge_id, c.c_char_p)
emerge_recording_set_outline = bind("emerge_recording_set_outline", emerge_status, c.c_void_p, c.POINTER(emerge_vec3), c.c_uint32)
emerge_recording_note = bind("emerge_recording_note", emerge_status, c.c_void_p, emerge_id, c.c_char_p)
emerge_sight_desc_init = bind("emerge_sight_desc_init", emerge_status, c.POINTER(emerge_sight_desc), c.c_uint32)
emerge_sight_create = bind("emerge_sight_create", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_sight_desc), c.POINTER(emerge_id))
emerge_sights_create = bind("emerge_sights_create", emerge_status, c.c_void_p, c.POINTER(emerge_id), c.POINTER(emerge_sight_desc), c.c_uint32, c.c_uint32)
emerge_sight_destroy = bind("emerge_sight_destroy", emerge_status, c.c_void_p, emerge_id)
emerge_sight_get = bind("emerge_sight_get", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_sight_desc), c.c_uint32)
emerge_sight_set = bind("emerge_sight_set", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_sight_desc))
emerge_get_in_sight = bind("emerge_get_in_sight", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_id), c.c_uint32, c.POINTER(c.c_uint32))
emerge_gather_in_sight = bind("emerge_gather_in_sight", emerge_status, c.c_void_p, c.POINTER(emerge_id), c.c_uint32, c.POINTER(c.c_uint32), c.POINTER(emerge_id), c.c_uint32, c.POINTER(c.c_uint32))
emerge_explain_sight = bind("emerge_explain_sight", emerge_status, c.c_void_p, emerge_id, emerge_id, c.POINTER(emerge_sight_report), c.c_uint32)
emerge_save = bind("emerge_save", emerge_status, c.c_void_p, c.c_void_p, c.c_uint64, c.POINTER(c.c_uint64))
emerge_restore = bind("emerge_restore", emerge_status, c.c_void_p, c.c_void_p, c.c_uint64)
emerge_save_file = bind("emerge_save_file", emerge_status, c.c_void_p, c.c_char_p)
emerge_restore_file = bind("emerge_restore_file", emerge_status, c.c_void_p, c.c_char_p)
emerge_get_handles = bind("emerge_get_handles", emerge_status, c.c_void_p, c.POINTER(emerge_id), c.c_uint32, c.POINTER(c.c_uint32))
emerge_hash = bind("emerge_hash", emerge_status, c.c_void_p, c.POINTER(c.c_uint64))
emerge_spot_desc_init = bind("emerge_spot_desc_init", emerge_status, c.POINTER(emerge_spot_desc), c.c_uint32)
emerge_spot_create = bind("emerge_spot_create", emerge_status, c.c_void_p, c.POINTER(emerge_spot_desc), c.POINTER(emerge_id))
emerge_spot_destroy = bind("emerge_spot_destroy", emerge_status, c.c_void_p, emerge_id)
emerge_spot_get = bind("emerge_spot_get", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_spot_desc), c.c_uint32)
emerge_spot_set = bind("emerge_spot_set", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_spot_desc))
emerge_get_spots = bind("emerge_get_spots", emerge_status, c.c_void_p, c.POINTER(emerge_id), c.c_uint32, c.POINTER(c.c_uint32))
emerge_get_claims = bind("emerge_get_claims", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_claim), c.c_uint32, c.c_uint32, c.POINTER(c.c_uint32))
emerge_agent_save = bind("emerge_agent_save", emerge_status, c.c_void_p, emerge_id, c.c_void_p, c.c_uint64, c.POINTER(c.c_uint64))
emerge_agent_take_out = bind("emerge_agent_take_out", emerge_status, c.c_void_p, emerge_id, c.c_void_p, c.c_uint64, c.POINTER(c.c_uint64))
emerge_agent_put_back = bind("emerge_agent_put_back", emerge_status, c.c_void_p, c.c_void_p, c.c_uint64, c.POINTER(emerge_id))
emerge_agent_import = bind("emerge_agent_import", emerge_status, c.c_void_p, c.c_void_p, c.c_uint64, c.POINTER(emerge_id), c.POINTER(emerge_id), c.c_uint32, c.POINTER(emerge_vec3), c.POINTER(emerge_id))
emerge_agent_get_sensor = bind("emerge_agent_get_sensor", emerge_status, c.c_void_p, emerge_id, c.c_uint32, c.POINTER(emerge_id))
emerge_agent_reserve = bind("emerge_agent_reserve", emerge_status, c.c_void_p, c.POINTER(emerge_id))
emerge_agent_abandon = bind("emerge_agent_abandon", emerge_status, c.c_void_p, emerge_id)
emerge_ticket_finish = bind("emerge_ticket_finish", emerge_status, c.c_void_p, emerge_id, c.c_uint32)
emerge_tickets_finish = bind("emerge_tickets_finish", emerge_status, c.c_void_p, c.POINTER(emerge_ticket_result), c.c_uint32, c.c_uint32)
emerge_ticket_lock = bind("emerge_ticket_lock", emerge_status, c.c_void_p, emerge_id, c.c_uint32)
emerge_get_tickets = bind("emerge_get_tickets", emerge_status, c.c_void_p, emerge_id, c.POINTER(emerge_ticket), c.c_uint32, c.c_uint32, c.POINTER(c.c_uint32))
emerge_world_desc_init = bind("emerge_world_desc_init", emerge_status, c.POINTER(emerge_world_desc), c.c_uint32)
emerge_world_create = bind("emerge_world_create", emerge_status, c.POINTER(emerge_world_desc), c.POINTER(c.c_void_p))
emerge_world_destroy = bind("emerge_world_destroy", emerge_status, c.c_void_p)
emerge_last_error = bind("emerge_last_error", c.c_char_p, c.c_void_p)
emerge_tick = bind("emerge_tick", emerge_status, c.c_void_p, c.c_float)
emerge_set_seed = bind("emerge_set_seed", emerge_status, c.c_void_p, c.c_uint64)
emerge_budget_init = bind("emerge_budget_init", emerge_status, c.POINTER(emerge_budget), c.c_uint32)
emerge_set_budget = bind("emerge_set_budget", emerge_status, c.c_void_p, c.POINTER(emerge_budget))
emerge_get_budget = bind("emerge_get_budget", emerge_status, c.c_void_p, c.POINTER(emerge_budget), c.c_uint32)
emerge_get_stats = bind("emerge_get_stats", emerge_status, c.c_void_p, c.POINTER(emerge_stats), c.c_uint32)
emerge_shift_origin = bind("emerge_shift_origin", emerge_status, c.c_void_p, c.POINTER(emerge_vec3))
emerge_worlds_desc_init = bind("emerge_worlds_desc_init", emerge_status, c.POINTER(emerge_worlds_desc), c.c_uint32)
emerge_worlds_reset = bind("emerge_worlds_reset", emerge_status, c.c_void_p, c.POINTER(emerge_worlds_desc), c.POINTER(c.c_void_p), c.c_uint32)
emerge_worlds_step = bind("emerge_worlds_step", emerge_status, c.c_void_p, c.POINTER(emerge_worlds_desc), c.POINTER(c.c_void_p), c.c_uint32)

MEANINGS: dict[str, dict[str | int, str]] = {
    "emerge_body_desc": {"hidden_from": "Sense", "stance": "Stance"},
    "emerge_pose": {"stance": "Stance"},
    "emerge_agent_desc": {"hidden_from": "Sense", "stance": "Stance"},
    "emerge_belief": {"source": "BeliefSource", "attitude": "Attitude", "in_view": "bool", "noticed": "bool"},
    "emerge_entry": {"type": "Type"},
    "emerge_cone_desc": {"enabled": "bool", "keep_rays": "bool"},
    "emerge_cone_ray": {"met": "bool"},
    "emerge_link_desc": {"enabled": "bool", "both_ways": "bool"},
    "emerge_cover_candidate": {"verdict": "CoverVerdict"},
    "emerge_shape": {"kind": "ShapeKind", "layer": "Layer"},
    "emerge_door_desc": {"state": "DoorState", "presumed": "DoorState"},
    "emerge_event": {"type": "EventType"},
    "emerge_affinity": {"senses": "Sense"},
    "emerge_hearing_desc": {"enabled": "bool", "round_corners": "bool"},
    "emerge_sound": {"names_maker": "bool"},
    "emerge_noise": {"source": "BeliefSource"},
    "emerge_hivemind_state": {"alert": "Alert"},
    "emerge_target": {"source": "BeliefSource", "tracked": "bool"},
    "emerge_intent": {"stance": "Stance", "flags": "IntentFlag"},
    "emerge_navigation_query": {"flags": "NavigationFlag"},
    "emerge_navigation_answer": {"outcome": "PathOutcome"},
    "emerge_navigation_backend": {"thread_safe": "bool"},
    "emerge_node": {"kind": "NodeKind", "result": "Result"},
    "emerge_port": {"type": "Type", "direction": "PortDirection"},
    "emerge_call": {"starting": "bool"},
    "emerge_batch_row": {"starting": "bool", "random_used": "bool", "result": "Result"},
    "emerge_node_desc": {"thread_safe": "bool", "kind": "NodeKind", "pure": "bool"},
    "emerge_place_candidate": {"verdict": "PlaceVerdict"},
    "emerge_place_term": {"measured": "bool"},
    "emerge_proximity_desc": {"enabled": "bool", "feels_unnoticed_foes": "bool", "makes_way": "bool"},
    "emerge_ray": {"channel": "Channel"},
    "emerge_raycast_backend": {"thread_safe": "bool"},
    "emerge_recording_desc": {"every_agent": "bool"},
    "emerge_sight_desc": {"enabled": "bool", "ignores_friends": "bool"},
    "emerge_sight_report": {"verdict": "SightVerdict"},
    "emerge_spot_desc": {"enabled": "bool"},
    "emerge_ticket": {"locked": "bool"},
    "emerge_ticket_result": {"succeeded": "bool"},
    "emerge_world_desc": {"vector_path": "VectorPath"},
    "emerge_stats": {"vector_path": "VectorPath"},
    "emerge_agent_suspend": {1: "bool"},
    "emerge_agent_send_event": {2: "Type"},
    "emerge_agent_set_always_known": {2: "bool"},
    "emerge_set_team_attitude": {2: "Attitude"},
    "emerge_agent_set_team_attitude": {2: "Attitude"},
    "emerge_agent_set_attitude": {2: "Attitude"},
    "emerge_entry_declare": {1: "Type"},
    "emerge_set_boolean": {2: "bool"},
    "emerge_set_list": {2: "Type"},
    "emerge_get_list": {2: "Type"},
    "emerge_set_column": {2: "Type"},
    "emerge_get_column": {2: "Type"},
    "emerge_agent_watch": {1: "bool"},
    "emerge_watch_node": {2: "bool"},
    "emerge_get_shapes": {1: "Layer"},
    "emerge_door_set_state": {1: "DoorState"},
    "emerge_door_belief_plant": {2: "DoorState"},
    "emerge_hivemind_set_alert": {1: "Alert"},
    "emerge_agent_mark": {4: "bool"},
    "emerge_agent_unmark": {3: "bool"},
    "emerge_call_take_stance": {1: "Stance"},
    "emerge_agent_get_sensor": {1: "Sense"},
    "emerge_ticket_finish": {1: "bool"},
    "emerge_ticket_lock": {1: "bool"},
}
"""Which numbers are bools or enums: fields by name, and arguments after the world."""
