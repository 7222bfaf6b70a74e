#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/pair.hpp>
#include <kiln/core/sort.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/play/walk/witness/touch.hpp>

#include <cstdint>
#include <optional>

// A jump that comes near nothing is the same parabola at every frame rate. So it is sure without a step of the
// character, of which the compiler would need over a hundred.

namespace kiln::detail {

/// A jump from rest, at one horizontal velocity.
template <Lazy = {}>
struct OpenJump {
    const Agent& agent;
    Vector3 start;
    Double3 velocity;

    [[nodiscard]] constexpr double time_to_top() const noexcept { return double{agent.jump_speed} / agent.gravity; }

    [[nodiscard]] constexpr double rise_at(double time) const noexcept {
        return mul(agent.jump_speed - mul<double>(agent.gravity, time) / 2, time);
    }

    [[nodiscard]] constexpr Double3 feet_at(double time) const noexcept {
        return widen(start) + velocity * time + widen(agent.up) * rise_at(time);
    }

    /// How far a real one may be from it. A walker sets out up to its precision ahead and aside, and so also higher or
    /// lower on a slope, and keeps a skin from all that it passes.
    [[nodiscard]] constexpr double margin() const noexcept { return mul(5.0, agent.precision_at(start)); }

    /// Holds the standing character between two times, since the arc lies between its chord and its tangents.
    [[nodiscard]] constexpr ConvexPiece hull_between(double first, double last) const {
        const Double3 up = widen(agent.up), from = feet_at(first);
        const Double3 tangent = velocity + up * (agent.jump_speed - mul<double>(agent.gravity, first));
        ConvexPiece hull{{}, agent.radius + margin()};
        for (const Double3& feet : {from, from + tangent * ((last - first) / 2), feet_at(last)}) {
            hull.points.push_back(narrow(feet + up * agent.radius));
            hull.points.push_back(narrow(feet + up * (double{agent.height} - agent.radius)));
        }
        return hull;
    }
};

/// `cost_of(place)` is infinite for a place that does not count.
template <PlaceSet Places, Callable<std::uint32_t> Cost>
class OpenJumpSearch {
public:
    constexpr OpenJumpSearch(const Agent& agent, const Geometry& geometry, const Places& places, const Target<>& target,
                             const Cost& cost_of) noexcept
        : agent_(agent), geometry_(geometry), places_(places), target_(target), cost_of_(cost_of) {}

    /// Straight up from under the target, or else toward it from ever further away.
    [[nodiscard]] constexpr std::optional<Touch> find() const {
        if (agent_.jump_speed <= 0) return std::nullopt;
        std::optional<Touch> touch = from_between(-1, 0);
        // Any other character takes time to get up to speed.
        if (!agent_.is_nimble_in_air() || agent_.skid() > 0) return touch;
        const double range = mul<double>(agent_.speed, 2.0 * agent_.jump_speed / agent_.gravity);
        for (double inner = 0; !touch && inner < range;) {
            const double outer = greater(2 * inner, agent_.radii(2));
            touch = from_between(swap_in(inner, outer), lesser(outer, range));
        }
        return touch;
    }

private:
    /// Tries the places that are so far beside the target's reach. From under it, the jump is straight up.
    [[nodiscard]] constexpr std::optional<Touch> from_between(double inner, double outer) const {
        const Double3 middle = (reach_.low + reach_.high) / 2;
        const BoxCore box = grown(reach_, outer);
        Array<Pair<double, std::uint32_t>> nearby;
        places_.for_each_place_in(
            cell_at(box.low, agent_.radius), cell_at(box.high, agent_.radius), [&](std::uint32_t index) {
                const Place place = places_.place(index);
                const bool is_unfit = place.is(Place::cramped) || place.is(Place::exit) || place.is(Place::overhangs);
                if (is_unfit || !place.is_on_ground() || (outer > 0 && place.is(Place::by_ledge))) return;
                const Double3 feet = grid_.local(place.position);
                const double beside = greater(greater(reach_.low.x - feet.x, feet.x - reach_.high.x),
                                              greater(greater(reach_.low.z - feet.z, feet.z - reach_.high.z), 0.0));
                if (beside <= inner || beside > outer) return;
                const double distance = length(Double3{middle.x - feet.x, 0, middle.z - feet.z});
                const double rise = outer > 0 ? OpenJump<>{agent_, {}, {}}.rise_at(distance / agent_.speed)
                                              : clamped(reach_.low.y - feet.y, 0.0, agent_.jump_height());
                if (feet.y + rise >= reach_.low.y - agent_.radius && feet.y + rise <= reach_.high.y)
                    nearby.push_back({distance, index});
            });
        sort(nearby);
        int tries = 0;
        for (const Pair<double, std::uint32_t>& one : nearby) {
            if (cost_of_(one.second) == unbounded) continue;
            const Vector3 start = places_.place(one.second).position;
            const Double3 way = unit(agent_.horizontal_way(start, grid_.world(middle)));
            if (std::optional<Touch> touch =
                    fly(one.second, {agent_, start, outer > 0 ? way * agent_.speed : Double3{}}))
                return touch;
            if (++tries == walk_settings.edge_tries) break;
        }
        return std::nullopt;
    }

    [[nodiscard]] constexpr std::optional<Touch> fly(std::uint32_t place, const OpenJump<>& jump) const {
        // A step ends at these times at every rate that makes a flight sure.
        static_assert(all_of(walk_settings.replay_rates, [](double rate) {
            return rate / walk_settings.trial_rate == floor_of(rate / walk_settings.trial_rate);
        }));
        for (int step = 1; step / walk_settings.trial_rate <= 2 * jump.time_to_top(); ++step) {
            const double time = step / walk_settings.trial_rate;
            if (!is_well_within(jump.feet_at(time), jump.margin())) continue;
            if (!is_clear(jump, time)) break;
            // So far on that steering has not begun to slow it.
            const Double3 aim = widen(jump.start) + jump.velocity * (time + 2 * steering_time);
            const Vector3 end = narrow(jump.feet_at(time));
            return Touch{place, {jump.start}, Waypoint{.position = end, .move = Move::jump, .aim = narrow(aim)}};
        }
        return std::nullopt;
    }

    /// Whether it touches the target with its feet a margin from a point, along each axis.
    [[nodiscard]] constexpr bool is_well_within(const Double3& feet, double margin) const {
        const Double3 local = frame_.local_direction(feet);
        if (!overlap(reach_, {local, local})) return false;
        for (const Double3& axis : {frame_.y, frame_.x, frame_.z}) {
            if (!target_(narrow(feet - axis * margin), false) || !target_(narrow(feet + axis * margin), false))
                return false;
        }
        return true;
    }

    [[nodiscard]] constexpr bool is_clear(const OpenJump<>& jump, double time) const {
        const double top = jump.time_to_top();
        return is_clear(jump.hull_between(0, lesser(time, top)), true) &&
               (time <= top || is_clear(jump.hull_between(top, time), false));
    }

    [[nodiscard]] constexpr bool is_clear(const ConvexPiece& hull, bool takes_off) const {
        const BoxCore box = swept_box(frame_, hull, {});
        // A ladder is held from a little way off, and the surface of water may be far overhead.
        const BoxCore around = grown(box, agent_.radius);
        const BoxCore column{{around.low.x, -endless, around.low.z}, {around.high.x, endless, around.high.z}};
        const auto is_volume_near = [&](std::uint32_t index) {
            const Facet facet = geometry_.volumes.at(index);
            return overlap(box_in(frame_, facet), facet.is_zone() ? around : column);
        };
        const auto is_in_the_way = [&](std::uint32_t index) {
            const Facet facet = geometry_.solids.at(index);
            return overlap(box_in(frame_, facet), box) && !(takes_off && is_left_behind(facet, hull)) &&
                   facet.with_core([&](const auto& core) { return cores_overlap(hull, core); });
        };
        return !geometry_.volumes.any_in(column, is_volume_near) && !geometry_.solids.any_in(box, is_in_the_way);
    }

    /// Whether the character begins clear of a face's plane, and only gets further from it, as from the floor.
    [[nodiscard]] constexpr bool is_left_behind(const Facet& facet, const ConvexPiece& hull) const noexcept {
        const TriangleCore face = facet.face();
        const Double3 normal = unit(cross(face.b - face.a, face.c - face.a)), first = widen(hull.points[0]);
        const double distance = dot(first - face.a, normal);
        const Double3 away = distance < 0 ? -normal : normal;
        return facet.radius == 0 && magnitude(distance) >= agent_.radius - agent_.precision_at(hull.points[0]) &&
               all_of(ArrayView(hull.points).subspan(1),
                      [&](const Vector3& point) { return dot(widen(point) - first, away) > 0; });
    }

    const Agent& agent_;
    Geometry geometry_;
    const Places& places_;
    const Target<>& target_;
    const Cost& cost_of_;
    Grid grid_{agent_};
    DoubleTransform frame_ = agent_.frame();
    BoxCore reach_ = target_.reach();
};

}  // namespace kiln::detail
