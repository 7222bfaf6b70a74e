# Makes kiln_boost: the headers of an installed Boost, or else of a pinned release.

add_library(kiln_boost INTERFACE)
find_path(KILN_BOOST_HEADERS boost/test/included/unit_test.hpp HINTS ${BOOST_ROOT} ENV BOOST_ROOT PATH_SUFFIXES include)
if(KILN_BOOST_HEADERS AND EXISTS ${KILN_BOOST_HEADERS}/boost/multiprecision/cpp_int.hpp)
    target_include_directories(kiln_boost SYSTEM INTERFACE ${KILN_BOOST_HEADERS})
else()
    include(FetchContent)
    FetchContent_Declare(boost
        URL https://archives.boost.io/release/1.86.0/source/boost_1_86_0.tar.bz2
        URL_HASH SHA256=1bed88e40401b2cb7a1f76d4bab499e352fa4d0c5f31c0dbae64e24d34d7513b
        SOURCE_SUBDIR headers-only)
    FetchContent_MakeAvailable(boost)
    target_include_directories(kiln_boost SYSTEM INTERFACE ${boost_SOURCE_DIR})
endif()
