#include "gridsmith/tour/narrow/thin.hpp"

#include <algorithm>
#include <ranges>
#include <utility>
#include <vector>

#include "gridsmith/tour/cover/cover.hpp"
#include "gridsmith/tour/narrow/order.hpp"
#include "gridsmith/tour/narrow/table.hpp"

namespace gridsmith::tour {
namespace {

/// The tables so far, as a forest of joins with the edges for leaves.
class Regions {
 public:
  Regions(const Network& network, const std::vector<Removal>& order)
      : network_(network),
        edges_(network.edges()),
        turn_(network.size(), order.size()),
        waiting_(order.size() + 1),
        joiner_(network.root()) {
    for (std::size_t at = 0; at < order.size(); ++at) turn_[order[at].vertex] = at;
    for (int edge = 0; edge < network.edge_count(); ++edge) {
      waiting_[std::min(turn_[edges_[edge].one], turn_[edges_[edge].other])].push_back(edge);
    }
  }

  /// All edges of the vertex must be in the regions that wait for it. If that takes too many
  /// pairs of rows, it stays.
  bool take_out(Vertex vertex, std::uint64_t most_pairs, Meter& meter) {
    std::vector<int>& regions = waiting_[turn_[vertex]];
    // The largest go last, where the vertex leaves the rim and most pairs are ruled out.
    std::ranges::stable_sort(regions, std::greater{}, [&](int region) { return rows(region); });
    if (regions.size() == 1) regions.push_back(add({.table = {.patterns = {0}, .worths = {0}}}));
    while (regions.size() > 1) {
      const int right = regions.back();
      const int left = regions[regions.size() - 2];
      const Vertex inner = regions.size() == 2 ? vertex : kNoVertex;
      auto joint = joiner_.join(table(left, spare_tables_[0]), table(right, spare_tables_[1]),
                                inner, most_pairs, meter);
      if (!joint) return false;
      if (joint->loop_worth > loop_.worth)
        loop_ = {joint->loop_worth, left, right, joint->loop_source};
      rows_kept_ += joint->table.sources.size();
      release(left);
      release(right);
      regions.pop_back();
      regions.back() = add({std::move(joint->table), left, right});
    }
    std::size_t heir = waiting_.size() - 1;
    for (const Vertex other : join(regions[0]).table.rim) heir = std::min(heir, turn_[other]);
    waiting_[heir].push_back(regions[0]);
    regions = {};
    return true;
  }

  [[nodiscard]] std::uint64_t rows_kept() const { return rows_kept_; }

  /// The edges of the best loop, and with `keeps_rows` also those of every row still waiting.
  [[nodiscard]] std::vector<Edge> used_edges(bool keeps_rows) const {
    std::vector<std::vector<bool>> is_used(joins_.size());
    std::vector<Edge> used;
    std::vector<bool> is_edge_used(edges_.size());
    const auto use = [&](int region, std::size_t row) {
      if (is_edge(region)) {
        if (row == 1) is_edge_used[region] = true;
        return;
      }
      std::vector<bool>& rows_used = is_used[region - edges_.size()];
      rows_used.resize(std::max<std::size_t>(1, join(region).table.sources.size()));
      rows_used[row] = true;
    };
    if (loop_.worth > 0) {
      use(loop_.left, loop_.source.left);
      use(loop_.right, loop_.source.right);
    }
    for (std::size_t turn = 0; keeps_rows && turn < waiting_.size(); ++turn) {
      for (const int region : waiting_[turn]) {
        for (std::size_t row = 0; row < rows(region); ++row) use(region, row);
      }
    }
    for (std::size_t at = joins_.size(); at-- > 0;) {
      const auto& [table, left, right] = joins_[at];
      for (std::size_t row = 0; row < std::min(is_used[at].size(), table.sources.size()); ++row) {
        if (!is_used[at][row]) continue;
        use(left, table.sources[row].left);
        use(right, table.sources[row].right);
      }
    }
    for (std::size_t edge = 0; edge < edges_.size(); ++edge) {
      if (is_edge_used[edge]) used.push_back(edges_[edge]);
    }
    return used;
  }

 private:
  // A region's number is its edge's, or counts on from there through the joins.
  struct Join {
    Table table;
    int left = 0;
    int right = 0;
  };
  struct Closure {
    Table::Worth worth = 0;
    int left = 0;
    int right = 0;
    Table::Source source{};
  };

  [[nodiscard]] bool is_edge(int region) const { return region < network_.edge_count(); }
  [[nodiscard]] const Join& join(int region) const { return joins_[region - edges_.size()]; }
  [[nodiscard]] std::size_t rows(int region) const {
    return is_edge(region) ? 2 : join(region).table.patterns.size();
  }
  const Table& table(int region, Table& spare) const {
    return is_edge(region) ? spare = Table::of_edge(network_, edges_[region]) : join(region).table;
  }
  int add(Join join) {
    joins_.push_back(std::move(join));
    return static_cast<int>(edges_.size() + joins_.size() - 1);
  }
  /// Once joined, a table is needed only to trace its rows back.
  void release(int region) {
    if (is_edge(region)) return;
    Table& old = joins_[region - edges_.size()].table;
    old = {.sources = std::move(old.sources)};
  }

  const Network& network_;
  std::vector<Edge> edges_;
  std::vector<std::size_t> turn_;          // by vertex
  std::vector<std::vector<int>> waiting_;  // by the first turn on the rim; the last is for never
  std::vector<Join> joins_;
  std::array<Table, 2> spare_tables_;
  Joiner joiner_;
  Closure loop_;
  std::uint64_t rows_kept_ = 0;
};

/// A guess from the width of the rim, fitted on grids.
double cost_of(const Removal& removal) {
  double cost = 1;
  for (int place = 0; place < removal.rim; ++place) cost *= 3.6;
  return 100 + cost;
}

double cost_of(const std::vector<Removal>& order) {
  double cost = 0;
  for (const Removal& removal : order) cost += cost_of(removal);
  return cost;
}

bool is_complete(const Network& network, const std::vector<Removal>& order) {
  return std::ssize(order) == network.size() - (network.root() == kNoVertex ? 0 : 1);
}

/// Keeps the regions behind narrow necks, as far as each is cheap. Wider ones lose few edges.
void keep_pockets(const Network& network, std::vector<Removal>& order, double most_cost) {
  constexpr int kWidestNeck = 4;
  std::vector<double> costs(network.size());
  for (const Removal& removal : order) {
    costs[removal.vertex] += cost_of(removal);
    if (removal.heir != kNoVertex) costs[removal.heir] += costs[removal.vertex];
  }
  std::vector<bool> is_kept(network.size());
  for (const Removal& removal : order | std::views::reverse) {
    is_kept[removal.vertex] = (removal.heir != kNoVertex && is_kept[removal.heir]) ||
                              (removal.rim <= kWidestNeck && costs[removal.vertex] <= most_cost);
  }
  std::erase_if(order, [&](const Removal& removal) { return !is_kept[removal.vertex]; });
}

std::vector<Removal> choose_order(const Network& network, double effort, Random random,
                                  Meter& meter) {
  constexpr int kWidest = Table::kWidestRim - 1;
  const Work before = meter.spent();
  std::vector<Removal> best = removal_order(network, kWidest, random, meter);
  // Orders differ a lot in cost, so a dear one is worth some more tries.
  while (is_complete(network, best) && !meter.stopped() &&
         static_cast<double>(meter.spent() - before) < std::min(cost_of(best), effort) / 4) {
    std::vector<Removal> other = removal_order(network, kWidest, random, meter);
    if (is_complete(network, other) && cost_of(other) < cost_of(best)) best = std::move(other);
  }
  if (!is_complete(network, best) || cost_of(best) > effort) {
    keep_pockets(network, best, effort / 30);
  }
  return best;
}

}  // namespace

std::optional<Thinned> thin(const Network& network, Work effort, std::uint64_t memory,
                            Random random, Meter& meter) {
  constexpr std::uint64_t kBytesPerRow = 16;
  constexpr std::uint64_t kBytesPerPair = 64;
  const std::vector<Removal> order =
      choose_order(network, static_cast<double>(effort), random, meter);
  Regions regions(network, order);
  const Work enough = meter.spent() + effort;
  bool is_solved = is_complete(network, order);
  for (const Removal& removal : order) {
    if (meter.spent() >= enough || kBytesPerRow * regions.rows_kept() > memory / 2 ||
        !regions.take_out(removal.vertex,
                          std::min((enough - meter.spent()) / 2, memory / 2 / kBytesPerPair),
                          meter)) {
      is_solved = false;
      break;
    }
  }
  if (meter.expired()) return std::nullopt;

  Cover cover(network);
  for (const auto [one, other] : regions.used_edges(false)) cover.add(one, other);
  Loop loop = cover.length() == 0 ? Loop{} : cover.loop_through(cover.journal()[0].one);
  return Thinned{network.with_edges(regions.used_edges(true)), std::move(loop), is_solved};
}

}  // namespace gridsmith::tour
