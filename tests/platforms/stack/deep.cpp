// The calls that need the most stack. kiln has it linked so that an overflow traps.

#include <kiln/kiln.hpp>

#include <cstdio>
#include <string>

using namespace kiln;

namespace {

/// A marker under 126 nodes, with a property under 120 objects.
std::string deep_gltf() {
    std::string text = R"({"asset":{"version":"2.0"},"nodes":[)";
    for (int i = 1; i <= 126; ++i) text += R"({"children":[)" + std::to_string(i) + "]},";
    text += R"({"name":"a","extras":)";
    for (int i = 0; i < 120; ++i) text += R"({"a":)";
    return text + "1" + std::string(121, '}') + "]}";
}

}  // namespace

int main() {
    Mesh mesh;
    mesh.add_box({{-4, -1, -4}, {4, 0, 4}});
    for (const float x : {0.0f, 0.4f, 0.8f}) mesh.add_box({{x, 0, 0}, {x + 0.3f, 0.1f, 2}});
    const LevelStorage level = *build_level(mesh);
    World world;
    world.add({level});
    world.add({BoundingBox{{0, 0, 0}, {0.3f, 0.3f, 0.3f}}, {{0, 0, 1}, Quaternion::from_axis_angle({0, 1, 0}, 1)}});

    CharacterState state{{-2, 1, 1}};
    for (int i = 0; i < 60; ++i) state = step_character({}, state, {.walk = {0.5f, 0, 0}}, 0.03f, world).state;
    const OrientedBox box{{0, 0.2f, 1}, {0.3f, 0.3f, 0.3f}};
    LevelContact found[8];
    const bool is_sunk = contacts(world, box, found).total > 0 && sweep(box, {0, -1, 0}, world);
    const auto deep = parse_gltf(deep_gltf());
    const bool is_read = deep && deep->markers().size() == 1;
    std::puts(state.grounded && is_sunk && is_read ? "the stack held" : "a wrong answer");
}
