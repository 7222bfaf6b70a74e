#pragma once

#include <kiln/core/lazy.hpp>
#include <kiln/formats/mesh.hpp>
#include <kiln/level/annex.hpp>

#include <bit>
#include <cstddef>
#include <string_view>

namespace kiln::detail {

/// Writes a name, and gives the word after it.
constexpr Word* write_name(std::string_view name, Word* out) noexcept {
    *out++ = static_cast<Word>(name.size());
    for (std::size_t i = 0; i < name.size(); i += 4)
        *out++ = read_unsigned(name.data() + i, static_cast<unsigned>(lesser<std::size_t>(4, name.size() - i)));
    return out;
}

/// Fills a marker's record, but for its name.
constexpr void write_placement(Vector3 position, Quaternion rotation, Vector3 scale, Word* record) noexcept {
    const float numbers[] = {position.x, position.y, position.z, rotation.x, rotation.y,
                             rotation.z, rotation.w, scale.x,    scale.y,    scale.z};
    for (const float number : numbers) *++record = std::bit_cast<Word>(number);
}

/// Writes a volume, and gives the word after it.
constexpr Word* write_volume(const MeshAnnex& source, Stretch corners, Word* out) noexcept {
    *out++ = corners.count;
    for (std::size_t i = 0; i < corners.count; ++i, out += 3) write_vector(source.corners[corners.first + i], out);
    return out;
}

/// Lays out a level's annex.
template <Lazy = {}>
class AnnexWriter {
public:
    /// The last object runs to `triangle_count`.
    constexpr AnnexWriter(const Mesh& mesh, std::size_t triangle_count) noexcept
        : mesh_(mesh),
          source_(MeshAccess::annex(mesh)),
          triangle_count_(triangle_count),
          index_size_(std::bit_ceil(2 * mesh.surface_count())) {
        size_ = annex::words + 2 * index_size_;
        for (const MeshEntity& marker : source_.markers) {
            size_ += 1 + size_of(marker);
            table_size_ += tabled(marker);
        }
        for (std::size_t i = 0; i < source_.objects.size(); ++i) {
            if (stored_triangles(i) == 0) continue;
            ++object_count_;
            size_ += marker_words + 1 + size_of(source_.objects[i]);
            table_size_ += tabled(source_.objects[i]);
        }
        for (const Notice& notice : source_.notices) size_ += notice_words + name_words(notice.cause.detail().size());
    }

    [[nodiscard]] constexpr std::size_t size() const noexcept { return size_; }

    /// The words that it needs just before the annex.
    [[nodiscard]] constexpr std::size_t property_table_size() const noexcept { return table_size_; }

    /// The rest of the level must be there.
    constexpr void write(Word* level) const noexcept {
        Word* const fields = level + level[header::annex];
        fields[annex::index_size] = static_cast<Word>(index_size_);
        fields[annex::object_count] = static_cast<Word>(object_count_);
        fields[annex::notice_count] = static_cast<Word>(source_.notices.size());
        write_vector(source_.pivot, fields + annex::pivot);
        write_index(level);
        level[header::property_table_size] = static_cast<Word>(table_size_);
        Word* table = fields - table_size_;

        Word* record = fields + annex::words + 2 * index_size_;
        Word* offset = record + object_count_ * marker_words;
        Word* out = offset + source_.markers.size() + object_count_;
        for (const MeshEntity& marker : source_.markers) {
            *offset++ = static_cast<Word>(out - level);
            out = write_details(marker, 0, level, table, out);
        }
        for (std::size_t i = 0; i < source_.objects.size(); ++i) {
            const std::size_t triangles = stored_triangles(i);
            if (triangles == 0) continue;
            const MeshEntity& object = source_.objects[i];
            const std::size_t surface = MeshAccess::triangles(mesh_)[object.first_triangle].surface;
            record[0] = level[level[header::surfaces] + surface * surface_words + object_name_field];
            write_placement(object.position, object.rotation, object.scale, record);
            record += marker_words;
            *offset++ = static_cast<Word>(out - level);
            out = write_details(object, triangles, level, table, out);
        }

        fields[annex::notices] = static_cast<Word>(out - level);
        for (const Notice& notice : source_.notices) {
            *out++ = static_cast<Word>(notice.cause.code());
            *out++ = notice.cause.line();
            *out++ = notice.count;
            out = write_name(notice.cause.detail(), out);
        }
    }

    [[nodiscard]] constexpr std::size_t entity_count() const noexcept { return source_.markers.size() + object_count_; }

    /// An object is stored only if it has triangles.
    [[nodiscard]] constexpr std::size_t stored_triangles(std::size_t object) const noexcept {
        const bool is_last = object + 1 == source_.objects.size();
        return (is_last ? triangle_count_ : source_.objects[object + 1].first_triangle) -
               source_.objects[object].first_triangle;
    }

private:
    /// How many of its properties are in the table.
    static constexpr std::size_t tabled(const MeshEntity& entity) noexcept {
        return entity.texts.count / 2 > most_untabled_properties ? entity.texts.count / 2 : 0;
    }

    [[nodiscard]] constexpr std::size_t size_of(const MeshEntity& entity) const noexcept {
        std::size_t size = details::words;
        for (std::size_t i = 0; i < entity.texts.count; ++i)
            size += name_words(source_.text(entity.texts.first + i).size());
        for (std::size_t i = 0; i < entity.volumes.count; ++i)
            size += volume_words(source_.volumes[entity.volumes.first + i].count);
        return size;
    }

    constexpr void write_index(Word* level) const noexcept {
        Word* const tables = level + level[header::annex] + annex::words;
        for (std::size_t i = 0; i < 2 * index_size_; ++i) tables[i] = 0;
        for (Word at = level[header::surfaces]; at != level[header::markers]; at += surface_words) {
            for (const IdKind kind : {IdKind::material, IdKind::object}) {
                Word& slot = level[index_slot(level, kind, id_in(level + at, kind))];
                if (slot == 0) slot = at;
            }
        }
    }

    constexpr Word* write_details(const MeshEntity& entity, std::size_t triangles, const Word* level, Word*& table,
                                  Word* out) const noexcept {
        out[details::first_triangle] = entity.first_triangle;
        out[details::triangle_count] = static_cast<Word>(triangles);
        out[details::property_count] = entity.texts.count / 2;
        out[details::volume_count] = entity.volumes.count;
        out += details::words;
        for (std::size_t i = 0; i < entity.texts.count; ++i) {
            if (i % 2 == 0 && tabled(entity) != 0) *table++ = static_cast<Word>(out - level);
            out = write_name(source_.text(entity.texts.first + i), out);
        }
        for (std::size_t i = 0; i < entity.volumes.count; ++i)
            out = write_volume(source_, source_.volumes[entity.volumes.first + i], out);
        return out;
    }

    const Mesh& mesh_;
    const MeshAnnex& source_;
    std::size_t triangle_count_;
    std::size_t index_size_;
    std::size_t object_count_ = 0;
    std::size_t size_ = 0;
    std::size_t table_size_ = 0;
};

}  // namespace kiln::detail
