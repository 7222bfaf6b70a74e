include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

# No CMake and no limit flags: one level from kiln-bake, and one of a thousand triangles from bake().
set(obj "")
foreach(x RANGE 499)
    math(EXPR next "${x} + 1")
    string(APPEND obj "v ${x} 0 0\\nv ${x} 0 1\\nv ${next} 0 1\\nv ${next} 0 0\\nf -4 -3 -2\\nf -4 -2 -1\\n")
endforeach()
file(WRITE "${work}/plain.cpp" "#include <kiln/kiln.hpp>\n#include \"room.hpp\"
inline constexpr kiln::Level strip = kiln::bake([] { return kiln::parse_obj(\"${obj}\"); });
static_assert(strip.triangle_count() == 1000 && kiln::require<has_ground(levels::room, {6, 1, 2}, 1)>());
int main() { return raycast(kiln::Ray{{400, 3, 0.5f}, {0, -1, 0}}, strip)->t == 3 ? 0 : 1; }\n")
run(COMMAND ${BAKER} "game/my röom.obj" -o room.hpp)
run(COMMAND ${COMPILER} -std=c++23 -I${SOURCE}/include plain.cpp -o plain)
run(COMMAND "${work}/plain")

# The data is read-only, and nothing runs before main.
run(COMMAND ${COMPILER} -std=c++23 -I${SOURCE}/include -S plain.cpp -o - SAYS "[.]rodata[^\n]*baked_level" LACKS "_GLOBAL__sub_I|[.]init_array")
finish()
