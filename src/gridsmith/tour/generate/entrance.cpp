#include "gridsmith/tour/generate/entrance.hpp"

#include <algorithm>
#include <cstdlib>
#include <span>

#include "gridsmith/tour/places.hpp"

namespace gridsmith::tour {
namespace {

/// Visits the biconnected blocks, by Hopcroft and Tarjan's depth-first search.
class Blocks {
 public:
  explicit Blocks(const Map& map) : map_(map), order_(count_cells(map)) {}

  void for_each(auto visit) {
    for_each_cell(map_, [&](Place root) {
      if (!map_.is_free(root) || order_[rank_of(map_, root)] != 0) return;
      for (enter(root); !path_.empty();) {
        if (path_.back().next_step < std::ssize(kSteps)) {
          advance();
        } else {
          retreat(visit);
        }
      }
    });
  }

 private:
  struct Visit {
    Place cell;
    int lowest;  // the earliest cell that the subtree touches
    int first_pending;
    int next_step = 0;
  };

  void enter(Place cell) {
    order_[rank_of(map_, cell)] = ++entered_;
    path_.push_back({cell, entered_, static_cast<int>(pending_.size())});
    pending_.push_back(cell);
  }

  void advance() {
    Visit& top = path_.back();
    const Place next = top.cell + kSteps[top.next_step++];
    if (!map_.is_free(next)) return;
    if (const int order = order_[rank_of(map_, next)]; order != 0) {
      top.lowest = std::min(top.lowest, order);
    } else {
      enter(next);
    }
  }

  void retreat(auto& visit) {
    const Visit child = path_.back();
    path_.pop_back();
    if (path_.empty()) return;
    Visit& parent = path_.back();
    parent.lowest = std::min(parent.lowest, child.lowest);
    if (child.lowest < order_[rank_of(map_, parent.cell)]) return;
    pending_.push_back(parent.cell);
    visit(std::span(pending_).subspan(child.first_pending));
    pending_.resize(child.first_pending);
  }

  const Map& map_;
  std::vector<int> order_;  // of entering, from 1
  int entered_ = 0;
  std::vector<Visit> path_;
  std::vector<Place> pending_;  // cells whose blocks are not finished
};

}  // namespace

Place make_entrance(Map& map) {
  const Place porch{0, map.rows() / 2, 0};
  for (const int down : {-1, 0, 1}) {
    if (const Place cell = porch + Place{0, down}; map.contains(cell)) map.set_free(cell, true);
  }
  const auto remoteness = [&](Place cell) {
    return std::pair(cell.z, cell.x + std::abs(cell.y - porch.y));
  };
  Place entrance = porch;
  std::size_t largest = 0;
  Blocks(map).for_each([&](std::span<const Place> block) {
    if (block.size() <= largest) return;
    largest = block.size();
    entrance = std::ranges::min(block, {}, remoteness);
  });
  return entrance;
}

}  // namespace gridsmith::tour
