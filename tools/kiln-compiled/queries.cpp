// kiln::compiled: the usual queries on the usual scenes. One source, since they share most of their code.

// The linker keeps one copy of each inline function, and a debug build's own would slow these queries down. So here
// kiln::detail lies in an inline namespace, which gives all that is in it other symbols.
namespace kiln {
inline namespace optimised {
namespace detail {}
}  // namespace optimised
}  // namespace kiln

#define KILN_COMPILED_QUERIES(queries) \
    queries(template, Level);          \
    queries(template, LevelStorage);   \
    queries(template, BasicWorld<>);   \
    queries(template, std::span<const Body>)

// This must come before any query on bodies is instantiated.
#include "any_bodies.hpp"

#include <kiln/level/queries/closest_point.hpp>
#include <kiln/level/queries/overlap.hpp>
#include <kiln/level/queries/ray_spans.hpp>
#include <kiln/level/queries/raycast.hpp>
#include <kiln/level/queries/sight.hpp>
#include <kiln/level/queries/sweep.hpp>
#include <kiln/play/character.hpp>
#include <kiln/play/mover.hpp>
