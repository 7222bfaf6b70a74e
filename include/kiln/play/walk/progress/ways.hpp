#pragma once

// Witnesses for every state of a level, in one graph. Each place and each way knows the poses with which it does not
// hold, and the zones that it touches. The searches for witnesses are shown only what holds with the present poses.

#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/level/queries/raycast.hpp>
#include <kiln/play/walk/progress/scenery.hpp>
#include <kiln/play/walk/witness/witnesses.hpp>

#include <cstdint>

namespace kiln::detail {

/// Numbers of sets of poses.
struct Terms {
    std::uint32_t forbidden = 0, zones = 0;

    friend constexpr bool operator==(Terms, Terms) noexcept = default;
};

/// A walk, a flight, or a shot from a place.
struct Way {
    /// `to` is no_index if it ends in an exit, or falls out.
    std::uint32_t from, to;
    Terms terms{};
    /// The number of the set of poses of the sliders that come near it.
    std::uint32_t sliders = 0;
    Walk walk{};
    std::uint32_t flight = no_index, shoots = no_index;
    float length = 0;
    bool is_sure = true;
};

class Ways {
public:
    struct Site {
        Terms terms{};
        Numbers ways{};
        /// The numbers of the poses of the sliders within a walk of it, and of all that one of its ways forbids.
        std::uint32_t sliders = 0, hinges = 0;
        /// How many of the graph's walks and flights from it are among `ways`.
        std::size_t walks = 0, flights = 0;
    };

    Chunks<Way> all;
    Array<Flight> flights;
    /// One for each place.
    Array<Site> sites;

    constexpr Ways(PlayScene& scene, const Scenery& scenery, const Mechanics& mechanics,
                   Witnesses<PlayProvider>& witnesses)
        : scene_(scene),
          scenery_(scenery),
          mechanics_(mechanics),
          graph_(witnesses.graph),
          agent_(witnesses.agent),
          sets_(witnesses.columns.poses) {
        for (const Slider& slider : scene.logic.sliders) {
            solid_.set(slider.first_pose + Slider::home);
            solid_.set(slider.first_pose + Slider::away);
        }
    }

    [[nodiscard]] constexpr const Bits& set(std::uint32_t number) const noexcept { return sets_.set(number); }

    [[nodiscard]] constexpr bool holds(Terms terms, const Bits& poses) const noexcept {
        return terms.forbidden == 0 || !set(terms.forbidden).meets(poses);
    }

    /// Makes the scene, the columns and the graph those of some poses.
    constexpr void show(const Bits& poses) {
        take_in();
        scene_.show(poses);
        sets_.show(poses & solid_);
        const Bits changed = (poses - shown_) | (shown_ - poses);
        shown_ = poses;
        for (const std::uint32_t place : changeable_) {
            if (set(sites[place].hinges).meets(changed)) refresh(place);
        }
    }

    /// Works out the terms of all that has been added to the graph with the poses that are shown.
    constexpr void take_in() {
        const std::uint32_t known = size_of(sites);
        while (sites.size() < graph_.size()) add_site(size_of(sites));
        for (std::uint32_t place = 0; place < graph_.size(); ++place) {
            const GraphPlace& own = graph_.places[place];
            Site& site = sites[place];
            if (place < known && site.walks == own.walks.size() && site.flights == own.flights.size()) continue;
            for (; site.walks < own.walks.size(); ++site.walks) add_walk(place, own.walks[site.walks]);
            for (; site.flights < own.flights.size(); ++site.flights) add_flight(place, own.flights[site.flights]);
            if (site.hinges != 0) refresh(place);
        }
        for (std::uint32_t place = known; place < graph_.size(); ++place) add_shots(place);
    }

    /// Zones that can fire are to be noted from now on.
    constexpr void heed_live_rules() {
        const Logic& logic = scene_.logic;
        for (std::uint32_t i = 0; i < logic.rules.size(); ++i) {
            const Rule& rule = logic.rules[i];
            if (!rule.is_live) continue;
            if (rule.zone != 0) live_zones_.set(rule.zone);
            if (rule.shot == nullptr) continue;
            for (ConvexPiece& piece : pieces_of(*rule.shot, agent_)) marks_.push_back({i, std::move(piece)});
        }
    }

    [[nodiscard]] constexpr const Bits& shown() const noexcept { return shown_; }

    [[nodiscard]] constexpr const Bits& live_zones() const noexcept { return live_zones_; }

    /// Those that some sure way touches.
    [[nodiscard]] constexpr const Bits& touched_zones() const noexcept { return touched_zones_; }

private:
    /// Something to shoot at.
    struct Mark {
        std::uint32_t rule;
        ConvexPiece piece;
    };

    [[nodiscard]] constexpr Bits zones_on(const Course& course) const {
        Bits found;
        for (std::size_t i = 1; i < course.points.size(); ++i)
            found |= scene_.zones_touched(course.points[i - 1], course.points[i], course.crouched);
        return found & live_zones_;
    }

    constexpr void hinge_on(std::uint32_t place, std::uint32_t forbidden) {
        if (forbidden == 0) return;
        if (sites[place].hinges == 0) changeable_.push_back(place);
        sites[place].hinges = sets_.number_of(set(sites[place].hinges) | set(forbidden));
    }

    constexpr void add_site(std::uint32_t index) {
        const GraphPlace& place = graph_.places[index];
        const Vector3 points[] = {place.position, place.position};
        const bool is_free = !place.is(Place::overhangs) && !place.is(Place::climbing);
        const Course course{points, place.is(Place::cramped), is_free ? 0 : agent_.radii(0.25), is_free};
        sites.push_back({{sets_.number_of(scenery_.forbidden_by(course, shown_)), sets_.number_of(zones_on(course))}});
        sites.back().sliders = sets_.number_of(scenery_.sliders_near({points, false, agent_.radii(2)}));
        hinge_on(index, sites.back().terms.forbidden);
    }

    constexpr void add(Way way, const Course& course) {
        const Bits sliders = scenery_.sliders_near(course);
        Bits forbidden = sliders.any() ? scenery_.forbidden_by(course, shown_) : Bits{}, zones = zones_on(course);
        for (const std::uint32_t end : {way.from, way.to}) {
            if (end == no_index || sites[end].terms == Terms{}) continue;
            forbidden |= set(sites[end].terms.forbidden);
            zones |= set(sites[end].terms.zones);
        }
        way.terms = {sets_.number_of(forbidden), sets_.number_of(zones)};
        if (way.is_sure && way.terms.zones != 0) touched_zones_ |= zones;
        way.sliders = sets_.number_of(sliders);
        sites[way.from].ways.push_back(all.add(way));
        hinge_on(way.from, way.terms.forbidden);
    }

    constexpr void add_walk(std::uint32_t from, Walk walk) {
        const GraphPlace &start = graph_.places[from], &end = graph_.places[walk.to()];
        const Vector3 points[] = {start.position, end.position};
        const bool is_free = walk.is_plain() && ((start.flags | end.flags) & Place::overhangs) == 0 &&
                             magnitude(agent_.rise(start.position, end.position)) <= agent_.precision_at(end.position);
        const float length = narrow(distance_between(start.position, end.position));
        add({.from = from, .to = walk.to(), .walk = walk, .length = length},
            {points, walk.crouched(), is_free ? 0 : agent_.radii(0.5), is_free});
    }

    constexpr void add_flight(std::uint32_t from, const Flight& flight) {
        const auto arc = ArrayView(graph_.air).subspan(flight.first_air, flight.air_count);
        Array<Vector3> points(arc.begin(), arc.end());
        if (flight.to != no_index) points.push_back(graph_.position(flight.to));
        flights.push_back(flight);
        add({from, flight.to, {}, 0, {}, size_of(flights) - 1, no_index, flight.length, flight.is_sure},
            {points, flight.crouched, agent_.radii(0.5)});
    }

    /// Every other node of the grid is enough in the open.
    constexpr void add_shots(std::uint32_t index) {
        const GraphPlace& place = graph_.places[index];
        const bool is_spare = place.flags == Place::on_node && place.walls == 0;
        if (place.is(Place::exit) || (is_spare && ((place.cell.row | place.cell.column) & 1) != 0)) return;
        const double height = place.is(Place::cramped) ? agent_.crouch_height : agent_.height;
        const Double3 eye = widen(agent_.raised(place.position, height - agent_.radius));
        for (const Mark& mark : marks_) {
            const Double3 way = mark.piece.extent().center - eye;
            const Optional<Impact> hit = first_touch(PointCore{eye}, way, mark.piece, 1).impact;
            const double distance = hit ? mul(length(way), hit->t) : unbounded;
            if (distance > mechanics_.shot_range) continue;
            const Double3 end = eye + unit(way) * greater(distance - agent_.precision_at(place.position), 0.0);
            if (end != eye &&
                occluded(Ray{narrow(eye), narrow(end - eye)}, scene_.world,
                         {.max_t = 1, .filter = mechanics_.stops_shots, .layers = PlayScene::fixed_layer}))
                continue;
            const Terms own = sites[index].terms;
            const Terms terms{sets_.number_of(scenery_.across(eye, end) | set(own.forbidden)), own.zones};
            sites[index].ways.push_back(
                all.add({index, index, terms, sites[index].sliders, {}, no_index, mark.rule, narrow(distance)}));
        }
    }

    constexpr void refresh(std::uint32_t index) {
        GraphPlace& place = graph_.places[index];
        Site& site = sites[index];
        graph_.places_by_cell.hide(index, !holds(site.terms, shown_));
        place.walks.clear();
        place.flights.clear();
        for (const std::uint32_t number : site.ways) {
            const Way& way = all[number];
            if (way.shoots != no_index || !holds(way.terms, shown_)) continue;
            if (way.flight == no_index) {
                place.walks.push_back(way.walk);
            } else {
                place.flights.push_back(flights[way.flight]);
            }
        }
        site.walks = place.walks.size();
        site.flights = place.flights.size();
    }

    PlayScene& scene_;
    const Scenery& scenery_;
    const Mechanics& mechanics_;
    PlaceGraph<>& graph_;
    const Agent& agent_;
    ShownPoses<>& sets_;
    Bits shown_, solid_, live_zones_, touched_zones_;
    Array<Mark> marks_;
    /// The places whose sites have hinges.
    Numbers changeable_;
};

}  // namespace kiln::detail
