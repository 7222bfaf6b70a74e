#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/play/walk/progress/playfield.hpp>
#include <kiln/play/walk/routes/bake/places.hpp>

#include <cstdint>
#include <string_view>

namespace kiln::detail {

/// Notes which facts shut each way of a level with mechanics.
class GateWriter {
public:
    constexpr GateWriter(Playfield& field, Gating& gating) : field_(field), gating_(gating) {
        gating.walks.resize(field.graph.size());
        gating.lists.resize(1);
        for (const std::string_view name : field.logic.fact_names)
            copy_to(gating.fact_names.push_back({}).chars, InlineText<sizeof(StoredName) - 1>(name).view());
        // The rules are numbered as the poses are, less one.
        for (const Slider& slider : field.logic.sliders) {
            for (std::uint32_t pose = 0; pose < Slider::pose_count; ++pose)
                gating.rules.push_back(rule_of(slider, pose));
        }
    }

    /// Gives the number of the list of rules that shut a way.
    constexpr std::uint16_t note(const Way& way) {
        const std::uint16_t gates = list_of(way.terms.forbidden);
        if (way.flight == no_index) gating_.walks[way.from].push_back({way.walk, gates});
        for (const std::uint32_t end : {way.from, way.to}) {
            if (gates != 0 && end != no_index) field_.graph.places[end].flags |= Place::gated;
        }
        return gates;
    }

private:
    static constexpr GateRule rule_of(const Slider& slider, std::uint32_t pose) noexcept {
        GateRule rule{slider.fact, slider.removed_by};
        for (std::uint32_t both = 0; both < 4; ++both) {
            Bits facts;
            if (slider.fact != no_index && (both & 1) != 0) facts.set(slider.fact);
            if (slider.removed_by != no_index && (both & 2) != 0) facts.set(slider.removed_by);
            if (slider.pose(facts) == pose) rule.cases |= 1U << both;
        }
        return rule;
    }

    constexpr std::uint16_t list_of(std::uint32_t poses) {
        if (poses == 0) return 0;
        numbers_.resize(greater<std::size_t>(numbers_.size(), poses + 1), 0);
        if (numbers_[poses] == 0) {
            numbers_[poses] = static_cast<std::uint16_t>(gating_.lists.size());
            Array<std::uint32_t>& list = gating_.lists.push_back({});
            field_.ways.set(poses).for_each([&](std::uint32_t pose) { list.push_back(pose - 1); });
        }
        return numbers_[poses];
    }

    Playfield& field_;
    Gating& gating_;
    /// The list of each set of poses, or zero if it has none yet.
    Array<std::uint16_t> numbers_;
};

}  // namespace kiln::detail
