#pragma once

// The mover, the character and the guards.

#include <kiln/play/character.hpp>
#include <kiln/play/guards.hpp>
#include <kiln/play/mover.hpp>
#include <kiln/play/mover_types.hpp>
#include <kiln/play/verdict.hpp>
