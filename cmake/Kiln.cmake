# kiln's functions, for a checkout and an install alike.
# A function whose name starts with _kiln is not for users. Its first parameters, named out_*, name its results.
# `call` is the user's own call, for messages.

include_guard(GLOBAL)
cmake_policy(VERSION 3.25)
if(POLICY CMP0174)
    cmake_policy(SET CMP0174 NEW)
endif()
foreach(_kiln_part Common Flags Headers ImportOptions Decoders Programs Compiled Module Levels Checks Rules Stack)
    include("${CMAKE_CURRENT_LIST_DIR}/Kiln${_kiln_part}.cmake")
endforeach()

# A checkout and an install keep the headers and the tools' sources in different places.
function(_kiln_set_up include tools)
    set_property(GLOBAL PROPERTY KILN_INCLUDE_FOLDER "${include}")
    set_property(GLOBAL PROPERTY KILN_TOOLS_FOLDER "${tools}")
    set_property(GLOBAL PROPERTY KILN_IMPORT_KEYWORDS "")
    include("${include}/kiln/formats/options.def")
    include("${tools}/kiln-bake/keywords.def")
    _kiln_add_compiled()
    _kiln_add_module()
endfunction()
