include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

if(NOT AARCH64 OR NOT QEMU OR NOT MINGW)
    message("SKIPPED: the AArch64 compiler, qemu-aarch64 or MinGW is absent")
    return()
endif()
set(configure ${CMAKE_COMMAND} -S game -B build -DKILN_FOLDER=${SOURCE} -DCMAKE_EXE_LINKER_FLAGS=-static)

# With no baker that it can run, the build falls back on the compiler.
run(COMMAND ${configure} -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DCMAKE_CXX_COMPILER=${AARCH64})
run(COMMAND ${build} SAYS "Embedding room")
run(COMMAND ${QEMU} build/game SAYS "floor at t = 5, crate at t = 4")

file(REMOVE_RECURSE "${work}/build")
run(COMMAND ${configure} -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_CXX_COMPILER=${MINGW} -DKILN_BAKE_EXECUTABLE=${BAKER})
run(COMMAND ${build} SAYS "Baking room" "game.exe")
finish()
