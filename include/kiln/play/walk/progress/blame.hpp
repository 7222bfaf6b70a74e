#pragma once

// Says what a level that cannot be finished is waiting for.

#include <kiln/core/algorithms.hpp>
#include <kiln/core/pair.hpp>
#include <kiln/play/walk/progress/bound_search.hpp>
#include <kiln/play/walk/progress/finding.hpp>

#include <cstdint>

namespace kiln::detail {

class Blame {
public:
    /// The search must have found no way.
    constexpr Blame(const Playfield& field, const Floods& floods, const BoundSearch& bound, const Vector3& goal)
        : field_(field), logic_(field.logic), goal_(goal) {
        for (std::uint32_t state = 0; state < bound.states.size(); ++state) {
            ever_ |= bound.facts[state] | bound.states[state].maybe;
            for (const std::uint32_t number : bound.states[state].floods) {
                met_ |= floods.all[number].looked;
                for (const Flooded::Contact& contact : floods.all[number].contacts)
                    touched_.set(logic_.rules[contact.rule].zone);
            }
        }
        for (std::uint32_t rule = 0; rule < logic_.rules.size(); ++rule) {
            if (!bound.has_fired(rule)) continue;
            ever_ |= bits_of(logic_.rules[rule].gives);
            fired_.set(logic_.rules[rule].zone);
        }
    }

    /// A lock that the character gets to, or else a gate that it does. Of several, the nearest to the goal.
    [[nodiscard]] constexpr Finding find() const {
        Finding best{FaultKind::unfinishable, false, Name("no way to the goal"), goal_};
        Pair<int, double> least{3, unbounded};
        const auto offer = [&](int rank, std::string_view name, std::uint32_t line, const Vector3& place,
                               const Name& why) {
            if (Pair{rank, distance_between(place, goal_)} >= least) return;
            least = {rank, distance_between(place, goal_)};
            best = {FaultKind::unfinishable,
                    false,
                    Name("no way to the goal: ") << name << why.view(),
                    place,
                    false,
                    empty_box,
                    name,
                    line};
        };
        for (const Rule& rule : logic_.rules) {
            const auto lacking = find_if(rule.needs, [&](std::uint32_t fact) { return !ever_.has(fact); });
            if (rule.zone == 0 || !touched_.has(rule.zone) || rule.needs.empty() || fired_.has(rule.zone)) continue;
            if (lacking == rule.needs.end()) {
                offer(1, rule.name, rule.line, *field_.middle_of(rule),
                      Name(" needs ") << logic_.fact_names[rule.needs[0]] << ", which is gone by then");
                continue;
            }
            offer(0, rule.name, rule.line, *field_.middle_of(rule),
                  Name(" needs ") << logic_.fact_names[*lacking] << source_of(*lacking).view());
        }
        for (std::uint32_t i = 0; i < logic_.sliders.size(); ++i) {
            const Slider& slider = logic_.sliders[i];
            const std::uint32_t fact = slider.fact != no_index ? slider.fact : slider.removed_by;
            if (fact == no_index || ever_.has(fact) || !met_.has(slider.first_pose)) continue;
            const Vector3 place = field_.graph.grid.world(field_.scenery.home_of(i).extent().center);
            offer(2, slider.name, slider.line, place, Name(" never moves") << source_of(fact).view());
        }
        best.bounds = {*best.place, *best.place};
        return best;
    }

private:
    static constexpr Bits bits_of(const Numbers& facts) noexcept {
        Bits all;
        for (const std::uint32_t fact : facts) all.set(fact);
        return all;
    }

    /// Follows a fact back to something that the character would have had to touch or shoot.
    [[nodiscard]] constexpr Name source_of(std::uint32_t fact) const {
        for (std::size_t depth = 0; depth < logic_.rules.size(); ++depth) {
            const auto giver = find_if(logic_.rules, [&](const Rule& rule) { return has_item(rule.gives, fact); });
            if (giver == logic_.rules.end()) break;
            const auto lacking = find_if(giver->needs, [&](std::uint32_t one) { return !ever_.has(one); });
            if (lacking == giver->needs.end())
                return Name(", and ") << giver->name
                                      << (touched_.has(giver->zone) ? " is never able to fire" : " is out of reach");
            fact = *lacking;
        }
        return Name(", and nothing gives ") << logic_.fact_names[fact];
    }

    const Playfield& field_;
    const Logic& logic_;
    Vector3 goal_;
    /// The facts that hold in some state, the poses that the envelope comes near, the zones that it touches, and those
    /// that fire.
    Bits ever_, met_, touched_, fired_;
};

}  // namespace kiln::detail
