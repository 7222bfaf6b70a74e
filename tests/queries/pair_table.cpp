// The table in docs/queries.md says which queries each pair of shapes has. This works the same table out from the code.

#include <cone.hpp>
#include <support/testing.hpp>

namespace kiln::test {
namespace {

template <Shape A, Shape B>
std::string cell() {
    // These calls compile every query that the table promises. A shape made of zeros is empty, or the origin.
    const A a{};
    const B b{};
    const bool meet = intersects(a, b);
    if constexpr (detail::CanEnclose<A, B>) BOOST_TEST((meet || !contains(a, b)));
    if constexpr (detail::CanMeasure<A, B>) BOOST_TEST(meet == (distance(a, b) == 0));
    if constexpr (detail::CanCollide<A, B>) BOOST_TEST((meet == penetration(a, b).has_value() && !sweep(a, {}, b)));
    if constexpr (std::same_as<A, Ray>) BOOST_TEST(meet == raycast(a, b).has_value());
    std::string letters = "I";
    if (detail::CanEnclose<A, B>) letters += 'C';
    if (detail::CanMeasure<A, B>) letters += 'D';
    if (detail::CanCollide<A, B>) letters += 'S';
    if (std::same_as<A, Ray>) letters += 'R';
    return " " + letters + " |";
}

template <Shape... All>
std::string table(const std::array<const char*, sizeof...(All)>& names) {
    std::string text;
    std::size_t index = 0;
    const auto row = [&]<Shape A>(std::type_identity<A>) {
        text += ((std::string("| ") + names.at(index++) + " |") + ... + cell<A, All>()) + "\n";
    };
    (row(std::type_identity<All>{}), ...);
    return text;
}

}  // namespace

BOOST_AUTO_TEST_CASE(pair_table) {
    const std::string expected = table<Vector3, Ray, Plane, Segment, Triangle, BoundingBox, BoundingSphere,
                                       BoundingFrustum, Capsule, OrientedBox, ConvexHull, Cylinder, user::Cone>(
        {"point", "ray", "plane", "segment", "triangle", "box", "sphere", "frustum", "capsule", "oriented box", "hull",
         "cylinder", "your own"});
    BOOST_TEST(read_file(KILN_SOURCE_DIR "/docs/queries.md").value().contains(expected),
               "docs/queries.md must hold these rows:\n"
                   << expected);
}

}  // namespace kiln::test
