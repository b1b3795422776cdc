// What this process may use of the machine, within its container's quota if it has one.
#pragma once

#include <cstdint>

namespace gridsmith {

int available_cores();

/// In bytes.
std::uint64_t free_memory();

}  // namespace gridsmith
