# Whatever a side file is called, a build by GENERATOR runs nothing of its name, goes on working, and sees it change.
include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

# Each sign of ASCII, inside a name and at its end. They are kept as URIs, since a list cannot hold them all.
# Make cannot name the first at all, and so bakes that level each time.
set(uris "a(2)" "a.gltf%3Btouch%20forged" "a!%3Dtouch%20forged" "a%0A%09touch%20forged" "%24(shell%20touch%20forged).bin" "b%20(1)/a" "b%3A/[a]%7C")
string(ASCII 9 10 13 27 controls)
string(HEX "${controls} !\"#$%&'()*+,:;<=>?@[]^`{|}~" codes)
string(REGEX MATCHALL ".." codes ${codes})
foreach(code IN LISTS codes)
    list(APPEND uris "a%${code}b" "c%${code}")
endforeach()

function(save_side_file level uri text)
    while(uri MATCHES "^(.*)%([0-9a-fA-F][0-9a-fA-F])(.*)$")
        math(EXPR code 0x${CMAKE_MATCH_2})
        string(ASCII ${code} sign)
        set(uri "${CMAKE_MATCH_1}${sign}${CMAKE_MATCH_3}")
    endwhile()
    save("game/${level}/${uri}" "${text}")
endfunction()

# A level and a folder to each name, so that one which is never fresh hides no other which is never stale.
set(levels "")
foreach(uri IN LISTS uris)
    list(LENGTH levels index)
    list(APPEND levels level_${index})
    save_side_file(level_${index} "${uri}" "AAA.BAA.ABA.")
    file(CONFIGURE OUTPUT "${work}/game/level_${index}.gltf" @ONLY CONTENT [[{"asset":{"version":"2.0"},"nodes":[{"mesh":0}],
        "buffers":[{"uri":"level_@index@/@uri@","byteLength":12}],"bufferViews":[{"buffer":0,"byteLength":12,"byteStride":4}],
        "accessors":[{"bufferView":0,"componentType":5121,"count":3,"type":"VEC3"}],
        "meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}]}]])
endforeach()

# `build` makes each of the levels by each of the routes, saying so with the word for the route.
function(follows_the_side_files)
    run(COMMAND ${build})
    if(GENERATOR MATCHES "Makefiles")
        run(COMMAND ${build} LACKS "(Baking|Embedding) level_[1-9]")
    endif()
    foreach(level uri IN ZIP_LISTS levels uris)
        save_side_file(${level} "${uri}" "AAA.CAA.ABA.")
    endforeach()
    set(steps "")
    foreach(verb IN LISTS ARGN)
        list(TRANSFORM levels REPLACE "^.+$" "${verb} \\0[^0-9]" OUTPUT_VARIABLE more)
        list(APPEND steps ${more})
    endforeach()
    run(COMMAND ${build} SAYS ${steps})
    file(GLOB_RECURSE forged "${work}/forged")
    if(forged)
        message(FATAL_ERROR "a name was run as a command: ${forged}")
    endif()
endfunction()

# The calls are in a subfolder, from which a depfile's paths start.
file(WRITE "${work}/game/maps/CMakeLists.txt" "add_library(maps INTERFACE)
add_custom_target(headers ALL)
foreach(level ${levels})
    foreach(route TOOL COMPILER)
        kiln_add_level(maps \${level} ../\${level}.gltf BAKE \${route} NAMESPACE \${route})
        add_dependencies(headers maps.\${route}.\${level})
    endforeach()
endforeach()\n")
write_project("add_subdirectory(maps)\n")
run(COMMAND ${configure})
follows_the_side_files(Baking Embedding)

# A makefile of the user's own.
if(GENERATOR MATCHES "Makefiles")
    list(JOIN levels ".kiln " outputs)
    file(WRITE "${work}/game/Makefile" "all: ${outputs}.kiln
%.kiln: %.gltf\n\t@echo Baking $@\n\t@'${BAKER}' $< -q -o $@ --depfile $*.d\n-include *.d\n")
    set(build make -C game)
    follows_the_side_files(Baking)
endif()
finish()
