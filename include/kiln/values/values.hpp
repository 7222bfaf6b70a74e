#pragma once

// Points, rectangles, colours, curves, vertices, and conversions to and from other libraries.

#include <kiln/values/color.hpp>
#include <kiln/values/color_names.hpp>
#include <kiln/values/curve.hpp>
#include <kiln/values/curve_payload.hpp>
#include <kiln/values/curve_table.hpp>
#include <kiln/values/hash.hpp>
#include <kiln/values/interop.hpp>
#include <kiln/values/point.hpp>
#include <kiln/values/positions.hpp>
#include <kiln/values/rectangle.hpp>
#include <kiln/values/vertex.hpp>
