#include "gridsmith/pegged/methods/methods.hpp"

#include <array>

namespace gridsmith::pegged::entrants {

std::span<const Method> catalogue() {
  static constexpr auto kMethods = std::to_array<Method>({
      {{"snail", "PegTheSnail, by Gerhard Lutz",
        "Tree search in the neighbourhood of the farthest peg"},
       play_snail},
      {{"pickquick", "PickQuick, by Giorgio DiFalco",
        "Searches long lines among the farthest pegs, and plays most of the best"},
       play_pickquick},
      {{"whirligig", "whirligig, by Franz Korntner",
        "A beam that moves the farthest pegs, ranked by squared distances to the centre"},
       play_whirligig},
      {{"rules", "pegjumping, by Paul Nelson",
        "From the farthest peg inwards, the first of three rules that fits"},
       play_rules},
      {{"lookahead", "Solo, by Aivars Zogla", "A shallow search over the best few moves"},
       play_lookahead},
      {{"greedy", "hiqqup, by Warren Montgomery",
        "The jump, or else the walk, that most lowers the squared distances to the centre"},
       play_greedy},
      {{"energy", "ePeg, by Paul Leventis",
        "A beam ranked by the squared distances between all pairs of pegs"},
       play_energy},
      {{"goal", "JPeg, by Paul Banta and Rex Jolliff",
        "Brings a partner to the worst peg, then tries to beat that depth first"},
       play_goal},
      {{"genetic", "Pegasus, by Ken Bateman",
        "Evolves a moving point of attention, and the weights that choose each move"},
       play_genetic},
      {{"random", "Pegbiter, by Andre Wilhelmus", "Random jumps, or else random walks"},
       play_random},
  });
  return kMethods;
}

}  // namespace gridsmith::pegged::entrants
