// Results recorded from the real XNA 4.0 by the CNA project, compared bit for bit.

#include <support/testing.hpp>

#include <kiln/xna/xna.hpp>

#include <fstream>
#include <iterator>
#include <map>

namespace kiln::test {
namespace {

using Words = std::vector<std::string>;

struct Recording {
    std::string name;
    std::multimap<std::string, Words> lines{};

    [[nodiscard]] const Words& words(const std::string& keyword) const { return lines.find(keyword)->second; }
};

std::vector<Recording> read_recordings(const std::filesystem::path& path) {
    std::vector<Recording> all;
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) {
        std::istringstream stream(line);
        const Words words{std::istream_iterator<std::string>(stream), {}};
        if (words.empty() || words[0].starts_with('#')) continue;
        if (words[0] == "case") all.push_back({words[1]});
        all.back().lines.emplace(words[0], Words(words.begin() + 1, words.end()));
    }
    return all;
}

template <std::regular T>
using Bits = std::array<std::uint32_t, sizeof(T) / 4>;

template <std::regular T>
T as(const Words& words) {
    Bits<T> bits{};
    for (std::size_t i = 0; i < bits.size(); ++i)
        bits[i] = static_cast<std::uint32_t>(std::stoul(words.at(i), nullptr, 16));
    return std::bit_cast<T>(bits);
}

template <std::regular T>
void check_bits(const T& found, const Recording& recording) {
    const auto recorded = as<T>(recording.words("result"));
    BOOST_TEST((std::bit_cast<Bits<T>>(found) == std::bit_cast<Bits<T>>(recorded)),
               recording.name << ": " << found << ", recorded " << recorded);
}

template <Convex S>
void check_frustum(const BoundingFrustum& frustum, const S& shape, const Recording& recording) {
    const auto word = [](Containment answer) {
        return Words{"disjoint", "intersects", "contains"}.at(static_cast<std::size_t>(answer));
    };
    const Words found{xna::intersects(frustum, shape) ? "true" : "false", word(xna::containment(frustum, shape)),
                      word(xna::containment(shape, frustum))};
    BOOST_TEST(found == recording.words("result"),
               recording.name << ": " << found[0] << ' ' << found[1] << ' ' << found[2]);
}

}  // namespace

BOOST_AUTO_TEST_CASE(xna_recordings) {
    if (!is_present(shared_file("xna"))) return;
    std::size_t count = 0;
    for (const Recording& recording : read_recordings(shared_file("xna/sphere-cases.txt"))) {
        std::vector<Vector3> points;
        for (auto [line, end] = recording.lines.equal_range("point"); line != end; ++line)
            points.push_back(as<Vector3>(line->second));
        check_bits(xna::bounding_sphere(points).value(), recording);
        ++count;
    }
    for (const Recording& recording : read_recordings(shared_file("xna/matrix-cases.txt"))) {
        const std::string operation = recording.words("op")[0];
        const auto matrix = [&](const char* name) { return as<Matrix>(recording.words(name)); };
        if (operation == "multiply")
            check_bits(xna::multiply(matrix("a"), matrix("b")), recording);
        else if (operation == "invert")
            check_bits(xna::invert(matrix("a")), recording);
        else if (operation == "transform3")
            check_bits(xna::transform(as<Vector3>(recording.words("v")), matrix("b")), recording);
        else
            check_bits(xna::transform_normal(as<Vector3>(recording.words("v")), matrix("b")), recording);
        ++count;
    }
    for (const Recording& recording : read_recordings(shared_file("xna/frustum-cases.txt"))) {
        const auto frustum = [&](const char* name) {
            return BoundingFrustum::from_matrix(as<Matrix>(recording.words(name))).value();
        };
        if (recording.lines.contains("sphere"))
            check_frustum(frustum("frustum"), as<BoundingSphere>(recording.words("sphere")), recording);
        else if (recording.lines.contains("box"))
            check_frustum(frustum("frustum"), as<BoundingBox>(recording.words("box")), recording);
        else
            check_frustum(frustum("frustum"), frustum("other"), recording);
        ++count;
    }
    BOOST_TEST(count == 117U);
}

}  // namespace kiln::test
