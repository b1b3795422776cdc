#include "gridsmith/core/search.hpp"

namespace gridsmith {

std::string_view to_string(Status status) {
  switch (status) {
    case Status::kOptimal:
      return "optimal";
    case Status::kFeasible:
      return "feasible";
    case Status::kImpossible:
      return "impossible";
    case Status::kUnknown:
      break;
  }
  return "unknown";
}

std::string_view version() { return GRIDSMITH_VERSION; }

}  // namespace gridsmith
