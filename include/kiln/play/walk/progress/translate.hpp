#pragma once

// Checks Mechanics, and turns them into Logic.

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/error.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/play/walk/progress/logic.hpp>
#include <kiln/play/walk/registry.hpp>

#include <cstdint>
#include <expected>
#include <string_view>
#include <utility>

namespace kiln::detail {

class Translator {
public:
    constexpr std::expected<Logic, Error> run(const Mechanics& mechanics) {
        // A death comes first, so that to touch one and a goal at once finishes nothing.
        add({.name = "a death", .touch = zones("the deaths", mechanics.deaths), .ends = Ending::death});
        add({.name = "the goal", .touch = zones("the goals", mechanics.goals), .ends = Ending::goal});
        add({.name = "a hazard", .touch = zones("the hazards", mechanics.hazards), .is_hazard = true});
        erase_if(logic_.rules, [](const Rule& rule) { return rule.is_automatic(); });
        zones("the water", mechanics.water);
        zones("the ladders", mechanics.ladders);
        check(mechanics.shot_range >= 0, "shot_range", " is negative");
        for (std::uint32_t i = 0; i < mechanics.switches.size(); ++i) add_switch(mechanics.switches[i], i);
        for (const Teleporter& one : mechanics.teleporters) add_thrower(one, "a teleporter", one.to);
        for (const Launcher& one : mechanics.launchers) add_thrower(one, "a launcher", std::nullopt);
        for (const Gate& gate : mechanics.gates) add_gate(gate);
        for (std::uint32_t i = 0; i < mechanics.platforms.size(); ++i) add_platform(mechanics.platforms[i], i);
        number_what_matters();
        for (const Slider& slider : logic_.sliders)
            check(!status_ || !slider.is_platform() || !logic_.can_lapse(slider.fact), slider.name,
                  " runs on a fact that is lost");
        if (!status_) return std::unexpected(status_.error());
        return std::move(logic_);
    }

private:
    struct FactName {
        std::string_view text;

        [[nodiscard]] constexpr std::uint64_t hash() const noexcept { return hash_word(hash_name(text), 0); }
        friend constexpr bool operator==(const FactName&, const FactName&) noexcept = default;
    };

    enum class Duration : std::uint8_t { unknown, timed, lasting };

    constexpr void check(bool holds, std::string_view name, std::string_view fault) {
        // Cut short, so that the cause still fits in an Error.
        if (status_ && !holds)
            status_ = fail(ErrorCode::bad_option, 0, (Name(InlineText<30>(name).view()) << fault).view());
    }

    static constexpr std::string_view name_or(std::string_view name, std::string_view kind) noexcept {
        return name.empty() ? kind : name;
    }

    constexpr const Zones* zones(std::string_view name, const Zones& some) {
        if (status_) status_ = check_zones(some, InlineText<30>(name).view());
        return some.all().empty() ? nullptr : &some;
    }

    constexpr std::uint32_t new_fact(std::string_view name = {}) {
        logic_.fact_names.push_back(name);
        durations_.push_back(Duration::unknown);
        return size_of(durations_) - 1;
    }

    constexpr std::uint32_t fact(std::string_view name) {
        if (name.empty()) return no_index;
        if (names_.add({name})) named_facts_.push_back(new_fact(name));
        return named_facts_[names_.find({name})];
    }

    constexpr Numbers facts(std::string_view owner, const Facts& names) {
        Numbers all;
        for (const std::string_view name : names.all()) {
            check(!name.empty(), owner, " has a fact with no name");
            if (!name.empty()) all.push_back(fact(name));
        }
        return all;
    }

    constexpr void add(Rule rule) { logic_.rules.push_back(std::move(rule)); }

    constexpr void add_switch(const Switch& source, std::uint32_t index) {
        const std::string_view name = name_or(source.name, "a switch");
        check(is_amount(source.delay) && source.lasts > 0, name, " needs a delay from 0, and to last over 0");
        const bool is_timed = source.lasts <= character_range;
        Rule cause{name,
                   source.line,
                   zones(name, source.touch),
                   zones(name, source.shot),
                   facts(name, source.needs),
                   facts(name, source.unless),
                   facts(name, source.uses)};
        cause.needs.append(cause.takes);
        cause.repeats = source.repeats;
        cause.source = index;
        const auto add_own_fact = [&] {
            cause.gives.push_back(new_fact());
            cause.unless.push_back(cause.gives.back());
            return cause.gives.back();
        };
        if (!source.repeats && (source.ends == Ending::none || source.delay > 0)) add_own_fact();
        if (source.delay > 0) {
            const std::uint32_t waiting = add_own_fact();
            // To stay in a zone is one touch, however often the delay could run meanwhile.
            if (cause.touch != nullptr && cause.takes.empty()) cause.unless.pop_back();
            add(swap_in(cause, {name, source.line}));
            cause.needs.push_back(waiting);
            cause.takes.push_back(waiting);
            cause.after = source.delay;
        }
        for (const std::uint32_t given : facts(name, source.gives)) {
            const Duration duration = is_timed ? Duration::timed : Duration::lasting;
            const Duration known = swap_in(durations_[given], duration);
            check(known == Duration::unknown || known == duration, logic_.fact_names[given],
                  " is given both for a time and for good");
            cause.gives.push_back(given);
        }
        cause.lasts = is_timed ? source.lasts : 0;
        cause.ends = source.ends;
        add(std::move(cause));
    }

    template <OneOf<Teleporter, Launcher> Thrower>
    constexpr void add_thrower(const Thrower& source, std::string_view kind, Optional<Vector3> to) {
        const std::string_view name = name_or(source.name, kind);
        add({name, source.line, zones(name, source.touch), nullptr, facts(name, source.needs),
             facts(name, source.unless)});
        Rule& rule = logic_.rules.back();
        rule.to = to;
        rule.velocity = Optional(source.velocity);
        check(rule.touch != nullptr, name, " has no zone");
        check(is_in_range(source.velocity) && is_in_range(to.value_or(Vector3{})), name, " is not finite");
    }

    constexpr void add(Slider slider) {
        slider.body.previous = std::optional<RigidTransform>();
        check(is_findable(slider.body) && !is_empty_level(slider.body), slider.name, " is empty or not finite");
        for (const Stop& stop : slider.path) {
            check(is_valid(stop.placement) && is_in_range(stop.placement.translation) && is_amount(stop.seconds) &&
                      is_amount(stop.wait),
                  slider.name, ": a stop is not finite, or negative");
        }
        slider.first_pose = swap_in(logic_.first_zone, logic_.first_zone + Slider::pose_count);
        logic_.sliders.push_back(std::move(slider));
    }

    constexpr void add_gate(const Gate& gate) {
        const std::string_view name = name_or(gate.name, "a gate");
        const ArrayView<const Stop> path = gate.path.all();
        check(!gate.fact.empty() || !gate.removed_by.empty(), name, " has no fact");
        check(!gate.appears || path.empty(), name, " cannot both appear and move");
        add(Slider{name,
                   gate.line,
                   gate.body,
                   {path.begin(), path.end()},
                   fact(gate.fact),
                   fact(gate.removed_by),
                   gate.appears});
    }

    constexpr void add_platform(const Platform& platform, std::uint32_t index) {
        const ArrayView<const Stop> stops = platform.stops.all();
        Slider slider{name_or(platform.name, "a platform"), platform.line, platform.body, {stops.begin(), stops.end()}};
        slider.fact = fact(platform.fact);
        slider.removed_by = fact(platform.removed_by);
        slider.platform = index;
        check(stops.size() > 1 && slider.duration() > 0, slider.name, " needs two stops, and to take time");
        slider.body.placement = slider.before(stops.size());
        add(std::move(slider));
    }

    /// A switch that stops itself for good needs no fact of its own for that, which would tell like states apart.
    constexpr void drop_spare_facts() {
        for (Rule& rule : logic_.rules) {
            const auto is_own = [&](std::uint32_t one) { return logic_.fact_names[one].empty(); };
            const auto stops_it = [&](std::uint32_t one) {
                return !is_own(one) && durations_[one] == Duration::lasting && has_item(rule.unless, one) &&
                       none_of(logic_.rules, [&](const Rule& other) { return has_item(other.takes, one); });
            };
            if (rule.repeats || none_of(rule.gives, stops_it)) continue;
            erase_if(rule.gives, is_own);
            erase_if(rule.unless, is_own);
        }
    }

    constexpr void number_what_matters() {
        drop_spare_facts();
        logic_.prune();
        Numbers numbers(durations_.size(), no_index);
        Array<std::string_view> names;
        const auto renumber = [&](std::uint32_t& number) {
            if (number == no_index) return;
            if (numbers[number] == no_index) {
                numbers[number] = size_of(names);
                names.push_back(logic_.fact_names[number]);
                if (names.size() <= Bits::capacity)
                    logic_.timed.set(numbers[number], durations_[number] == Duration::timed);
            }
            number = numbers[number];
        };
        // A lock is kept even if nothing opens it, so that a report can name it.
        erase_if(logic_.rules,
                 [&](const Rule& rule) { return !rule.is_live && (rule.touch == nullptr || rule.needs.empty()); });
        for (std::uint32_t i = 0; i < logic_.rules.size(); ++i) {
            Rule& rule = logic_.rules[i];
            for (Numbers* some : {&rule.needs, &rule.unless, &rule.takes, &rule.gives}) {
                for (std::uint32_t& fact : *some) renumber(fact);
            }
            if (rule.touch == nullptr) continue;
            rule.zone = logic_.first_zone + size_of(logic_.zone_rules);
            logic_.zone_rules.push_back(i);
            if (rule.is_hazard && rule.zone < Bits::capacity) logic_.hazards.set(rule.zone);
        }
        for (Slider& slider : logic_.sliders) {
            renumber(slider.fact);
            renumber(slider.removed_by);
        }
        check(names.size() <= Bits::capacity, "the mechanics", " have over 1024 facts that matter");
        check(logic_.first_zone + logic_.zone_rules.size() <= Bits::capacity, "the mechanics",
              ": 4 * bodies + zones is over 1023");
        logic_.fact_names = std::move(names);
        list_readers();
    }

    constexpr void list_readers() {
        logic_.readers.assign(logic_.fact_names.size(), {});
        logic_.moved = logic_.readers;
        for (std::uint32_t i = 0; i < logic_.rules.size(); ++i) {
            for (const std::uint32_t read : logic_.rules[i].needs) logic_.readers[read].push_back(i);
            for (const std::uint32_t read : logic_.rules[i].unless) logic_.readers[read].push_back(i);
        }
        for (std::uint32_t i = 0; i < logic_.sliders.size(); ++i) {
            for (const std::uint32_t read : {logic_.sliders[i].fact, logic_.sliders[i].removed_by}) {
                if (read != no_index) logic_.moved[read].push_back(i);
            }
        }
    }

    Logic logic_;
    Registry<FactName> names_;
    Numbers named_facts_;
    Array<Duration> durations_;
    MaybeError status_;
};

/// It refers to the mechanics' names and zones.
constexpr std::expected<Logic, Error> logic_of(const Mechanics& mechanics) { return Translator().run(mechanics); }

}  // namespace kiln::detail
