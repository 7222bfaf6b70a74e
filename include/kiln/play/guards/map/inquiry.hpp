#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/core/pair.hpp>
#include <kiln/play/guards/map/survey.hpp>
#include <kiln/play/walk/envelope/depths.hpp>
#include <kiln/play/walk/routes/trees.hpp>
#include <kiln/play/walk/witness/facet_scene.hpp>
#include <kiln/play/walk/witness/open_jump.hpp>
#include <kiln/play/walk/witness/touch.hpp>

#include <concepts>
#include <cstdint>
#include <optional>
#include <utility>

// What both sides of a map have to say of one target.

namespace kiln::detail {

/// What a guard takes a marker to be, if it has no volumes and the designer has scaled it.
enum class ScaledMarker : std::uint8_t { position, box };

/// How near to a target the character gets, and from which place.
struct NearestPlace {
    std::uint32_t place = no_index;
    double distance = unbounded;
};

/// The legs of a witness from its last place to where it touches.
template <Lazy = {}>
constexpr Array<Waypoint> last_legs(const Survey& survey, const Touch& touch) {
    Array<Waypoint> legs;
    const Stance& start = touch.start;
    if (start.feet != survey.position(touch.place))
        legs.push_back({start.feet, start.crouched ? Move::crouch : Move::walk, start.crouched});
    if (touch.flight) legs.push_back(*touch.flight);
    return legs;
}

/// The scene is a parameter so that a file which asks no such question compiles no character.
template <std::same_as<FacetScene> P>
class Inquiry {
public:
    constexpr Inquiry(const Survey& survey, const Zone& zone, ScaledMarker scaled)
        : Inquiry(survey, zone.point(),
                  zone.point() && !(zone.is_scaled() && scaled == ScaledMarker::box)
                      ? Array<ConvexPiece>{}
                      : zone.pieces(Trusted{}, survey.agent().radii(walk_settings.curve_sag))) {}

    /// A witness that touches it. One that works at only some frame rates is a chance.
    constexpr std::optional<Touch> witness(Chances chances) {
        const auto cost_of = [&](std::uint32_t place) {
            const WayBack way = survey_.way_to(place);
            if (exits_first(place, way.hop)) return unbounded;
            return way.is_sure() ? way.cost : chances == Chances::taken ? math::largest : unbounded;
        };
        TouchSearch search(prober_, survey_, target_, cost_of);
        std::optional<Touch> touch = search.standing();
        if (!touch && is_by_envelope())
            touch = OpenJumpSearch(agent_, survey_.geometry(), survey_, target_, cost_of).find();
        if (!touch) touch = search.moving(spots());
        best_try_ = search.best_try;
        if (touch && !touch->is_sure && chances == Chances::refused) touch.reset();
        return touch;
    }

    /// The first hop that has no witness. It is empty only if no input can touch the target. Call it once no witness
    /// was found.
    constexpr Optional<Leap> doubt() {
        if (const Optional<Leap> leap = doubt_in_envelope()) return leap;
        for (std::uint32_t i = 0; i < survey_.header().links.count; ++i) {
            const StoredLink link = survey_.at(survey_.header().links, i);
            Optional<Leap> leap = doubt_by_link(link.from, link.to);
            if (!leap && link.is_two_way != 0) leap = doubt_by_link(link.to, link.from);
            if (leap) return leap;
        }
        return std::nullopt;
    }

    /// The sure place at which the character's axis comes nearest to it, jumping straight up.
    [[nodiscard]] constexpr NearestPlace nearest_approach() const noexcept {
        NearestPlace best;
        for (std::uint32_t i = 0; i < survey_.place_count(); ++i) {
            if (distance_from(i, agent_.jump_height()) >= best.distance || !survey_.way_to(i).is_sure()) continue;
            const Place place = survey_.place(i);
            const auto ceiling =
                prober_.cast(place.position, place.is(Place::cramped), widen(agent_.up) * agent_.jump_height());
            const double distance =
                distance_from(i, ceiling ? mul(agent_.jump_height(), ceiling->impact.t) : agent_.jump_height());
            if (distance < best.distance) best = {i, distance};
        }
        return best;
    }

    /// What keeps a character at a place from it, after some words.
    [[nodiscard]] constexpr Name obstacle_at(std::uint32_t index) const {
        const Place place = survey_.place(index);
        const Double3 way = agent_.horizontal_way(place.position, target_.nearest_to(place.position));
        const auto wall = way == Double3{}
                              ? std::nullopt
                              : prober_.cast(place.position, place.is(Place::cramped), unit(way) * agent_.radius);
        return wall ? survey_.named(", stopped by ", survey_.geometry().solids.at(wall->part.triangle))
                    : survey_.named(", on ", place.position);
    }

private:
    constexpr Inquiry(const Survey& survey, Optional<Vector3> point, Array<ConvexPiece> pieces)
        : survey_(survey),
          agent_(survey.agent()),
          scene_(survey.geometry(), agent_.frame()),
          prober_(scene_, character_of(agent_), survey.geometry().volumes, survey.header().depths.out),
          target_(agent_, survey.geometry().solids, point, std::move(pieces)) {}

    /// Whether an exit ends the walk to a place before the target is touched. Such a place can be a radius inside it.
    [[nodiscard]] constexpr bool exits_first(std::uint32_t index, Hop back) const {
        const Place place = survey_.place(index);
        if (!place.is(Place::exit) || back.to == no_index || back.flight != no_index) return false;
        return !touches_on_walk(prober_, target_, survey_.position(back.to), stance_at(place));
    }

    constexpr Optional<Leap> doubt_in_envelope() {
        if (spots().empty()) return std::nullopt;
        if (best_try_.from != no_index) return best_try_;
        for (const Spot& spot : spots()) {
            if (spot.origin.is_leap()) return survey_.easiest_leap_near(spot.origin.index());
        }
        const NearestPlace nearest = nearest_approach();
        return Leap{nearest.place, spots().front().feet, narrow(nearest.distance)};
    }

    /// The envelope leaves out the end of a link that is in an exit, though the character touches what is there.
    [[nodiscard]] constexpr Optional<Leap> doubt_by_link(const Vector3& from, const Vector3& to) const {
        if (!target_(to, false) || is_avoided(to)) return std::nullopt;
        Inquiry entrance(survey_, from, Array<ConvexPiece>{});
        entrance.witness(Chances::taken);
        return entrance.doubt_in_envelope();
    }

    [[nodiscard]] constexpr bool is_avoided(const Vector3& feet) const {
        const Optional<ZoneTouch> touch = prober_.zones.first_touch(feet, feet, true);
        return (touch && touch->role == Role::avoided) ||
               scene_.encloses(Role::avoided, agent_.raised(feet, agent_.radius));
    }

    [[nodiscard]] constexpr double distance_from(std::uint32_t index, double jump) const noexcept {
        const Place place = survey_.place(index);
        const Vector3 point = target_.nearest_to(place.position);
        const double top = (place.is(Place::cramped) ? agent_.crouch_height : agent_.height) + jump;
        return distance_between(agent_.raised(place.position, clamped(agent_.rise(place.position, point), 0.0, top)),
                                point);
    }

    /// Whether the envelope has the character at the target's height anywhere about it. That is quick to tell.
    [[nodiscard]] constexpr bool is_by_envelope() const {
        const BoxCore reach = target_.reach();
        const double width = agent_.radii(walk_settings.cell_width);
        const GridCell first = cell_at(reach.low, width);
        bool is_by = false;
        survey_.for_each_run_in(first, cell_at(reach.high, width), [&](const Run& run) {
            is_by = is_by || (run.cell.column + run.length > first.column && run.low <= reach.high.y &&
                              run.head - agent_.height >= reach.low.y);
        });
        return is_by;
    }

    /// Where the envelope may touch it.
    constexpr const Array<Spot>& spots() {
        if (spots_) return *spots_;
        Spots<> found(agent_, target_);
        // Clang cannot evaluate a lambda that captures a structured binding.
        const GridCell first = found.cells().first, last = found.cells().second;
        survey_.for_each_run_in(first, last, [&](const Run& run) {
            const std::int32_t end = lesser(run.cell.column + run.length - 1, last.column);
            for (std::int32_t column = greater(run.cell.column, first.column); column <= end; ++column)
                found.look_in({run.cell.row, column}, run.low, run.head, run.origin);
        });
        if (found.all.empty()) look_below(found.all);
        spots_ = std::move(found.all);
        return *spots_;
    }

    /// Below the scene, a fall spreads out from wherever it can begin.
    constexpr void look_below(Array<Spot>& spots) const {
        const WalkMapHeader& header = survey_.header();
        const double low = greater<double>(target_.reach().low.y, header.depths.net);
        if (header.first_open > header.last_open || low > header.depths.bottom) return;
        const double drift = drift_in_fall(agent_, Allowances(agent_), header.depths.bottom - low) + agent_.radii(2);
        const BoxCore air = grown(
            cell_area(header.first_open, header.last_open, agent_.radii(walk_settings.cell_width)).between({}), drift);
        const Optional<Double3> feet = target_.spot_in({{air.low.x, air.low.z}, {air.high.x, air.high.z}}, low,
                                                       header.depths.bottom + agent_.height);
        if (!feet) return;
        // The fall is best begun at the ledge that is nearest.
        const Vector3 point = target_.nearest_to(Grid(agent_).world(*feet));
        Pair<double, std::uint32_t> nearest{unbounded, no_index};
        for (std::uint32_t i = 0; i < survey_.place_count(); ++i) {
            if (survey_.place(i).is(Place::by_ledge))
                nearest = lesser(nearest, {agent_.horizontal_distance(survey_.position(i), point), i});
        }
        spots.push_back({point, {nearest.second}});
    }

    const Survey& survey_;
    const Agent& agent_;
    P scene_;
    Prober<P> prober_;
    Target<> target_;
    std::optional<Array<Spot>> spots_;
    Leap best_try_{};
};

}  // namespace kiln::detail
