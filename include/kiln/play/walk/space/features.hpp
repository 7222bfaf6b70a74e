#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/inplace_vector.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/pair.hpp>
#include <kiln/play/walk/space/blocked.hpp>
#include <kiln/queries/distance/closed_forms.hpp>

#include <cstddef>

// A capsule touches a face, a convex edge or a convex corner. A seam between flush facets is none of those, so it is
// left out here, however the facets meet.

namespace kiln::detail {

/// Unit normals, and all between them: one, an arc, or a triangle on the sphere.
struct Normals {
    Double3 corners[3]{};
    int count = 1;

    /// The index at which the longest side starts, and that side's chord, squared.
    [[nodiscard]] constexpr Pair<int, double> longest_side() const noexcept {
        Pair<int, double> longest{0, 0};
        for (int i = 0; i < (count == 3 ? 3 : count - 1); ++i) {
            const double chord = length_squared(corners[(i + 1) % count] - corners[i]);
            if (chord > longest.second) longest = {i, chord};
        }
        return longest;
    }

    /// One of the two halves, by the longest side.
    [[nodiscard]] constexpr Normals half(int which) const noexcept {
        const int from = longest_side().first, to = (from + 1) % count;
        Normals part = *this;
        part.corners[which == 0 ? from : to] = unit(corners[from] + corners[to]);
        return part;
    }

    /// They all lie in the hull of the corners, and of the corners times this. No side may be over a right angle.
    [[nodiscard]] constexpr double bulge() const noexcept {
        return 1 / square_root(1 - longest_side().second / (count == 3 ? 3 : 4));
    }

    [[nodiscard]] constexpr BoxCore box() const noexcept {
        BoxCore all{corners[0], corners[0]};
        if (count == 1) return all;
        for (int i = 1; i < count; ++i) all = joined(all, {corners[i], corners[i]});
        const double scale = bulge();
        return {component_max(component_min(all.low, all.low * scale), {-1, -1, -1}),
                component_min(component_max(all.high, all.high * scale), {1, 1, 1})};
    }
};

/// A part of a surface, and the normals with which a capsule can touch it.
struct Feature {
    /// The corners of a face, the ends of an edge, or a point.
    Double3 points[3]{};
    int point_count = 0;
    Normals normals{};
    /// Whether it borders walkable ground, and so holds the character at a steeper angle than that.
    bool has_tread = false;
};

/// A convex polygon, which may be a line or a point, as planes cut it down.
struct Polygon {
    /// A triangle can gain a corner from each side of a box.
    static constexpr int capacity = 12;

    Double3 points[capacity];
    int count = 0;

    /// Keeps what is in front of a plane, which is given by each point's height over it.
    template <Callable<const Double3&> Height>
    constexpr void clip(const Height& height) noexcept {
        double heights[capacity];
        bool is_cut = false;
        for (int i = 0; i < count; ++i) is_cut |= (heights[i] = height(points[i])) < 0;
        if (!is_cut) return;
        Double3 kept[capacity];
        int size = 0;
        for (int i = 0; i < count && size < capacity - 1; ++i) {
            const int next = i + 1 < count ? i + 1 : 0;
            if (heights[i] >= 0) kept[size++] = points[i];
            // The two sides of a line are the same one.
            if ((heights[i] < 0) != (heights[next] < 0) && (count != 2 || i == 0))
                kept[size++] = points[i] + (points[next] - points[i]) * (heights[i] / (heights[i] - heights[next]));
        }
        for (count = 0; count < size; ++count) points[count] = kept[count];
    }

    constexpr void clip(const BoxCore& to) noexcept {
        if (count == 0) return;
        const BoxCore own = box();
        if (!overlap(own, to)) return void(count = 0);
        if (own.low.x < to.low.x) clip([&](const Double3& point) { return point.x - to.low.x; });
        if (own.high.x > to.high.x) clip([&](const Double3& point) { return to.high.x - point.x; });
        if (own.low.z < to.low.z) clip([&](const Double3& point) { return point.z - to.low.z; });
        if (own.high.z > to.high.z) clip([&](const Double3& point) { return to.high.z - point.z; });
        if (own.low.y < to.low.y) clip([&](const Double3& point) { return point.y - to.low.y; });
        if (own.high.y > to.high.y) clip([&](const Double3& point) { return to.high.y - point.y; });
    }

    [[nodiscard]] constexpr BoxCore box() const noexcept {
        BoxCore all{points[0], points[0]};
        for (int i = 1; i < count; ++i) all = joined(all, {points[i], points[i]});
        return all;
    }

    [[nodiscard]] constexpr Double3 center() const noexcept {
        Double3 sum{};
        for (int i = 0; i < count; ++i) sum = sum + points[i];
        return sum / count;
    }
};

constexpr Polygon polygon_of(const Double3 (&points)[3], int count = 3) noexcept {
    return {{points[0], points[1], points[2]}, count};
}

/// Lists the features of one facet.
template <Lazy = {}>
class FeatureFinder {
public:
    /// How far from an edge the mover feels for a tread, in multiples of `flush`: three skins.
    static constexpr double feeler_reach = 24;

    /// Facets within `flush` of each other meet. `walkable` is the least Y of the normal of ground.
    constexpr FeatureFinder(const Obstacle& own, const Obstacles& others, double flush, double walkable,
                            Array<Feature>& found) noexcept
        : own_(own), others_(others), flush_(flush), walkable_(walkable), found_(found) {}

    constexpr void run() {
        const auto& [a, b, c] = own_.corners;
        if (own_.normal != Double3{}) {
            found_.push_back({{a, b, c}, 3, {{own_.normal}}});
            found_.push_back({{a, b, c}, 3, {{-own_.normal}}});
        }
        for (int i = 0; i < 3; ++i) {
            add_edge(own_.corners[i], own_.corners[(i + 1) % 3], own_.corners[(i + 2) % 3]);
            if (i == 0 || (own_.corners[i] != a && own_.corners[i] != own_.corners[i - 1])) add_corner(own_.corners[i]);
        }
    }

private:
    /// An edge that bends by less than this many radians is flat. The faces on both sides cover it, to within a skin.
    static constexpr double least_bend = 0x1p-9;

    /// A half-plane in which a facet leaves a stretch of an edge.
    struct Fin {
        Heights stretch;
        Double3 direction;
        /// How far it goes.
        double width;
    };

    /// Only facets without a radius hide each other's edges.
    [[nodiscard]] constexpr bool can_meet(const Obstacle& other) const noexcept {
        return own_.facet.radius == 0 && other.facet.radius == 0 && other.normal != Double3{};
    }

    /// The part of an edge that lies in a facet, as distances from `from`.
    [[nodiscard]] constexpr Heights stretch_in(const Obstacle& other, const Double3& from, const Double3& along,
                                               double size) const noexcept {
        Heights stretch{0, size};
        const auto keep_behind = [&](const Double3& normal, const Double3& on_plane) {
            const double height = dot(normal, from - on_plane) - flush_, rate = dot(normal, along);
            if (height > 0 && height + mul(rate, size) > 0) stretch = {};
            if (stretch.is_empty() || (height <= 0 && height + mul(rate, size) <= 0)) return;
            stretch = common(stretch, rate > 0 ? Heights{0, -height / rate} : Heights{-height / rate, size});
        };
        keep_behind(other.normal, other.corners[0]);
        keep_behind(-other.normal, other.corners[0]);
        Heights shadow;
        for (int i = 0; i < 3 && stretch.high - stretch.low > 4 * flush_; ++i) {
            const Double3 &start = other.corners[i], side = cross(other.corners[(i + 1) % 3] - start, other.normal);
            keep_behind(unit(dot(side, other.corners[(i + 2) % 3] - start) > 0 ? -side : side), start);
            shadow = joined(shadow, {dot(start - from, along) - flush_, dot(start - from, along) + flush_});
        }
        return common(stretch, shadow);
    }

    constexpr void find_fins(const Double3& from, const Double3& along, double size) {
        fins_.clear();
        const Double3 to = from + along * size;
        const BoxCore reach = grown({component_min(from, to), component_max(from, to)}, flush_);
        for (const Obstacle* other : others_) {
            if (!can_meet(*other) || !overlap(other->box, reach)) continue;
            const Heights stretch = stretch_in(*other, from, along, size);
            if (stretch.high - stretch.low <= 4 * flush_) continue;
            const Double3 across = unit(cross(other->normal, along));
            for (const Double3& direction : {across, -across}) {
                double width = 0;
                for (const Double3& corner : other->corners) width = greater(width, dot(corner - from, direction));
                if (width > 2 * flush_) fins_.push_back({stretch, direction, width});
            }
        }
    }

    constexpr void add_edge(const Double3& from, const Double3& to, const Double3& opposite) {
        const double size = length(to - from);
        if (size == 0) return;
        const Double3 along = (to - from) / size, inward = opposite - from - along * dot(opposite - from, along);
        if (own_.normal == Double3{}) {
            // A line is touched from all round, unless it lies in a facet.
            find_fins(from, along, size);
            for (const Fin& fin : fins_) {
                if (fin.stretch.low <= flush_ && fin.stretch.high >= size - flush_) return;
            }
            Double3 side = perpendicular(along);
            for (int quarter = 0; quarter < 4; ++quarter, side = cross(along, side))
                add_arc({{from, to}, 2, {{side, cross(along, side)}, 2}});
            return;
        }
        find_fins(from, along, size);
        const Fin own{{0, size}, unit(inward), length(inward)};
        for (double start = 0; size - start > flush_;) {
            // Up to where the next fin begins or ends.
            double end = size;
            for (const Fin& fin : fins_) {
                for (const double limit : {fin.stretch.low, fin.stretch.high})
                    if (limit > start + 4 * flush_ && limit < end - 4 * flush_) end = limit;
            }
            add_stretch(from + along * start, from + along * end, own, (start + end) / 2);
            start = end;
        }
    }

    [[nodiscard]] constexpr bool is_by_ground(const Double3& from, const Double3& to) const noexcept {
        return any_of(others_, [&](const Obstacle* other) {
            return other->normal.y >= walkable_ &&
                   length(nearest(PointCore{(from + to) / 2}, other->face()).offset) < feeler_reach * flush_;
        });
    }

    /// The normals of a stretch of an edge are those that point into none of its fins.
    constexpr void add_stretch(const Double3& from, const Double3& to, const Fin& own, double middle) {
        // On each side of its own facet, the fin that is turned furthest from it.
        const Fin* furthest[2] = {&own, &own};
        for (const Fin& fin : fins_) {
            const Fin*& best = furthest[dot(fin.direction, own_.normal) >= 0 ? 0 : 1];
            if (fin.stretch.contains(middle) &&
                dot(fin.direction - best->direction, own.direction) < -squared(least_bend))
                best = &fin;
        }
        // Between two others it is hidden, and they list the edge.
        if (furthest[0] != &own && furthest[1] != &own) return;
        const auto turned = [&](const Fin& fin, const Double3& side) {
            return side * dot(fin.direction, own.direction) - own.direction * magnitude(dot(fin.direction, side));
        };
        const Double3 first = turned(*furthest[0], own_.normal), last = turned(*furthest[1], -own_.normal);
        const Double3 outward = first + last - (furthest[0]->direction + furthest[1]->direction);
        if (length_squared(first - last) < squared(least_bend)) return;
        const Double3 between = unit(outward);
        // A bevel that is narrower than the mover's feeler does not keep it from the tread.
        const auto is_tread = [&](const Double3& normal, const Fin& fin) {
            return normal.y >= walkable_ || (fin.width < feeler_reach * flush_ && is_by_ground(from, to));
        };
        const bool has_tread = is_tread(first, *furthest[0]) || is_tread(last, *furthest[1]);
        if (dot(first, last) >= 0) return add_arc({{from, to}, 2, {{first, last}, 2}, has_tread});
        add_arc({{from, to}, 2, {{first, between}, 2}, has_tread});
        add_arc({{from, to}, 2, {{between, last}, 2}, has_tread});
    }

    /// The capsule's two ends touch an edge from above and from below, so no feature has normals of both kinds.
    constexpr void add_arc(Feature edge) {
        const Double3 first = edge.normals.corners[0], last = edge.normals.corners[1];
        if (lesser(first.y, last.y) < -motion_noise && greater(first.y, last.y) > motion_noise) {
            edge.normals.corners[1] = unit(first * magnitude(last.y) + last * magnitude(first.y));
            found_.push_back(edge);
            edge.normals = {{edge.normals.corners[1], last}, 2};
        }
        found_.push_back(edge);
    }

    /// The normals of a corner are those that point into none of the facets that it is on.
    constexpr void add_corner(const Double3& corner) {
        ways_.clear();
        bool has_ground = false;
        const auto add_ways = [&](const Obstacle& facet) {
            has_ground = has_ground || facet.normal.y >= walkable_;
            for (const Double3& other : facet.corners) {
                if (length(other - corner) > 4 * flush_) ways_.push_back(unit(other - corner));
            }
        };
        add_ways(own_);
        for (const Obstacle* other : others_) {
            if (other == &own_ || !can_meet(*other) || !overlap(other->box, grown({corner, corner}, flush_))) continue;
            // The first facet that has the corner lists it.
            if (has_item(other->corners, corner)) {
                if (other->index < own_.index) return;
            } else if (length(nearest(PointCore{corner}, other->face()).offset) > flush_) {
                continue;
            }
            add_ways(*other);
        }
        const std::size_t first = found_.size();
        double highest = -1;
        for (int octant = 0; octant < 8; ++octant) {
            const auto sign = [&](int bit) { return (octant & bit) != 0 ? -1.0 : 1.0; };
            Polygon cone = polygon_of({{sign(1), 0, 0}, {0, sign(2), 0}, {0, 0, sign(4)}});
            for (std::size_t i = 0; i < ways_.size() && cone.count > 0; ++i)
                cone.clip([&](const Double3& normal) { return -dot(normal, ways_[i]) - least_bend / 4; });
            for (int i = 2; i < cone.count; ++i) {
                const Normals normals{{unit(cone.points[0]), unit(cone.points[i - 1]), unit(cone.points[i])}, 3};
                found_.push_back({{corner}, 1, normals});
                for (const Double3& normal : normals.corners) highest = greater(highest, normal.y);
            }
        }
        for (std::size_t i = first; i < found_.size(); ++i)
            found_[i].has_tread = has_ground && highest >= walkable_ - 4 * least_bend;
    }

    const Obstacle& own_;
    const Obstacles& others_;
    double flush_, walkable_;
    Array<Feature>& found_;
    Array<Fin> fins_;
    Array<Double3> ways_;
};

}  // namespace kiln::detail
