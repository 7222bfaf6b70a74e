#pragma once

// Errors, text and small containers.

#include <kiln/core/bytes.hpp>
#include <kiln/core/error.hpp>
#include <kiln/core/inplace_vector.hpp>
#include <kiln/core/text.hpp>
