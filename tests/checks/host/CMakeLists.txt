# A game that finds an installed libemerge, or embeds the checkout that HOST_EMBEDS names.
cmake_minimum_required(VERSION 3.21)
project(host C)

# All of a parent's settings that a subproject could change behind its back.
function(list_settings result)
    get_directory_property(names CACHE_VARIABLES)
    list(FILTER names INCLUDE REGEX "^(CMAKE_(BUILD_TYPE|C_FLAGS|.*OUTPUT|INSTALL_)|BUILD_)")
    foreach(name IN LISTS names)
        list(APPEND settings "${name}=${${name}}")
    endforeach()
    set(${result} "${settings}" PARENT_SCOPE)
endfunction()

function(expect what actual expected)
    if(NOT actual STREQUAL expected)
        message(FATAL_ERROR "libemerge leaks ${what}: '${actual}', not '${expected}'")
    endif()
endfunction()

if(HOST_EMBEDS)
    list_settings(before)
    add_subdirectory("${HOST_EMBEDS}" emerge)
    list_settings(after)
    expect(settings "${after}" "${before}")

    get_directory_property(targets DIRECTORY "${HOST_EMBEDS}" BUILDSYSTEM_TARGETS)
    get_directory_property(folders DIRECTORY "${HOST_EMBEDS}" SUBDIRECTORIES)
    expect(targets "${targets}${folders}" emerge)
    expect(options "${EMERGE_TESTS}${EMERGE_EXAMPLES}${EMERGE_WERROR}" "")
    get_property(flags TARGET emerge PROPERTY INTERFACE_COMPILE_OPTIONS)
    expect(flags "${flags}" "")
else()
    find_package(emerge REQUIRED)
endif()

add_executable(host host.c)
target_link_libraries(host PRIVATE emerge::emerge)
