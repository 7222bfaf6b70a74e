#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/sort.hpp>
#include <kiln/level/queries/raycast.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace kiln::detail {

/// Every face that a ray crosses, nearest first. No edges need meet, so a box may have T-junctions, or no bottom.
template <Lazy = {}>
class FacesCrossed {
public:
    struct Face {
        LevelHit hit;
        /// 1 for a back face, -1 for a front face, and 0 for a convex body, which is entered and then left.
        int exits;
    };

    template <Provider P>
    constexpr FacesCrossed(const P& provider, const Ray& ray) : thin_(rounding_reach(ray.origin)) {
        Tracing<Gatherer> gatherer{};
        gatherer.aim(ray, {});
        gatherer.faces = &faces_;
        provider.template along<false>(ray, gatherer);
        sort(faces_, [&](const Face& a, const Face& b) {
            return order(a) != order(b) ? order(a) < order(b) : comes_first(Part(a.hit), Part(b.hit));
        });
    }

    [[nodiscard]] constexpr const Array<Face>& all() const noexcept { return faces_; }

    /// The face in view, if there is one. Of two faces in one place, it is the one that looks at the ray.
    [[nodiscard]] constexpr const LevelHit* first() const noexcept { return faces_.empty() ? nullptr : &faces_[0].hit; }

    /// Whether the face in view is seen from behind.
    [[nodiscard]] constexpr bool sees_back() const noexcept { return !faces_.empty() && faces_[0].exits > 0; }

    /// The same, or whether a back face lies flush behind it, as between two blocks.
    [[nodiscard]] constexpr bool meets_back() const noexcept {
        return any_of(faces_,
                      [&](const Face& face) { return face.exits > 0 && face.hit.t <= just_behind(faces_[0].hit.t); });
    }

    /// Whether the face in view is the outside of something: a front face, or the back face of an object that is inside
    /// out, whose far side the ray meets from the front.
    [[nodiscard]] constexpr bool meets_outside() const noexcept {
        return any_of(faces_,
                      [&](const Face& face) { return face.exits <= 0 && are_one_object(face.hit, faces_[0].hit); });
    }

    /// The first face by which the ray has left more often than it has entered, of the faces that count.
    template <Predicate<const Part&> Counts>
    [[nodiscard]] constexpr const LevelHit* first_exit_among(const Counts& counts) const noexcept {
        int exits = 0;
        for (const Face& face : faces_) {
            if (!counts(face.hit)) continue;
            exits += face.exits;
            if (exits > 0) return &face.hit;
        }
        return nullptr;
    }

    /// The same of all faces or, if `object` is given, of the faces of that part's object.
    [[nodiscard]] constexpr const LevelHit* first_exit(const Part* object = nullptr) const noexcept {
        return first_exit_among([&](const Part& part) { return object == nullptr || are_one_object(part, *object); });
    }

    /// How much more often the whole ray leaves by the faces that count than it enters.
    template <Predicate<const Part&> Counts>
    [[nodiscard]] constexpr int exits_among(const Counts& counts) const noexcept {
        int exits = 0;
        for (const Face& face : faces_) exits += counts(face.hit) ? face.exits : 0;
        return exits;
    }

    [[nodiscard]] static constexpr bool are_one_object(const Part& a, const Part& b) noexcept {
        return a.body == b.body && a.surface.object == b.surface.object;
    }

private:
    struct Gatherer : RayQuery {
        Array<Face>* faces;

        constexpr bool on_triangle(const RayTarget& target, bool proved) {
            if (target.time(line, false, proved) > math::largest) return false;
            LevelHit hit{};
            target.fill(line, hit);
            faces->push_back({hit, hit.front_face ? -1 : 1});
            return false;
        }

        template <Piece P>
        constexpr bool on_solid(const P& solid) {
            const bool is_sheet = solid.with_core([]<Core C>(const C&) { return std::same_as<C, TriangleCore>; });
            if (const std::optional<LevelHit> hit = solid.hit(line, false))
                faces->push_back({*hit, int{is_sheet} * (hit->front_face ? -1 : 1)});
            return false;
        }
    };

    [[nodiscard]] constexpr double just_behind(float t) const noexcept {
        return t + mul<double>(t, placing_error) + thin_;
    }

    /// The two faces of a thin wall are in one place, and it is entered before it is left.
    [[nodiscard]] constexpr double order(const Face& face) const noexcept {
        return face.exits > 0 ? just_behind(face.hit.t) : face.hit.t;
    }

    double thin_;
    Array<Face> faces_;
};

/// How many triangles of one surface are followed from edge to edge. A sphere of 32 by 16 has 960.
inline constexpr std::size_t most_joined_faces = 1024;

/// The surface that a ray has met: the triangles that are joined to the one it hit, by edges whose ends are the same.
/// Where several meet at an edge, it keeps to the side that the ray came from. So a block is told from its neighbours.
template <Lazy = {}>
class JoinedFaces {
public:
    /// It stops at the first triangle that `accepts` does not.
    template <Provider P, Predicate<const Part&, const TriangleCore&> Accepts>
    constexpr JoinedFaces(const P& provider, const LevelHit& hit, const Accepts& accepts) {
        const double reach = rounding_reach(hit.point) + mul<double>(hit.t, placing_error);
        for (const Face& face : faces_near(provider, widen(hit.point), reach)) {
            if (face.part == Part(hit)) add(face);
        }
        for (std::size_t next = 0; next < faces_.size() && faces_.size() <= most_joined_faces; ++next) {
            const auto [part, t] = Face(faces_[next]);
            was_refused_ = !accepts(part, t);
            if (was_refused_) return;
            for (const TriangleCore& turned : {t, TriangleCore{t.b, t.c, t.a}, TriangleCore{t.c, t.a, t.b}})
                cross_edge(provider, turned, hit.front_face);
        }
    }

    [[nodiscard]] constexpr bool was_refused() const noexcept { return was_refused_; }

    /// Whether all of it was followed, and it has no rim.
    [[nodiscard]] constexpr bool is_closed() const noexcept {
        return !was_refused_ && !has_rim_ && faces_.size() <= most_joined_faces;
    }

    [[nodiscard]] constexpr bool has(const Part& part) const noexcept { return binary_search(parts_, key_of(part)); }

private:
    struct Face {
        Part part;
        TriangleCore corners;
    };

    /// Angles are in quarter turns, roughly. Triangles that are closer than this are in one place.
    static constexpr double same_angle = 0x1p-10;
    static constexpr double full_turn = 4;

    static constexpr std::uint64_t key_of(const Part& part) noexcept {
        return std::uint64_t{part.body} << 32 | part.triangle;
    }

    /// Those that have an area, and perhaps some that are further off.
    template <Provider P>
    static constexpr Array<Face> faces_near(const P& provider, const Double3& point, double reach) {
        Array<Face> found;
        for_each_near(provider, SegmentCore{point, point, reach}, [&](const PieceOf<P>& piece) {
            return with_own_core(piece, [&]<Core C>(const C& core) {
                if constexpr (std::same_as<C, TriangleCore>) {
                    if (cross(core.b - core.a, core.c - core.a) != Double3{}) found.push_back({piece.part, core});
                }
                return false;
            });
        });
        return found;
    }

    /// Grows with the angle from +x to (x, y). A triangle that lies back on the first is the last to be reached.
    static constexpr double angle_of(double x, double y) noexcept {
        const double size = magnitude(x) + magnitude(y);
        if (size == 0) return full_turn;
        const double angle = y >= 0 ? 1 - x / size : 3 + x / size;
        return angle < same_angle ? full_turn : angle;
    }

    /// Adds the first triangles that are reached by turning about the edge from `a` to `b`, and that run back along it.
    template <Provider P>
    constexpr void cross_edge(const P& provider, const TriangleCore& from, bool in_front) {
        const Double3 normal = unit(cross(from.b - from.a, from.c - from.a));
        const Double3 inward = cross(normal, unit(from.b - from.a));
        const double reach = rounding_reach(narrow(from.a), narrow(from.b));
        const Array<Face> others = faces_near(provider, (from.a + from.b) / 2, reach);
        const auto angle_to = [&](const TriangleCore& t) {
            const auto is_edge = [&](const Double3& a, const Double3& b) { return a == from.b && b == from.a; };
            if (!is_edge(t.a, t.b) && !is_edge(t.b, t.c) && !is_edge(t.c, t.a)) return unbounded;
            const Double3 across = (t.a - from.a) + (t.b - from.a) + (t.c - from.a);
            return angle_of(dot(across, inward), dot(across, in_front ? normal : -normal));
        };
        double least = unbounded;
        for (const Face& face : others) least = lesser(least, angle_to(face.corners));
        if (least > full_turn) {
            has_rim_ = true;
            return;
        }
        for (const Face& face : others) {
            if (angle_to(face.corners) <= least + same_angle) add(face);
        }
    }

    constexpr void add(const Face& face) {
        if (has(face.part)) return;
        parts_.insert(lower_bound(parts_, key_of(face.part)), key_of(face.part));
        faces_.push_back(face);
    }

    Array<Face> faces_;
    /// In order.
    Array<std::uint64_t> parts_;
    bool has_rim_ = false;
    bool was_refused_ = false;
};

}  // namespace kiln::detail
