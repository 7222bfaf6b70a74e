include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

set(room "game/my röom.obj")
file(APPEND "${work}/${room}" "o sliver\nf 1 1 2\n")
run(COMMAND ${BAKER} --help SAYS "Usage: kiln-bake" "--keep-materials PATTERN +Read only")
run(COMMAND ${BAKER} ${room} -o room.kiln -o room.html -o room.hpp SAYS "triangles: 7" "bytes: [0-9]+" "open edges: 10" "degenerate triangles: 1")
run(COMMAND ${BAKER} room.kiln -o again.hpp --name room SAYS "triangles: 7")
run(COMMAND ${CMAKE_COMMAND} -E compare_files room.hpp again.hpp)
run(COMMAND ${BAKER} ${room} --scale=2 --up z --keep-objects "cr*" SAYS "bounds: {2, 2, -2} to {5, 5, -2}")

file(WRITE "${work}/spawns.gltf" [[{"asset":{"version":"2.0"},"nodes":[{"name":"spawn"}]}]])
run(COMMAND ${BAKER} spawns.gltf -o spawns.kiln -o spawns.html -o spawns.hpp)
run(COMMAND ${BAKER} spawns.kiln SAYS "triangles: 0" "markers: 1" "bounds: {0, 0, 0} to {0, 0, 0}")

# A failure leaves the old output as it was, and nothing beside it.
file(WRITE "${work}/bad.obj" "v 0 0 0\nv 1,5 0 0\n")
run(COMMAND ${BAKER} bad.obj -o room.hpp FAILS SAYS "bad.obj:2: error: decimal comma")
run(COMMAND ${CMAKE_COMMAND} -E compare_files room.hpp again.hpp)
file(MAKE_DIRECTORY "${work}/taken.kiln")
run(COMMAND ${BAKER} ${room} -o taken.kiln FAILS SAYS "taken.kiln: error: cannot write")
file(GLOB left "${work}/taken.kiln?*")
if(left)
    message(FATAL_ERROR "a half-written file was left")
endif()

run(COMMAND ${BAKER} ${room} -o absent/room.kiln FAILS SAYS "cannot write the file: No such file or directory")
# A limit on the size of files stands in for a full disk.
file(WRITE "${work}/limited.sh" "trap '' XFSZ\nulimit -f 1\nexec \"$@\"\n")
foreach(output room.hpp room.kiln room.html)
    run(COMMAND sh limited.sh ${BAKER} ${room} -o ${output} FAILS SAYS "${output}: error: cannot write the file: File too large")
endforeach()
run(COMMAND ${CMAKE_COMMAND} -E compare_files room.hpp again.hpp)

run(COMMAND ${BAKER} absent.obj FAILS SAYS "absent.obj: error: cannot read")
run(COMMAND ${BAKER} ${room} -o room.obj FAILS SAYS "must end in")
run(COMMAND ${BAKER} ${room} -o "my-room.hpp" FAILS SAYS "not a C[+][+] name")
run(COMMAND ${BAKER} ${room} -o switch.hpp FAILS SAYS "is a keyword")
run(COMMAND ${BAKER} ${room} -o room.hpp --namespace game::export FAILS SAYS "holds a keyword")
run(COMMAND ${BAKER} ${room} --frobnicate FAILS SAYS "unknown option --frobnicate")
run(COMMAND ${BAKER} ${room} --scale 1,5 FAILS SAYS "--scale takes NUMBER, not '1,5'")
run(COMMAND ${BAKER} ${room} --up x FAILS SAYS "--up takes y[|]z, not 'x'")
foreach(origin "" 1 1,2 1,,3 1,2,3, 1,2,3,4)
    run(COMMAND ${BAKER} ${room} --origin=${origin} FAILS SAYS "--origin takes X,Y,Z")
endforeach()
run(COMMAND ${BAKER} room.kiln --scale 1 --up y SAYS "triangles: 7")
run(COMMAND ${BAKER} room.kiln --scale 2 FAILS SAYS "cannot change a stored level")

# No output takes the place of an input, under any name.
file(CREATE_LINK room.kiln "${work}/link.kiln" SYMBOLIC)
file(WRITE "${work}/side.kiln" "AAA.BAA.ABA.")
file(WRITE "${work}/sided.gltf" [[{"asset":{"version":"2.0"},"nodes":[{"mesh":0}],"buffers":[{"uri":"side.kiln","byteLength":12}],
    "bufferViews":[{"buffer":0,"byteLength":12,"byteStride":4}],"meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],
    "accessors":[{"bufferView":0,"componentType":5121,"count":3,"type":"VEC3"}]}]])
file(WRITE "${work}/words" "room.kiln\n")
foreach(arguments "room.kiln;-o;./room.kiln" "link.kiln;-o;room.kiln" "${room};-o;new.kiln;--depfile;game/../${room}" "sided.gltf;-o;side.kiln" "@words;-o;new.kiln;--depfile;words")
    run(COMMAND ${BAKER} ${arguments} FAILS SAYS "is an input, and would be overwritten")
endforeach()
run(COMMAND ${BAKER} ${room} -o new.kiln --depfile ./new.kiln FAILS SAYS "is both an output and the depfile")
run(COMMAND ${BAKER} ${room} --depfile alone.d FAILS SAYS "--depfile needs an output")
run(COMMAND ${BAKER} room.kiln SAYS "triangles: 7")
run(COMMAND ${BAKER} sided.gltf -o a.kiln --depfile a.d)
run(COMMAND ${BAKER} @words -o b.kiln --depfile b.d --depfile-without-level)
run(COMMAND ${CMAKE_COMMAND} -E cat a.d b.d SAYS "^a.kiln: sided.gltf side.kiln\nb.kiln: words\n$")

string(REPEAT "f 1 2 3\n" 120000 faces)
file(APPEND "${work}/${room}" "${faces}")
run(COMMAND ${BAKER} ${room} SAYS "building a tree over 120007 triangles")

# MSVC's form of a header has no long literal, and holds the same words.
run(COMMAND ${BAKER} ${SOURCE}/tests/samples/room.obj -o as_text.hpp)
run(COMMAND ${BAKER} ${SOURCE}/tests/samples/room.obj -o as_numbers.hpp --number-lists)
run(COMMAND ${CMAKE_COMMAND} -E cat as_numbers.hpp LACKS "U\"")
file(WRITE "${work}/forms.cpp" "#include \"as_numbers.hpp\"\n#include \"as_text.hpp\"\n#include \"spawns.hpp\"\n#include <algorithm>
static_assert(levels::spawns.marker_count() == 1);
static_assert(std::ranges::equal(levels::kiln_data_of_as_numbers::words, levels::kiln_data_of_as_text::words));\n")
run(COMMAND ${COMPILER} -std=c++23 -fsyntax-only -I${SOURCE}/include forms.cpp)
finish()
