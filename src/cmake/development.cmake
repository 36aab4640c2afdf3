# Options and flags for the library, its demos and its tests, when libemerge is the main project.

option(EMERGE_EXAMPLES "Build the examples" ${EMERGE_XML})
option(EMERGE_TESTS "Build the tests (needs cmocka)" OFF)
option(EMERGE_BENCHMARKS "Build the benchmarks with the tests (needs both backends)" OFF)
option(EMERGE_WERROR "Treat warnings as errors" OFF)
option(EMERGE_ASSERTIONS "Abort where an invariant of the library breaks" OFF)
set(EMERGE_GODOT_API "" CACHE PATH "Build the Godot add-on against what Godot dumped in this folder")
set(EMERGE_SANITIZE "" CACHE STRING "What to pass to -fsanitize=, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_EXTENSIONS OFF) # which also puts the standard on the command line, for clang-tidy
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

if(MSVC)
    add_compile_options(/W4 $<$<BOOL:${EMERGE_WERROR}>:/WX>)
    add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
else()
    add_compile_options(
        -ffp-contract=off -fno-math-errno # The games' rules must repeat bit for bit too.
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wdouble-promotion -Wvla -Wundef
        -Wformat=2 -Wno-format-nonliteral -Wwrite-strings -Wpointer-arith -Wimplicit-fallthrough
        "$<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes;-Wmissing-prototypes>"
        $<$<BOOL:${EMERGE_WERROR}>:-Werror>)
endif()

if(EMERGE_ASSERTIONS)
    add_compile_definitions(EMG_ASSERTIONS)
endif()

if(EMERGE_SANITIZE)
    add_compile_options(-fsanitize=${EMERGE_SANITIZE} -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${EMERGE_SANITIZE})
    if(EMERGE_SANITIZE MATCHES fuzzer)
        add_compile_options(-O2
            "-fsanitize-coverage-ignorelist=${PROJECT_SOURCE_DIR}/tests/fuzz/unwatched.txt")
    endif()
endif()
