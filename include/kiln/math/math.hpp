#pragma once

// Scalars, vectors, rotations, matrices and exact signs.

#include <kiln/math/exact_sign.hpp>
#include <kiln/math/matrix.hpp>
#include <kiln/math/matrix_inverse.hpp>
#include <kiln/math/quaternion.hpp>
#include <kiln/math/rigid_transform.hpp>
#include <kiln/math/scalar.hpp>
#include <kiln/math/trigonometry.hpp>
#include <kiln/math/vector2.hpp>
#include <kiln/math/vector3.hpp>
#include <kiln/math/vector4.hpp>
#include <kiln/math/viewport.hpp>
