#pragma once

#include <string>

namespace kiln::baker {

/// What exploring found. It is empty if the level was only baked.
struct Findings {
    bool has_failed = false;
    std::string summary;
    std::string pointfile;
};

}  // namespace kiln::baker
