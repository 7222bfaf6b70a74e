#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/level/queries/overlap.hpp>
#include <kiln/level/queries/sweep.hpp>
#include <kiln/play/rules/quake/motions.hpp>

#include <cstddef>
#include <string_view>

namespace kiln::detail::quake {

/// Splits a map into what is fixed and a level for each entity that moves or goes, and drops things on to them.
class Solids {
public:
    constexpr explicit Solids(Entities& map) : levels(map.all.size()), map_(map) {
        ObjectCopier still(map.level);
        for (std::size_t i = 0; i < map.all.size(); ++i) {
            const Entity& entity = map.all[i];
            const bool goes = !map.removed(entity).empty() || (entity.is_solid_trigger() && !entity.fact.empty());
            if (!entity.has_triangles() && !entity.is_solid_trigger()) continue;
            if (moves(entity) || goes) {
                ObjectCopier own(map.level);
                copy(entity, {}, own);
                levels[i] = map.out.keep(own.mesh);
            } else {
                copy(entity, entity.start, still);
            }
        }
        fixed = map.out.keep(still.mesh);
    }

    /// Where a box comes to.
    struct Rest {
        Vector3 origin{};
        bool has_landed = false;
        /// The entity under it, unless that is fixed.
        std::size_t support = nobody;
    };

    /// Lets a box fall, among entities that are at their starts but for those that `fact` has moved.
    [[nodiscard]] constexpr Rest drop(const BoundingBox& box, Vector3 origin, float distance,
                                      std::string_view fact = {}) const noexcept {
        const Vector3 fall{0, 0, -distance};
        float least = share_of(moved(box, origin), fall, fixed);
        std::size_t support = nobody;
        for (std::size_t i = 0; i < levels.size(); ++i) {
            if (levels[i].triangle_count() == 0) continue;
            const BoundingBox local = moved(box, origin - offset_of(map_.all[i], fact));
            const float share = share_of(local, fall, levels[i]);
            // At loading, the game heeds only an entity that the box starts in, whatever else is nearer.
            if (share >= least && !(fact.empty() && intersects(levels[i], inner(local)))) continue;
            least = share;
            support = i;
        }
        if (least >= 1) return {origin};
        return {origin + fall * least + Vector3{0, 0, clearance}, true, support};
    }

    /// Where a box ends up when the entity under it has moved. It rides along until something fixed stops it.
    [[nodiscard]] constexpr Rest ride(const BoundingBox& box, const Rest& rest) const noexcept {
        const Entity& support = map_.all[rest.support];
        Vector3 origin = rest.origin, from = offset_of(support, {});
        for (const Move& move : support.path) {
            const Vector3 motion = move.offset - swap_in(from, move.offset);
            origin += motion * share_of(moved(box, origin), motion, fixed);
        }
        const float height = (fixed.bounds().max.y - fixed.bounds().min.y) / map_.space.scale();
        return drop(box, origin, height + 1, support.fact);
    }

    /// Where the game moves a player who starts in something solid: up to 17 higher, and 1 to each side.
    [[nodiscard]] constexpr Vector3 unstuck(Vector3 origin) const noexcept {
        for (int rise = 0; rise < 18; ++rise) {
            for (const float x : {0.0f, -1.0f, 1.0f}) {
                for (const float y : {0.0f, -1.0f, 1.0f}) {
                    const Vector3 tried = origin + Vector3{x, y, static_cast<float>(rise)};
                    if (is_free(moved(player_box, tried))) return tried;
                }
            }
        }
        return origin;
    }

    Level fixed;
    /// For each entity, as it was drawn. It is empty for those that are in `fixed`.
    Array<Level> levels;

private:
    /// A box that is flush with a wall is not in it, however the level's scale has rounded them.
    static constexpr float clearance = 0.125f;

    constexpr void copy(const Entity& entity, Vector3 offset, ObjectCopier& copier) const {
        if (entity.has_triangles()) return copier.add(entity.source, map_.in_level(offset));
        copier.add(map_.in_level(entity.box), entity.source);
    }

    static constexpr Vector3 offset_of(const Entity& entity, std::string_view fact) noexcept {
        const bool rests_lowered = entity.kind == Kind::plat && entity.name == 0;
        const bool has_moved = !fact.empty() && entity.fact == fact;
        return moves(entity) && (rests_lowered || has_moved) ? entity.path.back().offset : entity.start;
    }

    [[nodiscard]] constexpr BoundingBox inner(const BoundingBox& box) const noexcept {
        return map_.in_level(widened(box, {-clearance, -clearance, -clearance}));
    }

    [[nodiscard]] constexpr bool is_free(const BoundingBox& box) const noexcept {
        for (std::size_t i = 0; i < levels.size(); ++i) {
            if (levels[i].triangle_count() > 0 && intersects(levels[i], inner(moved(box, -offset_of(map_.all[i], {})))))
                return false;
        }
        return !intersects(fixed, inner(box));
    }

    /// How much of a motion is free. As in the game, a box that starts in a solid goes on until it is out of it.
    [[nodiscard]] constexpr float share_of(const BoundingBox& box, Vector3 motion, Level solid) const noexcept {
        constexpr float stride = 1.0f / 256;
        float out = 0;
        while (out < 1 && intersects(solid, inner(moved(box, motion * out)))) out += stride;
        const std::optional<LevelSweepHit> hit = sweep(inner(moved(box, motion * out)), map_.in_level(motion), solid);
        return hit ? lesser(out + hit->t, 1.0f) : 1;
    }

    Entities& map_;
};

}  // namespace kiln::detail::quake
