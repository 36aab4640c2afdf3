@tool
extends RefCounted
# The project's settings name its tags, teams and keys. A name's place in its list is its number.

const DEFAULTS: Dictionary[String, PackedStringArray] = {
	"tags": ["PATROL"], "teams": ["npcs", "players"], "keys": []
}
const LIMITS: Dictionary[String, int] = {"tags": 64, "teams": 64, "keys": 32}
const ALL: String = "*"


static func add_settings() -> void:
	for list: String in DEFAULTS:
		ProjectSettings.set_setting(_setting(list), _written(list))
		ProjectSettings.set_initial_value(_setting(list), DEFAULTS[list])
		ProjectSettings.set_as_basic(_setting(list), true)


static func listed(list: String) -> PackedStringArray:
	return _written(list).slice(0, LIMITS[list])


static func mask(list: String, names: PackedStringArray) -> int:
	var known: PackedStringArray = listed(list)
	var bits: int = 0
	for name: String in names:
		if name == ALL:
			return -1
		if name in known:
			bits |= 1 << known.find(name)
	return bits


static func names_in(list: String, bits: int) -> PackedStringArray:
	if bits == -1:
		return [ALL]
	var known: PackedStringArray = listed(list)
	var names: PackedStringArray = []
	for number: int in known.size():
		if bits & (1 << number):
			names.append(known[number])
	return names


static func problems(list: String, names: PackedStringArray) -> PackedStringArray:
	var found: PackedStringArray = []
	for name: String in names:
		if name and name != ALL and name not in listed(list):
			var message: String = '"%s" is not among the first %d of Project Settings > %s.'
			found.append(message % [name, LIMITS[list], "Emerge > Names > " + list.capitalize()])
	return found


# Trees know a tag by its name, and a team as TEAM_ and its name in capitals.
static func enums() -> Dictionary[String, int]:
	var values: Dictionary[String, int] = {}
	for tag: String in listed("tags"):
		values[tag] = mask("tags", [tag])
	for team: String in listed("teams"):
		values["TEAM_" + team.to_upper().validate_node_name()] = listed("teams").find(team)
	return values


static func _setting(list: String) -> String:
	return "emerge/names/" + list


static func _written(list: String) -> PackedStringArray:
	return ProjectSettings.get_setting(_setting(list), DEFAULTS[list])
