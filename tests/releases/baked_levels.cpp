// Usage: baked_levels VERSION RELEASE_FOLDER STORED_SAMPLE ITS_SOURCE ITS_ORIGIN_Z
// Reads a release's headers and stored levels in place, and compares each with its source file as read today.

#include <keep.hpp>
#include <room.hpp>

#include <kiln/debug/debug.hpp>
#include <kiln/kiln.hpp>

#include <algorithm>
#include <iostream>
#include <string>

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

bool is_same(const LevelEntity& a, const LevelEntity& b) {
    bool same = Marker(a) == Marker(b) && a.first_triangle() == b.first_triangle() &&
                a.triangle_count() == b.triangle_count() && a.property_count() == b.property_count() &&
                a.volume_count() == b.volume_count();
    for (std::size_t i = 0; same && i < a.property_count(); ++i) {
        const Name name = a.property_name(i);
        same = name == b.property_name(i) && a.find_text(name.view()) == b.find_text(name.view());
    }
    for (std::size_t i = 0; same && i < a.volume_count(); ++i)
        same = bounding_box(a.volume(i)) == bounding_box(b.volume(i));
    return same;
}

/// What version 2 added, and content_hash leaves out. tests/level/stored.cpp has the notices.
bool has_same_annex(Level a, Level b) {
    return a.pivot() == b.pivot() && std::ranges::equal(a.objects("*"), b.objects("*"), is_same) &&
           std::ranges::equal(a.markers("*"), b.markers("*"), is_same);
}

/// Whether the level has the mesh's contents, and its tree leads to a spread of them.
bool holds(int version, Level level, const Mesh& mesh) {
    const LevelStorage rebuilt = build_level(mesh).value();
    if (content_hash(level) != content_hash(rebuilt.view())) return false;
    if (version >= 2 && !has_same_annex(level, rebuilt)) return false;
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

bool stored_level_holds(int version, const std::filesystem::path& path, const Mesh& mesh) {
    const std::string text = read_file(path).value();
    const auto bytes = std::as_bytes(std::span(text));
    const auto view = view_level(bytes);
    const auto copy = load_level(bytes);
    return text[8] == version && view && copy && holds(version, *view, mesh) && holds(version, *copy, mesh);
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 6) return 2;
    const int version = std::stoi(argv[1]);
    const std::filesystem::path release = argv[2];
    const std::filesystem::path room = release / "tests/samples/room.gltf";
    const Mesh keep = read_mesh(release / "examples/levels/keep.obj", levels::keep_options).value();
    const std::pair<const char*, bool> checks[] = {
        {"keep.hpp", holds(version, levels::keep, keep)},
        {"room.hpp, with its options",
         holds(version, game::maps::room, read_mesh(room, game::maps::room_options).value())},
        {"keep.kiln", stored_level_holds(version, "keep.kiln", keep)},
        {argv[3],
         stored_level_holds(version, argv[3], read_mesh(argv[4], {.origin = {0, 0, std::stof(argv[5])}}).value())}};
    int broken = 0;
    for (const auto& [name, passed] : checks) {
        std::cout << name << (passed ? " works\n" : " is broken\n");
        broken += passed ? 0 : 1;
    }
    return broken;
}
