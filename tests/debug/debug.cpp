#include <support/testing.hpp>

#include <kiln/debug/page.hpp>

namespace kiln::test {
namespace {

/// Opens the page in a browser with page_probe.js added, and gives that script's report.
std::string report_of(const DebugPage& page, const std::string& name) {
    const std::string probe = read_file(KILN_SOURCE_DIR "/tests/debug/page_probe.js").value();
    write_file(name + ".html", [&](std::ostream& out) { out << page << "<script>" << probe << "</script>"; }).value();
    const std::string command = "sh \"" KILN_SOURCE_DIR "/tests/debug/open_page.sh\" \"" KILN_BROWSER "\" " + name;
    // NOLINTNEXTLINE(cert-env33-c, bugprone-command-processor): every part of the command is ours.
    BOOST_REQUIRE(std::system(command.c_str()) == 0);
    const std::string log = read_file(name + ".log").value();
    BOOST_TEST((!log.contains("Uncaught") && !log.contains("WebGL: ") && !log.contains("net::ERR")), log);
    const std::string dom = read_file(name + ".dom").value();
    const std::size_t start = dom.rfind("<pre>");
    BOOST_REQUIRE_MESSAGE(start != std::string::npos, log);
    return dom.substr(start, dom.rfind("</pre>") - start);
}

void expect(const std::string& report, std::initializer_list<const char*> lines) {
    for (const char* line : lines)
        BOOST_TEST(report.contains(std::string("\n") + line + "\n"), "no line '" << line << "' in:\n" << report);
}

}  // namespace

BOOST_AUTO_TEST_CASE(printing) {
    BOOST_TEST(to_string(Ray{{0.1f, -0.0f, 1e20f}, {1, 2, 3}}) == "Ray{{0.1, -0, 1e+20}, {1, 2, 3}}");
    BOOST_TEST(to_string(Containment::partial) + to_string(colors::red) == "partialColor{255, 0, 0, 255}");
    BOOST_TEST(to_string(parse_obj("\nv x").error()) == "line 2: expected a number: x");
    BOOST_TEST(to_string(MoveResult{}) ==
               "MoveResult{MoverState{{0, 0, 0}, false}, {0, 0, 0}, none, none, none, false, none}");
    BOOST_TEST(to_string(*Curve<1>::from_keys({{1, 2}})) ==
               "Curve{constant, constant, {CurveKey{1, 2, 0, 0, smooth}}}");
#ifdef __cpp_lib_format
    BOOST_TEST(std::format("{:>12}", Point{1, 2}) == " Point{1, 2}");
#endif
}

BOOST_AUTO_TEST_CASE(page_in_a_browser) {
    if (!is_present(KILN_BROWSER)) return;
    Mesh mesh;
    mesh.set_material("</script><img src=x onerror=alert(1)>\"\\");
    mesh.add_quad({0, 0, 0}, {0, 0, 8}, {8, 0, 8}, {8, 0, 0});
    mesh.set_material("<!--");
    mesh.add_box({{5, 0, 5}, {7, 2, 7}});
    const LevelStorage level = level_of(mesh);
    DebugPage page(level, "</title>&amp;");
    page.add_ray({{1, 4, 1}, {1, -1, 0}})
        .add_sweep(BoundingSphere{{2, 3, 6}, 0.5f}, {0, -9, 0})
        .add_path(std::array<Vector3, 2>{{{1, 0, 1}, {7, 0, 3}}});
    page.add_verdict(has_ground(level, {9, 1, 4}, 5));
    expect(report_of(page, "names"), {"errors: 0", "title: &lt;/title&gt;&amp;amp;",
                                      "label: &lt;/script&gt;&lt;img src=x onerror=alert(1)&gt;\"\\", "label: &lt;!--",
                                      "images: 0", "triangles: 14", "fault: has_ground: nothing below: at (9, 1, 4)",
                                      "shows: surfaces", "shows: open edges", "shows: rays", "shows: sweeps",
                                      "shows: paths", "shows: failed guards", "shows: tree boxes", "turns", "zooms"});
}

BOOST_AUTO_TEST_CASE(real_level_page) {
    if (!is_present(KILN_BROWSER) || !is_present(shared_file("levels/sauerbraten/zdm2.obj"))) return;
    const LevelStorage level = level_of(read_mesh(shared_file("levels/sauerbraten/zdm2.obj")).value());
    expect(report_of(DebugPage(level), "zdm2"), {"errors: 0", "triangles: 70754", "shows: surfaces", "turns", "zooms"});
}

}  // namespace kiln::test
