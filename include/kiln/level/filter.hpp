#pragma once

#include <kiln/core/concepts.hpp>
#include <kiln/level/part_test.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace kiln {

/// Chooses the surfaces or parts that a query sees. The default sees all of them.
class Filter {
public:
    /// The most ids in one filter. For more, use where().
    static constexpr std::size_t max_ids = 6;

    /// Sees everything.
    constexpr Filter() noexcept = default;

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
        return Filter({.of_surface = test},
                      [](const Held& held, const Part& part) { return held.of_surface(part.surface); });
    }

    /// Sees the parts for which a function gives true.
    template <std::same_as<Part> P>
    [[nodiscard]] static constexpr Filter where(bool (*test)(const P&)) noexcept {
        return Filter({.of_part = test}, [](const Held& held, const Part& part) { return held.of_part(part); });
    }

    /// Sees the parts for which a callable of a Part, or of a Surface, gives true. The filter keeps a copy, so its
    /// captures must be plain data or references, of at most 48 bytes. In the compiler, a filter that captures a
    /// reference or a pointer lasts only to the end of the expression.
    template <detail::PartTest Test>
    [[nodiscard]] static constexpr Filter where(const Test& test, detail::HeldTest<Test>&& temporary = {}) noexcept {
        constexpr bool fits = std::is_trivially_copyable_v<Test> && sizeof(Test) <= detail::Captures::capacity;
        static_assert(fits,
                      "kiln: a filter holds at most 48 bytes of plain captures; capture a struct by reference, or wrap "
                      "the callable in [&](const Part& part) { ... }");
        if constexpr (!fits) {
            return {};
        } else {
            if (std::is_constant_evaluated() && !detail::HasConstantBytes<Test>) {
                temporary.test = &test;
                return Filter({.temporary = &temporary}, [](const Held& held, const Part& part) {
                    return detail::ask(*static_cast<const detail::HeldTest<Test>*>(held.temporary)->test, part);
                });
            }
            return Filter({.captures = detail::Captures::of(test)}, [](const Held& held, const Part& part) {
                return detail::ask(held.captures.as<Test>(), part);
            });
        }
    }

    /// Whether it sees every surface without looking.
    [[nodiscard]] constexpr bool passes_all() const noexcept { return count_ == 0 && !has_test_; }

    /// Whether it sees this surface, on a convex body numbered 0.
    [[nodiscard]] constexpr bool passes(Surface surface) const noexcept { return passes(Part{no_index, 0, surface}); }

    /// Whether it sees this part.
    template <std::derived_from<Part> P>
    [[nodiscard]] constexpr bool passes(const P& part) const noexcept {
        if (has_test_) return test_(held_, part);
        const Surface& surface = part.surface;
        for (std::size_t i = 0; i < count_; ++i) {
            const bool is_object = ((objects_ >> i) & 1) != 0;
            if (held_.ids[i] ==
                (is_object ? static_cast<std::uint64_t>(surface.object) : static_cast<std::uint64_t>(surface.material)))
                return listed_pass_;
        }
        return !listed_pass_;
    }

private:
    /// The ids, or else what `test_` needs.
    union Held {
        std::uint64_t ids[max_ids];
        bool (*of_surface)(Surface);
        bool (*of_part)(const Part&);
        detail::Captures captures;
        const detail::AnyHeldTest* temporary;
    };
    using HeldCall = bool (*)(const Held&, const Part&);

    constexpr Filter(const Held& held, HeldCall test) noexcept : held_(held), test_(test), has_test_(true) {}

    constexpr void add(std::uint64_t id, bool is_object) noexcept {
        if (is_object) objects_ = static_cast<std::uint8_t>(objects_ | (1U << count_));
        held_.ids[count_++] = id;
    }

    Held held_{.ids = {}};
    HeldCall test_ = nullptr;
    std::uint8_t count_ = 0;
    std::uint8_t objects_ = 0;
    bool listed_pass_ = false;
    // Under its sanitizers, GCC cannot compare a function's address with null in constant evaluation.
    bool has_test_ = false;
};

}  // namespace kiln
