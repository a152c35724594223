import { installProbe } from "../support/probe";
import { expect, test } from "../support/test";

/** Wasm memory grows by whole pages, so a heap that is merely rearranged may take one. */
const WASM_PAGE = 65_536;

test("visiting pages again and again takes no more memory", async ({
  game,
  page,
}) => {
  await page.addInitScript(installProbe);
  await game.open("/");
  const bytesAfter = (visits: number) =>
    page.evaluate(async (visits) => {
      for (let visit = 0; visit < visits; visit++) {
        await probe.visit("/play?vs=friend&moves=b2,a1");
        await probe.visit("/");
      }
      return probe.wasmBytes();
    }, visits);
  const settled = await bytesAfter(5);
  expect((await bytesAfter(60)) - settled).toBeLessThanOrEqual(WASM_PAGE);
});
