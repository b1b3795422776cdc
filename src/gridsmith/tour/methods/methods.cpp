#include "gridsmith/tour/methods/methods.hpp"

#include <array>

namespace gridsmith::tour::entrants {

std::span<const Method> catalogue() {
  static constexpr auto kMethods = std::to_array<Method>({
      {{"spelunker", "Spelunker, by Andre Wilhelmus",
        "Breadth-first detours into corners, then detours that rejoin anywhere"},
       spelunker},
      {{"stalker", "stalker, by Mihai Badoiu",
        "Replaces stretches by longer ones that backtracking finds"},
       stalker},
      {{"mowing", "mowing3D, by Bob Hall",
        "Depth-first side trips, under each order of the directions"},
       mowing},
      {{"sundew", "sundew, by Fred Hicinbothem",
        "Walks by a fixed order of the directions, then adds pairs of cells"},
       sundew},
      {{"ripple", "Ripple, by Emerald Chung",
        "Puts the shortest free path between each two consecutive cells"},
       ripple},
      {{"one-tree", "Harley_Hamilton, by Chad Hurwitz",
        "Weights cells until a spanning tree is nearly a loop, then opens its cycle"},
       one_tree},
      {{"warnsdorff", "I_want_a_guide, by Kurt VandenBranden",
        "Steps to the neighbour with the fewest free neighbours, then adds pairs"},
       warnsdorff},
      {{"farthest", "Get_Back, by Tim Ruhl",
        "Steps as far from the exit as it can, then regrows from what it missed"},
       farthest},
      {{"balloon", "Witless, by Alex Popiel",
        "Pushes edges out over free pairs, and again after each depth-first detour"},
       balloon},
      {{"genetic", "Round+Round, by Daniel vanderZee",
        "Keeps the best loops, and reroutes stretches through random points"},
       genetic},
  });
  return kMethods;
}

}  // namespace gridsmith::tour::entrants
