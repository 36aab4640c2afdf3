# The target godot_addon builds the add-on into addons/emerge, in the build folder.

find_package(Python3 REQUIRED COMPONENTS Interpreter)
set(addon "${PROJECT_BINARY_DIR}/addons/emerge")
set(tables "${CMAKE_CURRENT_BINARY_DIR}/generated")
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.c)

add_custom_target(godot_generated
    COMMAND Python3::Interpreter -B "${PROJECT_SOURCE_DIR}/bindings/generator/godot.py"
            "${EMERGE_GODOT_API}/extension_api.json" "${tables}" "${addon}"
    BYPRODUCTS "${tables}/table.c" "${tables}/binds.inc")

add_library(godot_addon MODULE ${sources} "${tables}/table.c")
add_dependencies(godot_addon godot_generated)
target_include_directories(godot_addon PRIVATE src "${tables}")
target_include_directories(godot_addon SYSTEM PRIVATE "${EMERGE_GODOT_API}")
target_link_libraries(godot_addon PRIVATE emerge::emerge)
set_target_properties(godot_addon PROPERTIES
    PREFIX ""
    OUTPUT_NAME emerge
    C_VISIBILITY_PRESET hidden
    LIBRARY_OUTPUT_DIRECTORY "${addon}/bin")
