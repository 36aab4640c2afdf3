@tool
class_name EmergeAction
extends RefCounted
## One run of a host action: a leaf of a tree that a script performs.
##
## A function [code]action_NAME[/code] of an agent's actor is the leaf [code]Name[/code]. Its
## parameters after the first are the leaf's ports. It returns true for success, and fails with
## anything else or with an error.
## [codeblock]
## # <Strike target="{foe}" damage="10"/>
## func action_strike(action: EmergeAction, target: Node3D, damage: float = 5.0) -> bool:
##     if not await action.wait(0.5) or not is_instance_valid(target):
##         return false
##     target.hit(damage)
##     return true
## [/codeblock]
## Godot cannot stop a function from outside. So a halt ends [method wait] and [method until] at
## once with false, and the function should then return. After any other [code]await[/code], check
## [member is_running].

## The tree has stopped it, its agent has left the scene, or a save was restored. Clean up here.
signal halted
## It has ended in any way.
signal ended

## For the add-on's own use.
const Registry := preload("registry.gd")
## For the add-on's own use.
const Alarms := preload("alarms.gd")

## Its name in the tree.
var name: String
## Its ports as they are now, for one that follows a moving target.
var ports: EmergeBlackboard = EmergeBlackboard.new()
## Seconds for which it had run before its function was called. It is above 0 when a restore or
## [code]put_back()[/code] calls the function again.
var head_start: float = 0.0
## False once it has ended.
var is_running: bool = true
## While it is true the agent's brain waits, so that an animation is not cut.
var locked: bool = false:
	set(value):
		locked = value
		if is_running and _ticket:
			_registry.when_idle(_registry.server.ticket_lock.bind(_ticket, value))

var _registry: Registry
var _ticket: RID
var _alarms: Alarms
var _waits: Array[Alarms.Alarm] = []
var _was_told: bool = false


## Awaiting this gives true after so many seconds of the world's time, or with 0 on its next tick.
## It gives false as soon as the action is halted.
func wait(seconds: float = 0.0) -> Signal:
	var alarm: Alarms.Alarm = _new_alarm()
	if is_running:
		_alarms.set_alarm(alarm, seconds)
	return alarm.rang


## Awaiting this gives true at a signal, such as the end of an animation. It gives false as soon as
## the action is halted.
func until(event: Signal) -> Signal:
	var alarm: Alarms.Alarm = _new_alarm()
	if is_running:
		event.connect(alarm.ring, CONNECT_ONE_SHOT)
	return alarm.rang


## Ends it now, as returning from its function does.
func finish(succeeded: bool = true) -> void:
	if is_running:
		_registry.when_idle(_registry.server.ticket_finish.bind(_ticket, succeeded))
		_end(false)


func _run(function: Callable, arguments: Array) -> void:
	var result: Variant = function.callv([self] + arguments)
	if result is Object and (result as Object).has_signal(&"completed"):
		(result as Object).connect(&"completed", _return)
	else:
		_return(result)


func _return(result: Variant) -> void:
	finish(result is bool and result)


# A function that does not heed the halt is left waiting, or it might loop for ever.
func _new_alarm() -> Alarms.Alarm:
	_waits = _waits.filter(func(each: Alarms.Alarm) -> bool: return not each.has_rung)
	_waits.append(Alarms.Alarm.new())
	if _was_told:
		push_error(
			"%s waits again after its halt. Return when wait() or until() gives false." % name
		)
		_waits[-1].strand.call_deferred()
	elif not is_running:
		_cancel_waits.call_deferred()
	return _waits[-1]


func _cancel_waits() -> void:
	for alarm: Alarms.Alarm in _waits.duplicate():
		if not alarm.has_rung:
			_was_told = true
			alarm.end(false)


# A handler that captures the action would keep both alive, so none stays connected.
func _end(is_halt: bool) -> void:
	if not is_running:
		return
	is_running = false
	ports._open(_registry, RID())
	if is_halt:
		halted.emit()
	_cancel_waits()
	ended.emit()
	for link: Dictionary in halted.get_connections() + ended.get_connections():
		var event: Signal = link.signal
		var handler: Callable = link.callable
		event.disconnect(handler)
