add_executable(bench_snapshot snapshot.c war.c timing.c)
target_link_libraries(bench_snapshot PRIVATE test_support)

find_path(EMERGE_EMBREE_INCLUDE embree3/rtcore.h)
find_library(EMERGE_EMBREE_LIBRARY embree3)
if(NOT EMERGE_EMBREE_INCLUDE OR NOT EMERGE_EMBREE_LIBRARY)
    message(WARNING "libemerge: leaving out the benchmarks that need Embree 3")
    return()
endif()

add_executable(bench_cone cone.c embree_cones.c field.c timing.c)
target_include_directories(bench_cone SYSTEM PRIVATE "${EMERGE_EMBREE_INCLUDE}")
target_link_libraries(bench_cone PRIVATE test_support "${EMERGE_EMBREE_LIBRARY}")

# The peer's callbacks get every instruction that this processor has.
include(CheckCCompilerFlag)
check_c_compiler_flag(-march=native EMERGE_HAS_NATIVE)
if(EMERGE_HAS_NATIVE)
    set_source_files_properties(embree_cones.c PROPERTIES COMPILE_OPTIONS -march=native)
endif()
