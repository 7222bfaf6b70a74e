#pragma once

#include <kiln/core/array_view.hpp>
#include <kiln/queries/distance/closed_forms.hpp>

#include <cstddef>

namespace kiln::detail {

/// Where a capsule is, and the points at which it has turned. To try a move, copy it: assigning the copy back undoes
/// it.
class Trail {
public:
    /// Bends are no turns while they stray from a straight line by no more than `slack` in all.
    constexpr Trail(const Double3& start, ArrayView<Vector3> buffer, double slack) noexcept
        : position_(start), buffer_(buffer), slack_(slack) {
        turn_here();
    }

    [[nodiscard]] constexpr const Double3& position() const noexcept { return position_; }

    constexpr void move(const Double3& by) noexcept {
        if (position_ != corner_) strayed_ += taxicab_length(project_on_segment(corner_ - position_, by).point);
        if (strayed_ > slack_) turn_here();
        position_ = position_ + by;
    }

    /// Ends the path, and gives as much of it as the buffer had room for.
    constexpr ArrayView<const Vector3> finish() noexcept {
        if (position_ != corner_) turn_here();
        return buffer_.first(lesser(size_, buffer_.size()));
    }

    /// The number of points in the path, whether or not there was room for them.
    [[nodiscard]] constexpr std::size_t size() const noexcept { return size_; }

private:
    constexpr void turn_here() noexcept {
        corner_ = position_;
        strayed_ = 0;
        if (size_ < buffer_.size()) buffer_[size_] = narrow(position_);
        ++size_;
    }

    Double3 position_, corner_{};
    ArrayView<Vector3> buffer_;
    std::size_t size_ = 0;
    double slack_, strayed_ = 0;
};

}  // namespace kiln::detail
