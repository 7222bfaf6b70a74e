#pragma once

#include <kiln/play/character/water_and_ladders.hpp>
#include <kiln/play/walk/agent.hpp>
#include <kiln/play/walk/settings.hpp>

// What the envelope grants the character, so that it bounds every input at 20 to 500 steps a second. None is a matter
// of taste: docs/envelope.md derives each from the mover, and a test shows that play escapes without it.

namespace kiln::detail {

struct Allowances {
    /// Steps a second.
    static constexpr double least_rate = 20;

    /// The most that the input can ask for, in any medium.
    double speed;
    /// Whether ground that a witness stands on counts, should all the rest have missed it.
    bool witnesses = true;
    /// The time to cross a cell from corner to corner. A flight may start and end anywhere in its cells.
    double cell_time;
    /// A straight line is at least this share of the chain of moves that stands for it.
    double straightness = 0.9732;
    /// How many skins a height may be off by.
    double skins = 1;
    /// The height of the capsule that must fit, which may crouch anywhere.
    double crouch_height;
    /// For how long after leaving an edge it can still jump.
    double coyote_time;
    /// How much higher than its last contact with the ground its next may be.
    double step_height;
    /// Whether a step is also measured from the ground at its own foot.
    bool low_feet = true;
    /// How far above its feet an edge may be, for it to land there.
    double catch_depth;
    /// Whether a walker can go on along an edge that it could not land on.
    bool hangs = true;
    /// Whether steep surfaces can hold it between them.
    bool wedges = true;
    /// Whether a steep slope slows its fall and carries it sideways.
    bool slides = true;
    /// The share of its rise that an overhang can turn sideways.
    double deflection = 0.5;
    /// How far above a swimmer's feet a bank may be.
    double bank_height;
    /// How wide a gap of air a swimmer may cross within a step, between two looks for water.
    double stroke;
    /// How fast it can leave a ladder upward.
    double ladder_jump;

    constexpr explicit Allowances(const Agent& agent) noexcept
        : speed(greater(greater(agent.speed, agent.crouch_speed), greater(agent.swim_speed, agent.climb_speed))),
          cell_time(square_root(2.0) * agent.radii(walk_settings.cell_width) / speed),
          crouch_height(agent.crouch_height),
          coyote_time(agent.jump_speed > 0 ? agent.coyote_time : 0),
          step_height(agent.step_height),
          catch_depth(lesser(agent.ledge_catch < 0 ? agent.step_height : agent.ledge_catch, agent.radius)),
          bank_height(agent.height),
          stroke(greater<double>(agent.radius, agent.swim_speed / (least_rate * medium_probes))),
          ladder_jump(agent.jump_speed) {}
};

}  // namespace kiln::detail
