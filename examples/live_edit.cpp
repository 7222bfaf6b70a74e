// Usage: live_edit FILE [SECONDS]
// The game starts on the baked level. Each time the file is saved, it is rebuilt with the same options and swapped in.

#include "keep.hpp"

#include <kiln/debug/debug.hpp>
#include <levels/keep.hpp>

#include <chrono>
#include <cstdlib>
#include <iostream>
#include <thread>

using namespace kiln;

namespace {

class LiveLevel {
public:
    [[nodiscard]] Level get() const { return current_; }

    /// A file that is broken or half saved leaves the last good level in place.
    bool refresh(const std::filesystem::path& file) {
        std::error_code absent;
        const auto saved = std::filesystem::last_write_time(file, absent);
        if (saved == std::exchange(seen_, saved)) return false;
        const auto mesh = read_mesh(file, levels::keep_options);
        auto rebuilt = mesh ? build_level(*mesh) : std::unexpected(mesh.error());
        if (!rebuilt) {
            std::cerr << file.string() << ": " << rebuilt.error() << '\n';
            return false;
        }
        storage_ = std::move(*rebuilt);
        current_ = storage_;
        return true;
    }

private:
    Level current_ = levels::keep;
    LevelStorage storage_;
    std::filesystem::file_time_type seen_;
};

}  // namespace

int main(int argc, char** argv) {
    if (argc < 2) {
        std::cerr << "Usage: live_edit FILE [SECONDS]\n";
        return 2;
    }
    const long ticks = 10 * (argc > 2 ? std::strtol(argv[2], nullptr, 10) : 600);
    LiveLevel level;
    MoverState player{keep::spawn};
    bool swapped = false;
    for (long tick = 0; tick < ticks; ++tick) {
        if (level.refresh(argv[1])) {
            swapped = true;
            std::cout << level.get()
                      << (content_hash(level.get()) == content_hash(levels::keep) ? ", as baked" : ", edited")
                      << "; floor: " << keep::floor_is_whole(level.get()) << '\n'
                      << std::flush;
        }
        player = move_and_slide(keep::player, player, {0, -0.1f, 0}, level.get()).state;
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
    return swapped ? 0 : 1;
}
