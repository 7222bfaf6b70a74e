# Ways in which a build by GENERATOR could keep an old level.
include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

set(folder "${work}/bu$ild")
set(configure ${CMAKE_COMMAND} -S game -B "${folder}" -G ${GENERATOR} -DCMAKE_CXX_COMPILER=${COMPILER})
set(build ${CMAKE_COMMAND} --build "${folder}")
set(headers "${folder}/kiln-levels/game/include/levels")

# This baker saves the level again as soon as the real one has read it.
file(WRITE "${work}/baker" "#!/bin/sh
{ '${BAKER}' \"$@\" 2>&1 || echo FAILED; } | while read -r line; do
    case $line in *'building a tree'*) cp '${work}/game/my röom.obj' '${work}/game/R&D #1.obj' ;; esac
    echo \"$line\"
done\n")
file(CHMOD "${work}/baker" PERMISSIONS OWNER_READ OWNER_EXECUTE)
set(BAKER_ITSELF ${BAKER})
set(BAKER "${work}/baker")
string(REPEAT "f 1 2 3\n" 100001 faces)
file(WRITE "${work}/game/R&D #1.obj" "v 0 0 0\nv 0 0 1\nv 1 0 0\n${faces}")

file(WRITE "${work}/game/Bob's.gltf" [[{"asset":{"version":"2.0"},"nodes":[{"mesh":0}],
    "buffers":[{"uri":"data/side.bin","byteLength":12}],"bufferViews":[{"buffer":0,"byteLength":12,"byteStride":4}],
    "accessors":[{"bufferView":0,"componentType":5121,"count":3,"type":"VEC3"}],
    "meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}]}]])
file(WRITE "${work}/side.bin" "AAA.BAA.ABA.")
file(WRITE "${work}/game/empty.cpp" "")
file(WRITE "${work}/game/user.cpp" "#include <levels/old.hpp>\n")
write_project([[
add_library(game OBJECT EXCLUDE_FROM_ALL empty.cpp)
kiln_add_level(game edited "R&D #1.obj")
kiln_add_level(game embedded "Bob's.gltf" BAKE COMPILER)
add_custom_target(headers ALL)
add_dependencies(headers game.levels.edited game.levels.embedded)
if(HAS_SIDE_FILE)
    kiln_add_level(game baked "Bob's.gltf")
    add_dependencies(headers game.levels.baked)
endif()
add_library(user OBJECT EXCLUDE_FROM_ALL user.cpp)
kiln_add_level(user ${NAME} "my röom.obj" NAMESPACE ${SPACE})
]])
run(COMMAND ${configure} -DNAME=old -DSPACE=levels LACKS Warning)

# A level that is saved while it is being baked.
run(COMMAND ${build} SAYS "building a tree over 100001" LACKS FAILED)
run(COMMAND ${build} LACKS "FAILED|Embedding")
run(COMMAND ${BAKER_ITSELF} "game/my röom.obj" -o edited.hpp)
run(COMMAND ${CMAKE_COMMAND} -E compare_files edited.hpp "${headers}/edited.hpp")

# A side file that arrives late, in a new folder, and with its old time.
save(later "")
file(MAKE_DIRECTORY "${work}/game/data")
run(COMMAND ${build})
save(later "")
file(RENAME "${work}/side.bin" "${work}/game/data/side.bin")
run(COMMAND ${configure} -DHAS_SIDE_FILE=ON)
run(COMMAND ${build} SAYS "Embedding embedded" "Baking baked" LACKS FAILED)
run(COMMAND ${CMAKE_COMMAND} -E cat "${headers}/embedded.hpp" SAYS "x41.x2e.x42")

# Both routes' depfiles hold under a path that make rules must escape, and for levels whose names they cannot spell.
run(COMMAND ${build} LACKS "Baking|Embedding")
save(game/data/side.bin "AAA.CAA.ABA.")
run(COMMAND ${build} SAYS "Embedding embedded" "Baking baked" LACKS FAILED)

# A level that is renamed, or moved out of a namespace.
run(COMMAND ${build} --target user)
set(is_gone "levels/old.hpp(: No such file|' file not found)")
run(COMMAND ${configure} -DNAME=renamed)
run(COMMAND ${build} --target user FAILS SAYS "${is_gone}")
run(COMMAND ${configure} -DNAME=old -DSPACE=maps)
run(COMMAND ${build} --target user.maps.old)
run(COMMAND ${configure} -DNAME=renamed)
run(COMMAND ${build} --target user FAILS SAYS "${is_gone}")

# A level that is saved while it is being embedded. The depfile is a pipe, which holds the script after it has read the level.
file(WRITE "${work}/level.obj" "A")
file(WRITE "${work}/level.args" "--name=level\n--namespace=levels\n--output=level.hpp\n--depfile=level.d\n${work}/level.obj\n")
file(WRITE "${work}/race.sh" [[
mkfifo level.d
"$1" -P "$2/cmake/KilnEmbedLevel.cmake" @level.args &
until ls level.hpp.* 2>/dev/null; do sleep 0.05; done
sleep 0.05
printf B >level.obj
exec 3<>level.d
wait
cat level.hpp
]])
run(COMMAND timeout 60 sh race.sh ${CMAKE_COMMAND} ${SOURCE} SAYS "= \".x42\"")
finish()
