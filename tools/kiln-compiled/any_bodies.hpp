#pragma once

#include <kiln/level/world.hpp>

#include <cstdint>
#include <span>

namespace kiln::detail {

/// The BroadPhase of a World or of a span. With one type for both, each query on bodies is compiled once.
struct AnyBodies {
    using BodyType = Body;

    /// Its store is null for a span.
    BodyTree<Body> tree;
    BodySpan<Body> span;

    [[nodiscard]] static constexpr AnyBodies only(const Body& body, std::uint32_t id) noexcept {
        return {{}, BodySpan<Body>::only(body, id)};
    }

    [[nodiscard]] constexpr const Body& at(std::uint32_t id) const noexcept {
        return tree.store != nullptr ? tree.at(id) : span.at(id);
    }

    [[nodiscard]] constexpr Optional<std::uint32_t> steps_since_placed(std::uint32_t id) const noexcept {
        return tree.store != nullptr ? tree.steps_since_placed(id) : span.steps_since_placed(id);
    }

    template <BodyVisitor<Body> Visit>
    constexpr bool for_each(const Visit& visit) const {
        return tree.store != nullptr ? tree.for_each(visit) : span.for_each(visit);
    }

    template <BodyVisitor<Body> Visit>
    constexpr bool near_path(const SweptBox& path, const float& limit, const Visit& visit) const {
        return tree.store != nullptr ? tree.near_path(path, limit, visit) : span.for_each(visit);
    }

    template <BodyVisitor<Body> Visit>
    constexpr bool near_point(const Double3& point, const float& limit, const Visit& visit) const {
        return tree.store != nullptr ? tree.near_point(point, limit, visit) : span.for_each(visit);
    }
};

// provider_of() finds these by their first argument, and prefers them to its own templates.

constexpr AnyBodies broad_phase_of(Trusted trusted, const World& world) noexcept {
    return {world.broad_phase(trusted), {}};
}

constexpr AnyBodies broad_phase_of(Trusted /*unused*/, const std::span<const Body>& bodies) noexcept {
    return {{}, {bodies}};
}

}  // namespace kiln::detail
