// What passes between the game and a player: all that the protocol says, and nothing more.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "gridsmith/robots/rules/terrain.hpp"

namespace gridsmith::robots {

/// A package, as a robot sees it on its tile.
struct Parcel {
  int id = 0;
  Point destination;
  int weight = 0;

  friend bool operator==(const Parcel&, const Parcel&) = default;
};

enum class Verb : std::uint8_t { kMove, kPick, kDrop };

struct Command {
  std::int64_t bid = 1;
  Verb verb = Verb::kDrop;
  Direction direction = kNorth;
  std::vector<int> ids{};
  std::optional<Death> fault{};  ///< why no command came

  static Command move(Direction direction, std::int64_t bid = 1) {
    return {bid, Verb::kMove, direction};
  }
  static Command pick(std::vector<int> ids) { return {1, Verb::kPick, kNorth, std::move(ids)}; }
  static Command drop(std::vector<int> ids) { return {1, Verb::kDrop, kNorth, std::move(ids)}; }
  static Command wait() { return {}; }
  static Command resign() { return {.bid = 0}; }
  static Command failed(Death cause) { return {.fault = cause}; }

  friend bool operator==(const Command&, const Command&) = default;
};

struct Event {
  enum class Type : std::uint8_t { kStep, kPick, kDrop, kJoin };

  Type type = Type::kStep;
  Direction direction = kNorth;  ///< of a step
  int package = 0;               ///< picked or dropped
  Point place{};                 ///< of joining

  friend bool operator==(const Event&, const Event&) = default;
};

/// What happened to one robot in a turn.
struct Report {
  int robot = 0;
  std::vector<Event> events{};

  friend bool operator==(const Report&, const Report&) = default;
};

using Reply = std::vector<Report>;

struct Briefing {
  const Map& map;
  int id;
  int capacity;
  int money;
  const Reply& arrivals;  ///< every robot joins
};

/// A built-in bot, or the far end of a connection.
class Player {
 public:
  virtual ~Player() = default;

  virtual void begin(const Briefing& briefing) = 0;
  /// Every player is prompted before any must decide, so those elsewhere think side by side.
  virtual void prompt(std::span<const Parcel> /*here*/) {}
  virtual Command decide(std::span<const Parcel> here) = 0;
  virtual void observe(const Reply& reply) = 0;
  /// Its robot is dead, or the game is over.
  virtual void dismiss() {}
};

}  // namespace gridsmith::robots
