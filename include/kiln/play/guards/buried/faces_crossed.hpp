#pragma once

#include <kiln/level/queries/raycast.hpp>

#include <algorithm>
#include <concepts>
#include <optional>
#include <vector>

namespace kiln::detail {

/// Every face that a ray crosses, nearest first. No edges need meet, so a box may have T-junctions, or no bottom.
class FacesCrossed {
public:
    template <Provider P>
    constexpr FacesCrossed(const P& provider, const Ray& ray) : thin_(rounding_reach(ray.origin)) {
        Tracing<Gatherer> gatherer{};
        gatherer.aim(ray, {});
        gatherer.faces = &faces_;
        provider.template along<false>(ray, gatherer);
        std::ranges::sort(faces_, [&](const Face& a, const Face& b) {
            return order(a) != order(b) ? order(a) < order(b) : comes_first(Part(a.hit), Part(b.hit));
        });
    }

    /// The face in view, if there is one. Of two faces in one place, it is the one that looks at the ray.
    [[nodiscard]] constexpr const LevelHit* first() const noexcept { return faces_.empty() ? nullptr : &faces_[0].hit; }

    /// Whether the face in view is seen from behind.
    [[nodiscard]] constexpr bool sees_back() const noexcept { return !faces_.empty() && faces_[0].exits > 0; }

    /// The same, or whether a back face lies flush behind it, as between two blocks.
    [[nodiscard]] constexpr bool meets_back() const noexcept {
        return std::ranges::any_of(
            faces_, [&](const Face& face) { return face.exits > 0 && face.hit.t <= just_behind(faces_[0].hit.t); });
    }

    /// Whether the face in view is the outside of something: a front face, or the back face of an object that is inside
    /// out, whose far side the ray meets from the front.
    [[nodiscard]] constexpr bool meets_outside() const noexcept {
        return std::ranges::any_of(
            faces_, [&](const Face& face) { return face.exits <= 0 && are_one_object(face.hit, faces_[0].hit); });
    }

    /// The first face by which the ray has left more often than it has entered. If `object` is given, only the faces
    /// of that part's object count.
    [[nodiscard]] constexpr const LevelHit* first_exit(const Part* object = nullptr) const noexcept {
        int exits = 0;
        for (const Face& face : faces_) {
            if (object != nullptr && !are_one_object(face.hit, *object)) continue;
            exits += face.exits;
            if (exits > 0) return &face.hit;
        }
        return nullptr;
    }

    [[nodiscard]] static constexpr bool are_one_object(const Part& a, const Part& b) noexcept {
        return a.body == b.body && a.surface.object == b.surface.object;
    }

private:
    struct Face {
        LevelHit hit;
        /// 1 for a back face, -1 for a front face, and 0 for a convex body, which is entered and then left.
        int exits;
    };

    struct Gatherer : RayQuery {
        std::vector<Face>* faces;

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
    std::vector<Face> faces_;
};

}  // namespace kiln::detail
