@tool
@icon("icons/body.svg")
class_name EmergeBody3D
extends EmergeNode3D
## Makes its parent something that agents can perceive, such as the player, a corpse or a bottle.
##
## It follows its own global transform.
## It faces along -Z.  # 3D
# 2D: ## It faces along +X.
## Signals and blackboards name it by its [member actor].

## Its [member stance] has changed.
signal stance_changed(stance: EmergeServer.Stance)

## The game's node that it stands for. By default that is its parent.
@export var actor: Node:
	set(value):
		actor = value
		_changed()
	get:
		return actor if is_instance_valid(actor) or Engine.is_editor_hint() else get_parent()
## Its side, from Project Settings > Emerge > Names. Different teams are foes. With none, a body is
## neutral and an agent is of the first team.
@export var team: String = "":
	set(value):
		team = value
		_changed()
## What kind of thing it is, from Project Settings > Emerge > Names. Trees know these names.
@export var tags: PackedStringArray:
	set(value):
		tags = value
		_changed()
	get:
		return _lent(tags)

@export_group("Shape")
## Takes its size and the place of its feet from the actor's collision shapes, if it has any.
## Otherwise its feet are at this node. It follows a change of those shapes at once if
## [member stance] changes too, and else in its turn, which comes to two bodies in each tick.
@export var fit_collider: bool = true:
	set(value):
		fit_collider = value
		_fit = {}
		_changed()
## In metres, unless it is fitted.
@export_range(0, 10, 0.01, "or_greater", "suffix:m") var radius: float = 0.4 * Space.METRE:
	set(value):
		radius = value
		_changed()
## In metres when it stands, unless it is fitted. Its eyes are at 90% of that.  # 3D
@export_range(0, 10, 0.01, "or_greater", "suffix:m") var height: float = 1.8:  # 3D
	set(value):  # 3D
		height = value  # 3D
		_changed()  # 3D
## Crouching leaves half of its height, and lying a fifth. An agent's tree sets this.
@export var stance: EmergeServer.Stance = EmergeServer.STANCE_STAND:
	set(value):
		if value != stance:
			stance = value
			_is_fit_stale = true
			_changed()
			stance_changed.emit(value)

@export_group("Stealth")
## From 0, in the dark, to 1. It shortens the range at which the body is seen, and slows noticing.
@export_range(0, 1, 0.01) var visibility: float = 1.0:
	set(value):
		if value != visibility:
			visibility = value
			_changed()
## The team that others take it for, if it wears a disguise.
@export var apparent_team: String = "":
	set(value):
		apparent_team = value
		_changed()
## The senses that cannot perceive it.
@export_flags("Ray cone", "Sight", "Hearing", "Proximity") var hidden_from: int = 0:
	set(value):
		hidden_from = value
		_changed()

var _fit: Dictionary = {}
var _is_fit_stale: bool = false


func _validate_property(property: Dictionary) -> void:
	if property.name in ["team", "apparent_team"]:
		property.hint = PROPERTY_HINT_ENUM_SUGGESTION
		property.hint_string = ",".join(Names.listed("teams"))


## Makes a sound from the middle of this body. See [method EmergeWorld3D.emit_sound].
func emit_sound(
	loudness: float, sound_tags: PackedStringArray = [], names_maker: bool = false
) -> void:
	var world: EmergeWorld3D = get_emerge_world()
	if world:
		var tall: float = _applied.get("height", 0.0)
		world.emit_sound(
			get_feet() + Space.UP * tall / 2.0, loudness, sound_tags, self, names_maker
		)


## The middle of its base, in global space.
func get_feet() -> Vector3:
	var base: Vector3 = _fitted().get("base", Vector3.ZERO)
	return to_global(base)


func _kind() -> String:
	return "body"


func _stands_for() -> Node:
	return actor if actor else get_parent()


func _settings() -> PackedStringArray:
	return ["tags", "stance", "visibility", "hidden_from"]


func _fitted() -> Dictionary:
	if fit_collider and (_fit.is_empty() or _is_fit_stale or Engine.is_editor_hint()):
		_is_fit_stale = false
		_fit = _measure()
	return _fit


# A game may shrink a collider to crouch, so the standing size is kept until the body stands again.
func _measure() -> Dictionary:
	var fit: Dictionary = Space.fit(_stands_for()) if _stands_for() is CollisionObject3D else {}
	if fit:
		var base: Vector3 = fit.base
		fit.base = to_local(base)
	if fit and _fit:
		var last_base: Vector3 = _fit.base
		if last_base.distance_to(fit.base as Vector3) < 0.02 * Space.METRE:
			fit.base = last_base
		if stance != EmergeServer.STANCE_STAND:
			return _fit.merged({"base": fit.base}, true)
	return fit


# Godot signals no change of a collider, so the world calls this now and then.
func _check_fit() -> void:
	if fit_collider and is_inside_tree() and _measure() != _fit:
		_is_fit_stale = true
		_changed()


func _describe() -> Dictionary:
	var description: Dictionary = super()
	description.radius = _fitted().get("radius", radius)
	description.height = _fitted().get("height", height)  # 3D
	description.team = _number_of(team, EmergeServer.NO_TEAM)
	description.apparent_team = _number_of(apparent_team, EmergeServer.OWN_TEAM)
	return description


func _create(description: Dictionary) -> RID:
	return super(description.merged({"position": get_feet(), "forward": Space.forward(self)}))


func _take(description: Dictionary) -> void:
	super(description)
	var teams: PackedStringArray = Names.listed("teams")
	for key: String in ["team", "apparent_team"]:
		if description[key] != _describe()[key]:
			set(key, teams[description[key]] if description[key] < teams.size() else "")


func _settle() -> void:
	_roster.registry.server.track(_rid, _tracking())
	if _stands_for() is CollisionObject3D:
		_roster.physics.let_pass(_rid, Roster.Physics.colliders_of(_stands_for()))


func _tracking() -> Dictionary:
	return {"node": self, "base": _fitted().get("base", Vector3.ZERO)}


func _problems() -> PackedStringArray:
	var problems: PackedStringArray = super() + Names.problems("teams", [team, apparent_team])
	if _stands_for() is CollisionObject3D and not _stands_for().is_ancestor_of(self):
		problems.append("It is not under its actor, so it does not move with it.")
	return problems


static func _number_of(team_name: String, otherwise: int) -> int:
	var number: int = Names.listed("teams").find(team_name)
	return number if number >= 0 and team_name else otherwise
