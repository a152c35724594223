// Stand-ins for the speech of browsers that these journeys cannot run.

import type { Page } from "@playwright/test";
import type { Game } from "../support/game";
import { fakeSpeech } from "../support/speech";
import { expect, test } from "../support/test";

const texts = (page: Page) =>
  expect.poll(() => page.evaluate(() => spoken.map(({ text }) => text)));

test.beforeEach(async ({ game, page }) => {
  await page.addInitScript(fakeSpeech);
  await game.withSettings({ speech: true });
});

async function firstUtterance(game: Game, voices: object[]) {
  await game.open("/play?vs=friend");
  await game.page.evaluate((voices) => {
    Object.assign(speechSynthesis, { getVoices: () => voices });
    speechSynthesis.onvoiceschanged!(new Event("voiceschanged"));
  }, voices);
  await game.play("b2");
  return game.page.evaluate(() => spoken.find(({ text }) => text));
}

test("the reply waits until your own move has been said", async ({
  game,
  page,
}) => {
  await game.openPaused("/play");
  await game.play("b2");
  await page.clock.runFor(2000);
  await expect(game.marks).toHaveCount(2);
  const own = "You played b2. Smart is thinking…";
  await texts(page).toEqual([own]);
  await page.evaluate(() =>
    Object.assign(speechSynthesis, { speaking: false }),
  );
  await page.clock.runFor(100);
  await texts(page).toEqual([own, expect.stringMatching(/^Smart played/)]);
  expect(await page.evaluate(() => cancelled)).toEqual([]);
});

test("an instant reply does not drop a move that is waiting to cut in", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    const settings = { version: 1, speech: true, pause: 0 };
    localStorage.setItem("noughts.settings", JSON.stringify(settings));
  });
  await game.openPaused("/play?vs=novice");
  await page.evaluate(() =>
    speechSynthesis.speak(new SpeechSynthesisUtterance("The last reply")),
  );
  await game.play("b2");
  await page.clock.runFor(1000);
  await texts(page).toContainEqual(
    expect.stringMatching(/^You played b2.*Easy played/),
  );
});

test("Watch is heard on iOS, which drops speech until some starts in a gesture", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    const speak = speechSynthesis.speak.bind(speechSynthesis);
    let isAllowed = false;
    speechSynthesis.speak = (utterance) => {
      isAllowed ||= window.event?.type === "click";
      if (isAllowed && utterance.text) speak(utterance);
    };
  });
  await game.open("/");
  await game.link("Learn").click();
  await page.getByRole("link", { name: /^Watch/ }).click();
  await texts(page).toContainEqual(expect.stringMatching(/starts|played/));
});

test("Safari, which calls every voice the default, is left to choose", async ({
  game,
}) => {
  const voices = ["Grandma", "Samantha"].map((name) => {
    return { name, lang: "en-US", localService: true, default: true };
  });
  const utterance = await firstUtterance(game, voices);
  expect([utterance?.voice, utterance?.lang]).toEqual([undefined, "en-US"]);
});

test("the voices of Firefox on Android are found", async ({ game }) => {
  const voices = [
    { name: "Deutsch", lang: "deu-DE-f000", localService: true },
    { name: "English", lang: "eng-US-f000", localService: true },
  ];
  expect(await firstUtterance(game, voices)).toMatchObject({
    voice: "English",
    lang: "en",
  });
  await expect(game.button("Speech")).not.toHaveAttribute("title");
});

test("an update is announced after the last words, not in their place", async ({
  game,
  page,
}) => {
  await game.open("/play");
  await page.evaluate(() => dispatchEvent(new Event("update-ready")));
  await expect(game.status).toHaveText("Your turn. Update ready.");
});
