#pragma once

#include <kiln/level/queries/raycast.hpp>
#include <kiln/math/trigonometry.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

// A point is buried if every ray from it comes out of something that it never went into. Under an open roof some rays
// do not, and in a room whose faces look inward none does. No edges need meet, so a box may have T-junctions, or no
// bottom.

namespace kiln::detail {

/// How many rays must agree. They cover the upper half of the sky, about 18 degrees apart.
inline constexpr int burial_rays = 64;

/// Gathers the triangles that a ray crosses.
struct FaceCrossings : RayQuery {
    std::vector<LevelHit> hits;

    constexpr bool on_triangle(const RayTarget& target, bool proved) {
        if (target.time(line, false, proved) > math::largest) return false;
        LevelHit hit{};
        target.fill(line, hit);
        hits.push_back(hit);
        return false;
    }

    template <Piece P>
    static constexpr bool on_solid(const P& /*solid*/) noexcept {
        return false;
    }
};

/// The first face by which a ray leaves an object, or the levels as a whole, more often than it has entered.
template <Provider P>
constexpr std::optional<LevelHit> first_exit(const P& provider, const Ray& ray) {
    Tracing<FaceCrossings> crossings{};
    crossings.aim(ray, {});
    provider.template along<false>(ray, crossings);
    // The two faces of a thin wall are in one place, and it is entered before it is left.
    const double thin = rounding_reach(ray.origin);
    const auto order = [&](const LevelHit& hit) {
        return hit.front_face ? hit.t : hit.t + mul<double>(hit.t, placing_error) + thin;
    };
    std::vector<LevelHit>& hits = crossings.hits;
    std::ranges::sort(hits, [&](const LevelHit& a, const LevelHit& b) {
        return order(a) != order(b) ? order(a) < order(b) : comes_first(Part(a), Part(b));
    });
    int exits = 0;
    for (std::size_t i = 0; i < hits.size(); ++i) {
        exits += hits[i].front_face ? -1 : 1;
        int own_exits = 0;
        for (std::size_t j = 0; j <= i; ++j) {
            if (hits[j].body == hits[i].body && hits[j].surface.object == hits[i].surface.object)
                own_exits += hits[j].front_face ? -1 : 1;
        }
        if (exits > 0 || own_exits > 0) return hits[i];
    }
    return std::nullopt;
}

/// The nearest face of what a point is buried in, if it is.
template <Provider P>
constexpr std::optional<LevelHit> burier(const P& provider, const Vector3& point, const Double3& up) {
    // The golden angle, in radians, spreads the rays evenly and keeps them off the grid that a level was drawn on.
    constexpr float turn = 2.3999632f;
    const Double3 east = perpendicular(up);
    const Double3 north = cross(up, east);
    std::optional<LevelHit> nearest;
    for (int index = 0; index < burial_rays; ++index) {
        const double rise = (index + 0.5) / burial_rays;
        const SineCosine bearing = sine_cosine(turn * static_cast<float>(index + 1));
        const Double3 level = (east * bearing.cosine + north * bearing.sine) * square_root(1 - mul(rise, rise));
        const std::optional<LevelHit> exit = first_exit(provider, Ray{point, narrow(level + up * rise)});
        if (!exit) return std::nullopt;
        if (!nearest || exit->t < nearest->t) nearest = exit;
    }
    return nearest;
}

}  // namespace kiln::detail
