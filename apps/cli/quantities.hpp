// Numbers in options. Each reader throws an InputError that names the option.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace gridsmith::cli {

/// A decimal whole number in the range.
std::uint64_t parse_whole(std::string_view option, std::string_view text, std::uint64_t least,
                          std::uint64_t most);

/// A finite number, 0 or more, with or without "s".
double parse_seconds(std::string_view option, std::string_view text);

/// A length above 0, with or without "m".
double parse_metres(std::string_view option, std::string_view text);

/// A share from 0 to 1, as 25%, 25 or 0.25. A bare number from 1 up is a percentage.
double parse_share(std::string_view option, std::string_view text);

/// Bytes, as 2G, 1.5GiB, 500mb or 4096. K, M, G and T are powers of 1024.
std::uint64_t parse_size(std::string_view option, std::string_view text);

/// A count of 1 or more, as 5000000, 5e6 or 5M. K, M, G and T are powers of 1000.
std::uint64_t parse_count(std::string_view option, std::string_view text);

}  // namespace gridsmith::cli
