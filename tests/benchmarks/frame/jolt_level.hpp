#pragma once

#include <benchmarks/jolt.hpp>
#include <benchmarks/ratios.hpp>

#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/PhysicsSystem.h>

#include <functional>
#include <map>
#include <string>

namespace kiln::test {

/// A mesh with four triangles to a leaf, and the tree that is quickest to query.
inline JPH::RefConst<JPH::Shape> jolt_mesh(const Mesh& mesh) {
    JPH::TriangleList triangles;
    for (std::size_t i = 0; i < mesh.triangles().size(); ++i) {
        const auto [a, b, c] = mesh.triangle(i);
        triangles.emplace_back(to_jolt(a), to_jolt(b), to_jolt(c));
    }
    JPH::MeshShapeSettings settings(triangles);
    settings.mMaxTrianglesPerLeaf = 4;
    settings.mBuildQuality = JPH::MeshShapeSettings::EBuildQuality::FavorRuntimePerformance;
    return settings.Create().Get();
}

using MakeShape = std::function<JPH::RefConst<JPH::Shape>()>;

/// A shape as the only body of a PhysicsSystem.
class JoltLevel {
public:
    /// Its surface is within `error` of kiln's.
    JoltLevel(const MakeShape& make, float error) : shape_(make()), error_(error) {
        system_.Init(1, 0, 1024, 1024, layers_, layers_.any_layer, layers_.any_pair);
        system_.GetBodyInterfaceNoLock().CreateAndAddBody(
            {shape_, JPH::Vec3::sZero(), JPH::Quat::sIdentity(), JPH::EMotionType::Static, 0},
            JPH::EActivation::DontActivate);
        system_.OptimizeBroadPhase();
    }

    [[nodiscard]] const JPH::Shape* shape() const { return shape_; }
    [[nodiscard]] float error() const { return error_; }
    [[nodiscard]] JPH::PhysicsSystem& system() { return system_; }

private:
    /// It starts Jolt, so it comes first.
    JoltLayers layers_;
    JPH::RefConst<JPH::Shape> shape_;
    float error_;
    JPH::PhysicsSystem system_;
};

/// Builds each level once. It is a mesh, unless the first call says how to make it.
inline JoltLevel& jolt_level(const NamedLevel& named, const MakeShape& make = {}, float error = 0) {
    static std::map<std::string, JoltLevel> levels;
    return levels.try_emplace(named.name, make ? make : [&] { return jolt_mesh(named.mesh); }, error).first->second;
}

}  // namespace kiln::test
