#include <kiln/core/algorithms.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/core.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/core/pair.hpp>
#include <kiln/core/sort.hpp>

#include <optional>
#include <span>
#include <utility>

namespace kiln::test {

constexpr InplaceVector<int, 2> full = [] {
    InplaceVector<int, 2> list;
    for (const int item : {7, 8, 9}) list.push_back(item);
    return list;
}();
static_assert(InplaceVector<int, 2>::capacity() == 2 && full.end() - full.begin() == 2, "a full list takes no more");
static_assert(full[0] == 7 && full[1] == 8, "items keep their order");

static_assert((InlineText<4>("ab") << "cde").view() == "abcd", "text is cut at its capacity");
static_assert((InlineText<4>("abc") << "\xc3\xa9").view() == "abc", "text is never cut within a character");

using Numbers = detail::Array<int>;

static_assert(
    [] {
        detail::Array<Numbers> rows{{1}, {2, 3}};
        rows.push_back(rows[0]);
        rows.insert(rows.begin(), rows[1]);
        rows.erase(rows.begin() + 1);
        rows.resize(4, rows[2]);
        return rows == detail::Array<Numbers>{{2, 3}, {2, 3}, {1}, {1}};
    }(),
    "an array may be given one of its own items, though growing moves it");

static_assert(
    [] {
        struct Three {
            Numbers moved, copied, filled;
        };
        Numbers first{1, 2};
        const Numbers second{3};
        const Three all{std::move(first), second, Numbers(2, 7)};
        return all.moved == Numbers{1, 2} && all.copied == Numbers{3} && all.filled == Numbers{7, 7};
    }(),
    "an array can be made as a member of a const aggregate");

static_assert(
    [] {
        Numbers numbers;
        for (int i = 0; i < 40; ++i) numbers.push_back(i * 7 % 20);
        sort_unique(numbers);
        erase_if(numbers, [](int number) { return number > 2; });
        return numbers == Numbers{0, 1, 2};
    }(),
    "sorting works in the compiler, on more items than are sorted by insertion");

constexpr int digits[] = {4, 5, 6};
static_assert(std::span<const int>(detail::ArrayView<const int>(std::span(digits)).subspan(1))[1] == 6,
              "a view and a span convert to each other");

static_assert(std::optional<int>(detail::Optional<int>(std::optional(3))) == 3, "a value survives both conversions");
static_assert(!std::optional<int>(detail::Optional<int>(std::optional<int>())), "and so does the lack of one");

static_assert(detail::sort_key(1, 2, 9) < detail::sort_key(1, 3, 0), "the first value that differs orders two keys");

}  // namespace kiln::test
