#pragma once

// Bounds what the character can shoot from wherever a flood gets to.

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/play/walk/progress/floods.hpp>
#include <kiln/play/walk/progress/sight_bound.hpp>

#include <cstdint>

namespace kiln::detail {

class Shots {
public:
    constexpr Shots(const Playfield& field, const Floods& floods) : field_(field), floods_(floods) {}

    /// False only if no shot from a flood can get to a rule's zones, among some poses.
    constexpr bool may_hit(std::uint32_t flood, std::uint32_t rule, const Bits& poses) {
        Known& known = known_.grown_to(keys_.number_of({{flood, rule}}));
        if (any_of(known.covers, [&](const Bits& cover) { return !(cover - poses).any(); })) return false;
        if (known.has_seen) return true;
        Bits cover;
        for (const Zone& zone : field_.logic.rules[rule].shot->all()) {
            const BoxCore box = swept_box(field_.agent.frame(), core_of(zone.bounds()), {});
            const Optional<Bits> used =
                sight_.hides(floods_.all[flood].eyes, grown(box, 2 * field_.agent.precision_at(zone.bounds().max)),
                             lesser<double>(field_.mechanics.shot_range, endless), poses);
            if (!used) return known.has_seen = true;
            cover |= *used;
        }
        known.covers.push_back(cover);
        return false;
    }

private:
    struct Known {
        /// Sets of poses, each of which hides it.
        Array<Bits> covers{};
        bool has_seen = false;
    };

    const Playfield& field_;
    const Floods& floods_;
    const GeometryStorage<> blockers_{field_.scenery.blockers, field_.agent.frame()};
    const FacetTree tree_ = blockers_.view().solids;
    SightBound sight_{tree_, field_.agent.frame(), field_.agent.radii(0.25)};
    Registry<Key<2>> keys_;
    Chunks<Known> known_;
};

}  // namespace kiln::detail
