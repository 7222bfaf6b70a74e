#pragma once

#include <kiln/debug/page_json.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Failed guards and walk maps as the debug page's data.

namespace kiln::detail {

inline std::string json_fault(const Verdict& verdict, std::string_view source) {
    JsonArray witness;
    for (const Waypoint& waypoint : verdict.witness) {
        witness.add(json_object(
            {{"position", json_vector(waypoint.position)}, {"move", json_string(to_string(waypoint.move))}}));
    }
    const std::string text = std::string(source).append(source.empty() ? "" : ": ").append(verdict.text().view());
    return json_object({{"text", json_string(text)},
                        {"guard", json_string(verdict.guard.view())},
                        {"cause", json_string(verdict.cause.view())},
                        {"place", verdict.has_place ? json_vector(verdict.place) : "null"},
                        {"witness", witness.json()}});
}

/// One place from each cube of some width that has any, and a trapped one if there is that.
inline std::vector<std::uint32_t> places_by_cube(const MapReader& reader, double width) {
    std::vector<std::uint32_t> chosen;
    std::vector<double> layers;
    CellTable<> by_cell;
    const Grid grid(reader.agent());
    for (std::uint32_t i = 0; i < reader.place_count(); ++i) {
        const Place place = reader.place(i);
        if (place.is(Place::in_air)) continue;
        const Double3 feet = grid.local(place.position);
        const double layer = floor_of(feet.y / width);
        const std::uint32_t known =
            by_cell.find(cell_at(feet, width), [&](std::uint32_t other) { return layers[other] == layer; });
        if (known == no_index) {
            by_cell.add(cell_at(feet, width));
            layers.push_back(layer);
            chosen.push_back(i);
        } else if (place.is(Place::trapped)) {
            chosen[known] = i;
        }
    }
    return chosen;
}

inline std::string json_walk_map(WalkMap map) {
    // A browser cannot paint an island's millions of places, so each that it gets then stands for a wider square.
    constexpr double most_places = 300'000;
    const MapReader reader(map);
    const double stride = floor_of(square_root(reader.place_count() / most_places)) + 1;
    const double width = reader.agent().radii(stride);
    std::vector<Vector3> reached;
    std::vector<Vector3> trapped;
    const auto add = [&](std::uint32_t i) {
        if (!reader.place(i).is(Place::in_air))
            (reader.place(i).is(Place::trapped) ? trapped : reached).push_back(reader.position(i));
    };
    if (stride > 1) {
        for (const std::uint32_t i : places_by_cube(reader, width)) add(i);
    } else {
        for (std::uint32_t i = 0; i < reader.place_count(); ++i) add(i);
    }
    return json_object({{"up", json_vector(reader.agent().up)},
                        {"radius", json_number(narrow(width))},
                        {"height", json_number(reader.agent().height)},
                        {"reached", json_points(reached)},
                        {"trapped", json_points(trapped)}});
}

}  // namespace kiln::detail
