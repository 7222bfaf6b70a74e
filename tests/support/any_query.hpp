#pragma once

#include <cone.hpp>

#include <kiln/kiln.hpp>

#include <optional>
#include <span>
#include <variant>
#include <vector>

// Scene queries for a shape and a scene that are chosen at run time. Every shape against every body is slow to
// compile, so that is done once, in any_query.cpp.

namespace kiln::test {

using AnyShape = std::variant<Vector3, BoundingSphere, Segment, Capsule, Triangle, BoundingBox, OrientedBox, Cylinder,
                              Placed<ConvexHull>, Placed<user::Cone>, BoundingFrustum>;
using AnyScene = std::variant<Level, std::span<const Body>>;

std::optional<LevelSweepHit> any_sweep(const AnyShape& shape, Vector3 motion, const AnyScene& scene,
                                       const LevelOptions& options = {});
std::vector<LevelContact> any_contacts(const AnyScene& scene, const AnyShape& shape);
std::vector<Part> any_triangles_in(const AnyScene& scene, const AnyShape& shape);
bool any_intersects(const AnyScene& scene, const AnyShape& shape);

/// What the queries on a pair of shapes say.
struct PairAnswers {
    std::optional<SweepHit> hit;
    std::optional<Contact> contact;
};

/// For the convex shape of a body, whose placement is ignored.
PairAnswers pair_answers(const AnyShape& shape, Vector3 motion, const Body& body);

/// A box that turns becomes an OrientedBox.
AnyShape any_transform(const AnyShape& shape, const RigidTransform& placement);
Vector3 any_support(const AnyShape& shape, Vector3 direction);

}  // namespace kiln::test
