include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

run(COMMAND ${CMAKE_COMMAND} --install ${BUILD} --prefix "${work}/prefix")
run(COMMAND "${work}/prefix/bin/kiln-bake" --version SAYS "^kiln-bake ${VERSION}\n$")
run(COMMAND ${configure} "-DCMAKE_PREFIX_PATH=${work}/prefix")
run(COMMAND ${build} LACKS "kiln-bake/main.cpp")
play()
bake_compressed()

# Installed without its baker, the package builds one.
file(REMOVE "${work}/prefix/bin/kiln-bake")
play()
bake_compressed()
finish()
