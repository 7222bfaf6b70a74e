#pragma once

#include <kiln/queries/sweep/sweep.hpp>

#include <optional>

namespace kiln::detail {

/// A shape that has sunk into a floor also meets the edges of the next triangles, with normals that are not the
/// floor's. This remembers the deepest contacts, so that a triangle which merely continues one can take its normal.
class Seams {
public:
    constexpr void add(const TriangleCore& triangle, const Separation& contact) noexcept {
        const Double3 area = cross(triangle.b - triangle.a, triangle.c - triangle.a);
        if (area == Double3{}) return;
        const Rest rest{unit(area), contact.normal, contact.on_b, contact.distance};
        int place = lesser(count_, capacity - 1);
        if (count_ == capacity && !rest.deeper_than(rests_[place])) return;
        for (; place > 0 && rest.deeper_than(rests_[place - 1]); --place) rests_[place] = rests_[place - 1];
        rests_[place] = rest;
        count_ = lesser(count_ + 1, capacity);
    }

    /// The normal of the deepest contact that is in the triangle's plane, and that the triangle does not rise above.
    [[nodiscard]] constexpr std::optional<Double3> covering_normal(const TriangleCore& triangle) const noexcept {
        if (count_ == 0) return std::nullopt;
        const double rounding = greater(largest_magnitude(triangle.a),
                                        greater(largest_magnitude(triangle.b), largest_magnitude(triangle.c))) *
                                0x1p-21;
        for (int i = 0; i < count_; ++i) {
            const Rest& rest = rests_[i];
            const auto covers = [&](const Double3& corner) {
                return magnitude(dot(rest.face, corner - rest.point)) <= rounding &&
                       dot(rest.normal, corner - rest.point) <= rounding;
            };
            if (covers(triangle.a) && covers(triangle.b) && covers(triangle.c)) return rest.normal;
        }
        return std::nullopt;
    }

private:
    static constexpr int capacity = 8;

    struct Rest {
        Double3 face, normal, point;
        double distance;

        /// A total order, so that the order in which contacts arrive does not show.
        [[nodiscard]] constexpr bool deeper_than(const Rest& other) const noexcept {
            if (distance != other.distance) return distance < other.distance;
            for (const auto member : {&Rest::normal, &Rest::face, &Rest::point}) {
                for (int axis = 0; axis < 3; ++axis) {
                    if ((this->*member)[axis] != (other.*member)[axis])
                        return (this->*member)[axis] < (other.*member)[axis];
                }
            }
            return false;
        }
    };

    // Left uninitialised: only the counted part is ever read.
    Rest rests_[capacity];
    int count_ = 0;
};

}  // namespace kiln::detail
