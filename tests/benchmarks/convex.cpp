// Distances and casts between convex shapes beside Bullet, with the worst error of each.

#include <benchmarks/bullet.hpp>
#include <benchmarks/ratios.hpp>
#include <support/random.hpp>

#include <BulletCollision/NarrowPhaseCollision/btGjkEpaPenetrationDepthSolver.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkPairDetector.h>
#include <BulletCollision/NarrowPhaseCollision/btPointCollector.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <sstream>

namespace kiln::test {
namespace {

/// One solid as each library holds it.
template <Convex S>
struct Twin {
    std::string name;
    S shape;
    std::shared_ptr<btConvexShape> peer;
};

/// Two placements built so that the answers are known: a support point of each faces the other's across `gap`.
struct Case {
    RigidTransform a, b;
    Vector3 motion;
    Ray ray;
    float gap;
};

float bullet_distance(const btConvexShape& a, const btConvexShape& b, const Case& one) {
    btVoronoiSimplexSolver simplex;
    btGjkEpaPenetrationDepthSolver depth;
    btGjkPairDetector::ClosestPointInput input;
    input.m_transformA = to_bullet(one.a);
    input.m_transformB = to_bullet(one.b);
    btPointCollector found;
    btGjkPairDetector(&a, &b, &simplex, &depth).getClosestPoints(input, found, nullptr);
    return found.m_distance;
}

std::optional<float> bullet_raycast(const Ray& ray, btCollisionObject& target) {
    const btTransform from = to_bullet(RigidTransform{ray.origin});
    const btTransform to = to_bullet(RigidTransform{ray.origin + ray.direction});
    btCollisionWorld::ClosestRayResultCallback result(from.getOrigin(), to.getOrigin());
    btCollisionWorld::rayTestSingle(from, to, &target, target.getCollisionShape(), target.getWorldTransform(), result);
    return result.hasHit() ? std::optional(result.m_closestHitFraction) : std::nullopt;
}

template <std::invocable<const Case&> Ours, std::invocable<const Case&> Theirs, std::invocable<const Case&> Truth>
void compare(const std::string& job, const std::string& subject, const std::vector<Case>& cases, const Ours& ours,
             const Theirs& theirs, const Truth& truth) {
    time_each(job, subject, false, cases, ours);
    time_each(job, subject, true, cases, theirs);
    double worst[2]{};
    for (const Case& one : cases) {
        worst[0] = std::max<double>(worst[0], std::abs(ours(one) - truth(one)));
        worst[1] = std::max<double>(worst[1], std::abs(theirs(one) - truth(one)));
    }
    std::ostringstream line;
    line << "worst error, " << job << ", " << subject << ": kiln " << worst[0] << ", peer " << worst[1];
    note(line.str());
}

template <Convex A, Convex B>
void compare(const Twin<A>& a, const Twin<B>& b, bool with_rays = false) {
    Random random(5);
    std::vector<Case> cases;
    for (int i = 0; i < 2048; ++i) {
        Case one{{{}, random.rotation()}, {random.vector(), random.rotation()}, {}, {}, random.between(0.05f, 1)};
        const Vector3 normal = random.direction();
        const Vector3 touch = support(transform(b.shape, one.b), normal);
        one.a.translation = touch + normal * one.gap - support(transform(a.shape, one.a), -normal);
        // The motion and the ray both arrive at t = 0.5. The ray is aimed at a point within a face or a side.
        one.motion = normal * (-2 * one.gap);
        const Vector3 inner = one.b.translation + random.vector(0.2f);
        one.ray = {inner + normal * 4, normal * -8};
        cases.push_back(one);
    }
    const auto target = std::make_shared<btCollisionObject>();
    target->setCollisionShape(b.peer.get());
    const auto placed_target = [target](const Case& one) -> btCollisionObject& {
        target->setWorldTransform(to_bullet(one.b));
        return *target;
    };
    const std::string pair = a.name + " and " + b.name;
    const auto our_distance = [=](const Case& one) {
        return distance(transform(a.shape, one.a), transform(b.shape, one.b));
    };
    const auto their_distance = [=](const Case& one) { return bullet_distance(*a.peer, *b.peer, one); };
    compare("distance", pair, cases, our_distance, their_distance, [](const Case& one) { return one.gap; });
    // Those always meet at a corner or a rim. These also meet at edges and faces, and have no known answer.
    std::vector<Case> scattered;
    while (scattered.size() < cases.size()) {
        const Case one{{random.vector(3), random.rotation()}, {{}, random.rotation()}, {}, {}, 0};
        if (our_distance(one) > 0) scattered.push_back(one);
    }
    time_each("distance, placed at random", pair, false, scattered, our_distance);
    time_each("distance, placed at random", pair, true, scattered, their_distance);
    compare(
        "sweep", pair, cases,
        [=](const Case& one) {
            return sweep(transform(a.shape, one.a), one.motion, transform(b.shape, one.b)).value_or(SweepHit{1}).t;
        },
        [=](const Case& one) { return bullet_sweep(*a.peer, one.a, one.motion, placed_target(one)).value_or(1); },
        [](const Case& /*one*/) { return 0.5f; });
    if (!with_rays) return;
    // Halving the range on the point test shares nothing with either cast.
    const auto bisected = [=](const Case& one) {
        double outside = 0;
        double inside = 0.5;
        const auto solid = transform(b.shape, one.b);
        for (int step = 0; step < 40; ++step) {
            const double middle = (outside + inside) / 2;
            const detail::PointCore point{detail::line_of(one.ray).at(middle)};
            (cores_overlap(point, detail::core_of(solid)) ? inside : outside) = middle;
        }
        return inside;
    };
    compare(
        "raycast", b.name, cases,
        [=](const Case& one) { return raycast(one.ray, transform(b.shape, one.b)).value_or(RayHit{1}).t; },
        [=](const Case& one) { return bullet_raycast(one.ray, placed_target(one)).value_or(1); }, bisected);
}

/// Bullet rounds shapes by a margin, which would be counted as its error.
template <std::derived_from<btConvexShape> Peer>
std::shared_ptr<btConvexShape> without_margin(std::shared_ptr<Peer> shape) {
    shape->setMargin(0);
    return shape;
}

}  // namespace

void register_benchmarks() {
    Random random(2);
    std::vector<Vector3> points(24);
    for (Vector3& point : points) point = random.direction();
    static const HullStorage rock = build_hull(points).value();
    const Twin<OrientedBox> box{
        "box", {{}, {1, 0.5f, 0.75f}}, without_margin(std::make_shared<btBoxShape>(btVector3(1, 0.5f, 0.75f)))};
    const Twin<Capsule> capsule{
        "capsule", {{0, -0.5f, 0}, {0, 0.5f, 0}, 0.4f}, std::make_shared<btCapsuleShape>(0.4f, 1.0f)};
    const Twin<Cylinder> cylinder{"cylinder",
                                  {{0, -1, 0}, {0, 1, 0}, 0.5f},
                                  without_margin(std::make_shared<btCylinderShape>(btVector3(0.5f, 1, 0.5f)))};
    const Twin<ConvexHull> hull{"hull", rock.view(),
                                without_margin(std::make_shared<btConvexHullShape>(&points[0].x, 24, 12))};
    compare(box, box, true);
    compare(capsule, box);
    compare(capsule, capsule, true);
    compare(box, cylinder, true);
    compare(hull, hull, true);
    compare(capsule, hull);
}

}  // namespace kiln::test
