#include "gridsmith/solitaire/methods/exhaustion.hpp"

#include "gridsmith/solitaire/levels/pincer.hpp"

namespace gridsmith::solitaire {
namespace {

struct Ancestors {
  Word roots = 0;

  void merge(Ancestors other) { roots |= other.roots; }
};

template <class Set>
using Descent = Pincer<Inherit<Set, Ancestors>>;

}  // namespace

std::optional<Path> exhaust(const Game& game, Effort& effort, const Interlude& interlude) {
  return with_set_type(game, [&]<class Set>(Set) {
    Terrain<Set> terrain(game);
    Descent<Set> pincer(terrain, {.roots = {{narrowed<Set>(game.start)}}, .keeps_layers = true},
                        effort);
    std::optional<Path> path;
    const auto on_meeting = [&](const auto& meeting) {
      if (!path) path = pincer.path_through(meeting, [](auto...) { return 0; });
    };
    while (!path && !interlude() && pincer.step(on_meeting)) {
    }
    return path;
  });
}

Word winning_leaps(const Game& game, std::span<const int> leaps, Effort& effort,
                   const Interlude& interlude) {
  return with_set_type(game, [&]<class Set>(Set) {
    typename Descent<Set>::Setup setup;
    for (int index = 0; const int leap : leaps) {
      setup.roots.push_back({narrowed<Set>(game.start ^ game.leaps[leap].holes()), {bit(index++)}});
    }
    Terrain<Set> terrain(game);
    Descent<Set> pincer(terrain, std::move(setup), effort);
    Word winners = 0;
    const auto on_meeting = [&](const auto& meeting) { winners |= meeting.forwards.roots; };
    while (!interlude() && pincer.step(on_meeting)) {
    }
    return winners;
  });
}

}  // namespace gridsmith::solitaire
