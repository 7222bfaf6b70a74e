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

inline std::string json_walk_map(WalkMap map) {
    const MapReader reader(map);
    std::vector<Vector3> reached;
    std::vector<Vector3> trapped;
    for (std::uint32_t i = 0; i < reader.place_count(); ++i) {
        if (!reader.place(i).is(Place::in_air))
            (reader.place(i).is(Place::trapped) ? trapped : reached).push_back(reader.position(i));
    }
    return json_object({{"up", json_vector(reader.agent().up)},
                        {"radius", json_number(reader.agent().radius)},
                        {"height", json_number(reader.agent().height)},
                        {"reached", json_points(reached)},
                        {"trapped", json_points(trapped)}});
}

}  // namespace kiln::detail
