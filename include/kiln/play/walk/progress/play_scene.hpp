#pragma once

#include <kiln/bounds/hull.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/level/world.hpp>
#include <kiln/play/walk/progress/logic.hpp>
#include <kiln/play/walk/witness/facet_scene.hpp>
#include <kiln/play/walk/witness/target.hpp>

#include <cstdint>
#include <optional>

namespace kiln::detail {

/// A level as it is played: its bodies, its water, and the sliders and zones of its logic.
class PlayScene {
public:
    static constexpr std::uint32_t fixed_layer = layer_of(Role::solid), slider_layer = layer_of(Role::carrier);

    const Logic& logic;
    /// With this scene's layers.
    Character character;
    World world;
    MaybeError status;

    constexpr PlayScene(ArrayView<const Body> bodies, const Character& source, const Mechanics& mechanics,
                        const Logic& rules)
        : logic(rules), character(source) {
        const auto layer_if = [](std::uint32_t shared, Role role) { return shared != 0 ? layer_of(role) : 0; };
        character.mover.layers = fixed_layer | slider_layer;
        character.mover.skip_body = no_index;
        character.water_layers = layer_if(source.water_layers | size_of_zones(mechanics.water), Role::water);
        character.ladder_layers = layer_if(source.ladder_layers | size_of_zones(mechanics.ladders), Role::ladder);
        const Agent agent = agent_of(character);
        for (Body body : bodies) {
            body.layers = layer_if(body.layers & source.mover.layers, Role::solid) |
                          layer_if(body.layers & source.water_layers, Role::water) |
                          layer_if(body.layers & source.ladder_layers, Role::ladder);
            world.add(body);
        }
        for (const ConvexPiece& piece : pieces_of(mechanics.water, agent)) add_volume(piece, Role::water);
        for (const ConvexPiece& piece : pieces_of(mechanics.ladders, agent)) add_volume(piece, Role::ladder);
        for (std::uint32_t i = 0; i < logic.sliders.size(); ++i) {
            sliders_.push_back({world.add({}), Optional<RigidTransform>()});
        }
        for (const std::uint32_t index : logic.zone_rules) {
            for (const Zone& zone : logic.rules[index].touch->all()) {
                const Target<> target(agent, {nullptr, {}}, std::nullopt, pieces_of(zone, agent));
                zones_.push_back({logic.rules[index].zone, target.reach(), target});
            }
        }
        frame_ = agent.frame();
    }

    /// Puts a slider somewhere, or takes it out. One that `carries` has moved there in the last step. Gives whether
    /// that changes anything in a box.
    constexpr bool put(std::uint32_t index, const Optional<RigidTransform>& placement, bool carries,
                       const BoxCore& box) {
        Placed& slider = sliders_[index];
        if (slider.placement == placement) return false;
        Body body = logic.sliders[index].body;
        bool is_in_box = false;
        for (const Optional<RigidTransform>& end : {slider.placement, placement}) {
            body.placement = end.value_or(body.placement);
            is_in_box = is_in_box || (end && overlap(box_of_body(body), box));
        }
        if (carries && slider.placement && placement) {
            world.move(slider.id, *placement).value();
        } else {
            body.layers = placement ? slider_layer : 0;
            world.set(slider.id, body).value();
        }
        slider.placement = placement;
        return is_in_box;
    }

    /// Puts each slider at rest in its pose. Those that are loose are taken out.
    constexpr void show(const Bits& poses) {
        world.next_step();
        for (std::uint32_t i = 0; i < sliders_.size(); ++i) {
            const Slider& slider = logic.sliders[i];
            const bool is_away = poses.has(slider.first_pose + Slider::away);
            const bool is_there = is_away || poses.has(slider.first_pose + Slider::home);
            put(i, is_there ? Optional(slider.before(is_away ? slider.path.size() : 0)) : std::nullopt, false, {});
        }
    }

    /// The zones that a character touches on a straight way. It looks at each end, and every quarter of a radius.
    [[nodiscard]] constexpr Bits zones_touched(const Vector3& from, const Vector3& to, bool crouched) const {
        Bits found;
        const BoxCore box = swept_box(frame_, core_of(from), widen(to) - widen(from));
        for (const RuleZone& zone : zones_) {
            if (!overlap(zone.reach, box)) continue;
            const double steps = floor_of(4 * distance_between(from, to) / character.radius) + 1;
            for (std::uint32_t step = 0; step <= steps && !found.has(zone.pose); ++step)
                found.set(zone.pose, zone.target(point_between(from, to, step / steps), crouched));
        }
        return found;
    }

private:
    struct Placed {
        std::uint32_t id;
        Optional<RigidTransform> placement;
    };

    struct RuleZone {
        std::uint32_t pose;
        BoxCore reach;
        Target<> target;
    };

    static constexpr std::uint32_t size_of_zones(const Zones& zones) noexcept {
        return static_cast<std::uint32_t>(zones.all().size());
    }

    constexpr void add_volume(const ConvexPiece& piece, Role role) {
        Body body{.layers = layer_of(role)};
        if (piece.radius > 0) {
            body.shape = decltype(body.shape)(Capsule{piece.points.front(), piece.points.back(), narrow(piece.radius)});
        } else if (std::expected<HullStorage, Error> hull = build_hull(piece.points)) {
            body.shape = decltype(body.shape)(hulls_.push_back(std::move(*hull)).view());
        } else if (role == Role::ladder && piece.points.size() == 3) {
            body.shape = decltype(body.shape)(Triangle{piece.points[0], piece.points[1], piece.points[2]});
        } else {
            status = fail(ErrorCode::bad_option, 0, "water or a ladder is flat: give it a volume");
        }
        world.add(body);
    }

    DoubleTransform frame_;
    Array<HullStorage> hulls_;
    Array<Placed> sliders_;
    Array<RuleZone> zones_;
};

using PlayProvider = decltype(provider_of(std::declval<const World&>(), MoverOptions{}));

}  // namespace kiln::detail
