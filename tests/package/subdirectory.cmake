include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

# At first no library can be found.
play(-DKILN_FOLDER=${SOURCE} "-DCMAKE_FIND_ROOT_PATH=${work}/nothing" -DCMAKE_FIND_ROOT_PATH_MODE_LIBRARY=ONLY
    -DSAMPLES=${SOURCE}/tests/decoders/samples)
run(COMMAND ${build} --target compressed.levels.draco FAILS SAYS "draco.glb:[0-9]+: error: [^\n]*install libdraco-dev")
run(COMMAND ${build} --target compressed.levels.meshopt FAILS SAYS "meshopt.glb:[0-9]+: error: [^\n]*install libmeshoptimizer-dev")

# It is enough to install them and configure again.
run(COMMAND ${configure} -UCMAKE_FIND_ROOT_PATH*)
bake_compressed()
finish()
