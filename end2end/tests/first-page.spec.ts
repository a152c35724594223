// The client takes over the page that the server drew, and builds every later one itself.

import { exportedTo } from "../support/site";
import { expect, test } from "../support/test";

const PART = /(?<!noughts)\.wasm$/;

test("the first page ends when a link leads to another of its kind", async ({
  game,
  page,
}) => {
  await game.open("/tree?moves=b2,a1,c3&line=a3");
  await game.button("More").click();
  await game.link("Start here").click();
  await expect(page).toHaveURL(/moves=b2,a1,c3,a3&/);
  await expect(game.status).toContainText("X to play.");
  // A page that lingered unseen would hear the key too, and undo it.
  await page.keyboard.press("m");
  await expect(game.button("Mute")).toHaveAttribute("aria-pressed", "true");
});

test.describe(() => {
  // The page that was left had asked for its part.
  test.use({ expectedNoise: /preloaded using link preload but not used/ });

  for (const [what, files] of [
    ["client", /noughts\.wasm$/],
    ["page's own part", PART],
  ] as const) {
    test(`Back works while the ${what} is still loading`, async ({
      game,
      page,
    }) => {
      await game.open("/");
      await game.link("Learn").click();
      // An export's pages are folders.
      await expect(page).toHaveURL(exportedTo() ? /\/learn\/$/ : /\/learn$/);
      let release = () => {};
      const released = new Promise<void>((resolve) => (release = resolve));
      await page.route(files, (route) => released.then(() => route.continue()));
      await Promise.all([
        page.waitForRequest(files),
        page.reload({ waitUntil: "domcontentloaded" }),
      ]);
      await page.goBack({ waitUntil: "commit" });
      release();
      await game.button("Play").click();
      await game.play("b2");
      await expect(game.marks).toHaveCount(2);
    });
  }
});

test.describe(() => {
  test.use({ expectedNoise: /WebAssembly|unreachable|panicked/ });

  test("a first page whose part is damaged says so", async ({ page }) => {
    await page.route(PART, (route) => route.fulfill({ body: "\0asm" }));
    await page.goto("./stats");
    await expect(page.getByText("Noughts did not load")).toBeVisible();
  });
});
