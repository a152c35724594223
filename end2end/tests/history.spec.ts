// Browsers limit how often the address may change, and the router does not expect a refusal.

import type { Page } from "@playwright/test";
import type { Game } from "../support/game";
import { expect, test } from "../support/test";

/** As Safari does, throws at the 101st change in 30 seconds. Each document has its own count. */
async function standInForSafari(page: Page) {
  await page.addInitScript(() => {
    let changes: number[] = [];
    for (const method of ["pushState", "replaceState"] as const) {
      const change = History.prototype[method];
      History.prototype[method] = function (...values) {
        changes = changes.filter((time) => Date.now() - time < 30_000);
        if (changes.length >= 100) {
          throw new DOMException("Too many calls", "SecurityError");
        }
        changes.push(Date.now());
        change.apply(this, values);
      };
    }
  });
}

async function playFromHome(game: Game) {
  await game.open("/");
  await game.page.getByRole("radio", { name: "Friend here" }).check();
  await game.button("Play").click();
}

test.beforeEach(({ page }) => standInForSafari(page));

test("a storm of steps keeps within the limit, and a link waits for none of them", async ({
  game,
  page,
}) => {
  await game.open("/review?moves=b2,a1,c3");
  await page.evaluate(async () => {
    for (let step = 0; step < 121; step++) {
      dispatchEvent(new KeyboardEvent("keydown", { key: "pn"[step % 2] }));
      await new Promise(requestAnimationFrame);
      await new Promise((done) => setTimeout(done, 2));
    }
  });
  await expect(page).toHaveURL(/at=2/);
  await game.button("Step back").click();
  await game.link("Home").click();
  await expect(game.button("Play")).toBeVisible();
  await page.goBack();
  await expect(game.marks).toHaveCount(1);
});

test("a move outlives a reload or Back that comes before the address has it", async ({
  game,
  page,
}) => {
  await playFromHome(game);
  await game.play("b2");
  await expect(page).toHaveURL(/moves=b2$/);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await game.play("a1");
  expect(game.parameter("moves")).toBe("b2");
  await game.reload();
  await expect(game.marks).toHaveCount(2);
  await game.play("c3");
  await page.goBack();
  await expect(game.button("Play")).toBeVisible();
  await page.clock.resume();
  await expect(page).toHaveURL("./");
  await page.goForward();
  await expect(game.marks).toHaveCount(3);
});

test("a step outlives such a reload too, though its page has no bookmark", async ({
  game,
  page,
}) => {
  await game.open("/review?moves=b2,a1");
  await page.evaluate(() => {
    window.requestAnimationFrame = () => 0;
    window.setTimeout = (() => 0) as unknown as typeof setTimeout;
  });
  await game.button("Step back").dispatchEvent("click");
  await expect(game.marks).toHaveCount(1);
  expect(game.parameter("at")).toBeNull();
  await game.reload();
  await expect(page).toHaveURL(/at=1/);
  await expect(game.marks).toHaveCount(1);
  // The page for the stale address is gone, or it would hear the key too and undo it.
  await page.keyboard.press("m");
  await expect(game.button("Mute")).toHaveAttribute("aria-pressed", "true");
});

test("a link to the game that Back has just left makes an entry", async ({
  game,
  page,
}) => {
  await playFromHome(game);
  await game.play("b2 a1");
  await expect(page).toHaveURL(/moves=b2,a1$/);
  await page.goBack();
  await game.link("Continue").click();
  await expect(page).toHaveURL(/moves=b2,a1$/);
  await page.goBack();
  await expect(game.button("Play")).toBeVisible();
});

test.describe(() => {
  test.use({ expectedNoise: /Too many calls|unreachable/ });

  test("a link that the browser refuses is loaded afresh", async ({
    game,
    page,
  }) => {
    await game.open("/play?vs=friend");
    await game.play("b2");
    await expect(page).toHaveURL(/moves=b2$/);
    await page
      .evaluate(() => {
        for (;;) history.replaceState(history.state, "");
      })
      .catch(() => {});
    await game.link("Home").click();
    await expect(page).toHaveURL("./");
    await game.link("Continue").click();
    await expect(game.marks).toHaveCount(1);
  });
});
