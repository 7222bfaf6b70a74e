#pragma once

#include <kiln/play/walk/walkthrough.hpp>
#include <kiln/shapes/bounding_box.hpp>

#include <cstdint>
#include <optional>
#include <string_view>

namespace kiln::detail {

/// A fault, before it is written to a map.
struct Finding {
    FaultKind kind;
    bool in_doubt;
    Name cause;
    std::optional<Vector3> place{};
    /// Whether the cause is to be followed by the name of the ground there.
    bool is_on_ground = false;
    BoundingBox bounds = empty_box;
    /// What is to blame, if anything.
    std::string_view subject{};
    std::uint32_t line = 0;
    Walkthrough way{};
};

}  // namespace kiln::detail
