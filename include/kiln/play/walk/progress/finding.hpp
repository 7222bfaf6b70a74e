#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/play/walk/walkthrough.hpp>
#include <kiln/shapes/bounding_box.hpp>

#include <cstdint>
#include <string_view>

namespace kiln::detail {

/// A fault, before it is written to a map.
struct Finding {
    FaultKind kind;
    bool in_doubt;
    Name cause;
    Optional<Vector3> place{};
    /// Whether the cause is to be followed by the name of the ground there.
    bool is_on_ground = false;
    BoundingBox bounds = empty_box;
    /// What is to blame, if anything.
    std::string_view subject{};
    std::uint32_t line = 0;
    Walkthrough way{};
};

}  // namespace kiln::detail
