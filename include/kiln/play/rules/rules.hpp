#pragma once

// From a level's entities to its character, starts and mechanics. It is not part of kiln.hpp.

#include <kiln/play/mechanics.hpp>
#include <kiln/play/rules/property_rules.hpp>
#include <kiln/play/rules/quake_rules.hpp>
