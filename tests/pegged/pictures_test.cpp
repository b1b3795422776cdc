#include <gmock/gmock.h>

#include "gridsmith/pegged/pegged.hpp"
#include "support/helpers.hpp"

namespace gridsmith::pegged {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(RenderText, ShowsTheStartTheWalksAndTheEnd) {
  EXPECT_EQ(render_text(read_problem("Tiny\nXOXO\n_OO_"), read_solution("a1-b1 b1-d1")),
            "Tiny\n\n"
            "  a b c d\n1 X . X .\n2   . .\n\n"
            "Walks:\n  move 1: a1-b1\n\n"
            "At the end:\n  a b c d\n1 . . . X\n2   . .\n\n"
            "2 pegs in 6 holes: 2 moves, 1 walk, distance 2\n");
}

TEST(RenderText, WritesLongColumnNamesDownwards) {
  EXPECT_THAT(render_text(read_problem(std::string(28, 'O'))),
              HasSubstr("     a a\n  a b c d e f g h i j k l m n o p q r s t u v w x y z a b\n"));
}

TEST(RenderSvg, MovesOnePegAndFadesTheOther) {
  const std::string svg = render_svg(read_problem("XOXO"), read_solution("a1-b1 b1-d1"));
  // Pauses of 1.5 s before and after two moves of 0.5 s.
  EXPECT_THAT(svg, HasSubstr("values='0 0;0 0;20 0;20 0;60 0;60 0' "
                             "keyTimes='0;0.3750000;0.5000000;0.5000000;0.6250000;1' dur='4.0s'"));
  EXPECT_THAT(svg, HasSubstr("values='1;1;0;0' keyTimes='0;0.5000000;0.6250000;1'"));
  EXPECT_THAT(render_svg(read_problem("XOXO")), Not(HasSubstr("<animate")));
}

TEST(Render, KeepsATitleText) {
  const Problem problem{read_problem("XXO").board, "</title><script>&\x1b[2J\xff"};
  EXPECT_THAT(render_svg(problem), HasSubstr("&lt;/title&gt;&lt;script&gt;&amp;\ufffd[2J\ufffd"));
  EXPECT_THAT(render_svg(problem), Not(HasSubstr("<script")));
  EXPECT_THAT(render_text(problem), Not(HasSubstr("\x1b")));
}

TEST(Render, DrawsAnUnfinishedSolutionButNoIllegalOne) {
  const Problem problem = read_problem("XXOX");
  EXPECT_THAT(render_svg(problem, read_solution("a1-c1")), HasSubstr("2 pegs left"));
  EXPECT_THAT(test::refusal([&] { render_svg(problem, read_solution("a1-b1")); }),
              HasSubstr("move 1, a1-b1"));
}

}  // namespace
}  // namespace gridsmith::pegged
