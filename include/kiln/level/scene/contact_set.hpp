#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/level/scene/cell.hpp>
#include <kiln/level/scene/piece_contact.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>

namespace kiln::detail {

/// Supports are sought among this many of the deepest contacts. A box in the corner of a tiled room has about as many
/// that are equally deep.
inline constexpr std::size_t support_candidates = 12;

/// The deepest of a shape's contacts. Those that no other covers are its supports: the surfaces that it rests on. A
/// shape that has sunk into a floor also meets the next triangles' edges, and faces that are hidden beneath, but the
/// floor's own contact covers them all. It keeps `Capacity` contacts, which changes no answer.
template <Piece T, std::size_t Capacity = support_candidates>
class ContactSet {
public:
    using Contact = PieceContact<T>;

    // Not defaulted, or the cells would be zeroed.
    constexpr ContactSet() noexcept : size_(0) {}

    constexpr void add(const Contact& contact) noexcept {
        const bool is_full = size_ == Capacity;
        std::size_t place = is_full ? size_ - 1 : size_++;
        if (is_full) {
            const bool is_kept = is_deeper(contact, at(place));
            const Contact& lost = is_kept ? at(place) : contact;
            leave_out(lost.is_detour ? -unbounded : lost.separation.distance);
            if (!is_kept) return;
        }
        const std::uint8_t cell = is_full ? order_[place] : static_cast<std::uint8_t>(place);
        // Each step stores the newcomer too, or GCC would make a call of the shifting.
        for (order_[place] = cell; place > 0 && is_deeper(contact, at(place - 1)); --place)
            order_[place] = swap_in(order_[place - 1], cell);
        cells_[cell].set(contact);
    }

    /// Notes a contact that is not kept, and whose resolved() distance is no less than this.
    constexpr void leave_out(double distance) noexcept { deepest_left_out_ = lesser(deepest_left_out_, distance); }

    [[nodiscard]] constexpr std::size_t size() const noexcept { return size_; }
    /// Whether every contact is here.
    [[nodiscard]] constexpr bool is_whole() const noexcept { return deepest_left_out_ == unbounded; }
    [[nodiscard]] constexpr double deepest_left_out() const noexcept { return deepest_left_out_; }

    /// Whether so many contacts, and all candidates for supports, are deeper than this even as floats.
    [[nodiscard]] constexpr bool has_deeper(std::size_t count, double distance) const noexcept {
        count = greater(count, support_candidates);
        return size_ >= count && narrow(at(count - 1).separation.distance) < narrow(distance);
    }

    /// Deepest first.
    [[nodiscard]] constexpr const Contact& at(std::size_t place) const noexcept { return cells_[order_[place]].value; }

    /// The place of the contact with a part, if that is here.
    [[nodiscard]] constexpr Optional<std::size_t> place_of(const Part& part) const noexcept {
        for (std::size_t i = 0; i < size(); ++i) {
            if (at(i).piece.part == part) return i;
        }
        return std::nullopt;
    }

    /// Whether any contact passes a test.
    template <Predicate<const Contact&> Test>
    [[nodiscard]] constexpr bool any(const Test& test) const noexcept {
        for (std::size_t i = 0; i < size(); ++i) {
            if (test(at(i))) return true;
        }
        return false;
    }

    /// Call this once, after the last add().
    constexpr void find_supports() noexcept {
        for (std::size_t i = 0; i < candidates(); ++i) {
            const Contact& contact = at(i);
            if (any_support(
                    [&](const Contact& support) { return support.covers(contact) && !outranks(contact, support); }))
                continue;
            // Of equally deep contacts, the one that covers may come second.
            for (std::size_t j = 0; j < i; ++j) {
                if (is_support(j) && contact.covers(at(j))) supports_ &= ~(1U << j);
            }
            supports_ |= 1U << i;
        }
    }

    /// Whether any support passes a test. They are tried deepest first.
    template <Predicate<const Contact&> Test>
    constexpr bool any_support(const Test& test) const noexcept {
        for (std::size_t i = 0; i < candidates(); ++i) {
            if (is_support(i) && test(at(i))) return true;
        }
        return false;
    }

    /// A contact of the shape as it is reported: with the normal of the surface that the piece belongs to, or is
    /// behind.
    template <Core C>
    [[nodiscard]] constexpr Separation resolved(const C& core, const Contact& contact) const noexcept {
        Separation found = contact.separation;
        bool covered = false;
        any_support([&](const Contact& support) {
            if (support.piece.part == contact.piece.part) return true;
            covered = support.covers(contact);
            if (!covered) return false;
            found.normal = support.separation.normal;
            if (!contact.is_detour) return true;
            // A detour's length belongs to its direction, so it is measured again along the new one.
            const double top =
                contact.piece.with_core([&](const auto& own) { return highest_along(own, found.normal); });
            found.distance = greater(lowest_along(core, found.normal) - top, support.separation.distance);
            return true;
        });
        if (!covered && !contact.is_detour) found.normal = normal_at_crease(core, contact);
        return found;
    }

private:
    static_assert(Capacity >= support_candidates && Capacity <= 256, "a byte numbers a cell");

    /// By geometry first, so that neither the order of arrival nor the way that a scene is divided shows.
    static constexpr bool is_deeper(const Contact& a, const Contact& b) noexcept {
        if (a.separation.distance != b.separation.distance) return a.separation.distance < b.separation.distance;
        if (a.separation.normal != b.separation.normal) return comes_first(a.separation.normal, b.separation.normal);
        if (a.separation.on_b != b.separation.on_b) return comes_first(a.separation.on_b, b.separation.on_b);
        return comes_first(a.piece.part, b.piece.part);
    }

    [[nodiscard]] constexpr std::size_t candidates() const noexcept { return lesser(size_, support_candidates); }

    [[nodiscard]] constexpr bool is_support(std::size_t place) const noexcept {
        return ((supports_ >> place) & 1) != 0;
    }

    /// Of two contacts that cover each other, the one that covers more. The other may be with a face that is hidden.
    [[nodiscard]] constexpr bool outranks(const Contact& a, const Contact& b) const noexcept {
        if (are_one_face(a.separation.normal, b.separation.normal) || !a.covers(b)) return false;
        int lead = 0;
        for (std::size_t i = 0; i < candidates(); ++i) lead += int{a.covers(at(i))} - int{b.covers(at(i))};
        return lead > 0;
    }

    /// A shape that has sunk into a floor meets the foot of a ramp edge first. It takes the ramp's own normal, if it
    /// is no deeper in the ramp's plane than in the floor.
    template <Core C>
    [[nodiscard]] constexpr Double3 normal_at_crease(const C& core, const Contact& contact) const noexcept {
        Double3 normal = contact.separation.normal;
        any_support([&](const Contact& support) {
            const double rounding = support.rounding + contact.rounding;
            if (support.piece.part == contact.piece.part || support.separation.distance > contact.separation.distance ||
                support.height(contact.separation.on_b) > rounding)
                return false;
            const Double3 face = contact.piece.with_core([&](const auto& target) {
                return preferred_normal(core, {}, target, normal, rounding - support.separation.distance);
            });
            if (dot(face, support.separation.normal) >= least_bend_cosine) normal = face;
            return true;
        });
        return normal;
    }

    Cell<Contact> cells_[Capacity];
    std::uint8_t order_[Capacity]{};
    std::size_t size_;
    double deepest_left_out_ = unbounded;
    /// A bit for each place in the order.
    unsigned supports_ = 0;
};

/// Wants every contact, however shallow.
struct AnyDepth {
    constexpr bool operator()(double /*distance*/) const noexcept { return true; }
};

/// Calls `visit(separation, part)` for each piece of which `touches` is true, with internal edges resolved, and counts
/// them. It must be true of a piece that the shape cuts into. More than `Capacity` contacts take a second traversal.
/// Those at a signed distance that the caller no longer `wants` are only counted. It will likely want the deepest
/// `few`.
template <std::size_t Capacity = support_candidates, Provider P, Core C, Predicate<const PieceOf<P>&> Touches,
          Callable<Separation, Part> Visit, Predicate<double> Wants = AnyDepth>
constexpr std::size_t for_each_contact(const P& provider, const C& core, const Touches& touches, const Visit& visit,
                                       const Wants& wants = {}, std::size_t few = Capacity + 1) noexcept {
    ContactSet<PieceOf<P>, Capacity> contacts;
    const auto report = [&](const PieceContact<PieceOf<P>>& contact) {
        if (contact.is_detour || wants(contact.separation.distance))
            visit(contacts.resolved(core, contact), contact.piece.part);
    };
    std::size_t total = 0;
    for (bool knows_supports = false;; knows_supports = true) {
        for_each_near(provider, core, [&](const PieceOf<P>& piece) {
            if (knows_supports && contacts.place_of(piece.part)) return false;
            // A kernel may have shown that it touches, and is too shallow to be wanted.
            const double shallowest = piece.gap.least - core.radius;
            if (!knows_supports && contacts.has_deeper(few, shallowest) && piece.gap.most < core.radius &&
                piece.gap.least > piece.margin) {
                ++total;
                contacts.leave_out(shallowest);
                return false;
            }
            const auto is_touching = [&] { return touches(piece); };
            piece.with_core([&](const auto& target) {
                const Optional<Separation> shortest = separation_if(is_touching, core, target, piece.margin);
                if (!shortest) return;
                total += knows_supports ? 0 : 1;
                const auto contact = contact_with(provider, core, piece, target, *shortest);
                if (knows_supports) {
                    report(contact);
                } else {
                    contacts.add(contact);
                }
            });
            return false;
        });
        if (knows_supports) return total;
        contacts.find_supports();
        for (std::size_t i = 0; i < contacts.size(); ++i) report(contacts.at(i));
        if (contacts.is_whole() || !wants(contacts.deepest_left_out())) return total;
    }
}

}  // namespace kiln::detail
