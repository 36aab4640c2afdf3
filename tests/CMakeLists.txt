# These need no cmocka, so that they build for every platform.
file(GLOB demo_folders CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/examples/*/main.c")
list(LENGTH demo_folders demo_count)
add_library(replay STATIC scenarios/replay.c)
target_include_directories(replay PUBLIC .)
target_compile_definitions(replay INTERFACE DEMOS_IN_EXAMPLES=${demo_count})
target_link_libraries(replay PUBLIC demo_rules)
add_executable(player scenarios/player.c)
target_link_libraries(player PRIVATE replay)

find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND AND NOT CMAKE_CROSSCOMPILING)
    pkg_check_modules(cmocka QUIET IMPORTED_TARGET cmocka libcjson expat)
endif()
if(NOT cmocka_FOUND)
    message(STATUS "libemerge: leaving out the tests, which need pkg-config, cmocka, cJSON and Expat")
    return()
endif()

# What every test and tool gets: the library, its private headers and the shared helpers.
add_library(test_setup INTERFACE)
target_include_directories(test_setup INTERFACE . "${PROJECT_SOURCE_DIR}/src")
target_compile_definitions(test_setup INTERFACE
    EMERGE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    EMERGE_BINARY_DIR="${PROJECT_BINARY_DIR}"
    EMERGE_HAS_XML=$<BOOL:${EMERGE_XML}>)
target_link_libraries(test_setup INTERFACE demo_common PkgConfig::cmocka)

find_package(Python3 REQUIRED COMPONENTS Interpreter)
set(generator "${PROJECT_SOURCE_DIR}/bindings/generator")
file(GLOB public_headers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/include/emerge/*.h")
file(GLOB generator_sources CONFIGURE_DEPENDS "${generator}/*.py")
add_custom_command(OUTPUT call_table.c
    COMMAND Python3::Interpreter -B "${generator}/call_table.py" call_table.c
    DEPENDS ${public_headers} ${generator_sources})

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c support/fort/*.c)
add_library(test_support STATIC ${support_sources} call_table.c)
target_link_libraries(test_support PUBLIC test_setup)

# tests/FOLDER/test_NAME.c is the target test_NAME and the test FOLDER/NAME.
file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" test_*.c)
foreach(source IN LISTS test_sources)
    cmake_path(GET source STEM target)
    string(REGEX REPLACE "test_([^/]*)\\.c$" "\\1" name "${source}")
    if(name MATCHES "^backends/(.*)")
        set(backend ${CMAKE_MATCH_1})
        if(NOT TARGET emerge::${backend})
            continue()
        endif()
    endif()
    if(TARGET ${target}) # Another folder has a test of this name.
        string(MAKE_C_IDENTIFIER "test_${name}" target)
    endif()
    add_executable(${target} ${source})
    target_link_libraries(${target} PRIVATE test_support)
    if(source MATCHES "^scenarios/")
        target_link_libraries(${target} PRIVATE replay)
    elseif(source MATCHES "^backends/")
        file(GLOB helpers CONFIGURE_DEPENDS backends/boxes.c backends/${backend}_*.cpp)
        target_sources(${target} PRIVATE ${helpers})
        target_link_libraries(${target} PRIVATE emerge::${backend} emerge::needs_${backend})
    endif()
    string(APPEND test_targets "${name} ${target}\n")
    add_test(NAME ${name} COMMAND ${target})
    set_tests_properties(${name} PROPERTIES TIMEOUT 300)
endforeach()
foreach(target test_backend_calls test_threads) # These play the soldiers' benchmark scene.
    target_sources(${target} PRIVATE bench/common/war.c bench/common/war_kits.c)
    target_link_libraries(${target} PRIVATE demo_rules)
endforeach()
if(TARGET minimal)
    string(APPEND test_targets "examples/minimal minimal\n")
    add_test(NAME examples/minimal COMMAND minimal)
    set_tests_properties(examples/minimal PROPERTIES PASS_REGULAR_EXPRESSION "is at 8, 6")
    string(APPEND test_targets "examples/tutorial tutorial\n")
    add_test(NAME examples/tutorial COMMAND tutorial)
endif()
add_subdirectory(fuzz)
# Lets `tests/run unit REGEX` build only what it runs.
file(WRITE "${PROJECT_BINARY_DIR}/test_targets.txt" "${test_targets}")

# tests/tools/NAME.c is the target tool_NAME, which `tests/run NAME` runs.
file(GLOB tool_sources CONFIGURE_DEPENDS tools/*.c)
foreach(source IN LISTS tool_sources)
    cmake_path(GET source STEM name)
    add_executable(tool_${name} ${source})
    target_link_libraries(tool_${name} PRIVATE test_support replay)
endforeach()

# The Python tests compile it themselves; as a target it gets the warnings and clang-tidy.
add_executable(python_twin python/twin.c)
target_link_libraries(python_twin PRIVATE emerge::emerge)

if(TARGET mesh_game)
    add_executable(mesh_trials hosts/mesh/trials.cpp)
    target_link_libraries(mesh_trials PRIVATE mesh_game)
endif()

if(EMERGE_BENCHMARKS)
    add_subdirectory(bench)
endif()
