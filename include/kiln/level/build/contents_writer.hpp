#pragma once

#include <kiln/core/swap.hpp>
#include <kiln/level/build/annex_writer.hpp>
#include <kiln/level/build/section_writer.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace kiln::detail {

/// Where a level's geometry lies in its words.
struct GeometryLayout {
    std::size_t triangle_count, leaves, slots, end;
};

/// Lays out what a level has whatever its layout: the header, and all that follows the geometry.
template <Lazy L = {}>
class ContentsWriter {
public:
    constexpr ContentsWriter(const Mesh& mesh, const GeometryLayout& geometry)
        : mesh_(mesh),
          geometry_(geometry),
          annex_writer_(mesh, geometry.triangle_count),
          section_writer_(mesh, annex_writer_),
          markers_(geometry.end + mesh.surface_count() * surface_words),
          names_(markers_ + MeshAccess::markers(mesh).size() * marker_words),
          annex_(names_ + annex_writer_.property_table_size()) {
        for (std::size_t i = 0; i < mesh.surface_count(); ++i)
            annex_ += name_words(mesh.material_name(i).size()) + name_words(mesh.object_name(i).size());
        for (const Marker& marker : MeshAccess::markers(mesh)) annex_ += name_words(marker.name.size);
    }

    /// Of the whole level.
    [[nodiscard]] constexpr std::size_t size() const noexcept {
        return annex_ + annex_writer_.size() + section_writer_.size();
    }

    /// Leaves the bounds zero.
    constexpr void write_header(Word* out) const noexcept {
        const std::size_t fields[header::bounds] = {
            size(),        geometry_.triangle_count, geometry_.leaves, geometry_.slots, geometry_.end, markers_, names_,
            layout_version};
        for (std::size_t i = 0; i < header::words; ++i) out[i] = i < header::bounds ? static_cast<Word>(fields[i]) : 0;
        out[header::annex] = static_cast<Word>(annex_);
    }

    constexpr void write_rest(Word* out) const noexcept {
        write_named(out);
        annex_writer_.write(out);
        section_writer_.write(out, out + annex_ + annex_writer_.size());
    }

private:
    constexpr void write_named(Word* out) const noexcept {
        Word* next_name = out + names_;
        const auto add_name = [&](std::string_view name) {
            return static_cast<Word>(swap_in(next_name, write_name(name, next_name)) - out);
        };
        Word* record = out + geometry_.end;
        for (std::size_t i = 0; i < mesh_.surface_count(); ++i) {
            for (const auto id : {static_cast<std::uint64_t>(mesh_.surface(i).material),
                                  static_cast<std::uint64_t>(mesh_.surface(i).object)}) {
                *record++ = static_cast<Word>(id);
                *record++ = static_cast<Word>(id >> 32);
            }
            *record++ = add_name(mesh_.material_name(i));
            *record++ = add_name(mesh_.object_name(i));
        }
        for (const Marker& marker : MeshAccess::markers(mesh_)) {
            record[0] = add_name(marker.name.view());
            write_placement(marker.position, marker.rotation, marker.scale, record);
            record += marker_words;
        }
    }

    const Mesh& mesh_;
    GeometryLayout geometry_;
    AnnexWriter<L> annex_writer_;
    SectionWriter section_writer_;
    std::size_t markers_, names_, annex_;
};

}  // namespace kiln::detail
