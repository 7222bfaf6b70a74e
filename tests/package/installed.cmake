include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

run(COMMAND ${CMAKE_COMMAND} --install ${BUILD} --prefix "${work}/prefix")
run(COMMAND "${work}/prefix/bin/kiln-bake" --version SAYS "^kiln-bake ${VERSION}\n$")
run(COMMAND ${configure} "-DCMAKE_PREFIX_PATH=${work}/prefix")
run(COMMAND ${build} LACKS "kiln-bake/main.cpp")
run(COMMAND ${configure} -DLEVEL_TO_CHECK=${SOURCE}/tests/samples/cellar.map)
run(COMMAND ${build} --target game.cellar.quake FAILS SAYS "cellar.map:16: error: always_finishes" LACKS "kiln-bake/main.cpp")
play(-DLEVEL_TO_CHECK=)
bake_compressed()

# Installed without its baker, the package builds one.
file(REMOVE "${work}/prefix/bin/kiln-bake")
play()
bake_compressed()
finish()
