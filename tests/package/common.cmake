# Gives each script an empty folder outside the checkout, with a space and an accent in its name, and a game in it.
cmake_minimum_required(VERSION 3.25)

set(temporary /tmp)
if(DEFINED ENV{TMPDIR})
    set(temporary $ENV{TMPDIR})
endif()
string(MD5 unique "${BUILD}${CMAKE_SCRIPT_MODE_FILE}${GENERATOR}${CROSS_CONFIGS}")
set(work "${temporary}/kiln tést ${unique}")
file(REMOVE_RECURSE "${work}")
file(COPY ${CMAKE_CURRENT_LIST_DIR}/game DESTINATION "${work}")
file(COPY_FILE ${SOURCE}/tests/samples/room.obj "${work}/game/my röom.obj")

# run(COMMAND ... [FAILS] [SAYS regex...] [LACKS regex])
function(run)
    cmake_parse_arguments(PARSE_ARGV 0 arg "FAILS" "LACKS" "COMMAND;SAYS")
    execute_process(COMMAND ${arg_COMMAND} WORKING_DIRECTORY "${work}" RESULT_VARIABLE failed OUTPUT_VARIABLE output ERROR_VARIABLE output)
    string(SUBSTRING "${output}" 0 2500 shown)
    if((failed AND NOT arg_FAILS) OR (arg_FAILS AND NOT failed))
        message(FATAL_ERROR "${arg_COMMAND} gave ${failed}:\n${shown}")
    endif()
    # CMake wraps its messages.
    string(REPLACE "\n  " " " output "${output}")
    foreach(pattern IN LISTS arg_SAYS)
        if(NOT output MATCHES "${pattern}")
            message(FATAL_ERROR "${arg_COMMAND} did not say '${pattern}':\n${shown}")
        endif()
    endforeach()
    if(arg_LACKS AND output MATCHES "${arg_LACKS}")
        message(FATAL_ERROR "${arg_COMMAND} said '${arg_LACKS}':\n${shown}")
    endif()
endfunction()

set(configure ${CMAKE_COMMAND} -S game -B build -DCMAKE_CXX_COMPILER=${COMPILER})
set(build ${CMAKE_COMMAND} --build build)
if(GENERATOR)
    list(APPEND configure -G ${GENERATOR})
endif()

# Writes a file of `work`, with a later time than that of anything built so far, however coarse the file system's clock.
function(save file text)
    file(TOUCH "${work}/now")
    file(WRITE "${work}/${file}" "${text}")
    while("${work}/now" IS_NEWER_THAN "${work}/${file}")
        file(TOUCH "${work}/${file}")
    endwhile()
endfunction()

function(play)
    run(COMMAND ${configure} ${ARGN})
    run(COMMAND ${build})
    run(COMMAND "${work}/build/game" SAYS "floor at t = 5, crate at t = 4")
endfunction()

# After play(): each compressed sample gives the same level as its plain twin, which an independent decoder wrote.
function(bake_compressed)
    if(NOT DRACO OR NOT MESHOPT)
        message("SKIPPED: compressed files, since libdraco-dev or libmeshoptimizer-dev is absent")
        return()
    endif()
    run(COMMAND ${configure} -DSAMPLES=${SOURCE}/tests/decoders/samples)
    run(COMMAND ${build} --target compressed)
endfunction()

# For scripts with a project of their own. The baker is given, which saves building it again.
function(write_project text)
    file(WRITE "${work}/game/CMakeLists.txt" "cmake_minimum_required(VERSION 3.25)\nproject(game CXX)\n"
        "set(KILN_BAKE_EXECUTABLE \"${BAKER}\" CACHE FILEPATH \"\")\nadd_subdirectory(\"${SOURCE}\" kiln)\nlink_libraries(kiln::kiln)\n${text}")
endfunction()

macro(finish)
    file(REMOVE_RECURSE "${work}")
endmacro()
