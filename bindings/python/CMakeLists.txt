# Puts the shared library inside the wheel, under one plain name: a wheel cannot hold links.
set_target_properties(emerge PROPERTIES PREFIX lib)
set_property(TARGET emerge PROPERTY VERSION)
set_property(TARGET emerge PROPERTY SOVERSION)
install(TARGETS emerge LIBRARY DESTINATION libemerge RUNTIME DESTINATION libemerge)
if(EMERGE_XML AND NOT EXPAT_FOUND)
    install(FILES "${emerge_expat_SOURCE_DIR}/COPYING" RENAME LICENSE.expat DESTINATION libemerge)
endif()
