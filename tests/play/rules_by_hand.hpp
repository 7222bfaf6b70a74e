#pragma once

#include <support/testing.hpp>

#include <kiln/play/rules/game_rules.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <sstream>
#include <string>
#include <vector>

// Plays a level's switches with no character: a test says what is touched, and looks at the gates. Places are the
// editor's.

namespace kiln::test {

class ByHand {
public:
    /// The level is gone before the rules are used.
    template <std::invocable<Level> Make>
    ByHand(const Mesh& mesh, const Make& make)
        : space_(*level_of(mesh).view().editor_space()), rules_(make(level_of(mesh)).value()) {
        settle();
    }

    [[nodiscard]] const GameRules& rules() const { return rules_; }
    [[nodiscard]] const Mechanics& mechanics() const { return rules_.mechanics(); }
    [[nodiscard]] float scale() const { return space_.scale(); }

    ByHand& touch(Vector3 at) { return set_off(&Switch::touch, at); }
    ByHand& shoot(Vector3 at) { return set_off(&Switch::shot, at); }

    /// For a test that does have a character, in the level's own space.
    void touch_with(const Capsule& capsule) {
        for (const Switch& one : mechanics().switches) {
            if (detail::touches_any(one.touch, capsule) && can_fire(one)) fire(one);
        }
        settle();
    }

    void shoot_at(const Switch& one) {
        if (can_fire(one)) fire(one);
        settle();
    }

    ByHand& wait(double seconds) {
        const double end = now_ + seconds;
        while (!delayed_.empty() && delayed_.begin()->first <= end) {
            const auto [when, source] = *delayed_.begin();
            delayed_.erase(delayed_.begin());
            now_ = when;
            give(*source);
            settle();
        }
        now_ = end;
        return *this;
    }

    [[nodiscard]] bool has(std::string_view fact) const { return until_.contains(fact) && until_.at(fact) > now_; }

    /// Where each gate of this name is heading, from where it was drawn. Those that are gone are left out.
    [[nodiscard]] std::string gates(std::string_view name) const {
        std::string all;
        bool is_known = false;
        for (const Gate& gate : mechanics().gates) {
            if (gate.name != name) continue;
            is_known = true;
            const bool moves = !gate.path.all().empty();
            if (has(gate.removed_by) || (!moves && has(gate.fact) != gate.appears)) continue;
            all +=
                offset((has(gate.fact) && moves ? gate.path.all().back().placement : gate.body.placement).translation);
        }
        return !is_known ? "no gate" : all.empty() ? "gone" : all;
    }

    /// Where a teleporter that is touched here puts the feet, or a launcher's velocity.
    [[nodiscard]] std::string transport(Vector3 at) const {
        for (const Teleporter& one : mechanics().teleporters) {
            if (holds(one.touch, at) && allows(one.needs, one.unless)) return place(one.to) + offset(one.velocity);
        }
        for (const Launcher& one : mechanics().launchers) {
            if (holds(one.touch, at) && allows(one.needs, one.unless)) return offset(one.velocity);
        }
        return "none";
    }

    [[nodiscard]] std::string ending(Vector3 at) const {
        bool dies = holds(mechanics().deaths, at), wins = holds(mechanics().goals, at);
        for (const Switch& one : mechanics().switches) {
            if (!holds(one.touch, at) || !can_fire(one)) continue;
            dies = dies || one.ends == Ending::death;
            wins = wins || one.ends == Ending::goal;
        }
        return dies ? "death" : wins ? "goal" : "none";
    }

    /// Whether a zone comes within a hundredth of a unit of the place.
    [[nodiscard]] bool holds(const Zones& zones, Vector3 at) const {
        const Vector3 point = space_.to_level(at);
        return std::ranges::any_of(zones.all(),
                                   [&](const Zone& zone) { return zone.is_touched_by({point, point, scale() / 100}); });
    }

    [[nodiscard]] std::string place(Vector3 point) const { return text(space_.to_editor(point)); }

    [[nodiscard]] std::string offset(Vector3 v) const {
        return text((space_.is_z_up() ? Vector3{v.x, -v.z, v.y} : v) / scale());
    }

    [[nodiscard]] std::string box(const BoundingBox& bounds) const {
        const Vector3 a = space_.to_editor(bounds.min), b = space_.to_editor(bounds.max);
        return text(component_min(a, b)) + text(component_max(a, b));
    }

    /// The bounds of the zones of all switches of this name.
    [[nodiscard]] std::string zones(std::string_view name) const {
        std::string all;
        for (const Switch& one : mechanics().switches) {
            if (one.name != name) continue;
            for (const Zone& zone : one.touch.all()) all += "touch" + box(zone.bounds());
            for (const Zone& zone : one.shot.all()) all += "shot" + box(zone.bounds());
        }
        return all;
    }

    [[nodiscard]] Level fixed() const { return std::get<Level>(rules_.scene().front().shape); }

    [[nodiscard]] std::string notices() const {
        std::string all;
        for (const Notice& notice : rules_.notices())
            all.append(notice.cause.message()).append(": ").append(notice.cause.detail()) += '\n';
        return all;
    }

private:
    static std::string text(Vector3 v) {
        const auto rounded = [](double x) { return std::round(x * 10) / 10 + 0.0; };
        std::ostringstream out;
        out << '(' << rounded(v.x) << ' ' << rounded(v.y) << ' ' << rounded(v.z) << ')';
        return out.str();
    }

    [[nodiscard]] bool allows(const Facts& needs, const Facts& unless) const {
        const auto is_true = [&](std::string_view fact) { return has(fact); };
        return std::ranges::all_of(needs.all(), is_true) && std::ranges::none_of(unless.all(), is_true);
    }

    [[nodiscard]] bool can_fire(const Switch& one) const {
        const bool is_busy = std::ranges::any_of(delayed_, [&](const auto& entry) { return entry.second == &one; });
        const bool is_spent = !one.repeats && std::ranges::count(fired_, &one) > 0;
        return !is_busy && !is_spent && allows(one.needs, one.unless) && allows(one.uses, {});
    }

    void give(const Switch& one) {
        for (const std::string_view fact : one.gives.all()) until_[fact] = now_ + one.lasts;
    }

    void fire(const Switch& one) {
        fired_.push_back(&one);
        for (const std::string_view fact : one.uses.all()) until_.erase(fact);
        if (one.delay == 0) return give(one);
        delayed_.emplace(now_ + one.delay, &one);
    }

    void settle() {
        const auto is_ready = [&](const Switch& one) {
            return one.touch.all().empty() && one.shot.all().empty() && can_fire(one);
        };
        for (int round = 0; round < 1000; ++round) {
            const auto next = std::ranges::find_if(mechanics().switches, is_ready);
            if (next == mechanics().switches.end()) return;
            fire(*next);
        }
        BOOST_FAIL("the switches never come to rest");
    }

    /// All that are there fire at one moment.
    ByHand& set_off(Zones Switch::* how, Vector3 at) {
        for (const Switch& one : mechanics().switches) {
            if (holds(one.*how, at) && can_fire(one)) fire(one);
        }
        settle();
        return *this;
    }

    EditorSpace space_;
    GameRules rules_;
    double now_ = 0;
    std::map<std::string_view, double> until_;
    std::multimap<double, const Switch*> delayed_;
    std::vector<const Switch*> fired_;
};

}  // namespace kiln::test
