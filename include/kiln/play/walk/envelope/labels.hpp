#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/core/pair.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/play/walk/envelope/arc.hpp>

#include <array>
#include <cstdint>
#include <optional>

// The arcs that have got to each span, as in a label-setting search with two costs (Martins, 1984). The fastest rise
// comes first, so an arc is seldom followed and then beaten.

namespace kiln::detail {

/// Where flights begin: a foothold, an open tile, or a point at which a start or a link lets go of the character.
struct Source {
    std::uint32_t index = no_index;
    bool is_release = false, is_tile = false;
};

/// In cells: two ways of working out one arc differ by less than this.
inline constexpr double arc_noise = 0x1p-26;

/// An arc that has got to a span.
struct Label {
    Arc arc;
    std::uint32_t span;
    /// The number of the one that it came from, among those that have been followed, or no_index at its source.
    std::uint32_t parent;
    Source source;
    /// Whether the open tiles by its span have had it already, since it came over them.
    bool is_carried = false;
};

/// For each span, arcs that no other beats.
template <Lazy = {}>
class Fronts {
public:
    /// Whether one of them can do all that an arc can, if that were lower by `slack`.
    [[nodiscard]] constexpr bool beat(std::uint32_t span, const Arc& arc, const Arc& slack) const noexcept {
        if (!fronts_.has(span)) return false;
        const double top = arc.top - slack.top, rise = arc.rise - slack.rise;
        bool found = false;
        for (const Arc& known : fronts_[span].arcs) found |= (known.top >= top) & (known.rise >= rise);
        return found;
    }

    KILN_FORCE_INLINE constexpr void prefetch(std::uint32_t span) const noexcept { fronts_.prefetch(span); }

    /// How many of them rise faster than an arc.
    [[nodiscard]] constexpr int faster_than(std::uint32_t span, const Arc& arc) const noexcept {
        if (!fronts_.has(span)) return 0;
        int count = 0;
        for (const Arc& known : fronts_[span].arcs) count += known.rise > arc.rise ? 1 : 0;
        return count;
    }

    /// Adds an arc in the place of one that it beats, or else of one that has been followed, to forget which costs only
    /// time. If all the others wait too, it is raised until it beats the nearest.
    constexpr void add(std::uint32_t span, Arc& arc) {
        Front& front = fronts_.grown_to(span);
        Waits& waits = waits_.grown_to(span);
        std::size_t place = 0;
        Pair<int, double> least{3, 0};
        for (std::size_t i = 0; i < size; ++i) {
            const Arc& known = front.arcs[i];
            const bool is_beaten = known.top <= arc.top && known.rise <= arc.rise;
            const Pair worth{is_beaten ? 0 : waits[i] ? 2 : 1, magnitude(known.rise - arc.rise)};
            if (is_beaten) front.arcs[i] = none;
            if (worth >= least) continue;
            place = i;
            least = worth;
        }
        if (least.first == 2)
            arc = {greater(arc.top, front.arcs[place].top), greater(arc.rise, front.arcs[place].rise)};
        front.arcs[place] = arc;
        waits[place] = true;
    }

    /// Whether an arc still waits there. It does no more.
    constexpr bool take(std::uint32_t span, const Arc& arc) noexcept {
        const Front& front = fronts_[span];
        for (std::size_t i = 0; i < size; ++i) {
            if (front.arcs[i].top == arc.top && front.arcs[i].rise == arc.rise) return swap_in(waits_[span][i], false);
        }
        return false;
    }

    constexpr void clear(std::uint32_t span) noexcept { fronts_[span] = {}; }

private:
    static constexpr std::size_t size = 4;
    static constexpr Arc none{-endless, -endless};

    /// A flood mostly waits for memory, so this is one cache line.
    struct alignas(64) Front {
        Arc arcs[size]{none, none, none, none};
    };
    /// Which of a front's arcs have yet to be followed.
    using Waits = std::array<bool, size>;

    SparseChunks<Front> fronts_;
    Chunks<Waits> waits_;
};

template <Lazy = {}>
class Labels {
public:
    constexpr Labels(const ArcRules& rules, const Physique& physique) noexcept : rules_(rules) { fit(physique); }

    /// Follows a change of the rules. No label may be waiting.
    constexpr void fit(const Physique& physique) noexcept {
        bucket_width_ = rules_.loss_over(physique.agent.radii(walk_settings.bucket_width));
        fastest_ = greater(rules_.leaving({}).rise, rules_.leaving({Footing::ladder}).rise);
        noise_ = {physique.cell_width * arc_noise, bucket_width_ * arc_noise};
    }

    [[nodiscard]] constexpr bool is_beaten(std::uint32_t span, const Arc& arc) const noexcept {
        return fronts_.beat(span, arc, noise_);
    }

    /// Adds a label, unless another of its span beats it.
    constexpr void offer(const Arc& arc, std::uint32_t span, std::uint32_t parent, Source source,
                         bool is_carried = false) {
        if (!is_beaten(span, arc)) add({arc, span, parent, source, is_carried});
    }

    /// The next to follow, if any.
    constexpr Optional<Label> take() {
        for (; first_bucket_ < buckets_.size(); ++first_bucket_) {
            Array<Label>& bucket = buckets_[first_bucket_];
            while (!bucket.empty()) {
                const Label label = bucket.back();
                bucket.pop_back();
                fronts_.prefetch(span_after(8));
                if (fronts_.take(label.span, label.arc)) return label;
            }
            bucket = Array<Label>();
        }
        return std::nullopt;
    }

    /// The span of the label that will be taken after so many others, or no_index. It follows a take() that gave one.
    [[nodiscard]] constexpr std::uint32_t span_after(std::size_t others) const noexcept {
        const Array<Label>& bucket = buckets_[first_bucket_];
        return others < bucket.size() ? bucket[bucket.size() - 1 - others].span : no_index;
    }

    KILN_FORCE_INLINE constexpr void prefetch(std::uint32_t span) const noexcept { fronts_.prefetch(span); }

    /// Forgets all. `spans` must have each in which a label was followed.
    constexpr void clear(const Array<std::uint32_t>& spans) noexcept {
        for (const std::uint32_t span : spans) fronts_.clear(span);
        for (const Array<Label>& bucket : buckets_) {
            for (const Label& label : bucket) fronts_.clear(label.span);
        }
        buckets_.clear();
    }

private:
    KILN_NOINLINE constexpr void add(Label&& label) {
        // Every source that is higher and further off adds a label. Those that are rounded alike beat each other.
        if (!label.is_carried && fronts_.faster_than(label.span, label.arc) >= walk_settings.exact_labels)
            label.arc = rules_.rounded(label.arc);
        const Arc offered = label.arc;
        fronts_.add(label.span, label.arc);
        label.is_carried = label.is_carried && label.arc.top == offered.top && label.arc.rise == offered.rise;

        const std::size_t bucket = bucket_of(label.arc);
        if (buckets_.size() <= bucket) buckets_.resize(bucket + 1);
        buckets_[bucket].push_back(label);
        first_bucket_ = lesser(first_bucket_, bucket);
    }

    [[nodiscard]] constexpr std::size_t bucket_of(const Arc& arc) const noexcept {
        return static_cast<std::size_t>(greater(fastest_ - arc.rise, 0.0) / bucket_width_);
    }

    const ArcRules& rules_;
    double bucket_width_ = 1, fastest_ = 0;
    /// The same moves in another order give the same arc, but for this.
    Arc noise_{};
    Fronts<> fronts_;
    /// The labels that wait, in each range of rises.
    Array<Array<Label>> buckets_;
    std::size_t first_bucket_ = 0;
};

}  // namespace kiln::detail
