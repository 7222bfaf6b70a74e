// What a game asks in a frame, each beside the strongest peer: Jolt for shapes, and Embree for points and rays.

#include <benchmarks/frame/frame.hpp>

#include <list>

namespace kiln::test {
namespace {

/// Sauerbraten has eight units to the metre.
NamedLevel in_metres(const NamedLevel& named) {
    if (named.name != "zdm2") return named;
    Mesh mesh;
    for (const Vector3& vertex : named.mesh.vertices()) mesh.add_vertex(vertex / 8);
    for (const MeshTriangle& triangle : named.mesh.triangles()) mesh.add_triangle(triangle.a, triangle.b, triangle.c);
    return {named.name, mesh, build_level(mesh).value()};
}

}  // namespace

void register_benchmarks() {
    static std::list<NamedLevel> levels;
    for (const NamedLevel& given : benchmark_levels()) {
        if (given.name == "undulating") continue;
        const NamedLevel& named = levels.emplace_back(in_metres(given));
        compare_movers(named);
        compare_shapes(named);
        compare_points_and_rays(named);
    }
}

}  // namespace kiln::test
