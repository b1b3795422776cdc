import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

export default {
  async "is generated, solved, stopped and scrubbed through"(visit) {
    await visit.sees("45 × 25");
    await visit.control("combobox", "Kind").selectOption("sparse");
    await visit.press("Generate");
    await visit.sees("Sparse, seed 1");
    await visit.control("combobox", "Time limit").selectOption("5 minutes");
    await visit.press("Solve");
    await visit.page.getByRole("img", { name: /^Best [\d,]+ and bound/ }).waitFor();
    await visit.press("Stop");
    await visit.sees(/Within [\d,]+ moves of best/);

    const before = await visit.picture();
    await visit.control("slider", "Move").press("End");
    await visit.sees("One peg left");
    assert.notEqual(await visit.picture(), before);
    const moves = (await visit.figure("Moves")).replace(",", "");
    assert.match(await visit.runSuggestedCommand("Board", "Solution"), RegExp(`^valid: ${moves} `));
    assert.equal(JSON.parse(readFileSync(await visit.download("JSON"))).moves, Number(moves));
  },

  async "is pasted and drawn, and keeps the text that it refuses"(visit) {
    await visit.sees("45 × 25");
    await visit.paste("XXO\nX?O\n");
    await visit.seesError("pasted text:2:2: found '?'");
    assert.equal(await visit.control("textbox", "Text").inputValue(), "XXO\nX?O\n");
    await visit.paste("# <i>Mine</i>\nXXX\n");
    await visit.control("heading", "<i>Mine</i>").waitFor();
    await visit.press("Solve");
    await visit.sees("Proved impossible");

    await visit.choose("Hole");
    await visit.clickCell(2, 0, 3, 1);
    await visit.press("Solve");
    await visit.sees("Next: jump a1-c1");
    await visit.canvas.press("Space");
    await visit.sees("1 peg");
    await visit.press("Undo");
    await visit.sees("Proved best");
  },
};
