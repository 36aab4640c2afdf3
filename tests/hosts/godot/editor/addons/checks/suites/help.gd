@tool
extends "case.gd"

const TAGS = r"\[/?(code|b|br|param|member|method|signal|constant|enum)\b|(?<!Array)\[Emerge"
const FROM_C = r"`|::|@\w+|\b(emerge|EMERGE)_\w|NULL|sizeof"


func test_each_class_has_a_page_and_each_node_an_icon():
	var markup = RegEx.create_from_string(TAGS + "|" + FROM_C)
	var classes = ProjectSettings.get_global_class_list()
	check_equal(classes.size(), 30, "classes")
	# With no window, the editor does not gather the scripts' comments by itself.
	for entry in classes:
		EditorInterface.get_script_editor().update_docs_from_script(load(entry.path))
	for entry in classes + [{"class": "EmergeServer"}]:
		var text = await _page_of(entry.class)
		check(
			text.begins_with("Class:") and entry.class in text.left(60), "no page: " + entry.class
		)
		check("There is currently no description" not in text, entry.class + " lacks a description")
		for found in markup.search_all(text):
			check(
				false, "%s: %s" % [entry.class, text.substr(found.get_start() - 20, 60).c_escape()]
			)
		if entry.class.ends_with("D"):
			var color = "#fc7f7f" if entry.class.ends_with("3D") else "#8da5f3"
			check(
				(
					load(entry.icon) is Texture2D
					and color in FileAccess.get_file_as_string(entry.icon)
				),
				entry.icon
			)


func _page_of(title):
	EditorInterface.get_script_editor().goto_help("class_name:" + title)
	await frames(1)
	var pages = all("EditorHelp").filter(func(each): return each.name == title)
	var label = all("RichTextLabel", pages[0])[0]
	await check_soon(label.is_finished, "it is not laid out")
	return label.get_parsed_text()
