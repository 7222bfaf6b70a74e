#pragma once

#include <kiln/core/wrong_call.hpp>
#include <kiln/play/walk/explore/arrival.hpp>
#include <kiln/play/walk/explore/link_starts.hpp>
#include <kiln/play/walk/explore/take_offs.hpp>
#include <kiln/play/walk/explore/writer.hpp>
#include <kiln/play/walk/explore_options.hpp>

#include <cstdint>
#include <expected>
#include <optional>
#include <utility>
#include <vector>

namespace kiln {
namespace detail {

/// The most places in constant evaluation, where each costs GCC over a second and about 100 MB.
inline constexpr std::size_t most_places_in_compiler = 60;

/// One search: it walks as far as it can, then flies from the next place, then takes links, and last of all chances.
template <Scene S, Provider P>
class Explorer {
public:
    constexpr Explorer(const S& scene, const P& provider, const Character& character, const ExploreOptions& options)
        : scene_(scene),
          options_(options),
          scout_(provider, character, options.exits),
          is_taken_(2 * options.links.size()) {}

    constexpr std::expected<WalkMapStorage, Error> run(const Starts& starts) {
        std::uint32_t number = 0;
        for (const Starts::Start& start : starts.all()) {
            const Name name = start.name.size > 0 ? start.name : Name("start ") << number;
            const std::expected<Stance, Error> stance = put_down(scout_, scene_, start.position, name.view());
            if (!stance) return std::unexpected(stance.error());
            const std::uint32_t place = walking_.place_let_go(start.position, *stance);
            chart_.places[place].flags |= Place::start;
            ++number;
        }
        MaybeError status = exhaust();
        // Beyond a doubtful flight it takes no second one to new ground, or it would climb every rough wall.
        const std::size_t chances = flying_.doubtful.size();
        for (std::size_t i = 0; i < chances && status; ++i) {
            flying_.take_chance(i);
            status = exhaust();
        }
        if (!status) return std::unexpected(status.error());
        return write_map(chart_, scene_);
    }

private:
    constexpr MaybeError exhaust() {
        MaybeError status;
        while (status && flown_ < chart_.size()) {
            status = spread();
            if (status) status = take_links();
        }
        return status;
    }

    constexpr MaybeError spread() {
        constexpr std::uint32_t report_every = 4096;
        while (flown_ < chart_.size()) {
            if (walked_ < chart_.size()) {
                walking_.spread_from(walked_++);
            } else {
                take_offs_.leave(flown_++);
            }
            if consteval {
                if (chart_.size() > most_places_in_compiler)
                    return fail(ErrorCode::too_many_places, 0, "over 60 in the compiler: use kiln_add_checks");
            } else {
                if (options_.progress != nullptr && (walked_ + flown_) % report_every == 0)
                    options_.progress(chart_.size());
            }
            if (chart_.size() > options_.max_places)
                return fail(
                    ErrorCode::too_many_places, 0,
                    (Name("over ") << options_.max_places << ": raise max_places, add exits, or check the scale")
                        .view());
        }
        return {};
    }

    /// Takes each link whose start it has got to.
    constexpr MaybeError take_links() {
        for (std::uint32_t end = 0; end < is_taken_.size(); ++end) {
            const Link& link = options_.links[end / 2];
            const bool is_back = end % 2 == 1;
            if (is_taken_[end] != 0 || (is_back && !link.two_way)) continue;
            const std::optional<WayToLink> approach = LinkStart(chart_, is_back ? link.to : link.from).approach();
            if (!approach) continue;
            is_taken_[end] = 1;
            const Name name = Name(is_back ? "the start of link " : "the end of link ") << end / 2;
            const Vector3 release = is_back ? link.from : link.to;
            const std::expected<Stance, Error> stance = put_down(scout_, scene_, release, name.view());
            if (!stance) return std::unexpected(stance.error());
            Flight flight = approach->flight;
            flight.to = walking_.place_let_go(release, *stance);
            flight.length = narrow(mul<double>(scout_.gait.speed, link.seconds));
            flight.link = end / 2;
            flight.approach = std::exchange(flight.move, Move::link);
            flight.fate = Fate::lands;
            chart_.add(approach->from, flight, approach->arc);
        }
        return {};
    }

    const S& scene_;
    const ExploreOptions& options_;
    Scout<P> scout_;
    Chart chart_{scout_.gait};
    Walking<P> walking_{scout_, chart_};
    Flying<P> flying_{scout_, chart_, walking_};
    TakeOffs<P> take_offs_{scout_, chart_, flying_};
    /// How many places it has walked from, and flown from.
    std::uint32_t walked_ = 0, flown_ = 0;
    /// For each link, there and back.
    std::vector<std::uint8_t> is_taken_;
};

/// What is wrong with a character, or nothing. The search's steps are fractions of a second, so it must keep to that
/// pace.
constexpr std::string_view unfit_to_explore(const Character& character) noexcept {
    constexpr double longest_wait = 10;
    if (character.height / 2 < character.radius) return "the character's height is under two radii";
    if (!is_valid(character)) return "the character makes no sense: see its sizes, speeds and up";
    const double least_speed = character.radius / 8.0;
    const float crouch_speed = crouch_speed_of(character);
    if (character.speed < least_speed || (crouch_speed > 0 && crouch_speed < least_speed))
        return "each speed must be at least an eighth of a radius a second";
    if (character.speed / longest_wait > character.acceleration)
        return "the acceleration must give full speed within 10 s";
    if (character.gravity <
        greater(character.jump_speed / longest_wait, 2.0 * character.height / squared(longest_wait)))
        return "gravity must end a jump's rise, and a fall by its height, in 10 s";
    return {};
}

constexpr MaybeError check_explorable(const Character& character, const Starts& starts,
                                      const ExploreOptions& options) noexcept {
    const auto refuse = [](std::string_view why) { return fail(ErrorCode::bad_option, 0, why); };
    if (const std::string_view why = unfit_to_explore(character); !why.empty()) return refuse(why);
    if (starts.all().empty()) return fail(ErrorCode::bad_start, 0, "there is no start: give a point or a marker");
    if (options.max_places > Walk::place_limit / 2) return refuse("max_places is over 2^24");
    if (!are_valid(options.exits)) return refuse("an exit is empty or not finite");
    for (const Link& link : options.links) {
        if (!is_in_range(link.from) || !is_in_range(link.to) || !is_amount(link.seconds))
            return refuse("a link is not finite, or takes a negative time");
    }
    return {};
}

}  // namespace detail

/// Moves the character through the scene from each start, walking, crouching, dropping and jumping, and maps where it
/// gets to. Bodies stay where they are placed.
template <Scene S>
[[nodiscard]] constexpr std::expected<WalkMapStorage, Error> explore(const S& scene, const Character& character,
                                                                     const Starts& starts,
                                                                     const ExploreOptions& options = {}) {
    if (const detail::MaybeError checked = detail::check_explorable(character, starts, options); !checked)
        return std::unexpected(checked.error());
    return detail::Explorer(scene, detail::provider_of(scene, character.mover), character, options).run(starts);
}

KILN_EXPLAIN_WRONG_CALLS(explore, "write explore(scene, Character, starts[, ExploreOptions])");

}  // namespace kiln
