// A World of crates beside Jolt's PhysicsSystem, and beside itself when it is small or new.

#include <benchmarks/ratios.hpp>
#include <support/random.hpp>

#ifdef KILN_HAS_JOLT
#include <benchmarks/jolt_world.hpp>
#endif

#include <memory>
#include <string>
#include <vector>

namespace kiln::test {
namespace {

constexpr BoundingBox crate{{-0.5f, -0.5f, -0.5f}, {0.5f, 0.5f, 0.5f}};
constexpr Capsule walker{{0, 0.4f, 0}, {0, 1.4f, 0}, 0.4f};
constexpr std::size_t query_count = 4096;

/// Crates on a square of ground, one to 16 square units however many there are, each turned about Y.
struct Yard {
    Random random{5};
    float half_width;
    std::vector<RigidTransform> placements;
    std::vector<Vector3> velocities;
    std::size_t frame = 0;

    explicit Yard(std::size_t count) : half_width(2 * math::sqrt(static_cast<float>(count))) {
        for (std::size_t i = 0; i < count; ++i) {
            placements.push_back({somewhere(0.5f), heading()});
            velocities.push_back(rotate({5.0f / 60, 0, 0}, heading()));
        }
    }

    Vector3 somewhere(float y) { return random.in({{-half_width, y, -half_width}, {half_width, y, half_width}}); }
    Quaternion heading() { return Quaternion::from_axis_angle({0, 1, 0}, random.between(0, 2 * math::pi)); }

    [[nodiscard]] World world() const {
        World made;
        for (const RigidTransform& placement : placements) made.add({crate, placement});
        return made;
    }

    /// Moves a tenth of the crates, at 5 units a second and 60 frames, turning as they go. Each tenth has a second's
    /// turn.
    template <std::invocable<std::uint32_t, const RigidTransform&> Move>
    void step(const Move& move) {
        constexpr Quaternion spin = Quaternion::from_axis_angle({0, 1, 0}, 0.02f);
        for (std::size_t i = frame++ / 60 % 10; i < placements.size(); i += 10) {
            auto& [position, rotation] = placements[i];
            if (math::abs(position.x + velocities[i].x) > half_width) velocities[i].x = -velocities[i].x;
            if (math::abs(position.z + velocities[i].z) > half_width) velocities[i].z = -velocities[i].z;
            position += velocities[i];
            rotation = normalize(rotation * spin);
            move(static_cast<std::uint32_t>(i), placements[i]);
        }
    }

    void step(World& moving) {
        moving.next_step();
        step([&](std::uint32_t id, const RigidTransform& placement) { moving.move(id, placement).value(); });
    }

    /// Nearly level shots of length 50, from the crates' height.
    std::vector<Ray> rays() {
        std::vector<Ray> all;
        while (all.size() < query_count)
            all.push_back({somewhere(0.6f), rotate({50, random.between(-1, 1), 0}, heading())});
        return all;
    }
};

void time_rays(const std::string& job, const std::string& subject, bool is_peer, const std::vector<Ray>& rays,
               const World& world) {
    time_each(job, subject, is_peer, rays, [world](const Ray& ray) { return raycast(ray, world, {.max_t = 1}); });
}

/// Steps of a walk among the crates on a floor, in which a crate is never far off.
void time_mover(const std::string& job, const std::string& subject, bool is_peer, Yard yard, World world) {
    const float edge = yard.half_width + 2;
    world.add({BoundingBox{{-edge, -1, -edge}, {edge, 0, edge}}});
    std::vector<Ray> steps;
    while (steps.size() < query_count) {
        MoverState state{yard.somewhere(0.01f), true};
        if (intersects(world, transform(walker, RigidTransform{state.position}))) continue;
        const Vector3 motion = rotate({5.0f / 60, -0.01f, 0}, yard.heading());
        for (int i = 0; i < 16; ++i) {
            steps.push_back({state.position, motion});
            state = move_and_slide(walker, state, motion, world).state;
        }
    }
    time_each(job, subject, is_peer, steps, [world](const Ray& step) {
        return move_and_slide(walker, {step.origin, true}, step.direction, world).state;
    });
}

void after_a_million_moves(std::size_t count, bool are_teleports) {
    Yard yard(count);
    World worn = yard.world();
    for (std::size_t moves = 0; moves < 1'000'000; moves += are_teleports ? 1 : count / 10) {
        if (!are_teleports) {
            yard.step(worn);
            continue;
        }
        const auto id = static_cast<std::uint32_t>(yard.random.below(count));
        yard.placements[id].translation = yard.somewhere(0.5f);
        worn.teleport(id, yard.placements[id]).value();
    }
    worn.next_step();
    const std::string job = "after a million changes, beside a new World";
    const std::string subject = std::to_string(count) + (are_teleports ? " teleported" : " moved");
    const std::vector<Ray> rays = yard.rays();
    for (const bool is_new : {false, true}) {
        time_rays(job, subject + ", rays", is_new, rays, is_new ? yard.world() : worn);
        time_mover(job, subject + ", mover", is_new, yard, is_new ? yard.world() : worn);
    }
}

#ifdef KILN_HAS_JOLT
void beside_jolt(std::size_t count) {
    const std::string subject = std::to_string(count) + " crates";
    Yard yard(count);
    const World world = yard.world();
    const auto still = std::make_shared<JoltWorld>(crate.max, yard.placements);
    const std::vector<Ray> rays = yard.rays();
    int agreeing = 0;
    for (const Ray& ray : rays) {
        const auto hit = raycast(ray, world, {.max_t = 1});
        agreeing += int{math::abs((hit ? hit->t : 1) - still->cast(ray)) < 1e-4f};
    }
    note(subject + ": " + std::to_string(agreeing) + " of " + std::to_string(rays.size()) + " rays agree with Jolt's");
    const std::string whole_hit = "rays, beside Jolt's with point and normal";
    const std::string bare_hit = "rays, beside Jolt's with t alone";
    for (const std::string& name : {whole_hit, bare_hit}) time_rays(name, subject, false, rays, world);
    time_each(whole_hit, subject, true, rays, [still](const Ray& ray) { return still->cast_for_normal(ray); });
    time_each(bare_hit, subject, true, rays, [still](const Ray& ray) { return still->cast(ray); });

    constexpr std::size_t frames = 60;
    const std::string job = "a frame that moves a tenth, beside Jolt";
    time_side(job, subject, false, frames, [yard, moving = world]() mutable {
        for (std::size_t i = 0; i < frames; ++i) yard.step(moving);
    });
    time_side(
        job, subject, true, frames, [yard, moving = std::make_shared<JoltWorld>(crate.max, yard.placements)]() mutable {
            for (std::size_t i = 0; i < frames; ++i) {
                yard.step([&](std::uint32_t id, const RigidTransform& placement) { moving->move(id, placement); });
                moving->update();
            }
        });
}
#else
void beside_jolt(std::size_t count) {
    note("SKIPPED " + std::to_string(count) + " crates beside Jolt, which was not found");
}
#endif

}  // namespace

void register_benchmarks() {
    for (const std::size_t count : {1000U, 10'000U}) {
        beside_jolt(count);
        after_a_million_moves(count, false);
        after_a_million_moves(count, true);
    }
    for (const bool is_small : {false, true}) {
        Yard yard(is_small ? 10 : 10'000);
        World world = yard.world();
        yard.step(world);
        time_mover("a mover step, beside one among 10 crates", "10000 crates", is_small, yard, world);
    }
}

}  // namespace kiln::test
