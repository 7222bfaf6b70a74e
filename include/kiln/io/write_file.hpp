#pragma once

#include <kiln/core/error.hpp>

#include <cerrno>
#include <concepts>
#include <expected>
#include <filesystem>
#include <fstream>
#include <ostream>
#include <random>
#include <string>
#include <system_error>

namespace kiln {
namespace detail {

/// The name under which a file is written. Whatever is still there at the end is removed, even if the writer throws.
struct PartialFile {
    std::filesystem::path path;

    explicit PartialFile(const std::filesystem::path& whole) : path(whole) {
        path += ".kiln-partial-" + std::to_string(std::random_device()());
    }
    PartialFile(const PartialFile&) = delete;
    PartialFile& operator=(const PartialFile&) = delete;
    ~PartialFile() {
        std::error_code ignored;
        std::filesystem::remove(path, ignored);
    }
};

/// A stream forgets why it failed, and the writer may change errno before it returns.
class FileBuffer : public std::filebuf {
public:
    std::error_code failure;

    /// Call it straight after an operation on the file.
    void note(bool succeeded) {
        if (!succeeded && !failure) failure = {errno != 0 ? errno : EIO, std::generic_category()};
    }

protected:
    int_type overflow(int_type letter) override {
        const int_type result = std::filebuf::overflow(letter);
        note(result != traits_type::eof());
        return result;
    }

    std::streamsize xsputn(const char* text, std::streamsize size) override {
        const std::streamsize written = std::filebuf::xsputn(text, size);
        note(written == size);
        return written;
    }
};

}  // namespace detail

/// Replaces a file with what `write` puts in a stream, whole or not at all. Of several writers at once, one wins.
template <std::invocable<std::ostream&> Write>
[[nodiscard]] std::expected<void, Error> write_file(const std::filesystem::path& path, const Write& write) {
    const detail::PartialFile partial(path);
    detail::FileBuffer file;
    file.note(file.open(partial.path, std::ios::out | std::ios::binary) != nullptr);
    if (!file.failure) {
        std::ostream out(&file);
        write(out);
        errno = 0;
        file.note(file.close() != nullptr && out.good());
    }
    if (!file.failure) std::filesystem::rename(partial.path, path, file.failure);
    if (file.failure) return detail::fail(ErrorCode::cannot_write, 0, file.failure.message());
    return {};
}

}  // namespace kiln
