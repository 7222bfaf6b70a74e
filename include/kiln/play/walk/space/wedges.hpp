#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/play/mover/walls.hpp>
#include <kiln/play/walk/space/foothold.hpp>

#include <cstddef>

// Steep contacts hold the character if their normals add up to a walkable one. A box is clear of that if the patches in
// it cannot, or if it is blocked. Any other is halved, and the smallest count as ground.

namespace kiln::detail {

/// The Y of the flattest normal that some patches can add up to, or `enough` if that is less.
constexpr double flattest_sum(ArrayView<const Patch> patches, double enough) noexcept {
    // The mover's own sum. Each round takes the normal that the fall runs into most, and those that it slides along.
    constexpr Double3 down{0, -1, 0};
    constexpr int most_rounds = 32;
    InplaceVector<Double3, contact_limit> taken;
    Double3 fall = down;
    for (int round = 0; round < most_rounds && length(fall - down) < enough; ++round) {
        Double3 worst{};
        double most = motion_noise;
        for (const Patch& patch : patches) {
            for (int i = 0; i < patch.normals.count; ++i) {
                if (const double into = -dot(fall, patch.normals.corners[i]); into > most) {
                    worst = patch.normals.corners[i];
                    most = into;
                }
            }
        }
        if (worst == Double3{}) return length(fall - down);
        Walls walls;
        for (const Double3& normal : swap_in(taken, {})) {
            if (dot(fall, normal) < motion_noise && taken.size() + 1 < contact_limit) taken.push_back(normal);
        }
        taken.push_back(worst);
        for (const Double3& normal : taken) walls.add(normal);
        fall = walls.slide(down);
    }
    return enough;
}

template <Lazy = {}>
class WedgeFinder {
public:
    constexpr WedgeFinder(const Site& site, FootholdSet<>& found) noexcept
        : site_(site), physique_(site.physique), found_(found) {}

    /// `patches` are the site's steep ones. It uses the room after them.
    constexpr void run(Array<Patch>& patches) {
        Heights heights;
        for (const Patch& patch : patches) {
            if (patch.support.high < least_support) continue;
            const BoxCore contacts = patch.contacts_for(site_.box).box();
            heights =
                joined(heights, {contacts.low.y - physique_.agent.radius, contacts.high.y + patch.offsets.high.y});
        }
        BoxCore box = site_.box;
        box.low.y = greater(box.low.y, heights.low - site_.skin);
        box.high.y = lesser(box.high.y, heights.high + site_.skin);
        if (box.low.y <= box.high.y) search(box, patches, 0);
    }

private:
    /// The patches from `first` on are those of the box that this one is a half of.
    constexpr void search(const BoxCore& box, Array<Patch>& patches, std::size_t first) {
        const std::size_t last = patches.size();
        if (!may_hold(patches, first) || is_known(box) || is_blocked(box)) return;
        const Double3 size = box.high - box.low;
        // The mover adds up what it meets within a skin of each other.
        const BoxCore reach = grown(box, 2 * site_.skin);
        for (std::size_t i = first; i < last; ++i) {
            Patch(patches[i])
                .for_each_part(physique_, reach, largest_magnitude(size),
                               [&](const Patch& part, const Polygon& /*contacts*/) {
                                   if (part.is_steep(physique_)) patches.push_back(part);
                               });
        }
        keep_concave(patches, last);
        if (largest_magnitude(size) > greater(physique_.agent.radii(walk_settings.wedge_precision), 2 * site_.skin)) {
            const Double3 half = unit_axis(major_axis(size)) * (largest_magnitude(size) / 2);
            search({box.low, box.high - half}, patches, last);
            search({box.low + half, box.high}, patches, last);
        } else if (may_hold(patches, last)) {
            const Vector3 feet = narrow((box.low + box.high) / 2);
            const Heights heights{box.low.y, box.high.y};
            // A step from a wedge is measured from the feet.
            found_.add({Footing::wedge, false, heights, heights, endless, physique_.limits.sine, feet, feet},
                       site_.skin);
        }
        patches.erase(patches.begin() + static_cast<std::ptrdiff_t>(last), patches.end());
    }

    [[nodiscard]] constexpr bool may_hold(const Array<Patch>& patches, std::size_t first) const noexcept {
        const double walkable = physique_.limits.cosine;
        return patches.size() - first > 1 && flattest_sum(ArrayView(patches).subspan(first), walkable) >= walkable;
    }

    /// Whether the character may be at rest at all these heights anyway.
    [[nodiscard]] constexpr bool is_known(const BoxCore& box) const noexcept {
        return any_of(found_.all, [&](const Foothold& known) {
            return (known.footing == Footing::wedge || known.footing == Footing::floor) &&
                   known.heights.low <= box.low.y && known.heights.high >= box.high.y;
        });
    }

    [[nodiscard]] constexpr bool is_blocked(const BoxCore& box) const noexcept {
        const PlanRectangle area{{box.low.x, box.low.z}, {box.high.x, box.high.z}};
        return any_of(site_.obstacles, [&](const Obstacle* obstacle) {
            if (obstacle->box.high.y + physique_.agent.radius < box.high.y ||
                obstacle->box.low.y - physique_.agent.height > box.low.y)
                return false;
            for (int i = 0; i < 4; ++i) {
                const Heights blocked = physique_.capsule.blocked_by(*obstacle, area.corner(i));
                if (blocked.low > box.low.y || blocked.high < box.high.y) return false;
            }
            return true;
        });
    }

    /// Whether some of one patch's feature is in front of a plane with which the capsule touches another.
    [[nodiscard]] constexpr bool is_in_front(const Patch& patch, const Patch& of) const noexcept {
        const double least = double{of.obstacle->facet.radius} - patch.obstacle->facet.radius + site_.least_depth();
        for (int i = 0; i < of.normals.count; ++i) {
            for (int j = 0; j < patch.feature->point_count; ++j) {
                if (dot(of.normals.corners[i], patch.feature->points[j] - of.feature->points[0]) > least) return true;
            }
        }
        return false;
    }

    /// Leaves out each patch that the capsule cannot touch together with another, as on one convex surface.
    constexpr void keep_concave(Array<Patch>& patches, std::size_t first) const {
        for (std::size_t i = first; i < patches.size();) {
            const auto is_partner = [&](const Patch& other) {
                return is_in_front(other, patches[i]) && is_in_front(patches[i], other);
            };
            if (any_of(ArrayView(patches).subspan(first), is_partner)) {
                ++i;
            } else {
                patches[i] = patches.back();
                patches.pop_back();
            }
        }
    }

    const Site& site_;
    const Physique& physique_;
    FootholdSet<>& found_;
};

}  // namespace kiln::detail
