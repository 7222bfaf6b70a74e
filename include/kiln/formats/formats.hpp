#pragma once

// Meshes and height maps, and the readers that make them.

#include <kiln/formats/gltf.hpp>
#include <kiln/formats/height_map.hpp>
#include <kiln/formats/import_options.hpp>
#include <kiln/formats/limits.hpp>
#include <kiln/formats/map.hpp>
#include <kiln/formats/marker.hpp>
#include <kiln/formats/mesh.hpp>
#include <kiln/formats/notice.hpp>
#include <kiln/formats/obj.hpp>
#include <kiln/formats/pgm.hpp>
#include <kiln/formats/raw16.hpp>
#include <kiln/formats/surface.hpp>
