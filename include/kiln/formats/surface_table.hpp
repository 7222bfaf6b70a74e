#pragma once

#include <kiln/core/array.hpp>
#include <kiln/formats/chars.hpp>
#include <kiln/formats/surface.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace kiln::detail {

/// Each pair of a material and an object that is in use, in order of first use.
class SurfaceTable {
public:
    struct Entry {
        Surface ids;
        Chars material, object;
    };

    [[nodiscard]] constexpr const Array<Entry>& entries() const noexcept { return entries_; }

    constexpr std::uint32_t find_or_add(std::string_view material, std::string_view object) {
        if (slots_.size() <= 2 * entries_.size()) {
            slots_ = Array<std::uint32_t>(slots_.empty() ? 16 : 2 * slots_.size(), vacant);
            for (std::uint32_t i = 0; i < entries_.size(); ++i) slot_of(entries_[i].ids) = i;
        }
        const Surface ids{material_id(material), object_id(object)};
        std::uint32_t& slot = slot_of(ids);
        if (slot == vacant) {
            slot = static_cast<std::uint32_t>(entries_.size());
            entries_.push_back({ids, chars_of(material), chars_of(object)});
        }
        return slot;
    }

private:
    static constexpr std::uint32_t vacant = 0xffffffff;

    constexpr std::uint32_t& slot_of(const Surface& ids) noexcept {
        const std::uint64_t key = 3 * static_cast<std::uint64_t>(ids.material) + static_cast<std::uint64_t>(ids.object);
        for (auto place = static_cast<std::size_t>(hash_word(key, 0));; ++place) {
            std::uint32_t& slot = slots_[place & (slots_.size() - 1)];
            if (slot == vacant || entries_[slot].ids == ids) return slot;
        }
    }

    Array<Entry> entries_;
    Array<std::uint32_t> slots_;
};

}  // namespace kiln::detail
