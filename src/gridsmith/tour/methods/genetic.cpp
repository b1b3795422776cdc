// After Round+Round, by Daniel vanderZee.
//
// Keep the best few loops. A child is a copy of one in which random stretches are cut out and
// rerouted through random points, wherever that loses no length. It takes the place of the worst.
#include <algorithm>
#include <vector>

#include "gridsmith/tour/methods/flood.hpp"
#include "gridsmith/tour/methods/methods.hpp"

namespace gridsmith::tour::entrants {
namespace {

/// Out to a random point among the nearest so many, and on from there to the far side of the gap.
Path reroute(Circuit& circuit, Flood& flood, Vertex from, int reach) {
  Site& site = circuit.site();
  const Vertex goal = circuit.next(from);
  int left = reach;
  flood.run(from, [&](Vertex) { return --left == 0; });
  if (flood.reached().empty()) return {};
  Path path = flood.path_to(site.random().pick(flood.reached()));
  if (site.network().adjacent(path.back(), goal)) return path;

  for (const Vertex vertex : path) circuit.hold(vertex);
  left = 8 * reach;
  const auto is_back = [&](Vertex vertex) { return site.network().adjacent(vertex, goal); };
  const Path back = flood.run(path.back(), [&](Vertex end) { return is_back(end) || --left == 0; });
  for (const Vertex vertex : path) circuit.release(vertex);
  if (back.empty() || !is_back(back.back())) return {};
  path.insert(path.end(), back.begin(), back.end());
  return path;
}

Loop mutate(Site& site, const Loop& parent) {
  Circuit circuit(site, parent);
  Flood flood(circuit);
  circuit.sweep([&](Vertex from) {
    if (circuit.room(from) == 0) return false;
    const Path old = circuit.cut(from, site.random().below(static_cast<int>(KNOB("CUT", 5))));
    const Path found = reroute(circuit, flood, from, KNOB("REACH", 4) * site.draw_scale());
    circuit.insert(from, found.size() >= old.size() ? found : old);
    return found.size() > old.size();
  });
  return circuit.loop();
}

}  // namespace

Attempts genetic() {
  return [population = std::vector<Loop>()](Site& site) mutable {
    site.shuffle_ways();
    if (population.size() < KNOB("POP", 4)) {
      return population.emplace_back(mutate(site, first_loop(site.network())));
    }
    const Loop& one = site.random().pick(population);
    const Loop& other = site.random().pick(population);
    const Loop child = mutate(site, one.size() > other.size() ? one : other);
    return *std::ranges::min_element(population, {}, std::ranges::size) = child;
  };
}

}  // namespace gridsmith::tour::entrants
