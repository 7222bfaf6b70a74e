include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

run(COMMAND ${CMAKE_COMMAND} --install ${BUILD} --prefix "${work}/prefix")
run(COMMAND "${work}/prefix/bin/kiln-bake" --version SAYS "^kiln-bake [0-9]")
run(COMMAND ${configure} "-DCMAKE_PREFIX_PATH=${work}/prefix")
run(COMMAND ${build} LACKS "kiln-bake/main.cpp")
play()

# Installed without its baker, the package builds one.
file(REMOVE "${work}/prefix/bin/kiln-bake")
play()

# Release 1's path to the baker's source leads to it.
run(COMMAND ${COMPILER} -std=c++23 -Iprefix/include -MM prefix/share/cmake/kiln/baker/main.cpp SAYS "tools/kiln-bake/main.cpp")
finish()
