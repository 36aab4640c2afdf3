# Writes FILES to OUTPUT as a C array of demo_file named TABLE.

set(source "#include \"common/game.h\"\n\n")
set(rows "")
foreach(file IN LISTS FILES)
    string(MAKE_C_IDENTIFIER "file_${file}" array)
    file(READ "${file}" bytes HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
    string(REGEX REPLACE "(0x0a,)" "\\1\n" bytes "${bytes}")
    string(APPEND source "static const unsigned char ${array}[] = {\n${bytes}0};\n\n")
    string(APPEND rows "    {\"${file}\", (const char *)${array}, sizeof ${array} - 1},\n")
endforeach()
file(WRITE "${OUTPUT}" "${source}const demo_file ${TABLE}[] = {\n${rows}    {0}};\n")
