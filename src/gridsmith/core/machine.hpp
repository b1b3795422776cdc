// What this process may use of the machine, within its container's quota if it has one.
#pragma once

#include <cstdint>
#include <optional>

namespace gridsmith {

int available_cores();

/// In bytes.
std::uint64_t free_memory();

/// The most bytes that this process has had resident, if the system says. Unlike the figure of
/// `getrusage`, it owes nothing to the process that started this one.
std::optional<std::uint64_t> peak_memory();

}  // namespace gridsmith
