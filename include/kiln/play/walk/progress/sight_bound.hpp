#pragma once

// Proves that no straight line between two convex sets is free. It takes a facet on the line between their centres.
// Every line that crosses this facet's plane does so in a facet, or in a portal: a convex piece of what the facets in
// the plane leave open. A portal is shut if either set is hidden from it, which is the same question again.

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/core/pair.hpp>
#include <kiln/core/sort.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/play/walk/bits.hpp>
#include <kiln/play/walk/space/facet_tree.hpp>
#include <kiln/play/walk/space/obstacle.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

namespace kiln::detail {

/// Stands for its convex hull. Those of a polygon are in order, and may be just one or two.
using HullPoints = Array<Double3>;

/// A plane, to cut HullPoints with. Polygon would not do, since it drops corners when it is full.
struct CuttingPlane {
    Double3 normal, point;

    [[nodiscard]] constexpr double height(const Double3& at) const noexcept { return dot(normal, at - point); }
    [[nodiscard]] constexpr CuttingPlane flipped() const noexcept { return {-normal, point}; }

    /// The part of a polygon that is not behind it.
    [[nodiscard]] constexpr HullPoints front_of(const HullPoints& polygon) const {
        HullPoints kept;
        kept.reserve(polygon.size() + 1);
        for (std::size_t i = 0; i < polygon.size(); ++i) {
            const Double3 &from = polygon[i], &to = polygon[i + 1 < polygon.size() ? i + 1 : 0];
            const double first = height(from), second = height(to);
            if (first >= 0) kept.push_back(from);
            if ((first < 0) != (second < 0)) kept.push_back(from + (to - from) * (first / (first - second)));
        }
        return kept;
    }

    /// The polygon in which it meets a hull, once the corners within `flush` of it have been moved onto it.
    [[nodiscard]] constexpr HullPoints section(const HullPoints& hull, double flush) const {
        HullPoints points;
        points.reserve(hull.size() * hull.size() / 4 + hull.size());
        for (const Double3& from : hull) {
            const double first = height(from);
            if (magnitude(first) <= flush) points.push_back(from - normal * first);
            for (std::size_t i = 0; first > flush && i < hull.size(); ++i) {
                if (const double second = height(hull[i]); second < -flush)
                    points.push_back(from + (hull[i] - from) * (first / (first - second)));
            }
        }
        return outline(std::move(points));
    }

private:
    /// Andrew's monotone chain.
    [[nodiscard]] constexpr HullPoints outline(HullPoints points) const {
        if (points.size() < 3) return points;
        constexpr double Double3::* axes[] = {&Double3::x, &Double3::y, &Double3::z};
        const int axis = major_axis(normal);
        const auto u = axes[(axis + 1) % 3], v = axes[(axis + 2) % 3], w = axes[axis];
        sort(points, [&](const Double3& a, const Double3& b) {
            if (a.*u != b.*u) return a.*u < b.*u;
            return a.*v != b.*v ? a.*v < b.*v : a.*w < b.*w;
        });
        HullPoints chain;
        chain.reserve(points.size() + 1);
        for (int side = 0; side < 2; ++side) {
            const std::size_t start = chain.size();
            for (const Double3& next : points) {
                for (; chain.size() > start + 1; chain.pop_back()) {
                    const Double3 a = chain.back() - chain[chain.size() - 2], b = next - chain.back();
                    if (mul(a.*u, b.*v) > mul(a.*v, b.*u)) break;
                }
                chain.push_back(next);
            }
            chain.pop_back();
            reverse(points.begin(), points.end());
        }
        return chain;
    }
};

/// Bounds what a shot can reach. A line that comes within `precision` / 128 of a facet may be taken to be stopped.
class SightBound {
public:
    /// `solids` stop shots from both sides, but for those with a radius. No box under `precision` is halved.
    constexpr SightBound(const FacetTree& solids, const DoubleTransform& frame, double precision)
        : solids_(solids), precision_(precision), flush_(precision / 4096) {
        faces_.reserve(solids.size());
        for (std::uint32_t i = 0; i < solids.size(); ++i) faces_.push_back({solids.at(i), frame});
    }

    /// Empty if a line of at most `range` from one of `eyes` to `target` may be free, among the facets that are fixed
    /// or in `poses`. Otherwise the poses that the proof needs. The boxes are finite, and in the grid's frame.
    constexpr Optional<Bits> hides(ArrayView<const BoxCore> eyes, const BoxCore& target, double range,
                                   const Bits& poses) {
        range_ = range;
        poses_ = poses;
        used_.clear();
        work_ = 0;
        Array<BoxCore> in_range;
        in_range.reserve(eyes.size());
        for (const BoxCore& eye : eyes) {
            if (gap_between(eye, target) <= range) in_range.push_back(eye);
        }
        if (!in_range.empty() && !hides_group(in_range, target)) return std::nullopt;
        Bits needed;
        for (const std::uint32_t pose : used_) needed.set(pose);
        return needed;
    }

    /// How many lines and polygons the last call tested.
    [[nodiscard]] constexpr std::uint32_t work() const noexcept { return work_; }

private:
    /// For a call, and for one pair of boxes before they are halved.
    static constexpr std::uint32_t most_work = 20'000, most_work_for_pair = 128;
    /// Each cut may move a line by `flush_`, and the last grows a facet by under 6 times that: 32 in all.
    static constexpr int most_cuts = 24;

    static constexpr HullPoints corners_of(const BoxCore& box) {
        const auto& [a, b] = box;
        return {a, {b.x, a.y, a.z}, {a.x, b.y, a.z}, {b.x, b.y, a.z}, {a.x, a.y, b.z}, {b.x, a.y, b.z}, {a.x, b.y, b.z},
                b};
    }

    static constexpr Double3 center_of(const HullPoints& hull) noexcept {
        Double3 sum{};
        for (const Double3& corner : hull) sum = sum + corner;
        return sum / static_cast<double>(hull.size());
    }

    /// Twice the area of a convex polygon.
    static constexpr double area_of(ArrayView<const Double3> polygon) noexcept {
        Double3 sum{};
        for (std::size_t i = 2; i < polygon.size(); ++i)
            sum = sum + cross(polygon[i - 1] - polygon[0], polygon[i] - polygon[0]);
        return length(sum);
    }

    static constexpr HullPoints both(HullPoints a, const HullPoints& b) {
        a.append(b);
        return a;
    }

    static constexpr BoxCore box_of(ArrayView<const Double3> points) noexcept {
        BoxCore all{points[0], points[0]};
        for (const Double3& point : points) all = joined(all, {point, point});
        return all;
    }

    constexpr bool hides_group(ArrayView<BoxCore> eyes, const BoxCore& target) {
        if (eyes.size() == 1) return hides_box(eyes[0], target);
        BoxCore all = eyes[0];
        for (const BoxCore& eye : eyes) all = joined(all, eye);
        // A group that fills much of the view is cheaper in parts.
        if (largest_magnitude(all.high - all.low) <= 2 * gap_between(all, target) && proves(all, target)) return true;
        // The nearer half comes first, as it is likelier to see. Halving space, unlike a median, needs no order.
        const int axis = major_axis(all.high - all.low);
        const auto place = [&](const BoxCore& box) { return box.low[axis] + box.high[axis]; };
        const auto is_near = [&](const BoxCore& box) {
            return (place(box) < place(all)) == (place(target) < place(all));
        };
        std::size_t count = 0;
        for (BoxCore& eye : eyes) {
            if (is_near(eye)) swap_items(eye, eyes[count++]);
        }
        if (count % eyes.size() == 0) count = eyes.size() / 2;
        return hides_group(eyes.first(count), target) && hides_group(eyes.subspan(count), target);
    }

    constexpr bool hides_box(const BoxCore& eye, const BoxCore& target) {
        if (gap_between(eye, target) > range_ || proves(eye, target)) return true;
        const Double3 from = (target.low + target.high) / 2, to = (eye.low + eye.high) / 2;
        if (work_ >= most_work || overlap(eye, target)) return false;
        if (length(to - from) <= range_ && blocker({from}, {to}) == nullptr) return false;
        const bool is_eye = largest_magnitude(eye.high - eye.low) > largest_magnitude(target.high - target.low);
        const BoxCore& whole = is_eye ? eye : target;
        const Double3 size = whole.high - whole.low;
        if (largest_magnitude(size) <= precision_) return false;
        const Double3 half = unit_axis(major_axis(size)) * (largest_magnitude(size) / 2);
        BoxCore halves[2] = {{whole.low, whole.high - half}, {whole.low + half, whole.high}};
        if (dot(half, is_eye ? from - to : to - from) > 0) swap_items(halves[0], halves[1]);
        return all_of(halves,
                      [&](const BoxCore& part) { return is_eye ? hides_box(part, target) : hides_box(eye, part); });
    }

    constexpr bool proves(const BoxCore& eye, const BoxCore& target) {
        limit_ = lesser(work_ + most_work_for_pair, most_work);
        return work_ < limit_ && !overlap(eye, target) && separates(corners_of(target), corners_of(eye), most_cuts);
    }

    [[nodiscard]] constexpr bool is_there(const Obstacle& face) const noexcept {
        return face.facet.radius == 0 && (face.facet.pose == 0 || poses_.has(face.facet.pose)) &&
               face.normal != Double3{};
    }

    /// Of the facets between the centres of two hulls, the one that fills most of the shaft. It only guides the proof.
    [[nodiscard]] constexpr const Obstacle* blocker(const HullPoints& source, const HullPoints& goal) const {
        const Double3 from = center_of(source), to = center_of(goal), way = to - from;
        const auto width_of = [&](const BoxCore& box) { return length(box.high - box.low) + flush_; };
        const double source_width = width_of(box_of(source)), goal_width = width_of(box_of(goal));
        const Obstacle* best = nullptr;
        double most = 0;
        const auto weigh = [&](std::uint32_t index) {
            const Obstacle& face = faces_[index];
            const auto& [a, b, c] = face.corners;
            const double first = dot(face.normal, from - a), second = dot(face.normal, to - a);
            if (lesser(first, second) >= -flush_ || greater(first, second) <= flush_ || !is_there(face)) return false;
            const double share = first / (first - second);
            const Double3 at = from + way * share, area = cross(b - a, c - a);
            const auto is_inside = [&](const Double3& start, const Double3& end) {
                return dot(cross(end - start, at - start), area) >= mul(length_squared(area), -0x1p-20);
            };
            if (!is_inside(a, b) || !is_inside(b, c) || !is_inside(c, a)) return false;
            const double fill =
                magnitude(dot(area, way)) / squared(source_width + mul(goal_width - source_width, share));
            if (fill > most) best = &face;
            most = greater(most, fill);
            return false;
        };
        // The tree is asked about boxes, which are tight only round short stretches.
        const int stretches = 1 + static_cast<int>(lesser(length(way) / (128 * precision_), 31.0));
        for (int i = 0; i < stretches; ++i) {
            const Double3 ends[2] = {from + way * i / stretches, from + way * (i + 1) / stretches};
            solids_.any_in(grown(box_of(ends), flush_), weigh);
        }
        return best;
    }

    /// Whether every line from one hull to another is stopped.
    constexpr bool separates(HullPoints source, HullPoints goal, int cuts) {
        if (cuts == 0 || ++work_ > limit_) return false;
        const Obstacle* const face = blocker(source, goal);
        if (face == nullptr) return false;
        CuttingPlane plane{face->normal, face->corners[0]};
        if (plane.height(center_of(source)) < 0) plane = plane.flipped();
        const std::size_t known = used_.size();
        // What is on the wrong side of the plane needs another.
        const HullPoints source_rest = split(source, plane);
        if (source_rest.empty() || separates(source_rest, goal, cuts - 1)) {
            const HullPoints goal_rest = split(goal, plane.flipped());
            if ((goal_rest.empty() || separates(source, goal_rest, cuts - 1)) && shuts(plane, source, goal, cuts - 1))
                return true;
        }
        used_.resize(known);
        return false;
    }

    /// Takes from a hull what is behind a plane, and gives that.
    constexpr HullPoints split(HullPoints& hull, const CuttingPlane& plane) const {
        if (none_of(hull, [&](const Double3& at) { return plane.height(at) < -flush_; })) return {};
        HullPoints front = plane.section(hull, flush_), back = front;
        for (const Double3& at : hull) {
            if (magnitude(plane.height(at)) > flush_) (plane.height(at) > 0 ? front : back).push_back(at);
        }
        hull = std::move(front);
        return back;
    }

    /// As separates(), for hulls on the two sides of a plane.
    constexpr bool shuts(const CuttingPlane& plane, const HullPoints& source, const HullPoints& goal, int cuts) {
        // Each with the first facet that has not been taken from it.
        Array<Pair<HullPoints, std::size_t>> open;
        open.push_back({plane.section(both(source, goal), flush_), 0});
        const Array<Pair<double, std::uint32_t>> wall = wall_in(plane, box_of(open[0].first));
        Array<HullPoints> portals;
        while (!open.empty()) {
            auto [piece, next] = std::move(open.back());
            open.pop_back();
            if (++work_ > limit_) return false;
            const BoxCore reach = grown(box_of(piece), 4 * flush_);
            const auto is_cut_by = [&](const Obstacle& face, const HullPoints& whole, std::size_t after) {
                std::optional<Array<HullPoints>> rest = without(whole, face, plane.normal);
                if (!rest) return false;
                if (face.facet.pose != 0) used_.push_back(face.facet.pose);
                for (HullPoints& part : *rest) open.push_back({std::move(part), after});
                return true;
            };
            for (; next < wall.size(); ++next) {
                const Obstacle& face = faces_[wall[next].second];
                if (overlap(face.box, reach) && is_cut_by(face, piece, next + 1)) break;
            }
            if (next == wall.size()) add_portal(portals, std::move(piece), plane);
        }
        return all_of(portals, [&](const HullPoints& portal) {
            return separates(source, portal, cuts) || separates(portal, goal, cuts);
        });
    }

    /// The facets of a plane that may be in a box, largest first, so that they leave few pieces.
    [[nodiscard]] constexpr Array<Pair<double, std::uint32_t>> wall_in(const CuttingPlane& plane,
                                                                       const BoxCore& box) const {
        Array<Pair<double, std::uint32_t>> wall;
        const auto is_flush = [&](const Double3& at) { return magnitude(plane.height(at)) <= flush_; };
        solids_.any_in(grown(box, 4 * flush_), [&](std::uint32_t index) {
            const Obstacle& face = faces_[index];
            if (all_of(face.corners, is_flush) && is_there(face)) wall.push_back({-area_of(face.corners), index});
            return false;
        });
        sort(wall);
        return wall;
    }

    /// Joins pieces that are all but convex together, since each portal needs a proof of its own.
    constexpr void add_portal(Array<HullPoints>& portals, HullPoints piece, const CuttingPlane& plane) const {
        for (auto other = portals.begin(); other != portals.end(); ++other) {
            if (!overlap(grown(box_of(piece), 8 * flush_), box_of(*other))) continue;
            HullPoints whole = plane.section(both(piece, *other), flush_);
            if (area_of(whole) > mul(area_of(piece) + area_of(*other), 1 + 0x1p-10)) continue;
            portals.erase(other);
            return add_portal(portals, std::move(whole), plane);
        }
        portals.push_back(std::move(piece));
    }

    /// What a facet leaves of a polygon, if they meet. It is grown, so that a seam leaves no sliver.
    [[nodiscard]] constexpr std::optional<Array<HullPoints>> without(HullPoints piece, const Obstacle& face,
                                                                     const Double3& normal) const {
        Double3 a = face.corners[0], b = face.corners[1], c = face.corners[2];
        for (int i = 0; i < 2 && length_squared(b - a) < greater(length_squared(c - b), length_squared(a - c)); ++i)
            a = swap_in(b, swap_in(c, a));
        const Double3 up = dot(cross(b - a, c - a), normal) > 0 ? normal : -normal;
        // The last two keep the sharp corners, which are at the ends of the longest edge, from growing spikes.
        const CuttingPlane bounds[] = {
            {cross(b - a, up), a}, {cross(c - b, up), b}, {cross(a - c, up), c}, {a - b, a}, {b - a, b}};
        Array<HullPoints> rest;
        for (CuttingPlane side : bounds) {
            side.point = side.point + unit(side.normal) * (2 * flush_);
            const auto is_outside = [&](const Double3& at) { return side.height(at) > 0; };
            if (none_of(piece, is_outside)) continue;
            if (all_of(piece, is_outside)) return std::nullopt;
            rest.push_back(side.front_of(piece));
            piece = side.flipped().front_of(piece);
        }
        return rest;
    }

    FacetTree solids_;
    Array<Obstacle> faces_;
    /// A point within `flush_` of a plane is on it.
    double precision_, flush_;
    double range_ = 0;
    Bits poses_;
    Array<std::uint32_t> used_;
    std::uint32_t work_ = 0, limit_ = 0;
};

}  // namespace kiln::detail
