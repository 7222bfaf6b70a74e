// Usage: baked_levels RELEASE_FOLDER STORED_ROOM
// Reads a release's headers and stored levels in place, and compares each with its source file as read today.

#include <keep.hpp>
#include <room.hpp>

#include <kiln/debug/debug.hpp>
#include <kiln/kiln.hpp>

#include <iostream>

using namespace kiln;

static_assert(game::maps::room.triangle_count() == 24, "an old header is a constant");
static_assert(raycast(Ray{{8, 1, 10}, {0, -1, 0}}, levels::keep)->t == 1, "the compiler can traverse an old tree");

namespace {

std::optional<float> first_hit(const Ray& ray, const Mesh& mesh) {
    std::optional<float> first;
    for (std::size_t i = 0; i < mesh.triangles().size(); ++i)
        if (const auto hit = raycast(ray, mesh.triangle(i)); hit && (!first || hit->t < *first)) first = hit->t;
    return first;
}

/// Whether the level has the mesh's contents, and its tree leads to a spread of them.
bool holds(Level level, const Mesh& mesh) {
    const LevelStorage rebuilt = build_level(mesh).value();
    if (content_hash(level) != content_hash(rebuilt.view())) return false;
    const Vector3 eye = level.bounds().max * 1.5f;
    for (std::size_t i = 0; i < level.triangle_count(); i += 1 + level.triangle_count() / 50) {
        const Triangle triangle = mesh.triangle(i);
        const Ray ray{eye, (triangle.a + triangle.b + triangle.c) / 3 - eye};
        const auto hit = raycast(ray, level);
        if ((hit ? std::optional(hit->t) : std::nullopt) != first_hit(ray, mesh)) return false;
        if (!intersects(level, BoundingSphere{triangle.a, 0.01f})) return false;
    }
    return true;
}

bool stored_level_holds(const std::filesystem::path& path, const Mesh& mesh) {
    const std::string text = read_file(path).value();
    const auto bytes = std::as_bytes(std::span(text));
    const auto view = view_level(bytes);
    const auto copy = load_level(bytes);
    return view && copy && holds(*view, mesh) && holds(*copy, mesh);
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 3) return 2;
    const std::filesystem::path release = argv[1];
    const std::filesystem::path room = release / "tests/samples/room.gltf";
    const Mesh keep = read_mesh(release / "examples/levels/keep.obj", levels::keep_options).value();
    const std::pair<const char*, bool> checks[] = {
        {"keep.hpp", holds(levels::keep, keep)},
        {"room.hpp, with its options", holds(game::maps::room, read_mesh(room, game::maps::room_options).value())},
        {"keep.kiln", stored_level_holds("keep.kiln", keep)},
        {argv[2], stored_level_holds(argv[2], read_mesh(room).value())}};
    int broken = 0;
    for (const auto& [name, passed] : checks) {
        std::cout << name << (passed ? " works\n" : " is broken\n");
        broken += passed ? 0 : 1;
    }
    return broken;
}
