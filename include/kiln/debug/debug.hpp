#pragma once

// Printing, files and pictures.

#include <kiln/debug/files.hpp>
#include <kiln/debug/page.hpp>
#include <kiln/debug/print.hpp>
