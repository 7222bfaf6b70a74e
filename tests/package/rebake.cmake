include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

# Quantised positions let the side file be text: each byte is a coordinate.
function(write_level scale side_file)
    # Some file systems keep only whole seconds.
    run(COMMAND ${CMAKE_COMMAND} -E sleep 1.1)
    if(side_file)
        file(WRITE "${work}/game/côté data.bin" "${side_file}")
    endif()
    if(scale)
        file(WRITE "${work}/game/mön level.gltf" "{\"asset\":{\"version\":\"2.0\"},\"nodes\":[{\"mesh\":0,\"scale\":[${scale},1,1]}],
            \"buffers\":[{\"uri\":\"c%C3%B4té%20data.bin\",\"byteLength\":12}],\"bufferViews\":[{\"buffer\":0,\"byteLength\":12,\"byteStride\":4}],
            \"accessors\":[{\"bufferView\":0,\"componentType\":5121,\"count\":3,\"type\":\"VEC3\"}],
            \"meshes\":[{\"primitives\":[{\"attributes\":{\"POSITION\":0}}]}]}")
    endif()
endfunction()

function(widest_is x)
    run(COMMAND ${build})
    run(COMMAND "${work}/build/game" SAYS "^${x} ${x}$")
endfunction()

file(WRITE "${work}/game/user.cpp" "#include <levels/a.hpp>\n#include <levels/b.hpp>\n#include <cstdio>
int main() { std::printf(\"%g %g\", levels::a.bounds().max.x, levels::b.bounds().max.x); }\n")
write_project([[
add_executable(game user.cpp)
kiln_add_level(game a "mön level.gltf" BAKE TOOL DROP_MATERIALS "a;b|$<0>|\"|`x`")
kiln_add_level(game b "mön level.gltf" BAKE COMPILER DROP_MATERIALS "a;b|$<0>|\"|`x`")
]])
write_level(1 "AAA.BAA.ABA.")
run(COMMAND ${configure})
widest_is(66)
run(COMMAND ${configure})
run(COMMAND ${build} LACKS "Baking|Embedding")
write_level(2 "")
widest_is(132)
write_level("" "AAA.CAA.ABA.")
widest_is(134)
finish()
