#pragma once

// Volumes that enclose points and other shapes.

#include <kiln/bounds/enclose.hpp>
#include <kiln/bounds/from_points.hpp>
#include <kiln/bounds/hull.hpp>
#include <kiln/bounds/node_volume.hpp>
#include <kiln/bounds/smallest_sphere.hpp>
#include <kiln/bounds/under_matrix.hpp>
