#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/sort.hpp>
#include <kiln/play/walk/envelope/envelope.hpp>
#include <kiln/play/walk/witness/place_graph.hpp>
#include <kiln/play/walk/witness/plan.hpp>

#include <cstdint>

// Reads a hop off the envelope: where it leaves, where it ends, and how its path bends.

namespace kiln::detail {

template <Lazy = {}>
class Suggester {
public:
    constexpr Suggester(const Physique& physique, Columns<>& columns, const PlaceGraph<>& graph) noexcept
        : agent_(physique.agent), columns_(columns), graph_(graph), grid_(graph.grid) {}

    /// From a place, with no path.
    [[nodiscard]] constexpr Suggestion direct(std::uint32_t from, const Vector3& feet, const Vector3& aim) const {
        return {from, stance_at(graph_.place(from)), graph_.position(from), feet, aim};
    }

    /// The same, to a foothold.
    [[nodiscard]] constexpr Suggestion direct(std::uint32_t from, std::uint32_t foothold) const {
        const Foothold& target = columns_.footholds[foothold];
        Suggestion hop = direct(from, grid_.world(widen(target.feet)), grid_.world(widen(target.aim)));
        hop.medium = target.is_ground() ? 0 : target.footing == Footing::water ? Place::swimming : Place::climbing;
        hop.is_low = columns_.spans[columns_.foothold_spans[foothold]].high < target.feet.y + stoop();
        return hop;
    }

    /// To a height in a span, where there need be no ground.
    constexpr Suggestion into(std::uint32_t from, std::uint32_t span, const Heights& heights) {
        const PlanPoint point = columns_.clearest_point(span, heights);
        const Vector3 feet = grid_.world({point.x, heights.low, point.z});
        return direct(from, feet, feet);
    }

    /// Gives a hop the take-off of a source, and the path of the label that came from there, if there is one.
    constexpr void trace(Suggestion& hop, const Envelope<>& envelope, Source source, std::uint32_t label) {
        if (!source.is_release && !source.is_tile && hop.stance.medium == 0)
            hop.take_off = grid_.world(widen(columns_.footholds[source.index].feet));
        path_.clear();
        for (; label != no_index; label = envelope.trace_of(label).parent)
            path_.push_back(envelope.trace_of(label).span);
        reverse(path_.begin(), path_.end());
        const Double3 start = grid_.local(hop.take_off), end = grid_.local(hop.feet);
        for (const std::uint32_t span : path_) {
            const double lowest = greater<double>(columns_.spans[span].low, lesser(start.y, end.y));
            hop.is_low = hop.is_low || columns_.spans[span].high < lowest + stoop();
        }
        add_drop_under(hop, start);
        add_bend(hop, start, end);
        add_rise_through(hop, start);
        if (hop.is_low) add_crouch(hop, start, end);
    }

private:
    [[nodiscard]] constexpr double stoop() const noexcept { return double{agent_.height} - agent_.crouch_height; }

    /// The index in the path of the first span after the source's that passes a test, or zero.
    template <Predicate<const Span&> Test>
    [[nodiscard]] constexpr std::size_t first_where(const Test& test) const {
        for (std::size_t i = 1; i < path_.size(); ++i) {
            if (test(columns_.spans[path_[i]])) return i;
        }
        return 0;
    }

    constexpr Vector3 point_in(std::size_t index, double from, double height) {
        const PlanPoint point = columns_.clearest_point(path_[index], {lesser(from, height), greater(from, height)});
        return grid_.world({point.x, height, point.z});
    }

    /// Where it passes under what it stood on, it must first fall clear of that.
    constexpr void add_drop_under(Suggestion& hop, const Double3& start) {
        const std::size_t under = first_where([&](const Span& span) { return span.high < start.y; });
        if (under == 0) return;
        const double height =
            hop.stance.medium != 0 ? columns_.spans[path_[under]].high - stoop() : start.y - agent_.radius;
        hop.turns.push_back({point_in(under - 1, start.y, height), Turn::When::below, hop.is_low});
    }

    /// It rounds a corner where the path is furthest from the straight line.
    constexpr void add_bend(Suggestion& hop, const Double3& start, const Double3& end) {
        const SegmentCore chord{{start.x, 0, start.z}, {end.x, 0, end.z}};
        Nearest furthest{};
        for (const std::uint32_t span : path_) {
            const PlanPoint center = columns_.area_of(columns_.spans[span].cell).center();
            const Nearest found = nearest(PointCore{{center.x, 0, center.z}}, chord);
            if (length_squared(found.offset) > length_squared(furthest.offset)) furthest = found;
        }
        if (length(furthest.offset) < agent_.radii(0.75)) return;
        const Double3 point = furthest.on_b + furthest.offset + unit(furthest.offset) * agent_.radii(0.5);
        hop.turns.push_back({grid_.world({point.x, (start.y + end.y) / 2, point.z}), Turn::When::passing});
    }

    /// Where it gets on top of something, it may first have to rise beside that, as through a hatch.
    constexpr void add_rise_through(Suggestion& hop, const Double3& start) {
        const std::size_t over = first_where([&](const Span& span) { return span.low > start.y + agent_.radius; });
        if (over == 0) return;
        const double height = columns_.spans[path_[over]].low - agent_.radius;
        hop.turns.push_back({point_in(over - 1, start.y, height), Turn::When::above, hop.is_low});
    }

    /// A crouch is slow, so it is put off until just before it is needed.
    constexpr void add_crouch(Suggestion& hop, const Double3& start, const Double3& end) {
        const std::size_t low = first_where(
            [&](const Span& span) { return span.high < greater<double>(span.low, lesser(start.y, end.y)) + stoop(); });
        if (low > 1) hop.turns.push_back({point_in(low - 1, end.y, end.y), Turn::When::passing});
    }

    const Agent& agent_;
    Columns<>& columns_;
    const PlaceGraph<>& graph_;
    const Grid& grid_;
    /// The spans of the label in hand, from its source.
    Array<std::uint32_t> path_;
};

}  // namespace kiln::detail
