#pragma once

#include <kiln/core/concepts.hpp>
#include <kiln/level/part.hpp>

#include <cstddef>
#include <cstdint>

namespace kiln {

/// Chooses the surfaces that a query sees. The default sees all of them.
class Filter {
public:
    /// The most ids in one filter. For more, use where().
    static constexpr std::size_t max_ids = 6;

    /// Sees all but the surfaces with one of these materials or objects.
    template <detail::OneOf<MaterialId, ObjectId>... Ids>
        requires(sizeof...(Ids) <= max_ids)
    [[nodiscard]] static constexpr Filter without(Ids... ids) noexcept {
        Filter filter;
        (filter.add(static_cast<std::uint64_t>(ids), std::same_as<Ids, ObjectId>), ...);
        return filter;
    }

    /// Sees only the surfaces with one of these materials or objects.
    template <detail::OneOf<MaterialId, ObjectId>... Ids>
        requires(sizeof...(Ids) > 0 && sizeof...(Ids) <= max_ids)
    [[nodiscard]] static constexpr Filter only(Ids... ids) noexcept {
        Filter filter = without(ids...);
        filter.listed_pass_ = true;
        return filter;
    }

    /// Sees the surfaces for which a function, or a lambda without captures, gives true.
    [[nodiscard]] static constexpr Filter where(bool (*test)(Surface)) noexcept {
        Filter filter;
        filter.test_ = test;
        filter.has_test_ = true;
        return filter;
    }

    /// Whether it sees every surface without looking.
    [[nodiscard]] constexpr bool passes_all() const noexcept { return count_ == 0 && !has_test_; }

    /// Whether it sees this surface.
    [[nodiscard]] constexpr bool passes(Surface surface) const noexcept {
        if (has_test_) return test_(surface);
        for (std::size_t i = 0; i < count_; ++i) {
            const bool is_object = ((objects_ >> i) & 1) != 0;
            if (ids_[i] ==
                (is_object ? static_cast<std::uint64_t>(surface.object) : static_cast<std::uint64_t>(surface.material)))
                return listed_pass_;
        }
        return !listed_pass_;
    }

private:
    constexpr void add(std::uint64_t id, bool is_object) noexcept {
        if (is_object) objects_ = static_cast<std::uint8_t>(objects_ | (1U << count_));
        ids_[count_++] = id;
    }

    std::uint64_t ids_[max_ids]{};
    bool (*test_)(Surface) = nullptr;
    std::uint8_t count_ = 0;
    std::uint8_t objects_ = 0;
    bool listed_pass_ = false;
    // Under its sanitizers, GCC cannot compare a function's address with null in constant evaluation.
    bool has_test_ = false;
};

}  // namespace kiln
