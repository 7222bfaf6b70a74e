#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/level/build.hpp>
#include <kiln/play/rules/game_rules.hpp>

#include <cstddef>
#include <cstdint>
#include <expected>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <utility>

namespace kiln::detail {

using FactList = Array<std::string_view>;

/// Adds a fact to a list, unless it is there or has no name.
constexpr void include_fact(FactList& facts, std::string_view fact) {
    for (const std::string_view known : facts) {
        if (known == fact) return;
    }
    if (!fact.empty()) facts.push_back(fact);
}

/// A Switch whose lists can still grow.
struct SwitchDraft {
    std::string_view name{};
    std::uint32_t line = 0;
    Array<Zone> touch{}, shot{};
    FactList needs{}, unless{}, uses{}, gives{};
    float delay = 0;
    float lasts = math::infinity;
    bool repeats = false;
    Ending ends = Ending::none;
};

/// What every set of rules fills a GameRules with.
class RulesWriter {
public:
    /// A copy of the texts, joined, that lasts as long as the rules.
    constexpr std::string_view keep(std::initializer_list<std::string_view> parts) {
        Chars text;
        for (const std::string_view part : parts) {
            for (const char letter : part) text.push_back(letter);
        }
        const std::uint32_t place = rules_.texts_.find_or_add(view_of(text), "");
        return view_of(rules_.texts_.entries()[place].material);
    }

    /// A fact that is no other, such as "func_door is open (2)".
    constexpr std::string_view new_fact(std::string_view subject, std::string_view state) {
        const std::uint32_t place = repeated_.find_or_add(subject, state);
        if (place == repeats_.size()) repeats_.push_back(0);
        for (;;) {
            const std::size_t known = rules_.texts_.entries().size();
            InlineText<16> number;
            if (++repeats_[place] > 1) number << " (" << repeats_[place] << ")";
            const std::string_view fact = keep({subject, " ", state, number.view()});
            if (rules_.texts_.entries().size() > known) return fact;
        }
    }

    /// A level that lasts as long as the rules.
    constexpr Level keep(const Mesh& mesh) {
        if (mesh.triangles().empty()) return {};
        std::expected<LevelStorage, Error> built = build_level(mesh);
        if (!built) {
            refuse(built.error());
            return {};
        }
        rules_.levels_.push_back(std::move(*built));
        return rules_.levels_.back().view();
    }

    /// The convex solid round the points, moved by `offset` and grown by `reach` along each axis.
    constexpr Zone convex_zone(ArrayView<const Vector3> points, Vector3 offset = {}, float reach = 0) {
        BoundingBox box = empty_box;
        for (const Vector3& point : points) box = including(box, point);
        const Vector3 margin{reach, reach, reach};
        const BoundingBox outer{box.min + offset - margin, box.max + offset + margin};
        if (has_every_corner(points, box)) return outer;
        Array<Vector3> moved;
        for (const Vector3& point : points) moved.push_back(point + offset);
        std::expected<HullStorage, Error> hull = build_hull(moved);
        if (reach > 0) {
            const ArrayView<const Vector3> outermost = hull ? hull->view().vertices() : std::span<const Vector3>(moved);
            Array<Vector3> spread;
            for (const Vector3& point : outermost) {
                for (const Vector3& corner : corners(BoundingBox{-margin, margin})) spread.push_back(point + corner);
            }
            hull = build_hull(spread);
        }
        if (!hull) return outer;
        rules_.hulls_.push_back(std::move(*hull));
        return rules_.hulls_.back().view();
    }

    /// One that does nothing is left out.
    constexpr void add(const SwitchDraft& draft) {
        if (draft.gives.empty() && draft.uses.empty() && draft.ends == Ending::none) return;
        rules_.switches_.push_back({draft.name, draft.touch, draft.shot, draft.needs, draft.unless, draft.uses,
                                    draft.gives, draft.delay, draft.lasts, draft.repeats, draft.ends, draft.line});
    }

    constexpr void add(Gate gate) { rules_.gates_.push_back(std::move(gate)); }
    constexpr void add(Platform platform) { rules_.platforms_.push_back(std::move(platform)); }
    constexpr void add(Teleporter teleporter) { rules_.teleporters_.push_back(std::move(teleporter)); }
    constexpr void add(Launcher launcher) { rules_.launchers_.push_back(std::move(launcher)); }

    /// A goal or a death. It is a switch only if it depends on facts.
    constexpr void add_ending(const SwitchDraft& draft) {
        const bool has_facts = !draft.needs.empty() || !draft.unless.empty() || !draft.uses.empty();
        if (has_facts || !draft.shot.empty()) return add(draft);
        for (const Zone& zone : draft.touch) (draft.ends == Ending::goal ? goals : deaths).push_back(zone);
    }

    constexpr void notice(ErrorCode code, std::uint32_t line, std::initializer_list<std::string_view> detail) {
        noticed_.add_notice(error_of(code, line, detail));
    }

    /// The first refusal is the result.
    constexpr void refuse(const Error& cause) noexcept {
        if (!error_) error_ = Optional(cause);
    }

    constexpr void refuse(ErrorCode code, std::uint32_t line, std::initializer_list<std::string_view> detail) noexcept {
        refuse(error_of(code, line, detail));
    }

    [[nodiscard]] constexpr bool has_failed() const noexcept { return error_.has_value(); }

    constexpr std::expected<GameRules, Error> finish(Level fixed, const Character& character,
                                                     float shot_range = math::infinity,
                                                     const Filter& stops_shots = {}) {
        if (error_) return std::unexpected(*error_);
        if (fixed.triangle_count() > 0) rules_.scene_.push_back({fixed});
        rules_.character_ = character;
        rules_.starts_ = starts;
        rules_.mechanics_ = {goals,
                             deaths,
                             water,
                             ladders,
                             rules_.switches_,
                             rules_.gates_,
                             rules_.platforms_,
                             rules_.teleporters_,
                             rules_.launchers_,
                             shot_range,
                             stops_shots,
                             hazards};
        for (const Notice& found : noticed_.notices()) rules_.notices_.push_back(found);
        return std::move(rules_);
    }

    Array<StartingPoint> starts;
    Array<Zone> goals, deaths, water, ladders, hazards;

private:
    static constexpr Error error_of(ErrorCode code, std::uint32_t line,
                                    std::initializer_list<std::string_view> detail) noexcept {
        Name text;
        for (const std::string_view part : detail) text << part;
        return Error(code, line, text.view());
    }

    static constexpr bool has_every_corner(ArrayView<const Vector3> points, const BoundingBox& box) noexcept {
        for (const Vector3& corner : corners(box)) {
            bool found = false;
            for (const Vector3& point : points) found = found || point == corner;
            if (!found) return false;
        }
        return true;
    }

    GameRules rules_;
    SurfaceTable repeated_;
    Array<std::uint32_t> repeats_;
    /// It counts and limits notices as a reader does.
    Mesh noticed_;
    std::optional<Error> error_;
};

}  // namespace kiln::detail
