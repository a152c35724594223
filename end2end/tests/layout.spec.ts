import type { Page } from "@playwright/test";
import { expectLegibleEnlarged, ZOOMED } from "../support/enlarged";
import { illegible } from "../support/legibility";
import { alternate, create, join } from "../support/online";

import { expect, test } from "../support/test";
import { inEachView, type View } from "../support/views";

const SCREENS: View[] = [
  [320, 568, 16],
  [390, 844, 16],
  [568, 320, 16],
  [844, 390, 16],
  [768, 1024, 16],
  [1024, 600, 16],
  [1440, 900, 16],
  [2560, 1440, 16],
];
const LAP = "a1,b1,c1,a2,c2,a3,b3,c3,d4,d1,";
const GAMES = [
  "",
  "rules=6x6",
  "rules=8x3",
  "rules=3x3e&vs=master&moves=a1,b1,c1,b2,a2,c2,b3,a3",
  `rules=4x4e&vs=friend&name1=Maximiliana+Wolfgang&name2=${"W".repeat(20)}&moves=${LAP}`,
  `rules=4x4e&vs=friend&moves=${LAP.repeat(3)}`,
  "moves=a1,a2,b1,b2,c1",
  "rules=8x8&vs=friend&name1=Maximiliana&moves=a1,a2,b1,b2,c1,c2,d1",
  "rules=3x8&moves=a1,a2,b1,b2,c3,c2",
];

const OTHER_BOARDS = [
  "/watch?rules=6x6",
  "/review?rules=6x6&moves=c3,c4,d4",
  "/review?moves=a1,c1,a3,a2,b1,c2,b2,c3",
  "/review?rules=5x5",

  "/daily?date=2026-12-06",
  "/rush",
  "/learn/fork",
  "/learn/ultimate?step=2",
];

async function layoutFaults(page: Page): Promise<string[]> {
  return [...(await controlFaults(page)), ...(await illegible(page))];
}

function controlFaults(page: Page) {
  return page.evaluate(() => {
    // New buttons take no taps until they have settled.
    document.getAnimations().forEach((animation) => animation.finish());
    const faults = [];
    const { scrollWidth, scrollHeight } = document.documentElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) {
      faults.push(`scrolls to ${scrollWidth}×${scrollHeight}`);
    }
    for (const control of document.querySelectorAll("a, button")) {
      if (!control.checkVisibility()) continue;
      // Review's list of moves is scrolled through, and with a mouse its rows are lower.
      if (control.matches(".story li button")) continue;
      const name = control.ariaLabel ?? control.textContent;
      const { left, top, width, height } = control.getBoundingClientRect();
      if (
        Math.min(width, height) < (control.matches("[data-cell]") ? 23.9 : 43.9)
      ) {
        faults.push(`${name} is ${width}×${height}`);
      }

      for (const down of [0.15, 0.85]) {
        const hit = document.elementFromPoint(
          left + width / 2,
          top + height * down,
        );
        if (!control.contains(hit)) faults.push(`${name} is covered`);
      }
    }
    return faults;
  });
}

test("play fits every screen, with nothing covered", async ({ game, page }) => {
  test.slow();
  for (const address of [
    ...GAMES.map((query) => `/play?${query}`),
    ...OTHER_BOARDS,
  ]) {
    await game.open(address);
    await expect(game.status).not.toHaveText(/^(Loading|Looking)/);
    await inEachView(page, SCREENS, async (view) =>
      expect
        .soft(await layoutFaults(page), `${address} at ${view}`)
        .toEqual([]),
    );
  }
  await game.open("/");
  await inEachView(page, SCREENS, async (view) => {
    await expect(game.button("Play"), view).toBeInViewport({ ratio: 1 });
    expect(
      await page.evaluate(
        () => document.documentElement.scrollHeight - innerHeight,
      ),
      view,
    ).toBe(0);
  });
});

test("zoomed, a game scrolls and nothing overlaps", async ({ game, page }) => {
  const parts = page
    .locator(".top-bar, .scoreboard, .status, .tray, .actions, .result")
    .filter({ visible: true });
  for (const query of ["rules=6x6", "moves=a1,a2,b1,b2,c1"]) {
    await game.open(`/play?${query}`);
    await inEachView(page, ZOOMED, async (view) => {
      const boxes = await parts.evaluateAll((all) =>
        all.map((part) => part.getBoundingClientRect().toJSON()),
      );
      boxes
        .slice(1)
        .forEach((box, index) =>
          expect(box.top, view).toBeGreaterThanOrEqual(boxes[index].bottom - 1),
        );
    });
  }
});

test("on the smallest phone, a worth in every cell leaves Review legible", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open("/review?rules=ultimate&moves=e4,e2,e6&at=0");
  await expect(page.locator(".worth")).toHaveCount(81);
  expect(await layoutFaults(page)).toEqual([]);
});

test("zoomed or in a large font, the largest board is legible", async ({
  game,
  page,
}) => {
  await game.open("/review?rules=8x8&moves=c3,c4,d4");
  await expect(game.status).not.toHaveText(/^(Loading|Looking)/);
  await expectLegibleEnlarged(page, "Review");
});

test("zoomed or in a large font, an online game is legible @server", async ({
  game,
  page,
  visitor,
}) => {
  const host = await visitor();
  await game.open(await create(host, "Maximiliana Wolfgang"));
  await expect(game.button("Join")).toBeVisible();
  await expectLegibleEnlarged(page, "the invitation");

  await join(game);
  await alternate(host, game, "a1 a2");
  await host.button("Offer a draw").click();
  await expect(game.button("Accept draw")).toBeVisible();
  await expectLegibleEnlarged(page, "an offer");

  await alternate(host, game, "b1 b2 c1");
  await expect(game.result).toBeVisible();
  await expectLegibleEnlarged(page, "the result");
});
