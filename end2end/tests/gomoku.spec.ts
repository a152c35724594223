import type { Game } from "../support/game";
import { join } from "../support/online";
import { expect, test } from "../support/test";

const FRIENDS = "/play?rules=gomoku&vs=friend";
const PHONE = { hasTouch: true, viewport: { width: 360, height: 640 } };

/** Its touches carry their own times, so a busy machine does not change what they mean. */
async function finger(game: Game) {
  const devtools = await game.page.context().newCDPSession(game.page);
  let timestamp = Date.now() / 1000;
  const send = async (
    type: "touchStart" | "touchMove" | "touchEnd",
    cell?: string,
  ) => {
    const box = cell && (await game.cell(cell).boundingBox());
    const touchPoints = box ? [{ x: box.x + 12, y: box.y + 12 }] : [];
    timestamp += 0.03;
    await devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints,
      timestamp,
    });
  };
  /** After so many seconds, comes down on the first cell and lifts from the last. */
  return async (seconds: number, first: string, ...others: string[]) => {
    timestamp += seconds;
    await send("touchStart", first);
    for (const cell of others) await send("touchMove", cell);
    await send("touchEnd");
  };
}

test.describe(() => {
  test.use(PHONE);

  test("a touch plays nothing before the page is ready @server", async ({
    game,
    page,
  }) => {
    const release = await game.delayClient();
    await page.goto(`.${FRIENDS}`, { waitUntil: "domcontentloaded" });
    await game.cell("c3").tap();
    release();
    await game.ready();
    await expect(game.button("Place")).toBeDisabled();
    await expect(game.marks).toHaveCount(0);
  });

  test("a touch aims, and only a second or Place plays", async ({
    game,
    page,
  }) => {
    await game.open(FRIENDS);
    expect(await game.cell("o15").boundingBox()).toMatchObject({
      x: 336,
      width: 24,
      height: 24,
    });
    await expect(game.button("Place")).toBeDisabled();

    const touch = await finger(game);
    await touch(1, "f8");
    await touch(0.1, "f8");
    await expect(page.locator(".aimed")).toHaveText(["f", "8", ""]);
    await expect(game.status).toHaveText("f8. Tap it again, or press Place.");
    await touch(1, "f8", "g9", "f8");
    await touch(1, "a1", "h8");
    await expect(game.cell("h8")).toHaveClass(/aimed/);
    await expect(game.marks).toHaveCount(0);
    await touch(1, "h8");
    await expect(game.cell("h8")).toHaveAttribute("data-mark", "x");

    await touch(1, "o15");
    await expect(game.button("Place")).toBeInViewport({ ratio: 1 });
    await game.button("Place").click();
    await touch(1, "b2");
    await expect.poll(() => game.parameter("moves")).toBe("h8,o15");
    await game.button("Undo").click();
    await expect(page.locator(".aimed")).toHaveCount(0);
  });

  test("Place plays in the lesson and in Review", async ({ game }) => {
    await game.open("/learn/gomoku?step=4");
    await game.cell("h10").tap();
    await game.button("Place").click();
    await expect(game.status).toContainText("Well done!");

    await game.open("/review?rules=gomoku&moves=g8,f8,h8,a1,i8,a3,j8");
    await expect(game.cell("a2")).toHaveAttribute("data-value", "loss");
    await game.cell("k8").tap();
    await game.button("Place").click();
    await expect(game.cell("k8")).toHaveAttribute("data-mark", "o");
  });

  test("friends play it online @server", async ({ game: ana, visitor }) => {
    await ana.open("/online?rules=gomoku");
    await ana.button("Invite a friend").click();
    await ana.button("Create game").click();
    const bo = await visitor();
    await bo.open(
      await ana.page.getByRole("textbox", { name: "Link" }).inputValue(),
    );
    await join(bo, "Bo");
    await ana.cell("j10").tap();
    await ana.button("Place").click();
    await expect(bo.cell("j10")).toHaveAttribute("data-mark", "x");
    await bo.play("o15");
    await expect(ana.status).toContainText("Bo played o15.");
  });
});

test("names are typed, though they begin with shortcuts and with each other", async ({
  game,
  page,
}) => {
  await game.openPaused(FRIENDS);
  const mute = game.button("Mute");
  await page.keyboard.type("j10m12j1");
  await expect(game.marks).toHaveCount(2);
  await page.clock.runFor(1200);
  await expect(game.cell("j1")).toHaveAttribute("data-mark", "x");
  await page.keyboard.type("a1\nk16");
  await expect(game.status).toHaveText("There is no k16 on this board.");
  await page.keyboard.type("k10n8l10r");
  await expect(game.status).toContainText(
    "X: j1, j10, k10, l10. O: a1, n8, m12. X has an open three at j10, k10, l10.",
  );
  await expect(mute).toHaveAttribute("aria-pressed", "false");
  await page.keyboard.press("m");
  await page.clock.runFor(1200);
  await expect(mute).toHaveAttribute("aria-pressed", "true");
});

test("a move and its answer change only their own squares", async ({
  game,
  page,
}) => {
  await game.withSettings({ warnings: true });
  await game.open("/play?rules=gomoku&vs=expert&moves=a1,h8,a3,i8,o1,j8");
  await expect(game.status).toContainText(
    "Watch out: Expert has an open three at h8, i8, j8.",
  );
  await game.open(
    "/play?rules=gomoku&vs=expert&moves=g8,h8,a3,i8,o1,j8,o15,k8",
  );
  await game.button("Hint").click();
  await expect(game.status).toContainText("Try l8: it blocks a four");
  const changed = await page.getByRole("grid").evaluateHandle((grid) => {
    const cells = new Set<Element | null>();
    const note = (records: MutationRecord[]) =>
      records.forEach(({ target }) =>
        cells.add((target as Element).closest("[data-cell]")),
      );
    new MutationObserver(note).observe(grid, {
      attributes: true,
      childList: true,
      subtree: true,
    });
    return cells;
  });
  await game.play("l8");
  await expect(game.status).toContainText("Expert played");
  // The five that were lit, the answer, a warning's line, and the grid itself.
  expect(await changed.evaluate((cells) => cells.size)).toBeLessThan(15);
});
