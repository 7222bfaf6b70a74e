#pragma once

#include <kiln/core/lazy.hpp>
#include <kiln/core/scratch.hpp>
#include <kiln/formats/mesh.hpp>

#include <cstddef>
#include <cstdint>

namespace kiln::detail {

/// Cuts a polygon into two triangles fewer than it has corners, by ear clipping. A convex one becomes a fan.
template <Lazy = {}>
class EarClipper {
public:
    constexpr EarClipper(const Vector3* vertices, const std::uint32_t* indices, std::size_t count)
        : storage_(count), count_(count) {
        // Working from the first corner keeps the precision of a polygon far from the origin.
        const Double3 first = widen(vertices[indices[0]]);
        Double3 area{};
        for (std::size_t i = 2; i < count; ++i)
            area = area + cross(widen(vertices[indices[i - 1]]) - first, widen(vertices[indices[i]]) - first);
        const int axis = major_axis(area);
        const int across = (axis + (area[axis] < 0 ? 2 : 1)) % 3;
        const int along = 3 - axis - across;
        Corner* const ring = storage_.data;
        for (std::size_t i = 0; i < count; ++i) {
            const Vector3& vertex = vertices[indices[i]];
            ring[i] = {vertex[across],         vertex[along], indices[i], ring + (i + count - 1) % count,
                       ring + (i + 1) % count, false};
        }
    }

    constexpr void add_to(Mesh& mesh) {
        Corner* tip = storage_.data + 1;
        // A polygon that crosses itself or has no area runs out of ears. The rest is then cut as it comes.
        for (std::size_t failures = 0; count_ >= 3; tip = tip->next) {
            const bool out_of_ears = failures >= count_;
            if (count_ > 3 && !out_of_ears && !is_ear(*tip)) {
                ++failures;
                continue;
            }
            if (!out_of_ears) failures = 0;
            mesh.add_triangle(tip->previous->index, tip->index, tip->next->index);
            tip->previous->next = tip->next;
            tip->next->previous = tip->previous;
            tip->previous->blocked = tip->next->blocked = false;
            --count_;
        }
    }

private:
    struct Corner {
        double x, y;
        std::uint32_t index;
        Corner* previous;
        Corner* next;
        /// Known not to be an ear, until a neighbour is cut. This keeps the whole job quadratic.
        bool blocked;

        [[nodiscard]] constexpr bool is_at(const Corner& other) const noexcept { return x == other.x && y == other.y; }
    };

    /// Compares two products, and so adds none: there is nothing for the compiler to fuse.
    static constexpr bool turns_left(const Corner& a, const Corner& b, const Corner& c) noexcept {
        return (b.x - a.x) * (c.y - a.y) > (b.y - a.y) * (c.x - a.x);
    }

    static constexpr bool is_ear(Corner& tip) noexcept {
        const Corner& before = *tip.previous;
        const Corner& after = *tip.next;
        // A repeated corner or a spike can always go, and must, or it would pass for a turn later.
        const bool turns = turns_left(before, tip, after);
        if (!turns && (tip.is_at(before) || tip.is_at(after) || before.is_at(after))) return true;
        tip.blocked = tip.blocked || !turns;
        for (const Corner* other = after.next; !tip.blocked && other != &before; other = other->next) {
            if (turns_left(before, after, *other) || turns_left(tip, before, *other) || turns_left(after, tip, *other))
                continue;
            // The bridge to a hole visits its two ends twice.
            tip.blocked = !other->is_at(before) && !other->is_at(tip) && !other->is_at(after);
        }
        return !tip.blocked;
    }

    Scratch<Corner> storage_;
    std::size_t count_;
};

}  // namespace kiln::detail
