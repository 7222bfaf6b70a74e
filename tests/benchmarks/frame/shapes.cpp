// Sweeps and contacts. Jolt is asked about its mesh directly, with no broad phase or lock, and from both sides.

#include <benchmarks/frame/frame.hpp>

#ifdef KILN_HAS_JOLT

#include <benchmarks/frame/jolt_level.hpp>
#include <benchmarks/level_cases.hpp>

#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/CollisionDispatch.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/ShapeCast.h>

namespace kiln::test {
namespace {

constexpr float radius = 0.4f;
constexpr Capsule upright{{0, -0.5f, 0}, {0, 0.5f, 0}, radius};
constexpr Vector3 half_box{0.4f, 0.4f, 0.4f};

/// Answers agree within this length, which is ten times Jolt's tolerance for a cast.
constexpr float agreeing_length = 1e-3f;

struct Move {
    RigidTransform start;
    Vector3 motion;
};

/// The t of the first hit, or 1.
float jolt_sweep(const JPH::Shape* shape, const Move& move, const JoltLevel& level) {
    JPH::ShapeCastSettings settings;
    settings.SetBackFaceMode(JPH::EBackFaceMode::CollideWithBackFaces);
    const JPH::Vec3 unscaled = JPH::Vec3::sOne();
    const JPH::ShapeCast cast(
        shape, unscaled,
        JPH::Mat44::sRotationTranslation(to_jolt(move.start.rotation), to_jolt(move.start.translation)),
        to_jolt(move.motion));
    JPH::ClosestHitCollisionCollector<JPH::CastShapeCollector> first;
    JPH::CollisionDispatch::sCastShapeVsShapeLocalSpace(cast, settings, level.shape(), unscaled, {},
                                                        JPH::Mat44::sIdentity(), {}, {}, first);
    return first.HadHit() ? first.mHit.mFraction : 1;
}

/// Keeps no contact but the depth of the deepest, which is less than kiln does.
struct Deepest final : JPH::CollideShapeCollector {
    float depth = 0;
    void AddHit(const JPH::CollideShapeResult& hit) override { depth = std::max(depth, hit.mPenetrationDepth); }
};

float jolt_contacts(const JPH::Shape* shape, Vector3 position, const JoltLevel& level) {
    JPH::CollideShapeSettings settings;
    settings.mBackFaceMode = JPH::EBackFaceMode::CollideWithBackFaces;
    Deepest deepest;
    JPH::CollisionDispatch::sCollideShapeVsShape(shape, level.shape(), JPH::Vec3::sOne(), JPH::Vec3::sOne(),
                                                 JPH::Mat44::sTranslation(to_jolt(position)), JPH::Mat44::sIdentity(),
                                                 {}, {}, settings, deepest);
    return deepest.depth;
}

/// `place` puts kiln's shape at a start, and `around` holds it however it is turned.
template <std::invocable<const RigidTransform&> Place>
void compare_sweeps(const std::string& job, const NamedLevel& named, const JoltLevel& peer, const Capsule& around,
                    bool turned, const JPH::RefConst<JPH::Shape>& jolt_shape, const Place& place) {
    const Level level = named.level;
    Random random(4);
    std::vector<Move> all;
    for (const Ray& move : moves(level, around))
        all.push_back({{move.origin, turned ? random.rotation() : Quaternion{}}, move.direction});
    const auto ours = [=](const Move& move) { return sweep(place(move.start), move.motion, level); };
    const auto theirs = [jolt_shape, &peer](const Move& move) { return jolt_sweep(jolt_shape, move, peer); };
    const auto agreeing = std::ranges::count_if(all, [&](const Move& move) {
        const auto hit = ours(move);
        const float apart = math::abs((hit ? hit->t : 1) - theirs(move));
        // Where the surfaces differ, a sweep that grazes them goes much further. So that is measured along the normal.
        return apart < agreeing_length || (hit && apart * -dot(hit->normal, move.motion) < peer.error());
    });
    check_agreement(job, named.name, static_cast<std::size_t>(agreeing), all.size());
    time_each(job, named.name, false, all, ours);
    time_each(job, named.name, true, all, theirs);
}

constexpr Capsule capsule_at(Vector3 position) { return {upright.a + position, upright.b + position, radius}; }

/// At the end of each move, where some overlap and some do not.
void compare_contacts(const NamedLevel& named, const JoltLevel& peer, const JPH::RefConst<JPH::Shape>& capsule) {
    const Level level = named.level;
    std::vector<Vector3> places;
    for (const Ray& move : moves(level, upright)) places.push_back(point_at(move, 1));
    const auto ours = [=](Vector3 place) {
        static std::array<LevelContact, 16> buffer;
        return contacts(level, capsule_at(place), buffer).total;
    };
    const auto theirs = [capsule, &peer](Vector3 place) { return jolt_contacts(capsule, place, peer); };
    const auto agreeing =
        std::ranges::count_if(places, [&](Vector3 place) { return (ours(place) > 0) == (theirs(place) > 0); });
    const std::string job = "capsule contacts";
    check_agreement(job, named.name, static_cast<std::size_t>(agreeing), places.size());
    time_each(job, named.name, false, places, ours);
    time_each(job, named.name, true, places, theirs);
}

}  // namespace

void compare_shapes(const NamedLevel& named) {
    const JoltLevel& peer = jolt_level(named);
    const JPH::RefConst<JPH::Shape> capsule = new JPH::CapsuleShape(upright.b.y, radius);
    const JPH::RefConst<JPH::Shape> box = new JPH::BoxShape(to_jolt(half_box), 0);
    const Capsule around_box{{}, {}, length(half_box)};
    compare_sweeps("sweep, sphere", named, peer, {{}, {}, radius}, false, new JPH::SphereShape(radius),
                   [](const RigidTransform& at) { return BoundingSphere{at.translation, radius}; });
    compare_sweeps("sweep, capsule", named, peer, upright, false, capsule,
                   [](const RigidTransform& at) { return capsule_at(at.translation); });
    compare_sweeps("sweep, box", named, peer, around_box, false, box, [](const RigidTransform& at) {
        return BoundingBox{at.translation - half_box, at.translation + half_box};
    });
    compare_sweeps("sweep, oriented box", named, peer, around_box, true, box,
                   [](const RigidTransform& at) { return OrientedBox{at.translation, half_box, at.rotation}; });
    compare_contacts(named, peer, capsule);
}

}  // namespace kiln::test

#else

void kiln::test::compare_shapes(const NamedLevel& named) {
    note("SKIPPED sweeps and contacts on " + named.name + " beside Jolt, which was not found");
}

#endif
