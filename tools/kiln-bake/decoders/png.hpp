#pragma once

#include <kiln/formats/height_map.hpp>

#include <png.h>

#include <concepts>
#include <csetjmp>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <expected>
#include <string_view>
#include <vector>

namespace kiln::baker {

/// Gives a PNG file's samples as they are stored. libpng's simple interface would correct their gamma.
class PngFile {
public:
    explicit PngFile(std::string_view bytes) : rest_(bytes) {}
    PngFile(const PngFile&) = delete;
    PngFile& operator=(const PngFile&) = delete;
    ~PngFile() { png_destroy_read_struct(&png_, &info_, nullptr); }

    std::expected<HeightMap, Error> read(const ImportOptions& options) {
        if (info_ == nullptr) return detail::fail(ErrorCode::out_of_memory);
        detail::MaybeError status = attempt([&] { read_header(); });
        const std::size_t columns = png_get_image_width(png_, info_), rows = png_get_image_height(png_, info_);
        if (status) status = detail::check_height_map(columns, rows, options);
        if (!status) return std::unexpected(status.error());
        return detail::make_height_map(columns, rows, options, [&](std::uint16_t* out) {
            const std::size_t stride = png_get_rowbytes(png_, info_);
            std::vector<png_byte> pixels(stride * rows);
            std::vector<png_bytep> lines(rows);
            for (std::size_t row = 0; row < rows; ++row) lines[row] = &pixels[row * stride];
            status = attempt([&] {
                png_read_image(png_, lines.data());
                png_read_end(png_, nullptr);
            });
            return status ? take_greys(pixels, columns, out) : status;
        });
    }

private:
    void read_header() {
        png_set_read_fn(png_, this, on_read);
        png_read_info(png_, info_);
        png_set_expand(png_);
        png_set_strip_alpha(png_);
        png_set_interlace_handling(png_);
        png_read_update_info(png_, info_);
    }

    /// Many programs save a grey picture with three channels.
    detail::MaybeError take_greys(const std::vector<png_byte>& pixels, std::size_t columns, std::uint16_t* out) const {
        const std::size_t width = png_get_bit_depth(png_, info_) / 8U, size = width * png_get_channels(png_, info_);
        for (std::size_t i = 0; i < pixels.size() / size; ++i) {
            const png_byte* const pixel = &pixels[i * size];
            if (std::memcmp(pixel, pixel + width, size - width) != 0)
                return detail::fail(
                    ErrorCode::color_image, 0,
                    (Name("column ") << i % columns << " of row " << i / columns << " is not grey").view());
            out[i] = static_cast<std::uint16_t>(width == 2 ? 256 * pixel[0] + pixel[1] : pixel[0]);
        }
        return {};
    }

    /// libpng leaves `work` by a jump, so that must hold nothing that has a destructor.
    template <std::invocable Work>
    detail::MaybeError attempt(const Work& work) {
        if (setjmp(png_jmpbuf(png_)) != 0) return std::unexpected(error_);
        work();
        return {};
    }

    static void on_read(png_structp png, png_bytep out, std::size_t count) {
        auto& file = *static_cast<PngFile*>(png_get_io_ptr(png));
        if (count > file.rest_.size()) {
            file.error_ = Error(ErrorCode::truncated, 0, "the PNG file has no end");
            png_longjmp(png, 1);
        }
        std::memcpy(out, file.rest_.data(), count);
        file.rest_.remove_prefix(count);
    }

    static void on_error(png_structp png, png_const_charp message) {
        static_cast<PngFile*>(png_get_error_ptr(png))->error_ = Error(ErrorCode::bad_height_map, 0, message);
        png_longjmp(png, 1);
    }

    /// They are about colour profiles and the like, which no height depends on.
    static void on_warning(png_structp /*png*/, png_const_charp /*message*/) {}

    std::string_view rest_;
    Error error_{ErrorCode::bad_height_map};
    png_structp png_ = png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error, on_warning);
    png_infop info_ = png_create_info_struct(png_);
};

inline std::expected<HeightMap, Error> decode_png(std::string_view bytes, const ImportOptions& options) {
    return PngFile(bytes).read(options);
}

}  // namespace kiln::baker
