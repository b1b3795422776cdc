#include "gridsmith/robots/courier/intel.hpp"

#include <algorithm>

namespace gridsmith::robots {
namespace {

constexpr double kFirstHope = 0.9;
constexpr double kLastHope = 0.02;
constexpr int kSleeperTurns = 30;

}  // namespace

Intel::Intel(const World& world) : world_(world) {
  for (const Actor& rival : world.rivals()) dossiers_[rival.id].set_out_from = rival.cell;
}

void Intel::review(const Reply& reply, const Command& ours) {
  auto rival = world_.rivals().begin();  // they are in the order of the reply
  for (const Report& report : reply) {
    if (rival != world_.rivals().end() && rival->id == report.robot) watch(*rival++, report);
  }
  for (; rival != world_.rivals().end(); ++rival) watch(*rival, {});
  judge_push(ours);
}

void Intel::watch(const Actor& rival, const Report& report) {
  const Terrain& terrain = world_.terrain();
  Dossier& dossier = dossiers_[rival.id];
  dossier.standing = report.events.empty() ? dossier.standing + 1 : 0;
  if (terrain.is_base(rival.cell) || world_.has_pile(rival.cell)) {
    dossier.piles_seen.insert(rival.cell);
  }

  const bool has_walked = rival.cell != rival.came_from && report.events.size() == 1 &&
                          report.events[0].type == Event::Type::kStep;
  const bool left_a_base = has_walked && terrain.is_base(rival.came_from);
  if (left_a_base && rival.cargo.empty()) hopes_[rival.came_from] = kLastHope;
  ++dossier.steps;
  if (!has_walked || (left_a_base && rival.cargo.empty())) {
    dossier.set_out_from = has_walked ? rival.came_from : rival.cell;
    dossier.steps = int{has_walked};
  }

  if (report.events.empty() || rival.cell != rival.came_from) return;
  if (report.events[0].type == Event::Type::kDrop) towns_.insert(rival.cell);
  if (report.events[0].type == Event::Type::kPick && terrain.is_base(rival.cell)) {
    hopes_[rival.cell] = std::max(kLastHope, hope(rival.cell) * TUNE(HOPE, 0.8));
  }
}

/// If we bid to be first, and a neighbour took our tile while we went another way than we chose,
/// then it bid more.
void Intel::judge_push(const Command& ours) {
  const Terrain& terrain = world_.terrain();
  const Actor& me = world_.me();
  const Actor* const pusher = world_.rival_at(me.came_from);
  if (ours.bid < 2 || ours.verb != Verb::kMove || pusher == nullptr) return;
  if (me.cell == me.came_from || me.cell == terrain.next(me.came_from, ours.direction)) return;
  Dossier& dossier = dossiers_[pusher->id];
  dossier.is_hostile = true;
  dossier.price = std::max(dossier.price, 3 * ours.bid);
}

bool Intel::has_competition() const {
  return std::ranges::any_of(world_.rivals(),
                             [&](const Actor& rival) { return on(rival).standing < kSleeperTurns; });
}

double Intel::hope(Cell base) const {
  const auto found = hopes_.find(base);
  return found == hopes_.end() ? kFirstHope : found->second;
}

}  // namespace gridsmith::robots
