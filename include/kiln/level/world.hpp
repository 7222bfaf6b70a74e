#pragma once

#include <kiln/core/error.hpp>
#include <kiln/level/scene/scene.hpp>
#include <kiln/level/world/body_store.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <expected>
#include <optional>

namespace kiln {

/// Any number of bodies, with a tree that finds those near a query. It is taken wherever a span of bodies is, and gives
/// the same answers, with ids in place of indices. Any number of threads may query it while none changes it.
///
/// A body refers to its level or hull, which must outlive it. A call with an id that names no body changes nothing, and
/// gives ErrorCode::no_such_body.
template <ConvexShape... Custom>
class BasicWorld {
public:
    /// What it holds.
    using BodyType = BasicBody<Custom...>;

    /// Adds a body and gives its id, which is the `.body` of answers. Ids start at 0 and only rise, so a removed id
    /// never names a later body. A World that holds 2^24 bodies, or is out of ids after about 2^31 or more, gives
    /// no_index.
    constexpr std::uint32_t add(const BodyType& body) {
        const std::uint32_t id = size() < detail::DynamicTree<>::max_leaves ? store_.ids.add() : no_index;
        if (id == no_index) return id;
        const std::uint32_t slot = store_.ids.slot_of(id);
        if (slot == store_.entries.size()) store_.entries.push_back({});
        store_.entries[slot].body = body;
        store_.entries[slot].id = id;
        store_.entries[slot].placed_in = store_.step;
        store_.update(slot);
        return id;
    }

    /// Takes a body out.
    constexpr std::expected<void, Error> remove(std::uint32_t id) {
        const std::uint32_t slot = store_.ids.slot_of(id);
        if (slot == no_index) return no_such_body();
        store_.entries[slot].body = BodyType{};
        store_.file(slot, false, {});
        store_.ids.remove(id);
        return {};
    }

    /// Replaces a body, its `previous` included, and keeps its id.
    constexpr std::expected<void, Error> set(std::uint32_t id, const BodyType& body) {
        return change(id, [&](BodyType& old) { old = body; });
    }

    /// Moves a body so that it carries and pushes. Its `previous` is where it was before the step's first move.
    constexpr std::expected<void, Error> move(std::uint32_t id, const RigidTransform& placement) {
        return change(id, [&](BodyType& body) {
            // A body that was nowhere has no way to come by.
            if (!body.previous && detail::is_valid(body.placement)) body.previous = body.placement;
            body.placement = placement;
        });
    }

    /// Puts a body somewhere else at once, so that it neither carries nor pushes.
    constexpr std::expected<void, Error> teleport(std::uint32_t id, const RigidTransform& placement) {
        return change(id, [&](BodyType& body) {
            forget_previous(body);
            body.placement = placement;
        });
    }

    /// Gives a body another scale at once, so that its growth neither carries nor pushes. A move in this step stays
    /// one.
    constexpr std::expected<void, Error> set_scale(std::uint32_t id, float scale) {
        return change(id, [&](BodyType& body) { body.scale = scale; });
    }

    /// Forgets the moves so far, so that a body that has stopped carries no one. It visits only the bodies that moved.
    constexpr void next_step() {
        for (const std::uint32_t slot : store_.moved) {
            auto& entry = store_.entries[slot];
            entry.is_in_moved = false;
            if (!entry.body.previous) continue;
            forget_previous(entry.body);
            store_.update(slot);
        }
        store_.moved.clear();
        ++store_.step;
    }

    /// A copy of a body, as in `world.body(hit->body)->user`.
    [[nodiscard]] constexpr std::expected<BodyType, Error> body(std::uint32_t id) const {
        const std::uint32_t slot = store_.ids.slot_of(id);
        if (slot == no_index) return no_such_body();
        return store_.entries[slot].body;
    }

    /// Whether a body has this id.
    [[nodiscard]] constexpr bool has(std::uint32_t id) const noexcept { return store_.ids.slot_of(id) != no_index; }

    /// The number of bodies.
    [[nodiscard]] constexpr std::size_t size() const noexcept { return store_.ids.size(); }

    /// The memory that it takes, without the levels and hulls that its bodies refer to.
    [[nodiscard]] constexpr std::size_t size_bytes() const noexcept { return sizeof(*this) + store_.size_bytes(); }

    /// For kiln's own use.
    [[nodiscard]] constexpr detail::BodyTree<BodyType> broad_phase(detail::Trusted /*unused*/) const noexcept {
        return {&store_};
    }

private:
    static constexpr std::unexpected<Error> no_such_body() noexcept { return detail::fail(ErrorCode::no_such_body); }

    /// In constant evaluation, Clang cannot copy an optional after reset().
    static constexpr void forget_previous(BodyType& changed) noexcept {
        changed.previous = std::optional<RigidTransform>();
    }

    template <std::invocable<BodyType&> Edit>
    constexpr std::expected<void, Error> change(std::uint32_t id, const Edit& edit) {
        const std::uint32_t slot = store_.ids.slot_of(id);
        if (slot == no_index) return no_such_body();
        edit(store_.entries[slot].body);
        store_.entries[slot].placed_in = store_.step;
        store_.update(slot);
        return {};
    }

    detail::BodyStore<BodyType> store_;
};

/// A world of bodies that hold any of kiln's own shapes.
using World = BasicWorld<>;

}  // namespace kiln
