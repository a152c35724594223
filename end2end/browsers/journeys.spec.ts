import { execFileSync } from "node:child_process";
import { Key } from "selenium-webdriver";
import { startFileServer } from "../support/files";
import { binary } from "../support/server";
import { RESULT, STATUS, type Player } from "./player";
import { expect, test } from "./test";

async function playFromHome(player: Player) {
  await player.open("/");
  await player.click("label:has([name=vs][value=master])");
  await player.press("Play");
  await player.playOut();
  await player.expectCount(`${RESULT}[data-result=o]`, 1);
  await player.expectText("[data-score]", "0 0 1");
}

async function playOnline(host: Player, guest: Player) {
  await host.open("/online");
  await host.click("[data-opens=inviting]");
  await host.enter(".create-form .primary");
  await host.expectText(".sharing textarea", `${host.origin}/g/`);
  await host.press("Copy");
  await host.expectText(STATUS, "Copied");
  await guest.open((await host.texts(".sharing textarea"))[0]);
  await guest.press("Join");
  for (const [ply, cell] of ["a1", "a2", "b1", "b2", "c1"].entries()) {
    await [host, guest][ply % 2].play(cell);
  }
  await host.expectText(RESULT, "You win!");
  await guest.expectCount(`${RESULT}[data-result=x]`, 1);
}

/** For X on classic 3×3, where the order of the marks does not matter. */
async function bestMove(player: Player) {
  const noughts = await player.cells("[data-mark=o]");
  const crosses = await player.cells("[data-mark=x]");
  const moves = crosses.flatMap((cross, turn) => [cross, noughts[turn]]);
  return execFileSync(binary, ["move", "3x3k3", ...moves])
    .toString()
    .trim();
}

test("a whole game from Home, still in the statistics after a reload", async ({
  player,
}) => {
  await playFromHome(player);
  await player.open("/stats");
  await player.reload();
  await player.expectText(".counters b", "0 0 1");
  await player.expectCount(".recent li", 1);
});

test("a game by keyboard alone", async ({ player }) => {
  await player.open("/play?vs=friend");
  await player.type("a1");
  await player.expectCount("[data-cell=a1][data-mark=x]:focus", 1);
  await player.type(Key.ARROW_DOWN, Key.ENTER);
  await player.type(Key.ARROW_UP, Key.ARROW_RIGHT, Key.SPACE);
  await player.type(Key.ARROW_DOWN, Key.ENTER);
  await player.type(Key.ARROW_UP, Key.END, Key.ENTER);
  await player.expectCount(`${RESULT}[data-result=x]:focus-within`, 1);
  expect(await player.cells("[data-winning]")).toEqual(["a1", "b1", "c1"]);
  await player.type(Key.ESCAPE);
  await player.expectCount(RESULT, 0);
});

test("a hint", async ({ player }) => {
  await player.open("/play?moves=a1,c1,a3,a2");
  await player.press("Hint");
  await player.expectText(STATUS, "it makes two ways to win");
  expect(await player.cells("[data-hint]")).toEqual(["c3"]);
});

test("Review finds the losing move", async ({ player }) => {
  await player.open("/play?vs=master&moves=a1,c1,a3,a2,b1,c2,b2,c3");
  await player.press("Review");
  await player.expectText(STATUS, "X’s b1 was the losing move");
  await player.press("X’s b1 was the losing move");
  await player.expectCount("[data-cell=c3][data-value=win]", 1);
});

test("Neural holds Master to a draw in Watch", async ({ player }) => {
  await player.open("/watch?x=neural&o=master&temperature=0");
  await player.expectText(".headline", "It’s a draw");
  await player.press("Step back");
  await player.expectCount("[data-cell][data-mark]", 8);
});

test("Master wins a game of Ultimate", async ({ player }) => {
  await player.open("/play?rules=ultimate&vs=master");
  await player.playOut();
  await player.expectCount(`${RESULT}[data-result=o]`, 1);
});

test("a daily puzzle", async ({ player }) => {
  await player.open("/daily?date=2026-11-30");
  await player.expectText(STATUS, "X to play and win in 2. 3×3 · Classic");
  await player.play(await bestMove(player));
  await player.expectText(STATUS, "Good move!");
  await player.play(await bestMove(player));
  await player.expectText(RESULT, "Solved");
});

test("a theme and a language are applied and kept", async ({ player }) => {
  await player.open("/settings");
  await player.choose("theme", "glow");
  await player.choose("language", "fr");
  await player.expectText("h2", "Apparence");
  await player.open("/help");
  await player.expectCount("html[lang=fr][data-theme=glow]", 1);
  await player.expectText("h1", "Comment jouer");
});

test("an online game", async ({ player, visitor }) => {
  await playOnline(player, await visitor());
});

test("a lesson, and the whole tree", async ({ player }) => {
  await player.open("/learn/block?step=5");
  await player.play("c1");
  await player.press("Next lesson");
  await player.expectText("h1", "Make a fork");
  await player.open("/tree");
  await player.expectCount("[data-nodes='549946']", 1);
});

test("a tournament with a clock", async ({ player, visitor }) => {
  const guest = await visitor();
  await player.open("/online?clock=60");
  await player.click("[data-opens=organising]");
  await player.enter(".create-form .primary");
  await player.expectText(".sharing textarea", "/t/");
  await guest.open((await player.texts(".sharing textarea"))[0]);
  await player.press("Play too");
  for (const each of [player, guest]) {
    await each.click("[name=player]");
    await each.type("Sam", Key.ENTER);
    await each.expectText("tr[aria-current]", "Sam");
  }
  await player.press("Start");
  await guest.expectCount(".move-clock", 1);
  for (const [ply, cell] of ["a1", "a2", "b1", "b2", "c1"].entries()) {
    await [player, guest][ply % 2].play(cell);
  }
  // The standings show only until the two are paired again.
  await guest.expectText(".scoreboard", "2 points");
});

test("Arabic runs from the right", async ({ player }) => {
  await player.open("/settings");
  await player.choose("language", "ar");
  await player.expectCount("html[dir=rtl]", 1);
  await player.open("/play?vs=friend");
  await player.play("a1");
  await player.expectText(STATUS, "a1");
});

test("an export plays under a path, and then without its server", async ({
  player,
}) => {
  const files = await startFileServer();
  try {
    await files.publish("/noughts/");
    await player.open(`${files.url}/noughts/`);
    await expect
      .poll(() => player.evaluate(() => !!navigator.serviceWorker.controller))
      .toBe(true);
  } finally {
    await files.stop();
  }
  await player.open(`${files.url}/noughts/play?moves=a1,a2,b1,b2`);
  await player.play("c1");
  await player.press("Review");
  await player.expectCount(".graph", 1);
});

test("the service worker stands in for a stopped server", async ({
  player,
  server,
}) => {
  await player.open("/help");
  await expect
    .poll(() => player.evaluate(() => !!navigator.serviceWorker.controller))
    .toBe(true);
  await server.stop();
  await playFromHome(player);
  await player.open("/play?vs=neural&starts=them");
  await player.expectCount("[data-cell][data-mark]", 1);
  await player.open("/stats");
  await player.expectText(".counters b", "0 0 1");
});

test.describe(() => {
  test.use({ isInsecure: true });

  test("over plain HTTP: a game, Copy and an online game", async ({
    player,
    visitor,
  }) => {
    await playFromHome(player);
    expect(
      await player.evaluate(() => [
        isSecureContext,
        "serviceWorker" in navigator,
        "clipboard" in navigator,
      ]),
    ).toEqual([false, false, false]);
    await playOnline(player, await visitor());
  });
});
