#pragma once

#include <kiln/level/scene/internal_edges.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>

namespace kiln::detail {

/// A shape's contact with one piece.
template <Piece T>
struct PieceContact {
    T piece;
    Separation separation;
    bool is_detour;
    /// How far rounding can have displaced the shape and the piece along the normal.
    double rounding;
    /// The piece's size, over which that rounding can tilt the normal.
    double size;
    /// The plane of contact is where `dot(normal, p)` is this.
    double plane_offset;

    /// How far a point is in front of the plane of contact.
    [[nodiscard]] constexpr double height(const Double3& point) const noexcept {
        return dot(separation.normal, point) - plane_offset;
    }

    /// Whether another piece lies behind the plane of contact, so that leaving this one leaves that too.
    [[nodiscard]] constexpr bool covers(const PieceContact& other) const noexcept {
        return height(other.separation.on_b) <= rounding + other.rounding && hides(other.piece);
    }

    /// The same for a piece that the shape need not touch.
    [[nodiscard]] constexpr bool hides(const T& other) const noexcept {
        return other.with_core([&](const auto& core) {
            const Double3 top = core.furthest(separation.normal);
            const double both = rounding + rounding_along(separation.normal, other, core);
            const double tilt = size > 0 ? mul(rounding, taxicab_length(top - separation.on_b) / size) : 0;
            return height(top) + core.radius <= both + tilt;
        });
    }
};

template <Provider P, Core C, Core Target>
constexpr PieceContact<PieceOf<P>> contact_with(const P& provider, const C& core, const PieceOf<P>& piece,
                                                const Target& target) noexcept {
    const auto [separation, is_detour] = way_out(provider, core, piece, target);
    return {piece,
            separation,
            is_detour,
            rounding_of(core) + rounding_along(separation.normal, piece, target),
            target.extent().size,
            is_detour ? highest_along(target, separation.normal) : dot(separation.normal, separation.on_b)};
}

/// The deepest of a shape's contacts. Those that no other covers are its supports: the surfaces that it rests on. A
/// shape that has sunk into a floor also meets the next triangles' edges, and faces that are hidden beneath, but the
/// floor's own contact covers them all.
template <Piece T>
class ContactSet {
public:
    using Contact = PieceContact<T>;

    // Not defaulted, or the cells would be zeroed.
    constexpr ContactSet() noexcept : total_(0) {}

    constexpr void add(const Contact& contact) noexcept {
        ++total_;
        std::size_t place = lesser(total_, capacity) - 1;
        if (total_ > capacity && !is_deeper(contact, at(place))) return;
        const std::uint8_t cell = total_ > capacity ? order_[place] : static_cast<std::uint8_t>(place);
        for (; place > 0 && is_deeper(contact, at(place - 1)); --place) order_[place] = order_[place - 1];
        order_[place] = cell;
        cells_[cell] = Cell(contact);
    }

    [[nodiscard]] constexpr std::size_t size() const noexcept { return lesser(total_, capacity); }
    /// Whether every contact that was added is still here.
    [[nodiscard]] constexpr bool is_whole() const noexcept { return total_ <= capacity; }
    /// Deepest first.
    [[nodiscard]] constexpr const Contact& at(std::size_t place) const noexcept {
        return cells_[order_[place]].contact;
    }

    /// Whether any contact passes a test.
    template <std::predicate<const Contact&> Test>
    [[nodiscard]] constexpr bool any(const Test& test) const noexcept {
        for (std::size_t i = 0; i < size(); ++i) {
            if (test(at(i))) return true;
        }
        return false;
    }

    /// Call this once, after the last add().
    constexpr void find_supports() noexcept {
        for (std::size_t i = 0; i < size(); ++i) {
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
    template <std::predicate<const Contact&> Test>
    constexpr bool any_support(const Test& test) const noexcept {
        for (std::size_t i = 0; i < size(); ++i) {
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
            if (contact.is_detour) found.distance = greater(found.distance, support.separation.distance);
            return true;
        });
        if (!covered && !contact.is_detour) found.normal = normal_at_crease(core, contact);
        return found;
    }

private:
    /// A box in the corner of a tiled room has about this many that are equally deep.
    static constexpr std::size_t capacity = 12;

    /// Holds nothing until it is used, since most sweeps start in no contact at all.
    union Cell {
        constexpr Cell() noexcept {}
        constexpr explicit Cell(const Contact& held) noexcept : contact(held) {}

        Contact contact;
    };

    /// By geometry first, so that neither the order of arrival nor the way that a scene is divided shows.
    static constexpr bool is_deeper(const Contact& a, const Contact& b) noexcept {
        if (a.separation.distance != b.separation.distance) return a.separation.distance < b.separation.distance;
        if (a.separation.normal != b.separation.normal) return comes_first(a.separation.normal, b.separation.normal);
        if (a.separation.on_b != b.separation.on_b) return comes_first(a.separation.on_b, b.separation.on_b);
        return comes_first(a.piece.part, b.piece.part);
    }

    [[nodiscard]] constexpr bool is_support(std::size_t place) const noexcept {
        return ((supports_ >> place) & 1) != 0;
    }

    /// Of two contacts that cover each other, the one that covers more. The other may be with a face that is hidden.
    [[nodiscard]] constexpr bool outranks(const Contact& a, const Contact& b) const noexcept {
        if (are_one_face(a.separation.normal, b.separation.normal) || !a.covers(b)) return false;
        int lead = 0;
        for (std::size_t i = 0; i < size(); ++i) lead += int{a.covers(at(i))} - int{b.covers(at(i))};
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

    Cell cells_[capacity];
    std::uint8_t order_[capacity]{};
    std::size_t total_;
    /// A bit for each place in the order.
    unsigned supports_ = 0;
};

/// Calls `visit(separation, part)` for each piece of which `touches` is true, with internal edges resolved.
template <Provider P, Core C, std::predicate<const PieceOf<P>&> Touches, std::invocable<Separation, Part> Visit>
constexpr void for_each_contact(const P& provider, const C& core, const Touches& touches, const Visit& visit) noexcept {
    ContactSet<PieceOf<P>> contacts;
    const auto report = [&](const PieceContact<PieceOf<P>>& contact) {
        visit(contacts.resolved(core, contact), contact.piece.part);
        return false;
    };
    // More contacts than the set holds are found a second time, once the supports are known.
    for (bool reporting = false;; reporting = true) {
        for_each_near(provider, core, [&](const PieceOf<P>& piece) {
            if (!touches(piece)) return false;
            const auto contact =
                piece.with_core([&](const auto& target) { return contact_with(provider, core, piece, target); });
            if (reporting) return report(contact);
            contacts.add(contact);
            return false;
        });
        if (reporting) return;
        contacts.find_supports();
        if (contacts.is_whole()) return static_cast<void>(contacts.any(report));
    }
}

}  // namespace kiln::detail
