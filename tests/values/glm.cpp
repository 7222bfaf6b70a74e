#include <support/testing.hpp>

#if __has_include(<glm/glm.hpp>)
#include <glm/ext.hpp>
#include <glm/glm.hpp>

namespace kiln::test {

BOOST_AUTO_TEST_CASE(beside_glm) {
    Random random(1);
    int on_screen = 0;
    for (int view = 0; view < 100; ++view) {
        const auto eye = convert<glm::vec3>(random.vector(5));
        const glm::mat4 to_clip = glm::perspective(random.between(0.5f, 2), 1.6f, 0.5f, 20.0f) *
                                  glm::lookAt(eye, convert<glm::vec3>(random.vector(5)), {0, 1, 0});
        const BoundingFrustum frustum = BoundingFrustum::from_opengl(to_matrix(to_clip)).value();
        BOOST_REQUIRE(convert<glm::mat4>(frustum.matrix()) == to_clip);
        for (int i = 0; i < 1000; ++i) {
            const glm::vec3 point = eye + convert<glm::vec3>(random.vector(random.between(0, 25)));
            const glm::vec4 clip = to_clip * glm::vec4(point, 1);
            const float margin = clip.w - glm::max(glm::abs(clip.x), glm::max(glm::abs(clip.y), glm::abs(clip.z)));
            KILN_HOLDS(glm::abs(margin) < 1e-4f || contains(frustum, to_vector3(point)) == (margin > 0), frustum,
                       to_vector3(point));
            on_screen += margin > 0 ? 1 : 0;
        }
    }
    BOOST_TEST(on_screen > 5000);
    const Quaternion turn = random.rotation();
    BOOST_TEST(distance(to_vector3(convert<glm::quat>(turn) * glm::vec3(1, 2, 3)), rotate({1, 2, 3}, turn)) < 1e-5f);
}

}  // namespace kiln::test
#else
BOOST_AUTO_TEST_CASE(beside_glm) { kiln::test::is_present("glm/glm.hpp"); }
#endif
