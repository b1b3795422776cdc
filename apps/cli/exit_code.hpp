// What the command tells the shell.
#pragma once

#include <cstdint>

#include "gridsmith/core/search.hpp"

namespace gridsmith::cli {

enum class ExitCode : std::uint8_t {
  kSuccess = 0,
  kNo = 1,  ///< the problem is impossible, or the solution is not valid
  kBadInput = 2,
  kGaveUp = 3,
  kFault = 4,  ///< Gridsmith's own
};

inline ExitCode exit_code(Status status) {
  if (status == Status::kImpossible) return ExitCode::kNo;
  return status == Status::kUnknown ? ExitCode::kGaveUp : ExitCode::kSuccess;
}

}  // namespace gridsmith::cli
