#pragma once

// Checks of a level that can fail a build. docs/guard-reference.md says what a pass of each one means.

#include <kiln/level/open_edges.hpp>
#include <kiln/play/guards/can_stand.hpp>
#include <kiln/play/guards/can_walk.hpp>
#include <kiln/play/guards/faults.hpp>
#include <kiln/play/guards/finishes.hpp>
#include <kiln/play/guards/fits.hpp>
#include <kiln/play/guards/floor_holds.hpp>
#include <kiln/play/guards/has_ground.hpp>
#include <kiln/play/guards/has_hash.hpp>
#include <kiln/play/guards/has_no_trap.hpp>
#include <kiln/play/guards/is_closed.hpp>
#include <kiln/play/guards/is_sealed.hpp>
#include <kiln/play/guards/reaches.hpp>
#include <kiln/play/guards/sight.hpp>
#include <kiln/play/guards/stays_inside.hpp>
#include <kiln/play/guards/within_budget.hpp>
#include <kiln/play/guards/wrong_calls.hpp>
#include <kiln/play/verdict.hpp>
