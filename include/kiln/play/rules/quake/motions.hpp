#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/play/rules/quake/entities.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

// Where doors, buttons, plats and trains go, and for how long they stay.

namespace kiln::detail::quake {

inline constexpr float step_height = 18;
/// The game gives this long to the shortest move, and to a train's pause.
inline constexpr float least_seconds = 0.1f;
inline constexpr std::uint32_t gold_lock = 8, silver_lock = 16;

constexpr float seconds_for(Vector3 offset, float speed) noexcept {
    constexpr double slowest = 0x1p-10;
    if (speed < 0) return least_seconds;
    return greater(narrow(length(widen(offset)) / greater(double{speed}, slowest)), least_seconds);
}

/// Until it comes to its last stop.
constexpr float travel_of(const Entity& entity) noexcept {
    float seconds = 0, wait = 0;
    for (const Move& move : entity.path) {
        seconds += wait + move.seconds;
        wait = move.wait;
    }
    return seconds;
}

constexpr float extent_along(const Entity& entity, Vector3 direction) noexcept {
    return math::abs(dot(direction, entity.size()));
}

constexpr void slide(Entity& entity, float lip, float speed) {
    const Vector3 direction = entity.direction();
    const Vector3 offset = direction * (extent_along(entity, direction) - entity.number("lip", lip));
    entity.path.push_back({offset, seconds_for(offset, entity.number("speed", speed))});
}

/// Whether a chain of doors opens as the player nears it.
constexpr bool has_field(const Entities& map, const Entity& master) noexcept {
    constexpr std::uint32_t does_not_link = 4;
    for (const std::size_t member : master.members) {
        if (map.all[member].number("health") != 0) return false;
    }
    return master.name == 0 && !master.has_flag(does_not_link | gold_lock | silver_lock);
}

/// The doors of a chain that stay open share one fact, and those that return share another.
constexpr void plan_doors(Entities& map, Entity& master) {
    constexpr std::uint32_t starts_open = 1, toggle = 32;
    constexpr float usual_wait = 3;
    // A field toggles a door every second, so whoever waits in it gets through as by one that returns.
    const bool opens_by_itself = has_field(map, master);
    master.toggles = master.has_flag(toggle) && !opens_by_itself;
    std::string_view for_good, for_a_time;
    float first_return = math::infinity, last_arrival = 0;
    for (const std::size_t member : master.members) {
        Entity& door = map.all[member];
        slide(door, 8, 100);
        if (door.has_flag(starts_open)) door.start = swap_in(door.path.front().offset, Vector3{});
        const bool is_toggled = door.has_flag(toggle);
        const float wait = is_toggled && opens_by_itself ? usual_wait : door.number("wait", usual_wait);
        const bool stays =
            master.toggles || wait < 0 || door.has_flag(gold_lock | silver_lock) || (is_toggled && !opens_by_itself);
        std::string_view& fact = stays ? for_good : for_a_time;
        if (fact.empty()) fact = map.out.new_fact(door.label, door.has_flag(starts_open) ? "has moved" : "is open");
        door.fact = fact;
        if (stays) continue;
        first_return = lesser(first_return, travel_of(door) + wait);
        last_arrival = greater(last_arrival, travel_of(door));
    }
    for (const std::size_t member : master.members) {
        if (map.all[member].fact == for_a_time) map.all[member].lasts = greater(first_return, last_arrival);
    }
}

constexpr void plan_secret_door(Entities& map, Entity& door) {
    constexpr std::uint32_t opens_once = 1, first_left = 2, first_down = 4;
    constexpr float speed = 50, pause = 1;
    const auto [forward, right, up] = door.axes();
    const Vector3 aside = door.has_flag(first_down) ? -up : door.has_flag(first_left) ? -right : right;
    const Vector3 first = aside * door.number("t_width", extent_along(door, aside));
    const Vector3 second = forward * door.number("t_length", extent_along(door, forward));
    door.path.push_back({first, seconds_for(first, speed), pause});
    door.path.push_back({first + second, seconds_for(second, speed)});
    door.fact = map.out.new_fact(door.label, "is open");
    const float wait = door.number("wait", 5);
    if (wait >= 0 && !door.has_flag(opens_once)) door.lasts = travel_of(door) + wait;
}

constexpr void plan_button(Entities& map, Entity& button) {
    slide(button, 4, 40);
    button.fact = map.out.new_fact(button.label, "is pressed");
    if (const float wait = button.number("wait", 1); wait >= 0) button.lasts = travel_of(button) + wait;
}

/// A button that moves by less than a step opens and bars no way, and so stays as it was drawn.
constexpr bool moves(const Entity& entity) noexcept {
    if (entity.path.empty() || !entity.has_triangles()) return false;
    return entity.kind != Kind::button || length(entity.path.front().offset) > step_height;
}

/// This is its first descent, which only one with a name is seen to make.
constexpr void plan_plat(Entities& map, Entity& plat) {
    const Vector3 down{0, 0, -plat.number("height", plat.size().z - 8)};
    plat.path.push_back({down, seconds_for(down, plat.number("speed", 150))});
    if (plat.name != 0) plat.fact = map.out.new_fact(plat.label, "is called down");
}

/// The corners that a train visits.
struct Track {
    Array<std::size_t> corners;
    /// The place in `corners` to which the last one leads back, if it does.
    std::size_t loop = nobody;
};

constexpr Track track_of(const Entities& map, const Entity& train) {
    Track track;
    for (std::size_t corner = map.target_of(train); corner != nobody; corner = map.target_of(map.all[corner])) {
        // It is put at its first corner, and so heeds no wait there until it comes round.
        const bool stops = !track.corners.empty() && map.all[corner].number("wait") < 0;
        for (std::size_t i = 0; i < track.corners.size() && !stops; ++i) {
            if (track.corners[i] != corner) continue;
            track.loop = i;
            return track;
        }
        track.corners.push_back(corner);
        if (stops) break;
    }
    return track;
}

/// The path of one that goes round for ever ends where it starts. Returns whether it does.
constexpr bool plan_train(Entities& map, Entity& train) {
    Track track = track_of(map, train);
    if (track.corners.empty() || (track.loop == nobody && map.all[track.corners.back()].number("wait") >= 0))
        map.notice(ErrorCode::simplified, train, " stops where its path breaks off");
    if (track.corners.empty()) return false;
    const bool loops = track.loop != nobody && track.loop + 1 < track.corners.size();
    if (loops && track.loop > 0) map.notice(ErrorCode::simplified, train, " starts on its loop");
    const std::size_t first = loops ? track.loop : 0;
    if (loops) track.corners.push_back(std::size_t{track.corners[first]});
    Vector3 from = train.start = map.all[track.corners[first]].box.min - train.box.min;
    for (std::size_t i = first + 1; i < track.corners.size(); ++i) {
        const Entity& corner = map.all[track.corners[i]];
        const Vector3 to = corner.box.min - train.box.min;
        train.path.push_back({to, seconds_for(to - from, train.number("speed", 100)),
                              greater(corner.number("wait", least_seconds), 0.0f)});
        from = to;
    }
    if (train.name != 0 || !loops) train.fact = map.out.new_fact(train.label, "has started");
    return loops;
}

constexpr void plan_motions(Entities& map) {
    for (Entity& entity : map.all) {
        if (entity.kind == Kind::door && !entity.members.empty()) plan_doors(map, entity);
        if (entity.kind == Kind::secret_door) plan_secret_door(map, entity);
        if (entity.kind == Kind::button) plan_button(map, entity);
        if (entity.kind == Kind::plat) plan_plat(map, entity);
        if (entity.kind == Kind::train) entity.loops = plan_train(map, entity);
    }
}

}  // namespace kiln::detail::quake
