// A league's report, opened as the file that it is.

import { execFile } from "node:child_process";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, test, type Page } from "@playwright/test";
import { violations } from "../support/axe";
import { binary } from "../support/server";
import { inEachView } from "../support/views";

/** Plays a league and opens its report. Returns its errors and any request for another file. */
async function openLeague(
  page: Page,
  files: Record<string, string>,
  options: string,
): Promise<string[]> {
  const cwd = test.info().outputPath(options.replace(/\W/g, "").slice(-40));
  await mkdir(join(cwd, "class"), { recursive: true });
  for (const [name, text] of Object.entries(files)) {
    await writeFile(join(cwd, name), text, { mode: 0o755 });
  }
  const words = `league --seed 1 --seconds 120 --out out ${options}`;
  await promisify(execFile)(binary, words.split(" "), { cwd });
  const noise: string[] = [];
  page.on("pageerror", (error) => noise.push(error.message));
  page.on("console", (message) => noise.push(message.text()));
  page.on("request", (request) => {
    if (!request.isNavigationRequest() && !/^data:/.test(request.url())) {
      noise.push(request.url());
    }
  });
  await page.goto(pathToFileURL(join(cwd, "out/index.html")).href);
  return noise;
}

test("a report is read, replayed and printed by keyboard @server", async ({
  page,
}) => {
  const name = "<img src=x onerror=alert(1)>";
  const files = { [`class/${name}.sh`]: "#!/bin/sh\necho '</script><b>'" };
  const noise = await openLeague(page, files, "--games 4 class master novice");
  await expect(page.locator("#ranking tbody th")).toHaveText([
    /^master/,
    /^novice/,
    name,
  ]);

  const status = page.getByRole("status");
  await page.getByRole("link", { name: `8 by ${name}` }).focus();
  for (const key of [
    "Tab",
    "ArrowDown",
    "ArrowUp",
    "Enter",
    "Tab",
    "ArrowRight",
    "Enter",
  ]) {
    await page.keyboard.press(key);
  }
  await expect(status).toHaveText(/^master .*, novice .* Game 2\./);
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await expect(status).toHaveText(
    /^Move 1 of \d: novice as X, [a-c][1-3], given\.$/,
  );
  await expect(page.locator("#board [data-cell]")).toHaveCount(1);
  await page.reload();
  await expect(page.getByRole("heading", { name: "Game 2" })).toBeVisible();

  const forfeits = page.locator("#forfeits details");
  await expect(forfeits).toHaveCount(3);
  await forfeits.first().getByText("Not a move").click();
  await expect(forfeits.first().locator(".answered")).toHaveText(
    "</script><b>",
  );
  await page.getByRole("button", { name: "Replay" }).first().click();
  await expect(page.locator("#ending")).toHaveText(
    `${name} forfeited at move 3: not a move`,
  );
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Game 2" })).toBeVisible();
  await page.getByRole("button", { name: /^Game 3: / }).click();
  await page.keyboard.press("Home");
  await expect(status).toHaveText("The empty board.");

  await inEachView(
    page,
    [
      [390, 844, 24],
      [390, 844, 32],
    ],
    async (view) => {
      const lines = (it: Element) => it.getClientRects().length;
      expect(
        await page.locator("#ranking bdi").first().evaluate(lines),
        view,
      ).toBe(1);
      expect(
        await page.evaluate(() => document.documentElement.scrollWidth),
        view,
      ).toBe(390);
    },
  );

  for (const [colorScheme, width] of [
    ["light", 320],
    ["dark", 1440],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await expect(page.locator("html")).toHaveCSS("color-scheme", colorScheme);
    expect(
      await violations(page, [
        "wcag2a",
        "wcag2aa",
        "wcag22aa",
        "best-practice",
      ]),
    ).toEqual([]);
    expect(
      await page.evaluate(() => document.documentElement.scrollWidth),
    ).toBe(width);
  }

  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(page.locator("#forfeits details[open]")).toHaveCount(8);
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  await page.getByRole("button", { name: "5 more by" }).click();
  await expect(forfeits).toHaveCount(8);
  await expect(page.locator("#forfeits details[open]")).toHaveCount(1);
  expect(noise).toEqual([]);
});

test("a replay shows what each game's rules decide @server", async ({
  page,
}) => {
  for (const [opening, description, winning] of [
    ["4x3k3 a1 a2 b1 b2", "X: a1, b1. O: a2, b2.", 3],
    [
      "3x3e a1 a2 b1 b2 c3 a3 c1",
      "X: b1, c3, c1. O: a2, b2, a3. Next to vanish: a2, b1.",
      0,
    ],
    [
      "ultimate e4 e2 d4 b2 f4",
      "X: e4, d4, f4. O: e2, b2. d4 to f6 is X’s. Play is in g1 to i3.",
      0,
    ],
    [
      "gomoku k15 a1 l15 a3 m15 a5 n15 a7",
      "X: k15, l15, m15, n15. O: a1, a3, a5, a7.",
      5,
    ],
    ["gravity 4 4 5 5 6 6", "X: d6, e6, f6. O: d5, e5, f5.", 4],
  ] as const) {
    const [file, ...given] = opening.split(" ");
    const options = `--games 1 intermediate intermediate --openings ${file}`;
    const noise = await openLeague(page, { [file]: opening }, options);
    if (winning)
      await expect(page.locator(".tile.winning")).toHaveCount(winning);
    await page.getByRole("button", { name: "Start" }).click();
    for (let ply = 0; ply < given.length; ply++)
      await page.keyboard.press("ArrowRight");
    await expect(page.locator("#board")).toHaveAccessibleName(
      `The board. ${description}`,
    );
    expect(noise).toEqual([]);
  }
});

test("a long cross-table keeps its columns' numbers in view @server", async ({
  page,
}) => {
  await page.setViewportSize({ width: 568, height: 320 });
  await openLeague(page, {}, `--games 1${" novice".repeat(12)}`);
  const last = page.locator("#cross-table button").last();
  await last.focus();
  await page.locator(".scroller").evaluate((it) => it.scrollIntoView());
  await expect(last).toBeInViewport();
  await expect(page.locator("#cross-table thead th").last()).toBeInViewport();
});
