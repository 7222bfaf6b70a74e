// Boost.Test is compiled here, once, so that only its headers are needed.
#define BOOST_TEST_MODULE kiln
#include <boost/test/included/unit_test.hpp>
