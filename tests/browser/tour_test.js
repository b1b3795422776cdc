import assert from "node:assert/strict";
import { example } from "./studio.js";

async function solve(visit, figures) {
  await visit.press("Solve");
  await visit.sees("Proved best");
  for (const [label, value] of Object.entries(figures)) {
    assert.equal(await visit.figure(label), value, label);
  }
}

export default {
  async "is painted floor by floor, given ends, solved and turned"(visit) {
    await visit.sees("free cells");
    await visit.paste("E..\n...\n\n...\n...\n");
    await visit.sees("12 free cells");
    await visit.control("slider", "Floor").press("End");
    await visit.choose("Wall");
    await visit.clickCell(2, 1, 3, 2);
    await visit.sees("11 free cells");
    await solve(visit, { Steps: "10", Missed: "1" });

    await visit.choose("End");
    await visit.clickCell(0, 0, 3, 2);
    assert.equal(await visit.control("textbox", "End").inputValue(), "0,0,1");
    await solve(visit, { Steps: "9", Missed: "1" });
    assert.match(await visit.runSuggestedCommand("Map", "Solution"), /^valid: 9 steps/);

    await visit.choose("3D");
    const before = await visit.picture();
    await visit.canvas.press("ArrowLeft");
    assert.notEqual(await visit.picture(), before);

    await visit.control("textbox", "End").fill("2,1,1");
    await visit.press("Solve");
    await visit.seesError("wall");
  },

  async "opens a ROS map and a graph"(visit) {
    await visit.sees("free cells");
    await visit.upload(example("tour/office.yaml"));
    await visit.seesError("together with its image, office.pgm");
    await visit.upload([example("tour/office.pgm"), example("tour/office.yaml")]);
    await visit.sees("24 × 16 × 1");
    await visit.upload(example("tour/petersen.dimacs"));
    await visit.sees("15 edges");
    await solve(visit, { Steps: "9", Missed: "1" });
    assert.match(await visit.runSuggestedCommand("Map", "Solution"), /^valid: 9 steps/);
  },

  async "draws a frame of 250,000 cells in few strokes"(visit) {
    await visit.sees("free cells");
    await visit.paste("voxel 250 250 4\n");
    await visit.sees("250,000 free cells");
    await visit.control("combobox", "Time limit").selectOption("5 minutes");
    await visit.press("Solve");
    await visit.page.locator("[data-figure=Steps]", { hasText: "250,000" }).waitFor();
    await visit.tab.evaluate(() => {
      const { prototype } = CanvasRenderingContext2D;
      for (const name of ["drawImage", "fill", "fillRect", "lineTo", "stroke", "strokeRect"]) {
        const draw = prototype[name];
        prototype[name] = function (...parameters) {
          ++window.strokes;
          draw.apply(this, parameters);
        };
      }
    });
    await visit.page.getByRole("button", { name: /^(Stop|Solve)$/ }).evaluate((button) => {
      if (button.textContent === "Stop") button.click();
    });
    for (const [view, key] of Object.entries({ "By floor": "+", "3D": "ArrowLeft" })) {
      await visit.choose(view);
      await visit.picture();
      await visit.tab.evaluate(() => (window.strokes = 0));
      await visit.canvas.press(key);
      await visit.picture();
      const strokes = await visit.tab.evaluate(() => window.strokes);
      assert.ok(strokes > 0 && strokes < 2000, `${strokes} strokes ${view}`);
    }
  },
};
