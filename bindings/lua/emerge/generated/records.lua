-- Generated from include/emerge by bindings/generator/lua.py. Do not edit.
local C = require("emerge.library")
local values = require("emerge.values")
local read = values.read

values.declare("emerge_body_desc", C.emerge_body_desc_init, { team = "uint32_t", tags = "uint64_t", user_data = "uint64_t", position = "emerge_vec3", forward = "emerge_vec3", radius = "float", height = "float", visibility = "float", apparent_team = "uint32_t", hidden_from = "uint32_t", stance = "uint32_t" })
function read.emerge_body_desc(from, into)
    into = into or {}
    into.team = from.team
    into.tags = read.uint64_t(from.tags)
    into.user_data = read.uint64_t(from.user_data)
    into.position = read.emerge_vec3(from.position, into.position)
    into.forward = read.emerge_vec3(from.forward, into.forward)
    into.radius = from.radius
    into.height = from.height
    into.visibility = from.visibility
    into.apparent_team = from.apparent_team
    into.hidden_from = from.hidden_from
    into.stance = from.stance
    return into
end

values.declare("emerge_pose", nil, { body = "emerge_id", position = "emerge_vec3", forward = "emerge_vec3", velocity = "emerge_vec3", gaze = "emerge_vec3", stance = "uint32_t" })
function read.emerge_pose(from, into)
    into = into or {}
    into.body = read.emerge_id(from.body)
    into.position = read.emerge_vec3(from.position, into.position)
    into.forward = read.emerge_vec3(from.forward, into.forward)
    into.velocity = read.emerge_vec3(from.velocity, into.velocity)
    into.gaze = read.emerge_vec3(from.gaze, into.gaze)
    into.stance = from.stance
    return into
end

values.declare("emerge_area", nil, { tags = "uint64_t", except = "emerge_id", centre = "emerge_vec3", radius = "float" })
function read.emerge_area(from, into)
    into = into or {}
    into.tags = read.uint64_t(from.tags)
    into.except = read.emerge_id(from.except)
    into.centre = read.emerge_vec3(from.centre, into.centre)
    into.radius = from.radius
    return into
end

values.declare("emerge_find", nil, { body = "emerge_id", user_data = "uint64_t", area = "uint32_t", distance = "float" })
function read.emerge_find(from, into)
    into = into or {}
    into.body = read.emerge_id(from.body)
    into.user_data = read.uint64_t(from.user_data)
    into.area = from.area
    into.distance = from.distance
    return into
end

values.declare("emerge_agent_desc", C.emerge_agent_desc_init, { team = "uint32_t", tags = "uint64_t", user_data = "uint64_t", position = "emerge_vec3", forward = "emerge_vec3", radius = "float", height = "float", visibility = "float", apparent_team = "uint32_t", hidden_from = "uint32_t", stance = "uint32_t", brain = "emerge_id", seed = "uint64_t", max_speed = "float", memory_span = "float", max_beliefs = "uint32_t", think_period = "uint32_t", heading_bins = "uint32_t", heading_half_life = "float", move_action = "emerge_id", patience = "float", think_interval = "float", walker_kind = "uint32_t", abilities = "uint64_t", deceleration = "float" })
function read.emerge_agent_desc(from, into)
    into = into or {}
    into.team = from.team
    into.tags = read.uint64_t(from.tags)
    into.user_data = read.uint64_t(from.user_data)
    into.position = read.emerge_vec3(from.position, into.position)
    into.forward = read.emerge_vec3(from.forward, into.forward)
    into.radius = from.radius
    into.height = from.height
    into.visibility = from.visibility
    into.apparent_team = from.apparent_team
    into.hidden_from = from.hidden_from
    into.stance = from.stance
    into.brain = read.emerge_id(from.brain)
    into.seed = read.uint64_t(from.seed)
    into.max_speed = from.max_speed
    into.memory_span = from.memory_span
    into.max_beliefs = from.max_beliefs
    into.think_period = from.think_period
    into.heading_bins = from.heading_bins
    into.heading_half_life = from.heading_half_life
    into.move_action = read.emerge_id(from.move_action)
    into.patience = from.patience
    into.think_interval = from.think_interval
    into.walker_kind = from.walker_kind
    into.abilities = read.uint64_t(from.abilities)
    into.deceleration = from.deceleration
    return into
end

values.declare("emerge_spawn_desc", C.emerge_spawn_desc_init, { user_data = "uint64_t", hivemind = "emerge_id", position = "emerge_vec3", forward = "emerge_vec3" })
function read.emerge_spawn_desc(from, into)
    into = into or {}
    into.user_data = read.uint64_t(from.user_data)
    into.hivemind = read.emerge_id(from.hivemind)
    into.position = read.emerge_vec3(from.position, into.position)
    into.forward = read.emerge_vec3(from.forward, into.forward)
    return into
end

values.declare("emerge_volume_desc", C.emerge_volume_desc_init, { area = "uint32_t", user_data = "uint64_t", position = "emerge_vec3", radius = "float", height = "float" })
function read.emerge_volume_desc(from, into)
    into = into or {}
    into.area = from.area
    into.user_data = read.uint64_t(from.user_data)
    into.position = read.emerge_vec3(from.position, into.position)
    into.radius = from.radius
    into.height = from.height
    return into
end

values.declare("emerge_belief", nil, { body = "emerge_id", tags = "uint64_t", position = "emerge_vec3", velocity = "emerge_vec3", point = "emerge_vec3", awareness = "float", age = "float", team = "uint32_t", source = "uint32_t", attitude = "uint32_t", in_view = "uint32_t", noticed = "uint32_t" })
function read.emerge_belief(from, into)
    into = into or {}
    into.body = read.emerge_id(from.body)
    into.tags = read.uint64_t(from.tags)
    into.position = read.emerge_vec3(from.position, into.position)
    into.velocity = read.emerge_vec3(from.velocity, into.velocity)
    into.point = read.emerge_vec3(from.point, into.point)
    into.awareness = from.awareness
    into.age = from.age
    into.team = from.team
    into.source = from.source
    into.attitude = from.attitude
    into.in_view = from.in_view ~= 0
    into.noticed = from.noticed ~= 0
    return into
end

values.declare("emerge_entry", nil, { integer = "int64_t", real = "double", handle = "emerge_id", vector = "emerge_vec3", type = "uint32_t", index = "uint32_t", key = "uint32_t", item = "int32_t" })
function read.emerge_entry(from, into)
    into = into or {}
    into.integer = read.int64_t(from.integer)
    into.real = from.real
    into.handle = read.emerge_id(from.handle)
    into.vector = read.emerge_vec3(from.vector, into.vector)
    into.type = from.type
    into.index = from.index
    into.key = from.key
    into.item = read.int32_t(from.item)
    return into
end

values.declare("emerge_cone_desc", C.emerge_cone_desc_init, { enabled = "uint32_t", tags = "uint64_t", appraised_tags = "uint64_t", range = "float", field_of_view = "float", vertical_range = "float", wall_distance = "float", keep_rays = "uint32_t", backend_stride = "uint32_t" })
function read.emerge_cone_desc(from, into)
    into = into or {}
    into.enabled = from.enabled ~= 0
    into.tags = read.uint64_t(from.tags)
    into.appraised_tags = read.uint64_t(from.appraised_tags)
    into.range = from.range
    into.field_of_view = from.field_of_view
    into.vertical_range = from.vertical_range
    into.wall_distance = from.wall_distance
    into.keep_rays = from.keep_rays ~= 0
    into.backend_stride = from.backend_stride
    return into
end

values.declare("emerge_cone_ray", nil, { origin = "emerge_vec3", direction = "emerge_vec3", bin = "uint32_t", depth = "float", score = "float", met = "uint32_t" })
function read.emerge_cone_ray(from, into)
    into = into or {}
    into.origin = read.emerge_vec3(from.origin, into.origin)
    into.direction = read.emerge_vec3(from.direction, into.direction)
    into.bin = from.bin
    into.depth = from.depth
    into.score = from.score
    into.met = from.met ~= 0
    return into
end

values.declare("emerge_link_desc", C.emerge_link_desc_init, { enabled = "uint32_t", abilities = "uint64_t", user_data = "uint64_t", action = "emerge_id", from = "emerge_vec3", to = "emerge_vec3", cost = "float", capacity = "uint32_t", both_ways = "uint32_t" })
function read.emerge_link_desc(from, into)
    into = into or {}
    into.enabled = from.enabled ~= 0
    into.abilities = read.uint64_t(from.abilities)
    into.user_data = read.uint64_t(from.user_data)
    into.action = read.emerge_id(from.action)
    into.from = read.emerge_vec3(from.from, into.from)
    into.to = read.emerge_vec3(from.to, into.to)
    into.cost = from.cost
    into.capacity = from.capacity
    into.both_ways = from.both_ways ~= 0
    return into
end

values.declare("emerge_cover_survey", C.emerge_cover_survey_init, { spacing = "float", tags = "uint64_t", low = "emerge_vec3", high = "emerge_vec3", radius = "float", height = "float", max_length = "float", vault_height = "float", vault_depth = "float", vault_spacing = "float" })
function read.emerge_cover_survey(from, into)
    into = into or {}
    into.spacing = from.spacing
    into.tags = read.uint64_t(from.tags)
    into.low = read.emerge_vec3(from.low, into.low)
    into.high = read.emerge_vec3(from.high, into.high)
    into.radius = from.radius
    into.height = from.height
    into.max_length = from.max_length
    into.vault_height = from.vault_height
    into.vault_depth = from.vault_depth
    into.vault_spacing = from.vault_spacing
    return into
end

values.declare("emerge_cover_policy", C.emerge_cover_policy_init, { distance_weight = "float", travel_weight = "float", danger_weight = "float", spread_weight = "float", loyalty = "float", return_cost = "float", flank_angle = "float", min_distance = "float", threat_age = "float", muzzle = "float", max_tests = "uint32_t" })
function read.emerge_cover_policy(from, into)
    into = into or {}
    into.distance_weight = from.distance_weight
    into.travel_weight = from.travel_weight
    into.danger_weight = from.danger_weight
    into.spread_weight = from.spread_weight
    into.loyalty = from.loyalty
    into.return_cost = from.return_cost
    into.flank_angle = from.flank_angle
    into.min_distance = from.min_distance
    into.threat_age = from.threat_age
    into.muzzle = from.muzzle
    into.max_tests = from.max_tests
    return into
end

values.declare("emerge_cover_candidate", nil, { cover = "emerge_id", other = "emerge_id", verdict = "uint32_t", score = "float" })
function read.emerge_cover_candidate(from, into)
    into = into or {}
    into.cover = read.emerge_id(from.cover)
    into.other = read.emerge_id(from.other)
    into.verdict = from.verdict
    into.score = from.score
    return into
end

values.declare("emerge_shape", nil, { about = "emerge_id", kind = "uint32_t", layer = "uint32_t", from = "emerge_vec3", to = "emerge_vec3", radius = "float", color = "uint32_t" })
function read.emerge_shape(from, into)
    into = into or {}
    into.about = read.emerge_id(from.about)
    into.kind = from.kind
    into.layer = from.layer
    into.from = read.emerge_vec3(from.from, into.from)
    into.to = read.emerge_vec3(from.to, into.to)
    into.radius = from.radius
    into.color = from.color
    return into
end

values.declare("emerge_door_desc", C.emerge_door_desc_init, { state = "uint32_t", abilities = "uint64_t", key = "uint64_t", user_data = "uint64_t", action = "emerge_id", left = "emerge_vec3", right = "emerge_vec3", height = "float", transmission = "float", cost = "float", presumed = "uint32_t" })
function read.emerge_door_desc(from, into)
    into = into or {}
    into.state = from.state
    into.abilities = read.uint64_t(from.abilities)
    into.key = read.uint64_t(from.key)
    into.user_data = read.uint64_t(from.user_data)
    into.action = read.emerge_id(from.action)
    into.left = read.emerge_vec3(from.left, into.left)
    into.right = read.emerge_vec3(from.right, into.right)
    into.height = from.height
    into.transmission = from.transmission
    into.cost = from.cost
    into.presumed = from.presumed
    return into
end

values.declare("emerge_event", nil, { type = "uint32_t", text = "uint32_t", agent = "emerge_id", other = "emerge_id", ticket = "emerge_id", action = "emerge_id", position = "emerge_vec3", value = "float", user_data = "uint64_t" })
function read.emerge_event(from, into)
    into = into or {}
    into.type = from.type
    into.text = from.text
    into.agent = read.emerge_id(from.agent)
    into.other = read.emerge_id(from.other)
    into.ticket = read.emerge_id(from.ticket)
    into.action = read.emerge_id(from.action)
    into.position = read.emerge_vec3(from.position, into.position)
    into.value = from.value
    into.user_data = read.uint64_t(from.user_data)
    return into
end

values.declare("emerge_fan_desc", C.emerge_fan_desc_init, { rays = "uint32_t", tags = "uint64_t", range = "float", field_of_view = "float", vertical_range = "float" })
function read.emerge_fan_desc(from, into)
    into = into or {}
    into.rays = from.rays
    into.tags = read.uint64_t(from.tags)
    into.range = from.range
    into.field_of_view = from.field_of_view
    into.vertical_range = from.vertical_range
    return into
end

values.declare("emerge_fan_ray", nil, { body = "emerge_id", tags = "uint64_t", depth = "float", distance = "float", team = "uint32_t" })
function read.emerge_fan_ray(from, into)
    into = into or {}
    into.body = read.emerge_id(from.body)
    into.tags = read.uint64_t(from.tags)
    into.depth = from.depth
    into.distance = from.distance
    into.team = from.team
    return into
end

values.declare("emerge_affinity", nil, { tags = "uint64_t", without = "uint64_t", value = "float", appraisal = "float", min_distance = "float", max_distance = "float", senses = "uint32_t" })
function read.emerge_affinity(from, into)
    into = into or {}
    into.tags = read.uint64_t(from.tags)
    into.without = read.uint64_t(from.without)
    into.value = from.value
    into.appraisal = from.appraisal
    into.min_distance = from.min_distance
    into.max_distance = from.max_distance
    into.senses = from.senses
    return into
end

values.declare("emerge_appraisal", nil, { body = "emerge_id", value = "float" })
function read.emerge_appraisal(from, into)
    into = into or {}
    into.body = read.emerge_id(from.body)
    into.value = from.value
    return into
end

values.declare("emerge_heading", nil, { direction = "emerge_vec3", attraction = "float", repulsion = "float" })
function read.emerge_heading(from, into)
    into = into or {}
    into.direction = read.emerge_vec3(from.direction, into.direction)
    into.attraction = from.attraction
    into.repulsion = from.repulsion
    return into
end

values.declare("emerge_hearing_desc", C.emerge_hearing_desc_init, { enabled = "uint32_t", tags = "uint64_t", sensitivity = "float", error = "float", round_corners = "uint32_t" })
function read.emerge_hearing_desc(from, into)
    into = into or {}
    into.enabled = from.enabled ~= 0
    into.tags = read.uint64_t(from.tags)
    into.sensitivity = from.sensitivity
    into.error = from.error
    into.round_corners = from.round_corners ~= 0
    return into
end

values.declare("emerge_sound", nil, { maker = "emerge_id", tags = "uint64_t", position = "emerge_vec3", loudness = "float", names_maker = "uint32_t" })
function read.emerge_sound(from, into)
    into = into or {}
    into.maker = read.emerge_id(from.maker)
    into.tags = read.uint64_t(from.tags)
    into.position = read.emerge_vec3(from.position, into.position)
    into.loudness = from.loudness
    into.names_maker = from.names_maker ~= 0
    return into
end

values.declare("emerge_noise", nil, { maker = "emerge_id", tags = "uint64_t", position = "emerge_vec3", strength = "float", age = "float", source = "uint32_t" })
function read.emerge_noise(from, into)
    into = into or {}
    into.maker = read.emerge_id(from.maker)
    into.tags = read.uint64_t(from.tags)
    into.position = read.emerge_vec3(from.position, into.position)
    into.strength = from.strength
    into.age = from.age
    into.source = from.source
    return into
end

values.declare("emerge_hivemind_desc", C.emerge_hivemind_desc_init, { share_delay = "float", alarming_tags = "uint64_t", harmless_tags = "uint64_t", share_range = "float", grace = "float", cover_sight = "uint32_t", combat_time = "float", search_time = "float", search_speed = "float", search_spacing = "float", search_places = "uint32_t", max_attackers = "uint32_t", max_movers = "uint32_t", max_investigators = "uint32_t", bark_cooldown = "float", reply_delay = "float", share_interval = "float" })
function read.emerge_hivemind_desc(from, into)
    into = into or {}
    into.share_delay = from.share_delay
    into.alarming_tags = read.uint64_t(from.alarming_tags)
    into.harmless_tags = read.uint64_t(from.harmless_tags)
    into.share_range = from.share_range
    into.grace = from.grace
    into.cover_sight = from.cover_sight
    into.combat_time = from.combat_time
    into.search_time = from.search_time
    into.search_speed = from.search_speed
    into.search_spacing = from.search_spacing
    into.search_places = from.search_places
    into.max_attackers = from.max_attackers
    into.max_movers = from.max_movers
    into.max_investigators = from.max_investigators
    into.bark_cooldown = from.bark_cooldown
    into.reply_delay = from.reply_delay
    into.share_interval = from.share_interval
    return into
end

values.declare("emerge_hivemind_state", nil, { alert = "uint32_t", alert_age = "float", marker = "emerge_vec3", members = "uint32_t" })
function read.emerge_hivemind_state(from, into)
    into = into or {}
    into.alert = from.alert
    into.alert_age = from.alert_age
    into.marker = read.emerge_vec3(from.marker, into.marker)
    into.members = from.members
    return into
end

values.declare("emerge_target", nil, { body = "emerge_id", position = "emerge_vec3", velocity = "emerge_vec3", age = "float", source = "uint32_t", tracked = "uint32_t" })
function read.emerge_target(from, into)
    into = into or {}
    into.body = read.emerge_id(from.body)
    into.position = read.emerge_vec3(from.position, into.position)
    into.velocity = read.emerge_vec3(from.velocity, into.velocity)
    into.age = from.age
    into.source = from.source
    into.tracked = from.tracked ~= 0
    return into
end

values.declare("emerge_search_place", nil, { searcher = "emerge_id", position = "emerge_vec3", likelihood = "float", target = "emerge_id" })
function read.emerge_search_place(from, into)
    into = into or {}
    into.searcher = read.emerge_id(from.searcher)
    into.position = read.emerge_vec3(from.position, into.position)
    into.likelihood = from.likelihood
    into.target = read.emerge_id(from.target)
    return into
end

values.declare("emerge_radio", nil, { listener = "emerge_id", delay = "float", messages = "uint32_t" })
function read.emerge_radio(from, into)
    into = into or {}
    into.listener = read.emerge_id(from.listener)
    into.delay = from.delay
    into.messages = from.messages
    return into
end

values.declare("emerge_intent", nil, { agent = "emerge_id", user_data = "uint64_t", action = "emerge_id", ticket = "emerge_id", target = "emerge_id", cover = "emerge_id", velocity = "emerge_vec3", destination = "emerge_vec3", look_at = "emerge_vec3", stance = "uint32_t", flags = "uint32_t" })
function read.emerge_intent(from, into)
    into = into or {}
    into.agent = read.emerge_id(from.agent)
    into.user_data = read.uint64_t(from.user_data)
    into.action = read.emerge_id(from.action)
    into.ticket = read.emerge_id(from.ticket)
    into.target = read.emerge_id(from.target)
    into.cover = read.emerge_id(from.cover)
    into.velocity = read.emerge_vec3(from.velocity, into.velocity)
    into.destination = read.emerge_vec3(from.destination, into.destination)
    into.look_at = read.emerge_vec3(from.look_at, into.look_at)
    into.stance = from.stance
    into.flags = from.flags
    return into
end

values.declare("emerge_level_desc", C.emerge_level_desc_init, { columns = "uint32_t", rows = "uint32_t", cell_size = "float", origin = "emerge_vec3", muffling = "float" })
function read.emerge_level_desc(from, into)
    into = into or {}
    into.columns = from.columns
    into.rows = from.rows
    into.cell_size = from.cell_size
    into.origin = read.emerge_vec3(from.origin, into.origin)
    into.muffling = from.muffling
    return into
end

values.declare("emerge_mark", nil, { body = "emerge_id", tags = "uint64_t", age = "float", seconds_left = "float" })
function read.emerge_mark(from, into)
    into = into or {}
    into.body = read.emerge_id(from.body)
    into.tags = read.uint64_t(from.tags)
    into.age = from.age
    into.seconds_left = from.seconds_left
    return into
end

values.declare("emerge_recollection", nil, { body = "emerge_id", tags = "uint64_t", position = "emerge_vec3", former_position = "emerge_vec3", age = "float", since_changed = "float", since_moved = "float", since_missed = "float", team = "uint32_t" })
function read.emerge_recollection(from, into)
    into = into or {}
    into.body = read.emerge_id(from.body)
    into.tags = read.uint64_t(from.tags)
    into.position = read.emerge_vec3(from.position, into.position)
    into.former_position = read.emerge_vec3(from.former_position, into.former_position)
    into.age = from.age
    into.since_changed = from.since_changed
    into.since_moved = from.since_moved
    into.since_missed = from.since_missed
    into.team = from.team
    return into
end

values.declare("emerge_motion_desc", C.emerge_motion_desc_init, { acceleration = "float", turn_rate = "float" })
function read.emerge_motion_desc(from, into)
    into = into or {}
    into.acceleration = from.acceleration
    into.turn_rate = from.turn_rate
    return into
end

values.declare("emerge_navigation_query", C.emerge_navigation_query_init, { flags = "uint32_t", agent = "emerge_id", from = "emerge_vec3", to = "emerge_vec3", radius = "float", height = "float", reach = "float", max_length = "float", abilities = "uint64_t", walker_kind = "uint32_t" })
function read.emerge_navigation_query(from, into)
    into = into or {}
    into.flags = from.flags
    into.agent = read.emerge_id(from.agent)
    into.from = read.emerge_vec3(from.from, into.from)
    into.to = read.emerge_vec3(from.to, into.to)
    into.radius = from.radius
    into.height = from.height
    into.reach = from.reach
    into.max_length = from.max_length
    into.abilities = read.uint64_t(from.abilities)
    into.walker_kind = from.walker_kind
    return into
end

values.declare("emerge_navigation_answer", nil, { outcome = "uint32_t", count = "uint32_t", length = "float", point = "emerge_vec3", normal = "emerge_vec3", cost = "float", link_corner = "uint32_t", link = "emerge_id" })
function read.emerge_navigation_answer(from, into)
    into = into or {}
    into.outcome = from.outcome
    into.count = from.count
    into.length = from.length
    into.point = read.emerge_vec3(from.point, into.point)
    into.normal = read.emerge_vec3(from.normal, into.normal)
    into.cost = from.cost
    into.link_corner = from.link_corner
    into.link = read.emerge_id(from.link)
    return into
end

values.declare("emerge_corner", nil, { link = "emerge_id", position = "emerge_vec3" })
function read.emerge_corner(from, into)
    into = into or {}
    into.link = read.emerge_id(from.link)
    into.position = read.emerge_vec3(from.position, into.position)
    return into
end

values.declare("emerge_node", nil, { parent = "uint32_t", depth = "uint32_t", kind = "uint32_t", line = "uint32_t", result = "uint32_t" })
function read.emerge_node(from, into)
    into = into or {}
    into.parent = from.parent
    into.depth = from.depth
    into.kind = from.kind
    into.line = from.line
    into.result = from.result
    return into
end

values.declare("emerge_port", nil, { name = "char", default_value = "char", type = "uint32_t", direction = "uint32_t" })
function read.emerge_port(from, into)
    into = into or {}
    into.name = read.char(from.name)
    into.default_value = read.char(from.default_value)
    into.type = from.type
    into.direction = from.direction
    return into
end

values.declare("emerge_call", nil, { id = "emerge_id", agent = "emerge_id", user_data = "uint64_t", memory = "uint64_t", elapsed = "float", starting = "uint32_t", node = "uint32_t", children = "uint32_t" })
function read.emerge_call(from, into)
    into = into or {}
    into.id = read.emerge_id(from.id)
    into.agent = read.emerge_id(from.agent)
    into.user_data = read.uint64_t(from.user_data)
    into.memory = read.uint64_t(from.memory)
    into.elapsed = from.elapsed
    into.starting = from.starting ~= 0
    into.node = from.node
    into.children = from.children
    return into
end

values.declare("emerge_batch_row", nil, { agent = "emerge_id", user_data = "uint64_t", memory = "uint64_t", elapsed = "float", starting = "uint32_t", node = "uint32_t", random = "float", random_used = "uint32_t", written = "uint32_t", result = "uint32_t" })
function read.emerge_batch_row(from, into)
    into = into or {}
    into.agent = read.emerge_id(from.agent)
    into.user_data = read.uint64_t(from.user_data)
    into.memory = read.uint64_t(from.memory)
    into.elapsed = from.elapsed
    into.starting = from.starting ~= 0
    into.node = from.node
    into.random = from.random
    into.random_used = from.random_used ~= 0
    into.written = from.written
    into.result = from.result
    return into
end

values.declare("emerge_node_desc", C.emerge_node_desc_init, { kind = "uint32_t", argument_count = "uint32_t", pure = "uint64_t" })
function read.emerge_node_desc(from, into)
    into = into or {}
    into.kind = from.kind
    into.argument_count = from.argument_count
    into.pure = from.pure ~= 0
    return into
end

values.declare("emerge_place_candidate", nil, { found = "emerge_id", other = "emerge_id", position = "emerge_vec3", score = "float", verdict = "uint32_t", passed = "uint32_t" })
function read.emerge_place_candidate(from, into)
    into = into or {}
    into.found = read.emerge_id(from.found)
    into.other = read.emerge_id(from.other)
    into.position = read.emerge_vec3(from.position, into.position)
    into.score = from.score
    into.verdict = from.verdict
    into.passed = from.passed
    return into
end

values.declare("emerge_place_term", nil, { test = "uint32_t", line = "uint32_t", measured = "uint32_t", measure = "float", score = "float" })
function read.emerge_place_term(from, into)
    into = into or {}
    into.test = from.test
    into.line = from.line
    into.measured = from.measured ~= 0
    into.measure = from.measure
    into.score = from.score
    return into
end

values.declare("emerge_proximity_desc", C.emerge_proximity_desc_init, { enabled = "uint32_t", range = "float", max_neighbours = "uint32_t", feels_unnoticed_foes = "uint32_t", makes_way = "uint32_t", squeeze = "float" })
function read.emerge_proximity_desc(from, into)
    into = into or {}
    into.enabled = from.enabled ~= 0
    into.range = from.range
    into.max_neighbours = from.max_neighbours
    into.feels_unnoticed_foes = from.feels_unnoticed_foes ~= 0
    into.makes_way = from.makes_way ~= 0
    into.squeeze = from.squeeze
    return into
end

values.declare("emerge_neighbour", nil, { position = "emerge_vec3", velocity = "emerge_vec3", radius = "float" })
function read.emerge_neighbour(from, into)
    into = into or {}
    into.position = read.emerge_vec3(from.position, into.position)
    into.velocity = read.emerge_vec3(from.velocity, into.velocity)
    into.radius = from.radius
    return into
end

values.declare("emerge_ray", nil, { source = "emerge_id", target = "emerge_id", origin = "emerge_vec3", direction = "emerge_vec3", length = "float", channel = "uint32_t" })
function read.emerge_ray(from, into)
    into = into or {}
    into.source = read.emerge_id(from.source)
    into.target = read.emerge_id(from.target)
    into.origin = read.emerge_vec3(from.origin, into.origin)
    into.direction = read.emerge_vec3(from.direction, into.direction)
    into.length = from.length
    into.channel = from.channel
    return into
end

values.declare("emerge_hit", nil, { distance = "float", transmission = "float" })
function read.emerge_hit(from, into)
    into = into or {}
    into.distance = from.distance
    into.transmission = from.transmission
    return into
end

values.declare("emerge_recording_desc", C.emerge_recording_desc_init, { every_agent = "uint32_t", first_tick = "uint64_t", last_tick = "uint64_t", period = "uint32_t", sight_reports = "uint32_t", keep_seconds = "float", keep_bytes = "uint32_t" })
function read.emerge_recording_desc(from, into)
    into = into or {}
    into.every_agent = from.every_agent ~= 0
    into.first_tick = read.uint64_t(from.first_tick)
    into.last_tick = read.uint64_t(from.last_tick)
    into.period = from.period
    into.sight_reports = from.sight_reports
    into.keep_seconds = from.keep_seconds
    into.keep_bytes = from.keep_bytes
    return into
end

values.declare("emerge_sight_desc", C.emerge_sight_desc_init, { enabled = "uint32_t", tags = "uint64_t", sought_tags = "uint64_t", range = "float", lose_margin = "float", field_of_view = "float", vertical_field_of_view = "float", near_range = "float", notice_time = "float", points = "uint32_t", ignores_friends = "uint32_t", follow_interval = "float", scan_interval = "float", glance_interval = "float" })
function read.emerge_sight_desc(from, into)
    into = into or {}
    into.enabled = from.enabled ~= 0
    into.tags = read.uint64_t(from.tags)
    into.sought_tags = read.uint64_t(from.sought_tags)
    into.range = from.range
    into.lose_margin = from.lose_margin
    into.field_of_view = from.field_of_view
    into.vertical_field_of_view = from.vertical_field_of_view
    into.near_range = from.near_range
    into.notice_time = from.notice_time
    into.points = from.points
    into.ignores_friends = from.ignores_friends ~= 0
    into.follow_interval = from.follow_interval
    into.scan_interval = from.scan_interval
    into.glance_interval = from.glance_interval
    return into
end

values.declare("emerge_sight_report", nil, { verdict = "uint32_t", point = "emerge_vec3", distance = "float", awareness = "float" })
function read.emerge_sight_report(from, into)
    into = into or {}
    into.verdict = from.verdict
    into.point = read.emerge_vec3(from.point, into.point)
    into.distance = from.distance
    into.awareness = from.awareness
    return into
end

values.declare("emerge_spot_desc", C.emerge_spot_desc_init, { enabled = "uint32_t", tags = "uint64_t", user_data = "uint64_t", position = "emerge_vec3", forward = "emerge_vec3", capacity = "uint32_t", height = "float", length = "float" })
function read.emerge_spot_desc(from, into)
    into = into or {}
    into.enabled = from.enabled ~= 0
    into.tags = read.uint64_t(from.tags)
    into.user_data = read.uint64_t(from.user_data)
    into.position = read.emerge_vec3(from.position, into.position)
    into.forward = read.emerge_vec3(from.forward, into.forward)
    into.capacity = from.capacity
    into.height = from.height
    into.length = from.length
    return into
end

values.declare("emerge_claim", nil, { spot = "emerge_id", agent = "emerge_id" })
function read.emerge_claim(from, into)
    into = into or {}
    into.spot = read.emerge_id(from.spot)
    into.agent = read.emerge_id(from.agent)
    return into
end

values.declare("emerge_ticket", nil, { id = "emerge_id", agent = "emerge_id", action = "emerge_id", target = "emerge_id", age = "float", locked = "uint32_t", user_data = "uint64_t" })
function read.emerge_ticket(from, into)
    into = into or {}
    into.id = read.emerge_id(from.id)
    into.agent = read.emerge_id(from.agent)
    into.action = read.emerge_id(from.action)
    into.target = read.emerge_id(from.target)
    into.age = from.age
    into.locked = from.locked ~= 0
    into.user_data = read.uint64_t(from.user_data)
    return into
end

values.declare("emerge_ticket_result", nil, { ticket = "emerge_id", succeeded = "uint32_t" })
function read.emerge_ticket_result(from, into)
    into = into or {}
    into.ticket = read.emerge_id(from.ticket)
    into.succeeded = from.succeeded ~= 0
    return into
end

values.declare("emerge_world_desc", C.emerge_world_desc_init, { threads = "uint32_t", seed = "uint64_t", vector_path = "uint32_t", max_events = "uint32_t", max_restore_bytes = "uint64_t" })
function read.emerge_world_desc(from, into)
    into = into or {}
    into.threads = from.threads
    into.seed = read.uint64_t(from.seed)
    into.vector_path = from.vector_path
    into.max_events = from.max_events
    into.max_restore_bytes = read.uint64_t(from.max_restore_bytes)
    return into
end

values.declare("emerge_stats", nil, { ticks = "uint64_t", time = "double", bytes = "uint64_t", allocations = "uint64_t", bodies = "uint32_t", agents = "uint32_t", vector_path = "uint32_t", threads = "uint32_t", events = "uint32_t", events_dropped = "uint32_t", faults = "uint32_t", rays = "uint32_t", sight_rays = "uint32_t", path_nodes = "uint32_t", sight_delay = "float", path_delay = "float", cover_tests = "uint32_t", cover_delay = "float", sound_nodes = "uint32_t", sound_delay = "float", agents_visited = "uint32_t", trees_awake = "uint32_t" })
function read.emerge_stats(from, into)
    into = into or {}
    into.ticks = read.uint64_t(from.ticks)
    into.time = from.time
    into.bytes = read.uint64_t(from.bytes)
    into.allocations = read.uint64_t(from.allocations)
    into.bodies = from.bodies
    into.agents = from.agents
    into.vector_path = from.vector_path
    into.threads = from.threads
    into.events = from.events
    into.events_dropped = from.events_dropped
    into.faults = from.faults
    into.rays = from.rays
    into.sight_rays = from.sight_rays
    into.path_nodes = from.path_nodes
    into.sight_delay = from.sight_delay
    into.path_delay = from.path_delay
    into.cover_tests = from.cover_tests
    into.cover_delay = from.cover_delay
    into.sound_nodes = from.sound_nodes
    into.sound_delay = from.sound_delay
    into.agents_visited = from.agents_visited
    into.trees_awake = from.trees_awake
    return into
end

values.declare("emerge_budget", C.emerge_budget_init, { sight_rays = "uint32_t", path_nodes = "uint32_t", cover_tests = "uint32_t", sound_nodes = "uint32_t", search_rays = "uint32_t" })
function read.emerge_budget(from, into)
    into = into or {}
    into.sight_rays = from.sight_rays
    into.path_nodes = from.path_nodes
    into.cover_tests = from.cover_tests
    into.sound_nodes = from.sound_nodes
    into.search_rays = from.search_rays
    return into
end

values.declare("emerge_worlds_desc", C.emerge_worlds_desc_init, { body_count = "uint32_t", learner_count = "uint32_t", pose_size = "uint32_t", ray_size = "uint32_t", dt = "float", solid_tags = "uint64_t", snapshot_size = "uint64_t" })
function read.emerge_worlds_desc(from, into)
    into = into or {}
    into.body_count = from.body_count
    into.learner_count = from.learner_count
    into.pose_size = from.pose_size
    into.ray_size = from.ray_size
    into.dt = from.dt
    into.solid_tags = read.uint64_t(from.solid_tags)
    into.snapshot_size = read.uint64_t(from.snapshot_size)
    return into
end
