#pragma once

#include <kiln/debug/page_json.hpp>
#include <kiln/debug/wireframe.hpp>
#include <kiln/play/mechanics.hpp>

#include <cstddef>
#include <cstdint>
#include <expected>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// A walkthrough as the debug page's data: it is played again, and the gates are looked at after each event.

namespace kiln::detail {

/// What stands between some facts and one more.
class Wants {
public:
    Wants(const Logic& logic, const Bits& facts) : logic_(logic), facts_(facts) {}

    /// Follows the rules that give a fact back to those that could fire now.
    void add(std::uint32_t fact) {
        if (fact == no_index || facts_.has(fact) || !seen_.insert(fact).second) return;
        const auto holds = [&](std::uint32_t one) { return facts_.has(one); };
        bool is_given = false;
        for (std::size_t i = 0; i < logic_.rules.size(); ++i) {
            const Rule& rule = logic_.rules[i];
            if (!has_item(rule.gives, fact) || any_of(rule.unless, holds)) continue;
            is_given = true;
            if (all_of(rule.needs, holds)) rules_.insert(i);
            for (const std::uint32_t need : rule.needs) add(need);
        }
        if (!is_given && !logic_.fact_names[fact].empty()) lacks_.add(json_string(logic_.fact_names[fact]));
    }

    /// The indices of the rules that would help.
    [[nodiscard]] std::string json_rules() const {
        JsonArray indices;
        for (const std::size_t rule : rules_) indices.add(std::to_string(rule));
        return indices.json();
    }

    /// The names of the facts that nothing is left to give.
    [[nodiscard]] std::string json_lacks() const { return lacks_.json(); }

private:
    const Logic& logic_;
    const Bits& facts_;
    std::set<std::uint32_t> seen_;
    std::set<std::size_t> rules_;
    JsonArray lacks_;
};

inline std::string json_rules(const Logic& logic) {
    JsonArray rules;
    for (const Rule& rule : logic.rules) {
        const Zones* const zones = rule.touch != nullptr ? rule.touch : rule.shot;
        rules.add(
            json_object({{"name", json_string(rule.name)},
                         {"line", std::to_string(rule.line)},
                         {"position", zones != nullptr ? json_vector(center(zones->all()[0].bounds())) : "null"}}));
    }
    return rules.json();
}

inline std::string json_gate(const Logic& logic, const Slider& gate, const Bits& facts) {
    const bool is_open = gate.pose(facts) != gate.pose({});
    Wants wants(logic, facts);
    if (!is_open) {
        wants.add(gate.fact);
        wants.add(gate.removed_by);
    }
    Body body = gate.body;
    if (gate.pose(facts) == Slider::away) body.placement = gate.before(gate.path.size());
    const BoxCore box = box_of_body(body);
    return json_object(
        {{"name", json_string(gate.name)},
         {"line", std::to_string(gate.line)},
         {"isOpen", is_open ? "true" : "false"},
         {"box", json_object({{"min", json_vector(narrow(box.low))}, {"max", json_vector(narrow(box.high))}})},
         {"waitsFor", wants.json_rules()},
         {"lacks", wants.json_lacks()}});
}

/// The moment that a player has come to. It takes the player's trails, so the next moment has only what is new.
inline std::string json_moment(std::string_view event, const Logic& logic, Player& player) {
    Wires trail;
    for (const Array<Vector3>& points : player.trails) {
        for (std::size_t i = 1; i < points.size(); ++i) add_wires(trail, Segment{points[i - 1], points[i]});
    }
    const Vector3 feet = player.now.state.position;
    player.trails.clear();
    player.trails.push_back({feet, feet});
    JsonArray gates;
    for (const Slider& slider : logic.sliders) {
        if (slider.fact != no_index || slider.removed_by != no_index)
            gates.add(json_gate(logic, slider, player.machine.facts));
    }
    return json_object({{"event", json_string(event)},
                        {"position", json_vector(feet)},
                        {"trail", json_points(trail)},
                        {"gates", gates.json()}});
}

/// The arguments must be those that a map was explored with, and the stages that map's.
inline std::string json_story(std::string_view title, std::span<const Body> bodies, const Character& character,
                              const Mechanics& mechanics, Vector3 start, std::span<const Stage> stages) {
    constexpr double steps_per_second = 60;
    const Logic logic = logic_of(mechanics).value();
    PlayScene played({bodies.data(), bodies.size()}, character, mechanics, logic);
    const Prober<PlayProvider> prober(provider_of(played.world, played.character.mover), played.character,
                                      {nullptr, {}}, -endless);
    Player player(played, prober, Machine(logic), {start}, steps_per_second);
    JsonArray moments;
    moments.add(json_moment("the start", logic, player));
    for (std::size_t i = 0; i < stages.size() && player.is_playing(); ++i) {
        player.play(stages[i]);
        const bool is_last = i + 1 == stages.size() || !player.is_playing();
        if (stages[i].event.size > 0 || is_last)
            moments.add(json_moment(stages[i].event.size > 0 ? stages[i].event.view() : "the end", logic, player));
    }
    return json_object({{"title", json_string(title)}, {"rules", json_rules(logic)}, {"moments", moments.json()}});
}

}  // namespace kiln::detail
