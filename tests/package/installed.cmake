include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

run(COMMAND ${CMAKE_COMMAND} --install ${BUILD} --prefix "${work}/prefix")
run(COMMAND "${work}/prefix/bin/kiln-bake" --version SAYS "^kiln-bake [0-9]")
run(COMMAND ${configure} "-DCMAKE_PREFIX_PATH=${work}/prefix")
run(COMMAND ${build} LACKS "baker/main.cpp")
play()

# Installed without its baker, the package builds one.
file(REMOVE "${work}/prefix/bin/kiln-bake")
play()
finish()
