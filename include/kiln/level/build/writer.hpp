#pragma once

#include <kiln/level/build/contents_writer.hpp>
#include <kiln/level/build/node_writer.hpp>
#include <kiln/level/build/quads.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace kiln::detail {

/// Builds the tree over a mesh's quads, and lays it all out as words.
template <Storage S>
class LevelWriter {
public:
    constexpr LevelWriter(const Mesh& mesh, const Quads<S>& quads)
        : quads_(quads),
          binary_(quads.boxes.data, quads.count),
          wide_(binary_.nodes.data, binary_.node_count),
          // Leaves start on a cache line.
          leaves_((end_of_nodes(wide_) + 15) / 16 * 16),
          slots_(leaves_ + std::size_t{wide_.leaf_count} * leaf::words),
          surfaces_(slots_ + MeshAccess::triangles(mesh).size()),
          contents_(mesh, {surfaces_ - slots_, leaves_, slots_, surfaces_}) {}

    [[nodiscard]] constexpr std::size_t size() const noexcept { return contents_.size(); }

    template <WordArray Out>
    constexpr void write(Out& out) const noexcept {
        contents_.write_header(out);
        const auto bounds = std::bit_cast<std::array<float, 8>>(quads_.count != 0 ? binary_.nodes.data[0].box : Box{});
        // Adding zero gives one zero, whichever the vector and scalar forms of grow() kept.
        for (std::size_t i = 0; i < 6; ++i) out[header::bounds + i] = as_word((i < 3 ? bounds[i] : -bounds[i]) + 0.0f);

        write_nodes(wide_, {leaves_, leaf::words}, out);
        std::size_t at = end_of_nodes(wide_);
        for (; at < leaves_; ++at) out[at] = 0;
        for (std::uint32_t i = 0; i < wide_.leaf_count; ++i, at += leaf::words) write_leaf(wide_.leaf(i), out, at);
        write_slots(out);
        contents_.write_rest(out);
    }

private:
    static constexpr std::uint32_t quads_per_leaf = 4;

    template <WordArray Out>
    constexpr void write_leaf(const BinaryNode& source, Out& out, std::size_t at) const noexcept {
        const auto& vertices = quads_.vertices.data;
        const std::uint32_t begin = source.begin, count = source.end - begin;
        // Vacant lanes repeat corners that are in use, so that all lanes together have the leaf's own box.
        for (std::uint32_t lane = 0; lane < 2 * quads_per_leaf; ++lane) {
            const std::uint32_t place = lane % quads_per_leaf;
            const Quad quad = quads_.quads.data[binary_.order.data[place < count ? begin + place : begin]];
            const bool is_second = lane >= quads_per_leaf, is_missing = is_second && quad.second == Quads<S>::alone;
            const std::uint32_t tag = is_second && !is_missing ? quad.second : quad.first;
            const MeshTriangle triangle = quads_.triangles[tag / 4];
            const std::uint32_t first = tag % 4, shared_corner = is_missing ? (first + 2) % 3 : first;
            const auto shared = std::bit_cast<VectorWords>(vertices[shared_corner == 0   ? triangle.a
                                                                    : shared_corner == 1 ? triangle.b
                                                                                         : triangle.c]);
            const auto apex = std::bit_cast<VectorWords>(vertices[first == 0   ? triangle.b
                                                                  : first == 1 ? triangle.c
                                                                               : triangle.a]);
            const bool is_used = place < count && !is_missing;
            const std::size_t column = at + lane;
            out[column + leaf::shared_vertices] = shared.x;
            out[column + (leaf::shared_vertices + 8)] = shared.y;
            out[column + (leaf::shared_vertices + 16)] = shared.z;
            out[column + leaf::apexes] = apex.x;
            out[column + (leaf::apexes + 8)] = apex.y;
            out[column + (leaf::apexes + 16)] = apex.z;
            out[column + leaf::tags] = is_used ? tag : leaf::vacant_tag;
            out[column + leaf::surfaces] =
                is_used ? static_cast<Word>(surfaces_) + triangle.surface * surface_words : 0;
        }
    }

    /// Where each triangle is in the leaves.
    template <WordArray Out>
    constexpr void write_slots(Out& out) const noexcept {
        // First in order, because the compiler keeps an array as a sorted list.
        for (std::size_t i = slots_; i < surfaces_; ++i) out[i] = 0;
        for (std::size_t at = leaves_; at < slots_; at += leaf::words) {
            for (std::size_t lane = 0; lane < 8; ++lane) {
                const Word tag = out[at + leaf::tags + lane];
                if (tag != leaf::vacant_tag) out[slots_ + tag / 4] = static_cast<Word>(at + lane);
            }
        }
    }

    const Quads<S>& quads_;
    BinaryTree<quads_per_leaf, S> binary_;
    WideTree<S> wide_;
    std::size_t leaves_, slots_, surfaces_;
    ContentsWriter<> contents_;
};

}  // namespace kiln::detail
