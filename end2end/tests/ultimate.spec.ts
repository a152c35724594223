import type { Game } from "../support/game";
import { alternate, join, resign } from "../support/online";
import { expect, test } from "../support/test";

/** X wins the bottom row of boards with the last move. */
const WON = "b8,e6,d7,b3,d8,a6,b9,f9,i8,i6,i9,h9,d9,a9,b7,f3,i7".split(",");
/** X has won the centre, and sent O there. */
const FREE = "e4,e2,e6,e8,e5";
const FRIENDS = "/play?rules=ultimate&vs=friend";

const legal = (game: Game) => game.page.locator("[data-legal]");

const legalNames = (game: Game) =>
  legal(game).evaluateAll((cells) =>
    cells.map((cell) => cell.dataset.cell).join(" "),
  );

/** The numbers, in reading order, of the small boards that have a class. */
const boards = (game: Game, name: string) =>
  game.page
    .locator(".region")
    .evaluateAll(
      (all, name) =>
        all.flatMap((board, index) =>
          board.classList.contains(name) ? [index] : [],
        ),
      name,
    );

test("Home leads to a whole game, where nobody is called Unbeatable", async ({
  game,
  page,
}) => {
  await game.withSettings({ pause: 0 });
  await game.open("/");
  await page.getByRole("radio", { name: "Unbeatable" }).check();
  await game.choose("Ultimate");
  await expect(page.getByRole("radio", { name: "3×3" })).toBeHidden();
  await expect(page.getByText("Win three small boards")).toBeVisible();
  await expect(
    page.getByRole("radio", { name: "Master", exact: true }),
  ).toBeChecked();
  await game.button("More").click();
  await expect(
    page.getByText("Unbeatable").filter({ visible: true }),
  ).toHaveCount(0);
  await page.getByRole("dialog").getByRole("radio", { name: /^Easy/ }).click();
  await game.button("Play").click();
  await expect(legal(game)).toHaveCount(81);
  await game.playOut();
  await game.link("Review").click();
  await game.button("Graph").click();
  await expect(page.locator(".graph[data-done]")).toBeVisible();
});

test("the board in play stands out, and a cell shows where it sends play", async ({
  game,
  page,
}) => {
  await game.open(FRIENDS);
  await game.cell("i9").hover();
  await expect.poll(() => boards(game, "target")).toEqual([8]);
  await game.play("e4");
  expect(await legalNames(game)).toBe("d1 e1 f1 d2 e2 f2 d3 e3 f3");
  expect(await boards(game, "in-play")).toEqual([1]);
  await expect(game.status).toContainText(
    "Play in the top middle board, d1 to f3.",
  );
  await game.cell("d2").focus();
  await expect.poll(() => boards(game, "target")).toEqual([3]);
  await expect(game.cell("d2")).toHaveAccessibleName(
    "d2, empty, next: the middle left board",
  );

  await game.play("e2 e6 e8 e5");
  await expect(game.status).toContainText("e5 and won the centre board");
  await expect(page.locator(".region.x .mark.x:visible")).toHaveCount(1);
  expect(await boards(game, "in-play")).toEqual([0, 1, 2, 3, 5, 6, 7, 8]);
  await game.button("Undo").click();
  await expect(page.locator(".region .mark:visible")).toHaveCount(0);
  await game.reload();
  expect(await legalNames(game)).toBe("d4 f4 d5 e5 f5 d6 f6");
});

test("a tap in the wrong board says why, but a double tap does not", async ({
  game,
  page,
}) => {
  await game.open(`${FRIENDS}&moves=${FREE}`);
  const notice = page.locator(".notice");
  await game.cell("d4").click({ force: true });
  await expect(notice).toHaveText(
    "X has won the centre board, so it is closed.",
  );
  await game.cell("c3").dblclick();
  await expect(game.status).toContainText("played c3");
  await expect(notice).toBeHidden();
  await game.cell("a1").click({ force: true });
  await expect(notice).toContainText(
    "c3 is the bottom right square of its board, so the next move goes in the bottom right board",
  );
  await expect(game.marks).toHaveCount(6);
});

test("it is played by keyboard and by ear", async ({ game, page }) => {
  await game.open(FRIENDS);
  await page.keyboard.type("i9");
  await expect(game.cell("i9")).toHaveAttribute("data-mark", "x");
  await page.keyboard.press("ArrowUp");
  await expect(game.cell("i8")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(game.status).toContainText("the middle right board, g4 to i6");
  await page.keyboard.type("jj");
  await expect(game.cell("h4")).toBeFocused();
  await page.keyboard.press("r");
  await expect(game.status).toContainText(
    "In the bottom right board: X: i9. O: i8. Player X’s turn. Next: the middle right board",
  );
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("next square in play");
});

test("it fits a 320 px phone with targets of 24 px", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open(`${FRIENDS}&moves=${FREE}`);
  for (const name of ["a1", "e5", "i9"]) {
    await expect(game.cell(name)).toBeInViewport({ ratio: 1 });
    const { width, height } = (await game.cell(name).boundingBox())!;
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(24);
  }
  await expect(game.button("Restart")).toBeInViewport({ ratio: 1 });
});

test("in Glow, each small board has an edge, in its winner's colour", async ({
  game,
  page,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await game.open(`${FRIENDS}&moves=${FREE},c3`);
  const region = page.locator(".region");
  await expect(region.first()).toHaveCSS("box-shadow", /^rgb\(157, 138, 240\)/);
  await expect(region.nth(4)).toHaveCSS("box-shadow", /^rgb\(255, 130, 114\)/);
});

test("a win over Master is its own feat in Stats", async ({ game, page }) => {
  await game.open(`/play?rules=ultimate&vs=master&moves=${WON.slice(0, -1)}`);
  await game.button("Hint").click();
  await expect(game.status).toContainText("Try i7: it wins now");
  await game.play("i7");
  await expect(game.result).toContainText("You beat Master in 9 moves.");
  await expect(legal(game)).toHaveCount(0);
  expect(await boards(game, "winning")).toEqual([6, 7, 8]);
  await game.open("/stats");
  await expect(
    page.getByRole("row", { name: /^Master · Ultimate/ }),
  ).toHaveText(/1\s*0\s*0$/);
  await expect(page.getByRole("row", { name: /^Unbeatable/ })).toHaveCount(0);
  await expect(page.locator(".feats summary b")).toHaveText(["Ultimate"]);
});

test("Review and hints tell proof from estimate", async ({ game, page }) => {
  await game.open(`/review?rules=ultimate&moves=${WON}&at=16`);
  await expect(game.cell("i7")).toHaveAttribute("data-value", "win");
  await expect(game.cell("i7")).toHaveAccessibleName(/Win in 1/);
  await game.open(`/review?rules=ultimate&moves=${WON}&at=1`);
  await expect(game.cell("e5")).toHaveAccessibleName(/estimated \d+%/);
  await expect(page.locator("[data-line]").first()).toContainText(
    /\d+%.*Depth \d+/,
  );
  await game.open(`${FRIENDS}&moves=e4`);
  await game.button("Hint").click();
  await expect(game.status).toContainText("only a guess");
  await expect(page.locator("[data-hint][data-legal]")).toHaveCount(1);
});

test("Watch plays it, and can leave it for another board", async ({
  game,
  page,
}) => {
  await game.open("/watch?rules=ultimate&x=neural&o=beginner&speed=fast");
  await expect(game.marks.nth(3)).toBeAttached();
  await expect(game.status).toContainText("Next: ");
  await page.locator("[data-opens=rules]").click();
  await page.getByLabel("Rules").selectOption("Classic");
  await expect(page.locator("[data-cell]")).toHaveCount(9);
  await expect(page.locator(".region")).toHaveCount(0);
});

test("friends play it online @server", async ({ game: ana, visitor }) => {
  await ana.open("/online");
  await ana.page.getByRole("button", { name: /Change$/ }).click();
  await ana.page.getByLabel("Rules").selectOption("Ultimate");
  await ana.button("Done").click();
  await ana.button("Invite a friend").click();
  await ana.button("Create game").click();
  const bo = await visitor();
  await bo.open(
    await ana.page.getByRole("textbox", { name: "Link" }).inputValue(),
  );
  await join(bo, "Bo");
  await alternate(ana, bo, "i9 g7");
  await expect(ana.status).toContainText(
    "Bo played g7. Your turn. Play in the top left board",
  );
  await ana.reload();
  await expect(legal(ana)).toHaveCount(9);
  await resign(bo);
  await expect(ana.result).toHaveAttribute("data-result", "x");
  await expect(legal(ana)).toHaveCount(0);
});

test("its opponent is fetched only when it has to play", async ({
  game,
  page,
}) => {
  const fetched: string[] = [];
  page.on("request", (request) => {
    if (/ultimate[^?]*\.(wasm|safetensors)$/.test(request.url()))
      fetched.push(request.url());
  });
  for (const address of ["/play?vs=master", FRIENDS]) {
    await game.open(address);
    await game.play("b2");
    await expect(game.cell("b2")).toHaveAttribute("aria-disabled", "true");
  }
  expect(fetched).toEqual([]);
  await game.open("/play?rules=ultimate&vs=master&starts=them");
  await expect(game.marks).toHaveCount(1);
  expect(fetched).toHaveLength(2);
});

test("the smallest phone shows all nine rows", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 454 });
  await game.open("/play?rules=ultimate&vs=friend&moves=e4");
  await expect(game.cell("a9")).toBeInViewport({ ratio: 1 });
});
