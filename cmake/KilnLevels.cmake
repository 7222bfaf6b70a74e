# kiln_add_level, which docs/first-level.md and docs/building.md describe.

option(KILN_NUMBER_LISTS "Write levels as lists of numbers, as for MSVC, and not as long string literals" OFF)

function(_kiln_level_path out_path call file)
    _kiln_input_path(path "${call}" "${file}")
    string(TOLOWER "${path}" lower_case)
    if(NOT EXISTS "${path}" OR IS_DIRECTORY "${path}")
        _kiln_refuse("${call}" "the level file ${path} does not exist. A relative path starts at ${CMAKE_CURRENT_SOURCE_DIR}")
    elseif(NOT lower_case MATCHES "[.](obj|gltf|glb|map|r16|raw|pgm|png)$")
        _kiln_refuse("${call}" "${path} is not a level. Expected .obj, .gltf, .glb, .map, .r16, .raw, .pgm or .png")
    endif()
    set(${out_path} "${path}" PARENT_SCOPE)
endfunction()

# The command that bakes by the `route`, the files for which it must bake again, and what the build says. `step` comes to wait for it.
function(_kiln_choose_baker out_command out_files out_verb call step route)
    set(${out_verb} Baking PARENT_SCOPE)
    _kiln_given_baker(given)
    _kiln_programs_see_the_host(see_the_host)
    if(NOT route MATCHES "^(COMPILER|TOOL)?$")
        _kiln_refuse("${call}" "BAKE must be COMPILER or TOOL, not '${route}'")
    elseif(route STREQUAL "COMPILER" OR (route STREQUAL "" AND NOT given AND NOT see_the_host))
        set(${out_verb} Embedding PARENT_SCOPE)
        set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/KilnEmbedLevel.cmake")
        set(command "${CMAKE_COMMAND}" -P "${script}")
        set(files "${script}" "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embedded_level.hpp.in")
    elseif(given)
        set(command "${given}")
        set(files "${given}")
    elseif(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
        _kiln_refuse("${call}" "this cross build cannot run a baker. Set KILN_BAKE_EXECUTABLE to a host kiln-bake, or use BAKE COMPILER")
    else()
        _kiln_use_own_baker(command files ${step})
    endif()
    set(${out_command} "${command}" PARENT_SCOPE)
    set(${out_files} "${files}" PARENT_SCOPE)
endfunction()

# Has the target `step` make `header` from the `level`, with kiln-bake's `flags`. Its other files start with `stem`. If
# it is `linked` and a baker bakes it, one of them is the stored level, whose path is given.
function(_kiln_add_bake_rule out_stored call step route level flags header stem linked)
    add_custom_target(${step} DEPENDS "${header}")
    _kiln_choose_baker(command baker_files verb "${call}" ${step} "${route}")

    cmake_policy(PUSH)
    _kiln_depfile_start(start "${stem}")
    # The depfile holds neither the build folder's path nor the level's, since it cannot spell every name.
    cmake_path(RELATIVE_PATH header BASE_DIRECTORY "${start}" OUTPUT_VARIABLE near_header)
    cmake_path(RELATIVE_PATH stem BASE_DIRECTORY "${start}" OUTPUT_VARIABLE near_stem)
    set(stored "")
    if(linked AND verb STREQUAL "Baking")
        set(stored "${stem}.kiln")
        string(PREPEND flags "--output=${near_stem}.kiln\n")
    endif()
    set(${out_stored} "${stored}" PARENT_SCOPE)
    if(KILN_NUMBER_LISTS OR CMAKE_CXX_COMPILER_ID STREQUAL "MSVC")
        string(PREPEND flags "--number-lists\n")
    endif()
    # Users' text goes through a file, one argument to a line, so that neither a shell nor CMake ever reads it as code.
    _kiln_write_if_changed("${stem}.args"
        "--quiet\n--depfile-without-level\n--output=${near_header}\n--depfile=${near_stem}.d\n${flags}${level}\n")

    cmake_path(GET header STEM name)
    add_custom_command(OUTPUT "${header}" ${stored} COMMAND ${command} "@${near_stem}.args"
        DEPENDS ${baker_files} "${level}" "${stem}.args" DEPFILE "${near_stem}.d"
        WORKING_DIRECTORY "${start}" COMMENT "${verb} ${name}" VERBATIM)
    cmake_policy(POP)
endfunction()

# The level's own header includes this one in a program of checks, which so learns the name of the level's `file`.
function(_kiln_name_level_file target namespace name header file)
    string(MD5 hash "${target}")
    cmake_path(REPLACE_EXTENSION header .file.hpp)
    _kiln_write_if_changed("${header}" "namespace ${namespace}::kiln_files_of_${hash} {
inline const ::kiln::Level ${name} = ::kiln::program::note_level(::${namespace}::${name}, ${file});
}\n")
endfunction()

# One source file compiles the data, and the others see only a declaration, in `header`. The inner namespace keeps the
# linker from taking another target's level of this name. A program of checks does not have that source file. It
# opens the `stored` level, if there is one.
function(_kiln_link_level target namespace name header source stored file)
    string(MD5 hash "${target}")
    set(in_namespace "namespace ${namespace}::linked::inline kiln_${hash}")
    set(declaration "const ::kiln::Level ${name}")
    set(definition "${declaration} = ::${namespace}::${name}")
    if(stored STREQUAL "")
        set(in_program "#include \"${name}.hpp\"\n${in_namespace} { inline ${definition}; }")
    else()
        _kiln_string_literal(stored "${stored}")
        set(in_program "${in_namespace} { inline ${declaration} = ::kiln::program::open_level(${stored}, ${file}); }")
    endif()
    _kiln_write_if_changed("${header}" "#pragma once

#include <kiln/level/view.hpp>

#ifdef KILN_BUILD_PROGRAM
${in_program}
#else
${in_namespace} { extern ${declaration}; }
#endif
")
    string(REPLACE "::" "/" stem "include::${namespace}::${name}")
    _kiln_write_if_changed("${source}"
        "#include \"${stem}.hpp\"\n#include \"${stem}_linked.hpp\"\n\n${in_namespace} { constinit ${definition}; }\n")
    _kiln_scope_of(scope ${target})
    if(scope STREQUAL "PUBLIC")
        target_sources(${target} PRIVATE "${source}")
    else()
        target_sources(${target} INTERFACE "$<BUILD_INTERFACE:${source}>")
    endif()
endfunction()

function(kiln_add_level target name file)
    set(call "kiln_add_level(${target} ${name})")
    get_property(keywords GLOBAL PROPERTY KILN_IMPORT_KEYWORDS)
    list(REMOVE_ITEM keywords ORIGIN)
    cmake_parse_arguments(PARSE_ARGV 3 arg "LINKED" "NAMESPACE;BAKE;${keywords}" "ORIGIN")
    _kiln_check_call("${call}" "${target}" "${arg_KEYWORDS_MISSING_VALUES}")
    if(DEFINED arg_UNPARSED_ARGUMENTS)
        _kiln_refuse("${call}" "unknown arguments: ${arg_UNPARSED_ARGUMENTS}")
    elseif("${arg_NAMESPACE}" STREQUAL "")
        set(arg_NAMESPACE levels)
    endif()
    _kiln_level_path(level "${call}" "${file}")

    # Each value is taken from its own argument, since a keyword may be repeated and a list cannot hold every pattern.
    _kiln_add_import_flag(flags "${call}" "" ORIGIN "${arg_ORIGIN}")
    foreach(keyword IN LISTS keywords)
        set(index 4)
        while(index LESS ARGC)
            math(EXPR before "${index} - 1")
            if("${ARGV${before}}" STREQUAL keyword)
                _kiln_add_import_flag(flags "${call}" "${flags}" ${keyword} "${ARGV${index}}")
            endif()
            math(EXPR index "${index} + 1")
        endwhile()
    endforeach()

    _kiln_name_constant(step stem "${call}" ${target} "${arg_NAMESPACE}" "${name}")
    _kiln_folder_of(root ${target})
    _kiln_add_header(header "${call}" ${target} ${stem}.hpp "${level}${flags}")
    _kiln_add_bake_rule(stored "${call}" ${step} "${arg_BAKE}" "${level}" "--name=${name}\n--namespace=${arg_NAMESPACE}\n${flags}"
        "${header}" "${root}/${step}" ${arg_LINKED})
    set_target_properties(${step} PROPERTIES KILN_CONSTANT "${arg_NAMESPACE}::${name}" KILN_HEADER "${header}")
    set_property(TARGET ${step} PROPERTY KILN_ARGUMENTS "${flags}${level}\n")
    _kiln_string_literal(file "${level}")
    _kiln_name_level_file(${target} ${arg_NAMESPACE} ${name} "${header}" "${file}")
    add_dependencies(${target} ${step})
    set_property(TARGET ${target} APPEND PROPERTY KILN_LEVEL_STEPS ${step})
    kiln_raise_constexpr_limits(${target})
    if(arg_LINKED)
        _kiln_add_header(linked_header "${call}" ${target} ${stem}_linked.hpp "${level}${flags}")
        _kiln_link_level(${target} ${arg_NAMESPACE} ${name} "${linked_header}" "${root}/${step}.cpp" "${stored}" "${file}")
    endif()
endfunction()
