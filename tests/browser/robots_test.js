import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const jsonFile = (json) => ({
  name: "game.json",
  mimeType: "application/json",
  buffer: Buffer.from(JSON.stringify(json)),
});

const figuresOf = (visit, name) =>
  visit.page.getByRole("row").filter({ hasText: name }).getByRole("cell").allTextContents();

/** Robot 1 picks the package up. Robot 2 then pushes it into the water. */
const DROWNING = {
  format: "robots replay",
  format_version: 1,
  capacity: 9,
  money: 50,
  seed: 1,
  map: [".@~"],
  starts: [
    [2, 1],
    [1, 1],
  ],
  packages: [[7, 2, 1, 1, 1, 4]],
  turns: 2,
  ending: "turn limit",
  robots: [
    { id: 1, name: "<img src=x>", score: 0, money: 48, death: "drowned" },
    { id: 2, name: "pusher", score: 0, money: 47, death: null },
  ],
  history: [
    ["1 1 Pick 7", "2 1 Drop", "#1 P 7 #2"],
    ["2 2 Move E", "1 1 Drop", "#1 D 7 E #2 E"],
  ],
};

export default {
  async "runs a match, and ends on the scores of its replay"(visit) {
    await visit.sees("120 packages left");
    await visit.control("combobox", "Robot 4").selectOption("nobody");
    await visit.control("combobox", "Map").selectOption("open");
    await visit.press("Run match");
    await visit.sees("Open, seed");
    await visit.press("Play");
    await visit.sees(/^Turn [1-9]\d* of/);
    await visit.control("slider", "Turn").press("End");
    await visit.sees("the end: ");

    const { robots } = JSON.parse(readFileSync(await visit.download("Replay")));
    assert.equal(robots.length, 3);
    for (const { name, score } of robots) {
      assert.equal((await figuresOf(visit, name))[0], score.toLocaleString("en"));
    }
    assert.match(await visit.runSuggestedCommand(), /^valid/);
  },

  async "opens a replay with its loads, pushes and deaths, and refuses a false one"(visit) {
    await visit.sees("120 packages left");
    await visit.upload(jsonFile(DROWNING));
    await visit.sees("Turn 0 of 2");
    await visit.press("Step forward");
    assert.deepEqual(await figuresOf(visit, "<img src=x>"), ["0", "4", "49", "0"]);
    await visit.page.getByRole("button", { name: /drowned/ }).click();
    assert.deepEqual(await figuresOf(visit, "✕ drowned"), ["0", "0", "48", "1"]);

    await visit.upload(jsonFile({ ...DROWNING, map: [".@."] }));
    await visit.seesError("not valid");
    await visit.sees("Turn 2 of 2");
  },
};
