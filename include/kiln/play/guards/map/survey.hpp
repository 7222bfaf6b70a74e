#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/play/verdict.hpp>
#include <kiln/play/walk/reader.hpp>
#include <kiln/play/walk/routes/filter.hpp>
#include <kiln/play/walk/routes/legs.hpp>
#include <kiln/play/walk/settings.hpp>
#include <kiln/play/walk/space/underfoot.hpp>
#include <kiln/play/walk/witness/zone_tests.hpp>

#include <cstdint>
#include <string_view>

namespace kiln::detail {

/// A map, and how its guards put a failure.
struct Survey : MapReader {
    WalkMap map;

    constexpr explicit Survey(WalkMap source) noexcept : MapReader(source), map(source) {}

    [[nodiscard]] constexpr WayBack way_to(std::uint32_t place) const noexcept { return at(header().ways_back, place); }

    /// A leap, or the one beside it that came nearest to working. The envelope often gets on to the same ground by
    /// many, and keeps the one that it came to first.
    [[nodiscard]] constexpr Leap easiest_leap_near(std::uint32_t index) const noexcept {
        Leap best = at(header().leaps, index);
        for (bool has_moved = true; swap_in(has_moved, false);) {
            for (std::uint32_t i = 0; i < header().leaps.count; ++i) {
                const Leap other = at(header().leaps, i);
                if (other.shortfall >= best.shortfall ||
                    distance_between(other.to, best.to) > agent().radii(2 * walk_settings.cluster_width) ||
                    magnitude(agent().rise(other.to, best.to)) > agent().radius)
                    continue;
                best = other;
                has_moved = true;
            }
        }
        return best;
    }

    /// The name of a solid after some words, or nothing if it has none.
    [[nodiscard]] constexpr Name named(std::string_view lead, const Facet& solid) const noexcept {
        const InlineText<32> name(at(header().names, solid.name).chars);
        return name.size > 0 ? Name(lead) << name.view() : Name{};
    }

    /// The same for what a character stands on.
    [[nodiscard]] constexpr Name named(std::string_view lead, const Vector3& feet) const {
        return named(lead, facet_under(geometry().solids, agent(), feet).value_or({}));
    }

    /// The best way from a start to a place.
    template <Lazy = {}>
    [[nodiscard]] constexpr Array<Waypoint> waypoints_to(std::uint32_t place) const {
        Array<Step> steps;
        for (; place != no_index; place = way_to(place).hop.to) steps.push_back({place, way_to(place).hop.flight});
        reverse(steps.begin(), steps.end());
        const RouteOptions plain;
        FilterMemory memory;
        RouteFilter<> filter(*this, plain, memory);
        Array<Waypoint> points;
        write_waypoints(*this, filter, steps, points);
        return points;
    }

    /// A failure whose witness leads to a place, and then on through some more waypoints.
    template <Lazy = {}>
    [[nodiscard]] constexpr Verdict fail(std::string_view guard, const Name& cause, const Vector3& where,
                                         std::uint32_t place, const Array<Waypoint>& more = {}) const {
        Array<Waypoint> route = waypoints_to(place);
        if (!more.empty()) route.back().leeway = 0;
        route.append(more);
        Verdict verdict = Verdict::fail(guard, cause.view(), where);
        for (std::size_t i = route.size() - lesser(route.size(), Witness::capacity()); i < route.size(); ++i)
            verdict.witness.push_back(route[i]);
        verdict.witness[0].move = verdict.witness[0].crouched ? Move::crouch : Move::walk;
        return verdict;
    }

    /// A failure that hangs on a hop which no witness made. That is its place, and the last leg of its witness.
    template <Lazy = {}>
    [[nodiscard]] constexpr Verdict fail_in_doubt(std::string_view guard, const Name& what, const Leap& leap) const {
        Name cause("in doubt: ");
        // The ground's name is last, since long names are cut off.
        cause << what.view() << ", by a hop that is " << readable(leap.shortfall).view() << " short"
              << named(", from ", position(leap.from)).view();
        const Move move = agent().jump_speed > 0 ? Move::jump : Move::drop;
        Verdict verdict = fail(guard, cause, leap.to, leap.from, {{.position = leap.to, .move = move, .aim = leap.to}});
        verdict.in_doubt = true;
        return verdict;
    }

    /// What a guard that says "cannot" comes to, once it has found nothing. Beyond a region the character might do
    /// anything, and come back anywhere.
    template <Lazy = {}>
    [[nodiscard]] constexpr Verdict pass_unless_it_departs(std::string_view guard) const {
        const Flaw& departure = header().departure;
        if (!departure.exists()) return Verdict::pass();
        Verdict verdict = fail(guard, Name("in doubt: no fault in the region, but it may leave that"),
                               departure.position, departure.place);
        verdict.in_doubt = true;
        return verdict;
    }
};

constexpr Verdict empty_map(std::string_view guard) noexcept {
    return Verdict::fail(guard, "the walk map has no places");
}

}  // namespace kiln::detail
