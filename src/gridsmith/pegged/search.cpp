#include "gridsmith/pegged/search.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "gridsmith/core/thread_pool.hpp"
#include "gridsmith/pegged/attempts.hpp"
#include "gridsmith/pegged/proof/exact.hpp"

namespace gridsmith::pegged {
namespace {

/// Sweeps go on until this share of the budget is gone; the last takes a few times as much again.
/// Narrow ones get more, because repairs catch up only slowly on a large board.
constexpr double kSweepShare = 0.02;
constexpr double kNarrowSweepShare = 0.12;
constexpr int kNarrowWidth = 64;
constexpr int kWidestSweep = 1024;
constexpr int kSweepChoices = 16;

/// Boards of up to this many holes go straight to the exact search, with room for all positions
/// of 21 holes. Larger ones are seldom proved, so they get less room and must wait their turn.
constexpr std::size_t kFewHoles = 24;
constexpr std::uint64_t kExactBytes = std::uint64_t{256} << 20;
constexpr std::uint64_t kLongShotBytes = std::uint64_t{64} << 20;
constexpr Work kWorkBeforeLongShot = 1'000'000;

/// Boards of more holes are repaired by districts.
constexpr std::size_t kManyHoles = 4000;

/// From this share of the budget on, the tie-break gets more care.
constexpr double kLastStretch = 0.9;

/// A scale of repair, and how much work it gets.
struct Shift {
  Scale scale;
  double share = 0;
  Work wait_per_walk = 0;  // larger repairs pay only once the smaller have had this much
  int batch = 0;           // for each thread; in a mixed batch the long would hold up the short
};

constexpr std::array kShifts{
    Shift{{3, 7, 3, {6, 10}}, 1, 0, 32}, Shift{{5, 10, 3, {16, 16}}, 1, 50'000, 12},
    Shift{{7, 16, 4, {64, 24}}, 0.5, 500'000, 4},
    Shift{{3, 10, 40, {16, 16}}, 0.3, 100'000, 8},  // on to the end, which can change the class
};

class Search {
 public:
  Search(const Grid& grid, Incumbent& incumbent, Budget& budget, std::uint64_t seed,
         const std::function<void()>& checkpoint)
      : grid_(grid),
        incumbent_(incumbent),
        budget_(budget),
        checkpoint_(checkpoint),
        random_(seed),
        pool_(budget.threads()) {}

  void run() {
    // 1. Sweep, ever wider.
    const bool is_small = grid_.holes().size() <= kFewHoles;
    sweep_up_to(is_small ? 1 : kWidestSweep);

    // 2. Try for a proof.
    if (fits_exact_search(grid_)) {
      if (!is_small) repair_until(budget_.spent() + kWorkBeforeLongShot);
      const std::uint64_t room =
          std::min(budget_.memory(), is_small ? kExactBytes : kLongShotBytes);
      run_one([this, room, known = incumbent_.cost()](Means& means) {
        means.memory = room;
        return prove(grid_, known, means);
      });
    }

    // 3. Repair for as long as it may help.
    repair_until(kEndlessWork);
  }

 private:
  [[nodiscard]] bool goes_on() const { return !incumbent_.is_proved() && !budget_.exhausted(); }

  void sweep_up_to(int widest) {
    // Each round of the threads is four times as wide as the last.
    const int threads = budget_.threads();
    int begun = 0;
    const auto width = [&] {
      return (threads + 2 * (begun % threads)) * (1 << 2 * (begun / threads)) / threads;
    };
    const auto is_worth_it = [&] {
      const double share = width() <= kNarrowWidth ? kNarrowSweepShare : kSweepShare;
      return width() <= widest && (begun < threads || budget_.used() < share);
    };
    run_while(is_worth_it, threads, [&] {
      const Strength strength{width(), kSweepChoices};
      ++begun;
      return [this, strength, most_walks = incumbent_.cost().walks](Means& means) {
        return sweep(grid_, strength, most_walks, means);
      };
    });
  }

  void repair_until(Work work) {
    const auto attempt = grid_.holes().size() > kManyHoles ? repair_district : repair;
    while (goes_on() && budget_.spent() < work) {
      if (std::exchange(settled_, incumbent_.cost()) != incumbent_.cost()) {
        run_one([this, steps = incumbent_.steps()](Means& means) {
          return settle_endgame(grid_, *steps, means);
        });
      }

      const std::size_t shift = next_shift();
      const Work before = budget_.spent();
      int left = kShifts[shift].batch * budget_.threads();
      run_while([&] { return left > 0; }, 2 * budget_.threads() - 1,
                [&] {
                  --left;
                  return [this, attempt, shift, steps = incumbent_.steps(),
                          place = next_place()](Means& means) {
                    return attempt(grid_, *steps, place, kShifts[shift].scale, means);
                  };
                });
      worked_[shift] += budget_.spent() - before;
    }
  }

  /// An end off the centre gets the turn of one more walk. It gets half of all turns in the last
  /// stretch, or when no walk can be saved.
  Spot next_place() {
    const Steps& steps = *incumbent_.steps();
    const auto [walks, off_centre] = incumbent_.cost();
    double for_end = budget_.used() > kLastStretch ? 0.5 : 1.0 / (walks + 1);
    if (off_centre <= incumbent_.bound().off_centre) for_end = 0;
    if (walks == incumbent_.bound().walks) for_end = std::max(for_end, 0.5);
    return random_.chance(for_end) ? steps.back().to : random_flaw(steps, random_);
  }

  [[nodiscard]] std::size_t next_shift() const {
    std::array<double, kShifts.size()> turns{};
    for (std::size_t index = 0; index < kShifts.size(); ++index) {
      const Shift& shift = kShifts[index];
      turns[index] = static_cast<double>(worked_[index]) / shift.share +
                     static_cast<double>(shift.wait_per_walk) * (incumbent_.cost().walks + 1);
    }
    return std::ranges::min_element(turns) - turns.begin();
  }

  void run_one(const auto& attempt) {
    bool is_begun = false;
    run_while([&] { return !std::exchange(is_begun, true); }, 1, [&] { return attempt; });
  }

  /// Keeps `depth` attempts under way, each made from the incumbent of its moment.
  void run_while(const auto& is_wanted, int depth, const auto& make_attempt) {
    const auto make_task = [&] {
      Means means{random_.fork(), Meter(budget_, budget_.work_left() / depth + 1),
                  budget_.memory() / budget_.threads()};
      return [attempt = make_attempt(), means]() mutable {
        Outcome outcome = attempt(means);
        return std::pair(std::move(outcome), means.meter.spent());
      };
    };
    const auto take = [&](std::pair<Outcome, Work> report) {
      budget_.charge(report.second);
      adopt(std::move(report.first));
      checkpoint_();
    };
    pool_.pipeline(depth, [&] { return goes_on() && is_wanted(); }, make_task, take);
  }

  void adopt(Outcome outcome) {
    incumbent_.raise_bound(outcome.bound);
    if (!outcome.steps) return;
    // Other repairs may have landed meanwhile. Keep them if the patch still fits.
    if (outcome.patch) {
      auto merged = apply_patch(grid_, *incumbent_.steps(), *outcome.patch);
      if (merged) incumbent_.offer(std::move(*merged));
      if (cost_of(grid_, *outcome.steps) >= incumbent_.cost()) return;
    }
    incumbent_.offer(std::move(*outcome.steps));
  }

  const Grid& grid_;
  Incumbent& incumbent_;
  Budget& budget_;
  const std::function<void()>& checkpoint_;
  Random random_;
  std::optional<Cost> settled_;  // of the last solution whose endgame was searched
  std::array<Work, kShifts.size()> worked_{};
  ThreadPool pool_;
};

}  // namespace

void search(const Grid& grid, Incumbent& incumbent, Budget& budget, std::uint64_t seed,
            const std::function<void()>& checkpoint) {
  Search(grid, incumbent, budget, seed, checkpoint).run();
}

}  // namespace gridsmith::pegged
