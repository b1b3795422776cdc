// Adds edges to a bipartite network's paths and loops until no more fit, with two at most at any
// vertex. It grows a tree of alternating paths from every vertex of one colour that has room.
//
// A general flow solver would start from nothing and need a graph of its own. This one goes on
// from the edges in hand, changes few of them, and can stop at any time.
#pragma once

#include <array>
#include <vector>

#include "gridsmith/core/budget.hpp"
#include "gridsmith/tour/cover/cover.hpp"

namespace gridsmith::tour {

class Forest {
 public:
  explicit Forest(Cover& edges)
      : edges_(edges), network_(edges.network()), traces_(network_.size()) {}

  /// Adds all the edges that it can before the meter stops, first those that climb.
  void fill(Meter& meter);

  /// After `fill`, takes at most one augmenting path from each tree. Returns how many.
  int augment(int colour, Meter& meter);

  /// Whether a tree of the last `augment` reached the vertex.
  [[nodiscard]] bool holds(Vertex vertex) const { return traces_[vertex].source != kNoVertex; }

 private:
  struct Trace {
    Vertex before = kNoVertex;  // a source has itself, until its tree is spent
    Vertex source = kNoVertex;
  };

  [[nodiscard]] bool has_room(Vertex vertex) const { return edges_.mates(vertex)[1] == kNoVertex; }

  void add_greedily(int least_climb, Meter& meter);
  void expand(Vertex from);
  void flip_path_to(Vertex pivot);

  Cover& edges_;
  const Network& network_;
  std::vector<Trace> traces_;
  std::array<std::vector<Vertex>, 2> sources_;  // by colour
  std::vector<Vertex> reached_;                 // of the sources' colour
  std::vector<Vertex> pivots_;                  // of the other
};

}  // namespace gridsmith::tour
