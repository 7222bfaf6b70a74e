#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/formats/pattern.hpp>
#include <kiln/play/walk/bits.hpp>
#include <kiln/play/walk/route_options.hpp>
#include <kiln/play/walk/routes/costs.hpp>
#include <kiln/play/walk/routes/nav_reader.hpp>
#include <kiln/play/walk/routes/obstruction.hpp>

#include <cstdint>
#include <string_view>

namespace kiln::detail {

/// No fact has an empty name.
template <Lazy = {}>
constexpr bool tells_facts(const RouteOptions& options) noexcept {
    return options.facts.size() != 1 || !options.facts[0].empty();
}

/// The number of a fact, or no_index.
template <Lazy = {}>
constexpr std::uint32_t fact_named(const PlaceReader& map, std::string_view name) noexcept {
    const InlineText<sizeof(StoredName) - 1> stored(name);
    for (std::uint32_t i = 0; i < map.tables.fact_names.count && !name.empty(); ++i) {
        if (stored == map.tables.fact_names.at(map.words, i).chars) return i;
    }
    return no_index;
}

template <Lazy = {}>
constexpr MaybeError check_options(const PlaceReader& map, const RouteOptions& options) noexcept {
    const auto refuse = [](std::string_view before, std::string_view name, std::string_view after) {
        return fail(ErrorCode::bad_option, 0, (Name(before) << InlineText<32>(name).view() << after).view());
    };
    for (const MaterialCost& price : options.costs) {
        // Beyond these, a sum of floats would lose the cheap steps.
        if (!(price.cost >= 0x1p-10f && price.cost <= 0x1p10f))
            return refuse("the cost of '", price.materials, "' is not from 1/1024 to 1024");
    }
    if (tells_facts(options)) {
        for (const std::string_view fact : options.facts) {
            if (fact_named(map, fact) == no_index) return refuse("the map has no fact '", fact, "'");
        }
    }
    return check_avoided(options.avoid);
}

/// What a RouteFilter keeps between searches.
struct FilterMemory {
    Array<float> prices;
    Obstruction<>::Memory zones;
};

/// The hops of a map that some options leave open, and what they cost.
template <Lazy = {}>
class RouteFilter {
public:
    /// The options must have been checked.
    constexpr RouteFilter(const NavReader& reader, const RouteOptions& options, FilterMemory& memory)
        : map(reader),
          zones(reader, options.avoid, memory.zones),
          prices_(memory.prices),
          heeds_gates_(tells_facts(options) && reader.tables.gate_rules.count > 0) {
        prices_.clear();
        for (std::uint32_t i = 0; i < map.tables.material_names.count && !options.costs.empty(); ++i) {
            const StoredName name = map.tables.material_names.at(map.words, i);
            const auto listed =
                find_if(options.costs, [&](const MaterialCost& one) { return matches(one.materials, name.chars); });
            least_price = lesser(least_price, prices_.push_back(listed != options.costs.end() ? listed->cost : 1));
        }
        if (!heeds_gates_) return;
        for (const std::string_view fact : options.facts) facts_.set(fact_named(map, fact));
    }

    const NavReader& map;
    Obstruction<> zones;
    /// No material costs less.
    float least_price = 1;

    /// Whether some hop may be shut.
    [[nodiscard]] constexpr bool can_shut() const noexcept { return heeds_gates_ || zones.exists(); }
    [[nodiscard]] constexpr bool is_plain() const noexcept { return !can_shut() && prices_.empty(); }

    /// Whether the hops within a distance of a point may be shut, or have other costs than those that were baked.
    [[nodiscard]] constexpr bool disturbs(const Vector3& point, float distance) const noexcept {
        return heeds_gates_ || !prices_.empty() || zones.is_near(point, distance);
    }

    [[nodiscard]] constexpr bool is_gated(std::uint32_t place) const noexcept {
        return heeds_gates_ && map.place(place).is(Place::gated);
    }

    /// Whether the character can be at a place, which is not so inside a zone or a gate.
    [[nodiscard]] constexpr bool is_free(std::uint32_t place) {
        bool leads_on = !is_gated(place);
        if (!leads_on) for_each_hop(place, [&](Hop /*hop*/, float /*cost*/) { leads_on = true; });
        return leads_on && zones.clearance(place) != Clearance::blocked;
    }

    /// The price of the ground at a place. It is zero beside a zone or a gate, where a route must keep to its hops.
    [[nodiscard]] constexpr float price_at(std::uint32_t place) {
        return is_gated(place) || zones.clearance(place) != Clearance::clear ? 0 : price_of(map.material(place));
    }

    /// The price at all of a rectangle's nodes, or zero if they may differ.
    [[nodiscard]] constexpr float price_on(const NavRect& rect) const noexcept {
        return is_plain() ? 1 : zones.is_near(rect) ? 0 : price_of_ground(rect);
    }

    /// The same, but for the zones.
    [[nodiscard]] constexpr float price_of_ground(const NavRect& rect) const noexcept {
        if (heeds_gates_ && rect.is_gated != 0) return 0;
        const float price = prices_.empty() ? 1 : price_of(map.material(map.node(rect, rect.first)));
        for (std::uint32_t material = 0; material < prices_.size(); ++material) {
            if ((rect.materials >> material % word_bits & 1) != 0 && prices_[material] != price) return 0;
        }
        return price;
    }

    /// Calls `visit(hop, cost)` for each that no gate shuts. It may yet go through a zone: see Obstruction::stops().
    template <Callable<Hop, float> Visit>
    constexpr void for_each_hop(std::uint32_t from, const Visit& visit) {
        const Vector3 start = map.position(from);
        map.for_each_walk(from, [&](std::uint32_t index, Walk walk) {
            if (heeds_gates_ && is_shut(map.tables.walk_gates.at(map.words, index))) return;
            visit(Hop{walk.to()}, mul(cost_of(map.agent(), start, walk, map.place(walk.to())), toll_of(walk.to())));
        });
        map.for_each_flight(from, [&](std::uint32_t index, const Flight& flight) {
            if (flight.outcome == Outcome::lands && !(heeds_gates_ && is_shut(flight.gates)))
                visit(Hop{flight.to, index}, cost_of(map.agent(), flight));
        });
    }

    /// What one hop costs, which is infinite if it is shut or stopped.
    [[nodiscard]] constexpr float cost_of_hop(std::uint32_t from, Hop hop) {
        float least = math::infinity;
        for_each_hop(from, [&](Hop one, float cost) {
            if (one.to == hop.to && one.flight == hop.flight) least = lesser(least, cost);
        });
        return zones.stops(from, hop) ? math::infinity : least;
    }

private:
    [[nodiscard]] constexpr float price_of(std::uint32_t material) const noexcept {
        return prices_.empty() ? 1 : prices_[material];
    }

    /// By how much the options multiply the cost of a walk to a place.
    constexpr float toll_of(std::uint32_t place) {
        constexpr double factors[] = {1, risky_walk_cost, escaping_walk_cost};
        if (is_plain()) return 1;
        return narrow(factors[static_cast<int>(zones.clearance(place))] * price_of(map.material(place)));
    }

    [[nodiscard]] constexpr bool is_shut(std::uint32_t gates) const noexcept {
        const auto bit_of = [&](std::uint32_t fact) { return fact != no_index && facts_.has(fact) ? 1U : 0U; };
        bool shuts = false;
        map.tables.gates.for_each(map.words, gates, [&](std::uint32_t index) {
            const GateRule rule = map.tables.gate_rules.at(map.words, index);
            shuts = shuts || (rule.cases >> (bit_of(rule.fact) + 2 * bit_of(rule.removed_by)) & 1) != 0;
        });
        return shuts;
    }

    Array<float>& prices_;
    bool heeds_gates_;
    Bits facts_;
};

}  // namespace kiln::detail
