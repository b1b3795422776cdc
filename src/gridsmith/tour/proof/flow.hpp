// The most edges of a bipartite network with at most two at any vertex. A loop is such a set, so
// this is a bound: looser than the best cover, but found by plain augmenting paths.
#pragma once

#include <optional>
#include <vector>

#include "gridsmith/core/budget.hpp"
#include "gridsmith/tour/cover/cover.hpp"

namespace gridsmith::tour {

struct FlowBound {
  int length;
  /// As `Forest` has it. Counting colours region by region gives the same bound.
  std::vector<int> surplus;
  /// Paths and loops.
  Cover edges;
};

/// Starts from the loop: the longer, the quicker. Nothing if the meter stops it.
std::optional<FlowBound> flow_bound(const Network& network, const Loop& loop, Meter& meter);

}  // namespace gridsmith::tour
