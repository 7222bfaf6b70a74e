# What the other files share.

# Stops with a message, in which a user's text can neither start a line nor command a terminal.
function(_kiln_refuse call fault)
    string(ASCII 1 45 31 127 controls)
    string(ASCII 194 91 128 45 159 93 high_controls)
    string(REGEX REPLACE "[${controls}]|${high_controls}" "?" text "${call}: ${fault}.")
    message(FATAL_ERROR "${text}")
endfunction()

# `missing` is the keywords that were given no value.
function(_kiln_check_call call target missing)
    if(NOT TARGET "${target}")
        _kiln_refuse("${call}" "there is no target named '${target}'. Call add_executable or add_library first")
    elseif(NOT missing STREQUAL "")
        _kiln_refuse("${call}" "no value follows ${missing}")
    endif()
endfunction()

# The whole path of a file that a rule is to depend on. CMake does not escape the signs that are refused here.
function(_kiln_input_path out_path call path)
    cmake_path(ABSOLUTE_PATH path NORMALIZE)
    cmake_path(GET path RELATIVE_PART without_drive)
    set(signs "[;|\t\r\n]|[$]<")
    if(CMAKE_GENERATOR MATCHES "Makefiles")
        string(APPEND signs "|:")
    endif()
    if(without_drive MATCHES "${signs}")
        _kiln_refuse("${call}" "the build cannot depend on ${path}, which has a '${CMAKE_MATCH_0}' in its path. Rename it")
    endif()
    set(${out_path} "${path}" PARENT_SCOPE)
endfunction()

# Leaves an unchanged file alone, so that configuring again bakes nothing. If the file is deleted, the build configures again.
function(_kiln_write_if_changed path text)
    file(WRITE "${path}.new" "${text}")
    file(COPY_FILE "${path}.new" "${path}" ONLY_IF_DIFFERENT)
    file(REMOVE "${path}.new")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
endfunction()

# Every byte is escaped, so text stays text.
function(_kiln_string_literal out_literal text)
    string(HEX "${text}" hex)
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
    set(${out_literal} "\"${escaped}\"" PARENT_SCOPE)
endfunction()

# The folder at which the paths in the depfile at `path` must start. Call it and add_custom_command within one cmake_policy(PUSH).
function(_kiln_depfile_start out_start path)
    set(${out_start} "${CMAKE_CURRENT_BINARY_DIR}" PARENT_SCOPE)
    # CMake rewrites a depfile for Ninja. Version 3.25 does not escape a $ in its path, so that Ninja runs the rule at every
    # build, and crashes on a $<CONFIG> there with CMAKE_CROSS_CONFIGS. Version 4.4 does neither. Before it, Ninja reads our
    # own file, whose paths must start where Ninja's do.
    if(CMAKE_VERSION VERSION_LESS 4.4 AND CMAKE_GENERATOR MATCHES "Ninja" AND path MATCHES "[$]")
        set(CMAKE_WARN_DEPRECATED OFF)
        cmake_policy(SET CMP0116 OLD)
        set(${out_start} "${CMAKE_BINARY_DIR}" PARENT_SCOPE)
    endif()
endfunction()

# Calls a function, with names of targets, once the whole project has been read.
function(_kiln_at_the_end)
    list(JOIN ARGV " " words)
    cmake_language(EVAL CODE "cmake_language(DEFER DIRECTORY \"\${CMAKE_SOURCE_DIR}\" CALL ${words})")
endfunction()

# What a header needs also reaches whatever links the target, since that may include it.
function(_kiln_scope_of out_scope target)
    get_target_property(type ${target} TYPE)
    if(type STREQUAL "INTERFACE_LIBRARY")
        set(${out_scope} INTERFACE PARENT_SCOPE)
    else()
        set(${out_scope} PUBLIC PARENT_SCOPE)
    endif()
endfunction()

# The target, and the names of all that it links, directly or not, under any condition.
function(_kiln_linked_names out_names target)
    set(names ${target})
    get_property(waiting TARGET ${target} PROPERTY LINK_LIBRARIES)
    get_property(more TARGET ${target} PROPERTY INTERFACE_LINK_LIBRARIES)
    while(NOT "${waiting}${more}" STREQUAL "")
        string(REGEX MATCHALL "[A-Za-z0-9_.+-]+(::[A-Za-z0-9_.+-]+)*" waiting "${waiting};${more}")
        list(POP_FRONT waiting library)
        set(more "")
        if(TARGET "${library}" AND NOT library IN_LIST names)
            get_property(more TARGET ${library} PROPERTY INTERFACE_LINK_LIBRARIES)
        endif()
        list(APPEND names ${library})
    endwhile()
    set(${out_names} ${names} PARENT_SCOPE)
endfunction()
