// A character walks up the stairs and through a door, which opens when it gets there. The walk is drawn in walk.html.

#include "keep.hpp"

#include <kiln/debug/debug.hpp>
#include <levels/keep.hpp>

#include <iostream>
#include <vector>

using namespace kiln;

int main() {
    constexpr Vector3 route[] = {{3.5f, 0, 9.5f}, {3.5f, 2, 2}, {8, 2, 2}, {8, 2, -4}};
    constexpr ObjectId door_id = object_id("door");
    constexpr BoundingBox door_leaf{{0, 0, -0.05f}, {2, 2.4f, 0.05f}};
    Body world[] = {{levels::keep}, {door_leaf, {{7, 2, 0}}, {.object = door_id}}};

    MoverState state{keep::spawn};
    std::vector<Vector3> trail;
    float door_angle = 0;
    bool door_opening = false;
    for (const Vector3& goal : route) {
        for (Vector3 ahead{1, 0, 0}; length(ahead) > 0.1f && trail.size() < 2000;) {
            if (door_opening) door_angle = math::clamp(door_angle + 0.05f, 0, math::pi / 2);
            world[1].placement.rotation = Quaternion::from_axis_angle({0, 1, 0}, door_angle);

            ahead = (goal - state.position) * Vector3{1, 0, 1};
            const MoveResult step =
                move_and_slide(keep::player, state, normalize(ahead) * 0.07f + Vector3{0, -0.1f, 0}, world);
            door_opening = door_opening || (step.wall && step.wall->surface.object == door_id);
            state = step.state;
            trail.push_back(state.position);
        }
        std::cout << "step " << trail.size() << ": " << state << '\n';
    }

    DebugPage page(world, "The walk");
    page.add_path(trail);
    page.add_sweep(transform(keep::player, RigidTransform{state.position}), {6, 0, -2});
    page.add_ray({state.position + Vector3{0, 1.6f, 0}, {0, -0.2f, 1}});
    const bool written = write_file("walk.html", [&](std::ostream& out) { out << page; }).has_value();
    return written && door_opening && distance(state.position, route[3]) < 0.2f ? 0 : 1;
}
