#pragma once

#include "../kiln-program/entry.hpp"

#include <kiln/play/walk/map.hpp>

#include <expected>

/// The user's function, which kiln_add_walk_map runs.
std::expected<kiln::WalkMapStorage, kiln::Error> kiln_walk_map();
