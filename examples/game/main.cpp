// With SDL2, `heist` is played in a window. Without it, or as `heist --demo`, it plays itself and writes a picture.

#include "../bmp.hpp"
#include "autopilot.hpp"
#include "view.hpp"
#include "window.hpp"

#include <kiln/io/write_file.hpp>

#include <iostream>
#include <string_view>

namespace heist {
namespace {

bool write_picture(const Game& game, Vector3 look) {
    constexpr int width = 960;
    const std::vector<Color> pixels = draw(game, look, width, 540);
    const std::filesystem::path picture = std::filesystem::absolute("heist.bmp");
    const auto written = write_file(picture, [&](std::ostream& out) { bmp::write(out, pixels, width); });
    if (written) {
        std::cout << picture.string() << '\n';
    } else {
        std::cerr << picture.string() << ": " << written.error().message() << '\n';
    }
    return written.has_value();
}

bool play_itself() {
    Game game;
    Autopilot autopilot;
    constexpr int most_frames = 2 * 60 * 60;
    int picture_frame = -1;
    for (int frame = 0; frame < most_frames && game.stage != Stage::won; ++frame) {
        const Controls controls = autopilot.play(game);
        game.step(controls);
        if (game.grenade) picture_frame = frame + 12;  // just after the blast
        if (frame == picture_frame && !write_picture(game, controls.look)) return false;
    }
    std::cout << (game.stage == Stage::won ? "It got away with " : "It lost its way, with ") << game.coins
              << " coins\n";
    return game.stage == Stage::won;
}

}  // namespace
}  // namespace heist

int main(int argc, char** argv) {
    const bool is_demo = argc == 2 && std::string_view(argv[1]) == "--demo";
    if (argc > 1 && !is_demo) {
        std::cerr << "Usage: heist [--demo]\n";
        return 2;
    }
#ifdef HEIST_HAS_WINDOW
    if (!is_demo && heist::play_in_a_window()) return 0;
#endif
    return heist::play_itself() ? 0 : 1;
}
