# The COMPILER route's build step: writes a header that holds a level file's bytes, and bakes them when it is included.

cmake_minimum_required(VERSION 3.25)

function(text_from_hex hex out)
    string(REGEX MATCHALL ".." bytes "${hex}")
    set(text "")
    foreach(byte IN LISTS bytes)
        math(EXPR code "0x${byte}")
        string(ASCII ${code} letter)
        string(APPEND text "${letter}")
    endforeach()
    set(${out} "${text}" PARENT_SCOPE)
endfunction()

function(take key hex)
    text_from_hex("${hex}" text)
    set(${key} "${text}" PARENT_SCOPE)
endfunction()

# Every byte is escaped, so text stays text.
function(literal_from_hex hex out)
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
    set(${out} "\"${escaped}\"" PARENT_SCOPE)
endfunction()

function(view_from_text text out)
    string(HEX "${text}" hex)
    literal_from_hex("${hex}" literal)
    set(${out} "std::string_view(${literal})" PARENT_SCOPE)
endfunction()

function(view_from_file path out)
    file(SIZE "${path}" size)
    math(EXPR total "${embedded_bytes} + ${size}")
    if(total GREATER 8388608)
        message(FATAL_ERROR "${path}: too big to bake in the compiler (over 8 MiB). Use kiln_add_level with BAKE TOOL.")
    endif()
    file(READ "${path}" hex HEX)
    # The bytes get a name. GCC hashes a whole literal at each call that is passed a pointer into it.
    literal_from_hex("${hex}" literal)
    string(MD5 unique "${path}")
    set(array "${name}_bytes_${unique}")
    if(NOT unique IN_LIST embedded)
        set(arrays "${arrays}inline constexpr char ${array}[] = ${literal};\n" PARENT_SCOPE)
        set(embedded ${embedded} ${unique} PARENT_SCOPE)
    endif()
    set(view "std::string_view(${array}, ${size})")
    string(REGEX REPLACE "([ #])" "\\\\\\1" escaped_path "${path}")
    string(REPLACE "$" "$$" escaped_path "${escaped_path}")
    set(${out} "${view}" PARENT_SCOPE)
    set(embedded_bytes ${total} PARENT_SCOPE)
    set(inputs "${inputs} ${escaped_path}" PARENT_SCOPE)
endfunction()

function(float_literal number out)
    if(NOT number MATCHES "[.eE]")
        string(APPEND number ".")
    endif()
    set(${out} "${number}f" PARENT_SCOPE)
endfunction()

function(percent_decode uri out)
    set(text "")
    while(uri MATCHES "^([^%]*)%(.*)$")
        string(APPEND text "${CMAKE_MATCH_1}")
        set(uri "${CMAKE_MATCH_2}")
        set(letter "%")
        if(uri MATCHES "^([0-9a-fA-F][0-9a-fA-F])(.*)$" AND NOT CMAKE_MATCH_1 STREQUAL "00")
            set(uri "${CMAKE_MATCH_2}")
            text_from_hex("${CMAKE_MATCH_1}" letter)
        endif()
        string(APPEND text "${letter}")
    endwhile()
    set(${out} "${text}${uri}" PARENT_SCOPE)
endfunction()

function(read_gltf_json out)
    file(READ "${file}" start LIMIT 16 HEX)
    if(start MATCHES "^676c5446................(..)(..)(..)(..)$")
        math(EXPR size "0x${CMAKE_MATCH_4}${CMAKE_MATCH_3}${CMAKE_MATCH_2}${CMAKE_MATCH_1}")
        file(READ "${file}" json OFFSET 20 LIMIT ${size})
    elseif(start MATCHES "^(fffe|feff)")
        file(STRINGS "${file}" json NEWLINE_CONSUME)
    elseif(start MATCHES "^efbbbf")
        file(READ "${file}" json OFFSET 3)
    else()
        file(READ "${file}" json)
    endif()
    set(${out} "${json}" PARENT_SCOPE)
endfunction()

include("${SETTINGS}")
set(embedded_bytes 0)
set(inputs "")
view_from_file("${file}" bytes)

# Faults in the JSON, and side files that are missing, are left for the reader to name.
set(side_files "{}")
set(reader obj)
if(NOT extension STREQUAL ".obj")
    set(reader gltf)
    read_gltf_json(json)
    string(JSON buffers ERROR_VARIABLE fault GET "${json}" buffers)
    string(JSON count ERROR_VARIABLE fault LENGTH "${buffers}")
    cmake_path(GET file PARENT_PATH folder)
    set(index 0)
    while(index LESS count)
        string(JSON uri ERROR_VARIABLE fault GET "${buffers}" ${index} uri)
        math(EXPR index "${index} + 1")
        if(fault OR uri MATCHES "^data:")
            continue()
        endif()
        percent_decode("${uri}" side_name)
        cmake_path(ABSOLUTE_PATH side_name BASE_DIRECTORY "${folder}" OUTPUT_VARIABLE side_path)
        if(EXISTS "${side_path}" AND NOT IS_DIRECTORY "${side_path}")
            view_from_text("${side_name}" name_view)
            view_from_file("${side_path}" side_view)
            string(APPEND side_files ",\n    {${name_view}, ${side_view}}")
        endif()
    endwhile()
endif()

float_literal("${SCALE}" scale)
set(options ".scale = ${scale}, .up = kiln::UpAxis::${UP}")
foreach(key KEEP_OBJECTS DROP_OBJECTS KEEP_MATERIALS DROP_MATERIALS PIVOT)
    string(TOLOWER ${key} member)
    view_from_text("${${key}}" view)
    string(APPEND options ",\n    .${member} = ${view}")
endforeach()
string(APPEND options ",\n    .origin = {")
string(REPLACE "," ";" coordinates "${ORIGIN}")
foreach(coordinate IN LISTS coordinates)
    float_literal("${coordinate}" literal)
    string(APPEND options "${literal}, ")
endforeach()
cmake_path(GET file FILENAME file_name)
view_from_text("${file_name}" source)

file(WRITE "${header}.new" "// Made by kiln_add_level. Do not edit.
#pragma once

#include <kiln/formats/${reader}.hpp>
#include <kiln/level/bake.hpp>

#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored \"-Woverlength-strings\"
#endif

namespace ${NAMESPACE} {

inline constexpr kiln::ImportOptions ${name}_options{${options}}};

namespace kiln_data {
${arrays}
constexpr std::expected<kiln::Mesh, kiln::Error> ${name}() {
    const kiln::SideFile kiln_side_files[] = {${side_files}};
    kiln::ImportOptions kiln_options = ${name}_options;
    kiln_options.side_files = kiln_side_files;
    return kiln::parse_${reader}(${bytes}, kiln_options);
}
}

inline constexpr kiln::Level ${name} = kiln::detail::bake_with<kiln::detail::BakeSettings{
    kiln::InlineText<120>(${source}), 6'000'000}>([] { return kiln_data::${name}(); });

}

#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif
")
string(REGEX REPLACE "([ #])" "\\\\\\1" escaped_header "${header}")
file(WRITE "${stem}.d" "${escaped_header}:${inputs}\n")
file(RENAME "${header}.new" "${header}")
