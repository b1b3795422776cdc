// `gridsmith robots`, run by a shell as its users run it.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/shell.hpp"

namespace gridsmith::robots {
namespace {

using testing::HasSubstr;

class RobotsCommand : public test::Shell {
 protected:
  RobotsCommand() { run("cp '" GRIDSMITH_EXAMPLES "'/robots/* ."); }

  static std::string on_harbour(const std::string& verb) {
    return "gridsmith robots " + verb +
           " --map harbour.map --packs harbour.packs --timeout 200000 ";
  }
  nlohmann::json json_of(const std::string& script) {
    return nlohmann::json::parse(run(script).out);
  }
};

TEST_F(RobotsCommand, PlaysRecordsChecksAndDrawsAMatch) {
  const auto result = json_of(on_harbour("match") +
                              "--bot idle --bot courier --start 21,5 --start 1,1 --money 400 "
                              "--replay game.json --json");
  EXPECT_EQ(result["robots"][0]["name"], "idle");
  EXPECT_EQ(result["robots"][1]["id"], 2);
  EXPECT_EQ(result["robots"][1]["score"], 245);
  EXPECT_TRUE(result["robots"][1]["death"].is_null());
  EXPECT_EQ(json_of("gridsmith robots verify game.json --json")["turns"], result["turns"]);
  EXPECT_THAT(run("gridsmith robots render game.json --turn 0").out, HasSubstr("###...1\n"));
  EXPECT_THAT(run("gridsmith robots render game.json --play").out, HasSubstr("turn 9 of"));
  EXPECT_THAT(run("gridsmith robots render game.json -o g.svg && cat g.svg").out,
              HasSubstr("<animate"));
  const Ran forged = run("sed s/245/246/ game.json | gridsmith robots verify -");
  EXPECT_EQ(forged.code, 1);
  EXPECT_THAT(forged.out, HasSubstr("illegal: "));
}

TEST_F(RobotsCommand, ServesABotOnAFreePort) {
  const Ran ran = run(on_harbour("serve") +
                      "--players 1 --port 0 | (read listening on door; "
                      "gridsmith robots bot ${door%:*} ${door#*:} --bot greedy; cat)");
  EXPECT_THAT(ran.out, HasSubstr("robot 1: score 245 after"));
  EXPECT_THAT(ran.out, HasSubstr("no packages left"));
}

TEST_F(RobotsCommand, RunsThePythonExample) {
  const auto result = json_of(on_harbour("match") + "--bot 'python3 client.py' --json");
  EXPECT_EQ(result["robots"][0]["score"], 245) << result;
}

TEST_F(RobotsCommand, GeneratesBothFormsOfAScenario) {
  const std::string generate = "gridsmith robots generate --kind islands --packages 9 ";
  const std::string play = "gridsmith robots match --bot greedy --bot bully ";
  const Ran piped = run(generate + "| " + play + "-");
  EXPECT_THAT(piped.out, HasSubstr("bully"));
  EXPECT_EQ(run(play + "--map m --packs p $(" + generate + "--map m --packs p)").out, piped.out);
}

TEST_F(RobotsCommand, RanksBotsAndResumes) {
  const std::string cup = on_harbour("tournament") +
                          "--bot greedy --bot false --checkpoint cup.json --replays games --json ";
  EXPECT_EQ(json_of(cup + "--rounds 1")["games"], 2);
  const auto standings = json_of(cup + "--rounds 2");
  EXPECT_EQ(standings["resumed"], 2);
  EXPECT_EQ(standings["bots"][0]["wins"], 4);
  EXPECT_EQ(standings["bots"][1]["crashes"], 4);
  EXPECT_EQ(run("gridsmith robots verify games/game-4.json").code, 0);
}

TEST_F(RobotsCommand, RefusesBadInputAndLosesNothing) {
  const std::string match = on_harbour("match") + "--bot idle ";
  expect_refusal(match + "--bot curier", "found 'curier', expected courier, busy-bee");
  expect_refusal(match + "--start 1,10", "the start 1,10 is in water");
  expect_refusal(match + "--start 3", "--start");
  expect_refusal(match + "--replay harbour.map", "would overwrite an input");
  expect_refusal("gridsmith robots match --bot idle --map harbour.map", "--packs");
  expect_refusal("gridsmith robots match --bot idle harbour.map", "goes after --map");
  expect_refusal(on_harbour("tournament") + "--bot idle --checkpoint harbour.packs",
                 "harbour.packs");
  EXPECT_EQ(run(match + "--max-turns 1").code, 0);
}

}  // namespace
}  // namespace gridsmith::robots
