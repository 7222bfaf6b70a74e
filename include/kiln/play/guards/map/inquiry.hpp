#pragma once

#include <kiln/play/guards/map/survey.hpp>
#include <kiln/play/walk/envelope/depths.hpp>
#include <kiln/play/walk/witness/facet_scene.hpp>
#include <kiln/play/walk/witness/touch.hpp>

#include <concepts>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

// What both sides of a map have to say of one target.

namespace kiln::detail {

/// The scene is a parameter so that a file which asks no such question compiles no character.
template <std::same_as<FacetScene> P>
class Inquiry {
public:
    /// A point is also its box if `takes_box`.
    constexpr Inquiry(const Survey& survey, const Zone& zone, bool takes_box)
        : survey_(survey),
          agent_(survey.agent()),
          prober_(P(survey.geometry(), agent_.frame()), character_of(agent_), survey.geometry().volumes,
                  survey.header().depths.out),
          target_(agent_, survey.geometry().solids, zone.point(),
                  zone.point() && !takes_box ? std::vector<ConvexPiece>{}
                                             : zone.pieces(Trusted{}, agent_.radii(walk_settings.curve_sag))) {}

    /// A witness that touches it: a sure one, unless there is none and it `takes_chances`.
    constexpr std::optional<Touch> witness(bool takes_chances) {
        const auto cost_of = [&](std::uint32_t place) {
            const WayBack way = survey_.way_to(place);
            return way.is_sure() ? way.cost : takes_chances ? math::largest : unbounded;
        };
        TouchSearch search(prober_, survey_, target_, cost_of);
        std::optional<Touch> touch = search.standing();
        if (!touch) touch = search.moving(spots());
        best_try_ = search.best_try;
        return touch && (touch->is_sure || takes_chances) ? touch : std::nullopt;
    }

    /// The first hop that has no witness, if the envelope may touch it. Call it once no witness was found.
    constexpr std::optional<Gate> doubt() {
        if (spots().empty()) return std::nullopt;
        for (const Spot& spot : spots()) {
            if (spot.origin.is_gate() && best_try_.from == no_index)
                return survey_.at(survey_.header().gates, spot.origin.index());
        }
        if (best_try_.from != no_index) return best_try_;
        const auto [place, distance] = nearest_approach();
        return Gate{place, spots().front().feet, narrow(distance)};
    }

    /// The sure place at which the character's axis comes nearest to it, jumping straight up, and how near.
    [[nodiscard]] constexpr std::pair<std::uint32_t, double> nearest_approach() const noexcept {
        std::pair<std::uint32_t, double> best{no_index, unbounded};
        for (std::uint32_t i = 0; i < survey_.place_count(); ++i) {
            if (distance_from(i, agent_.jump_height()) >= best.second || !survey_.way_to(i).is_sure()) continue;
            const Place place = survey_.place(i);
            const auto ceiling =
                prober_.cast(place.position, place.is(Place::cramped), widen(agent_.up) * agent_.jump_height());
            const double distance =
                distance_from(i, ceiling ? mul(agent_.jump_height(), ceiling->impact.t) : agent_.jump_height());
            if (distance < best.second) best = {i, distance};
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
    [[nodiscard]] constexpr double distance_from(std::uint32_t index, double jump) const noexcept {
        const Place place = survey_.place(index);
        const Vector3 point = target_.nearest_to(place.position);
        const double top = (place.is(Place::cramped) ? agent_.crouch_height : agent_.height) + jump;
        return distance_between(agent_.raised(place.position, clamped(agent_.rise(place.position, point), 0.0, top)),
                                point);
    }

    constexpr const std::vector<Spot>& spots() {
        if (spots_) return *spots_;
        Spots found(agent_, target_);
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
    constexpr void look_below(std::vector<Spot>& spots) const {
        const WalkMapHeader& header = survey_.header();
        const double low = greater<double>(target_.reach().low.y, header.depths.net);
        if (header.first_open > header.last_open || low > header.depths.bottom) return;
        const double drift = drift_in_fall(agent_, Allowances(agent_), header.depths.bottom - low) + agent_.radii(2);
        const BoxCore air = grown(
            cell_area(header.first_open, header.last_open, agent_.radii(walk_settings.cell_width)).between({}), drift);
        const std::optional<Double3> feet = target_.spot_in({{air.low.x, air.low.z}, {air.high.x, air.high.z}}, low,
                                                            header.depths.bottom + agent_.height);
        if (!feet) return;
        // The fall is best begun at the ledge that is nearest.
        const Vector3 point = target_.nearest_to(Grid(agent_).world(*feet));
        std::pair<double, std::uint32_t> nearest{unbounded, no_index};
        for (std::uint32_t i = 0; i < survey_.place_count(); ++i) {
            if (survey_.place(i).is(Place::by_ledge))
                nearest = lesser(nearest, {agent_.horizontal_distance(survey_.position(i), point), i});
        }
        spots.push_back({point, {nearest.second}});
    }

    const Survey& survey_;
    const Agent& agent_;
    Prober<P> prober_;
    Target target_;
    std::optional<std::vector<Spot>> spots_;
    Gate best_try_{};
};

}  // namespace kiln::detail
