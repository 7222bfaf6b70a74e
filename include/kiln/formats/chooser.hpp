#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/formats/import_options.hpp>
#include <kiln/formats/pattern.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace kiln::detail {

/// How nearly a pattern matches something. The lesser degrees are kept so that a near miss can be noticed.
enum class MatchDegree : std::uint8_t { none, by_parent, as_copy, fully };

/// How something stands with the patterns for objects.
struct ObjectMatch {
    MatchDegree keep = MatchDegree::none;
    MatchDegree drop = MatchDegree::none;

    [[nodiscard]] constexpr bool is_missed_copy() const noexcept {
        return keep == MatchDegree::as_copy || drop == MatchDegree::as_copy;
    }

    friend constexpr ObjectMatch operator|(ObjectMatch a, ObjectMatch b) noexcept {
        return {a.keep < b.keep ? b.keep : a.keep, a.drop < b.drop ? b.drop : a.drop};
    }
};

/// The name without the `.001` that Blender gives a copy.
constexpr std::string_view original_name(std::string_view name) noexcept {
    std::size_t end = name.size();
    while (end > 0 && name[end - 1] >= '0' && name[end - 1] <= '9') --end;
    return end > 0 && name[end - 1] == '.' && name.size() - end >= 3 ? name.substr(0, end - 1) : name;
}

/// Applies the keep and drop patterns for a reader, and notices what they seem to have missed.
template <Lazy = {}>
class Chooser {
public:
    constexpr explicit Chooser(const ImportOptions& options)
        : keep_objects_("keep-objects ", options.keep_objects),
          drop_objects_("drop-objects ", options.drop_objects),
          keep_materials_("keep-materials ", options.keep_materials),
          drop_materials_("drop-materials ", options.drop_materials),
          copy_degree_(options.with_copies ? MatchDegree::fully : MatchDegree::as_copy),
          with_children_(options.with_children) {}

    [[nodiscard]] constexpr bool has_patterns() const noexcept {
        return !(keep_objects_.text.empty() && drop_objects_.text.empty() && keep_materials_.text.empty() &&
                 drop_materials_.text.empty());
    }

    /// Whether it has left out a copy or a child of something that is kept.
    [[nodiscard]] constexpr bool left_out_near_miss() const noexcept { return left_out_near_miss_; }

    constexpr ObjectMatch match(std::string_view name) noexcept {
        return {keep_objects_.degree(name, copy_degree_), drop_objects_.degree(name, copy_degree_)};
    }

    /// What a parent's match gives its children.
    [[nodiscard]] constexpr ObjectMatch inherited(ObjectMatch parent) const noexcept {
        if (with_children_) return parent;
        const auto lowered = [](MatchDegree degree) {
            return degree == MatchDegree::none ? degree : MatchDegree::by_parent;
        };
        return {lowered(parent.keep), lowered(parent.drop)};
    }

    constexpr bool takes_object(ObjectMatch found, std::string_view name, std::uint32_t line, Mesh& mesh) {
        return takes(found, !keep_objects_.text.empty(), name, line, mesh);
    }

    constexpr bool takes_material(std::string_view name, std::uint32_t line, Mesh& mesh) {
        return takes({keep_materials_.degree(name, copy_degree_), drop_materials_.degree(name, copy_degree_)},
                     !keep_materials_.text.empty(), name, line, mesh);
    }

    /// Lets the patterns see a material without choosing.
    constexpr void show_material(std::string_view name) noexcept {
        for (Pattern* pattern : {&keep_materials_, &drop_materials_}) pattern->degree(name, copy_degree_);
    }

    constexpr void notice_unmatched(Mesh& mesh) const {
        for (const Pattern* pattern : {&keep_objects_, &drop_objects_, &keep_materials_, &drop_materials_}) {
            for (const std::string_view choice : pattern->unmatched)
                mesh.add_notice(Error(ErrorCode::unmatched_pattern, 0, (Name(pattern->option) << choice).view()));
        }
    }

private:
    struct Pattern {
        std::string_view option, text;
        Array<std::string_view> unmatched;

        constexpr Pattern(std::string_view option_name, std::string_view pattern)
            : option(option_name), text(pattern), unmatched(choices_of(pattern)) {}

        constexpr MatchDegree degree(std::string_view name, MatchDegree of_a_copy) noexcept {
            if (text.empty()) return MatchDegree::none;
            const std::string_view original = original_name(name);
            std::size_t left = 0;
            for (const std::string_view choice : unmatched) {
                if (!matches_choice(choice, name) && !matches_choice(choice, original)) unmatched[left++] = choice;
            }
            while (unmatched.size() > left) unmatched.pop_back();
            if (matches(text, name)) return MatchDegree::fully;
            return original.size() != name.size() && matches(text, original) ? of_a_copy : MatchDegree::none;
        }
    };

    constexpr bool takes(ObjectMatch found, bool keeps_some, std::string_view name, std::uint32_t line, Mesh& mesh) {
        const auto taken_at = [&](MatchDegree least) {
            return (!keeps_some || found.keep >= least) && found.drop < least;
        };
        const bool taken = taken_at(MatchDegree::fully);
        if (taken != taken_at(MatchDegree::as_copy)) {
            mesh.add_notice(Error(ErrorCode::copy_not_matched, line, name));
        } else if (taken != taken_at(MatchDegree::by_parent)) {
            mesh.add_notice(Error(ErrorCode::child_not_matched, line, name));
        }
        left_out_near_miss_ =
            left_out_near_miss_ || (!taken && (taken_at(MatchDegree::as_copy) || taken_at(MatchDegree::by_parent)));
        return taken;
    }

    Pattern keep_objects_, drop_objects_, keep_materials_, drop_materials_;
    MatchDegree copy_degree_;
    bool with_children_;
    bool left_out_near_miss_ = false;
};

}  // namespace kiln::detail
