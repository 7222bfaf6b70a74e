#pragma once

#include <kiln/level/build/annex_writer.hpp>
#include <kiln/level/sections.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>

namespace kiln::detail {

/// Lays out the sections that end a level.
class SectionWriter {
public:
    constexpr SectionWriter(const Mesh& mesh, const AnnexWriter<>& entities) noexcept
        : source_(MeshAccess::annex(mesh)), entities_(entities), run_count_(source_.runs.size()) {
        if (run_count_ != 0 && source_.runs.back().first_triangle == MeshAccess::triangles(mesh).size()) --run_count_;
    }

    [[nodiscard]] constexpr std::size_t size() const noexcept {
        std::size_t liquids = 1;
        for (const MeshLiquid& liquid : source_.liquids)
            liquids += 2 + name_words(liquid.texture.size()) + volume_words(liquid.corners.count);
        return editor::words + (1 + run_count_ * source_run_words) + entities_.entity_count() + liquids +
               (section_count + 1);
    }

    constexpr void write(const Word* level, Word* out) const noexcept {
        Word* const sources = write_editor(out);
        Word* const lines = write_sources(sources);
        Word* const liquids = write_entity_lines(lines);
        Word* table = write_liquids(level, liquids);
        for (const Word* const section : {out, sources, lines, liquids}) *table++ = static_cast<Word>(section - level);
        *table = section_count;
    }

private:
    constexpr Word* write_editor(Word* out) const noexcept {
        const EditorFrame& frame = source_.editor;
        *out++ = static_cast<Word>(frame.format);
        *out++ = frame.is_z_up ? 1 : 0;
        *out++ = as_word(frame.scale);
        for (const double coordinate : {frame.origin.x, frame.origin.y, frame.origin.z}) {
            const auto bits = std::bit_cast<std::uint64_t>(coordinate);
            *out++ = static_cast<Word>(bits);
            *out++ = static_cast<Word>(bits >> 32);
        }
        return out;
    }

    constexpr Word* write_sources(Word* out) const noexcept {
        *out++ = static_cast<Word>(run_count_);
        for (const SourceRun *run = source_.runs.data(), *const end = run + run_count_; run != end; ++run) {
            *out++ = run->first_triangle;
            *out++ = run->source.line;
            *out++ = run->source.entity;
            *out++ = run->source.brush;
        }
        return out;
    }

    constexpr Word* write_entity_lines(Word* out) const noexcept {
        for (const MeshEntity& marker : source_.markers) *out++ = marker.line;
        for (std::size_t i = 0; i < source_.objects.size(); ++i) {
            if (entities_.stored_triangles(i) != 0) *out++ = source_.objects[i].line;
        }
        return out;
    }

    constexpr Word* write_liquids(const Word* level, Word* out) const noexcept {
        *out++ = static_cast<Word>(source_.liquids.size());
        Word* offset = out;
        out += source_.liquids.size();
        for (const MeshLiquid& liquid : source_.liquids) {
            *offset++ = static_cast<Word>(out - level);
            *out++ = liquid.line;
            out = write_volume(source_, liquid.corners, write_name(view_of(liquid.texture), out));
        }
        return out;
    }

    const MeshAnnex& source_;
    const AnnexWriter<>& entities_;
    std::size_t run_count_;
};

}  // namespace kiln::detail
