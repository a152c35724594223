import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, test } from "../support/test";

const LOST = "/review?moves=a1,c1,a3,a2,b1,c2,b2,c3";

function lines(page: Page) {
  return page.locator("[data-line]");
}

function cellsWorth(page: Page, value: string) {
  return page
    .locator(`[data-value=${value}]`)
    .evaluateAll((cells) => cells.map((cell) => cell.dataset.cell).sort());
}

test("lose a game, find the losing move, and win from before it", async ({
  game,
  page,
}) => {
  await game.open("/play?vs=master&moves=a1,c1,a3,a2");
  await game.play("b1");
  await game.playOut();
  await expect(game.result).toHaveAttribute("data-result", "o");
  await game.link("Review").click();
  await expect(game.status).toHaveText(
    "X’s b1 was the losing move. Move 5. Instead, c3 makes two ways to win.",
  );
  await game.button("X’s b1 was the losing move").click();
  await expect(game.marks).toHaveCount(4);
  await expect(game.cell("b1")).toHaveAccessibleName(
    "b1, empty, Loss in 2, Played",
  );
  await expect(game.cell("c3")).toHaveAccessibleName(
    "c3, empty, Win in 2, Best move",
  );
  await expect(lines(page).first()).toHaveAttribute("data-line", /^c3,..,..$/);
  await game.button("Graph").click();
  await expect(page.locator(".sides p")).toContainText([
    /You 67% accuracy/,
    /Unbeatable 67% accuracy/,
  ]);
  await game.button("Moves").click();
  await expect(game.button("Move 2, O c1, Mistake")).toBeVisible();

  await game.button("Play from here").click();
  await page.getByRole("link", { name: /^Unbeatable/ }).click();
  await game.play("c3");
  await expect(game.status).toContainText("Your turn");
  await game.play(
    (await game.cell("b2").getAttribute("data-mark")) ? "b3" : "b2",
  );
  await expect(game.result).toHaveAttribute("data-result", "x");
});

test("step through, try another line, and return in one tap", async ({
  game,
  page,
}) => {
  await game.open(LOST);
  await expect(game.marks).toHaveCount(8);
  await game.button("To the start").click();
  await expect(page.locator("[data-value=draw]")).toHaveCount(9);
  await page.keyboard.press("n");
  await game.button("Step forward").click();
  await expect(game.status).toHaveText(
    "Move 2 of 8. O played c1. Mistake. X to play. With best play: Win.",
  );
  await game.play("b2 c3 b3");
  await game.button("Step back").click();
  await expect(game.marks).toHaveCount(4);
  await expect(page.locator(".status")).toContainText(
    "Trying other movesX to play. With best play:",
  );
  await game.button("Back to game").click();
  await expect(game.marks).toHaveCount(2);
  await game.reload();
  await expect(page.locator("h1")).toContainText("Move 2 of 8");
});

test("Why? plays the refutation, and Try again asks for better, by keyboard", async ({
  game,
  page,
}) => {
  await game.open(`${LOST}&at=4`);
  await expect(game.status).toContainText("losing move");
  await game.button("Why?").press("Enter");
  await expect(page.locator(".headline")).toHaveText("After b1, O wins in 2");
  await expect(game.button("Pause")).toBeFocused();
  await expect(game.cell("c2")).toHaveAccessibleName("c2, O, Move 2");
  await page.keyboard.press("Escape");
  await expect(game.marks).toHaveCount(4);
  await expect(game.button("Why?")).toBeFocused();
  await expect(page).toHaveURL(/b2,c3&at=4$/);

  await game.button("Try again").press("Enter");
  await expect(game.status).toContainText("Find a better move");
  await expect(page.locator("[data-value], [data-line]")).toHaveCount(0);
  await page.keyboard.type("b2");
  await expect(game.status).toContainText("b2 is better than b1");
  await page.keyboard.type("c3");
  await expect(game.status).toContainText("X’s c3 was right");
  await expect(game.button("Done")).toBeFocused();
});

test("lines deepen only while the page is in view", async ({ game, page }) => {
  await page.clock.install();
  await game.open("/review?rules=ultimate&moves=e4,e2&explore=on");
  await expect(lines(page)).toHaveCount(3);
  await game.setHidden(true);
  await game.play("e6");
  await page.clock.runFor(1000);
  await expect(lines(page)).toHaveCount(0);
  await game.setHidden(false);
  await expect(lines(page)).toHaveCount(3);
  const depth = async () =>
    Number((await lines(page).first().locator("small").innerText()).slice(6));
  await expect.poll(depth).toBeGreaterThan(await depth());
});

test("on a small phone, a game is shared as text that opens again, or as a picture", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open("/review?rules=4x4&first=o&moves=b2,a1");
  await game.button("More").click();
  await game.button("Share").click();
  await page.getByRole("radio", { name: "Picture" }).check();
  await expect(page.getByRole("img", { name: "Board" })).toHaveJSProperty(
    "naturalWidth",
    1080,
  );
  await expect(game.link("Save")).toHaveAttribute("href", /^data:image\/png/);
  await page.getByRole("radio", { name: "Moves" }).check();
  const text = await page.getByRole("textbox", { name: "Moves" }).inputValue();

  await game.open("/learn");
  await page.getByRole("link", { name: /^Analysis board/ }).click();
  await game.button("More").click();
  await game.button("Open").click();
  await page.getByLabel("Paste its moves, a board or a link").fill(text);
  await game.button("Review").click();
  await game.expectAddress("/review?rules=4x4k4&first=o&moves=b2,a1");
});

for (const rules of ["3x3k3e", "4x4k4", "5x5k4", "6x6k4"]) {
  test(`values agree with the solved positions of ${rules}`, async ({
    game,
    page,
  }) => {
    const lines = readFileSync(
      `../crates/games/classic/tests/data/${rules}.jsonl`,
      "utf8",
    ).split("\n");
    for (const line of [lines[7], lines[77]]) {
      const { moves, value, best } = JSON.parse(line);
      await game.open(`/review?rules=${rules}&moves=${moves}`);
      await expect(
        page.locator("[data-cell]:not([data-mark], [data-value])"),
      ).toHaveCount(0);
      expect(await cellsWorth(page, value)).toEqual(best.sort());
    }
  });
}

test("with no moves it explores any board, and says what is not proven", async ({
  game,
  page,
}) => {
  await game.open("/review?rules=4x3");
  await expect(game.status).toContainText("With best play: Win");
  await page.getByRole("button", { name: /^Board/ }).click();
  await page.getByRole("radio", { name: "5×5" }).check();
  await page.getByLabel("Rules").selectOption("Extended");
  await game.button("Done").click();
  await game.play("c3");
  await expect(game.cell("b2")).toHaveAttribute("data-value", "unknown", {
    timeout: 50_000,
  });
  await expect(page).toHaveURL(/rules=5x5k4e&first=x&moves=c3/);
  await expect(page).toHaveTitle(/5×5/);
  await game.button("Open").click();
  await game.link("Explore an empty board").click();
  await game.expectAddress("/review?rules=5x5k4e&first=x");
});

test("a pasted game opens, and a bad one is kept with its fault named", async ({
  game,
  page,
}) => {
  await game.open("/review");
  await game.button("Open").click();
  const field = page.getByLabel("Paste its moves, a board or a link");
  await field.fill("4×4\n1. B2 b2");
  await game.button("Review").click();
  await expect(field).toHaveAccessibleDescription(/Move 2, “b2”.*taken/);
  await expect(field).toHaveValue("4×4\n1. B2 b2");
  await field.fill("4×4\n1. B2 d4");
  await game.button("Review").click();
  await expect(game.cell("d4")).toHaveAttribute("data-mark", "o");
});

test("a side that was always lost is shown how to last longer", async ({
  game,
}) => {
  await game.open("/review?rules=6x6k4&first=o&moves=c4,e6,e4,b3,d4,b5,f4");
  await expect(game.status).toContainText("d4 lasts longer than b3");
});

test("a pasted board is explored, and an impossible one says why", async ({
  game,
  page,
}) => {
  await game.open("/review");
  await game.button("Open").click();
  const field = page.getByLabel("Paste its moves, a board or a link");
  await field.fill("3x3k3 xxx/ooo/...");
  await game.button("Review").click();
  await expect(field).toHaveAccessibleDescription(/both/i);
  await field.fill("3x3k3 x,b,o,b,x,b,b,b,b");
  await game.button("Review").click();
  await expect(game.marks).toHaveCount(3);
  await expect(game.cell("c1")).toHaveAttribute("data-mark", "o");
  await expect(page).toHaveURL(/explore=on/);
});

test("a link can be copied with no clipboard API, and has its own preview @server", async ({
  game,
  page,
  request,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "clipboard", { value: undefined }),
  );
  await game.open(LOST);
  await game.button("Share").click();
  await game.button("Copy").click();
  await expect(game.button("Copied")).toBeVisible();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  const html = await (await request.get(link)).text();
  expect(html).toContain("<title>Review · 3×3 · Classic · O wins · Noughts<");
  expect(html).toMatch(
    /og:description" content="3×3 · Classic, 8 moves\. O wins\./,
  );
});

test("a link shared from a tried move keeps the game that was played", async ({
  game,
  page,
}) => {
  await game.open("/review?moves=a1,b2,b1,c1,a2,a3&at=4");
  await game.cell("a3").click();
  await game.button("Share").click();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(
    /moves=a1,b2,b1,c1,a2,a3&at=4&line=a3$/,
  );
});

test("a vanished mark leaves its cell clear, with motion or without", async ({
  game,
  page,
}) => {
  for (const reducedMotion of ["reduce", "no-preference"] as const) {
    await page.emulateMedia({ reducedMotion });
    await game.open("/review?rules=3x3e&moves=b2,a1,c3,c1,b1,b3,a2&at=6");
    await game.button("Step forward").click();
    await expect(game.cell("b2")).toHaveClass(/vanished/);
    await expect(game.cell("b2").locator(".mark")).toHaveCSS("opacity", "0");
  }
});

test("a recent game opens in Review", async ({ game, page }) => {
  await game.open("/play?vs=friend&you=o&first=o");
  await game.play("a1 a2 b1 b2 c1");
  await game.open("/stats");
  await page.locator(".recent a").click();
  await expect(page).toHaveURL(/vs=friend&you=o/);
  await expect(game.cell("a1")).toHaveAttribute("data-mark", "o");
});
