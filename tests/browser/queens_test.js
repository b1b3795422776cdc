import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const START = "Q....\n..Q..\n.Q...\n....Q\n...Q.\n";

const square = (visit, board, name) =>
  visit.control("group", board).locator(`[data-name^=${name}]`);

async function start(visit, mode, opponent) {
  await visit.choose(mode);
  await visit.choose(opponent);
  await visit.paste(START);
  await visit.control("textbox", "Text").waitFor({ state: "hidden" });
}

/** Does as the hint says, and waits for the reply. */
async function followHint(visit) {
  const turns = visit.control("list", "Turns").getByRole("listitem");
  const before = await turns.count();
  await visit.press("Hint");
  const [, isFix, choice] = /Hint: (fix )?(\S+)\./.exec(
    await visit.page.getByRole("status").textContent(),
  );
  for (const name of choice.split(/[-:]/)) {
    const squares = square(visit, isFix ? "The opponent’s board" : "Your board", name);
    await (
      name.length === 1 ? squares.filter({ has: visit.tab.locator(".queen") }) : squares
    ).click();
  }
  await turns.nth(before).waitFor();
}

export default {
  async "is won in each mode by following the hints"(visit) {
    for (const mode of ["Normal", "Columns", "Fix one"]) {
      await start(visit, mode, "Perfect");
      while (await visit.control("button", "Hint").isEnabled()) await followHint(visit);
      await visit.sees("You win");
    }
  },

  async "pours Squiffy a drink, undoes, and shows the heat"(visit) {
    await visit.sees("Your move");
    await visit.control("slider", "Drink").press("End");
    await visit.sees("100% drunk");
    const [request] = await Promise.all([
      visit.tab.waitForRequest(/queens\/play/),
      followHint(visit),
    ]);
    assert.match(request.postData(), /@100/);
    await visit.press("Undo");
    await visit.control("list", "Turns").waitFor({ state: "hidden" });

    await start(visit, "Normal", "Squiffy");
    await visit.control("switch", "Heat map").check();
    assert.equal(
      await square(visit, "Your board", "c4").getAttribute("aria-label"),
      "c4, queen, attacked, in 2 peaceful arrangements",
    );
    const way = readFileSync(await visit.download("Solution"), "utf8");
    assert.match(way, /^[a-e]\d-[a-e]\d\n/);
    assert.equal(await visit.runSuggestedCommand("Position"), way);
  },
};
