#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/level/scene/body.hpp>
#include <kiln/level/traversal/portable.hpp>

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>

namespace kiln::detail {

/// Is called with a body and its number. Returns true to stop.
template <class T, class B>
concept BodyVisitor = Predicate<const T&, std::uint32_t, const B&>;

/// Finds the bodies that may matter to a query, in any order, and only those that are findable. Each call gives
/// whether the visitor stopped it. The visitor may lower `limit` as it goes. A body counts as being everywhere on its
/// way from `previous` to `placement`.
template <class T>
concept BroadPhase =
    AnyBody<typename T::BodyType> && requires(const T& bodies, SweptBox path, Double3 point, const float& limit,
                                              bool (&visit)(std::uint32_t, const typename T::BodyType&)) {
        // Those that a moving box may come within search_margin() of, by t = limit.
        { bodies.near_path(path, limit, visit) } -> std::same_as<bool>;
        // Those that may be within `limit` of a point.
        { bodies.near_point(point, limit, visit) } -> std::same_as<bool>;
        // A BroadPhase with just this body, under this number.
        T::only(bodies.at(0U), 0U);
        // By its number.
        { bodies.at(0U) } -> std::same_as<const typename T::BodyType&>;
        // How many steps ago a body was last placed, if that is known. The number need not be a body's.
        { bodies.steps_since_placed(0U) } -> std::same_as<Optional<std::uint32_t>>;
        // All, by rising number.
        { bodies.for_each(visit) } -> std::same_as<bool>;
    };

/// The BroadPhase that rules nothing out: a span's bodies are tried in turn.
template <AnyBody B>
struct BodySpan {
    using BodyType = B;

    std::span<const B> bodies;
    /// The number of the first.
    std::uint32_t first_id = 0;

    [[nodiscard]] static constexpr BodySpan only(const B& body, std::uint32_t id) noexcept { return {{&body, 1}, id}; }

    [[nodiscard]] constexpr const B& at(std::uint32_t id) const noexcept { return bodies[id - first_id]; }

    [[nodiscard]] constexpr Optional<std::uint32_t> steps_since_placed(std::uint32_t id) const noexcept {
        const bool has_moved =
            id - first_id < bodies.size() && at(id).previous.value_or(at(id).placement) != at(id).placement;
        return has_moved ? Optional(0U) : std::nullopt;
    }

    template <BodyVisitor<B> Visit>
    constexpr bool for_each(const Visit& visit) const {
        for (std::uint32_t index = 0; index < bodies.size(); ++index) {
            if (is_findable(bodies[index]) && visit(first_id + index, bodies[index])) return true;
        }
        return false;
    }

    template <BodyVisitor<B> Visit>
    constexpr bool near_path(const SweptBox& /*path*/, const float& /*limit*/, const Visit& visit) const {
        return for_each(visit);
    }

    template <BodyVisitor<B> Visit>
    constexpr bool near_point(const Double3& /*point*/, const float& /*limit*/, const Visit& visit) const {
        return for_each(visit);
    }
};

}  // namespace kiln::detail
