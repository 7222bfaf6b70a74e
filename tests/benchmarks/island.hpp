#pragma once

#include <support/random.hpp>

#include <kiln/kiln.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

namespace kiln::test {

/// A fenced square round the origin, where the village is.
class Island {
public:
    World world;
    Vector3 start{}, pit{}, high_coin{}, house_coin{}, corner{};

    explicit Island(int side) : half_(static_cast<float>(side) / 2), village_(std::min(half_ / 4, 40.0f)) {
        pit = on_ground(std::round(half_ * 0.6f), std::round(-half_ * 0.5f));
        high_coin = on_ground(-half_ * 0.7f, half_ * 0.4f) + Vector3{0, 6, 0};
        corner = on_ground(half_ - 5, half_ - 5);
        add_terrain(static_cast<std::size_t>(side) + 1);
        add_village();
        for (int i = 0; i < 16; ++i) add_kind_of_rock();
        for (int i = 0; i < side * side / 200; ++i) add_rock_or_tree(i % 2 == 0);
        start = on_ground(0, 0);
    }

private:
    static constexpr float height_step = 0.002f, lowest = -40;

    /// Hills of up to 25 m, with slopes of up to 20 degrees, which level out in the village.
    [[nodiscard]] Vector3 on_ground(float x, float z) const {
        const float hills = 14 * std::sin(x / 110 + 1) * std::cos(z / 130) + 4 * std::sin(x / 37 + z / 53) +
                            0.8f * std::sin(z / 11 + 2) * std::sin(x / 13) + 0.05f * std::sin(x / 1.7f + z / 2.3f);
        const float share = std::clamp((std::hypot(x, z) - village_) / (village_ + 60), 0.0f, 1.0f);
        return {x, hills * share * share * (3 - 2 * share), z};
    }

    void add_terrain(std::size_t count) {
        std::vector<std::uint16_t> samples;
        for (std::size_t row = 0; row < count; ++row) {
            for (std::size_t column = 0; column < count; ++column) {
                const Vector3 at = on_ground(static_cast<float>(column) - half_, static_cast<float>(row) - half_);
                const bool is_in_pit = std::abs(at.x - pit.x) < 2.1f && std::abs(at.z - pit.z) < 2.1f;
                samples.push_back(static_cast<std::uint16_t>((at.y - (is_in_pit ? 4.0f : 0) - lowest) / height_step));
            }
        }
        terrain_ =
            build_height_field(samples, count, count, {.height_step = height_step, .offset = {-half_, lowest, -half_}})
                .value();
        world.add({terrain_});
        for (int i = 0; i < 4; ++i)
            world.add({BoundingBox{{-half_, lowest, half_ - 1}, {half_, 60, half_}},
                       turned({}, static_cast<float>(i) * math::pi / 2)});
    }

    static RigidTransform turned(Vector3 place, float angle) {
        return {place, Quaternion::from_axis_angle({0, 1, 0}, angle)};
    }

    /// Each house is 6 by 5, with a door, a table and a pitched roof.
    void add_village() {
        Mesh mesh;
        for (const BoundingBox& part : {BoundingBox{{-3, -1, -2.5f}, {3, 3, -2.3f}},
                                        {{-3, -1, -2.3f}, {-2.8f, 3, 2.3f}},
                                        {{2.8f, -1, -2.3f}, {3, 3, 2.3f}},
                                        {{-3, -1, 2.3f}, {-0.6f, 3, 2.5f}},
                                        {{0.6f, -1, 2.3f}, {3, 3, 2.5f}},
                                        {{-0.6f, 2.2f, 2.3f}, {0.6f, 3, 2.5f}},
                                        {{-2.8f, -1, -2.3f}, {-1.4f, 0.8f, -1.4f}}})
            mesh.add_box(part);
        for (const float z : {-2.8f, 2.8f})
            mesh.add_quad({-3.3f, 2.8f, z}, {3.3f, 2.8f, z}, {3.3f, 4.7f, 0}, {-3.3f, 4.7f, 0});
        for (const float x : {-3.0f, 3.0f}) mesh.add_triangle({{x, 3, -2.5f}, {x, 3, 2.5f}, {x, 4.7f, 0}});
        house_ = build_level(mesh).value();
        constexpr float spacing = 13;
        for (int i = 0; i < 36; ++i) {
            const int row = i / 6;
            const float x = spacing * (static_cast<float>(i % 6) - 2.5f),
                        z = spacing * (static_cast<float>(row) - 2.5f);
            if (std::hypot(x, z) > village_) continue;
            world.add({house_, turned({x, 0, z}, random_.between(0, 7))});
            house_coin = {x, 1, z};
        }
    }

    /// A kit's tree, of eight sides that taper to a point.
    static LevelStorage trunk() {
        Mesh mesh;
        const auto ring = [](int side, float radius, float y) {
            const float angle = static_cast<float>(side % 8) * math::pi / 4;
            return Vector3{radius * std::cos(angle), y, radius * std::sin(angle)};
        };
        for (int i = 0; i < 8; ++i) {
            mesh.add_quad(ring(i, 0.4f, -1), ring(i, 0.25f, 4), ring(i + 1, 0.25f, 4), ring(i + 1, 0.4f, -1));
            mesh.add_triangle({ring(i, 0.25f, 4), {0, 8, 0}, ring(i + 1, 0.25f, 4)});
        }
        return build_level(mesh).value();
    }

    void add_kind_of_rock() {
        std::vector<Vector3> points(16);
        for (Vector3& point : points) point = random_.direction() * Vector3{1, 0.9f, 0.8f} * random_.between(0.8f, 1);
        rocks_.push_back(build_hull(points).value());
    }

    /// Rocks are 0.8 to 3.6 wide, so some are steps, most can be jumped on, and some cannot. Trees are trunks alone.
    void add_rock_or_tree(bool is_rock) {
        Vector3 at{};
        while (std::hypot(at.x, at.z) < village_ + 6 || distance(at, pit) < 8 || distance(at, corner) < 4 ||
               std::hypot(at.x - high_coin.x, at.z - high_coin.z) < 8)
            at = on_ground(random_.between(4 - half_, half_ - 4), random_.between(4 - half_, half_ - 4));
        if (is_rock) {
            const float size = random_.between(0.4f, 1.8f);
            world.add({.shape = rocks_[random_.below(rocks_.size())].view(),
                       .placement = {at + Vector3{0, size * random_.between(-0.1f, 0.4f), 0}, random_.rotation()},
                       .scale = size});
        } else if (random_.one_in(2)) {
            world.add({.shape = trunk_,
                       .placement = turned(at, random_.between(0, 7)),
                       .scale = random_.between(0.6f, 1.4f)});
        } else {
            world.add({Cylinder{{0, -1, 0}, {0, random_.between(5, 10), 0}, random_.between(0.15f, 0.45f)}, {at}});
        }
    }

    float half_, village_;
    Random random_{1};
    LevelStorage terrain_, house_, trunk_ = trunk();
    std::vector<HullStorage> rocks_;
};

}  // namespace kiln::test
