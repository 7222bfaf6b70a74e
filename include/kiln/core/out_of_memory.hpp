#pragma once

#include <kiln/core/concepts.hpp>
#include <kiln/core/error.hpp>

#include <new>
#include <type_traits>

namespace kiln::detail {

/// What `work` gives, which is an expected, or an error if memory runs out. Without exceptions nothing can tell.
template <Callable Work>
constexpr std::invoke_result_t<Work> unless_out_of_memory(const Work& work) {
#ifdef __cpp_exceptions
    try {
        return work();
    } catch (const std::bad_alloc&) {
        return fail(ErrorCode::out_of_memory);
    }
#else
    return work();
#endif
}

}  // namespace kiln::detail
