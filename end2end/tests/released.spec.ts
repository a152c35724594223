// A player comes back with all that an earlier release left in their browser and on the server.
import { copyFile, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import type { Game } from "../support/game";
import { solve } from "../support/puzzles";
import { binary, startServer } from "../support/server";
import { fakeSpeech } from "../support/speech";
import { expect, test } from "../support/test";

const FIXTURES = "../crates/saves/tests/fixtures";
const EXPORT = `${FIXTURES}/bf3a30e-export.json`;
const DATABASE = "../crates/server/tests/fixtures/released-0.1.0.db";
const RECORDED = {
  bf3a30e: "2026-12-29T12:00Z",
  "0c9f71e": "2027-01-02T12:00Z",
};

test.use({ timezoneId: "UTC" });

async function readJson(path: string) {
  return JSON.parse(await readFile(path, "utf8"));
}

/** Fills the browser as a release left it, on the day on which that was recorded. */
async function comeBack(
  page: Page,
  release: keyof typeof RECORDED,
): Promise<void> {
  await page.clock.install({ time: RECORDED[release] });
  await page.addInitScript(
    ({ local, session }) => {
      if (location.protocol === "http:" && localStorage.length === 0) {
        Object.assign(localStorage, local);
        Object.assign(sessionStorage, session);
      }
    },
    await readJson(`${FIXTURES}/${release}-storage.json`),
  );
}

async function switchToEnglish(game: Game, site: string = ""): Promise<void> {
  await game.open(`${site}/settings`);
  await game.page.getByLabel("Sprache").selectOption("en");
  await expect(game.page.getByLabel("Language")).toHaveValue("en");
}

test.describe("from bf3a30e", () => {
  test.beforeEach(({ page }) => comeBack(page, "bf3a30e"));

  test("every setting is as it was left", async ({ game, page }) => {
    await page.addInitScript(fakeSpeech);
    await game.open("/settings");
    await page.evaluate(() => loadVoices());
    await expect(page.locator("html")).toHaveAttribute("data-theme", "glow");
    await expect(page.locator("html")).toHaveAttribute("data-motion", "full");
    for (const [name, choice] of Object.entries({
      Design: "Neon",
      Sprache: "Deutsch",
      Bewegung: "Voll",
      Stimme: "Lokal",
      "Pause des Computers": "Mittel",
      Koordinaten: "Immer",
    })) {
      const list = page.getByRole("combobox", { name });
      await expect(list.getByRole("option", { selected: true })).toHaveText(
        choice,
      );
    }
    for (const [name, value] of Object.entries({
      Musik: "10",
      Effekte: "90",
      Tempo: "150",
    })) {
      await expect(page.getByRole("slider", { name })).toHaveValue(value);
    }
    for (const [name, checked] of Object.entries({
      "Alles stumm": true,
      "Bei Zügen vibrieren": false,
      "Züge laut ansagen": true,
      "Warnen, wenn ich gleich verliere": true,
      "Kürzel mit einer Taste": false,
    })) {
      await expect(page.getByLabel(name)).toBeChecked({ checked });
    }
  });

  test("the series goes on, and Home has its choices", async ({
    game,
    page,
  }) => {
    await switchToEnglish(game);
    await game.link("Back to the game").click();
    await expect(game.status).toContainText("Ana’s turn");
    await expect(game.cell("b2")).toHaveAttribute("data-mark", "x");
    await expect(game.cell("a1")).toHaveAttribute("data-mark", "o");
    await game.expectScore(2, 1, 1);

    await game.open("/");
    await page.getByRole("radio", { name: "Friend here" }).check();
    await game.button("Options: Noughts, Take turns, Ana, Zoë & Co").click();
    await expect(page.getByLabel("Your name")).toHaveValue("Ana");
    await expect(page.getByLabel("Friend’s name")).toHaveValue("Zoë & Co");
    await game.button("Close").click();
    await page.getByRole("radio", { name: "Computer" }).check();
    await game.button("Play").click();
    await expect(page).toHaveURL(
      /rules=5x4k4e6&vs=expert&you=o&starts=alternate/,
    );
  });

  test("every result counts, and is exported as it was", async ({
    game,
    page,
  }) => {
    await switchToEnglish(game);
    await game.open("/stats");
    await game.expectTotals(4, 1, 3);
    await expect(page.getByRole("main")).toContainText("Best rush 1");
    const download = page.waitForEvent("download");
    await game.button("Export").click();
    const now = await readJson(await (await download).path());
    const then = await readJson(EXPORT);
    expect(now.games).toEqual(then.games);
    expect(new Set(now.puzzles)).toEqual(new Set(then.puzzles));

    await page.getByLabel("Import").setInputFiles(EXPORT);
    await expect(game.status).toContainText("nothing that is new");
    await page.getByRole("radio", { name: "Clean games" }).check();
    await game.expectTotals(3, 1, 2);
  });

  test("yesterday's puzzle is solved, and today's wrong move still counts", async ({
    game,
  }) => {
    await switchToEnglish(game);
    await game.open("/daily");
    await solve(game);
    await expect(game.result).toContainText("After 1 wrong move.");
    await game.result.getByRole("button", { name: "Calendar" }).click();
    await expect(game.link("Monday, December 28, Solved")).toBeVisible();
  });

  test("the online game is listed, and its seat is still ours @server", async ({
    game,
    page,
  }) => {
    const data = await mkdtemp(join(tmpdir(), "noughts-"));
    await copyFile(DATABASE, join(data, "noughts.db"));
    const server = await startServer(binary, "0", data);
    try {
      await switchToEnglish(game, server.url);
      await game.open(`${server.url}/online`);
      await expect(game.button("You are Ana")).toBeVisible();
      await page.getByRole("link", { name: "vs Bo" }).click();
      await expect(game.marks).toHaveCount(3);
      await game.expectScore(1, 0, 0);
      await game.play("c1");
      await game.reload();
      await expect(game.cell("c1")).toHaveAttribute("data-mark", "x");
    } finally {
      await page.close();
      await server.stop();
      await rm(data, { recursive: true });
    }
  });
});

test("from 0c9f71e, every result counts and everything unfinished goes on", async ({
  game,
  page,
}) => {
  await comeBack(page, "0c9f71e");
  await switchToEnglish(game);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "glow");
  await expect(page.getByLabel("Coordinates")).toHaveValue("never");
  await game.link("Back to the game").click();
  await game.expectScore(1, 0, 0);
  await game.button("Undo").click();
  await expect(game.marks).toHaveCount(2);

  await game.link("Home").click();
  await expect(page.getByLabel("Friend’s name")).toHaveValue("Zoë & Co");
  await game.link("Stats").click();
  await game.expectTotals(4, 0, 3);
  await expect(page.locator(".strengths")).toHaveCount(1);
  await expect(game.link("Lessons done: 1 of 11")).toBeVisible();
  await page
    .getByLabel("Import")
    .setInputFiles(`${FIXTURES}/0c9f71e-export.json`);
  await expect(game.status).toContainText("nothing that is new");

  await game.open("/rush");
  await expect(page.locator(".standing b")).toHaveText(["–", "1", "1/3", "1"]);
  await game.open("/watch?rules=3x3k3&x=creative&o=master&temperature=1.5");
  await game.expectScore(0, 1, 0);
  await game.open("/daily?date=2026-12-31");
  await expect(game.status).toContainText("this one does not count");
  await game.open("/daily");
  await solve(game);
  await expect(game.result).toContainText("After 1 wrong move.");
});
