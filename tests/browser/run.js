// Runs the browser tests on one server and one browser. Arguments narrow them to some suites.
import { test } from "node:test";
import { Visit, startStudio } from "./studio.js";

const SUITES = ["shell", "solitaire", "pegged", "tour", "robots", "queens"];

await test("Studio", async (all) => {
  const studio = await startStudio();
  try {
    for (const suite of process.argv.length > 2 ? process.argv.slice(2) : SUITES) {
      const { default: tests } = await import(`./${suite}_test.js`);
      for (const [name, run] of Object.entries(tests)) {
        await all.test(`${suite} ${name}`, () => Visit.run(studio, suite, run));
      }
    }
  } finally {
    await studio.stop();
  }
});
