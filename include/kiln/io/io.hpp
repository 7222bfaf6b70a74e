#pragma once

// Reading and writing files.

#include <kiln/core/config.hpp>

#if KILN_HAS_FILES
#include <kiln/io/read_file.hpp>
#include <kiln/io/read_height_map.hpp>
#include <kiln/io/read_mesh.hpp>
#include <kiln/io/write_file.hpp>
#else
#error "this standard library has no files: pass the bytes to a reader such as parse_obj, or to load_level"
#endif
