#pragma once

#include <kiln/core/lazy.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/level/build/annex_writer.hpp>
#include <kiln/level/build/node_writer.hpp>
#include <kiln/level/build/quads.hpp>
#include <kiln/level/build/section_writer.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace kiln::detail {

/// Builds the tree over a mesh's quads, and lays it all out as words.
template <Lazy = {}>
class LevelWriter {
public:
    constexpr LevelWriter(const Mesh& mesh, const Quads<>& quads)
        : mesh_(mesh),
          quads_(quads),
          binary_({quads.boxes.data, quads.count}),
          wide_(binary_.view()),
          annex_writer_(mesh),
          section_writer_(mesh, annex_writer_) {
        // Leaves start on a cache line.
        leaves_ = (end_of_nodes(wide_) + 15) / 16 * 16;
        slots_ = leaves_ + std::size_t{wide_.leaf_count} * leaf::words;
        surfaces_ = slots_ + mesh.triangles().size();
        markers_ = surfaces_ + mesh.surface_count() * surface_words;
        annex_ = names_ = markers_ + mesh.markers().size() * marker_words;
        for (std::size_t i = 0; i < mesh.surface_count(); ++i)
            annex_ += name_words(mesh.material_name(i).size()) + name_words(mesh.object_name(i).size());
        for (const Marker& marker : mesh.markers()) annex_ += name_words(marker.name.size);
        annex_ += annex_writer_.property_table_size();
        size_ = annex_ + annex_writer_.size() + section_writer_.size();
    }

    [[nodiscard]] constexpr std::size_t size() const noexcept { return size_; }

    constexpr void write(Word* out) const noexcept {
        const std::size_t fields[header::bounds] = {
            size_, mesh_.triangles().size(), leaves_, slots_, surfaces_, markers_, names_, layout_version};
        for (std::size_t i = 0; i < header::words; ++i) out[i] = i < header::bounds ? static_cast<Word>(fields[i]) : 0;
        out[header::annex] = static_cast<Word>(annex_);
        const auto bounds = std::bit_cast<std::array<float, 8>>(quads_.count != 0 ? binary_.nodes.data[0].box : Box{});
        // Adding zero gives one zero, whichever the vector and scalar forms of grow() kept.
        for (std::size_t i = 0; i < 6; ++i) out[header::bounds + i] = as_word((i < 3 ? bounds[i] : -bounds[i]) + 0.0f);

        write_nodes(wide_, {leaves_, leaf::words}, out);
        std::size_t at = end_of_nodes(wide_);
        for (; at < leaves_; ++at) out[at] = 0;
        const Vector3* const vertices = mesh_.vertices().data();
        const MeshTriangle* const triangles = mesh_.triangles().data();
        for (std::uint32_t i = 0; i < wide_.leaf_count; ++i, at += leaf::words)
            write_leaf(wide_.leaf(i), vertices, triangles, out + at);
        write_slots(out);
        write_named(out);
        annex_writer_.write(out);
        section_writer_.write(out, out + annex_ + annex_writer_.size());
    }

private:
    static constexpr std::uint32_t quads_per_leaf = 4;

    constexpr void write_leaf(const BinaryNode source, const Vector3* vertices, const MeshTriangle* triangles,
                              Word* out) const noexcept {
        // Vacant lanes repeat corners that are in use, so that all lanes together have the leaf's own box.
        for (std::size_t lane = 0; lane < quads_per_leaf; ++lane) {
            const bool spare = source.begin + lane >= source.end;
            const Quad quad = quads_.quads.data[binary_.order.data[spare ? source.begin : source.begin + lane]];
            for (std::size_t half = 0; half < 2; ++half) {
                const std::uint32_t tag = half == 0 || quad.second == Quads<>::alone ? quad.first : quad.second;
                const MeshTriangle triangle = triangles[tag / 4];
                const std::uint32_t ring[5] = {triangle.a, triangle.b, triangle.c, triangle.a, triangle.b};
                const bool vacant = half == 1 && quad.second == Quads<>::alone;
                const Vector3& shared_vertex = vertices[ring[tag % 4 + (vacant ? 2 : 0)]];
                const Vector3& apex = vertices[ring[tag % 4 + 1]];
                Word* const column = out + lane + quads_per_leaf * half;
                write_vector(shared_vertex, column + leaf::shared_vertices, 8);
                write_vector(apex, column + leaf::apexes, 8);
                const bool is_used = !vacant && !spare;
                column[leaf::tags] = is_used ? tag : leaf::vacant_tag;
                column[leaf::surfaces] = is_used ? static_cast<Word>(surfaces_) + triangle.surface * surface_words : 0;
            }
        }
    }

    /// Where each triangle is in the leaves.
    constexpr void write_slots(Word* out) const noexcept {
        Word* const table = out + slots_;
        // First in order, because the compiler keeps an array as a sorted list.
        for (std::size_t i = 0, count = surfaces_ - slots_; i < count; ++i) table[i] = 0;
        for (std::size_t at = leaves_; at < slots_; at += leaf::words) {
            for (std::size_t lane = 0; lane < 8; ++lane) {
                const Word tag = out[at + leaf::tags + lane];
                if (tag != leaf::vacant_tag) table[tag / 4] = static_cast<Word>(at + lane);
            }
        }
    }

    constexpr void write_named(Word* out) const noexcept {
        Word* next_name = out + names_;
        const auto add_name = [&](std::string_view name) {
            return static_cast<Word>(swap_in(next_name, write_name(name, next_name)) - out);
        };
        Word* record = out + surfaces_;
        for (std::size_t i = 0; i < mesh_.surface_count(); ++i) {
            for (const auto id : {static_cast<std::uint64_t>(mesh_.surface(i).material),
                                  static_cast<std::uint64_t>(mesh_.surface(i).object)}) {
                *record++ = static_cast<Word>(id);
                *record++ = static_cast<Word>(id >> 32);
            }
            *record++ = add_name(mesh_.material_name(i));
            *record++ = add_name(mesh_.object_name(i));
        }
        for (const Marker& marker : mesh_.markers()) {
            record[0] = add_name(marker.name.view());
            write_placement(marker.position, marker.rotation, marker.scale, record);
            record += marker_words;
        }
    }

    const Mesh& mesh_;
    const Quads<>& quads_;
    BinaryTree<quads_per_leaf> binary_;
    WideTree wide_;
    AnnexWriter<> annex_writer_;
    SectionWriter section_writer_;
    std::size_t leaves_ = 0;
    std::size_t slots_ = 0;
    std::size_t surfaces_ = 0;
    std::size_t markers_ = 0;
    std::size_t names_ = 0;
    std::size_t annex_ = 0;
    std::size_t size_ = 0;
};

}  // namespace kiln::detail
