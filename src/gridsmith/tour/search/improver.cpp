#include "gridsmith/tour/search/improver.hpp"

#include <algorithm>
#include <utility>

#include "gridsmith/tour/cover/quick.hpp"
#include "gridsmith/tour/cover/squares.hpp"

namespace gridsmith::tour {
namespace {

Mood lengthening(Random& random) {
  return {.spare_step = random.real(0.5, 0.9), .spare_loop = 1, .temperature = random.real(0.2, 0.5)};
}

Mood climbing(Random& random) {
  return {.spare_step = 1.0, .spare_loop = 0.1, .up = 0.02, .temperature = 0.02 * random.real(0.05, 0.2), .climbs = true};
}

}  // namespace

std::uint64_t Improver::memory(const Network& network) {
  constexpr std::uint64_t kBytesPerVertex = 100;
  return kBytesPerVertex * network.size();
}

bool Improver::has_work(const Standing& standing) const {
  return aim_ == Aim::kLength ||
         (standing.score.ups < standing.bound.ups && standing.score.length < standing.bound.length);
}

News Improver::work(const Standing& standing, Meter& meter) {
  const bool climbs = aim_ == Aim::kUps || standing.score.length == standing.bound.length;
  const bool is_behind = climbs ? own_best_ < standing.score : own_best_.length < standing.score.length;
  if (!annealer_ || is_behind || climbs != climbs_) restart(standing, climbs, meter);
  if (meter.expired() && !annealer_) return {};

  const Score enough = climbs ? standing.bound : Score{standing.bound.length, 0};
  Loop loop = annealer_->run(climbs ? climbing(random_) : lengthening(random_), own_best_, enough, meter);
  if (!loop.empty()) own_best_ = network_.score(loop);
  return {std::move(loop)};
}

void Improver::restart(const Standing& standing, bool climbs, Meter& meter) {
  annealer_.reset();
  climbs_ = climbs;
  own_best_ = standing.score;
  Cover cover(network_, *standing.loop);
  Meter whole = meter.without_allowance();
  if (!climbs) {
    spread(cover, random_.fork(), whole);
    join_across_squares(cover, 2, whole);
  }
  meter.spend(whole.spent() + 4 * Work(network_.size()));
  annealer_.emplace(std::move(cover), random_.fork());
}

Loop settle(Cover cover, Score enough, Random random, Meter& meter) {
  const Network& network = cover.network();
  const bool climbs = cover.climb() > 0;
  join_across_squares(cover, climbs ? 0 : 0, meter);
  Annealer annealer(std::move(cover), random.fork());
  Loop best;
  const auto anneal = [&](const Mood& mood, Work work_per_vertex) {
    Meter part = meter.with_allowance(work_per_vertex * network.size());
    Loop loop = annealer.run(mood, network.score(best), {enough.length, 0}, part);
    if (!loop.empty()) best = std::move(loop);
    meter.spend(part.spent());
  };
  if (climbs) anneal({.spare_step = 1, .spare_loop = 0.03, .up = 0.02, .temperature = 0.002, .climbs = true}, 200);
  if (climbs) anneal({.spare_step = 0.8, .spare_loop = 1, .up = 0.02, .temperature = 0.004, .climbs = true}, 400);
  anneal(lengthening(random), 600);
  return best;
}

}  // namespace gridsmith::tour
