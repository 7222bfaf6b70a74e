#include <support/testing.hpp>

#include <kiln/core/algorithms.hpp>
#include <kiln/core/sort.hpp>

#include <algorithm>
#include <functional>
#include <limits>
#include <new>
#include <queue>
#include <string>
#include <vector>

// The standard library is the oracle for kiln's own array and algorithms.

namespace kiln::test {
namespace {

/// Up to 300 numbers, from few or many values, and in no order, in order or in reverse.
std::vector<int> some_numbers(Random& random) {
    std::vector<int> numbers(random.below(300));
    const int most = random.one_in(2) ? 3 : 1000;
    for (int& number : numbers) number = random.whole(0, most);
    if (random.one_in(3)) std::ranges::sort(numbers);
    if (random.one_in(3)) std::ranges::reverse(numbers);
    return numbers;
}

detail::Array<int> array_of(const std::vector<int>& numbers) {
    return {numbers.data(), numbers.data() + numbers.size()};
}

}  // namespace

BOOST_AUTO_TEST_CASE(an_array_changes_as_a_vector_does) {
    Random random(1);
    detail::Array<std::string> array;
    std::vector<std::string> vector;
    for (int step = 0; step < 3000; ++step) {
        const std::size_t place = random.below(vector.size() + 1);
        const auto offset = static_cast<std::ptrdiff_t>(place);
        // Too long to be held inline, so that the sanitizers see an item that is lost or used twice.
        const std::string fresh = std::string(30, 'x') + std::to_string(step);
        const bool is_own = place < vector.size() && random.one_in(2);
        const std::string& item = is_own ? array[place] : fresh;
        const std::string copy = is_own ? vector[place] : fresh;
        const std::size_t size = random.below(20);
        switch (random.below(7)) {
            case 0: array.push_back(item), vector.push_back(copy); break;
            case 1: array.insert(array.begin() + place, item), vector.insert(vector.begin() + offset, copy); break;
            case 2:
                array.erase(array.begin() + place / 2, array.begin() + place),
                    vector.erase(vector.begin() + offset / 2, vector.begin() + offset);
                break;
            case 3: array.resize(size, item), vector.resize(size, copy); break;
            case 4: array.resize(size), vector.resize(size); break;
            case 5: detail::erase(array, copy), std::erase(vector, copy); break;
            default: array = detail::Array<std::string>(array);
        }
        BOOST_TEST_REQUIRE(std::ranges::equal(array, vector), "at step " << step);
    }
}

BOOST_AUTO_TEST_CASE(a_copy_that_runs_out_of_memory_adds_nothing) {
    struct TooLarge {
        TooLarge() = default;
        TooLarge(const TooLarge& /*other*/) { throw std::bad_alloc(); }
        TooLarge(TooLarge&& /*other*/) noexcept = default;
    };
    detail::Array<TooLarge> array;
    array.reserve(1);
    const TooLarge item;
    BOOST_CHECK_THROW(array.push_back(item), std::bad_alloc);
    BOOST_TEST(array.empty());
}

BOOST_AUTO_TEST_CASE(sorting_agrees_with_the_standard) {
    Random random(2);
    for (int i = 0; i < 500; ++i) {
        const std::vector<int> numbers = some_numbers(random);
        std::vector<int> expected = numbers;
        std::ranges::sort(expected);
        // With few splits left, what remains is sorted as a heap.
        for (const int splits : {0, 2, 64}) {
            detail::Array<int> array = array_of(numbers);
            detail::sort_part(array.begin(), array.end(), array.begin(), array.end(), std::less(), splits);
            BOOST_TEST_REQUIRE(std::ranges::equal(array, expected), "case " << i);
        }
        const int wanted = random.whole(-1, 1001);
        const detail::Array<int> sorted = array_of(expected);
        BOOST_TEST(detail::lower_bound(sorted, wanted) - sorted.begin() ==
                   std::ranges::lower_bound(expected, wanted) - expected.begin());
        if (numbers.empty()) continue;

        detail::Array<int> array = array_of(numbers);
        const std::size_t nth = random.below(numbers.size());
        detail::sort_part(array.begin(), array.end(), &array[nth], &array[nth] + 1, std::less());
        BOOST_TEST_REQUIRE(array[nth] == expected[nth], "case " << i);
        for (std::size_t k = 0; k < array.size(); ++k)
            BOOST_TEST_REQUIRE((k < nth ? array[k] <= array[nth] : array[k] >= array[nth]), "case " << i);
    }
}

BOOST_AUTO_TEST_CASE(sorting_loses_nothing_among_nans) {
    Random random(3);
    for (int i = 0; i < 100; ++i) {
        detail::Array<int> order;
        std::vector<float> keys;
        for (const int number : some_numbers(random)) {
            order.push_back(static_cast<int>(keys.size()));
            keys.push_back(random.one_in(3) ? std::numeric_limits<float>::quiet_NaN() : static_cast<float>(number));
        }
        const detail::Array<int> before = order;
        detail::sort_by(order, [&](int index) { return keys.at(static_cast<std::size_t>(index)); });
        BOOST_TEST(std::ranges::is_permutation(order, before));
    }
}

BOOST_AUTO_TEST_CASE(a_heap_gives_the_greatest_first) {
    Random random(4);
    detail::Array<int> heap;
    std::priority_queue<int> queue;
    for (int step = 0; step < 5000; ++step) {
        if (queue.empty() || !random.one_in(step < 3000 ? 3 : 1)) {
            const int number = random.whole(0, 200);
            detail::push_heap(heap, number);
            queue.push(number);
        } else {
            BOOST_TEST_REQUIRE(detail::pop_heap(heap) == queue.top());
            queue.pop();
        }
    }
}

}  // namespace kiln::test
