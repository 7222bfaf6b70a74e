# kiln::compiled: the usual scene queries and the mover, optimised in every configuration. It is built with the user's own
# compiler, and only if something links it.

function(_kiln_add_compiled)
    if(TARGET kiln-compiled OR NOT CMAKE_CXX_COMPILER_LOADED)
        return()
    endif()
    get_property(tools GLOBAL PROPERTY KILN_TOOLS_FOLDER)
    add_library(kiln-compiled STATIC EXCLUDE_FROM_ALL "${tools}/kiln-compiled/queries.cpp")
    add_library(kiln::compiled ALIAS kiln-compiled)
    target_link_libraries(kiln-compiled PUBLIC kiln::kiln)
    target_compile_definitions(kiln-compiled PUBLIC KILN_COMPILED)
    _kiln_compile_quick_and_exact(kiln-compiled)
    # Link-time optimisation would compile it all again for each program.
    _kiln_compile_options(kiln-compiled PRIVATE GNU -fno-lto MSVC /GL-)
    set_target_properties(kiln-compiled PROPERTIES POSITION_INDEPENDENT_CODE ON VISIBILITY_INLINES_HIDDEN ON UNITY_BUILD OFF)
endfunction()
