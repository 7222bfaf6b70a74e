#pragma once

#include <play/exploring.hpp>

#include <functional>
#include <initializer_list>
#include <string_view>
#include <vector>

namespace kiln::test {

/// Two walled halls, from x = -3 to 3 and z = -1.5 to 1.5, for a test to put something in or between. They are drawn in
/// metres, and are turned, moved and scaled together with their character.
class Halls {
public:
    static constexpr float wall_height = 5;
    static constexpr Vector3 west{-2.3f, 0, 0}, east{2.3f, 0, 0};

    Character character;

    /// As they are drawn.
    explicit Halls(float jump_speed = 0) : character{.jump_speed = jump_speed} {}

    /// Some are up to `far` from the origin.
    Halls(Random& random, float jump_speed, float far = 500)
        : scale_(random.one_in(2) ? 1 : some_scale(random)),
          placement_{random.vector(random.one_in(3) ? far : 5) * scale_,
                     random.one_in(4) ? random.rotation() : turn_about_y(random.between(0, 7)).rotation} {
        character = {0.4f * scale_,       1.8f * scale_,  5 * scale_,
                     jump_speed * scale_, 9.81f * scale_, {.up = rotate({0, 1, 0}, placement_.rotation)}};
    }

    [[nodiscard]] Vector3 at(Vector3 drawn) const { return transform(drawn * scale_, placement_); }
    [[nodiscard]] Vector3 drawn(Vector3 point) const { return transform(point, inverse(placement_)) / scale_; }

    /// A length, a speed or an acceleration that is given in metres.
    [[nodiscard]] float scaled(float metres) const { return metres * scale_; }

    [[nodiscard]] OrientedBox box(const BoundingBox& plain) const {
        return {at((plain.min + plain.max) / 2), (plain.max - plain.min) / 2 * scale_, placement_.rotation};
    }

    Halls& block(std::string_view name, const BoundingBox& plain) {
        Mesh piece;
        piece.add_box(plain);
        mesh_.set_object(name);
        for (std::size_t i = 0; i < piece.triangles().size(); ++i) {
            const auto [a, b, c] = piece.triangle(i);
            mesh_.add_triangle({at(a), at(b), at(c)});
        }
        return *this;
    }

    /// A surface with no thickness. Its front is the side from which the corners run counter-clockwise.
    Halls& sheet(std::string_view name, Vector3 a, Vector3 b, Vector3 c, Vector3 d) {
        mesh_.set_object(name);
        mesh_.add_quad(at(a), at(b), at(c), at(d));
        return *this;
    }

    /// Water or a ladder. With one, the scene is a world.
    Halls& body(std::uint32_t layers, const BoundingBox& plain) {
        bodies_.push_back({.shape = box(plain), .layers = layers});
        return *this;
    }

    /// A floor 3 thick, with a shaft through it.
    Halls& floor(float x = 0, float z = 0, float width = 0) {
        if (width == 0) return block("floor", {{-3, -3, -1.5f}, {3, 0, 1.5f}});
        const float half = width / 2;
        block("floor", {{-3, -3, -1.5f}, {x - half, 0, 1.5f}}).block("floor", {{x + half, -3, -1.5f}, {3, 0, 1.5f}});
        return block("floor", {{x - half, -3, -1.5f}, {x + half, 0, z - half}})
            .block("floor", {{x - half, -3, z + half}, {x + half, 0, 1.5f}});
    }

    /// The outer walls, with a slit from top to bottom in the east one.
    Halls& walls(float z = 0, float slit = 0, float thickness = 0.5f) {
        block("wall", {{-4, -3, -2}, {3, wall_height, -1.5f}}).block("wall", {{-4, -3, 1.5f}, {3, wall_height, 2}});
        block("wall", {{-4, -3, -2}, {-3, wall_height, 2}});
        return block("wall", {{3, -3, -2}, {3 + thickness, wall_height, z - slit / 2}})
            .block("wall", {{3, -3, z + slit / 2}, {3 + thickness, wall_height, 2}})
            .block("floor", {{3, -3, -2}, {3 + thickness, 0, 2}});
    }

    /// A wall between the halls, with an opening from the height `sill` to `lintel`.
    Halls& gate(float thickness, float z, float width, float lintel, float sill = 0) {
        const float half = thickness / 2;
        block("gate", {{-half, 0, -1.5f}, {half, wall_height, z - width / 2}});
        block("gate", {{-half, 0, z + width / 2}, {half, wall_height, 1.5f}});
        if (sill > 0) block("sill", {{-half, 0, -1.5f}, {half, sill, 1.5f}});
        return block("gate", {{-half, lintel, -1.5f}, {half, wall_height, 1.5f}});
    }

    Halls& marker(std::string_view name, Vector3 plain) {
        mesh_.add_marker({Name(name), at(plain)});
        return *this;
    }

    /// A marker that the designer has scaled to fill a box.
    Halls& scaled_marker(std::string_view name, const BoundingBox& plain) {
        const auto [center, half_size, rotation] = box(plain);
        mesh_.add_marker({Name(name), center, rotation, half_size});
        return *this;
    }

    /// A marker with volumes, as a map's brushes make one.
    Halls& trigger(std::string_view name, std::initializer_list<BoundingBox> brushes) {
        BoundingBox whole = *brushes.begin();
        for (const BoundingBox& brush : brushes)
            whole = detail::including(detail::including(whole, brush.min), brush.max);
        scaled_marker(name, whole);
        for (const BoundingBox& brush : brushes) mesh_.add_volume(corners(box(brush)));
        return *this;
    }

    /// Call it once everything has been added, if its markers are needed before it is explored.
    Level build() {
        level_ = level_of(mesh_);
        world_.add({level()});
        for (const Body& one : bodies_) world_.add(one);
        return level_;
    }

    /// Call it once everything has been added. The character starts in the west hall.
    WalkMap explore(const ExploreOptions& options = {}, Vector3 start = west) {
        if (level().triangle_count() == 0) build();
        map_ = (bodies_.empty() ? explored(level_, character, at(start), options)
                                : explored(world_, character, at(start), options))
                   .value();
        return map_;
    }

    [[nodiscard]] Level level() const { return level_; }
    [[nodiscard]] const World& world() const { return world_; }

    /// Whether a failure's witness takes the character to where its feet, as drawn, pass a test.
    [[nodiscard]] bool shows(const Verdict& verdict, const std::function<bool(Vector3)>& test) const {
        const auto is_done = [&](const CharacterState& state) { return test(drawn(state.position)); };
        return bodies_.empty() ? witness_shows(verdict, character, level(), is_done)
                               : witness_shows(verdict, character, world_, is_done);
    }

    /// Whether it takes the character to within a distance of a point, as drawn.
    [[nodiscard]] bool shows_way_to(const Verdict& verdict, Vector3 goal, float reach = 0.75f) const {
        return !verdict.in_doubt && shows(verdict, [&](Vector3 feet) { return distance(feet, goal) < reach; });
    }

private:
    /// Its two draws are in statements of their own, so that every compiler makes them in the same order.
    static float some_scale(Random& random) {
        const int exponent = random.whole(-6, 6);
        return std::ldexp(random.between(1, 2), exponent);
    }

    float scale_ = 1;
    RigidTransform placement_{};
    Mesh mesh_;
    LevelStorage level_;
    std::vector<Body> bodies_;
    World world_;
    WalkMapStorage map_;
};

/// Runs a test on halls as they are drawn, and then on some that are turned and moved off the grid.
inline void for_placements(std::uint64_t seed, float jump_speed, const std::function<void(Halls&, int draw)>& test) {
    for (int draw = 0; draw <= cases(1); ++draw) {
        Random random(seed * 100'000 + static_cast<std::uint64_t>(draw));
        Halls halls = draw == 0 ? Halls(jump_speed) : Halls(random, jump_speed);
        test(halls, draw);
    }
}

/// Whether a guard failed with a witness, or by a proof.
inline bool fails_for_certain(const Verdict& verdict) { return !verdict.passed && !verdict.in_doubt; }

}  // namespace kiln::test
