@tool
extends "case.gd"


func test_trees_can_be_chosen_just_after_unzipping_and_enabling():
	check(not EditorInterface.is_plugin_enabled("emerge"), "it was enabled already")
	EditorInterface.set_plugin_enabled("emerge", true)
	await frames()
	await check_trees_can_be_chosen()
