import assert from "node:assert/strict";

const hole = (visit, name) => visit.page.locator(`[data-name=${name}]`);

export default {
  async "is played, hinted, undone, solved and stepped through"(visit) {
    await visit.sees("32 pegs");
    await visit.control("combobox", "Classic").selectOption("Triangle of 15");
    await visit.sees("14 pegs");
    await visit.control("switch", "Show which jumps still win").check();
    await visit.sees("2 of 2 jumps");
    await hole(visit, "a3").click();
    await hole(visit, "a1").click();
    await visit.sees("13 pegs");
    await visit.page
      .getByRole("button", { name: /, loses$/ })
      .first()
      .click();
    await visit.sees(/^0 of \d jumps/);
    await visit.press("Undo");
    await visit.sees("13 pegs");

    await visit.press("Shortest solution");
    await visit.sees("moves, proved fewest");
    await visit.press("Step forward");
    await visit.sees("Jump 2 of 13");
    await visit.control("slider", "Jump").press("End");
    await visit.sees("You reached the goal");
    assert.match(await visit.runSuggestedCommand("Board", "Solution"), /^valid/);
  },

  async "says why a position is impossible, and is drawn on by keyboard"(visit) {
    await visit.sees("32 pegs");
    await visit.paste("XXX\nXX?\n");
    await visit.seesError("pasted text:2:3: found '?'");
    await visit.paste("goal: e1\nXXOOO\n");
    await visit.sees("goal: a peg on e1");
    await visit.press("Any solution");
    await visit.sees("Proved impossible");
    await visit.sees("position class");
    assert.match(await hole(visit, "c1").getAttribute("aria-label"), /a possible finish/);

    await visit.choose("Peg");
    await hole(visit, "c1").press("ArrowRight");
    await visit.tab.keyboard.press("Enter");
    await visit.press("Any solution");
    await visit.sees("A solution in 1 move");
  },
};
