// A game, driven through the public header as any front end would.
#include <gmock/gmock.h>

#include "queens/boards.hpp"
#include "support/helpers.hpp"

namespace gridsmith::queens {
namespace {

using test::refusal;
using testing::HasSubstr;
using Phase = Game::Phase;

TEST(QueensGame, IsWonByFollowingTheHintsEvenAgainstPerfect) {
  for (int size = kLeastSize; size <= kMostSize; ++size) {
    for (const Mode mode : {Mode::kNormal, Mode::kColumns, Mode::kFixOne}) {
      Game game({.size = size, .mode = mode, .opponent = Opponent::kPerfect});
      EXPECT_EQ(game.state().yours.queens, game.state().theirs.queens);
      if (mode == Mode::kFixOne) game.play(game.hint());
      const int distance = distance_of(game.state().yours);
      while (!game.is_over()) game.play(game.hint());
      EXPECT_EQ(game.state().phase, Phase::kWon);
      EXPECT_EQ(game.state().moves, distance);
      EXPECT_EQ(game.state().reply + game.state().remark + game.hint(), "");
      EXPECT_EQ(distance_of(game.state().theirs), 1);
    }
  }
}

TEST(QueensGame, IsLostByWastingAMoveAgainstPerfect) {
  Game game({.opponent = Opponent::kPerfect}, board(kThreeFromPeace).queens);
  for (const char* const move : {"a1 a2", "A2-A1", "a1a2"}) game.play(move);
  EXPECT_EQ(game.state().phase, Phase::kLost);
  EXPECT_EQ(game.state().played, "a1-a2");
  EXPECT_TRUE(attacked(game.state().theirs).empty());
  EXPECT_EQ(refusal([&] { game.play("a2-a1"); }), "the game is over");
  EXPECT_TRUE(game.undo());
  EXPECT_EQ(game.state().phase, Phase::kMoving);
}

TEST(QueensGame, ChargesNoTurnForAnIllegalMove) {
  Game game({}, board(kThreeFromPeace).queens);
  EXPECT_EQ(refusal([&] { game.play("a1-b3"); }), "there is already a queen on b3");
  EXPECT_EQ(refusal([&] { game.play("a:c"); }), "found 'a:c', expected a move such as a1-c3");
  EXPECT_EQ(game.state().moves, 0);
  EXPECT_EQ(game.state().theirs.queens, board(kThreeFromPeace).queens);
  EXPECT_FALSE(game.undo());
}

TEST(QueensGame, TakesBackBothMovesAndRepeatsTheReply) {
  Game game({.drunk = 80}, board(kDiagonal).queens);
  game.play("a1-a2");
  const Game::State first = game.state();
  EXPECT_TRUE(game.undo());
  EXPECT_EQ(game.state().yours.queens, board(kDiagonal).queens);
  EXPECT_EQ(game.state().theirs.queens, board(kDiagonal).queens);
  game.play("b2-b5");
  EXPECT_EQ(game.state().reply, first.reply);
}

TEST(QueensGame, FixesOnlyQueensThatLieInASolution) {
  const Settings settings{.size = 4, .mode = Mode::kFixOne};
  Game game(settings, board("a1 a2 b2 c1").queens);
  EXPECT_EQ(game.state().phase, Phase::kFixing);
  EXPECT_THAT(refusal([&] { game.play("a1"); }), HasSubstr("may not be fixed"));
  EXPECT_EQ(refusal([&] { game.play("a3"); }), "there is no queen on a3 to fix");
  game.play("c1");
  EXPECT_EQ(game.state().theirs.fixed, square("c1"));
  EXPECT_EQ(game.state().yours.fixed, square("a2"));
  EXPECT_EQ(refusal([&] { game.play("a2-a3"); }), "the queen on a2 is fixed");
  EXPECT_THAT(refusal([&] { Game(settings, board("a1 b2 c3 d4").queens); }),
              HasSubstr("no queen may be fixed"));
}

TEST(QueensGame, RefusesBadSettings) {
  EXPECT_THAT(refusal([] { Game({.size = 13}); }), HasSubstr("expected 4 to 12"));
  EXPECT_THAT(refusal([] { Game({.drunk = 101}); }), HasSubstr("expected 0 to 100"));
  EXPECT_THAT(refusal([] { Game({.size = 4}, board("a2 b4 c1 d3").queens); }),
              HasSubstr("at peace already"));
}

TEST(QueensGame, LetsSquiffyDrinkAsItGoes) {
  const auto first_reply = [](Game game) {
    game.play(game.hint());
    return game.state().reply;
  };
  Game game({.drunk = 0});
  const std::string sober = first_reply(game);
  game.set_drunk(100);
  EXPECT_EQ(first_reply(game), first_reply(Game({.drunk = 100})));
  EXPECT_NE(first_reply(game), sober);
  EXPECT_THAT(refusal([&] { game.set_drunk(101); }), HasSubstr("expected 0 to 100"));
  EXPECT_EQ(game.settings().drunk, 100);
}

TEST(QueensGame, HasARemarkFromSquiffyNowAndThenAndAlwaysAtTheEnd) {
  int turns = 0;
  int remarks = 0;
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    Game game({.seed = seed});
    for (game.play(game.hint()); !game.is_over(); game.play(game.hint())) {
      ++turns;
      remarks += static_cast<int>(!game.state().remark.empty());
    }
    EXPECT_NE(game.state().remark, "");
  }
  EXPECT_GT(remarks, turns / 5);
  EXPECT_LT(remarks, turns * 2 / 3);
}

}  // namespace
}  // namespace gridsmith::queens
