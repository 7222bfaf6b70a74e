# kiln_add_checks and kiln_add_walk_map, which docs/checks.md describes.

# The folder for a program's results. Each configuration has its own, since the program sees its definitions.
function(_kiln_work_folder out_folder tool step)
    get_property(has_configurations GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
    if(has_configurations)
        set(${out_folder} "${CMAKE_BINARY_DIR}/${tool}/${step}/$<CONFIG>" PARENT_SCOPE)
    else()
        set(${out_folder} "${CMAKE_BINARY_DIR}/${tool}/${step}" PARENT_SCOPE)
    endif()
endfunction()

# The arguments of add_custom_command that run the `command`: again when one of the `files` changes, or one of the `outputs` is
# gone. `work`/succeeded is made only by a run that does, and has the time of that run's start, so that a file which is saved
# meanwhile counts as changed.
function(_kiln_rule_to_run out_rule work command files outputs)
    _kiln_for_output_config(rule
        COMMAND "${CMAKE_COMMAND}" -E make_directory "${work}"
        COMMAND "${CMAKE_COMMAND}" -E touch "${work}/started"
        COMMAND ${command}
        COMMAND "${CMAKE_COMMAND}" -E rename "${work}/started" "${work}/succeeded"
        DEPENDS ${files})
    set(${out_rule} OUTPUT "${work}/succeeded" ${outputs} ${rule} WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}" VERBATIM PARENT_SCOPE)
endfunction()

# Runs the `command` of _kiln_add_program with the `arguments`: again when the program, one of the `inputs` or a level that it
# opened changes. The program lists those levels in a depfile.
function(_kiln_run_program call comment work command arguments inputs outputs)
    list(GET command -1 program)
    set(files "${program}")
    foreach(input IN LISTS inputs)
        _kiln_input_path(input "${call}" "${input}")
        list(APPEND files "${input}")
    endforeach()
    cmake_policy(PUSH)
    _kiln_depfile_start(start "${work}")
    cmake_path(RELATIVE_PATH work BASE_DIRECTORY "${start}" OUTPUT_VARIABLE near_work)
    _kiln_rule_to_run(rule "${work}" "${command};${arguments};${work};${start};${program}" "${files}" "${outputs}")
    add_custom_command(${rule} DEPFILE "${near_work}/levels.d" COMMENT "${comment}")
    cmake_policy(POP)
endfunction()

# The program of `step` is compiled after the headers of `target`, and of all that it links, have been made. The other
# arguments are properties, which list the steps that make them.
function(_kiln_wait_for_headers step target)
    if(TARGET ${step}.program)
        set(step ${step}.program)
    endif()
    _kiln_linked_names(libraries ${target})
    foreach(library IN LISTS libraries)
        foreach(property IN LISTS ARGN)
            if(TARGET ${library})
                get_property(steps TARGET ${library} PROPERTY ${property})
                if(steps)
                    add_dependencies(${step} ${steps})
                endif()
            endif()
        endforeach()
    endforeach()
endfunction()

# Makes `target` wait for the run in `work`, by way of a new target `step`.
function(_kiln_add_check_target target step work)
    # Nothing builds an interface library, so its checks would be skipped unless something linked it.
    _kiln_scope_of(scope ${target})
    if(scope STREQUAL "INTERFACE")
        add_custom_target(${step} ALL DEPENDS "${work}/succeeded")
    else()
        add_custom_target(${step} DEPENDS "${work}/succeeded")
    endif()
    add_dependencies(${target} ${step})
endfunction()

function(kiln_add_checks target source)
    if("LEVEL" IN_LIST ARGV OR "RULES" IN_LIST ARGV)
        _kiln_add_rule_checks("${target}" "${ARGV}")
        return()
    endif()
    set(call "kiln_add_checks(${target} ${source})")
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "DEPENDS")
    _kiln_check_call("${call}" "${target}" "${arg_KEYWORDS_MISSING_VALUES}")
    _kiln_input_path(source "${call}" "${source}")
    cmake_path(GET source STEM stem)
    string(MAKE_C_IDENTIFIER "${stem}" stem)
    set(step ${target}.${stem})
    if(TARGET ${step})
        _kiln_refuse("${call}" "there is already a target named ${step}. Give the file another name")
    endif()

    _kiln_work_folder(work kiln-checks ${step})
    _kiln_add_program(command "${call}" ${target} ${step} kiln-checks "${work}" "${arg_UNPARSED_ARGUMENTS}")
    _kiln_run_program("${call}" "Running ${step}" "${work}" "${command}" "${source}" "${arg_DEPENDS}" "")
    _kiln_add_check_target(${target} ${step} "${work}")
    _kiln_at_the_end(_kiln_wait_for_headers ${step} ${target} KILN_LEVEL_STEPS KILN_WALK_MAP_STEPS)
endfunction()

function(kiln_add_walk_map target name source)
    set(call "kiln_add_walk_map(${target} ${name})")
    cmake_parse_arguments(PARSE_ARGV 2 arg "ROUTES_ONLY" "NAMESPACE" "DEPENDS")
    _kiln_check_call("${call}" "${target}" "${arg_KEYWORDS_MISSING_VALUES}")
    _kiln_input_path(source "${call}" "${source}")
    if("${arg_NAMESPACE}" STREQUAL "")
        set(arg_NAMESPACE levels)
    endif()
    _kiln_name_constant(step stem "${call}" ${target} "${arg_NAMESPACE}" "${name}")

    _kiln_work_folder(work kiln-walk-map ${step})
    _kiln_add_program(command "${call}" ${target} ${step} kiln-walk-map "${work}" "${arg_UNPARSED_ARGUMENTS}")
    set(map "${work}/${step}.hpp")
    set(part whole)
    if(arg_ROUTES_ONLY)
        set(part routes)
    endif()
    _kiln_run_program("${call}" "Exploring ${name}" "${work}" "${command}"
        "${source};${map};${arg_NAMESPACE};${name};${part}" "${arg_DEPENDS}" "${map}")
    add_custom_target(${step} DEPENDS "${work}/succeeded" "${map}")
    add_dependencies(${target} ${step})
    set_property(TARGET ${target} APPEND PROPERTY KILN_WALK_MAP_STEPS ${step})
    _kiln_at_the_end(_kiln_wait_for_headers ${step} ${target} KILN_LEVEL_STEPS)

    # The header that users include leads to the configuration's own.
    _kiln_add_header(header "${call}" ${target} ${stem}.hpp ${step})
    _kiln_write_if_changed("${header}" "#include <${step}.hpp>\n")
    _kiln_scope_of(scope ${target})
    target_include_directories(${target} ${scope} "$<BUILD_INTERFACE:${work}>")
    kiln_raise_constexpr_limits(${target})
endfunction()
