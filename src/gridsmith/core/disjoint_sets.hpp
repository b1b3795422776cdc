// Union-find, with path halving.
#pragma once

#include <cstddef>
#include <numeric>
#include <vector>

namespace gridsmith {

class DisjointSets {
 public:
  explicit DisjointSets(std::size_t count) : parent_(count) {
    std::iota(parent_.begin(), parent_.end(), 0);
  }

  int find(int item) {
    while (parent_[item] != item) item = parent_[item] = parent_[parent_[item]];
    return item;
  }

  /// False if the two were in one set already.
  bool join(int one, int other) {
    one = find(one);
    other = find(other);
    parent_[one] = other;
    return one != other;
  }

 private:
  std::vector<int> parent_;
};

}  // namespace gridsmith
