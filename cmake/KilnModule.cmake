# kiln::module, for `import kiln;`. It is built only if something links it.

# Where CMake cannot build modules, a target that has one fails the whole project, even if nothing links it.
function(_kiln_can_build_module out_can)
    set(${out_can} OFF PARENT_SCOPE)
    if(CMAKE_VERSION VERSION_GREATER_EQUAL 3.28 AND CMAKE_GENERATOR MATCHES "^Ninja" AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang"
            AND NOT MSVC AND CMAKE_CXX_COMPILER_CLANG_SCAN_DEPS)
        execute_process(COMMAND "${CMAKE_MAKE_PROGRAM}" --version OUTPUT_VARIABLE ninja_version ERROR_QUIET)
        if(ninja_version VERSION_GREATER_EQUAL 1.11)
            set(${out_can} ON PARENT_SCOPE)
        endif()
    endif()
endfunction()

function(_kiln_add_module)
    _kiln_can_build_module(can)
    if(TARGET kiln-module OR NOT can)
        return()
    endif()
    get_property(tools GLOBAL PROPERTY KILN_TOOLS_FOLDER)
    add_library(kiln-module STATIC EXCLUDE_FROM_ALL)
    add_library(kiln::module ALIAS kiln-module)
    target_sources(kiln-module PUBLIC FILE_SET CXX_MODULES BASE_DIRS "${tools}/kiln-module" FILES "${tools}/kiln-module/kiln.cppm")
    target_link_libraries(kiln-module PUBLIC kiln::kiln)
    target_compile_features(kiln-module PUBLIC cxx_std_23)
    set_target_properties(kiln-module PROPERTIES POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF)
endfunction()
