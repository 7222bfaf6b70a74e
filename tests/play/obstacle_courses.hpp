#pragma once

#include <play/halls.hpp>

// Levels with one way to a goal, which gets harder with one number.

namespace kiln::test {

struct Course {
    const char* name;
    float jump_speed;
    /// A size that is easy, and one that is impossible.
    float easy, impossible;
    /// A size at which there is a way, and how much harder a twin must be for its guard to pass.
    float way, margin;
    /// The sizes that the manual gives, up to which there is a witness and from which the guard passes.
    float found, clear;
    /// Draws it, and gives the goal.
    Vector3 (*draw)(Halls&, float size);
};

/// Two banks over a pit with a floor, between two walls. `roof` is the height of a ceiling over it all.
inline Vector3 draw_gap(Halls& halls, float gap, float roof) {
    const float end = gap + 2;
    halls.block("west", {{-4, -5, -1}, {0, 0, 1}}).block("east", {{gap, -5, -1}, {end, 0, 1}});
    halls.block("pit", {{-4, -6, -1}, {end, -5, 1}}).block("roof", {{-5, roof, -2}, {end + 1, roof + 1, 2}});
    halls.block("wall", {{-5, -6, -2}, {-4, roof, 2}}).block("wall", {{end, -6, -2}, {end + 1, roof, 2}});
    halls.block("wall", {{-4, -6, -2}, {end, roof, -1}}).block("wall", {{-4, -6, 1}, {end, roof, 2}});
    return {gap + 1.5f, 0.5f, 0};
}

inline Vector3 draw_ledge(Halls& halls, float height) {
    halls.floor().walls().block("ledge", {{0.5f, 0, -1.5f}, {3, height, 1.5f}});
    return Halls::east + Vector3{0, height, 0};
}

inline Vector3 draw_door(Halls& halls, float width, float height) {
    halls.floor().walls().gate(0.3f, 0.2f, width, height);
    return Halls::east;
}

/// A jump is 5.097 long in the open, and 0.917 is 18% of that.
inline constexpr Course courses[] = {
    {"gap", 5, 5, 8, 5.93f, 0.917f, 5.9f, 6.8f, [](Halls& halls, float size) { return draw_gap(halls, size, 5); }},
    {"gap under a roof 2 high", 5, 1, 8, 2.5f, 4, 2.4f, 6.53f,
     [](Halls& halls, float size) { return draw_gap(halls, size, 2); }},
    {"the same, with no crouching", 5, 1, 8, 2.5f, 1.3f, 2.51f, 3.79f,
     [](Halls& halls, float size) {
         halls.character.crouch_height = halls.character.height;
         return draw_gap(halls, size, 2);
     }},
    {"ledge", 5, 1.3f, 1.9f, 1.565f, 0.03f, 1.572f, 1.586f, draw_ledge},
    {"step", 0, 0.2f, 0.6f, 0.295f, 0.08f, 0.306f, 0.313f, draw_ledge},
    {"door", 0, 1, 0.5f, 0.85f, -0.1f, 0.809f, 0.801f,
     [](Halls& halls, float size) { return draw_door(halls, size, 2.5f); }},
    {"lintel", 0, 1.3f, 0.9f, 1.1f, -0.03f, 1.087f, 1.079f,
     [](Halls& halls, float size) { return draw_door(halls, 1.5f, size); }}};

/// A course of one size, turned and moved by a seed.
struct CourseRun {
    Random random;
    Halls halls;
    Vector3 goal;
    WalkMap map;

    CourseRun(const Course& course, float size, std::uint64_t seed)
        : random(seed), halls(random, course.jump_speed, 5), goal(course.draw(halls, size)), map(halls.explore()) {}

    /// Whether a witness gets to the goal, and takes a character there at every frame rate.
    [[nodiscard]] bool has_witness() const {
        const Verdict verdict = never_reaches(map, halls.at(goal));
        return reaches(map, halls.at(goal)) && !verdict.in_doubt &&
               halls.shows(verdict, [&](Vector3 feet) { return distance(feet, goal) < 1.1f; });
    }

    [[nodiscard]] bool is_clear() const { return never_reaches(map, halls.at(goal)).passed; }
};

}  // namespace kiln::test
