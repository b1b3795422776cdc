// The most that requests can make the server spend.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>

namespace gridsmith::studio {

struct Caps {
  std::size_t request_bytes = std::size_t{32} << 20;
  /// For each search.
  double seconds = 300;
  /// For each search's tables. All searches together also keep within half of what is free.
  std::uint64_t memory = std::uint64_t{2} << 30;
  /// At one time.
  int searches = 3;
  /// How long a search waits for its turn. The one before it may have only just been told to stop.
  std::chrono::milliseconds patience{3000};
};

}  // namespace gridsmith::studio
