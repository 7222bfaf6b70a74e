# The programs that a build runs: the baker, and those made from a user's checks and walk maps.

set(KILN_BAKE_EXECUTABLE "" CACHE FILEPATH "A kiln-bake that runs on this machine, for cross builds")

# Whether this build's own programs can be run on the host's files. A WASI program seldom sees them, whatever runs it.
function(_kiln_programs_see_the_host out_see)
    if(NOT CMAKE_CROSSCOMPILING OR (CMAKE_CROSSCOMPILING_EMULATOR AND NOT CMAKE_SYSTEM_NAME STREQUAL "WASI"))
        set(${out_see} ON PARENT_SCOPE)
    else()
        set(${out_see} OFF PARENT_SCOPE)
    endif()
endfunction()

# Whether the programs that this build runs are for the host's compiler to make.
function(_kiln_needs_host_compiler out_needs)
    _kiln_programs_see_the_host(see_the_host)
    if(NOT see_the_host)
        find_program(KILN_HOST_CXX_COMPILER c++ NO_CMAKE_FIND_ROOT_PATH DOC "The compiler of a cross build's checks and walk maps")
    endif()
    if(CMAKE_CROSSCOMPILING AND (KILN_HOST_CXX_COMPILER OR NOT CMAKE_CROSSCOMPILING_EMULATOR))
        set(${out_needs} ON PARENT_SCOPE)
    else()
        set(${out_needs} OFF PARENT_SCOPE)
    endif()
endfunction()

# The kiln-bake that the user named or that was installed with kiln, if there is one.
function(_kiln_given_baker out_file)
    get_property(given GLOBAL PROPERTY KILN_INSTALLED_BAKER)
    if(KILN_BAKE_EXECUTABLE)
        set(given "${KILN_BAKE_EXECUTABLE}")
    endif()
    set(${out_file} "${given}" PARENT_SCOPE)
endfunction()

# The command that runs a program of this build.
function(_kiln_command_for out_command file)
    if(CMAKE_CROSSCOMPILING)
        set(${out_command} ${CMAKE_CROSSCOMPILING_EMULATOR} "${file}" PARENT_SCOPE)
    else()
        set(${out_command} "${file}" PARENT_SCOPE)
    endif()
endfunction()

# The other arguments, for a custom command. With CMAKE_CROSS_CONFIGS, $<CONFIG> in a command would otherwise mean the
# configuration of the build file, and not that of the output.
function(_kiln_for_output_config out_arguments)
    list(TRANSFORM ARGN REPLACE "^(.*[$]<.*)$" "$<OUTPUT_CONFIG:\\1>" OUTPUT_VARIABLE arguments)
    set(${out_arguments} "${arguments}" PARENT_SCOPE)
endfunction()

function(_kiln_add_tool tool)
    add_executable(${tool} EXCLUDE_FROM_ALL ${ARGN})
    target_link_libraries(${tool} PRIVATE kiln::kiln)
    _kiln_compile_quick_and_exact(${tool})
    _kiln_link_to_run(${tool})
    set_target_properties(${tool} PROPERTIES WIN32_EXECUTABLE OFF MACOSX_BUNDLE OFF UNITY_BUILD OFF)
endfunction()

function(_kiln_add_baker)
    if(TARGET kiln-bake)
        return()
    endif()
    get_property(tools GLOBAL PROPERTY KILN_TOOLS_FOLDER)
    _kiln_add_tool(kiln-bake "${tools}/kiln-bake/main.cpp")
    _kiln_link_decoders(kiln-bake)
    # Exploring is most of the time that the whole tool takes to compile, and kiln_add_level has no use for it.
    set_property(TARGET kiln-bake PROPERTY KILN_EXPLORES ${KILN_BUILD_BAKER})
    target_compile_definitions(kiln-bake PRIVATE $<$<NOT:$<BOOL:$<TARGET_PROPERTY:KILN_EXPLORES>>>:KILN_BAKE_ONLY>)

    # Every configuration's baker writes the same bytes, but a rule that named one would bake again at each switch. So rules
    # run a copy, and only wait for it. With CMAKE_CROSS_CONFIGS, a rule that configurations share cannot wait for a target.
    # And Emscripten's program is two files, which must keep their names.
    get_property(has_configurations GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
    if(has_configurations AND NOT CMAKE_CROSS_CONFIGS AND NOT EMSCRIPTEN)
        set(copy "${CMAKE_BINARY_DIR}/kiln-levels/kiln-bake.exe")
        add_custom_command(OUTPUT "${copy}" COMMAND "${CMAKE_COMMAND}" -E copy $<TARGET_FILE:kiln-bake> "${copy}"
            DEPENDS kiln-bake COMMENT "Copying kiln-bake" VERBATIM)
        add_custom_target(kiln-bake.copy DEPENDS "${copy}")
        set_property(TARGET kiln-bake PROPERTY KILN_COPY "${copy}")
    endif()
endfunction()

# The command of the baker that this build compiles, and the files for which it must bake again. `step` comes to wait for it.
function(_kiln_use_own_baker out_command out_files step)
    _kiln_add_baker()
    get_property(copy TARGET kiln-bake PROPERTY KILN_COPY)
    if(copy)
        get_property(include GLOBAL PROPERTY KILN_INCLUDE_FOLDER)
        get_property(tools GLOBAL PROPERTY KILN_TOOLS_FOLDER)
        file(GLOB_RECURSE files "${include}/kiln/*" "${tools}/kiln-bake/*")
        _kiln_command_for(command "${copy}")
        add_dependencies(${step} kiln-bake.copy)
    else()
        set(files kiln-bake)
        set(command kiln-bake)
    endif()
    set(${out_command} "${command}" PARENT_SCOPE)
    set(${out_files} "${files}" PARENT_SCOPE)
endfunction()

# Has the host's compiler make `program` of the `sources`, with these include folders and definitions.
function(_kiln_add_host_program call program sources first_header folders definitions)
    execute_process(COMMAND "${KILN_HOST_CXX_COMPILER}" --version OUTPUT_VARIABLE version ERROR_QUIET RESULT_VARIABLE failed)
    if(failed)
        _kiln_refuse("${call}" "this cross build cannot run a program. Set KILN_HOST_CXX_COMPILER to a GCC or Clang for this machine, or set CMAKE_CROSSCOMPILING_EMULATOR")
    elseif(version MATCHES "clang")
        get_property(limits GLOBAL PROPERTY KILN_CLANG_LIMITS)
    else()
        get_property(limits GLOBAL PROPERTY KILN_GCC_LIMITS)
    endif()
    get_property(include GLOBAL PROPERTY KILN_INCLUDE_FOLDER)
    cmake_path(GET program PARENT_PATH work)
    set(objects "")
    foreach(source IN LISTS sources)
        list(LENGTH objects index)
        set(object "${work}/${index}.o")
        cmake_path(GET source FILENAME source_name)
        _kiln_for_output_config(commands COMMAND "${CMAKE_COMMAND}" -E make_directory "${work}"
            COMMAND "${KILN_HOST_CXX_COMPILER}" -std=c++23 -O2 ${limits} "--include=${first_header}" "-I${include}"
                "$<$<BOOL:${folders}>:-I$<JOIN:${folders},$<SEMICOLON>-I>>"
                "-D$<JOIN:$<FILTER:${definitions},EXCLUDE,^$>,$<SEMICOLON>-D>" -MD -MF "${object}.d" -c "${source}" -o "${object}")
        add_custom_command(OUTPUT "${object}" ${commands} DEPENDS "${source}" DEPFILE "${object}.d"
            COMMENT "Compiling ${source_name} for the host" COMMAND_EXPAND_LISTS VERBATIM)
        list(APPEND objects "${object}")
    endforeach()
    _kiln_for_output_config(link COMMAND "${KILN_HOST_CXX_COMPILER}" ${objects} -o "${program}" DEPENDS ${objects})
    add_custom_command(OUTPUT "${program}" ${link} COMMENT "Linking for the host" VERBATIM)
endfunction()

# The kiln-bake that the host's compiler makes, once for the whole build. `step` comes to wait for it.
function(_kiln_use_host_baker out_file call step)
    set(program "${CMAKE_BINARY_DIR}/kiln-host/kiln-bake.exe")
    if(NOT TARGET kiln-bake.host)
        get_property(tools GLOBAL PROPERTY KILN_TOOLS_FOLDER)
        _kiln_add_host_program("${call}" "${program}" "${tools}/kiln-bake/main.cpp" "${tools}/kiln-program/entry.hpp" "" KILN_BUILD_PROGRAM)
        add_custom_target(kiln-bake.host DEPENDS "${program}")
    endif()
    add_dependencies(${step} kiln-bake.host)
    set(${out_file} "${program}" PARENT_SCOPE)
endfunction()

# Makes a program of the `given` sources and tools/`tool`, which sees what `target` includes and defines. The target `step`
# is to run it, in a folder `work`. Gives the command, which ends with the program's file.
function(_kiln_add_program out_command call target step tool work given)
    if(given STREQUAL "")
        _kiln_refuse("${call}" "no source file was given")
    endif()
    set(sources "")
    foreach(source IN LISTS given)
        _kiln_input_path(source "${call}" "${source}")
        if(NOT EXISTS "${source}")
            _kiln_refuse("${call}" "the source file ${source} does not exist")
        endif()
        list(APPEND sources "${source}")
    endforeach()
    get_property(tools GLOBAL PROPERTY KILN_TOOLS_FOLDER)
    list(APPEND sources "${tools}/${tool}/main.cpp")
    # The linker does not compare return types, so the user's function meets its declaration in every file.
    set(first_header "${tools}/${tool}/entry.hpp")

    get_target_property(type ${target} TYPE)
    string(REGEX MATCH "^INTERFACE_" prefix "${type}")
    set(folders "$<TARGET_PROPERTY:${target},${prefix}INCLUDE_DIRECTORIES>")
    set(definitions "KILN_BUILD_PROGRAM$<SEMICOLON>$<TARGET_PROPERTY:${target},${prefix}COMPILE_DEFINITIONS>")

    _kiln_needs_host_compiler(on_the_host)
    if(on_the_host)
        set(command "${work}/program.exe")
        _kiln_add_host_program("${call}" "${command}" "${sources}" "${first_header}" "${folders}" "${definitions}")
    else()
        _kiln_add_tool(${step}.program ${sources})
        kiln_raise_constexpr_limits(${step}.program)
        target_include_directories(${step}.program PRIVATE "${folders}")
        target_compile_definitions(${step}.program PRIVATE "${definitions}")
        _kiln_compile_options(${step}.program PRIVATE GNU "--include=${first_header}" MSVC "/FI${first_header}")
        _kiln_command_for(command $<TARGET_FILE:${step}.program>)
    endif()
    set(${out_command} "${command}" PARENT_SCOPE)
endfunction()
