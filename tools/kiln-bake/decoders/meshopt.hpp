#pragma once

#include <kiln/formats/gltf/decoders.hpp>

#include <meshoptimizer.h>

#include <cstddef>
#include <expected>
#include <string_view>

namespace kiln::baker {

/// The extension's rules, which the library only asserts. Gives the one that is broken, or nothing.
inline std::string_view broken_meshopt_rule(const detail::MeshoptStream& stream) {
    const auto& [bytes, mode, filter, count, stride] = stream;
    const bool is_filtered = !filter.empty() && filter != "NONE";
    if (mode == "TRIANGLES" || mode == "INDICES") {
        if (stride != 2 && stride != 4) return "meshopt indices need a byteStride of 2 or 4";
        if (mode == "TRIANGLES" && count % 3 != 0) return "meshopt's count is not of whole triangles";
        return is_filtered ? "meshopt indices take no filter" : "";
    }
    if (mode != "ATTRIBUTES") return "meshopt has no such mode";
    if (stride == 0 || stride % 4 != 0 || stride > 256) return "meshopt's byteStride must be 4, 8, ... or 256";
    // COLOR is left out: no geometry is read through it.
    const bool fits = !is_filtered || filter == "EXPONENTIAL" || (filter == "QUATERNION" && stride == 8) ||
                      (filter == "OCTAHEDRAL" && stride <= 8);
    return fits ? "" : "meshopt's filter does not suit this data";
}

inline std::expected<detail::Chars, Error> decode_meshopt(const detail::MeshoptStream& stream) {
    if (const std::string_view rule = broken_meshopt_rule(stream); !rule.empty())
        return detail::fail(ErrorCode::bad_gltf, 0, rule);
    const auto& [bytes, mode, filter, count, stride] = stream;
    // The densest encoding has two bits for 256 bytes.
    constexpr std::size_t best_ratio = 1024;
    if (bytes.empty() || count * stride / best_ratio > bytes.size())
        return detail::fail(ErrorCode::truncated, 0, "too little meshopt data for its count");
    const auto* const source = reinterpret_cast<const unsigned char*>(bytes.data());
    // This header is that of the second encoding of attributes, which KHR_meshopt_compression added.
    if (MESHOPTIMIZER_VERSION < 230 && source[0] == 0xa1)
        return detail::fail(ErrorCode::unsupported_version, 0, "it needs libmeshoptimizer-dev 0.23 or later");

    detail::Chars decoded(count * stride);
    if (decoded.empty()) return decoded;
    int fault = 0;
    if (mode == "ATTRIBUTES") fault = meshopt_decodeVertexBuffer(decoded.data(), count, stride, source, bytes.size());
    if (mode == "TRIANGLES") fault = meshopt_decodeIndexBuffer(decoded.data(), count, stride, source, bytes.size());
    if (mode == "INDICES") fault = meshopt_decodeIndexSequence(decoded.data(), count, stride, source, bytes.size());
    if (fault != 0) return detail::fail(ErrorCode::damaged_compression, 0, "meshopt cannot decode it");
    if (filter == "OCTAHEDRAL") meshopt_decodeFilterOct(decoded.data(), count, stride);
    if (filter == "QUATERNION") meshopt_decodeFilterQuat(decoded.data(), count, stride);
    if (filter == "EXPONENTIAL") meshopt_decodeFilterExp(decoded.data(), count, stride);
    return decoded;
}

}  // namespace kiln::baker
