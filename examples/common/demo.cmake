# What the demos share, and add_demo().

option(EMERGE_DRAWING "Give the demos a window and pictures, if SDL2, SDL2_ttf and stb are found" ON)

file(GLOB common_sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/*.c")
add_library(demo_common STATIC ${common_sources})
target_include_directories(demo_common PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(demo_common PUBLIC emerge::emerge $<$<BOOL:${UNIX}>:m>)

# Every game's rules, with no SDL.
add_library(demo_rules INTERFACE)
target_link_libraries(demo_rules INTERFACE demo_common)

if(EMERGE_EXAMPLES AND EMERGE_DRAWING AND NOT CMAKE_CROSSCOMPILING)
    find_package(PkgConfig QUIET)
    if(PKG_CONFIG_FOUND)
        pkg_check_modules(sdl QUIET IMPORTED_TARGET sdl2 SDL2_ttf>=2.0.18)
    endif()
    find_path(EMERGE_STB_DIR stb_image_write.h PATH_SUFFIXES stb)
    if(sdl_FOUND AND EMERGE_STB_DIR)
        file(GLOB view_sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/view/*.c")
        add_library(demo_view STATIC ${view_sources})
        target_include_directories(demo_view SYSTEM PRIVATE "${EMERGE_STB_DIR}")
        target_compile_definitions(demo_view PUBLIC DEMO_DRAWS PRIVATE SDL_MAIN_HANDLED)
        target_link_libraries(demo_view PUBLIC demo_common PRIVATE PkgConfig::sdl)
    else()
        message(STATUS "libemerge: the demos will not draw, which needs SDL2, SDL2_ttf and stb")
    endif()
endif()

# add_demo(NAME [FILE...]): the program NAME from main.c, rules/*.c and view/*.c. The files are
# compiled in as the table NAME_files, so that the program runs from any directory.
function(add_demo name)
    set(embed "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed.cmake")
    set(table "${CMAKE_CURRENT_BINARY_DIR}/${name}_files.c")
    add_custom_command(OUTPUT "${table}"
        COMMAND "${CMAKE_COMMAND}" -D "TABLE=${name}_files" -D "FILES=${ARGN}" -D "OUTPUT=${table}"
                -P "${embed}"
        DEPENDS ${ARGN} "${embed}"
        WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
        VERBATIM)

    file(GLOB rules_sources CONFIGURE_DEPENDS rules/*.c)
    add_library(${name}_rules STATIC ${rules_sources} "${table}")
    target_link_libraries(${name}_rules PUBLIC demo_common)
    target_link_libraries(demo_rules INTERFACE ${name}_rules)

    if(EMERGE_EXAMPLES)
        add_executable(${name} main.c)
        target_link_libraries(${name} PRIVATE ${name}_rules)
        if(TARGET demo_view)
            file(GLOB view_sources CONFIGURE_DEPENDS view/*.c)
            target_sources(${name} PRIVATE ${view_sources})
            target_link_libraries(${name} PRIVATE demo_view)
        endif()
    endif()
endfunction()
