class_name Watchman
extends CharacterBody2D
## A watchman's hands. All that he decides is in trees/watchman.xml.

const REACH: float = 50.0

@onready var agent: EmergeAgent2D = $Agent
@onready var badge: Badge = $Badge
@onready var _thief: Thief = get_tree().get_first_node_in_group(&"player")


func _process(_delta: float) -> void:
	badge.position = global_position + Vector2.UP * 34
	badge.awareness = agent.get_awareness(_thief)


## He grabs where he believes the thief to be, so the game checks that the thief is there.
func action_grab(action: EmergeAction, target: Thief) -> bool:
	if not await action.wait(0.15) or global_position.distance_to(target.global_position) > REACH:
		return false
	target.is_caught = true
	return true
