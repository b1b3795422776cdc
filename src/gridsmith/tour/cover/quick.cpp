#include "gridsmith/tour/cover/quick.hpp"

#include "gridsmith/tour/cover/squares.hpp"
#include "gridsmith/tour/cover/worm.hpp"

namespace gridsmith::tour {

void spread(Cover& cover, Random random, Meter& meter) {
  const Network& network = cover.network();
  tile_with_squares(cover, meter);
  Worm worm(network, random.fork());
  const Work enough = meter.spent() + Work(100) * network.size();
  for (int patience = 16; patience < 16 * network.size(); patience *= 3) {
    const int before = cover.length();
    for (Vertex vertex = 0; vertex < network.size(); ++vertex) {
      if (!cover.is_bare(vertex)) continue;
      if (meter.stopped() || meter.spent() > enough) return;
      const Edge forced{vertex, random.pick(network.neighbours(vertex))};
      worm.run(cover, {forced, cover.length() + 0, patience, network.root(), random.chance(0.5) ? Worm::Gait::kRoaming : Worm::Gait::kGreedy}, meter);
      cover.forget();
    }
    if (cover.length() == before && patience > 1000) return;
  }
}

}  // namespace gridsmith::tour
