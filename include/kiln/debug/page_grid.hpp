#pragma once

#include <kiln/debug/page_json.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

// A grid of 16-bit numbers as the debug page's data, without loss. tools/debug-page/src/scene/grid.js reads it.
//
// Each number is guessed from the plane through its three earlier neighbours. What is left is written in Rice's code,
// with one parameter for each block. Bits fill a byte from its lowest.

namespace kiln::detail {

class RiceWriter {
public:
    void add(std::uint16_t value) {
        block_.push_back(value);
        if (block_.size() == block_size) write_block();
    }

    std::vector<std::uint8_t> finish() {
        if (!block_.empty()) write_block();
        write(0, 7);
        return std::move(bytes_);
    }

private:
    static constexpr std::size_t block_size = 32;
    static constexpr unsigned parameter_bits = 5;

    /// It starts with one more than the number of low bits, or with 0 if it holds only zeros.
    void write_block() {
        std::uint32_t sum = 0;
        for (const std::uint32_t value : block_) sum += value;
        // With the mean's leading bit as the unit, the high parts add up to less than two blocks of bits.
        const auto low_bits = static_cast<unsigned>(std::bit_width(sum / block_size / 2));
        write(sum == 0 ? 0 : low_bits + 1, parameter_bits);
        if (sum == 0) block_.clear();
        for (const std::uint32_t value : block_) {
            for (std::uint32_t high = value >> low_bits; high > 0; --high) write(0, 1);
            write(1 | (value & ((1U << low_bits) - 1)) << 1, low_bits + 1);
        }
        block_.clear();
    }

    void write(std::uint32_t bits, unsigned count) {
        waiting_ |= bits << waiting_count_;
        for (waiting_count_ += count; waiting_count_ >= 8; waiting_count_ -= 8, waiting_ >>= 8)
            bytes_.push_back(static_cast<std::uint8_t>(waiting_));
    }

    std::vector<std::uint16_t> block_;
    std::vector<std::uint8_t> bytes_;
    std::uint32_t waiting_ = 0;
    unsigned waiting_count_ = 0;
};

/// `value(column, row)` is called for each place, row by row.
template <Callable<std::size_t, std::size_t> Value>
std::string json_grid(std::size_t columns, std::size_t rows, const Value& value) {
    RiceWriter writer;
    // The plane's guess is right when the step from the left is as it was in the row before.
    std::vector<std::uint16_t> steps(columns);
    for (std::size_t row = 0; row < rows; ++row) {
        std::uint16_t left = 0;
        for (std::size_t column = 0; column < columns; ++column) {
            const std::uint16_t here = value(column, row);
            const auto step = static_cast<std::uint16_t>(here - std::exchange(left, here));
            const auto miss = static_cast<std::int16_t>(step - std::exchange(steps[column], step));
            writer.add(static_cast<std::uint16_t>(miss < 0 ? -2 * miss - 1 : 2 * miss));
        }
    }
    return json_bytes(writer.finish());
}

}  // namespace kiln::detail
