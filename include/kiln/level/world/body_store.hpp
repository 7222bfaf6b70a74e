#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/level/build/dynamic_tree.hpp>
#include <kiln/level/scene/body_span.hpp>
#include <kiln/level/traversal/body_walk.hpp>
#include <kiln/level/world/body_bounds.hpp>
#include <kiln/level/world/id_table.hpp>

#include <cstdint>
#include <optional>

namespace kiln::detail {

/// What a World holds. A body's slot is its index in `entries`, and its leaf in the tree.
template <AnyBody B>
struct BodyStore {
    struct Entry {
        B body{};
        std::uint32_t id = no_index;
        /// The step in which the game last placed it.
        std::uint32_t placed_in = 0;
        bool is_findable = false;
        bool is_in_oversized = false;
        /// It stays set in a free slot, so that no slot is listed twice.
        bool is_in_moved = false;
    };

    IdTable<> ids;
    Array<Entry> entries;
    DynamicTree<> tree;
    /// The slots of findable bodies that the tree cannot hold. Every query tries them.
    Array<std::uint32_t> oversized;
    /// The slots of bodies that may have a previous placement.
    Array<std::uint32_t> moved;
    /// Counts the steps, and wraps round.
    std::uint32_t step = 0;

    [[nodiscard]] constexpr std::size_t size_bytes() const noexcept {
        return ids.size_bytes() + tree.size_bytes() + heap_bytes(entries, oversized, moved);
    }

    /// Follows any change to the body in a slot.
    constexpr void update(std::uint32_t slot) {
        Entry& entry = entries[slot];
        if (entry.body.previous && !entry.is_in_moved) {
            entry.is_in_moved = true;
            moved.push_back(slot);
        }
        const bool findable = is_findable(entry.body);
        file(slot, findable, findable ? padded_bounds(entry.body) : std::nullopt);
    }

    /// Puts a slot where queries will come upon it, or nowhere.
    constexpr void file(std::uint32_t slot, bool findable, const Optional<BoundingBox>& bounds) {
        bounds ? tree.set(slot, *bounds) : tree.remove(slot);
        Entry& entry = entries[slot];
        const bool is_oversized = findable && !bounds;
        if (is_oversized && !entry.is_in_oversized) oversized.push_back(slot);
        if (!is_oversized && entry.is_in_oversized) erase(oversized, slot);
        entry.is_findable = findable;
        entry.is_in_oversized = is_oversized;
    }
};

/// The BroadPhase of a World.
template <AnyBody B>
struct BodyTree {
    using BodyType = B;

    const BodyStore<B>* store;

    [[nodiscard]] static constexpr BodySpan<B> only(const B& body, std::uint32_t id) noexcept {
        return BodySpan<B>::only(body, id);
    }

    [[nodiscard]] constexpr const B& at(std::uint32_t id) const noexcept {
        return store->entries[store->ids.slot_of(id)].body;
    }

    [[nodiscard]] constexpr Optional<std::uint32_t> steps_since_placed(std::uint32_t id) const noexcept {
        const std::uint32_t slot = store->ids.slot_of(id);
        return slot == no_index ? std::nullopt : Optional(store->step - store->entries[slot].placed_in);
    }

    template <BodyVisitor<B> Visit>
    constexpr bool for_each(const Visit& visit) const {
        for (const std::uint32_t id : store->ids.recent_ids()) {
            const std::uint32_t slot = store->ids.slot_of(id);
            if (slot != no_index && store->entries[slot].is_findable && show(slot, visit)) return true;
        }
        return false;
    }

    template <BodyVisitor<B> Visit>
    constexpr bool near_path(const SweptBox& path, const float& limit, const Visit& visit) const {
        return SlabPath::can_follow(path, limit) ? walk(SlabPath::of(path), limit, visit) : for_each(visit);
    }

    template <BodyVisitor<B> Visit>
    constexpr bool near_point(const Double3& point, const float& limit, const Visit& visit) const {
        return walk(PointCore{point}, limit, visit);
    }

private:
    template <BodyVisitor<B> Visit>
    [[nodiscard]] constexpr bool show(std::uint32_t slot, const Visit& visit) const {
        return visit(store->entries[slot].id, store->entries[slot].body);
    }

    template <OneOf<SlabPath, PointCore> Region, BodyVisitor<B> Visit>
    [[nodiscard]] constexpr bool walk(const Region& region, const float& limit, const Visit& visit) const {
        for (const std::uint32_t slot : store->oversized) {
            if (show(slot, visit)) return true;
        }
        if (store->tree.nodes().empty()) return false;
        const Records records{store->entries.data(), sizeof(store->entries[0])};
        for (WaitingChildren waiting;;) {
            const Word leaf = next_leaf(store->tree.nodes().data(), records, region, limit, waiting);
            if (leaf == no_leaf) return false;
            if (show(leaf - leaf_flag, visit)) return true;
        }
    }
};

}  // namespace kiln::detail
