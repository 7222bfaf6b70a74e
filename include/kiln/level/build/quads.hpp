#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/error.hpp>
#include <kiln/core/scratch.hpp>
#include <kiln/formats/mesh.hpp>
#include <kiln/level/build/box.hpp>
#include <kiln/level/layout.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>

namespace kiln::detail {

/// A triangle, or two that share an edge. Each half is a tag as a leaf holds it.
struct Quad {
    std::uint32_t first, second;
};

/// Pairs up triangles that share an edge, which halves the builder's work and stores the edge once.
template <Storage S>
class Quads {
public:
    static constexpr std::uint32_t alone = 0xffffffff;

    constexpr explicit Quads(const Mesh& mesh) : Quads(MeshAccess::vertices(mesh), MeshAccess::triangles(mesh)) {}

    constexpr MaybeError gather() noexcept {
        for (std::uint32_t i = 0; i <= edge_mask_; ++i) open_edges_.data[i] = alone;
        for (std::uint32_t i = 0; i < triangle_count_; ++i) {
            const MeshTriangle triangle = triangles[i];
            const Ring ring = {triangle.a, triangle.b, triangle.c, triangle.a};
            if (ring[0] >= vertex_count_ || ring[1] >= vertex_count_ || ring[2] >= vertex_count_)
                return refuse(ErrorCode::vertex_index_out_of_range, i);
            if (!measure(ring[0], ring[1], ring[2]))
                return refuse(is_finite_ring(ring) ? ErrorCode::coordinate_too_large : ErrorCode::not_finite, i);
            if (join_neighbour(i, ring)) continue;
            for (std::uint32_t k = 0; k < 3; ++k)
                open_edges_.data[(ring[k] * edge_hash + ring[k + 1]) & edge_mask_] = count;
            quads.data[count++] = {i * 4, alone};
        }
        return {};
    }

    Borrowed<Vector3, S> vertices;
    const MeshTriangle* triangles;
    Scratch<Quad, S> quads;
    Scratch<Box, S> boxes;
    std::uint32_t count = 0;

private:
    /// The indices of a triangle's corners, and of the first again.
    using Ring = std::uint32_t[4];

    /// An odd multiplier, from the golden ratio, that spreads neighbouring indices over the table.
    static constexpr std::uint32_t edge_hash = 0x9e37;
    /// Files list neighbours close together, so a table for this many triangles finds most and stays in the cache.
    static constexpr std::uint32_t max_open_triangles = 4096;
    /// A pair's box may have this share of the area of the two boxes apart. Above it, pairing saves a ray nothing.
    static constexpr double greatest_area_ratio = 0.95;

    constexpr Quads(const Array<Vector3>& all_vertices, const Array<MeshTriangle>& all_triangles)
        : vertices(all_vertices.data(), all_vertices.size()),
          triangles(all_triangles.data()),
          quads(all_triangles.size()),
          boxes(all_triangles.size()),
          triangle_count_(static_cast<std::uint32_t>(all_triangles.size())),
          vertex_count_(all_vertices.size()),
          edge_mask_(lesser(std::bit_ceil(triangle_count_), max_open_triangles) * 2 - 1),
          open_edges_(edge_mask_ + 1) {}

    static constexpr MaybeError refuse(ErrorCode code, std::uint32_t triangle) noexcept {
        return fail(code, 0, (Name("triangle ") << triangle).view());
    }

    [[nodiscard]] constexpr bool is_finite_ring(const Ring& ring) const noexcept {
        return all_of(ring, [&](std::uint32_t index) { return is_finite(vertices.data[index]); });
    }

    /// Writes the triangle's box after those of the quads so far. It fails for a NaN, which no comparison passes.
    constexpr bool measure(std::uint32_t first, std::uint32_t second, std::uint32_t third) noexcept {
        const Vector3 a = vertices.data[first], b = vertices.data[second], c = vertices.data[third];
        float low_x = a.x < b.x ? a.x : b.x, high_x = a.x < b.x ? b.x : a.x;
        float low_y = a.y < b.y ? a.y : b.y, high_y = a.y < b.y ? b.y : a.y;
        float low_z = a.z < b.z ? a.z : b.z, high_z = a.z < b.z ? b.z : a.z;
        low_x = c.x < low_x ? c.x : low_x, high_x = c.x < high_x ? high_x : c.x;
        low_y = c.y < low_y ? c.y : low_y, high_y = c.y < high_y ? high_y : c.y;
        low_z = c.z < low_z ? c.z : low_z, high_z = c.z < high_z ? high_z : c.z;
        constexpr float most = limits::coordinate, least = -most;
        if (!(a.x >= low_x && b.x >= low_x && low_x >= least && high_x <= most)) return false;
        if (!(a.y >= low_y && b.y >= low_y && low_y >= least && high_y <= most)) return false;
        if (!(a.z >= low_z && b.z >= low_z && low_z >= least && high_z <= most)) return false;
        boxes.data[count] = {low_x, low_y, low_z, -high_x, -high_y, -high_z, 0, 0};
        return true;
    }

    constexpr bool join_neighbour(std::uint32_t index, const Ring& ring) noexcept {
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
        if (vertices.data[a].x != vertices.data[b].x || vertices.data[a].y != vertices.data[b].y ||
            vertices.data[a].z != vertices.data[b].z)
            return false;
        const auto first = std::bit_cast<VectorWords>(vertices.data[a]),
                   second = std::bit_cast<VectorWords>(vertices.data[b]);
        return first.x == second.x && first.y == second.y && first.z == second.z;
    }

    constexpr bool join(std::uint32_t quad, std::uint32_t index, const Ring& ring) noexcept {
        if (quads.data[quad].second != alone) return false;
        const MeshTriangle other = triangles[quads.data[quad].first / 4];
        const Ring other_ring = {other.a, other.b, other.c, other.a};
        const float ends[3] = {vertices.data[other.b].x, vertices.data[other.c].x, vertices.data[other.a].x};
        for (std::uint32_t mine = 0; mine < 3; ++mine) {
            // Comparing x first spares the compiler most of the calls.
            const float start = vertices.data[ring[mine]].x;
            for (std::uint32_t theirs = 0; theirs < 3; ++theirs) {
                if (start != ends[theirs] || !same_place(ring[mine], other_ring[theirs + 1]) ||
                    !same_place(ring[mine + 1], other_ring[theirs]))
                    continue;
                if (!merge_boxes(boxes.data[quad], boxes.data[count])) return false;
                // The shared edge is the one that closes each triangle, and it ends at the shared vertex.
                quads.data[quad].first += (theirs + 1) % 3;
                quads.data[quad].second = index * 4 + (mine + 1) % 3;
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

    std::uint32_t triangle_count_;
    std::size_t vertex_count_;
    std::uint32_t edge_mask_;
    /// By a hash of an edge's two indices, the last lone triangle that has it. A clash only loses a pairing.
    Scratch<std::uint32_t, S> open_edges_;
};

}  // namespace kiln::detail
