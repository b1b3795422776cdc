import assert from "node:assert/strict";

// Solitaire comes last, and must still show the jump that was made on it first.
const OPENINGS = {
  Pegged: "45 × 25",
  Tour: "free cells",
  Robots: "packages left",
  Queens: "queens attacked",
  Solitaire: "31 pegs",
};

export default {
  async "opens each puzzle on an example that fits a phone, and keeps the work"(visit) {
    const { tab } = visit;
    await tab.setViewportSize({ width: 360, height: 740 });
    await visit.press("d2, peg");
    await visit.page.locator("[data-name=d4]").click();
    for (const [puzzle, words] of Object.entries(OPENINGS)) {
      await tab.getByRole("link", { name: puzzle }).click();
      await visit.sees(words);
      assert.equal(await tab.title(), `${puzzle} · Gridsmith Studio`);
      assert.equal(await tab.evaluate(() => document.documentElement.scrollWidth), 360, puzzle);
    }
  },

  async "follows the system's theme until it is switched"({ tab }) {
    const background = () => tab.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const light = await background();
    await tab.emulateMedia({ colorScheme: "dark" });
    assert.notEqual(await background(), light);
    await tab.getByRole("button", { name: "Switch between light and dark" }).click();
    assert.equal(await background(), light);
    await tab.reload();
    assert.equal(await background(), light);
  },
};
