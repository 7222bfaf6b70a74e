#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/play/walk/space/foothold.hpp>

#include <optional>

// Finds where one feature holds the character. A part of a patch is left out only when it is proved to be blocked.

namespace kiln::detail {

template <Lazy = {}>
class GroundFinder {
public:
    constexpr GroundFinder(const Site& site, FootholdSet<>& found) noexcept
        : site_(site), physique_(site.physique), radius_(physique_.agent.radius), found_(found) {}

    constexpr void add(const Patch& patch, const Polygon& contacts) {
        const double walkable = physique_.walkable_on(patch.obstacle->facet);
        is_unlimited_ = std::nullopt;
        search(Footing::floor, {walkable, 1}, patch, contacts);
        if (!patch.feature->has_tread) return;
        const double catchable = clamped(1 - physique_.allow.catch_depth / radius_, least_edge_support(), walkable);
        if (catchable < walkable) search(Footing::rim, {catchable, walkable}, patch, contacts);
        if (physique_.allow.hangs && least_edge_support() < catchable)
            search(Footing::hang, {least_edge_support(), catchable}, patch, contacts);
    }

    /// Whether one obstacle blocks the hull of all the feet.
    [[nodiscard]] constexpr bool is_blocked(const Patch& patch, const Polygon& contacts) const noexcept {
        const Normals& normals = patch.normals;
        const int count = normals.count == 1 ? 1 : 2 * normals.count;
        const double bulge = normals.bulge();
        const Double3 first = feet_at(patch, contacts.points[0], normals.corners[0]);
        const auto blocks_all = [&](const Obstacle* obstacle) {
            if (contacts.count > 0 && !site_.blocks(*obstacle, first, normals.corners[0])) return false;
            for (int i = 0; i < count; ++i) {
                const Double3 normal =
                    i < normals.count ? normals.corners[i] : normals.corners[i - normals.count] * bulge;
                for (int j = i == 0 ? 1 : 0; j < contacts.count; ++j) {
                    if (!site_.blocks(*obstacle, feet_at(patch, contacts.points[j], normal))) return false;
                }
            }
            return true;
        };
        return any_of(site_.obstacles, blocks_all);
    }

private:
    /// With a flatter normal, an edge that sticks out of a wall cannot be told from one that is flush with it.
    [[nodiscard]] constexpr double least_edge_support() const noexcept {
        return greater(least_support, square_root(4 * site_.least_depth() / radius_));
    }

    /// `band` is the Y of the normals that count.
    constexpr void search(Footing footing, const Heights& band, const Patch& patch, const Polygon& contacts) {
        if (contacts.count == 0 || common(patch.support, band).is_empty()) return;
        Foothold foothold = bounds(footing, band, patch, contacts);
        // With a low foot it promises the most, and mostly even that is known.
        if (foothold.heights.is_empty() || found_.includes(foothold)) return;
        if (!is_unlimited_) is_unlimited_ = has_low_foot(patch, contacts);
        if (!*is_unlimited_) foothold.unlimited = endless;
        if (!*is_unlimited_ && found_.includes(foothold)) return;

        const Double3 middle = contacts.center();
        const BoxCore extent = contacts.box();
        const double spread = greater(extent.high.x - extent.low.x, extent.high.z - extent.low.z);
        const double precision = radius_ * walk_settings.ground_precision;
        const bool is_precise = patch.normals.count == 1 || patch.width <= precision;
        const Optional<Double3> feet = free_feet(band, patch, middle, !is_precise);
        if (!feet && is_blocked(patch, contacts)) return;
        // What blocks its middle does not block it all, so two obstacles may share the work.
        const bool splits_contacts = !feet && is_blocked(patch, {{middle}, 1});
        const bool can_split =
            splits_contacts ? spread > site_.skin / 2 : patch.width > mul(radius_, least_edge_support()) / 8;
        if (feet || !can_split) {
            foothold.feet = narrow(feet.value_or(feet_at(patch, middle, patch.normals.corners[0])));
            foothold.aim = narrow(middle);
            return found_.add(foothold, site_.skin / 4);
        }
        for (const int which : {0, 1}) {
            const Patch part = splits_contacts ? patch : patch.half(physique_, which);
            Polygon part_contacts = splits_contacts ? half_of(contacts, extent, which) : contacts;
            part_contacts.clip(BoxCore{site_.box.low - part.offsets.high, site_.box.high - part.offsets.low});
            search(footing, band, part, part_contacts);
        }
    }

    static constexpr Polygon half_of(Polygon contacts, const BoxCore& extent, int which) noexcept {
        const int axis = extent.high.x - extent.low.x >= extent.high.z - extent.low.z ? 0 : 2;
        const double middle = (extent.low[axis] + extent.high[axis]) / 2;
        contacts.clip([&](const Double3& point) { return which == 0 ? middle - point[axis] : point[axis] - middle; });
        return contacts;
    }

    [[nodiscard]] constexpr Double3 feet_at(const Patch& patch, const Double3& contact,
                                            const Double3& normal) const noexcept {
        return contact + normal * patch.reach(physique_) - Double3{0, radius_, 0};
    }

    /// Free feet with a normal in the band. With `needs_all`, only if they are free with every such normal that is
    /// tried.
    [[nodiscard]] constexpr Optional<Double3> free_feet(const Heights& band, const Patch& patch, const Double3& contact,
                                                        bool needs_all) const noexcept {
        Optional<Double3> best;
        for (int i = 0; i < patch.normals.count; ++i) {
            const Double3& normal = patch.normals.corners[i];
            if (!needs_all && normal.y < band.low) continue;
            const Double3 feet = feet_at(patch, contact, normal);
            if (!site_.is_free(feet, normal)) {
                if (needs_all) return std::nullopt;
            } else if (normal.y >= band.low && (!best || feet.y > best->y)) {
                best = feet;
            }
        }
        return best;
    }

    /// All that a part of a patch may offer.
    [[nodiscard]] constexpr Foothold bounds(Footing footing, const Heights& band, const Patch& patch,
                                            const Polygon& contacts) const noexcept {
        const Heights support = common(patch.support, band);
        const BoxCore extent = contacts.box();
        const Facet& facet = patch.obstacle->facet;
        const double reach = patch.reach(physique_), margin = mul(site_.skin, physique_.allow.skins);
        const double sine = square_root(1 - squared(support.low));
        const double overshoot = mul(radius_ * walk_overshoot, sine);
        const double sag = facet.is_curved ? radius_ * walk_settings.curve_sag / support.low : 0;
        // Normals that were left out, as too flat to tell, are a little lower on the same edge.
        const double least = support.low > least_edge_support() ? support.low : 0;
        Foothold foothold{footing};
        foothold.heights = common({extent.low.y + mul(reach, least) - radius_ - margin - sag,
                                   extent.high.y + mul(reach, support.high) - radius_ + margin + overshoot + sag},
                                  {site_.box.low.y, site_.box.high.y});
        foothold.contacts = {extent.low.y + mul<double>(facet.radius, support.low) - sag,
                             extent.high.y + mul<double>(facet.radius, support.high) + sag};
        foothold.tilt = sine;
        foothold.launch = lesser(extent.high.y + mul(reach, support.high) - radius_ + margin + sag +
                                     (physique_.allow.coyote_time > 0 ? overshoot : 0),
                                 foothold.heights.high);
        if (patch.feature->point_count == 3 && sine > least_support) {
            const double step = radius_ * walk_settings.terrace_width * sine / support.low;
            const double summit = foothold.heights.high + patch.obstacle->box.high.y - extent.high.y;
            foothold.launch = lesser(raised_to_step(foothold.heights.high, step), summit);
        }
        foothold.unlimited = foothold.heights.low;
        return foothold;
    }

    /// Whether there may be ground just outside the contacts, no more than a step below. A face is its own.
    [[nodiscard]] constexpr bool has_low_foot(const Patch& patch, const Polygon& contacts) const noexcept {
        if (patch.feature->point_count == 3 || patch.obstacle->facet.radius > 0) return true;
        Double3 outward{};
        for (int i = 0; i < patch.normals.count; ++i) outward = outward + patch.normals.corners[i];
        outward.y = 0;
        if (!physique_.allow.low_feet || outward == Double3{}) return false;
        outward = unit(outward);
        const MoverLimits& limits = physique_.limits;
        const double depth = physique_.allow.step_height + mul(site_.skin, 2 + limits.tangent);
        // The foot of a riser that leans back is further out.
        const double width = 2 * site_.skin + mul(depth, lesser(1 / greater(limits.tangent, least_support), 4.0));
        const BoxCore extent = contacts.box();
        const BoxCore reach{extent.low - Double3{width, depth, width}, extent.high + Double3{width, site_.skin, width}};
        double furthest = -endless;
        for (int i = 0; i < contacts.count; ++i) furthest = greater(furthest, -dot(contacts.points[i], outward));
        return any_of(site_.obstacles, [&](const Obstacle* other) {
            if (other->facet.is_zone() || !overlap(other->box, reach)) return false;
            if (other->facet.radius > 0) return true;
            if (other->normal.y < physique_.walkable_on(other->facet)) return false;
            Polygon foot = polygon_of(other->corners);
            foot.clip(reach);
            foot.clip([&](const Double3& point) { return dot(point, outward) + furthest - site_.skin / 2; });
            return foot.count > 0;
        });
    }

    const Site& site_;
    const Physique& physique_;
    double radius_;
    FootholdSet<>& found_;
    /// Of the patch in hand.
    Optional<bool> is_unlimited_;
};

/// The height of the flat floor under a point at the bottom of a site, or `endless` unless that is all that a standing
/// character there is near.
template <Lazy = {}>
constexpr double open_floor_in(const Site& site, const PlanPoint& at) noexcept {
    const double flat = site.skin / 8, head = site.box.low.y + site.physique.agent.height + 4 * site.skin;
    double floor = endless;
    for (const Obstacle* obstacle : site.obstacles) {
        const BoxCore& box = obstacle->box;
        if (box.low.y > head) continue;
        if (obstacle->facet.is_zone() || box.high.y > site.box.low.y + site.skin) return endless;
        const bool is_floor = box.low.y >= site.box.low.y - site.skin && box.high.y - box.low.y <= flat;
        if (is_floor && obstacle->facing_over(at) != 0) floor = box.high.y;
    }
    return floor;
}

}  // namespace kiln::detail
