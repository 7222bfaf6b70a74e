#include "../../examples/keep.hpp"

#include <support/testing.hpp>

namespace kiln::test {

BOOST_AUTO_TEST_SUITE(floor_guard)

BOOST_AUTO_TEST_CASE(trips_for_any_missing_triangle) {
    const Mesh whole = keep_mesh();
    BOOST_TEST(keep::floor_is_whole(level_of(whole)).passed);
    int removed = 0;
    for (std::size_t missing = 0; missing < whole.triangles().size(); ++missing) {
        const Triangle hole = whole.triangle(missing);
        const std::string_view material = whole.material_name(whole.triangles()[missing].surface);
        if (face_normal(hole).y < 0.5f || (material != "floor" && material != "stairs" && material != "ramp")) continue;
        Mesh mesh;
        for (const Vector3& vertex : whole.vertices()) mesh.add_vertex(vertex);
        for (std::size_t i = 0; i < whole.triangles().size(); ++i) {
            const auto [a, b, c, surface] = whole.triangles()[i];
            mesh.set_material(whole.material_name(surface));
            if (i != missing) mesh.add_triangle(a, b, c);
        }
        const Verdict verdict = keep::floor_is_whole(level_of(mesh));
        KILN_HOLDS(!verdict && raycast(Ray{verdict.place, {0, 1, 0}}, hole, {.min_t = -2}), hole, verdict);
        ++removed;
    }
    BOOST_TEST(removed > 1000);
}

BOOST_AUTO_TEST_CASE(agrees_with_dropped_spheres) {
    Random random(1);
    int passed = 0;
    for (int i = 0; i < cases(200); ++i) {
        Mesh heap;
        for (int k = 0; k < 25; ++k) heap.add_triangle({random.vector(3), random.vector(3), random.vector(3)});
        const LevelStorage level = level_of(heap);
        const BoundingBox region{{-2, -1, -2}, {2, 1, 2}};
        const float radius = random.between(0.05f, 0.8f);
        const Verdict verdict = floor_holds(level, region, radius);
        // A cylinder is all that a falling sphere covers between the region's top and bottom.
        const auto gap = [&](Vector3 at, float size) {
            return !intersects(level, Cylinder{{at.x, -1, at.z}, {at.x, 1, at.z}, size});
        };
        if (!verdict) KILN_HOLDS(gap(verdict.place, radius * 0.98f), verdict, radius);
        for (int k = 0; verdict && k < 200; ++k) KILN_HOLDS(!gap(random.in(region), radius * 1.001f), i, radius);
        passed += verdict ? 1 : 0;
    }
    BOOST_TEST((passed > cases(20) && passed < cases(180)));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
