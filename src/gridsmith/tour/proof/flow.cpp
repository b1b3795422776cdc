#include "gridsmith/tour/proof/flow.hpp"

#include <algorithm>
#include <utility>

#include "gridsmith/tour/cover/cover.hpp"

namespace gridsmith::tour {
namespace {

/// Grows a tree of alternating paths from every vertex of one colour that has room for an edge.
class Forest {
 public:
  explicit Forest(Cover& edges)
      : edges_(edges), network_(edges.network()), traces_(network_.size()) {}

  /// Takes at most one augmenting path from each tree, and says whether it found any.
  bool augment(int colour, Meter& meter) {
    std::ranges::fill(traces_, Trace{});
    reached_.clear();
    for (Vertex vertex = 0; vertex < network_.size(); ++vertex) {
      if (network_.colour(vertex) != colour || !has_room(vertex)) continue;
      traces_[vertex] = {vertex, vertex};
      reached_.push_back(vertex);
    }
    meter.spend(network_.size() / 4);
    const int before = edges_.length();
    for (std::size_t at = 0; at < reached_.size() && meter.spend(5); ++at) expand(reached_[at]);
    edges_.forget();
    return edges_.length() > before;
  }

  [[nodiscard]] bool holds(Vertex vertex) const { return traces_[vertex].source != kNoVertex; }

 private:
  struct Trace {
    Vertex before = kNoVertex;  // a source has itself, until its tree is spent
    Vertex source = kNoVertex;
  };

  [[nodiscard]] bool has_room(Vertex vertex) const { return edges_.mates(vertex)[1] == kNoVertex; }

  void expand(Vertex from) {
    const Vertex source = traces_[from].source;
    if (traces_[source].before == kNoVertex) return;
    for (const Vertex pivot : network_.neighbours(from)) {
      if (holds(pivot) || edges_.uses(from, pivot)) continue;
      traces_[pivot] = {from, source};
      if (has_room(pivot)) {
        flip_path_to(pivot);
        return;
      }
      for (const Vertex mate : edges_.mates(pivot)) {
        if (holds(mate)) continue;
        traces_[mate] = {pivot, source};
        reached_.push_back(mate);
      }
    }
  }

  void flip_path_to(Vertex pivot) {
    const Vertex source = traces_[pivot].source;
    for (Vertex from = traces_[pivot].before; from != source; from = traces_[pivot].before) {
      edges_.remove(from, traces_[from].before);
      edges_.add(from, std::exchange(pivot, traces_[from].before));
    }
    edges_.add(source, pivot);
    traces_[source].before = kNoVertex;
  }

  Cover& edges_;
  const Network& network_;
  std::vector<Trace> traces_;
  std::vector<Vertex> reached_;
};

}  // namespace

std::optional<FlowBound> flow_bound(const Network& network, const Loop& loop, Meter& meter) {
  Cover edges(network);
  for (std::size_t at = 1; at < loop.size(); ++at) {
    if (network.adjacent(loop[at - 1], loop[at])) edges.add(loop[at - 1], loop[at]);
  }
  Forest forest(edges);
  for (int colour = 0; forest.augment(colour, meter);) colour = 1 - colour;

  std::vector<std::uint8_t> surplus(network.size(), 2);
  for (const int colour : {0, 1}) {
    forest.augment(colour, meter);
    for (Vertex vertex = 0; vertex < network.size(); ++vertex) {
      if (forest.holds(vertex)) surplus[vertex] = colour;
    }
  }
  if (meter.stopped()) return std::nullopt;
  return FlowBound{edges.length() & ~1, std::move(surplus)};
}

}  // namespace gridsmith::tour
