#pragma once

// Every shape, as plain data.

#include <kiln/shapes/bounding_box.hpp>
#include <kiln/shapes/bounding_frustum.hpp>
#include <kiln/shapes/bounding_sphere.hpp>
#include <kiln/shapes/capsule.hpp>
#include <kiln/shapes/clip_space.hpp>
#include <kiln/shapes/convex.hpp>
#include <kiln/shapes/convex_hull.hpp>
#include <kiln/shapes/cylinder.hpp>
#include <kiln/shapes/hash.hpp>
#include <kiln/shapes/oriented_box.hpp>
#include <kiln/shapes/pick_ray.hpp>
#include <kiln/shapes/plane.hpp>
#include <kiln/shapes/ray.hpp>
#include <kiln/shapes/segment.hpp>
#include <kiln/shapes/triangle.hpp>
