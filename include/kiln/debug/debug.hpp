#pragma once

// Printing and pictures, and the file functions that save them.

#include <kiln/debug/page.hpp>
#include <kiln/debug/print.hpp>
#include <kiln/io/io.hpp>
