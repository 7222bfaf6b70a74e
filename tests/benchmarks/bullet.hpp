#pragma once

#include <kiln/kiln.hpp>

#include <btBulletCollisionCommon.h>

#include <optional>

namespace kiln::test {

inline btVector3 to_bullet(const Vector3& v) { return {v.x, v.y, v.z}; }

inline btTransform to_bullet(const RigidTransform& placement) {
    const auto [x, y, z, w] = placement.rotation;
    return btTransform(btQuaternion(x, y, z, w), to_bullet(placement.translation));
}

/// The routine that btCollisionWorld::convexSweepTest runs for each object.
inline std::optional<float> bullet_sweep(const btConvexShape& shape, const RigidTransform& start, Vector3 motion,
                                         btCollisionObject& target) {
    const btTransform from = to_bullet(start);
    const btTransform to(from.getBasis(), from.getOrigin() + to_bullet(motion));
    btCollisionWorld::ClosestConvexResultCallback result(from.getOrigin(), to.getOrigin());
    btCollisionWorld::objectQuerySingle(&shape, from, to, &target, target.getCollisionShape(),
                                        target.getWorldTransform(), result, 0);
    return result.hasHit() ? std::optional(result.m_closestHitFraction) : std::nullopt;
}

}  // namespace kiln::test
