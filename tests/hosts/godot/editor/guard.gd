extends CharacterBody3D


func action_shoot(action: EmergeAction, _target: Node, burst: int) -> bool:
	return await action.wait(burst * 100.0)
