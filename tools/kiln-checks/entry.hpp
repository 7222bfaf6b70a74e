#pragma once

#include "../kiln-program/entry.hpp"

namespace kiln {
class Checks;
}

/// The user's function, which kiln_add_checks runs.
void kiln_checks(kiln::Checks& check);
