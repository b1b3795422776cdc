#include <gmock/gmock.h>

#include "gridsmith/pegged/pegged.hpp"
#include "support/helpers.hpp"

namespace gridsmith::pegged {
namespace {

using pegs::Cell;
using testing::HasSubstr;

Verdict replay(std::string_view board, std::string_view moves) {
  return verify(read_problem(board), read_solution(moves));
}

TEST(Checker, ScoresAValidSolution) {
  const Verdict verdict = replay("XOXO\nOOOO", "a1-b1 b1-d1");
  EXPECT_TRUE(verdict.valid);
  EXPECT_EQ(to_string(verdict), "2 moves, 1 walk, distance 2");  // the centre is c2
  EXPECT_EQ(to_json(verdict),
            R"({"format_version":1,"valid":true,"reason":null,"illegal_move":null,)"
            R"("moves":2,"walks":1,"distance":2,"pegs_left":1})");
}

TEST(Checker, NamesTheFirstIllegalMoveAndWhy) {
  const auto why = [](std::string_view moves) { return replay("XXOO\nX_OO\nXOOO", moves).reason; };
  EXPECT_EQ(why("a1-c1 a1-b1 z9-z8"), "move 2, a1-b1: there is no peg at a1");
  EXPECT_THAT(why("a3-a4"), HasSubstr("a4 is off the board"));
  EXPECT_THAT(why("a2-b2"), HasSubstr("no hole at b2"));
  EXPECT_THAT(why("b1-c2"), HasSubstr("only along a row or a column"));
  EXPECT_THAT(why("a1-d1"), HasSubstr("walks one hole or jumps two"));
  EXPECT_THAT(why("a1-a1"), HasSubstr("walks one hole or jumps two"));
  EXPECT_THAT(why("a1-b1"), HasSubstr("b1 is not empty"));
  EXPECT_THAT(why("a1-a3"), HasSubstr("a3 is not empty"));
  EXPECT_THAT(why("b1-d1"), HasSubstr("no peg to jump at c1"));
  EXPECT_THAT(why("a2-c2"), HasSubstr("no peg to jump at b2"));
}

TEST(Checker, WantsExactlyOnePegLeft) {
  EXPECT_TRUE(replay("OXO", "").valid);
  EXPECT_FALSE(replay("OOO", "").valid);
  const Verdict verdict = replay("XXOX", "a1-c1");
  EXPECT_FALSE(verdict.valid);
  EXPECT_EQ(verdict.illegal_move, std::nullopt);
  EXPECT_EQ(verdict.reason, "2 pegs are left after 1 move, not one");
}

TEST(Generate, MakesSolvableBoardsOfEveryKindAndSize) {
  for (const Kind& kind : kinds()) {
    for (const auto& [rows, columns] :
         {std::pair{1, 1}, {1, 2}, {2, 2}, {1, 30}, {30, 1}, {2, 17}, {3, 5}, {8, 8}, {17, 9}}) {
      for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        const Problem problem = generate({std::string(kind.name), rows, columns, seed});
        ASSERT_EQ(std::pair(problem.board.rows(), problem.board.columns()),
                  std::pair(rows, columns));
        ASSERT_EQ(read_problem(to_text(problem)).board, problem.board);
        ASSERT_TRUE(solve(problem, {}, {.work = 1, .threads = 1}).solution) << to_text(problem);
      }
    }
  }
}

TEST(Generate, FillsBoardsAsItsKindsSay) {
  const auto percent = [](const std::string& kind, Cell cell) {
    return generate({kind, 100, 100}).board.count(cell) / 100.0;
  };
  EXPECT_NEAR(percent("half", Cell::kPeg), 50, 2);
  EXPECT_NEAR(percent("sparse", Cell::kPeg), 20, 2);
  EXPECT_NEAR(percent("rubble", Cell::kNoHole), 15, 2);
  EXPECT_NEAR(percent("dense", Cell::kEmpty), 3, 1);
  EXPECT_EQ(percent("full", Cell::kEmpty), 0.01);
}

TEST(Generate, FollowsItsSeed) {
  EXPECT_EQ(to_text(generate({"rubble", 3, 12, 1})), "XXOXXXXXXXOX\nXXXO_XXOXOOO\n_XXOO_XXXXXO\n");
  EXPECT_NE(generate({.seed = 1}).board, generate({.seed = 2}).board);
}

TEST(Generate, RefusesWhatItCannotMake) {
  EXPECT_THAT(test::refusal([] { generate({"soup"}); }), HasSubstr("expected one of half, sparse"));
  EXPECT_THAT(test::refusal([] { generate({"half", 0, 5}); }), HasSubstr("1 to 512"));
  EXPECT_THAT(test::refusal([] { generate({"half", 1 << 30, 1 << 30}); }), HasSubstr("1 to 512"));
}

}  // namespace
}  // namespace gridsmith::pegged
