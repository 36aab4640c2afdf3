@tool
extends EditorInspectorPlugin
# This adds to the inspector a world's button for cover, the pickers of names, and a note on what
# hearing's gizmo shows.

const CoverMaker := preload("cover_maker.gd")
const NamesPicker := preload("names_picker.gd")
const Outline := preload("outline.gd")
const SceneNodes := preload("scene_nodes.gd")


func _can_handle(object: Object) -> bool:
	return SceneNodes.is_ours(object)


func _parse_property(
	_object: Object,
	type: Variant.Type,
	name: String,
	_hint: PropertyHint,
	_text: String,
	_usage: int,
	_is_wide: bool
) -> bool:
	var list: String = name.get_slice("_", name.get_slice_count("_") - 1)
	var is_names: bool = type == TYPE_PACKED_STRING_ARRAY and list in ["tags", "keys"]
	if is_names:
		add_property_editor(name, NamesPicker.new(list))
	return is_names


func _parse_begin(object: Object) -> void:
	if SceneNodes.kind_of(object) not in ["world", "hearing"]:
		return
	var note: Label = Label.new()
	note.autowrap_mode = TextServer.AUTOWRAP_WORD
	note.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	note.modulate.a = 0.7
	if SceneNodes.kind_of(object) == "world":
		note.hide()
		add_custom_control(_cover_button(object as Node, note))
	else:
		var pixels: float = Outline.LOUDNESS * EmergeNode2D.Space.METRE
		var loudness: String = "%d px" % pixels if object is Node2D else "%d m" % Outline.LOUDNESS
		note.text = "The ring shows how far off it hears a sound of loudness %s." % loudness
	add_custom_control(note)


static func _cover_button(world: Node, note: Label) -> Button:
	var button: Button = Button.new()
	button.text = "Generate cover"
	button.tooltip_text = (
		"Finds cover along the walls of the baked navigation regions, for the largest agent.\n"
		+ "It replaces what it made before. To keep a point, move it out of its container."
	)
	button.pressed.connect(
		func() -> void:
			note.text = CoverMaker.generate(world)
			note.show()
	)
	return button
