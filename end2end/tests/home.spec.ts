import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { blockStorage } from "../support/storage";
import { expect, test } from "../support/test";

/** Makes every choice in turn, and lists those after which Home scrolls or has moved. */
function restlessChoices(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    await document.fonts.ready;
    const parts =
      ".tile, .sizes .choice, .opponents .choice, .start > *, .links a";
    const layout = () =>
      JSON.stringify(
        [...document.querySelectorAll(parts)].map((it) =>
          it.getBoundingClientRect(),
        ),
      );
    const [first, faults] = [layout(), [] as string[]];
    const radios = (...names: string[]) =>
      [...document.querySelectorAll("input")].filter(
        ({ name, value }) => names.includes(name) && value !== "custom",
      );
    const boards = radios("mode").flatMap((game) => [game, ...radios("board")]);
    for (const radio of [
      ...boards,
      ...radios("level", "you", "starts"),
      ...radios("opponent"),
    ]) {
      radio.checked = true;
      radio.dispatchEvent(new Event("input", { bubbles: true }));
      await new Promise((resolve) => setTimeout(resolve));
      const { scrollWidth, scrollHeight } = document.documentElement;
      if (scrollWidth > innerWidth || scrollHeight > innerHeight)
        faults.push(`${radio.value} scrolls`);
      if (layout() !== first) faults.push(`${radio.value} moves`);
    }
    return faults;
  });
}

/** Those whose words leave Home the least room. */
const TIGHTEST = ["de", "ru"];

for (const [which, isTight] of [
  ["the tightest languages", true],
  ["the other languages @release", false],
] as const) {
  test(`on a small phone nothing scrolls, and choosing moves nothing, in ${which}`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await game.open("/");
    const all = await page.locator("html").getAttribute("data-languages");
    for (const language of all!
      .split(" ")
      .filter((it) => TIGHTEST.includes(it) === isTight)) {
      await page.evaluate((language) => {
        localStorage.clear();
        localStorage.setItem(
          "noughts.settings",
          JSON.stringify({ version: 1, language }),
        );
      }, language);
      await game.reload();
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      expect.soft(await restlessChoices(page), language).toEqual([]);
    }
  });
}

test("before the wasm, each tile has its picture, its line, and sizes or How to play", async ({
  game,
  page,
}) => {
  const release = await game.delayClient();
  await page.goto("./", { waitUntil: "domcontentloaded" });
  const games: Record<string, [line: string, hasSizes: boolean, top: string]> =
    {
      classic: ["Three in a row wins.", true, "Unbeatable"],
      extended: ["Old marks vanish. Three in a row wins.", true, "Unbeatable"],
      ultimate: ["Win three small boards in a row.", false, "Master"],
      gomoku: ["A big board. Five in a row wins.", false, "Master"],
      gravity: ["Marks fall. Four in a row wins.", false, "Unbeatable"],
    };
  await expect(page.locator("[data-game]")).toHaveCount(
    Object.keys(games).length,
  );
  for (const [name, [line, hasSizes, top]] of Object.entries(games)) {
    const tile = page.locator(`[data-game=${name}]`);
    await tile.click();
    expect(
      await tile
        .locator("use")
        .evaluate((it: SVGUseElement) => it.getBBox().width),
    ).toBeGreaterThan(0);
    await expect(tile.getByRole("radio")).toHaveAccessibleDescription(line);
    await expect(page.locator(".goals p:visible")).toHaveText([line]);
    await expect(page.getByRole("radio", { name: "3×3" })).toBeVisible({
      visible: hasSizes,
    });
    await expect(game.link("How to play")).toBeVisible({ visible: !hasSizes });
    await expect(page.locator("[name=vs][value=master]")).toHaveAccessibleName(
      top,
    );
  }

  await game.choose("Ultimate");
  release();
  await game.ready();
  await game.link("How to play").click();
  await expect(page.locator(".card:focus h2")).toHaveText("Ultimate rules");
  await expect(page.locator(".card:focus h2")).toBeInViewport();
});

test("Online leads to its page with the game, and Got a code to the code's field @server", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const release = await game.delayClient();
  await page.goto("./", { waitUntil: "domcontentloaded" });
  await game.choose("Ultimate");
  await game.choose("Online");
  await game.button("Play").click({ noWaitAfter: true });
  await expect.poll(() => page.url()).toMatch(/\/online\?rules=ultimate$/);
  release();
  await game.ready();
  await expect(page.getByLabel("Rules")).toHaveValue("ultimate");

  await game.link("Home").click();
  await game.link("Got a code?").click();
  const code = page.getByLabel("Game code");
  await expect(code).toBeFocused();
  await expect(code).toBeInViewport();
  await game.reload();
  await expect(code).toBeFocused();
});

test("Continue leaves room for Install, and for an update", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open("/play?vs=friend");
  await game.play("b2");
  await expect(page).toHaveURL(/moves=b2$/);
  await game.link("Home").click();
  await page.evaluate(() => dispatchEvent(new Event("beforeinstallprompt")));
  await expect(game.button("Install")).toBeInViewport({ ratio: 1 });
  await page.evaluate(() => (document.documentElement.dataset.update = ""));
  await expect(game.button("Update ready")).toBeInViewport({ ratio: 1 });
  await expect(game.link("Continue")).toBeInViewport({ ratio: 1 });
});

test("More has every level, and the choice is remembered", async ({
  game,
  page,
}) => {
  await game.open("/");
  await game.button("More").click();
  const sheet = page.getByRole("dialog");
  await expect(sheet.getByRole("radio")).toHaveCount(11);
  await expect(sheet.getByRole("radio", { name: /^Smart/ })).toBeChecked();
  await sheet.getByText("Expert").click();
  await expect(sheet).toBeHidden();
  await expect(page.getByRole("radio", { name: "Smart" })).not.toBeChecked();
  await game.button("Options").click();
  await game.choose("Noughts");
  await game.reload();
  await expect(game.button("Options: Noughts")).toBeVisible();
  await expect(game.button("Expert")).toBeVisible();
  await game.button("Play").click();
  await expect(page).toHaveURL(/vs=expert&you=o&starts=you&first=o$/);
  await game.link("Home").click();
  await expect(game.button("Expert")).toBeVisible();
});

test("the levels can be chosen by keyboard", async ({ game, page }) => {
  await game.open("/");
  await game.button("More").press("Enter");
  await page.keyboard.press("ArrowUp");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(game.button("More")).toBeFocused();
  await expect(page.getByRole("radio", { name: "Unbeatable" })).toBeChecked();
});

test("a custom board stays possible as its fields change", async ({
  game,
  page,
}) => {
  await game.open("/");
  await game.choose("Extended");
  await page.getByRole("radio", { name: "Custom" }).click();
  await page.getByLabel("In a row to win").selectOption("6");
  await page.getByLabel("Marks in Extended").selectOption("20");
  await page.getByLabel("Rows").selectOption("3");
  await page.getByLabel("Columns").selectOption("5");
  await expect(page.getByLabel("In a row to win")).toHaveValue("5");
  await game.button("Done").click();
  await game.button("Play").click();
  await expect(page).toHaveURL(/rules=5x3k5e7&/);
  await expect(page.locator("[data-cell]")).toHaveCount(15);
});

test("friends' names stay text, in the page and through the address", async ({
  game,
  page,
}) => {
  const name = `<b>"A&B" 100%25 #é`;
  await game.open("/");
  await page.getByRole("radio", { name: "Friend here" }).check();
  await game.button("Options").click();
  await page.getByLabel("Your name").fill(name);
  await page.getByRole("dialog").getByRole("button", { name: "Play" }).click();
  await expect(game.status).toHaveText(`${name}’s turn.`);
  await game.reload();
  await game.play("a1");
  await expect(game.status).toHaveText(`${name} played a1. Player O’s turn.`);
  expect(game.parameter("name1")).toBe(name);
});

test("choices of version 1 open whole", async ({ game, page }) => {
  const sample = readFileSync("fixtures/choices-1.json", "utf8");
  await page.addInitScript(
    (text) => localStorage.setItem("noughts.choices", text),
    sample,
  );
  await game.open("/");
  await expect(page.locator("[name=name1]")).toHaveValue("Ana");
  await game.button("Play").click();
  await expect(page).toHaveURL(
    /rules=5x4k4e6&vs=expert&you=o&starts=alternate/,
  );
});

test("damaged choices leave the defaults", async ({ game, page }) => {
  await page.addInitScript(() => {
    const fields = { board: "9x9", starts: "never", level: 7, nothing: "x" };
    localStorage.setItem(
      "noughts.choices",
      JSON.stringify({ version: 1, fields }),
    );
  });
  await game.open("/");
  await game.button("Play").click();
  await expect(page).toHaveURL(/rules=3x3k3&vs=smart&you=x&starts=you/);
});

test("choices from a later release are set aside, not overwritten", async ({
  game,
  page,
}) => {
  const newer = '{"version":2}';
  await page.addInitScript(
    (text) => localStorage.setItem("noughts.choices", text),
    newer,
  );
  await game.open("/");
  await page.getByRole("radio", { name: "4×4" }).check();
  expect(await page.evaluate(() => Object.values(localStorage))).toContain(
    newer,
  );
});

test("blocked storage stops nothing", async ({ game, page }) => {
  await blockStorage(page);
  await game.open("/");
  await page.getByRole("radio", { name: "Friend here" }).check();
  await game.button("Play").click();
  await game.play("a1 a2 b1 b2 c1");
  await game.result.getByRole("link", { name: "Home" }).click();
  await expect(page.getByRole("radio", { name: "Friend here" })).toBeChecked();
});
