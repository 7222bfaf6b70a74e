#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/play/guards/map/survey.hpp>

#include <cstddef>
#include <optional>
#include <string_view>

// How a guard speaks of its targets.

namespace kiln::detail {

/// Why a guard cannot be asked about some targets, if it cannot.
template <Lazy = {}>
constexpr Optional<Verdict> refusal(std::string_view guard, WalkMap map, const Zones& targets) noexcept {
    if (map.place_count() == 0) return empty_map(guard);
    if (const MaybeError checked = check_zones(targets, "the targets"); !checked)
        return Verdict::fail(guard, checked.error().detail());
    if (targets.all().empty()) return Verdict::fail(guard, "there is no target");
    return std::nullopt;
}

/// Those of a guard's targets that fail in the same way.
template <Lazy = {}>
class FailedTargets {
public:
    constexpr explicit FailedTargets(const Zones& targets) noexcept : targets_(targets) {}

    constexpr void add(std::size_t index) { indices_.push_back(index); }

    [[nodiscard]] constexpr bool any() const noexcept { return !indices_.empty(); }
    [[nodiscard]] constexpr const Zone& first() const noexcept { return targets_.all()[indices_[0]]; }

    /// The middle of the first.
    [[nodiscard]] constexpr Vector3 place() const noexcept {
        return first().point().value_or(point_between(first().bounds().min, first().bounds().max, 0.5));
    }

    /// Some words, the first few names, and then how many more there are.
    [[nodiscard]] constexpr Name listed_after(std::string_view words) const noexcept {
        constexpr std::size_t room = 40;
        Name list = name_of(indices_[0]);
        std::size_t count = 1;
        for (; count < indices_.size() && list.size + name_of(indices_[count]).size <= room; ++count)
            list << ", " << name_of(indices_[count]).view();
        if (count < indices_.size()) list << " and " << indices_.size() - count << " more";
        return Name(words) << list.view();
    }

private:
    [[nodiscard]] constexpr Name name_of(std::size_t index) const noexcept {
        const std::string_view name = targets_.all()[index].name();
        if (!name.empty()) return Name(name);
        return targets_.all().size() == 1 ? Name("the target") : Name("target ") << index;
    }

    const Zones& targets_;
    Array<std::size_t> indices_;
};

}  // namespace kiln::detail
