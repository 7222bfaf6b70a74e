#pragma once

// Release 1's path to kiln/io/io.hpp.

#include <kiln/io/io.hpp>
