#pragma once

#include <kiln/shapes/convex.hpp>

#include <algorithm>
#include <cmath>
#include <complex>
#include <queue>
#include <vector>

// A floor from above, by brute force. It uses kiln's structs, and none of its arithmetic.

namespace kiln::oracle {

/// x and z.
using Spot = std::complex<double>;

inline double cross(Spot a, Spot b) { return a.real() * b.imag() - a.imag() * b.real(); }

/// Whatever is within `radius` of a convex polygon.
struct Blot {
    std::vector<Spot> outline;
    double radius = 0;

    [[nodiscard]] double distance(Spot spot) const {
        double least = HUGE_VAL;
        bool inside = outline.size() > 2;
        for (std::size_t i = 0; i < outline.size(); ++i) {
            const Spot edge = outline[(i + 1) % outline.size()] - outline[i];
            const Spot offset = spot - outline[i];
            const double along = edge == Spot{} ? 0 : (offset * conj(edge)).real() / norm(edge);
            least = std::min(least, norm(offset - edge * std::clamp(along, 0.0, 1.0)));
            inside = inside && cross(edge, offset) > 0;
        }
        return inside ? 0 : std::max(std::sqrt(least) - radius, 0.0);
    }
};

/// The part of the hull of some points that is between a region's bottom and top.
inline Blot blot_of(const std::vector<Vector3>& points, const BoundingBox& region) {
    std::vector<Spot> spots;
    for (const Vector3& a : points) {
        if (a.y >= region.min.y && a.y <= region.max.y) spots.emplace_back(a.x, a.z);
        for (const Vector3& b : points) {
            for (const double y : {region.min.y, region.max.y}) {
                if (a.y < y && y < b.y)
                    spots.push_back(Spot(a.x, a.z) +
                                    (Spot(b.x, b.z) - Spot(a.x, a.z)) * (y - a.y) / (double{b.y} - a.y));
            }
        }
    }
    // Andrew's monotone chain.
    std::ranges::sort(spots, {}, [](Spot spot) { return std::pair(spot.real(), spot.imag()); });
    if (spots.size() < 3) return {spots};
    std::vector<Spot> hull;
    for (int half = 0; half < 2; ++half) {
        const std::size_t start = hull.size();
        for (const Spot spot : spots) {
            while (hull.size() >= start + 2 && cross(hull.back() - hull.end()[-2], spot - hull.back()) <= 0)
                hull.pop_back();
            hull.push_back(spot);
        }
        hull.pop_back();
        std::ranges::reverse(spots);
    }
    return {hull};
}

inline Blot blot_of(const BoundingSphere& ball, const BoundingBox& region) {
    const double off = double{std::clamp(ball.center.y, region.min.y, region.max.y)} - ball.center.y;
    if (std::abs(off) > ball.radius) return {};
    return {{Spot(ball.center.x, ball.center.z)}, std::sqrt(double{ball.radius} * ball.radius - off * off)};
}

inline double clearance(const std::vector<Blot>& blots, Spot spot) {
    double least = HUGE_VAL;
    for (const Blot& blot : blots) least = std::min(least, blot.distance(spot));
    return least;
}

/// The radius of the largest disc that touches nothing and has its centre in the region, to a thousandth below.
/// Anything under `least` gives `least`. It halves rectangles, since clearance changes no faster than the place.
inline double greatest_clearance(const std::vector<Blot>& blots, const BoundingBox& region, double least) {
    struct Patch {
        double bound;
        Spot center, half;
        bool operator<(const Patch& other) const { return bound < other.bound; }
    };
    double best = least;
    std::priority_queue<Patch> patches;
    const auto add = [&](Spot center, Spot half) {
        const double here = clearance(blots, center);
        best = std::max(best, here);
        patches.push({here + abs(half), center, half});
    };
    const Spot low(region.min.x, region.min.z);
    const Spot high(region.max.x, region.max.z);
    for (add((low + high) / 2.0, (high - low) / 2.0); patches.top().bound > best * 1.001;) {
        const auto [bound, center, half] = patches.top();
        patches.pop();
        const Spot step = half.real() > half.imag() ? Spot(half.real() / 2, 0) : Spot(0, half.imag() / 2);
        add(center - step, half - step);
        add(center + step, half - step);
    }
    return best;
}

/// Whether polygons cover a region, where all corners are small whole numbers. It tries a point in every face of the
/// arrangement of their edges. On such a lattice, numbers that differ at all differ by far more than `same`.
inline bool covers_lattice(const std::vector<Blot>& blots, const BoundingBox& region) {
    constexpr double same = 1e-10;
    struct Line {
        Spot from, along;
    };
    std::vector<Line> lines{{Spot(0, region.min.z), 1}, {Spot(0, region.max.z), 1}};
    for (const Blot& blot : blots) {
        for (std::size_t i = 0; i < blot.outline.size(); ++i) {
            lines.push_back({blot.outline[i], blot.outline[(i + 1) % blot.outline.size()] - blot.outline[i]});
            lines.push_back({blot.outline[i], 1});
        }
    }
    // Along a line, the ends and the middle between each two crossings.
    const auto samples = [&](std::vector<double> stops, double low, double high) {
        for (double& stop : stops) stop = std::clamp(stop, low, high);
        stops.insert(stops.end(), {low, high});
        std::ranges::sort(stops);
        std::vector<double> middles{low, high};
        for (std::size_t i = 1; i < stops.size(); ++i) {
            if (stops[i] - stops[i - 1] > same) middles.push_back((stops[i] + stops[i - 1]) / 2);
        }
        return middles;
    };
    const auto crossing = [](const Line& a, const Line& b) {
        const double turn = cross(a.along, b.along);
        return turn == 0 ? a.from : a.from + a.along * cross(b.from - a.from, b.along) / turn;
    };
    std::vector<double> xs;
    for (const Line& a : lines) {
        for (const Line& b : lines) xs.push_back(crossing(a, b).real());
    }
    for (const double x : samples(xs, region.min.x, region.max.x)) {
        std::vector<double> zs;
        zs.reserve(std::size(lines));
        for (const Line& line : lines) zs.push_back(crossing(line, {x, Spot(0, 1)}).imag());
        for (const double z : samples(zs, region.min.z, region.max.z)) {
            if (clearance(blots, {x, z}) > same) return false;
        }
    }
    return true;
}

}  // namespace kiln::oracle
