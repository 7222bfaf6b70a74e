#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/play/walk/place_reader.hpp>
#include <kiln/play/walk/space/underfoot.hpp>

#include <cstdint>
#include <string_view>

namespace kiln::detail {

/// The materials that places stand on.
template <Lazy = {}>
class Materials {
public:
    /// The first is empty.
    Array<StoredName> names{StoredName{}};
    Array<std::uint32_t> of_places;

    constexpr Materials(const PlaceReader& map, const FacetTree& solids, ArrayView<const SurfaceName> surfaces)
        : of_places(map.place_count(), 0), surfaces_(surfaces), numbers_(surfaces.size(), no_index) {
        if (all_of(surfaces, [](const SurfaceName& name) { return name.material[0] == 0; })) return;
        const Agent& agent = map.agent();
        Optional<Facet> ground;
        for (std::uint32_t i = 0; i < map.place_count(); ++i) {
            const Place place = map.place(i);
            if (!place.is_on_ground()) continue;
            const Double3 center = widen(agent.raised(place.position, agent.radius));
            if (!ground || distance_to(*ground, center) > agent.radius + agent.precision_at(place.position))
                ground = facet_under(solids, agent, place.position);
            if (ground) of_places[i] = number_of(ground->name);
        }
    }

private:
    constexpr std::uint32_t number_of(std::uint32_t surface) {
        if (numbers_[surface] != no_index) return numbers_[surface];
        const std::string_view name(surfaces_[surface].material);
        const StoredName* known = find_if(names, [&](const StoredName& one) { return one.chars == name; });
        numbers_[surface] = static_cast<std::uint32_t>(known - names.data());
        if (known == names.end()) copy_to(names.push_back({}).chars, name);
        return numbers_[surface];
    }

    ArrayView<const SurfaceName> surfaces_;
    Array<std::uint32_t> numbers_;
};

}  // namespace kiln::detail
