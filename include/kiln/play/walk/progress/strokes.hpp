#pragma once

// The bound takes a gate that moves to be no obstacle, so it gets round a sliding door into the pocket that the door
// goes to. A stroke follows such gates in short slices of time, and floods the space that they leave free in each. It
// ignores gravity and all other gates, so it is a bound too, on where the character is once they have stopped.

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/sort.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/play/walk/progress/floods.hpp>

#include <cstdint>

namespace kiln::detail {

/// The one move of some gates that set out together.
class Stroke {
public:
    /// `times` cut it into slices. The character is known to stay `within` a box of the grid's frame.
    constexpr Stroke(Playfield& field, const Numbers& gates, const Array<double>& times,
                     ArrayView<const Vector3> starts, const BoxCore& within)
        : field_(field),
          geometry_(sliced(field, gates, times), field.agent.frame()),
          within_(within),
          entries_(starts.begin(), starts.end()) {
        for (const RuleTarget& target : field.targets) {
            if (field.logic.rules[target.rule].to) teleporters_.push_back(&target);
        }
        for (std::uint32_t slice = 1; slice < times.size() && !field.stops(); ++slice) flood(slice);
    }

    /// For each place, whether the character cannot be there at the end.
    constexpr Chunks<std::uint8_t> barred_places() {
        Chunks<std::uint8_t> is_barred;
        for (std::uint32_t place = 0; place < field_.graph.size(); ++place) {
            const Vector3& feet = field_.graph.position(place);
            const std::uint32_t span = columns_.span_at(field_.graph.grid.local(feet), field_.agent.precision_at(feet));
            is_barred.add(span != no_index && !has(span) ? 1 : 0);
        }
        return is_barred;
    }

    /// The times between which no point of any gate moves further than a slice allows. None, if there are too many.
    static constexpr Array<double> times_of(const Playfield& field, const Numbers& gates) {
        Array<double> times;
        for (const std::uint32_t gate : gates) {
            const Slider& slider = field.logic.sliders[gate];
            for (std::size_t stop = 0; stop < slider.path.size(); ++stop) {
                const double slices =
                    field.scenery.longest_way(gate, stop) / field.agent.radii(walk_settings.slice) + 1;
                if (slices >= Bits::capacity) return {};
                for (int i = 0, count = static_cast<int>(slices); i <= count; ++i)
                    times.push_back(slider.time_to(stop) - mul<double>(slider.path[stop].seconds, 1.0 * i / count));
            }
        }
        sort_unique(times);
        if (times.size() > Bits::capacity) times.clear();
        return times;
    }

private:
    /// Each slice is a pose: the gates in the middle of it, made thinner by as far as they move from there.
    static constexpr Snapshot sliced(const Playfield& field, const Numbers& gates, const Array<double>& times) {
        Snapshot all{field.scenery.fixed.solids};
        for (std::uint32_t slice = 1; slice < times.size(); ++slice) {
            for (const std::uint32_t gate : gates) {
                for (Facet facet : field.scenery.facets_after(gate, (times[slice - 1] + times[slice]) / 2)) {
                    facet.radius = round_down(facet.radius - field.agent.radii(walk_settings.slice / 2));
                    facet.pose = slice;
                    all.solids.push_back(facet);
                }
            }
        }
        return all;
    }

    /// A span that no gate comes near keeps what it has had. Any other must be got to in each slice.
    [[nodiscard]] constexpr bool has(std::uint32_t span) const noexcept {
        return slices_.at_or(span) >= (columns_.spans[span].epoch == ShownPoses<>::timeless ? 1 : slice_);
    }

    constexpr void add(std::uint32_t span) {
        if (has(span)) return;
        slices_.grown_to(span) = slice_;
        queue_.push_back(span);
    }

    constexpr void add_in(GridCell cell, const Heights& heights) {
        for (const std::uint32_t span : columns_.spans_in(cell)) {
            if (!common(heights, {columns_.spans[span].low, columns_.spans[span].high}).is_empty()) add(span);
        }
    }

    /// The mover puts it clear of whatever it is a little in.
    constexpr void add_at(const Vector3& feet) {
        const Double3 point = field_.graph.grid.local(feet);
        const std::uint32_t span = columns_.span_at(point, field_.agent.precision_at(feet));
        if (span != no_index) return add(span);
        const BoxCore box = grown({point, point}, field_.agent.radius);
        for_each_cell(columns_.cell_of(box.low), columns_.cell_of(box.high),
                      [&](GridCell cell) { add_in(cell, {box.low.y, box.high.y}); });
    }

    constexpr void flood(std::uint32_t slice) {
        Bits pose;
        pose.set(slice_ = slice);
        columns_.poses.show(pose);
        for (const std::uint32_t span : swap_in(queue_, {}))
            add_in(columns_.spans[span].cell, {columns_.spans[span].low, columns_.spans[span].high});
        for (const Vector3& entry : entries_) add_at(entry);
        for (std::size_t i = 0; i < queue_.size(); ++i) go_on_from(queue_[i]);
        erase_if(queue_, [&](std::uint32_t span) { return columns_.spans[span].epoch == ShownPoses<>::timeless; });
    }

    constexpr void go_on_from(std::uint32_t index) {
        const Span& span = columns_.spans[index];
        const BoxCore feet = columns_.area_of(span.cell).between({span.low, span.high});
        for (const std::uint32_t number : columns_.portals_of(index)) {
            const Portal& portal = columns_.portals[number];
            if (overlap(columns_.area_of(span.cell).between({portal.low, portal.high}), within_)) add(portal.to);
        }
        erase_if(teleporters_, [&](const RuleTarget* target) {
            if (!overlap(feet, target->reach)) return false;
            add_at(entries_.push_back(*field_.logic.rules[target->rule].to));
            return true;
        });
    }

    Playfield& field_;
    GeometryStorage<> geometry_;
    Columns<> columns_{field_.physique, geometry_.view()};
    BoxCore within_;
    /// Where the character may be put at any moment: the starts, and the ends of the teleporters that it has got to.
    Array<Vector3> entries_;
    /// Those that it has not got to.
    Array<const RuleTarget*> teleporters_;
    /// The slice in hand, and for each span the last in which it was got to, or zero.
    std::uint32_t slice_ = 0;
    Chunks<std::uint32_t> slices_;
    Numbers queue_;
};

/// The strokes that have been needed.
class Strokes {
public:
    constexpr Strokes(Playfield& field, const Floods& floods) noexcept : field_(field), floods_(floods) {}

    /// Follows the gates that a flood took to be no obstacle, if they only ever move once. Gives whether any is new.
    constexpr bool follow(const Flooded& flood, ArrayView<const Vector3> starts) {
        const std::size_t known = strokes_.size();
        for (std::uint32_t gate = 0; gate < field_.logic.sliders.size(); ++gate) {
            if (!flood.shown.has(field_.logic.sliders[gate].first_pose + Slider::loose) || has_item(followed_, gate))
                continue;
            const Numbers gates = moving_with(gate);
            followed_.append(gates);
            if (const Array<double> times = Stroke::times_of(field_, gates); !times.empty())
                strokes_.push_back({field_.logic.sliders[gate].fact,
                                    Stroke(field_, gates, times, starts, all_flooded()).barred_places()});
        }
        return strokes_.size() > known;
    }

    /// Whether the character cannot be in an area while all is at rest with some facts.
    [[nodiscard]] constexpr bool rule_out(const Area& area, const Bits& facts) const {
        return any_of(strokes_, [&](const End& end) {
            const auto is_barred = [&](std::uint32_t place) { return end.is_barred.at_or(place) != 0; };
            return facts.has(end.fact) && all_of(area.places, is_barred);
        });
    }

private:
    struct End {
        std::uint32_t fact;
        Chunks<std::uint8_t> is_barred;
    };

    [[nodiscard]] constexpr bool moves_once(const Slider& slider) const {
        return !slider.is_platform() && !slider.path.empty() && slider.fact != no_index &&
               slider.removed_by == no_index && !field_.logic.can_lapse(slider.fact) &&
               all_of(slider.path, [](const Stop& stop) { return stop.seconds > 0; });
    }

    /// A gate, and those beside it that the same rules set off.
    [[nodiscard]] constexpr Numbers moving_with(std::uint32_t gate) const {
        const Array<Slider>& sliders = field_.logic.sliders;
        const BoxCore beside = grown(field_.scenery.bounds_of(gate), 2 * field_.agent.radius);
        Numbers gates;
        for (std::uint32_t other = 0; moves_once(sliders[gate]) && other < sliders.size(); ++other) {
            const auto is_alike = [&](const Rule& rule) {
                return has_item(rule.gives, sliders[gate].fact) == has_item(rule.gives, sliders[other].fact);
            };
            if (moves_once(sliders[other]) && overlap(field_.scenery.bounds_of(other), beside) &&
                all_of(field_.logic.rules, is_alike))
                gates.push_back(other);
        }
        return gates;
    }

    [[nodiscard]] constexpr BoxCore all_flooded() const noexcept {
        BoxCore box = core_of(empty_box);
        for (std::uint32_t i = 0; i < floods_.all.size(); ++i) box = joined(box, floods_.all[i].box);
        return box;
    }

    Playfield& field_;
    const Floods& floods_;
    Numbers followed_;
    Array<End> strokes_;
};

}  // namespace kiln::detail
