import type { Page } from "@playwright/test";
import { violations } from "../support/axe";
import { clippedText } from "../support/clipping";
import { expectLegibleEnlarged } from "../support/enlarged";
import { visitEveryScreen } from "../support/screens";
import { expect, test } from "../support/test";
import { inEachView, type View } from "../support/views";

const TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
/** All that another palette can change. */
const PAINT_RULES = ["color-contrast", "link-in-text-block", "target-size"];

const PHONE: View = [390, 844, 16];
const DESKTOP: View = [1440, 900, 16];
/** A window of 1280×720, zoomed to 200%. */
const ZOOMED: View = [640, 360, 16];

type Look = [View, palette: string, rules: string[]];

const SMALLEST: View = [320, 568, 16];

const USUAL_LOOKS: Look[] = [
  [PHONE, "cream", TAGS],
  [DESKTOP, "glow", TAGS],
];
const OTHER_LOOKS: Look[] = [
  [PHONE, "forced colours", PAINT_RULES],
  [DESKTOP, "cream", TAGS],
  [DESKTOP, "contrast", PAINT_RULES],
  [ZOOMED, "glow", TAGS],
];

/** Far quicker than visiting every screen again. */
async function repaint(page: Page, palette: string) {
  const isForced = palette === "forced colours";
  await page.emulateMedia({ forcedColors: isForced ? "active" : "none" });
  await page.evaluate(
    (theme) => {
      document.documentElement.dataset.theme = theme;
      document.getAnimations().forEach((animation) => animation.finish());
    },
    isForced ? "cream" : palette,
  );
}

function expectAccessible(page: Page, looks: Look[], name: string) {
  const views = looks.map(([view]) => view);
  return inEachView(page, views, async (view, index) => {
    const [, palette, rules] = looks[index];
    await repaint(page, palette);
    expect
      .soft(await violations(page, rules), `${name} at ${view} in ${palette}`)
      .toEqual([]);
  });
}

test.describe(() => {
  test.use({ expectedNoise: /status of 400/ });
  test.describe.configure({ timeout: 300_000 });

  // One walk serves all three, as reaching a screen costs as much as checking it.
  test("every screen passes axe, is legible when enlarged, and clips no text at 320 px", async ({
    game,
    page,
  }) => {
    test.setTimeout(600_000);
    await visitEveryScreen(game, async (name) => {
      await expectAccessible(page, USUAL_LOOKS, name);
      await expectLegibleEnlarged(page, name);
      await inEachView(page, [SMALLEST], async () =>
        expect.soft(await clippedText(page), name).toEqual([]),
      );
    });
  });

  test("every screen passes axe in the other sizes and palettes @release", ({
    game,
    page,
  }) =>
    visitEveryScreen(game, (name) =>
      expectAccessible(page, OTHER_LOOKS, name),
    ));
});

test("a whole game by keyboard alone: each move is announced once, and focus is never lost", async ({
  game,
  page,
}) => {
  await game.open("/");
  await page.evaluate(() => {
    const status = document.querySelector("[role=status]")!;
    const announced: string[] = Object.assign(window, {
      announced: [],
    }).announced;
    const note = () => status.textContent && announced.push(status.textContent);
    new MutationObserver(note).observe(status, {
      childList: true,
      characterData: true,
      subtree: true,
    });
  });
  const tabTo = async (selector: string) => {
    while (!(await page.locator(`${selector}:focus`).count()))
      await page.keyboard.press("Tab");
  };
  await tabTo("[name=opponent]");
  await page.keyboard.press("ArrowRight");
  await tabTo("[type=submit]");
  await page.keyboard.press("Enter");
  await tabTo("[data-cell]");
  await page.keyboard.press("Space");
  await page.keyboard.type("a2B1");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await page.keyboard.type("c1");
  await expect(game.result).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(game.cell("c1")).toBeFocused();
  await expect(
    page.locator("[role=status], [role=alert], [aria-live]"),
  ).toHaveCount(1);
  expect(await page.evaluate("announced")).toEqual([
    "Player X’s turn.",
    "Player X played a1. Player O’s turn.",
    "Player O played a2. Player X’s turn.",
    "Player X played b1. Player O’s turn.",
    "Player O played b2. Player X’s turn.",
    "Player X played c1. Player X wins!",
    "A new round. Score: Player X 1, Draws 0, Player O 0. Player X’s turn.",
  ]);
});

test("R reads the board, and a name that cannot be played is explained", async ({
  game,
  page,
}) => {
  await game.open("/play?moves=b2,a1");
  for (const [keys, words] of [
    [
      "r",
      "Row 1: O, empty, empty. Row 2: empty, X, empty. Row 3: empty, empty, empty. Your turn.",
    ],
    ["b2", "b2 is taken."],
    ["d4", "There is no d4 on this board."],
    ["u", "Move taken back. Your turn."],
  ]) {
    await page.keyboard.type(keys);
    await expect(game.status).toHaveText(words);
  }
  await game.open("/play?rules=5x5k3e&moves=a1,b1,c4,e5,a3,e2");
  await page.keyboard.press("r");
  await expect(game.status).toHaveText(
    "X: a1, a3, c4. O: b1, e2, e5. Next to vanish: a1, b1. Your turn.",
  );
});

test("? lists the keys, and single keys can be turned off", async ({
  game,
  page,
}) => {
  await game.open("/play?vs=friend");
  await game.cell("a1").focus();
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toContainText(
    "Read the board",
  );
  await page.keyboard.press("Escape");
  await expect(game.cell("a1")).toBeFocused();

  await game.link("Settings").click();
  await page.getByLabel("Single-key shortcuts").uncheck();
  await game.link("Back to the game").click();
  await game.cell("a1").focus();
  await page.keyboard.type("?mb2");
  await page.keyboard.press("Enter");
  await expect(game.marks).toHaveAttribute("data-cell", "a1");
  await expect(game.button("Mute")).toHaveAttribute("aria-pressed", "false");
});

test("typing a name on Home sets off no shortcut", async ({ game, page }) => {
  await game.open("/");
  await page.getByRole("radio", { name: "Friend here" }).check();
  await game.button("Options").click();
  await page.getByLabel("Your name").pressSequentially("ms?");
  await expect(page.getByLabel("Your name")).toHaveValue("ms?");
  await expect(page.locator("[aria-pressed=true], #keys[open]")).toHaveCount(0);
});
