#include "gridsmith/tour/proof/flow.hpp"

#include <utility>

#include "gridsmith/tour/cover/forest.hpp"

namespace gridsmith::tour {

std::optional<FlowBound> flow_bound(const Network& network, const Loop& loop, Meter& meter) {
  Cover edges(network);
  for (std::size_t at = 1; at < loop.size(); ++at) {
    if (network.adjacent(loop[at - 1], loop[at])) edges.add(loop[at - 1], loop[at]);
  }
  Forest forest(edges);
  forest.fill(meter);

  std::vector<std::uint8_t> surplus(network.size(), 2);
  for (const int colour : {0, 1}) {
    forest.augment(colour, meter);
    for (Vertex vertex = 0; vertex < network.size(); ++vertex) {
      if (forest.holds(vertex)) surplus[vertex] = colour;
    }
  }
  if (meter.stopped()) return std::nullopt;
  return FlowBound{edges.length() & ~1, std::move(surplus), std::move(edges)};
}

}  // namespace gridsmith::tour
