import type { Page } from "@playwright/test";
import { listenToAudio, measureLoop } from "../support/audio";
import { blunder } from "../support/puzzles";
import { fakeSpeech } from "../support/speech";
import { expect, test } from "../support/test";

const state = (page: Page) =>
  expect.poll(() =>
    page.evaluate(() => heard.contexts.map(({ state }) => state)),
  );
const volumes = (page: Page) =>
  expect.poll(() => page.evaluate(() => heard.volumes));
/** Sounds wait for the paint, so they are taken two frames on. */
const takeNotes = (page: Page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 2; frame++) {
      await new Promise(requestAnimationFrame);
      await new Promise((done) => setTimeout(done, 1));
    }
    return heard.hertz.splice(0).join();
  });

test.beforeEach(({ page }) => page.addInitScript(listenToAudio));

test("nothing sounds or vibrates before the first gesture", async ({
  game,
  page,
}) => {
  await game.open("/play?starts=them");
  await expect(game.marks).toHaveCount(1);
  expect(
    await page.evaluate(() => [heard.contexts.length, heard.vibrations]),
  ).toEqual([0, 0]);
  await game.button("Restart").click();
  await state(page).toEqual(["running"]);
});

test("X, O, a button, a win and a draw each have their own sound", async ({
  game,
  page,
}) => {
  await game.open("/play?vs=friend&moves=a1,b1,c1,b2,a2,c2");
  const sounds = [];
  for (const act of [
    () => game.play("b3"),
    () => game.play("a3"),
    () => game.play("c3"),
    () => game.button("Play again").click(),
    () =>
      game
        .play("a1 a2 b1 b2")
        .then(() => takeNotes(page))
        .then(() => game.play("c1")),
  ]) {
    await act();
    sounds.push(await takeNotes(page));
  }
  expect(new Set(["", ...sounds]).size).toBe(6);
  expect(await page.evaluate(() => heard.vibrations)).toBe(8);
});

test("the music is a quiet, mellow loop of 12 seconds with no seam", async ({
  game,
  page,
}) => {
  await game.open("/play?vs=friend");
  await game.play("a1");
  await page.waitForFunction(() => heard.music?.loop);
  const loop = await page.evaluate(measureLoop);
  console.log(
    `\nmusic: ${JSON.stringify(loop, (_, value) => value.toPrecision?.(3) ?? value)}`,
  );
  expect(loop.seconds).toBe(12);
  expect(loop.peak).toBeGreaterThan(0.1);
  expect(loop.peak).toBeLessThan(0.4);
  expect(loop.quietest).toBeGreaterThan(loop.loudest / 20);
  expect(loop.seamBend).toBeLessThanOrEqual(loop.otherBend);
  const [low, melody, harmonics, shrill] = loop.bands;
  expect(Math.min(low, melody)).toBeGreaterThan(0.15);
  expect(harmonics).toBeGreaterThan(0.005);
  expect(shrill).toBeLessThan(0.001);
});

test("one tap mutes everything, and a later visit stays silent", async ({
  game,
  page,
}) => {
  await game.open("/play?vs=friend");
  await game.play("a1");
  await takeNotes(page);
  await game.button("Mute").click();
  await state(page).toEqual(["suspended"]);
  await game.play("b2");
  expect(await takeNotes(page)).toBe("");
  await game.reload();
  await game.play("c3");
  await state(page).toEqual([]);
  await game.button("Mute").click();
  await state(page).toEqual(["running"]);
});

test("music ducks under speech, and stops in a hidden tab", async ({
  game,
  page,
}) => {
  await page.addInitScript(fakeSpeech);
  await game.open("/play?vs=friend");
  await game.button("Speech").click();
  await volumes(page).toEqual([8, 70]);
  await page.evaluate(() => speechSynthesis.cancel());
  await volumes(page).toEqual([40, 70]);
  for (const hidden of [true, false]) {
    await game.setHidden(hidden);
    await state(page).toEqual([hidden ? "suspended" : "running"]);
  }
});

test("music, effects and vibration are set apart", async ({ game, page }) => {
  await game.open("/play?vs=friend");
  await game.link("Settings").click();
  await page.getByLabel("Music").fill("90");
  await page.getByLabel("Effects").fill("0");
  await page.getByLabel("Vibrate on moves").uncheck();
  await volumes(page).toEqual([90, 0]);
  await takeNotes(page);
  await game.link("Back to the game").click();
  await game.play("a1");
  expect([
    await takeNotes(page),
    await page.evaluate(() => heard.vibrations),
  ]).toEqual(["", 0]);
});

for (const address of ["/daily?date=2026-11-30", "/rush"]) {
  test(`the reply to a move is heard at ${address}`, async ({ game, page }) => {
    // A seed whose first puzzle has a move that does not win.
    await page.addInitScript(() => (Math.random = () => 0.5));
    await game.open(address);
    if (address === "/rush") await game.button("Untimed").click();
    await blunder(game);
    await expect.poll(() => page.evaluate(() => heard.vibrations)).toBe(2);
  });
}
