// libFuzzer's way in. FUZZ_TARGET names one of the functions in targets.hpp.

#include <fuzz/targets.hpp>

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {  // NOLINT(readability-identifier-naming)
    kiln::test::FUZZ_TARGET({data, size});
    return 0;
}
