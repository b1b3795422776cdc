#include "gridsmith/tour/search/bounder.hpp"

#include <algorithm>
#include <utility>

#include "gridsmith/tour/cover/heaviest.hpp"
#include "gridsmith/tour/narrow/thin.hpp"
#include "gridsmith/tour/proof/flow.hpp"
#include "gridsmith/tour/search/improver.hpp"

namespace gridsmith::tour {
namespace {

// Beyond these sizes a method would take minutes.
constexpr int kMostEdgesToThin = 1'500'000;
constexpr int kMostEdgesToMatch = 150'000;
constexpr int kMostDoors = 100'000;
constexpr int kMostVerticesToProveUps = 400;

constexpr std::uint64_t kThinningBytesPerEdge = 250;
constexpr std::uint64_t kFlowBytesPerEdge = 30;
constexpr std::uint64_t kProverBytesPerDoor = 2000;

}  // namespace

Bounder::Bounder(const Network& network, std::uint64_t memory, Random random)
    : network_(network), memory_(memory), random_(random) {}

bool Bounder::can_match() const {
  return thinned().edge_count() <= kMostEdgesToMatch && matching_memory(thinned()) <= memory_;
}

bool Bounder::minds_ups() const { return network_.size() <= kMostVerticesToProveUps; }

bool Bounder::has_work(const Standing& standing) const {
  return stage_ != Stage::kDone &&
         (stage_ <= Stage::kMatch || minds_ups() || standing.score.length < standing.bound.length);
}

Work Bounder::next_stretch() const {
  constexpr Work kMatchingWorkPerEdge = 800;
  return stage_ == Stage::kMatch && can_match() ? kMatchingWorkPerEdge * thinned().edge_count() : 0;
}

News Bounder::work(const Standing& standing, Meter& meter) {
  if (stage_ == Stage::kBranch) return branch(standing, meter);
  Meter whole = meter.without_allowance();
  News news;
  if (stage_ == Stage::kThin) {
    stage_ = Stage::kMatch;
    news = thin_out(whole);
  } else if (stage_ == Stage::kMatch) {
    stage_ = Stage::kFlow;
    news = match(standing, whole);
  } else {
    stage_ = Stage::kBranch;
    news = flow(standing, whole);
  }
  meter.spend(whole.spent());
  return news;
}

News Bounder::thin_out(Meter& meter) {
  const std::uint64_t bytes = kThinningBytesPerEdge * network_.edge_count();
  if (network_.edge_count() > kMostEdgesToThin || bytes > memory_ / 2) return {};
  const Work effort = 30 * 1'000'000 + Work{300} * network_.size();
  std::optional<Thinned> result = thin(network_, effort, memory_ - bytes, random_.fork(), meter);
  if (!result) return {};
  thinned_ = std::move(result->network);
  if (!result->is_solved) return {std::move(result->loop)};
  const Score best = network_.score(result->loop);
  return {std::move(result->loop), best};
}

News Bounder::match(const Standing& standing, Meter& meter) {
  if (!can_match()) return {};
  const std::optional<Cover> cover = best_cover(thinned(), meter);
  if (!cover) return {};
  const Score bound{cover->length(), cover->climb() / 2};
  return {bound > standing.score ? settle_on_whole(*cover, bound, meter) : Loop{}, bound};
}

News Bounder::flow(const Standing& standing, Meter& meter) {
  std::optional<FlowBound> found;
  if (network_.is_bipartite() && kFlowBytesPerEdge * network_.edge_count() <= memory_) {
    found = flow_bound(thinned(), *standing.loop, meter);
  }
  if (found && !minds_ups()) {
    attempts_.push_back({Grain::kRooms});
    attempts_.push_back({Grain::kHalls});
    attempts_.push_back({Grain::kCores});
  }
  attempts_.push_back({Grain::kVertices});
  if (!found) return {};
  surplus_ = std::move(found->surplus);
  return {.bound = Score{found->length, kAnyUps}};
}

News Bounder::branch(const Standing& standing, Meter& meter) {
  // Coarse provers get the most work, since it goes furthest there.
  const auto attempt = std::ranges::min_element(attempts_, {}, [&](const Attempt& one) {
    const auto finer = &one - attempts_.data();
    return (one.spent + 10 * 1'000'000) << (2 * finer);
  });
  News news;
  if (attempt->prover || begin(*attempt, meter)) {
    Prover& prover = *attempt->prover;
    prover.raise_bar(*standing.loop);
    const std::optional<Cover> cover = prover.run(meter);
    news.bound = prover.bound();
    if (cover) news.loop = settle_on_whole(*cover, *news.bound, meter);
    attempt->spent += meter.spent();
    if (prover.can_improve()) return news;
  }
  attempts_.erase(attempt);
  if (attempts_.empty()) stage_ = Stage::kDone;
  return news;
}

bool Bounder::begin(Attempt& attempt, Meter& meter) {
  constexpr int kMostEdgesToZone = 3'000'000;
  const bool is_finest = attempt.grain == Grain::kVertices;
  if (thinned().edge_count() > (is_finest ? kMostDoors : kMostEdgesToZone)) return false;
  Zoning zoning = find_zones(thinned(), attempt.grain, surplus_);
  meter.spend(Work{10} * thinned().edge_count());
  const bool is_new = is_finest || (4 * zoning.zone_count() > 5 * finest_zone_count_ &&
                                    5 * zoning.zone_count() < 4 * network_.size());
  const std::uint64_t bytes = kProverBytesPerDoor * zoning.door_count();
  if (!is_new || zoning.door_count() > kMostDoors || bytes > memory_ / 4) return false;
  finest_zone_count_ = zoning.zone_count();
  attempt.prover = std::make_unique<Prover>(thinned(), std::move(zoning), Prover::Terms{minds_ups(), can_match(), memory_ / 4 - bytes}, random_.fork());
  return true;
}

/// The edges that thinning dropped give the local search more ways to go.
Loop Bounder::settle_on_whole(const Cover& cover, Score enough, Meter& meter) {
  Cover moved(network_);
  cover.for_each_loop([&](const Loop& loop) { moved.lay(loop); });
  Meter whole = meter.without_allowance();
  Loop loop = settle(std::move(moved), enough, random_.fork(), whole);
  meter.spend(whole.spent());
  return loop;
}

}  // namespace gridsmith::tour
