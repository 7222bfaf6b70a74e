#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/play/walk/envelope/labels.hpp>
#include <kiln/play/walk/envelope/open_air.hpp>
#include <kiln/play/walk/envelope/roofs.hpp>
#include <kiln/play/walk/envelope/steps.hpp>

#include <concepts>
#include <cstdint>

// Floods the columns with all that any input can do. Once every foothold that it arrives at has been made a source, no
// play leaves it. Until then, the footholds that wait are what witnesses should try.

namespace kiln::detail {

/// How the flood got to a foothold.
struct Arrival {
    Source source{};
    /// Of the flight, or no_index for a step.
    std::uint32_t label = no_index;
    /// By how much height it made it.
    float margin = 0;
    bool is_source = false;

    [[nodiscard]] constexpr bool has_come() const noexcept { return source.index != no_index; }
};

/// A label that has been followed, as far as is needed to trace its path.
struct Trace {
    std::uint32_t span, parent;
};

/// The highest that the flood has got in a span.
struct Reach {
    double top = -endless;
    std::uint32_t label = no_index;
    Source source{};

    [[nodiscard]] constexpr bool exists() const noexcept { return label != no_index; }
};

struct Never {
    constexpr bool operator()(std::uint32_t /*index*/) const noexcept { return false; }
};

template <Lazy = {}>
class Envelope {
public:
    /// The spans that it has got to, and the footholds, in that order.
    Array<std::uint32_t> spans, footholds;

    /// No flight is followed below `bottom`, where there is nothing to meet. One that `is_rough` follows only the first
    /// labels of each span, and is no bound: it only suggests.
    constexpr Envelope(const Physique& physique, Columns<>& columns, double bottom, bool is_rough = false)
        : physique_(physique),
          columns_(columns),
          bottom_(bottom),
          is_rough_(is_rough),
          steps_(physique, columns),
          roofs_(physique, columns) {}

    [[nodiscard]] constexpr Trace trace_of(std::uint32_t label) const noexcept { return traces_[label]; }
    [[nodiscard]] constexpr Reach reach_in(std::uint32_t span) const noexcept { return reaches_.at_or(span); }
    /// The open tiles that it has got to, and how far over one. Their spans have only what was let go in them.
    [[nodiscard]] constexpr const Array<std::uint32_t>& tiles() const noexcept { return air_.tiles; }
    [[nodiscard]] constexpr TileReach reach_over(std::uint32_t tile) const noexcept { return air_.reach_over(tile); }

    [[nodiscard]] constexpr Arrival arrival_at(std::uint32_t foothold) const noexcept {
        return arrivals_.at_or(foothold);
    }

    /// Lets go of the character, as the release numbered `index`. Gives whether there is room for it.
    constexpr bool release(const Double3& feet, std::uint32_t index) {
        const double skin = physique_.skin_at(feet);
        const std::uint32_t span = columns_.span_at(feet, skin);
        if (span != no_index) labels_.offer(rules_.fall_from(feet.y + 2 * skin), span, no_index, {index, true});
        return span != no_index;
    }

    /// Lets go of it in the middle of some flight, in which its feet get no higher than `top`.
    constexpr void resume(std::uint32_t span, double top, std::uint32_t index) {
        const double rise = greater(rules_.leaving({}).rise, rules_.leaving({Footing::ladder}).rise);
        labels_.offer({top, rise}, span, no_index, {index, true});
    }

    constexpr void add_source(std::uint32_t foothold) {
        if (swap_in(arrivals_.grown_to(foothold).is_source, true)) return;
        to_step_from_.push_back(foothold);
        if (const std::uint32_t tile = tile_under(foothold); tile != no_index) return air_.add_source(tile, foothold);
        labels_.offer(roofs_.cut_short(rules_.leaving(columns_.footholds[foothold]), foothold),
                      columns_.foothold_spans[foothold], no_index, {foothold});
    }

    /// Whether a label lands on a foothold that passes a test, and a jump from there beats it.
    template <Predicate<std::uint32_t> Test>
    constexpr bool is_relayed(const Label& label, const Test& test) {
        if constexpr (!std::same_as<Test, Never>) {
            for (const std::uint32_t index : columns_.footholds_of(label.span)) {
                const Foothold& foothold = columns_.footholds[index];
                const auto is_beaten_by = [&](const Arc& arc) {
                    return arc.top >= label.arc.top && arc.rise >= label.arc.rise;
                };
                if (foothold.footing != Footing::hang && label.arc.top >= foothold.heights.low &&
                    is_beaten_by(rules_.leaving(foothold)) && test(index) &&
                    is_beaten_by(roofs_.cut_short(rules_.leaving(foothold), index)))
                    return true;
            }
        }
        return false;
    }

    /// Goes on until nothing is left to follow, or `stops()`. It makes a source of each foothold that it `accepts`.
    /// Gives whether it got to the end.
    /// If a foothold `is_anothers`, that flood follows all that a jump from there could do.
    template <Predicate<std::uint32_t> Accepts, Predicate Stops, Predicate<std::uint32_t> IsAnothers = Never>
    constexpr bool flood(const Accepts& accepts, const Stops& stops, const IsAnothers& is_anothers = {}) {
        while (!stops()) {
            // Steps come first, so that a floor is all sources before any flight crosses it.
            if (next_step_ < to_step_from_.size()) {
                step_from(to_step_from_[next_step_++]);
            } else if (const std::uint32_t tile = air_.take_source(); tile != no_index) {
                air_.jump(tile, [&](const Arc& arc, std::uint32_t span, bool is_carried) {
                    labels_.offer(arc, span, no_index, {.index = tile, .is_tile = true}, is_carried);
                });
            } else if (const Optional<Label> label = labels_.take()) {
                if !consteval {
                    prefetch_ahead();
                }
                if (const std::uint32_t index = land(*label); index != no_index && !is_relayed(*label, is_anothers))
                    fly_on(*label, index);
            } else {
                return true;
            }
            for (; next_offered_ < footholds.size(); ++next_offered_) {
                if (accepts(footholds[next_offered_])) add_source(footholds[next_offered_]);
            }
        }
        return false;
    }

    /// Forgets all, at a cost in step with what it did. The physique's speeds may have changed.
    constexpr void clear() noexcept {
        labels_.clear(spans);
        rules_ = ArcRules(physique_);
        labels_.fit(physique_);
        traces_.clear();
        air_.clear();
        for (const std::uint32_t span : spans) reaches_[span] = {};
        for (const std::uint32_t foothold : footholds) arrivals_[foothold] = {};
        for (const std::uint32_t foothold : to_step_from_) arrivals_[foothold] = {};
        spans.clear();
        footholds.clear();
        to_step_from_.clear();
        next_step_ = next_offered_ = 0;
    }

private:
    /// A move is one side, two at a right angle, or a knight's three. These are their lengths, in cells.
    static constexpr double straight = 1, diagonal = 1.4142135, knight = 2.2360679;

    /// A move so far: the label that makes it, and the sides that it has crossed.
    struct Chain {
        std::uint32_t label;
        Source source;
        std::uint32_t first = 0, second = 0;
        double length = 0;
    };

    /// A flood mostly waits for memory. A span is fetched first, since it tells where its portals are.
    KILN_FORCE_INLINE void prefetch_ahead() const noexcept {
        for (const std::size_t others : {2U, 3U}) {
            columns_.spans.prefetch(labels_.span_after(others));
            reaches_.prefetch(labels_.span_after(others));
        }
        if (const std::uint32_t next = labels_.span_after(0); next != no_index)
            columns_.portals.prefetch(columns_.spans[next].portals.first);
    }

    /// Until a foothold is a source, it keeps the easiest way there.
    constexpr void arrive(std::uint32_t foothold, const Arrival& way) {
        Arrival& known = arrivals_.grown_to(foothold);
        if (known.is_source) return;
        if (!known.has_come()) footholds.push_back(foothold);
        if (!known.has_come() || way.margin > known.margin) known = way;
    }

    [[nodiscard]] constexpr std::uint32_t tile_under(std::uint32_t foothold) const noexcept {
        return columns_.tile_under(columns_.foothold_spans[foothold]);
    }

    constexpr void step_from(std::uint32_t index) {
        if (tile_under(index) != no_index) return;
        const auto margin = narrow(physique_.agent.radius / 2.0);
        steps_.from(index, [&](std::uint32_t other) {
            arrive(other, {{index}, no_index, margin});
            // On its way up a bank it can let go.
            if (!columns_.footholds[index].is_ground() && columns_.footholds[other].is_ground())
                labels_.offer(rules_.fall_from(columns_.footholds[other].heights.high + physique_.capsule.gap),
                              columns_.foothold_spans[index], no_index, {index});
        });
    }

    /// The length of a move of `count` sides once it has crossed one more, or zero if that makes it none.
    static constexpr double length_with(const Chain& chain, int count, std::uint32_t side) noexcept {
        if (count == 0) return straight;
        const bool turns = (side + chain.first) % 2 == 1;
        if (count == 1) return turns ? diagonal : side == chain.first ? 2 * straight : 0;
        if (chain.second == chain.first) return turns ? knight : 0;
        return side == chain.first || side == chain.second ? knight : 0;
    }

    template <int Count>
        requires(Count < 3)
    constexpr void extend(const Chain& chain, std::uint32_t span, const Arc& arc) {
        const Span& from = columns_.spans[span];
        const Indices portals = columns_.portals_of(span);
        for (const std::uint32_t number : portals) {
            columns_.spans.prefetch(columns_.portals[number].to);
            labels_.prefetch(columns_.portals[number].to);
        }
        for (const std::uint32_t number : portals) {
            const Portal& portal = columns_.portals[number];
            const double length = length_with(chain, Count, portal.side);
            if (length == 0 || arc.top < portal.low || portal.is_to_tile) continue;
            columns_.footholds_of(portal.to);
            const Span& to = columns_.spans[portal.to];
            if constexpr (Count < 2) columns_.portals.prefetch(to.portals.first);
            const auto cross = [&](double cells, const auto& visit) {
                rules_.cross(arc, mul(cell_, cells), from, portal, to, visit);
            };
            if constexpr (Count < 2) {
                // The rest of a move saves at most so much on moves of its own. If even that is beaten, it adds
                // nothing.
                const double saving = Count == 0 ? 2 * straight - diagonal : length + straight - knight;
                bool is_needed = false;
                cross(length - chain.length - saving,
                      [&](const Arc& best) { is_needed |= !labels_.is_beaten(portal.to, best); });
                if (!is_needed) continue;
            }
            cross(length - chain.length, [&](const Arc& next) {
                if (next.top < bottom_) return;
                if (length != 2 * straight) labels_.offer(next, portal.to, chain.label, chain.source);
                if constexpr (Count < 2) {
                    const Chain longer{chain.label, chain.source, Count == 0 ? portal.side : chain.first, portal.side,
                                       length};
                    if (Count == 0 || !is_rough_) extend<Count + 1>(longer, portal.to, next);
                }
            });
        }
    }

    // Clang can evaluate a member template only if its callers come after it.
    constexpr void fly_on(const Label& label, std::uint32_t index) {
        if (columns_.is_by_tile(label.span)) {
            air_.fly(label, [&](const Arc& arc, std::uint32_t span, bool is_carried) {
                labels_.offer(arc, span, index, label.source, is_carried);
            });
        }
        extend<0>({index, label.source}, label.span, label.arc);
    }

    /// Gives its number, or no_index if it is not to be followed.
    constexpr std::uint32_t land(const Label& label) {
        Reach& reach = reaches_.grown_to(label.span);
        if (!reach.exists()) spans.push_back(label.span);
        if (is_rough_ && label.arc.top < reach.top + physique_.agent.radius) return no_index;
        const std::uint32_t index = traces_.add({label.span, label.parent});
        if (label.arc.top > reach.top) reach = {label.arc.top, index, label.source};
        for (const std::uint32_t foothold : columns_.footholds_of(label.span)) {
            if (arrival_at(foothold).is_source) continue;
            const double margin = label.arc.top - columns_.footholds[foothold].heights.low;
            if (margin >= 0 && columns_.footholds[foothold].footing != Footing::hang)
                arrive(foothold, {label.source, index, narrow(lesser<double>(margin, physique_.agent.height))});
        }
        return index;
    }

    const Physique& physique_;
    Columns<>& columns_;
    double bottom_;
    bool is_rough_;
    /// The least that the character goes for each cell of a move.
    double cell_ = mul(physique_.cell_width, physique_.allow.straightness);
    ArcRules rules_{physique_};
    Labels<> labels_{rules_, physique_};
    OpenAir<> air_{rules_, columns_, cell_};
    StepSearch<> steps_;
    RoofSearch<> roofs_;
    Chunks<Trace> traces_;
    SparseChunks<Reach> reaches_;
    SparseChunks<Arrival> arrivals_;
    /// Every source, and how many have been stepped from.
    Array<std::uint32_t> to_step_from_;
    std::size_t next_step_ = 0, next_offered_ = 0;
};

}  // namespace kiln::detail
