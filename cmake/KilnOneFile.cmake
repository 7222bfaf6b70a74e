# Writes <kiln/geometry.hpp> and all that it includes as one file.
# Usage: cmake -DOUTPUT=kiln_geometry.hpp -P cmake/KilnOneFile.cmake

cmake_minimum_required(VERSION 3.25)
if(NOT OUTPUT)
    message(FATAL_ERROR "Name the file to write, with -DOUTPUT=kiln_geometry.hpp before -P")
endif()
set(root "${CMAKE_CURRENT_LIST_DIR}/..")

# A header's text, with that of each kiln header in the place of its first include.
function(expanded out_text header)
    get_property(seen GLOBAL PROPERTY seen)
    set(${out_text} "" PARENT_SCOPE)
    if(header IN_LIST seen)
        return()
    endif()
    file(READ "${root}/include/${header}" rest)
    if(rest MATCHES "^#pragma once")
        set_property(GLOBAL APPEND PROPERTY seen ${header})
    endif()
    # Either would apply to the whole file.
    string(REGEX REPLACE "#pragma (once|GCC system_header)\n+" "" rest "${rest}")
    set(text "// ${header}\n\n")
    while(rest MATCHES "#(include <(kiln/[^>]+)>|include (KILN_[A-Z_]+)|define (KILN_[A-Z_]+) <(kiln/[^>]+)>)\n")
        set(line "${CMAKE_MATCH_0}")
        set(included "${CMAKE_MATCH_2}")
        if(CMAKE_MATCH_3)
            # A macro stands for each file that it has named. Where there are several, each has an #if of its own.
            get_property(included GLOBAL PROPERTY ${CMAKE_MATCH_3})
        elseif(CMAKE_MATCH_4)
            set_property(GLOBAL APPEND PROPERTY ${CMAKE_MATCH_4} ${CMAKE_MATCH_5})
        endif()
        string(FIND "${rest}" "${line}" start)
        string(LENGTH "${line}" length)
        math(EXPR end "${start} + ${length}")
        if(NOT included)
            set(start ${end})
        endif()
        string(SUBSTRING "${rest}" 0 ${start} before)
        string(SUBSTRING "${rest}" ${end} -1 rest)
        string(APPEND text "${before}")
        foreach(other IN LISTS included)
            expanded(inner ${other})
            string(APPEND text "${inner}")
        endforeach()
    endwhile()
    set(${out_text} "${text}${rest}\n" PARENT_SCOPE)
endfunction()

expanded(text kiln/geometry.hpp)
file(READ "${root}/LICENSE" licence)
file(WRITE "${OUTPUT}" "/* kiln's <kiln/geometry.hpp>, as one file. Made by kiln. Do not edit.\n\n${licence}*/\n
// A file that has kiln's own headers takes the rest from them.
#if defined(KILN_VERSION) && !defined(KILN_HAS_ONE_FILE)
#include <kiln/geometry.hpp>
#elif !defined(KILN_HAS_ONE_FILE)\n
${text}#define KILN_HAS_ONE_FILE
#endif\n")
