#pragma once

#include <kiln/debug/level_file.hpp>
#include <kiln/debug/page_json.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

// A failed guard as the debug page's data.

namespace kiln::detail {

struct PageFault {
    Verdict verdict;
    /// What goes before its text.
    std::string source;
    /// The whole way there, if more is known than the verdict's witness.
    Walkthrough way;
};

/// The points that the character flew through on a leg, if one of the maps has that flight.
inline std::vector<Vector3> flown_arc(std::span<const WalkMap> maps, Vector3 from, const Waypoint& to) {
    for (const WalkMap map : maps) {
        const MapReader reader(map);
        const GridCell cell = reader.grid().cell_of(from);
        std::vector<Vector3> arc;
        // A stage may begin a little aside of its place.
        double nearest = reader.agent().radius;
        reader.for_each_place_in(cell - GridCell{1, 1}, cell + GridCell{1, 1}, [&](std::uint32_t place) {
            reader.for_each_flight(place, [&](std::uint32_t /*index*/, const Flight& flight) {
                const double aside = distance_between(from, reader.position(place));
                if (flight.move != to.move || flight.aim != to.aim || flight.run_up != to.run_up ||
                    flight.turn != to.turn || aside >= nearest)
                    return;
                nearest = aside;
                arc.clear();
                for (std::uint32_t i = 0; i < flight.air_count; ++i) arc.push_back(reader.air(flight, i));
            });
        });
        if (!arc.empty()) return arc;
    }
    return {};
}

inline std::string json_witness(const PageFault& fault, std::span<const WalkMap> maps) {
    const Witness& witness = fault.verdict.witness;
    std::vector<Waypoint> way;
    for (const Stage& stage : fault.way) {
        for (std::size_t i = 0; i < stage.way.size(); ++i) {
            if (!way.empty() && way.back().position == stage.way[i].position) continue;
            way.push_back(stage.way[i]);
            // It was carried or thrown to where this stage starts.
            if (i == 0 && way.size() > 1) way.back().move = Move::link;
        }
    }
    if (way.empty()) way.assign(witness.begin(), witness.end());
    JsonArray steps;
    for (std::size_t i = 0; i < way.size(); ++i) {
        const std::vector<Vector3> arc = i > 0 ? flown_arc(maps, way[i - 1].position, way[i]) : std::vector<Vector3>();
        steps.add(json_object({{"position", json_vector(way[i].position)},
                               {"move", json_string(to_string(way[i].move))},
                               {"arc", json_points(arc)}}));
    }
    return steps.json();
}

inline std::string json_fault(const PageFault& fault, Level ground, std::span<const WalkMap> maps) {
    const Verdict& verdict = fault.verdict;
    const std::string text = (fault.source + (fault.source.empty() ? "" : ": ")).append(verdict.text().view());
    const SourceItem item = verdict.has_place ? LevelFile{ground}.item_at(verdict.place) : SourceItem{};
    return json_object({{"text", json_string(text)},
                        {"guard", json_string(verdict.guard.view())},
                        {"cause", json_string(verdict.cause.view())},
                        {"place", verdict.has_place ? json_vector(verdict.place) : "null"},
                        {"line", std::to_string(item.line)},
                        {"item", json_string(item.name)},
                        {"witness", json_witness(fault, maps)}});
}

}  // namespace kiln::detail
