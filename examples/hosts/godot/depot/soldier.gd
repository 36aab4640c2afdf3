class_name Soldier
extends Fighter
## A soldier's hands. All that he decides is in trees/guard.xml and trees/soldier.xml.
##
## Each action_ function is a leaf of those trees: action_shoot() is <Shoot at="..."/>.

const SAVED: PackedStringArray = ["transform", "velocity", "health"]
const MAGAZINE: float = 8.0
const SHOT_SECONDS: float = 0.3
const RELOAD_SECONDS: float = 1.5

@onready var agent: EmergeAgent3D = $Agent
@onready var badge: Badge = $Badge
@onready var _player: Player = get_tree().get_first_node_in_group(&"player")


func _process(_delta: float) -> void:
	var camera: Camera3D = get_viewport().get_camera_3d()
	var overhead: Vector3 = global_position + Vector3.UP * (get_height() + 1.0)
	badge.visible = health > 0 and not camera.is_position_behind(overhead)
	badge.position = camera.unproject_position(overhead)
	badge.awareness = agent.get_awareness(_player)


## Fires until the tree halts it. The port follows the foe, so it is read again for each shot.
func action_shoot(action: EmergeAction, at: Vector3) -> bool:
	while await action.wait(SHOT_SECONDS):
		at = action.ports.get(&"at")
		var ammo: float = agent.blackboard.get(&"ammo")
		if ammo > 0 and _faces(at):
			agent.blackboard.set(&"ammo", ammo - 1 / MAGAZINE)
			fire(at)
	return false


func action_reload(action: EmergeAction) -> bool:
	if agent.blackboard.get(&"ammo") < 1:
		if not await action.wait(RELOAD_SECONDS - action.head_start):
			return false
		agent.blackboard.set(&"ammo", 1.0)
	return true


## The agent calls this when its path takes a NavigationLink3D.
func action_cross_link(action: EmergeAction, target: Ladder, destination: Vector3) -> bool:
	while not target.carry(self, destination):
		if not await action.wait():
			return false
	return true


func hurt(shooter: Fighter) -> void:
	super(shooter)
	if health > 0:
		agent.report_damage(1, shooter.global_position, shooter)
	else:
		agent.suspended = true


func _faces(point: Vector3) -> bool:
	var way: Vector3 = to_local(point)
	return absf(atan2(way.x, -way.z)) < 0.25


func _on_door_noticed(_door: EmergeDoor3D, state: EmergeServer.DoorState) -> void:
	if state == EmergeServer.DOOR_LOCKED:
		badge.say("Locked! Going round.")
