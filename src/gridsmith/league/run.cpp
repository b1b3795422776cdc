#include "gridsmith/league/run.hpp"

#include <fmt/core.h>

#include "gridsmith/core/random.hpp"

namespace gridsmith::league {

std::string digest_of(std::string_view text) {
  std::uint64_t state = text.size();
  for (const unsigned char byte : text) state = mix(state + byte);
  return fmt::format("{:016x}", state);
}

}  // namespace gridsmith::league
