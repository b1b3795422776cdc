#include "gridsmith/solitaire/methods/taste.hpp"

#include <cmath>
#include <cstdlib>

namespace gridsmith::solitaire {
double knob(const char* name, double usual) { const char* v = std::getenv(name); return v ? std::atof(v) : usual; } //KNOB
namespace {

/// In steps to a neighbour. It is 0 where there is no way.
std::vector<int> distances_from(const Game& game, Holes reached) {
  std::vector<int> distances(game.size());
  std::vector<int> queue;
  for_each_hole(reached, [&](int hole) { queue.push_back(hole); });
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const int hole = queue[next];
    for (const int neighbour : game.neighbours[hole]) {
      if (has(reached, neighbour)) continue;
      reached |= only(neighbour);
      distances[neighbour] = distances[hole] + 1;
      queue.push_back(neighbour);
    }
  }
  return distances;
}

}  // namespace

Taste::Taste(const Game& game, Random& random) {
  const Holes& home = random.pick(game.target.patterns);
  const std::vector<int> distances = distances_from(game, home);
  const double shore = random.real(knob("S0", 0), knob("S1", 0.2));
  const double pull = random.real(knob("P0", 0.1), knob("P1", 0.6));
  const double noise = knob("N", 0.05);
  const double shelter = random.real(knob("C0", 0), knob("C1", 1));
  std::vector<int> threats(game.size());
  for (const Leap& leap : game.leaps) ++threats[leap.over];
  const double stay = knob("H", 1);
  for (int hole = 0; hole < game.size(); ++hole) {
    const bool is_kept = has(home, hole) && game.target.fewest_pegs > 1;
    const double weight = shore * static_cast<double>(game.neighbours[hole].size()) +
                          pull * distances[hole] + (threats[hole] == 0 ? shelter : 0) - (is_kept ? stay : 0) + random.real(0, noise);
    weights.push_back(static_cast<int>(kBond * weight));
  }
}

}  // namespace gridsmith::solitaire
