#pragma once

// A played level as facets: those that are always there, and those of each pose of its sliders and zones.

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/play/walk/progress/play_scene.hpp>
#include <kiln/play/walk/space/snapshot.hpp>

#include <cstdint>

namespace kiln::detail {

/// What a launcher or a moving floor adds to the character's own speeds.
struct Throw {
    float sideways = 0, upward = 0;

    [[nodiscard]] constexpr bool exists() const noexcept { return sideways > 0 || upward > 0; }

    constexpr void include(const Throw& other) noexcept {
        *this = {greater(sideways, other.sideways), greater(upward, other.upward)};
    }

    friend constexpr bool operator==(const Throw&, const Throw&) noexcept = default;
};

constexpr Throw throw_of(const Agent& agent, const Vector3& velocity) noexcept {
    return {round_up(agent.horizontal_distance({}, velocity)), round_up(greater(agent.rise({}, velocity), 0.0))};
}

/// How the character goes from one point to the next, as far as it matters to what it may meet.
struct Course {
    ArrayView<const Vector3> points;
    bool crouched = false;
    /// How far aside of its lines it may be.
    double margin = 0;
    /// Whether it is known to lean on nothing but the ground.
    bool is_free = false;
};

class Scenery {
public:
    /// What is always there, and that with the facets of every pose.
    Snapshot fixed, whole;
    /// What stops a shot, with every pose. It is empty if there is nothing to shoot.
    Snapshot blockers;
    /// The pieces of every zone.
    Array<ConvexPiece> zone_pieces;

    /// The scene must show no slider.
    constexpr Scenery(const PlayScene& scene, const Filter& stops_shots)
        : fixed(snapshot_of(scene.world, scene.character)),
          logic_(scene.logic),
          agent_(agent_of(scene.character)),
          frame_(agent_.frame()) {
        add_poses(scene, stops_shots);
    }

    /// What a slider can throw a character with, who jumps off it while it moves.
    [[nodiscard]] constexpr Throw throw_from(std::uint32_t slider) const noexcept { return shapes_[slider].thrown; }

    /// In the grid's frame, round all of a slider's way.
    [[nodiscard]] constexpr const BoxCore& bounds_of(std::uint32_t slider) const noexcept {
        return shapes_[slider].bounds;
    }

    /// The same, round it at home.
    [[nodiscard]] constexpr const BoxCore& home_of(std::uint32_t slider) const noexcept {
        return shapes_[slider].boxes[Slider::home];
    }

    /// Its facets, so many seconds along its path.
    [[nodiscard]] constexpr Array<Facet> facets_after(std::uint32_t slider, double seconds) const {
        return moved(shapes_[slider].own, logic_.sliders[slider].after(seconds));
    }

    /// No point of it goes further than this on the way to a stop.
    [[nodiscard]] constexpr double longest_way(std::uint32_t slider, std::size_t stop) const noexcept {
        const RigidTransform &from = logic_.sliders[slider].before(stop),
                             &to = logic_.sliders[slider].path[stop].placement;
        double arm = 0;
        for (const Facet& facet : shapes_[slider].own) {
            for (const Vector3& corner : {facet.a, facet.b, facet.c}) arm = greater(arm, length(widen(corner)));
        }
        return distance_between(from.translation, to.translation) +
               (from.rotation != to.rotation ? mul<double>(arm, math::pi) : 0);
    }

    /// All the poses of each slider that comes into a box of the grid's frame.
    [[nodiscard]] constexpr Bits sliders_in(const BoxCore& box) const noexcept {
        Bits found;
        for (std::uint32_t i = 0; i < shapes_.size(); ++i) {
            if (!passes_through(shapes_[i], box)) continue;
            for (std::uint32_t pose = 0; pose < Slider::pose_count; ++pose)
                found.set(logic_.sliders[i].first_pose + pose);
        }
        return found;
    }

    [[nodiscard]] constexpr Bits sliders_near(const Course& course) const noexcept {
        Bits found;
        for (std::size_t i = 0; i + 1 < course.points.size(); ++i) found |= sliders_in(box_of(course, i));
        return found;
    }

    /// The poses with which a course may be blocked or lose its footing, if it was gone with those that are shown.
    [[nodiscard]] constexpr Bits forbidden_by(const Course& course, const Bits& shown) const {
        Bits found;
        for (std::size_t i = 0; i + 1 < course.points.size(); ++i) {
            const BoxCore box = box_of(course, i);
            for (std::uint32_t slider = 0; slider < shapes_.size(); ++slider) {
                if (passes_through(shapes_[slider], box)) forbid(slider, course, i, shown, found);
            }
        }
        return found & possible_;
    }

    /// Whether a slider is round a point, in one of some poses.
    [[nodiscard]] constexpr bool buries(const Vector3& point, const Bits& poses) const {
        for (std::uint32_t i = 0; i < shapes_.size(); ++i) {
            for (const Slider::Pose pose : {Slider::home, Slider::away}) {
                if (poses.has(logic_.sliders[i].first_pose + pose) && encloses(shapes_[i], pose, widen(point)))
                    return true;
            }
        }
        return false;
    }

    /// The poses that stand between two points.
    [[nodiscard]] constexpr Bits across(const Double3& from, const Double3& to) const {
        Bits found;
        const BoxCore box = swept_box(frame_, PointCore{from}, to - from);
        for (std::uint32_t i = 0; i < shapes_.size(); ++i) {
            for (const Slider::Pose pose : {Slider::home, Slider::away}) {
                found.set(logic_.sliders[i].first_pose + pose,
                          meets(shapes_[i], pose, SegmentCore{from, from}, to - from, box));
            }
        }
        return found & possible_;
    }

private:
    struct Shape {
        /// In its body's frame.
        Array<Facet> own{};
        /// At home and away, in the grid's frame.
        Array<Obstacle> facets[2]{};
        BoxCore boxes[2]{core_of(empty_box), core_of(empty_box)};
        /// Round the parts of its way, and round all of them.
        Array<BoxCore> way{};
        BoxCore bounds = core_of(empty_box);
        Throw thrown{};
    };

    static constexpr bool passes_through(const Shape& shape, const BoxCore& box) noexcept {
        return overlap(shape.bounds, box) && any_of(shape.way, [&](const BoxCore& part) { return overlap(part, box); });
    }

    [[nodiscard]] constexpr SegmentCore capsule_at(const Vector3& feet, bool crouched, double margin) const noexcept {
        const double height = crouched ? agent_.crouch_height : agent_.height;
        return {widen(agent_.raised(feet, agent_.radius)), widen(agent_.raised(feet, height - agent_.radius)),
                agent_.radius + margin};
    }

    [[nodiscard]] constexpr BoxCore box_of(const Course& course, std::size_t leg) const noexcept {
        const Vector3& from = course.points[leg];
        return swept_box(frame_, capsule_at(from, course.crouched, course.margin + agent_.radii(touch_depth)),
                         widen(course.points[leg + 1]) - widen(from));
    }

    [[nodiscard]] static constexpr bool meets(const Shape& shape, Slider::Pose pose, const SegmentCore& capsule,
                                              const Double3& motion, const BoxCore& box) {
        return overlap(shape.boxes[pose], box) && any_of(shape.facets[pose], [&](const Obstacle& one) {
                   return overlap(one.box, box) && one.facet.with_core([&](const auto& core) {
                       return first_touch(capsule, motion, core, 1).impact.has_value();
                   });
               });
    }

    [[nodiscard]] constexpr bool encloses(const Shape& shape, Slider::Pose pose, const Double3& point) const {
        const Double3 local = frame_.local_direction(point);
        if (!overlap(shape.boxes[pose], {local, local})) return false;
        int above = 0;
        for (const Obstacle& one : shape.facets[pose]) {
            if (const int facing = one.facing_over({local.x, local.z}); facing != 0)
                above += one.height_at({local.x, local.z}) > local.y ? facing : 0;
        }
        return above != 0;
    }

    constexpr void forbid(std::uint32_t index, const Course& course, std::size_t leg, const Bits& shown,
                          Bits& found) const {
        const Slider& slider = logic_.sliders[index];
        const Shape& shape = shapes_[index];
        const Double3 motion = widen(course.points[leg + 1]) - widen(course.points[leg]);
        const SegmentCore capsule = capsule_at(course.points[leg], course.crouched, course.margin);
        // A little lower, its round end meets the ground but no wall.
        const Double3 sole = capsule.a - frame_.y * agent_.radii(touch_depth);
        const SegmentCore leaning = course.is_free ? SegmentCore{sole, sole, agent_.radius} : capsule;
        const BoxCore box = box_of(course, leg);
        if (slider.is_platform()) found.set(slider.first_pose + Slider::loose);
        for (const Slider::Pose pose : {Slider::home, Slider::away}) {
            if (!shown.has(slider.first_pose + pose)) {
                if (meets(shape, pose, capsule, motion, box) || encloses(shape, pose, capsule.a))
                    found.set(slider.first_pose + pose);
            } else if (meets(shape, pose, leaning, motion, box)) {
                for (std::uint32_t other = 0; other < Slider::pose_count; ++other) {
                    if (other != pose) found.set(slider.first_pose + other);
                }
            }
        }
    }

    constexpr void add_poses(const PlayScene& scene, const Filter& stops_shots) {
        Array<Facet> posed_zones;
        for (const std::uint32_t index : logic_.zone_rules) add_zone(logic_.rules[index], posed_zones);
        whole = fixed;
        whole.volumes.append(posed_zones);
        Character shot{.radius = agent_.radius,
                       .mover = {.filter = stops_shots, .layers = scene.character.mover.layers}};
        if (none_of(logic_.rules, [](const Rule& rule) { return rule.shot != nullptr; })) shot.mover.layers = 0;
        blockers = snapshot_of(scene.world, shot);
        for (const Slider& slider : logic_.sliders) add_slider(slider, scene.character, shot);
    }

    constexpr void add_zone(const Rule& rule, Array<Facet>& posed) {
        for (ConvexPiece& piece : pieces_of(*rule.touch, agent_)) {
            if (rule.always_stops()) {
                add_facets(fixed.volumes, piece, {.role = Role::exit});
            } else if (rule.is_barrier()) {
                add_facets(posed, piece, {.role = Role::exit, .pose = rule.zone});
            }
            zone_pieces.push_back(std::move(piece));
        }
    }

    constexpr void add_slider(const Slider& slider, const Character& character, const Character& shot) {
        Body body = slider.body;
        body.placement = {};
        body.layers = PlayScene::slider_layer;
        const Snapshot own = snapshot_of(ArrayView<const Body>(&body, 1), character);
        const Snapshot own_blockers = snapshot_of(ArrayView<const Body>(&body, 1), shot);
        whole.is_coarse = whole.is_coarse || own.is_coarse;
        Shape& shape = shapes_.push_back(Shape{own.solids});
        const bool has_away = !slider.path.empty() && !slider.is_platform();
        for (const Slider::Pose pose : {Slider::home, Slider::away}) {
            if (pose == Slider::away && !has_away) continue;
            const RigidTransform& placement = slider.before(pose == Slider::away ? slider.path.size() : 0);
            for (Facet facet : moved(own_blockers.solids, placement)) {
                facet.pose = slider.first_pose + pose;
                blockers.solids.push_back(facet);
            }
            for (Facet facet : moved(own.solids, placement)) {
                facet.pose = slider.first_pose + pose;
                whole.solids.push_back(facet);
                shape.boxes[pose] = joined(shape.boxes[pose], shape.facets[pose].push_back({facet, frame_}).box);
            }
        }
        possible_.set(slider.first_pose + Slider::home);
        possible_.set(slider.first_pose + Slider::away, has_away);
        possible_.set(slider.first_pose + Slider::gone, slider.path.empty() || slider.removed_by != no_index);
        possible_.set(slider.first_pose + Slider::loose, slider.is_platform());
        if (slider.path.empty()) add_move(slider, slider.body.placement, slider.body.placement, 0, 0);
        for (std::size_t stop = 0; stop < slider.path.size(); ++stop) add_leg(slider, stop);
        if (!character.keeps_platform_velocity) shape.thrown = {};
    }

    static constexpr Array<Facet> moved(Array<Facet> facets, const RigidTransform& placement) {
        for (Facet& facet : facets) {
            for (Vector3* corner : {&facet.a, &facet.b, &facet.c}) *corner = transform(*corner, placement);
            facet.name = 0;
        }
        return facets;
    }

    /// A turn is cut into parts that are nearly straight.
    constexpr void add_leg(const Slider& slider, std::size_t stop) {
        constexpr int turning_parts = 16;
        const Stop& end = slider.path[stop];
        const bool turns = slider.before(stop).rotation != end.placement.rotation;
        const int parts = turns ? turning_parts : 1;
        for (int i = 0; i < parts; ++i) {
            // A chord of at most a sixteenth of a half turn is under a fortieth of its length from its arc.
            add_move(slider, slider.toward(stop, 1.0 * i / parts), slider.toward(stop, (i + 1.0) / parts),
                     double{end.seconds} / parts, turns ? 1.0 / 40 : 0);
        }
    }

    /// `bow` is how far a point strays from its straight line, as a share of that line.
    constexpr void add_move(const Slider& slider, const RigidTransform& start, const RigidTransform& end,
                            double seconds, double bow) {
        Shape& shape = shapes_.back();
        const Array<Facet>& own = shape.own;
        const Array<Facet> from = moved(own, start), to = moved(own, end);
        BoxCore first = core_of(empty_box), last = first;
        double longest = 0;
        for (std::size_t i = 0; i < own.size(); ++i) {
            first = joined(first, box_in(frame_, from[i]));
            last = joined(last, box_in(frame_, to[i]));
            for (const auto corner : {&Facet::a, &Facet::b, &Facet::c}) {
                const Double3 way = widen(to[i].*corner) - widen(from[i].*corner);
                longest = greater(longest, length(way));
                if (seconds == 0) continue;
                const Vector3 velocity = narrow(way * ((1 + bow) / seconds));
                shape.thrown.include(throw_of(agent_, velocity));
                if (logic_.can_lapse(slider.fact)) shape.thrown.include(throw_of(agent_, -velocity));
            }
        }
        add_way(shape, grown(first, mul(longest, bow)), grown(last, mul(longest, bow)));
        const Array<double> lifts[2] = {lifts_of(from), lifts_of(to)};
        for (std::size_t i = 0; i < own.size(); ++i) {
            const double lift = greater(lifts[0][i], lifts[1][i]);
            if (lift < 0) continue;
            const Facet like{.role = Role::carrier, .pose = slider.first_pose + Slider::loose};
            const auto add = [&](Array<Vector3> points) {
                add_facets(whole.volumes, {std::move(points), own[i].radius + lift + mul(longest, bow)}, like);
            };
            // One that jumps carries nobody, but is there at both ends.
            if (seconds > 0) add({from[i].a, from[i].b, from[i].c, to[i].a, to[i].b, to[i].c});
            if (seconds == 0) add({from[i].a, from[i].b, from[i].c});
            if (seconds == 0 && start != end) add({to[i].a, to[i].b, to[i].c});
        }
    }

    /// Boxes along a straight move, so that a slanting one does not take up a whole room.
    static constexpr void add_way(Shape& shape, const BoxCore& first, const BoxCore& last) {
        constexpr int parts = 8;
        const auto at = [&](int part) {
            const double share = 1.0 * part / parts;
            return BoxCore{first.low + (last.low - first.low) * share, first.high + (last.high - first.high) * share};
        };
        for (int i = 0; i < parts; ++i) shape.way.push_back(joined(at(i), at(i + 1)));
        shape.bounds = joined(shape.bounds, joined(first, last));
    }

    /// How far over each facet the feet can be when they stand on it. It is negative for a wall or an underside.
    [[nodiscard]] constexpr Array<double> lifts_of(const Array<Facet>& facets) const {
        Array<Obstacle> all;
        all.reserve(facets.size());
        for (const Facet& facet : facets) all.push_back({facet, frame_});
        Array<double> lifts;
        const double walkable = greater(sine_cosine(agent_.max_slope).cosine, least_support);
        for (const Obstacle& one : all) {
            const Double3 middle = (one.corners[0] + one.corners[1] + one.corners[2]) / 3;
            // A lone sheet bears the character whichever way it is wound.
            const auto is_over = [&](const Obstacle& other) {
                return other.facing_over({middle.x, middle.z}) > 0 && other.height_at({middle.x, middle.z}) > middle.y;
            };
            const bool bears =
                one.facet.radius > 0 ||
                (one.normal.y >= least_support && (one.facing_over({middle.x, middle.z}) > 0 || none_of(all, is_over)));
            lifts.push_back(bears ? agent_.radii(1 / greater(one.normal.y, walkable) - 1) : -1);
        }
        return lifts;
    }

    const Logic& logic_;
    Agent agent_;
    DoubleTransform frame_;
    Array<Shape> shapes_;
    /// The poses in which a slider can be at rest.
    Bits possible_;
};

}  // namespace kiln::detail
