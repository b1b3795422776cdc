// What this process may use of the machine, within its container's quota if it has one.
#pragma once

#include <cstdint>

namespace gridsmith {

int available_cores();

/// In bytes.
std::uint64_t free_memory();

/// The most that this process has held so far, in bytes.
std::uint64_t peak_memory();

}  // namespace gridsmith
