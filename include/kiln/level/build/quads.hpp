#pragma once

#include <kiln/core/error.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/scratch.hpp>
#include <kiln/formats/mesh.hpp>
#include <kiln/level/build/box.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>

namespace kiln::detail {

/// A triangle, or two that share an edge. Each half is a tag as a leaf holds it.
struct Quad {
    std::uint32_t first, second;
};

/// Pairs up triangles that share an edge, which halves the builder's work and stores the edge once.
template <Lazy = {}>
class Quads {
public:
    static constexpr std::uint32_t alone = 0xffffffff;

    constexpr explicit Quads(const Mesh& mesh)
        : quads(mesh.triangles().size()),
          boxes(mesh.triangles().size()),
          vertices_(mesh.vertices().data()),
          triangles_(mesh.triangles().data()),
          triangle_count_(static_cast<std::uint32_t>(mesh.triangles().size())),
          vertex_count_(mesh.vertices().size()),
          edge_mask_(lesser(std::bit_ceil(triangle_count_), max_open_triangles) * 2 - 1),
          open_edges_(edge_mask_ + 1) {}

    constexpr MaybeError gather() noexcept {
        for (std::uint32_t i = 0; i <= edge_mask_; ++i) open_edges_.data[i] = alone;
        for (std::uint32_t i = 0; i < triangle_count_; ++i) {
            const MeshTriangle triangle = triangles_[i];
            const std::uint32_t ring[4] = {triangle.a, triangle.b, triangle.c, triangle.a};
            if (ring[0] >= vertex_count_ || ring[1] >= vertex_count_ || ring[2] >= vertex_count_)
                return refuse(ErrorCode::vertex_index_out_of_range, i);
            if (!measure(ring)) {
                const bool finite =
                    is_finite(vertices_[ring[0]]) && is_finite(vertices_[ring[1]]) && is_finite(vertices_[ring[2]]);
                return refuse(finite ? ErrorCode::coordinate_too_large : ErrorCode::not_finite, i);
            }
            if (join_neighbour(i, ring)) continue;
            for (std::uint32_t k = 0; k < 3; ++k)
                open_edges_.data[(ring[k] * edge_hash + ring[k + 1]) & edge_mask_] = count;
            quads.data[count++] = {i * 4, alone};
        }
        for (Box *box = boxes.data, *const end = box + count; box != end; ++box) box->size = size_of(*box);
        return {};
    }

    Scratch<Quad> quads;
    Scratch<Box> boxes;
    std::uint32_t count = 0;

private:
    /// An odd multiplier, from the golden ratio, that spreads neighbouring indices over the table.
    static constexpr std::uint32_t edge_hash = 0x9e37;
    /// Files list neighbours close together, so a table for this many triangles finds most and stays in the cache.
    static constexpr std::uint32_t max_open_triangles = 4096;
    /// A pair's box may have this share of the area of the two boxes apart. Above it, pairing saves a ray nothing.
    static constexpr double greatest_area_ratio = 0.95;

    static constexpr MaybeError refuse(ErrorCode code, std::uint32_t triangle) noexcept {
        return fail(code, 0, (Name("triangle ") << triangle).view());
    }

    /// Writes the triangle's box after those of the quads so far.
    constexpr bool measure(const std::uint32_t* ring) noexcept {
        const Vector3 a = vertices_[ring[0]], b = vertices_[ring[1]], c = vertices_[ring[2]];
        const Range x = range_of(a.x, b.x, c.x), y = range_of(a.y, b.y, c.y), z = range_of(a.z, b.z, c.z);
        boxes.data[count] = {x.low, y.low, z.low, -x.high, -y.high, -z.high, 0, 0};
        return x.is_valid && y.is_valid && z.is_valid;
    }

    struct Range {
        float low, high;
        bool is_valid;
    };

    /// The range of three coordinates. Written so that a NaN fails.
    static constexpr Range range_of(float a, float b, float c) noexcept {
        float least = a < b ? a : b;
        float most = a < b ? b : a;
        least = c < least ? c : least;
        most = c < most ? most : c;
        return {least, most, a >= least && b >= least && least >= -limits::coordinate && most <= limits::coordinate};
    }

    constexpr bool join_neighbour(std::uint32_t index, const std::uint32_t* ring) noexcept {
        // The last triangle is tried whatever its indices, since some files repeat every vertex.
        if (count > 0 && join(count - 1, index, ring)) return true;
        for (std::uint32_t k = 0; k < 3; ++k) {
            const std::uint32_t quad = open_edges_.data[(ring[k + 1] * edge_hash + ring[k]) & edge_mask_];
            if (quad != alone && quad + 1 != count && join(quad, index, ring)) return true;
        }
        return false;
    }

    /// Bits, not values: a shared corner must give back the same zero for both triangles.
    [[nodiscard]] constexpr bool same_place(std::uint32_t a, std::uint32_t b) const noexcept {
        if (a == b) return true;
        if (vertices_[a].x != vertices_[b].x || vertices_[a].y != vertices_[b].y || vertices_[a].z != vertices_[b].z)
            return false;
        using Words = std::array<std::uint32_t, 3>;
        return std::bit_cast<Words>(vertices_[a]) == std::bit_cast<Words>(vertices_[b]);
    }

    constexpr bool join(std::uint32_t quad_index, std::uint32_t index, const std::uint32_t* ring) noexcept {
        Quad& quad = quads.data[quad_index];
        if (quad.second != alone) return false;
        const MeshTriangle other = triangles_[quad.first / 4];
        const std::uint32_t other_ring[4] = {other.a, other.b, other.c, other.a};
        const Vector3* const vertices = vertices_;
        const float ends[3] = {vertices[other.b].x, vertices[other.c].x, vertices[other.a].x};
        for (std::uint32_t mine = 0; mine < 3; ++mine) {
            // Comparing x first spares the compiler most of the calls.
            const float start = vertices[ring[mine]].x;
            for (std::uint32_t theirs = 0; theirs < 3; ++theirs) {
                if (start != ends[theirs] || !same_place(ring[mine], other_ring[theirs + 1]) ||
                    !same_place(ring[mine + 1], other_ring[theirs]))
                    continue;
                if (!merge_boxes(boxes.data[quad_index], boxes.data[count])) return false;
                // The shared edge is the one that closes each triangle, and it ends at the shared vertex.
                quad = {quad.first + (theirs + 1) % 3, index * 4 + (mine + 1) % 3};
                return true;
            }
        }
        return false;
    }

    /// Refuses where the pair's box would be mostly empty.
    static constexpr bool merge_boxes(Box& box, const Box& other) noexcept {
        Box merged = box;
        grow(merged, other);
        if (half_area(merged) > greatest_area_ratio * (half_area(box) + half_area(other))) return false;
        box = merged;
        return true;
    }

    const Vector3* vertices_;
    const MeshTriangle* triangles_;
    std::uint32_t triangle_count_;
    std::size_t vertex_count_;
    std::uint32_t edge_mask_;
    /// By a hash of an edge's two indices, the last lone triangle that has it. A clash only loses a pairing.
    Scratch<std::uint32_t> open_edges_;
};

}  // namespace kiln::detail
