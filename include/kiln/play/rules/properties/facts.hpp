#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/play/rules/properties/node.hpp>

#include <cstddef>
#include <string_view>

namespace kiln::detail::properties {

/// How a level's nodes use each of the designer's facts.
class FactTable {
public:
    struct Use {
        std::size_t givers = 0, timed_givers = 0;
        bool is_used_up = false, is_asked_for = false;
    };

    constexpr explicit FactTable(ArrayView<const Node> nodes) {
        for (const Node& node : nodes) {
            for (const std::string_view fact : node.gives) {
                ++use_of(fact).givers;
                if (node.has("lasts")) ++use_of(fact).timed_givers;
            }
            for (const std::string_view fact : node.uses) use_of(fact).is_used_up = true;
            for (const FactList* list : {&node.needs, &node.uses, &node.unless}) {
                for (const std::string_view fact : *list) use_of(fact).is_asked_for = true;
            }
        }
        for (const Node& node : nodes) check(node);
    }

    constexpr Use& use_of(std::string_view fact) {
        const std::size_t index = names_.find_or_add(fact, "");
        if (index == uses_.size()) uses_.push_back({});
        return uses_[index];
    }

    constexpr bool has_timed(const FactList& facts) {
        for (const std::string_view fact : facts) {
            if (use_of(fact).timed_givers > 0) return true;
        }
        return false;
    }

private:
    constexpr void check(const Node& node) {
        for (const FactList* list : {&node.needs, &node.uses, &node.unless}) {
            for (const std::string_view fact : *list) {
                if (use_of(fact).givers == 0) node.notice(ErrorCode::never_given, fact);
            }
        }
        for (const std::string_view fact : node.gives) {
            const Use use = use_of(fact);
            if (!use.is_asked_for) node.notice(ErrorCode::never_fires, fact, " is never needed");
            if (use.timed_givers > 0 && !node.has("lasts")) node.refuse(fact, " has lasts elsewhere, but none here");
        }
        if (has_timed(node.uses)) node.refuse("uses", " cannot take a timed fact: write needs");
        for (const std::string_view slip : {"give", "need", "use"}) {
            if (node.has(slip)) node.notice(ErrorCode::never_fires, slip, " lacks its s");
        }
    }

    SurfaceTable names_;
    Array<Use> uses_;
};

}  // namespace kiln::detail::properties
