#pragma once

#include <kiln/debug/page_json.hpp>

#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

// A walk map as the debug page's data.

namespace kiln::detail {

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

/// The ground that the envelope gets to by a hop which no witness made, gathered by that hop. A map with mechanics does
/// not say which hop.
class DoubtfulGround {
public:
    /// It keeps one point from each cube of some width.
    DoubtfulGround(const Survey& survey, double width) : survey_(survey), width_(width) {
        const WalkMapHeader& header = survey.header();
        for (std::uint32_t i = 0; i < header.runs.count; ++i) {
            const Run run = survey.at(header.runs, i);
            add(run, run.cell, run.cell + GridCell{0, run.length - 1});
        }
        for (std::uint32_t i = 0; i < header.tiles.count; ++i) {
            const Run tile = survey.at(header.tiles, i);
            add(tile, first_cell_of(tile.cell), last_cell_of(tile.cell));
        }
    }

    [[nodiscard]] std::string json() const {
        // Leaps that lie side by side are one hop to a designer.
        std::vector<std::pair<Leap, std::vector<Vector3>>> hops;
        for (const auto& [index, ground] : by_leap_) {
            const Leap leap = survey_.easiest_leap_near(index);
            std::size_t known = 0;
            while (known < hops.size() && hops[known].first.to != leap.to) ++known;
            if (known == hops.size()) hops.push_back({leap, {}});
            hops[known].second.insert(hops[known].second.end(), ground.begin(), ground.end());
        }
        JsonArray doubts;
        for (const auto& [leap, ground] : hops) {
            doubts.add(json_object({{"from", json_vector(survey_.position(leap.from))},
                                    {"to", json_vector(leap.to)},
                                    {"shortfall", json_number(leap.shortfall)},
                                    {"ground", json_points(ground)}}));
        }
        return doubts.json();
    }

    /// That whose hop is not known.
    [[nodiscard]] std::string json_rest() const { return json_points(rest_); }

private:
    void add(const Run& run, GridCell first, GridCell last) {
        const WalkMapHeader& header = survey_.header();
        const bool may_be_in_doubt = header.has_mechanics() ? header.doubtful_area > 0 : run.origin.is_leap();
        if (!may_be_in_doubt || run.low < header.depths.bottom) return;
        const double cell_width = survey_.agent().radii(walk_settings.cell_width);
        for_each_cell(first, last, [&](GridCell cell) {
            const Double3 local{mul<double>(cell.column, cell_width), run.low, mul<double>(cell.row, cell_width)};
            const GridCell square = cell_at(local, width_);
            const Vector3 feet = survey_.grid().world(local);
            if (!is_reached(feet) && cubes_.insert({square.row, square.column, floor_of(local.y / width_)}).second)
                (run.origin.is_leap() ? by_leap_[run.origin.index()] : rest_).push_back(feet);
        });
    }

    [[nodiscard]] bool is_reached(Vector3 feet) const {
        const GridCell cell = survey_.grid().cell_of(feet);
        bool found = false;
        survey_.for_each_place_in(cell - GridCell{1, 1}, cell + GridCell{1, 1}, [&](std::uint32_t place) {
            found = found || magnitude(survey_.agent().rise(feet, survey_.position(place))) <= survey_.agent().radius;
        });
        return found;
    }

    const Survey& survey_;
    double width_;
    std::set<std::tuple<std::int32_t, std::int32_t, double>> cubes_;
    std::map<std::uint32_t, std::vector<Vector3>> by_leap_;
    std::vector<Vector3> rest_;
};

inline std::string json_walk_map(WalkMap map) {
    // A browser cannot paint an island's millions of places, so each that it gets then stands for a wider square.
    constexpr double most_places = 300'000;
    const Survey reader(map);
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
    const DoubtfulGround doubtful(reader, width);
    return json_object(
        {{"up", json_vector(reader.agent().up)},
         {"radius", json_number(narrow(width))},
         {"height", json_number(reader.agent().height)},
         {"climb", json_number(narrow(greater<double>(reader.agent().jump_height(), reader.agent().step_height)))},
         {"doubts", doubtful.json()},
         {"doubtful", doubtful.json_rest()},
         {"reached", json_points(reached)},
         {"trapped", json_points(trapped)}});
}

}  // namespace kiln::detail
