# The target emerge::emerge. Every setting stays on it, so that a parent project is left as it was.

# emerge_add_library(NAME SOURCE...): what the core and the optional backends have in common.
function(emerge_add_library name)
    if(EMERGE_SHARED_LIBRARY)
        add_library(${name} SHARED ${ARGN})
        target_compile_definitions(${name} PRIVATE EMERGE_BUILD_SHARED INTERFACE EMERGE_SHARED)
        if(UNIX AND NOT APPLE AND NOT EMSCRIPTEN)
            set(version_script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/${name}.map")
            target_link_options(${name} PRIVATE "LINKER:--version-script=${version_script}")
            set_target_properties(${name} PROPERTIES LINK_DEPENDS "${version_script}")
        endif()
    else()
        add_library(${name} STATIC ${ARGN})
    endif()
    set_target_properties(${name} PROPERTIES
        C_STANDARD 11
        C_STANDARD_REQUIRED ON
        C_EXTENSIONS OFF
        C_VISIBILITY_PRESET hidden
        POSITION_INDEPENDENT_CODE ON # Engines link the static library into their plug-ins.
        UNITY_BUILD OFF
        VERSION ${PROJECT_VERSION}
        SOVERSION ${PROJECT_VERSION_MAJOR})
    target_include_directories(${name}
        PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
        PRIVATE "${PROJECT_SOURCE_DIR}/src")
    if(UNIX)
        target_link_libraries(${name} PRIVATE m)
    endif()

    # These come after a parent's flags, so a game built with fast-math still gets repeatable bits.
    # SHELL: keeps them together and in order, where CMake would drop those that it has seen before.
    if(MSVC)
        target_compile_options(${name} PRIVATE /fp:precise)
    else()
        target_compile_options(${name} PRIVATE
            "SHELL:-fno-fast-math -ffp-contract=off -fno-math-errno")
    endif()
endfunction()

set(emerge_sources "")
foreach(floor IN ITEMS base terrain know bodies sense tactics squad act decide world debug api formats)
    file(GLOB_RECURSE floor_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${floor}/*.c")
    list(APPEND emerge_sources ${floor_sources})
endforeach()

emerge_add_library(emerge ${emerge_sources})
add_library(emerge::emerge ALIAS emerge)
target_compile_definitions(emerge PRIVATE EMERGE_HAS_XML=$<BOOL:${EMERGE_XML}>)

include(CheckCSourceCompiles)
check_c_source_compiles([[
    #if !defined(__x86_64__) && !defined(__i386__) && !defined(_M_X64) && !defined(_M_IX86)
    #error
    #endif
    int main(void) { return 0; }]] EMERGE_TARGET_IS_X86)
if(EMERGE_TARGET_IS_X86 AND MSVC) # Other compilers are told by base/wide/target.h.
    foreach(set IN ITEMS avx2 avx512)
        set(wide_sources ${emerge_sources})
        list(FILTER wide_sources INCLUDE REGEX "_${set}\\.c$")
        string(TOUPPER ${set} arch)
        set_property(SOURCE ${wide_sources} APPEND PROPERTY COMPILE_OPTIONS /arch:${arch})
    endforeach()
elseif(EMERGE_TARGET_IS_X86 AND CMAKE_SIZEOF_VOID_P EQUAL 4) # The x87 unit rounds differently.
    target_compile_options(emerge PRIVATE -msse2 -mfpmath=sse)
endif()

find_package(Threads REQUIRED)
target_link_libraries(emerge PRIVATE Threads::Threads)
