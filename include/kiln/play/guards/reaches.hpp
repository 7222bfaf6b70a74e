#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/core/wrong_call.hpp>
#include <kiln/play/guards/map/avoiding.hpp>
#include <kiln/play/guards/map/inquiry.hpp>
#include <kiln/play/guards/map/targets.hpp>

#include <concepts>
#include <cstddef>
#include <string_view>
#include <type_traits>
#include <utility>

namespace kiln {

/// What reaches() and never_reaches() leave out.
struct ReachOptions {
    Zones avoid{};  ///< The character may touch none of these: a shut door, or a fire.
};

namespace detail {

/// A target that is out of reach for certain is reported before any that is in doubt.
template <std::same_as<FacetScene> P>
constexpr Verdict judge_reaches(WalkMap map, const Zones& targets) {
    constexpr std::string_view guard = "reaches";
    if (const Optional<Verdict> refused = refusal(guard, map, targets)) return *refused;
    const Survey survey(map);
    FailedTargets<> out_of_reach(targets), unsure(targets), in_doubt(targets);
    Optional<Leap> first_leap;
    for (std::size_t i = 0; i < targets.all().size(); ++i) {
        Inquiry<P> inquiry(survey, targets.all()[i], ScaledMarker::position);
        if (inquiry.witness(Chances::refused)) continue;
        if (inquiry.witness(Chances::taken)) {
            unsure.add(i);
        } else if (const Optional<Leap> leap = inquiry.doubt()) {
            in_doubt.add(i);
            if (!first_leap) first_leap = leap;
        } else {
            out_of_reach.add(i);
        }
    }
    const auto fail_short_of = [&](const FailedTargets<>& missed, std::string_view words) {
        const Inquiry<P> inquiry(survey, missed.first(), ScaledMarker::position);
        const NearestPlace nearest = inquiry.nearest_approach();
        Name cause = missed.listed_after(words);
        cause << ": it gets within " << readable(narrow(nearest.distance)).view()
              << inquiry.obstacle_at(nearest.place).view();
        return survey.fail(guard, cause, missed.place(), nearest.place);
    };
    if (out_of_reach.any() && survey.header().departure.exists()) {
        Verdict verdict = fail_short_of(out_of_reach, "in doubt: no way in the region to ");
        verdict.in_doubt = true;
        return verdict;
    }
    if (out_of_reach.any()) return fail_short_of(out_of_reach, "no way to ");
    if (unsure.any()) return fail_short_of(unsure, "no sure way to ");
    if (first_leap) return survey.fail_in_doubt(guard, in_doubt.listed_after("no sure way to "), *first_leap);
    return Verdict::pass();
}

/// A target that a witness touches is reported before any that is in doubt.
template <std::same_as<FacetScene> P>
constexpr Verdict judge_never_reaches(WalkMap map, const Zones& targets) {
    constexpr std::string_view guard = "never_reaches";
    if (const Optional<Verdict> refused = refusal(guard, map, targets)) return *refused;
    const Survey survey(map);
    FailedTargets<> touched(targets), in_doubt(targets);
    std::optional<Touch> first_touch;
    Optional<Leap> first_leap;
    for (std::size_t i = 0; i < targets.all().size(); ++i) {
        Inquiry<P> inquiry(survey, targets.all()[i], ScaledMarker::box);
        if (std::optional<Touch> touch = inquiry.witness(Chances::taken)) {
            touched.add(i);
            if (!first_touch) first_touch = std::move(touch);
        } else if (const Optional<Leap> leap = inquiry.doubt()) {
            in_doubt.add(i);
            if (!first_leap) first_leap = leap;
        }
    }
    if (first_touch) {
        Name cause = touched.listed_after("there is a way to ");
        cause << survey.named(first_touch->flight ? ", from " : ", on ", first_touch->start.feet).view();
        return survey.fail(guard, cause, touched.place(), first_touch->place, last_legs(survey, *first_touch));
    }
    if (first_leap) return survey.fail_in_doubt(guard, in_doubt.listed_after("it may get to "), *first_leap);
    return survey.pass_unless_it_departs(guard);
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
[[nodiscard]] constexpr Verdict reaches(const M& map, const Zones& targets, const ReachOptions& options) {
    using Scene = detail::SceneIn<M>;
    return detail::judge_avoiding<Scene>("reaches", detail::judge_reaches<Scene>, map, targets, options.avoid,
                                         detail::AvoidedBody::zone);
}

/// Passes if no input can take the character to touch any target. If a witness does, the failure shows how.
template <detail::AnyWalkMap M>
[[nodiscard]] constexpr Verdict never_reaches(const M& map, const Zones& targets) {
    return detail::judge_never_reaches<detail::SceneIn<M>>(map, targets);
}

/// The same, without touching something that is to be avoided on the way. A solid body, such as a shut door, may be
/// climbed on too. It explores the map again.
template <detail::AnyWalkMap M>
[[nodiscard]] constexpr Verdict never_reaches(const M& map, const Zones& targets, const ReachOptions& options) {
    using Scene = detail::SceneIn<M>;
    return detail::judge_avoiding<Scene>("never_reaches", detail::judge_never_reaches<Scene>, map, targets,
                                         options.avoid, detail::AvoidedBody::solid);
}

KILN_EXPLAIN_WRONG_CALLS(reaches, "write reaches(map, point or shape or markers[, ReachOptions])");
KILN_EXPLAIN_WRONG_CALLS(never_reaches, "write never_reaches(map, point or shape or markers[, ReachOptions])");

}  // namespace kiln
