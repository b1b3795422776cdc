// A search forwards through all levels that holds only the latest. So it can be shared among ranks,
// and saved after each level. A census is always a sweep. A count of solutions can be, though
// `count` is quicker on one machine, since it searches from both ends.
#pragma once

#include <optional>
#include <string>

#include "gridsmith/solitaire/cluster/team.hpp"
#include "gridsmith/solitaire/solitaire.hpp"

namespace gridsmith::solitaire {

struct SweepOptions {
  bool is_census = false;
  std::optional<std::string> checkpoint{};  ///< a folder
};

/// Every rank of the team calls it, and each gets the same figures. The limits are each rank's own.
Count sweep(const Problem& problem, const SweepOptions& options, Team& team,
            const Limits& limits = {}, const LevelObserver& observer = {});

}  // namespace gridsmith::solitaire
