"""Says which numbers of the API are lengths or angles, since Godot has pixels and degrees."""

from model import Kind, Variable

LENGTHS = """acceleration cell_size cost deceleration depth distance height heights length
lose_margin loudness max_distance max_length max_speed min_distance near_range radius range reach
search_spacing search_speed share_range spacing speed vault_depth vault_height vault_spacing
vertical_range wall_distance"""
ANGLES = "field_of_view flank_angle turn_rate vertical_field_of_view"
PLAIN = """age alert_age appraisal attraction awareness bark_cooldown bins combat_time cover_delay
danger_weight delay distance_weight dt error follow_interval glance_interval grace heading_half_life
keep_seconds likelihood loyalty measure memory_span muffling muzzle notice_time path_delay patience
reply_delay repulsion return_cost scan_interval score search_time seconds seconds_left sensitivity
share_delay share_interval sight_delay since_changed since_missed since_moved sound_delay
spread_weight squeeze strength think_interval threat_age time transmission travel_weight value
visibilities visibility real"""
UNIT_VECTORS = ("direction", "forward", "gaze", "normal")

# An area's cost is a ratio, where every other cost is in metres.
RATIOS = ("emerge_set_area_cost", "emerge_get_area_cost")


def kind_of(variable: Variable, owner: str) -> str:
    """Names its `gd_kind`. A real that is not listed is an error, and never a guess."""
    if variable.kind is Kind.VECTOR:
        return "UNIT_VECTOR" if variable.name in UNIT_VECTORS else "VECTOR"
    if variable.kind is not Kind.REAL:
        return "INTEGER" if variable.kind is Kind.ENUM else variable.kind.name
    for kind, names in (("LENGTH", LENGTHS), ("ANGLE", ANGLES), ("REAL", PLAIN)):
        if variable.name in names.split():
            return "REAL" if owner in RATIOS else kind
    raise SystemExit(f"{owner}: add the unit of '{variable.name}' to {__file__}")
