find_package(EXPAT REQUIRED)
target_link_libraries(emerge PRIVATE EXPAT::EXPAT)
