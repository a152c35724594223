import type { Game } from "../support/game";
import { alternate, join } from "../support/online";
import { expect, test } from "../support/test";

const FRIENDS = "/play?rules=gravity&vs=friend";

const named = (game: Game, selector: string) =>
  game.page
    .locator(`[data-cell]${selector}`)
    .evaluateAll((all) => all.map((cell) => cell.dataset.cell).join(" "));

async function middle(game: Game, cell: string, rowsUp = 0) {
  const { x, y, width, height } = (await game.cell(cell).boundingBox())!;
  return { x: x + width / 2, y: y + height * (0.5 - rowsUp) };
}

test("a whole column is the target, and a double click drops one mark", async ({
  game,
  page,
}) => {
  await game.open(`${FRIENDS}&moves=aaaaaa`);
  expect(await named(game, "[data-legal]")).toBe("b6 c6 d6 e6 f6 g6");
  await game.cell("d2").hover();
  await expect(game.cell("d6")).toHaveClass(/aimed/);
  await game.cell("d2").dblclick();
  await expect(game.status).toContainText("played column d, height 1.");
  await game.cell("d6").click();
  await expect(game.cell("d5")).toHaveAttribute("data-mark", "o");
  const above = await middle(game, "g1", 1);
  await page.mouse.click(above.x, above.y);
  await game.cell("a3").click({ force: true });
  await expect(page.locator(".notice")).toHaveText("Column a is full.");
  await expect
    .poll(() => game.parameter("moves"))
    .toBe("a6,a5,a4,a3,a2,a1,d6,d5,g6");
});

test.describe(() => {
  test.use({
    hasTouch: true,
    viewport: { width: 360, height: 640 },
    tapGap: 100,
  });

  test("a finger slides between columns, and off the board to cancel", async ({
    game,
    page,
    context,
  }) => {
    await game.open(FRIENDS);
    const devtools = await context.newCDPSession(page);
    // The events carry their own times, so a busy machine does not turn a tap into a hold.
    let timestamp = Date.now() / 1000;
    const touch = (
      type: "touchStart" | "touchMove" | "touchEnd",
      ...touchPoints: { x: number; y: number }[]
    ) =>
      devtools.send("Input.dispatchTouchEvent", {
        type,
        touchPoints,
        timestamp: (timestamp += 0.05),
      });
    await touch("touchStart", await middle(game, "b3"));
    await expect(game.cell("b6")).toHaveClass(/aimed/);
    await touch("touchMove", await middle(game, "b1", 3));
    await touch("touchEnd");

    await touch("touchStart", await middle(game, "b3"));
    await touch("touchMove", await middle(game, "e2"));
    await expect(game.cell("e6")).toHaveClass(/aimed/);
    await touch("touchEnd");

    timestamp += 1;
    for (const point of Array(2).fill(await middle(game, "c2"))) {
      await touch("touchStart", point);
      await touch("touchEnd");
    }
    await expect(game.cell("c6")).toHaveAttribute("data-mark", "o");
    await page.keyboard.press("a");
    await expect.poll(() => game.parameter("moves")).toBe("e6,c6,a6");
    await expect(page.locator(".aimed")).toHaveCount(0);
    await expect(game.button("Restart")).toBeInViewport({ ratio: 1 });
  });
});

test("it is played by keyboard and by ear", async ({ game, page }) => {
  await game.open(FRIENDS);
  await page.keyboard.type("d6d");
  await page.keyboard.press("ArrowLeft");
  await expect(game.cell("c6")).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await expect(game.cell("d4")).toBeFocused();
  await expect(game.cell("d4")).toHaveAccessibleName(
    "column d, height 3, empty",
  );
  await page.keyboard.press("Enter");
  await expect(game.status).toContainText("played column d, height 3.");
  await page.keyboard.type("gr");
  await expect(game.status).toContainText(
    "Column d, from the bottom: X, O, X. Column g, from the bottom: O.",
  );
});

test("its opponent is fetched only when it has to play, and is perfect", async ({
  game,
  page,
}) => {
  const fetched: string[] = [];
  page.on("request", (request) => {
    if (/gravity[^?]*\.(wasm|safetensors)$/.test(request.url()))
      fetched.push(request.url());
  });
  await game.open(FRIENDS);
  await game.play("d6");
  expect(fetched).toEqual([]);
  await game.withSettings({ pause: 0 });
  await game.open("/play?rules=gravity&vs=master&starts=them");
  await expect(game.status).toContainText(
    "Unbeatable played column d, height 1",
  );
  expect(fetched).toHaveLength(2);
  await game.button("Hint").click();
  await expect(game.status).toContainText("They can win this one");
  await game.playOut();
  await expect(game.result).toHaveAttribute("data-result", "o");
});

test("Review gives every column's value", async ({ game, page }) => {
  await game.open("/review?rules=gravity");
  await expect.poll(() => named(game, "[data-value=loss]")).toBe("a6 b6 f6 g6");
  expect(await named(game, "[data-value=draw]")).toBe("c6 e6");
  expect(await named(game, "[data-value=win]")).toBe("d6");
  await game.open("/review?rules=gravity&moves=4455617");
  await expect(page.locator(".headline")).toContainText("was the losing move");
});

test("friends play it online @server", async ({ game: ana, visitor }) => {
  await ana.open("/online?rules=gravity");
  await ana.button("Invite a friend").click();
  await ana.button("Create game").click();
  const bo = await visitor();
  await bo.open(
    await ana.page.getByRole("textbox", { name: "Link" }).inputValue(),
  );
  await join(bo, "Bo");
  await alternate(ana, bo, "d6 d5");
  await expect(ana.status).toContainText("Bo played column d, height 2.");
  await ana.cell("d1").click();
  await expect(bo.cell("d4")).toHaveAttribute("data-mark", "x");
});
