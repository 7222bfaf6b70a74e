#pragma once

#include <kiln/play/walk/one_or_many.hpp>
#include <kiln/play/walk/zones.hpp>

#include <span>
#include <string_view>

namespace kiln {
namespace detail {

/// It stands for facts that were left out, so that `{}` can say that none is true.
inline constexpr std::string_view untold_facts[1]{};

}  // namespace detail

/// What it costs to walk on some materials.
struct MaterialCost {
    std::string_view materials{};  ///< A name, or a pattern such as "mud*|swamp".
    float cost = 1;                ///< For each unit of length. Ground that is not listed costs 1.
};

/// What a route keeps off, and what it prefers.
struct RouteOptions {
    Zones avoid{};  ///< The character may enter none of these: a shut door, or a fire.
    /// The facts that are true now, which open and shut gates. If it is left out, every gate lets a route through.
    std::span<const std::string_view> facts = detail::untold_facts;
    std::span<const MaterialCost> costs{};  ///< The first that matches a material counts.
    /// For find_route(): whether to go as near as it can to a goal that it cannot get to.
    bool or_nearest = false;
};

}  // namespace kiln
