#pragma once

#include <kiln/core/wrong_call.hpp>
#include <kiln/play/guards/failure.hpp>
#include <kiln/play/guards/map/avoiding.hpp>
#include <kiln/play/guards/map/inquiry.hpp>

#include <cstdint>
#include <optional>
#include <string_view>

namespace kiln {
namespace detail {

constexpr Vector3 middle_of(const Zone& target) noexcept {
    return target.point().value_or(point_between(target.bounds().min, target.bounds().max, 0.5));
}

constexpr Name target_name(const Zones& targets, std::size_t index) noexcept {
    const std::string_view name = targets.all()[index].name();
    if (!name.empty()) return Name(name);
    return targets.all().size() == 1 ? Name("the target") : Name("target ") << index;
}

/// Names the targets that fail: the first few, and then how many more.
constexpr Name listed(const Zones& targets, std::span<const std::size_t> failing) noexcept {
    constexpr std::size_t room = 40;
    Name text = target_name(targets, failing[0]);
    for (std::size_t i = 1; i < failing.size(); ++i) {
        const Name next = target_name(targets, failing[i]);
        if (text.size + next.size > room) return text << " and " << failing.size() - i << " more";
        text << ", " << next.view();
    }
    return text;
}

constexpr std::optional<Verdict> refusal(std::string_view guard, WalkMap map, const Zones& targets) noexcept {
    if (map.place_count() == 0) return empty_map(guard);
    if (targets.all().empty()) return Verdict::fail(guard, "there is no target: does the pattern match a marker?");
    return are_valid(targets) ? std::nullopt : std::optional(invalid_input(guard));
}

/// The legs of a witness from its last place to where it touches.
constexpr std::vector<Waypoint> legs_of(const Survey& survey, const Touch& touch) {
    std::vector<Waypoint> legs;
    const Stance& start = touch.start;
    if (start.feet != survey.position(touch.place))
        legs.push_back({start.feet, start.crouched ? Move::crouch : Move::walk, start.crouched});
    if (touch.flight) legs.push_back(*touch.flight);
    return legs;
}

template <std::same_as<FacetScene> P>
constexpr Verdict judge_reaches(WalkMap map, const Zones& targets) {
    if (const std::optional<Verdict> refused = refusal("reaches", map, targets)) return *refused;
    const Survey survey(map);
    std::vector<std::size_t> missed;
    for (std::size_t i = 0; i < targets.all().size(); ++i) {
        if (!Inquiry<P>(survey, targets.all()[i], false).witness(false)) missed.push_back(i);
    }
    if (missed.empty()) return Verdict::pass();
    const Zone& first = targets.all()[missed[0]];
    Inquiry<P> inquiry(survey, first, false);
    const bool is_lucky = inquiry.witness(true).has_value();
    if (const std::optional<Gate> gate = is_lucky ? std::nullopt : inquiry.doubt())
        return survey.fail_in_doubt("reaches", Name("no sure way to ") << listed(targets, missed).view(), *gate);
    const auto [nearest, distance] = inquiry.nearest_approach();
    Name cause(is_lucky ? "no sure way to " : "no way to ");
    cause << listed(targets, missed).view() << ": it gets within " << readable(narrow(distance)).view()
          << inquiry.obstacle_at(nearest).view();
    return survey.fail("reaches", cause, middle_of(first), nearest);
}

template <std::same_as<FacetScene> P>
constexpr Verdict judge_never_reaches(WalkMap map, const Zones& targets) {
    if (const std::optional<Verdict> refused = refusal("never_reaches", map, targets)) return *refused;
    const Survey survey(map);
    std::vector<std::size_t> reached, doubtful;
    std::optional<Touch> first_touch;
    std::optional<Gate> first_gate;
    for (std::size_t i = 0; i < targets.all().size(); ++i) {
        Inquiry<P> inquiry(survey, targets.all()[i], targets.all()[i].is_scaled());
        if (std::optional<Touch> touch = inquiry.witness(true)) {
            reached.push_back(i);
            if (!first_touch) first_touch = std::move(touch);
        } else if (const std::optional<Gate> gate = inquiry.doubt()) {
            doubtful.push_back(i);
            if (!first_gate) first_gate = gate;
        }
    }
    if (first_touch) {
        Name cause("there is a way to ");
        cause << listed(targets, reached).view()
              << survey.named(first_touch->flight ? ", from " : ", on ", first_touch->start.feet).view();
        return survey.fail("never_reaches", cause, middle_of(targets.all()[reached[0]]), first_touch->place,
                           legs_of(survey, *first_touch));
    }
    if (!first_gate) return Verdict::pass();
    return survey.fail_in_doubt("never_reaches", Name("it may get to ") << listed(targets, doubtful).view(),
                                *first_gate);
}

/// Puts a guard's question to the map that the character has if it may not touch some zones.
template <std::same_as<FacetScene> P>
constexpr Verdict judge_avoiding(std::string_view guard, Verdict (*judge)(WalkMap, const Zones&), WalkMap map,
                                 const Zones& targets, const Zones& avoid) {
    if (const std::optional<Verdict> refused = refusal(guard, map, targets)) return *refused;
    if (avoid.matched_nothing())
        return Verdict::fail(guard, "there is nothing to avoid: does the pattern match a marker?");
    if (!are_valid(avoid)) return invalid_input(guard);
    if (avoid.all().empty()) return judge(map, targets);
    const Survey survey(map);
    for (std::uint32_t i = 0; i < survey.header().starts.count; ++i) {
        const Vector3 start = survey.at(survey.header().starts, i);
        if (touches_any(avoid, touching_shape(survey.agent(), start, false)))
            return Verdict::fail(guard, "a start touches a zone to avoid, so nothing can be searched from it", start);
    }
    const std::expected<WalkMapStorage, Error> other = explore_avoiding<P>(survey, avoid);
    return other ? judge(*other, targets) : Verdict::fail(guard, other.error().detail());
}

/// A WalkMap, or what owns one. Whichever it is, the character is sent through the scene that it keeps.
template <class T>
concept AnyWalkMap = std::convertible_to<const T&, WalkMap>;

template <AnyWalkMap M>
using SceneIn = std::conditional_t<AnyWalkMap<M>, FacetScene, void>;

}  // namespace detail

/// Passes if a witness touches every target, standing or in a jump. If not, the failure leads as near to the first as
/// the character got.
template <detail::AnyWalkMap M>
[[nodiscard]] constexpr Verdict reaches(const M& map, const Zones& targets) {
    return detail::judge_reaches<detail::SceneIn<M>>(map, targets);
}

/// The same, by ways that touch nothing which is to be avoided. It explores the map again.
template <detail::AnyWalkMap M>
[[nodiscard]] constexpr Verdict reaches(const M& map, const Zones& targets, const RouteOptions& options) {
    using Scene = detail::SceneIn<M>;
    return detail::judge_avoiding<Scene>("reaches", detail::judge_reaches<Scene>, map, targets, options.avoid);
}

/// Passes if no input can take the character to touch any target. If a witness does, the failure shows how.
template <detail::AnyWalkMap M>
[[nodiscard]] constexpr Verdict never_reaches(const M& map, const Zones& targets) {
    return detail::judge_never_reaches<detail::SceneIn<M>>(map, targets);
}

/// The same, without touching something that is to be avoided on the way. It explores the map again.
template <detail::AnyWalkMap M>
[[nodiscard]] constexpr Verdict never_reaches(const M& map, const Zones& targets, const RouteOptions& options) {
    using Scene = detail::SceneIn<M>;
    return detail::judge_avoiding<Scene>("never_reaches", detail::judge_never_reaches<Scene>, map, targets,
                                         options.avoid);
}

KILN_EXPLAIN_WRONG_CALLS(reaches, "write reaches(map, point or shape or markers[, RouteOptions])");
KILN_EXPLAIN_WRONG_CALLS(never_reaches, "write never_reaches(map, point or shape or markers[, RouteOptions])");

}  // namespace kiln
