#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/queries/raycast/line.hpp>
#include <kiln/shapes/bounding_sphere.hpp>

#include <optional>

namespace kiln::detail {

constexpr Optional<Entry> entry(const Line& line, const BoundingSphere& sphere) noexcept {
    return decide([&]<Number N>(SignFilter<N>& filter) -> Optional<Entry> {
        const Triple<N> offset = Triple<N>::between(sphere.center, line.origin);
        const Triple<N> step = line.step<N>();
        const N radius2 = N(sphere.radius) * N(sphere.radius);
        const Triple<N> start = offset + step * N(line.first);
        if (filter.sign(dot(start, start) - radius2) <= 0) return Entry{line.first};
        if (filter.sign(dot(start, step)) >= 0) return std::nullopt;

        // By way of the cross product, the discriminant does not cancel for a far ray.
        const Triple<N> moment = cross(offset, step);
        const N speed2 = dot(step, step);
        const N discriminant = speed2 * radius2 - dot(moment, moment);
        if (filter.sign(discriminant) < 0) return std::nullopt;
        const Triple<N> end = offset + step * N(line.last);
        if (filter.sign(dot(end, step)) < 0 && filter.sign(dot(end, end) - radius2) > 0) return std::nullopt;

        const double root = square_root(filter.value(discriminant));
        const double ahead = -dot(offset, step).value();
        const double t =
            ahead > 0 ? filter.value(dot(offset, offset) - radius2) / (ahead + root) : (ahead - root) / speed2.value();
        const Double3 direction = line.direction();
        return Entry{
            t, cross(direction, Double3{moment.x.value(), moment.y.value(), moment.z.value()}) - direction * root};
    });
}

}  // namespace kiln::detail
