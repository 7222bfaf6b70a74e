#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/play/rules/quake/firing.hpp>

#include <cstddef>
#include <optional>

namespace kiln::detail::quake {

/// The game grows both a trigger's box and the player's by 1.
constexpr BoundingBox touch_box(const BoundingBox& box) noexcept { return widened(box, {2, 2, 2}); }

/// Where a teleporter puts an origin, if it leads anywhere.
constexpr Optional<Vector3> arrival_of(const Entities& map, const Entity& teleporter) noexcept {
    std::size_t index = map.target_of(teleporter);
    if (index != nobody && map.all[index].classname == "misc_teleporttrain") index = map.target_of(map.all[index]);
    if (index == nobody) return std::nullopt;
    const Entity& destination = map.all[index];
    return destination.vector("origin") +
           Vector3{0, 0, destination.classname == "info_teleport_destination" ? 27.0f : 0};
}

/// Whether it can put the player inside the last monster. If its destination moves, the player chooses the moment.
constexpr bool ends_the_game(const Entities& map, const Entity& teleporter, Vector3 arrival) {
    const std::size_t monster = map.first_of_class("monster_oldone");
    if (monster == nobody) return false;
    const BoundingBox body = moved(box_of("monster_oldone"), map.all[monster].box.min);
    const BoundingBox inside{body.min - player_box.max, body.max - player_box.min};
    const Entity& destination = map.all[map.target_of(teleporter)];
    if (destination.classname != "misc_teleporttrain") return intersects(inside, BoundingBox{arrival, arrival});
    Track track = track_of(map, destination);
    if (track.loop != nobody) track.corners.push_back(std::size_t{track.corners[track.loop]});
    for (const std::size_t corner : track.corners) {
        const Vector3 next = map.all[corner].box.min;
        if (intersects(inside, Segment{swap_in(arrival, next), next})) return true;
    }
    return false;
}

constexpr void add_teleporter(Entities& map, Firing& firing, std::size_t index) {
    constexpr float exit_speed = 300;
    const Entity& teleporter = map.all[index];
    SwitchDraft touched = firing.switch_of(teleporter);
    touched.touch.push_back(map.in_level(touch_box(teleporter.box)));
    include_fact(touched.needs, teleporter.window);
    const Optional<Vector3> arrival = arrival_of(map, teleporter);
    if (!arrival) return map.notice(ErrorCode::never_fires, teleporter, " has no destination");
    if (ends_the_game(map, teleporter, *arrival)) {
        touched.ends = Ending::goal;
        return map.out.add_ending(touched);
    }
    const Entity& destination = map.all[map.target_of(teleporter)];
    if (destination.classname == "misc_teleporttrain")
        map.notice(ErrorCode::simplified, destination, " stays at its first corner");
    const bool has_facing = destination.classname == "info_teleport_destination";
    const Vector3 facing = has_facing ? destination.axes().forward : Vector3{1, 0, 0};
    map.out.add(Teleporter{teleporter.label, touched.touch,
                           map.space.to_level(*arrival + Vector3{0, 0, player_box.min.z}),
                           map.in_level(facing * exit_speed), touched.needs, touched.unless, touched.line});
    touched.repeats = true;
    firing.fire_targets(index, touched);
    map.out.add(touched);
}

}  // namespace kiln::detail::quake
