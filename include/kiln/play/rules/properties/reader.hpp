#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/play/rules/parts.hpp>
#include <kiln/play/rules/properties/facts.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

namespace kiln::detail::properties {

/// Writes each node's part in the mechanics.
class Reader {
public:
    constexpr Reader(Level level, ArrayView<const Node> nodes, float radius, RulesWriter& out)
        : level_(level), nodes_(nodes), facts_(nodes), radius_(radius), out_(out) {}

    /// Returns whether its triangles belong to what never moves.
    constexpr bool add(const Node& node) {
        const bool is_start = node.is("start"), is_water = node.is("water"), is_ladder = node.is("ladder");
        const bool is_entered = node.is("deadly") || node.has("teleport") || node.has("launch");
        const bool is_touched = is_entered || node.is("goal") || !node.gives.empty();
        const bool has_facts = !node.needs.empty() || !node.uses.empty() || !node.unless.empty();
        const bool is_zone = is_start || is_water || is_ladder || is_touched;
        // A goal or a switch with a lock may be a door too, and must not let the player through.
        const bool is_locked = is_touched && !is_entered && (!node.needs.empty() || !node.uses.empty());
        const bool is_solid = node.is("solid", is_ladder || is_locked || !is_zone);
        if (is_start) add_start(node);
        if (is_water) add_water(node);
        if (is_ladder) append(out_.ladders, zones_of(node, is_solid));
        if (is_touched) add_touch(node, is_solid);
        if (is_zone) {
            if (has_facts && !is_touched) node.notice(ErrorCode::never_fires, "needs, uses or unless");
            if (node.has("move") || node.has("lift")) node.refuse("move or lift", " goes only on a door or a lift");
            return is_solid;
        }
        if (!has_facts && !node.has("lift")) {
            if (node.has("move")) node.notice(ErrorCode::never_fires, "move", " without needs, uses or unless");
            return is_solid;
        }
        if (!node.is_mesh()) {
            node.refuse("a door or a lift", " must be a mesh, not an empty");
        } else if (node.has("lift")) {
            add_lift(node);
        } else {
            add_door(node);
        }
        return false;
    }

private:
    static constexpr void append(Array<Zone>& all, const Array<Zone>& more) {
        for (const Zone& zone : more) all.push_back(zone);
    }

    static constexpr SwitchDraft switch_of(const Node& node) {
        return {.name = node.label, .line = node.line, .needs = node.needs, .unless = node.unless, .uses = node.uses};
    }

    constexpr Level level_of(const Node& node) {
        ObjectCopier own(level_);
        own.add(node.source);
        return out_.keep(own.mesh);
    }

    /// The zone of something solid, or flat, reaches a little beyond it.
    constexpr Array<Zone> zones_of(const Node& node, bool is_solid) {
        Array<Zone> zones;
        for (const Array<Vector3>& points : convex_parts(level_, node.source)) {
            const bool needs_reach = node.is_mesh() && (is_solid || !build_hull(points));
            zones.push_back(out_.convex_zone(points, {}, needs_reach ? radius_ / 8 : 0));
        }
        if (zones.empty()) zones.push_back(node.source.box());
        return zones;
    }

    constexpr void add_start(const Node& node) {
        const BoundingBox bounds = node.source.bounds();
        const bool has_shape = node.is_mesh() || node.source.volume_count() > 0;
        StartingPoint feet =
            has_shape ? Vector3{center(bounds).x, bounds.min.y, center(bounds).z} : node.source.position;
        feet.name = Name(node.label);
        out_.starts.push_back(feet);
    }

    /// A sheet is the surface of water that goes down to the bottom of the level.
    constexpr void add_water(const Node& node) {
        if (!node.is_mesh()) return append(out_.water, zones_of(node, false));
        for (Array<Vector3>& points : convex_parts(level_, node.source)) {
            const BoundingBox bounds = *bounding_box(points);
            const bool is_sheet = bounds.max.y - bounds.min.y < radius_;
            for (std::size_t i = 0, count = points.size(); is_sheet && i < count; ++i)
                points.push_back({points[i].x, level_.bounds().min.y - radius_, points[i].z});
            out_.water.push_back(out_.convex_zone(points));
        }
    }

    constexpr void add_touch(const Node& node, bool is_solid) {
        SwitchDraft touched = switch_of(node);
        if (facts_.has_timed(node.unless)) node.refuse("unless", " takes a timed fact only on a door");
        Array<Zone>& zones = node.is("shot") ? touched.shot : touched.touch;
        if (node.is("deadly") && node.is_mesh() && !is_solid) {
            // A river of lava is far from convex.
            zones.push_back(Body{level_of(node)});
        } else if (node.is_point() && (node.is("goal") || !node.gives.empty())) {
            zones.push_back(BoundingSphere{node.source.position, radius_ / 4});
        } else {
            zones = zones_of(node, is_solid);
        }
        if (node.has("teleport") || node.has("launch")) add_transport(node, zones);
        if (node.is("goal") || node.is("deadly")) {
            touched.ends = node.is("deadly") ? Ending::death : Ending::goal;
            out_.add_ending(touched);
        } else if (!node.gives.empty()) {
            add_switch(node, touched);
        }
    }

    constexpr void add_transport(const Node& node, const Array<Zone>& zones) {
        if (!node.uses.empty()) node.refuse("uses", " cannot go with teleport or launch: write needs");
        const Vector3 velocity = node.has("launch") ? node.offset("launch") : Vector3{};
        if (!node.has("teleport"))
            return out_.add(Launcher{node.label, zones, velocity, node.needs, node.unless, node.line});
        for (const Node& other : nodes_) {
            if (other.name != *node.text("teleport")) continue;
            return out_.add(
                Teleporter{node.label, zones, other.source.position, velocity, node.needs, node.unless, node.line});
        }
        out_.refuse(ErrorCode::unknown_name, node.line, {*node.text("teleport"), ", the teleport of ", node.label});
    }

    constexpr void add_switch(const Node& node, SwitchDraft& draft) {
        draft.delay = node.number("delay").value_or(0);
        draft.lasts = node.number("lasts").value_or(math::infinity);
        draft.repeats = node.is("repeats", node.has("lasts"));
        for (const std::string_view fact : node.gives) {
            const FactTable::Use use = facts_.use_of(fact);
            if (draft.repeats || !use.is_used_up || use.givers == 1) {
                draft.gives.push_back(fact);
                continue;
            }
            // Keys of one kind add up: each waits in the pocket until the one before is used.
            draft.gives.push_back(out_.new_fact(fact, out_.keep({"from ", node.label})));
            out_.add(SwitchDraft{.name = node.label,
                                 .line = node.line,
                                 .unless = {fact},
                                 .uses = {draft.gives.back()},
                                 .gives = {fact}});
        }
        out_.add(draft);
    }

    constexpr void add_lift(const Node& node) {
        if (!node.uses.empty() || !node.unless.empty()) node.refuse("lift", " goes with needs, but not uses or unless");
        SwitchDraft starts = switch_of(node);
        if (!node.needs.empty()) starts.gives.push_back(out_.new_fact(node.label, "is running"));
        out_.add(starts);
        const float seconds = node.number("seconds").value_or(2), wait = node.number("wait").value_or(2);
        out_.add(Platform{node.label,
                          {level_of(node)},
                          {Stop{{node.offset("lift")}, seconds, wait}, Stop{{}, seconds, wait}},
                          starts.gives.empty() ? std::string_view() : starts.gives.front(),
                          node.line});
    }

    /// A fact that is true whenever all of `needs` are, and none of `unless`.
    constexpr std::string_view all_of(const Node& node, const FactList& needs, const FactList& unless) {
        if (facts_.has_timed(needs) || facts_.has_timed(unless))
            node.refuse("a timed fact", " must be a door's only one");
        const std::string_view open = out_.new_fact(node.label, "is open");
        SwitchDraft change{.name = node.label, .line = node.line, .uses = {open}, .repeats = true};
        for (const std::string_view fact : needs) {
            change.unless = {fact};
            out_.add(change);
        }
        change.unless.clear();
        for (const std::string_view fact : unless) {
            change.needs = {fact};
            out_.add(change);
        }
        change.needs = needs;
        change.unless = unless;
        change.unless.push_back(open);
        change.gives = swap_in(change.uses, {});
        out_.add(change);
        return open;
    }

    constexpr void add_door(const Node& node) {
        FactList needs = node.needs;
        if (!node.uses.empty()) {
            SwitchDraft lock = switch_of(node);
            lock.touch = zones_of(node, true);
            lock.gives = needs = {out_.new_fact(node.label, "is unlocked")};
            out_.add(lock);
        }
        const bool is_single = needs.size() + node.unless.size() == 1;
        const bool starts_open = is_single && needs.empty();
        Gate gate{.name = node.label, .body = {level_of(node)}, .line = node.line};
        gate.fact = !is_single ? all_of(node, needs, node.unless) : starts_open ? node.unless.front() : needs.front();
        if (node.has("move")) {
            if (node.is("appears")) node.refuse("appears", " cannot go with move");
            const RigidTransform open{node.offset("move")};
            gate.body.placement = starts_open ? open : RigidTransform{};
            gate.path = Stop{starts_open ? RigidTransform{} : open, node.number("seconds").value_or(1)};
        } else {
            gate.appears = node.is("appears") != starts_open;
        }
        out_.add(std::move(gate));
    }

    Level level_;
    ArrayView<const Node> nodes_;
    FactTable facts_;
    float radius_;
    RulesWriter& out_;
};

}  // namespace kiln::detail::properties
