#pragma once

#include <kiln/level/build/node_writer.hpp>
#include <kiln/level/build/quads.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace kiln::detail {

/// Builds the tree over a mesh's quads, and lays it all out as words.
class LevelWriter {
public:
    constexpr LevelWriter(const Mesh& mesh, const Quads& quads)
        : mesh_(mesh), quads_(quads), binary_({quads.boxes.data, quads.count}), wide_(binary_.view()) {
        // Leaves start on a cache line.
        leaves_ = (end_of_nodes(wide_) + 15) / 16 * 16;
        slots_ = leaves_ + std::size_t{wide_.leaf_count} * leaf::words;
        surfaces_ = slots_ + mesh.triangles().size();
        markers_ = surfaces_ + mesh.surface_count() * surface_words;
        size_ = names_ = markers_ + mesh.markers().size() * marker_words;
        for (std::size_t i = 0; i < mesh.surface_count(); ++i)
            size_ += name_words(mesh.material_name(i).size()) + name_words(mesh.object_name(i).size());
        for (const Marker& marker : mesh.markers()) size_ += name_words(marker.name.size);
    }

    [[nodiscard]] constexpr std::size_t size() const noexcept { return size_; }

    constexpr void write(Word* out) const noexcept {
        const std::size_t fields[header::bounds] = {
            size_, mesh_.triangles().size(), leaves_, slots_, surfaces_, markers_, names_};
        for (std::size_t i = 0; i < header::words; ++i) out[i] = i < header::bounds ? static_cast<Word>(fields[i]) : 0;
        const auto bounds = std::bit_cast<std::array<float, 8>>(binary_.nodes.data[0].box);
        // Adding zero gives one zero, whichever the vector and scalar forms of grow() kept.
        for (std::size_t i = 0; i < 6; ++i) out[header::bounds + i] = as_word((i < 3 ? bounds[i] : -bounds[i]) + 0.0f);

        write_nodes(wide_, {leaves_, leaf::words}, out);
        std::size_t at = end_of_nodes(wide_);
        for (; at < leaves_; ++at) out[at] = 0;
        for (std::uint32_t i = 0; i < wide_.leaf_count; ++i, at += leaf::words) write_leaf(wide_.leaf(i), out + at);
        for (at = 0; at < mesh_.triangles().size(); ++at) out[slots_ + at] = 0;
        for (at = leaves_; at < slots_; at += leaf::words) {
            for (std::size_t lane = 0; lane < 8; ++lane) {
                const Word tag = out[at + leaf::tags + lane];
                if (tag != leaf::vacant_tag) out[slots_ + tag / 4] = static_cast<Word>(at + lane);
            }
        }
        write_named(out);
    }

private:
    static constexpr std::uint32_t quads_per_leaf = 4;

    constexpr void write_leaf(const BinaryNode& source, Word* out) const noexcept {
        const Vector3* const vertices = mesh_.vertices().data();
        const MeshTriangle* const triangles = mesh_.triangles().data();
        for (std::size_t i = 0; i < leaf::words; ++i) out[i] = i / 8 == leaf::tags / 8 ? leaf::vacant_tag : 0;
        // Vacant lanes repeat corners that are in use, so that all lanes together have the leaf's own box.
        for (std::size_t lane = 0; lane < quads_per_leaf; ++lane) {
            const bool spare = source.begin + lane >= source.end;
            const Quad quad = quads_.quads.data[binary_.order.data[spare ? source.begin : source.begin + lane]];
            for (std::size_t half = 0; half < 2; ++half) {
                const std::uint32_t tag = half == 0 || quad.second == Quads::alone ? quad.first : quad.second;
                const MeshTriangle& triangle = triangles[tag / 4];
                const std::uint32_t ring[5] = {triangle.a, triangle.b, triangle.c, triangle.a, triangle.b};
                const bool vacant = half == 1 && quad.second == Quads::alone;
                const Vector3& shared_vertex = vertices[ring[tag % 4 + (vacant ? 2 : 0)]];
                const Vector3& apex = vertices[ring[tag % 4 + 1]];
                Word* const column = out + lane + quads_per_leaf * half;
                write_vector(shared_vertex, column + leaf::shared_vertices, 8);
                write_vector(apex, column + leaf::apexes, 8);
                if (vacant || spare) continue;
                column[leaf::tags] = tag;
                column[leaf::surfaces] = static_cast<Word>(surfaces_ + std::size_t{triangle.surface} * surface_words);
            }
        }
    }

    constexpr void write_named(Word* out) const noexcept {
        std::size_t next_name = names_;
        const auto write_name = [&](std::string_view name) {
            Word* const words = out + next_name;
            words[0] = static_cast<Word>(name.size());
            for (std::size_t i = 0; i < name.size(); i += 4)
                words[1 + i / 4] =
                    read_unsigned(name.data() + i, static_cast<unsigned>(lesser<std::size_t>(4, name.size() - i)));
            return static_cast<Word>(std::exchange(next_name, next_name + name_words(name.size())));
        };
        Word* record = out + surfaces_;
        for (std::size_t i = 0; i < mesh_.surface_count(); ++i) {
            for (const auto id : {static_cast<std::uint64_t>(mesh_.surface(i).material),
                                  static_cast<std::uint64_t>(mesh_.surface(i).object)}) {
                *record++ = static_cast<Word>(id);
                *record++ = static_cast<Word>(id >> 32);
            }
            *record++ = write_name(mesh_.material_name(i));
            *record++ = write_name(mesh_.object_name(i));
        }
        for (const Marker& marker : mesh_.markers()) {
            record[0] = write_name(marker.name.view());
            write_vector(marker.position, record + 1);
            write_vector({marker.rotation.x, marker.rotation.y, marker.rotation.z}, record + 4);
            record[7] = as_word(marker.rotation.w);
            write_vector(marker.scale, record + 8);
            record += marker_words;
        }
    }

    const Mesh& mesh_;
    const Quads& quads_;
    BinaryTree<quads_per_leaf> binary_;
    WideTree wide_;
    std::size_t leaves_ = 0;
    std::size_t slots_ = 0;
    std::size_t surfaces_ = 0;
    std::size_t markers_ = 0;
    std::size_t names_ = 0;
    std::size_t size_ = 0;
};

}  // namespace kiln::detail
