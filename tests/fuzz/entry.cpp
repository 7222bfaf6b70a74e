// libFuzzer's way in. KILN_FUZZ in the environment names the target: obj, gltf, map, pgm or stored.

#include <fuzz/targets.hpp>

#include <map>

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {  // NOLINT(readability-identifier-naming)
    using namespace kiln::test;
    static const std::map<std::string_view, bool (*)(std::string_view)> targets{
        {"obj", fuzz_obj}, {"gltf", fuzz_gltf}, {"map", fuzz_map}, {"pgm", fuzz_pgm}, {"stored", fuzz_stored}};
    static const char* const chosen = std::getenv("KILN_FUZZ");
    targets.at(chosen != nullptr ? chosen : "obj")({data, size});
    return 0;
}
