// The server and the client over loopback, with good manners and bad.
#include <arpa/inet.h>
#include <gmock/gmock.h>
#include <sys/socket.h>
#include <unistd.h>

#include <future>

#include "robots/scenes.hpp"
#include "support/helpers.hpp"

namespace gridsmith::robots {
namespace {

constexpr int kAmpleMilliseconds = 200'000;

class RawClient {
 public:
  explicit RawClient(const Address& door) : socket_(socket(AF_INET, SOCK_STREAM, 0)) {
    const sockaddr_in address{AF_INET, htons(door.port), {htonl(INADDR_LOOPBACK)}, {}};
    EXPECT_EQ(connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
  }
  ~RawClient() { close(socket_); }
  RawClient(const RawClient&) = delete;
  RawClient& operator=(const RawClient&) = delete;

  [[nodiscard]] bool try_to_say(std::string_view text) const {
    return send(socket_, text.data(), text.size(), MSG_NOSIGNAL) == std::ssize(text);
  }
  void say(std::string_view text) const { EXPECT_TRUE(try_to_say(text)); }
  void hang_up() const { shutdown(socket_, SHUT_WR); }

  /// Fewer lines if the connection ends first.
  [[nodiscard]] std::string hear(int lines = 1'000'000) const {
    std::string text;
    for (char byte = 0; lines > 0 && recv(socket_, &byte, 1, 0) == 1; lines -= int{byte == '\n'}) {
      text += byte;
    }
    return text;
  }

 private:
  int socket_;
};

class RobotsServer : public testing::Test {
 protected:
  Address open(int players) {
    game = std::async(std::launch::async, [this, players] {
      return serve(scenario, players, {.port = 0}, options,
                   [&](const Address& address) { door.set_value(address); });
    });
    return door.get_future().get();
  }

  /// How robot 1 dies of `misbehave`. The game must go on for robot 2.
  std::optional<Death> death_by(const std::function<void(const RawClient&)>& misbehave) {
    scenario.packages.push_back({8, {2, 2}, {1, 1}, 99});
    scenario.money = kMostAmount;
    const Address address = open(2);
    const RawClient rogue(address);
    rogue.say("Player\n");
    EXPECT_EQ(rogue.hear(1), "3 2\n");
    auto other = std::async(std::launch::async, [&] {
      const RawClient honest(address);
      honest.say("Player\n");
      EXPECT_THAT(honest.hear(5), testing::EndsWith("#2 X 2 Y 2\n"));
      while (!honest.hear(1).empty()) {
        honest.say("1 Drop\n");
        if (honest.hear(1) == "#2\n") break;
      }
      EXPECT_EQ(honest.hear(1), "7 3 1 10 8 1 1 99\n");
      honest.say("0 Drop\n");
      return honest.hear();
    });
    misbehave(rogue);
    EXPECT_EQ(other.get(), "#2\n");
    return game.get().outcome.robots[0].death;
  }

  Scenario scenario{{{".@~", "..."}}, {{7, {2, 2}, {3, 1}, 10}}, {{1, 1}, {2, 2}}};
  Options options{.timeout_ms = kAmpleMilliseconds, .record = true};
  std::promise<Address> door;
  std::future<Result> game;
};

TEST_F(RobotsServer, SpeaksTheProtocolToTheByte) {
  const Address address = open(1);
  EXPECT_EQ(address.host, "127.0.0.1");
  const RawClient silent(address);
  const RawClient stranger(address);
  stranger.say("GET / HTTP/1.0\r\n");
  EXPECT_EQ(stranger.hear(), "");

  const RawClient client(address);
  client.say("Player \r\n");
  EXPECT_EQ(client.hear(6), "3 2\n...\n.@~\n1 50 5000\n#1 X 1 Y 1\n\n");
  client.say("1 Move N\n1  Move E \r\n1 Pick 7 \n-3 Move S\n1 Mo");
  client.say("ve E\n1 Drop 7\n");
  EXPECT_EQ(client.hear(), "#1 N\n\n#1 E\n7 3 1 10\n#1 P 7\n\n#1 S\n\n#1 E\n\n#1 D 7\n");
  EXPECT_EQ(game.get().outcome.robots[0].money, 4992);
}

TEST_F(RobotsServer, SurvivesRubbish) {
  EXPECT_EQ(death_by([](const RawClient& rogue) { rogue.say({"\xff\0?\n", 4}); }),
            Death::kMalformed);
}

TEST_F(RobotsServer, SurvivesADisconnection) {
  EXPECT_EQ(death_by([](const RawClient& rogue) { rogue.hang_up(); }), Death::kDisconnected);
}

TEST_F(RobotsServer, SurvivesAnEndlessLine) {
  const auto babble = [](const RawClient& rogue) {
    while (rogue.try_to_say(std::string(65536, '1'))) {
    }
  };
  EXPECT_EQ(death_by(babble), Death::kEndlessLine);
}

TEST_F(RobotsServer, SurvivesAFlood) {
  const auto flood = [](const RawClient& rogue) {
    std::string commands;
    while (commands.size() < 65536) commands += "1 Drop\n";
    while (rogue.try_to_say(commands)) {
    }
  };
  EXPECT_EQ(death_by(flood), Death::kFlooded);
}

TEST_F(RobotsServer, KillsAClientThatNeverReads) {
  scenario.starts = {{2, 2}};
  for (int id = 8; id < 5000; ++id) {
    scenario.packages.push_back({id * 100'000, {2, 2}, {1, 1}, kMostAmount});
  }
  const RawClient deaf(open(1));
  std::string script = "Player\n";
  for (int turn = 0; turn < 4000; ++turn) script += "1 Drop\n";
  deaf.say(script);
  EXPECT_EQ(game.get().outcome.robots[0].death, Death::kNotReading);
}

TEST_F(RobotsServer, KillsAClientThatHangs) {
  options.timeout_ms = 20;
  const Address address = open(1);
  // On a busy machine even the greeting can be late, and then the server waits for another.
  for (bool is_seated = false; !is_seated;) {
    const RawClient sleeper(address);
    is_seated = sleeper.try_to_say("Player\n") && !sleeper.hear().empty();
  }
  EXPECT_EQ(game.get().outcome.robots[0].death, Death::kTimeout);
}

TEST_F(RobotsServer, StopsWaitingWhenInterruptedAndRefusesATakenPort) {
  std::atomic<bool> interrupt = false;
  options.interrupt = &interrupt;
  const Address address = open(2);
  EXPECT_THAT(test::refusal([&] { serve(scenario, 1, address, {}, {}); }),
              testing::HasSubstr("cannot listen on 127.0.0.1:"));
  interrupt = true;
  EXPECT_EQ(game.get().outcome.ending, Ending::kInterrupted);
}

TEST_F(RobotsServer, TellsAClientItsOwnScore) {
  const Visit visit = play(open(1), *make_bot("courier"));
  const Outcome outcome = game.get().outcome;
  EXPECT_EQ(visit.score, 10);
  EXPECT_EQ(visit.turns, outcome.turns);
  EXPECT_EQ(visit.money, outcome.robots[0].money);
}

TEST(RobotsMatch, GivesTheSameGameInProcessAndOverTcp) {
  std::vector<Entrant> local;
  std::vector<Entrant> remote;
  for (const std::string name : {"courier", "busy-bee", "bully", "greedy"}) {
    local.push_back({name});
    remote.push_back(
        {name, "'" GRIDSMITH_PROGRAM_FOLDER "/gridsmith' robots bot --seed 5 --bot " + name});
  }
  const auto replay_of = [](const std::vector<Entrant>& entrants) {
    const Options options{5, 150, kAmpleMilliseconds, true};
    return to_json(match(small_scenario("maze", 2), entrants, options).replay.value_or(Replay()));
  };
  EXPECT_EQ(replay_of(local), replay_of(remote));
}

TEST(RobotsMatch, KeepsTheLastWordsOfAProgramThatCrashes) {
  const Scenario scenario = small_scenario("open", 1);
  const std::vector<RobotResult> robots =
      match(scenario, {{"bad", "echo oops >&2; false"}, {"greedy"}},
            {.timeout_ms = kAmpleMilliseconds})
          .outcome.robots;
  EXPECT_EQ(robots[0].death, Death::kCrashed);
  EXPECT_EQ(robots[0].log, "oops\n");
  EXPECT_EQ(robots[1].score, total_weight(scenario));
}

}  // namespace
}  // namespace gridsmith::robots
