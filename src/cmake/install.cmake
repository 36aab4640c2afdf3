# Installs the library, its headers, a CMake package and a pkg-config file. All can be moved later.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS emerge EXPORT emerge-targets INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/include/emerge" TYPE INCLUDE)
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/emerge")

set(emerge_needs_expat OFF)
if(EMERGE_XML AND EXPAT_FOUND)
    set(emerge_needs_expat ON)
elseif(EMERGE_XML)
    install(FILES "${emerge_expat_SOURCE_DIR}/COPYING" RENAME LICENSE.expat
            DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/emerge")
endif()

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/emerge")
configure_file("${CMAKE_CURRENT_LIST_DIR}/emerge-config.cmake.in" emerge-config.cmake @ONLY)
write_basic_package_version_file(emerge-config-version.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT emerge-targets NAMESPACE emerge:: DESTINATION "${package_dir}")
install(FILES "${PROJECT_BINARY_DIR}/emerge-config.cmake"
              "${PROJECT_BINARY_DIR}/emerge-config-version.cmake"
        DESTINATION "${package_dir}")

file(RELATIVE_PATH pc_includedir
     "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
if(EMERGE_SHARED_LIBRARY)
    set(pc_cflags -DEMERGE_SHARED)
else()
    # Not under Libs.private: with only the archive installed, every link needs them.
    set(pc_libs "${CMAKE_THREAD_LIBS_INIT}")
    if(UNIX)
        string(APPEND pc_libs " -lm")
    endif()
    if(emerge_needs_expat)
        set(pc_requires expat)
    endif()
endif()
configure_file("${CMAKE_CURRENT_LIST_DIR}/emerge.pc.in" emerge.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/emerge.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
