#include <checks.hpp>

#include <kiln/play/guards/faults.hpp>
#include <kiln/play/guards/finishes.hpp>

namespace kiln::test {
namespace {

static_assert(!can_finish(WalkMap{}) && !always_finishes(WalkMap{}), "a map without a goal passes neither guard");
static_assert(walkthrough(WalkMap{}).empty() && faults(WalkMap{}).empty(), "an empty map has no witness and no fault");

}  // namespace
}  // namespace kiln::test
