// Public. Robots: the delivery game of the ICFP 2002 programming contest. Robots fetch packages
// from bases, bid for the right to move first, and push each other into the water.
//
// Functions throw InputError for bad input. None prints, exits or handles a signal.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridsmith/core/error.hpp"

namespace gridsmith::robots {

// ---- The world

inline constexpr int kLongestSide = 1000;
inline constexpr int kMostPackages = 10'000;
inline constexpr int kMostRobots = 500;
inline constexpr int kMostAmount = 1'000'000'000;  ///< of weight, capacity and money

/// (1,1) is the south-west corner, and y grows to the north.
struct Point {
  int x = 1;
  int y = 1;

  friend auto operator<=>(const Point&, const Point&) = default;
};

inline constexpr char kFloor = '.';
inline constexpr char kBase = '@';
inline constexpr char kWall = '#';
inline constexpr char kWater = '~';

struct Map {
  std::vector<std::string> rows;  ///< north first, all of one length

  [[nodiscard]] int width() const { return rows.empty() ? 0 : static_cast<int>(rows[0].size()); }
  [[nodiscard]] int height() const { return static_cast<int>(rows.size()); }
  [[nodiscard]] bool contains(Point point) const {
    return point.x >= 1 && point.x <= width() && point.y >= 1 && point.y <= height();
  }
  /// Outside is wall.
  [[nodiscard]] char at(Point point) const {
    return contains(point) ? rows[height() - point.y][point.x - 1] : kWall;
  }
};

struct Package {
  int id = 0;
  Point base;
  Point destination;
  int weight = 0;

  friend bool operator==(const Package&, const Package&) = default;
};

struct Scenario {
  Map map;
  std::vector<Package> packages;
  /// Robot 1 takes the first, and so on, going round again if there are more robots.
  std::vector<Point> starts{Point{}};
  int capacity = 50;
  int money = 5000;
};

inline constexpr std::size_t kMostScenarioBytes = std::size_t{16} << 20;

/// The contest's two files. `source` names the bytes in errors.
Map read_map(std::string_view bytes, std::string_view source = "map");
std::vector<Package> read_packages(std::string_view bytes, const Map& map,
                                   std::string_view source = "packages");
std::string to_text(const Map& map);
std::string to_text(const std::vector<Package>& packages);

/// A whole scenario in one file. A replay reads as its scenario.
Scenario read_scenario(std::string_view bytes, std::string_view source = "scenario");
std::string to_json(const Scenario& scenario);

// ---- Generating

struct Kind {
  std::string_view name;
  std::string_view description;
};

struct Recipe {
  std::string kind = "open";
  int width = 41;
  int height = 31;
  int packages = 120;
  int players = 8;  ///< how many starts
  std::uint64_t seed = 1;
};

std::vector<Kind> kinds();

/// Every package can be delivered from every start. A recipe gives the same on every platform.
Scenario generate(const Recipe& recipe);

// ---- Games

enum class Death : std::uint8_t {
  kDrowned,
  kOutOfMoney,  ///< it bid more than it had
  kZeroBid,     ///< also the way to resign
  kMalformed,
  kTimeout,
  kDisconnected,
  kFlooded,  ///< it sent commands far ahead of the game
  kEndlessLine,
  kNotReading,
  kCrashed,  ///< its program ended before it joined
};

enum class Ending : std::uint8_t { kNoPackages, kNoRobots, kTurnLimit, kInterrupted };

std::string_view to_string(Death death);
std::string_view to_string(Ending ending);

struct RobotResult {
  int id = 0;  ///< from 1
  std::string name{};
  std::int64_t score = 0;
  int money = 0;
  std::optional<Death> death{};
  std::string log{};  ///< the last 64 KiB that its program printed
};

struct Outcome {
  std::int64_t turns = 0;  ///< replies sent
  Ending ending = Ending::kNoPackages;
  std::vector<RobotResult> robots{};
};

struct Turn {
  /// In the order in which they took effect: "2 -1 Move N" for robot 2, or "2 ! timeout".
  std::vector<std::string> commands;
  std::string reply;  ///< the server's line
};

/// A game, complete in itself.
struct Replay {
  Scenario scenario;
  std::uint64_t seed = 1;
  std::vector<Turn> turns{};
  Outcome outcome{};
};

struct Result {
  Outcome outcome;
  std::optional<Replay> replay{};  ///< if asked for; it has passed `verify`
};

struct Options {
  /// Decides ties, forced drops and the choices of built-in bots.
  std::uint64_t seed = 1;
  std::optional<std::int64_t> max_turns{};
  int timeout_ms = 5000;  ///< for each command that comes over TCP
  bool record = false;    ///< whether to keep a replay
  /// The game ends soon after this turns true. A signal handler may set it.
  const std::atomic<bool>* interrupt = nullptr;
};

/// The built-in bots, strongest first.
std::vector<Kind> bots();

struct Entrant {
  std::string name;
  /// A shell command, which gets a host and a port appended. Without one, `name` is built in.
  std::string command{};
};

/// Plays one game. Robots are numbered in the order of the entrants.
Result match(const Scenario& scenario, const std::vector<Entrant>& entrants,
             const Options& options = {});

struct Address {
  std::string host = "127.0.0.1";
  int port = 20005;  ///< for a server, 0 picks a free one
};

/// Hosts one game for whoever connects. Robots are numbered as their clients say "Player".
Result serve(const Scenario& scenario, int players, const Address& address, const Options& options,
             const std::function<void(const Address&)>& on_listening);

/// A game as one client saw it.
struct Visit {
  int id = 0;
  std::int64_t turns = 0;
  std::int64_t score = 0;
  int money = 0;
};

/// Plays a built-in bot on any server. With the server's seed, it plays as it would in `match`.
Visit play(const Address& server, std::string_view bot = "courier", std::uint64_t seed = 1);

std::string to_text(const Outcome& outcome);
std::string to_json(const Outcome& outcome);
std::string to_json(const Visit& visit);

// ---- Replays

inline constexpr std::size_t kMostReplayBytes = std::size_t{256} << 20;

/// A scenario file reads as a replay with no robots and no turns.
Replay read_replay(std::string_view bytes, std::string_view source = "replay");
std::string to_json(const Replay& replay);

struct Verdict {
  /// Every turn follows the rules, and the outcome follows from the turns.
  bool valid = false;
  std::string reason{};                        ///< why not
  std::optional<std::int64_t> illegal_turn{};  ///< from 1
  Outcome outcome{};                           ///< of the legal turns
};

Verdict verify(const Replay& replay);
std::string to_json(const Verdict& verdict);

/// The board and the scores after so many turns; by default, after all. The replay must be valid,
/// or have no robots.
std::string render_text(const Replay& replay, std::optional<std::int64_t> turn = {});

/// Gives `show` the text of each turn, from turn 0, for as long as it returns true.
void render_frames(const Replay& replay, const std::function<bool(const std::string&)>& show);

/// A picture that plays the game over and over, or a still of one turn.
std::string render_svg(const Replay& replay, std::optional<std::int64_t> turn = {});

}  // namespace gridsmith::robots
