extends MeshInstance3D
# This draws the library's debug lines over the game.

var _lines: ArrayMesh = ArrayMesh.new()


func _init() -> void:
	var paint: StandardMaterial3D = StandardMaterial3D.new()
	paint.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	paint.vertex_color_use_as_albedo = true
	paint.vertex_color_is_srgb = true
	paint.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
	paint.no_depth_test = true
	material_override = paint
	cast_shadow = SHADOW_CASTING_SETTING_OFF
	top_level = true
	mesh = _lines


func show_lines(points: PackedVector3Array, colors: PackedColorArray) -> void:
	_lines.clear_surfaces()
	if points:
		var arrays: Array = []
		arrays.resize(Mesh.ARRAY_MAX)
		arrays[Mesh.ARRAY_VERTEX] = points
		arrays[Mesh.ARRAY_COLOR] = colors
		_lines.add_surface_from_arrays(Mesh.PRIMITIVE_LINES, arrays)
