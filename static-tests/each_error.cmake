# Runs COMMAND once, and checks its errors against the comments in the files that EXPECTED lists.
# A comment covers each line under it, as far as the next comment, blank line or closing brace.
#   // first error: a | b    The line's first error holds a, and then b.
#   // error: a | b          That is also its only error, and it is short.
# No other line may have an error.

cmake_minimum_required(VERSION 3.25)
include(${CMAKE_CURRENT_LIST_DIR}/expect_pieces.cmake)

# With the quoted source and the notes, but without the lists of includes, which depend on the order of those.
set(most_lines 13)

# Semicolons, brackets and backslashes mean something in a list, so they are replaced.
function(split_lines text result)
    string(REGEX REPLACE "[][;\\]" "_" text "${text}")
    string(REPLACE "\n" ";" text "${text}")
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

execute_process(COMMAND ${COMMAND} ERROR_VARIABLE output)
split_lines("${output}end" lines)

# A diagnostic is GCC's context, an error, and its notes. It belongs to the first of our lines that it names.
# One that names none follows from the one before.
list(JOIN EXPECTED "|" our_files)
set(length 0)
set(previous_place library)
foreach(line IN LISTS lines)
    if(line MATCHES "^(In file included| +) from ")
        continue()
    endif()
    if(error AND NOT line MATCHES "^ *[0-9]* \\||: note: ")
        if(NOT place)
            set(place ${previous_place})
        endif()
        set(previous_place ${place})
        list(APPEND unexpected ${place})
        list(APPEND errors_at_${place} "${error}")
        set(length_at_${place} ${length})
        set(length 0)
        unset(error)
        unset(place)
    endif()
    math(EXPR length "${length} + 1")
    if(NOT place AND line MATCHES "^[^ ]*/(${our_files}):([0-9]+):")
        set(place ${CMAKE_MATCH_1}/${CMAKE_MATCH_2})
    endif()
    if(line MATCHES "^[^|]*: (fatal )?(error: .*)")
        set(error "${CMAKE_MATCH_2}")
    endif()
endforeach()

foreach(file IN LISTS EXPECTED)
    file(READ ${file} source)
    split_lines("${source}" lines)
    set(number 0)
    foreach(line IN LISTS lines)
        math(EXPR number "${number} + 1")
        set(place ${file}/${number})
        if(line MATCHES "^ *// (first )?error: (.*)")
            set(may_be_long "${CMAKE_MATCH_1}")
            set(pieces "${CMAKE_MATCH_2}")
        elseif(line MATCHES "^(}|$)")
            unset(pieces)
        elseif(pieces AND NOT DEFINED errors_at_${place})
            message(SEND_ERROR "${file}:${number}: it compiled, and must not.")
        elseif(pieces)
            list(REMOVE_ITEM unexpected ${place})
            list(GET errors_at_${place} 0 error)
            list(LENGTH errors_at_${place} count)
            expect_pieces(${file}:${number} "${error}" "${pieces}")
            if(NOT may_be_long AND (count GREATER 1 OR length_at_${place} GREATER most_lines))
                message(SEND_ERROR "${file}:${number}: ${count} errors, the last of ${length_at_${place}} lines.")
            endif()
        endif()
    endforeach()
endforeach()

foreach(place IN LISTS unexpected)
    message(SEND_ERROR "${place}: no comment expects ${errors_at_${place}}")
endforeach()
