#pragma once

#include <kiln/shapes/convex.hpp>

#include <variant>

// Geometry in Boost.Multiprecision rationals. It uses kiln's structs, and none of its arithmetic.

namespace kiln::oracle {

struct RayPart {
    Ray ray;
    float min_t, max_t;
};

using Figure =
    std::variant<Vector3, Segment, Ray, RayPart, Plane, Triangle, BoundingBox, BoundingSphere, BoundingFrustum>;

bool intersects(const Figure& a, const Figure& b);

/// The inner figure is no frustum.
bool contains(const Figure& outer, const Figure& inner);

/// 1 in front, -1 behind, and 0 touching. The figure is no frustum.
int side(const Plane& plane, const Figure& figure);

/// Between points, segments, triangles and boxes, rounded once at the end.
double distance(const Figure& a, const Figure& b);

}  // namespace kiln::oracle
