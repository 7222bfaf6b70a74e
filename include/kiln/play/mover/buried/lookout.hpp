#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/core/sort.hpp>
#include <kiln/play/mover/buried/faces_crossed.hpp>
#include <kiln/play/mover/limits.hpp>

#include <cstddef>
#include <optional>

// The walls tell the inside of a block from a room. Floors and ceilings cannot: both have ground that faces up, and
// the ceiling of a room is often the back of the floor above. So the rays are horizontal, and start at every height
// from the point to the roof.

namespace kiln::detail {

/// How many rays judge the walls.
inline constexpr int wall_rays = 64;

/// How many rays make a first look. They are at most 33 degrees apart, so they miss no wall of a square room.
inline constexpr int glance_rays = 13;

/// One wall that is close by takes up to half of the rays, give or take two. So a vote by number needs this lead.
inline constexpr int least_lead = 8;

/// A ray stands for more wall the further it goes, up to this many times the median. Past that it has gone through a
/// window.
inline constexpr double most_wall_per_ray = 4;

/// The back faces round a point.
struct Shell {
    LevelHit nearest;
    /// How far away the furthest is.
    double reach;
};

/// What can be seen from a point and from straight above it.
template <Provider P>
class Lookout {
public:
    constexpr Lookout(const P& provider, const Double3& point, const MoverLimits& limits) noexcept
        : provider_(provider), point_(point), limits_(limits), east_(perpendicular(limits.up)) {}

    /// A horizontal unit vector. However many are taken, they are spread evenly, and off the grid of any level.
    [[nodiscard]] constexpr Double3 bearing(int index) const noexcept {
        constexpr float golden_angle = 2.3999632f;
        const SineCosine turn = sine_cosine(golden_angle * static_cast<float>(index + 1));
        return east_ * turn.cosine + cross(limits_.up, east_) * turn.sine;
    }

    [[nodiscard]] constexpr std::optional<LevelHit> first_hit(const Double3& direction) const noexcept {
        std::optional<LevelHit> hit;
        answer_ray<NearestHit>(provider_, Ray{narrow(point_), narrow(direction)}, {}, hit);
        return hit;
    }

    [[nodiscard]] constexpr FacesCrossed<> faces_along(const Double3& direction) const {
        return {provider_, Ray{narrow(point_), narrow(direction)}};
    }

    /// The height of the roof, if there is one and a first look finds the back of any wall.
    [[nodiscard]] constexpr Optional<double> roof_over_back_faces() const {
        const Optional<double> roof = roof_height();
        for (int index = 0; roof && index < glance_rays; ++index) {
            if (look(index, *roof).first_exit() != nullptr) return roof;
        }
        return std::nullopt;
    }

    /// The walls, if the point has a roof and walls, and most of them are seen from behind.
    [[nodiscard]] constexpr Optional<Shell> shell() const {
        const Optional<double> roof = roof_over_back_faces();
        if (!roof) return std::nullopt;
        Array<FacesCrossed<>> walls;
        walls.reserve(wall_rays);
        int open = 0;
        for (int index = 0; index < wall_rays; ++index) {
            walls.push_back(look(index, *roof));
            const LevelHit* const hit = walls.back().first();
            if (hit == nullptr && ++open > wall_rays / 2) return std::nullopt;
            if (hit == nullptr || (hit->front_face && limits_.walkable(widen(hit->normal)))) walls.pop_back();
        }
        // Every ray from a cellar comes out of the hill over it. But the hill is out of sight, and has no bottom.
        const bool is_inside = any_of(walls, [](const FacesCrossed<>& wall) { return wall.meets_back(); }) ||
                               faces_along(limits_.up).meets_back() || faces_along(-limits_.up).first_exit() != nullptr;
        return is_inside && !walls.empty() ? vote(walls) : std::nullopt;
    }

private:
    /// Empty under the open sky. A skylight or a crack is too narrow for rays that lean by 27 degrees.
    [[nodiscard]] constexpr Optional<double> roof_height() const noexcept {
        if (const std::optional<LevelHit> roof = first_hit(limits_.up)) return roof->t;
        double highest = 0;
        for (int index = 0; index < glance_rays; ++index) {
            const std::optional<LevelHit> hit = first_hit(limits_.up + bearing(index) / 2);
            if (!hit) return std::nullopt;
            highest = greater<double>(highest, hit->t);
        }
        return highest;
    }

    [[nodiscard]] constexpr FacesCrossed<> look(int index, double roof) const {
        // The square root of 2 spreads the heights as the golden angle does the bearings, and never in step with it.
        const double turns = mul(index + 1.0, 1.4142135623730951);
        const Double3 origin = point_ + limits_.up * mul(roof, turns - floor_of(turns));
        return {provider_, Ray{narrow(origin), narrow(bearing(index))}};
    }

    /// A ray is behind a wall if it leaves more than it enters: of everything, or of one object whose back is in view.
    /// The rays vote by number and by area, so that a panel close by cannot hide the walls beyond it.
    static constexpr Optional<Shell> vote(const Array<FacesCrossed<>>& walls) {
        Array<Part> backs;
        Array<float> distances;
        for (const FacesCrossed<>& wall : walls) {
            distances.push_back(wall.first()->t);
            const auto is_same = [&](const Part& part) { return FacesCrossed<>::are_one_object(part, *wall.first()); };
            if (wall.sees_back() && none_of(backs, is_same)) backs.push_back(*wall.first());
        }
        sort(distances);
        const double most_area = mul<double>(distances[distances.size() / 2], most_wall_per_ray);

        Optional<Shell> found;
        int lead = 0;
        double lead_in_area = 0;
        for (const FacesCrossed<>& wall : walls) {
            const LevelHit* exit = wall.first_exit();
            for (std::size_t i = 0; exit == nullptr && i < backs.size(); ++i) exit = wall.first_exit(&backs[i]);
            const double area = lesser<double>(wall.first()->t, most_area);
            lead += exit != nullptr ? 1 : -1;
            lead_in_area += exit != nullptr ? area : -area;
            if (exit == nullptr) continue;
            if (!found) found = Shell{*exit, 0};
            if (exit->t < found->nearest.t) found->nearest = *exit;
            found->reach = greater<double>(found->reach, wall.first()->t);
        }
        return lead >= least_lead || lead_in_area >= 0 ? found : std::nullopt;
    }

    const P& provider_;
    Double3 point_;
    MoverLimits limits_;
    Double3 east_;
};

}  // namespace kiln::detail
