#pragma once

// Reading and writing files.

#include <kiln/io/read_file.hpp>
#include <kiln/io/read_mesh.hpp>
#include <kiln/io/write_file.hpp>
