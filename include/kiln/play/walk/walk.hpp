#pragma once

// The walk map: where a character can get to, and the ways there.

#include <kiln/play/walk/explore.hpp>
#include <kiln/play/walk/map.hpp>
#include <kiln/play/walk/random_place.hpp>
#include <kiln/play/walk/route.hpp>
#include <kiln/play/walk/route_field.hpp>
#include <kiln/play/walk/steer.hpp>
#include <kiln/play/walk/walkthrough.hpp>
