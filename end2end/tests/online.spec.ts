import { binary, startServer } from "../support/server";
import {
  Wire,
  alternate,
  create,
  join,
  meet,
  rematch,
  resign,
} from "../support/online";
import { blockStorage } from "../support/storage";
import { expect, test } from "../support/test";

test("a whole game, a rematch and a resignation, each counted once", async ({
  game: ana,
  visitor,
}) => {
  const bo = await visitor();
  const link = await meet(ana, bo);
  await expect(ana.status).toHaveText("Bo is here. Your turn.");
  await expect(ana.page).toHaveTitle("● Your turn · vs Bo · Noughts");
  await expect(bo.page).toHaveTitle("vs Ana · Noughts");
  await expect(ana.button("Hint").or(ana.button("Undo"))).toHaveCount(0);
  await bo.cell("c3").click({ force: true });
  await ana.play("a1");
  await expect(bo.status).toHaveText("Ana played a1. Your turn.");
  await alternate(bo, ana, "a2 b1 b2 c1");
  await expect(ana.result).toContainText("You win!");
  await expect(bo.result).toContainText("Ana wins!");
  await expect(bo.marks).toHaveCount(5);

  await rematch(ana);
  await expect(bo.result).toContainText("Ana wants a rematch");
  await expect(bo.page).toHaveTitle(/^● Ana wants a rematch/);
  await rematch(bo);
  await bo.play("b2");
  await resign(ana);
  await expect(bo.result).toHaveAttribute("data-result", "o");
  await expect(bo.result).toContainText("Ana resigned.");
  await expect(bo.result.locator("h2 .icon")).toHaveCount(2);
  await expect(ana.result).toBeVisible();
  await expect(ana.result.locator("h2 .icon")).toHaveCount(0);
  await bo.reload();
  await bo.expectScore(1, 0, 1);
  await bo.result.getByRole("link", { name: "Review" }).click();
  await expect(bo.cell("b2")).toHaveAttribute("data-mark", "o");

  await bo.open(link);
  await expect(bo.result).toBeVisible();
  await bo.open("/stats");
  await bo.expectTotals(1, 0, 1);
  await expect(bo.page.locator(".recent")).toContainText("Online");
});

test("a typed code shows the rules, opening takes no seat, and a third visitor watches", async ({
  game: host,
  visitor,
  request,
}) => {
  const [early, guest] = [await visitor(), await visitor()];
  await host.open("/");
  await host.choose("Online");
  await host.button("Play").click();
  await expect(host.button("Invite a friend")).toBeVisible();
  await host.page.getByRole("button", { name: /Change$/ }).click();
  await host.page.getByRole("radio", { name: "4×4" }).check();
  await host.page.getByLabel("Rules").selectOption("Extended");
  await host.button("Done").click();
  await expect(host.page).toHaveURL(/rules=4x4k4e$/);
  await host.button("Invite a friend").click();
  await host.page.getByLabel("You play").selectOption("Noughts");
  await host.page.getByLabel("Starts").selectOption("Them");
  await host.page.getByLabel("Your name").fill('<b>"Zoë"</b>');
  await host.button("Create game").click();
  const code = await host.page.locator(".code").innerText();
  await expect(host.page.getByAltText("QR code")).toHaveJSProperty(
    "complete",
    true,
  );
  expect(await (await request.get(host.page.url())).text()).toContain(
    "&lt;b&gt;&quot;Zoë&quot;&lt;/b&gt; invites you to play · 4×4 · Extended",
  );

  await early.open(host.page.url());
  await expect(early.button("Join")).toBeVisible();
  await guest.open("/online");
  await guest.page.getByLabel("Game code").fill(` ${code.toLowerCase()} `);
  await guest.page.keyboard.press("Enter");
  await expect(guest.page.locator("main")).toContainText(
    /<b>"Zoë"<\/b> invites you.*4×4 · Extended.*You play X, and start\./,
  );
  await join(guest);
  await expect(early.page.locator(".status")).toContainText(
    "Someone else joined first",
  );
  await alternate(guest, host, "d4 a1");
  await expect(early.status).toContainText('<b>"Zoë"</b> played a1');
  await expect(early.button("Resign")).toHaveCount(0);
  await expect(early.cell("b2")).toBeDisabled();
  await expect(host.page.locator(".presence")).toHaveText(
    "Player X is here · 1 watching",
  );
});

test("a draw is offered, declined, and then agreed", async ({
  game: ana,
  visitor,
}) => {
  const bo = await visitor();
  await meet(ana, bo);
  await ana.button("Offer a draw").click();
  await expect(bo.status).toHaveText("Ana offers a draw.");
  await bo.button("Play on").click();
  await expect(ana.status).toHaveText("Bo plays on.");
  await expect(ana.page.locator(".status")).toContainText("Bo plays on");
  await bo.button("Offer a draw").click();
  await ana.button("Accept draw").click();
  await expect(bo.result).toHaveAttribute("data-result", "draw");
  await ana.expectScore(0, 1, 0);
});

test("a move made while you were cut off appears by itself", async ({
  game: ana,
  visitor,
}) => {
  const bo = await visitor();
  const wire = await Wire.of(bo);
  await meet(ana, bo);
  await wire.cut();
  await expect(bo.status).toHaveText("Reconnecting…");
  await ana.play("b2");
  wire.mend();
  await expect(bo.cell("b2")).toHaveAttribute("data-mark", "x");
  await expect(bo.status).toContainText("Your turn");
});

for (const direction of ["up", "down"] as const) {
  test(`a move lands once, though what goes ${direction} is lost and the page reloaded`, async ({
    game: ana,
    visitor,
  }) => {
    const bo = await visitor();
    const wire = await Wire.of(ana);
    await meet(ana, bo);
    await expect(ana.status).toContainText("Your turn");
    wire.loses = direction;
    await ana.play("b2");
    await wire.cut();
    await ana.reload();
    wire.mend();
    await bo.play("a1");
    await expect(ana.status).toContainText("Your turn");
    await expect(ana.marks).toHaveCount(2);
    await expect(bo.cell("b2")).toHaveAttribute("data-mark", "x");
  });
}

test("rematches asked at once make one round", async ({
  game: ana,
  visitor,
}) => {
  const bo = await visitor();
  const wires = [await Wire.of(ana), await Wire.of(bo)];
  await meet(ana, bo);
  await resign(bo);
  for (const player of [ana, bo]) await expect(player.result).toBeVisible();
  for (const wire of wires) await wire.cut();
  for (const player of [ana, bo]) await rematch(player);
  for (const wire of wires) wire.mend();
  await alternate(bo, ana, "b2 a1");
  await expect(bo.marks).toHaveCount(2);
  await ana.expectScore(1, 0, 0);
});

test("a vanished opponent is reported, and the game is listed until it is left", async ({
  game: ana,
  visitor,
}) => {
  const bo = await visitor();
  await ana.page.clock.install();
  const link = await meet(ana, bo);
  await bo.page.goto("about:blank");
  await expect(ana.status).toHaveText("Bo is not connected.");
  await ana.open("/online");
  await expect(ana.button("You are Ana")).toBeVisible();
  await ana.page.getByRole("link", { name: /^vs Bo/ }).click();
  await expect(ana.page.locator(".presence")).toHaveText("Bo is not connected");
  await expect(ana.button("Leave")).toBeHidden();
  await ana.page.clock.fastForward(30_000);
  await ana.button("Leave").click();
  await ana.button("Leave for good").click();
  await expect(ana.button("Invite a friend")).toBeVisible();
  await expect(ana.page.getByText("Your open games")).toBeHidden();
  await bo.open(link);
  await expect(bo.status).toHaveText("Ana has left. The game is closed.");
  await bo.button("Leave").click();
  await expect(bo.button("Invite a friend")).toBeVisible();
});

test("buttons that the opponent replaces take no tap at first, and hand on the focus", async ({
  game: ana,
  visitor,
}) => {
  const bo = await visitor();
  await meet(ana, bo);
  await ana.button("Resign").focus();
  const devtools = await ana.page.context().newCDPSession(ana.page);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await bo.button("Offer a draw").click();
  await expect(ana.button("Accept draw")).toHaveCSS("pointer-events", "none");
  await expect(ana.page.locator("[data-cell]:focus")).toBeVisible();
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 1 });
  await ana.button("Accept draw").click();
  await expect(bo.result).toContainText("A draw was agreed.");
});

test("once the opponent has left there is no rematch, and nobody else is called You", async ({
  game: ana,
  visitor,
}) => {
  const bo = await visitor();
  await bo.open(await create(ana, "you"));
  await join(bo);
  await expect(bo.status).toContainText("Player X");
  await resign(ana);
  await expect(bo.result).toContainText("Rematch");
  await ana.result.getByRole("button", { name: "Leave" }).click();
  await ana.button("Leave for good").click();
  await expect(bo.result).toContainText("Player X has left");
  await expect(bo.result).not.toContainText("Rematch");
});

test("the longest name stays clear of the buttons on a small phone", async ({
  game: ana,
  page,
  visitor,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const bo = await visitor();
  await bo.open(await create(ana));
  await join(bo, "W".repeat(20));
  await expect(ana.cell("a1")).toBeVisible();
  const spill = await page
    .locator("h1")
    .evaluate((heading) => heading.scrollWidth - heading.clientWidth);
  expect(spill).toBe(0);
});

test("with storage full, a seat is kept by its tab, and the player is told", async ({
  game: ana,
  visitor,
}) => {
  const bo = await visitor();
  await ana.open("/");
  await ana.page.evaluate(() => {
    for (let size = 1 << 23, key = 0; size > 0;) {
      try {
        localStorage.setItem(`${key++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  const link = await create(ana);
  await expect(ana.page.getByText("Keep this tab open")).toBeVisible();
  await bo.open(link);
  await join(bo);
  await ana.reload();
  await alternate(ana, bo, "a1 a2");
  await expect(ana.marks).toHaveCount(2);
});

test("a game can be played with storage blocked", async ({
  game: ana,
  visitor,
}) => {
  const bo = await visitor();
  await blockStorage(ana.page);
  await meet(ana, bo);
  await alternate(ana, bo, "a1 a2 b1 b2 c1");
  await expect(ana.result).toContainText("Not saved");
});

test.describe(() => {
  test.use({ expectedNoise: /status of 404|WebSocket|ERR_CONNECTION/ });

  test("a game outlives its server", async ({
    game: ana,
    visitor,
  }, testInfo) => {
    const data = testInfo.outputPath("data");
    let server = await startServer(binary, "0", data);
    try {
      const bo = await visitor();
      await ana.open(`${server.url}/online`);
      await ana.button("Invite a friend").click();
      await ana.button("Create game").click();
      await bo.open(
        await ana.page.getByRole("textbox", { name: "Link" }).inputValue(),
      );
      await join(bo);
      await alternate(ana, bo, "a1 a2");
      await expect(ana.marks).toHaveCount(2);
      await server.stop();
      await expect(ana.page.locator(".presence")).toHaveText("Reconnecting…");
      await ana.play("b1");
      await expect(ana.page.locator(".presence")).toContainText("Not sent yet");
      server = await startServer(binary, new URL(server.url).port, data);
      await alternate(bo, ana, "b2 c1");
      await expect(bo.result).toHaveAttribute("data-result", "x");
    } finally {
      await server.stop();
    }
  });

  test("bad, unknown and cancelled codes, and no network, are each explained", async ({
    game,
    page,
    visitor,
  }) => {
    for (const [code, words] of [
      ["CDF23O", "No code has “O” in it."],
      ["CDF", "A code has 6 letters and digits."],
      ["CDF234", "No game has that code."],
    ]) {
      expect((await page.goto(`/g/${code}`))?.status()).toBe(404);
      await game.ready();
      await expect(page.locator("main")).toContainText(words);
      await game.link("Play online").click();
      await page.getByLabel("Game code").fill(code);
      await game.button("Join").click();
      await expect(page.locator("main")).toContainText(words);
      await expect(page.getByLabel("Game code")).toHaveValue(code);
    }
    const late = await visitor();
    await late.open(await create(game));
    await game.button("Cancel game").click();
    await expect(late.page.getByText("This game was cancelled.")).toBeVisible();

    await (await Wire.of(game)).cut();
    await game.open("/online");
    await game.button("Invite a friend").click();
    await game.button("Create game").click();
    await expect(game.status).toContainText("You may be offline");
  });
});

test("Resign asks first, and stops asking when the round ends", async ({
  game: ana,
  visitor,
}) => {
  const bo = await visitor();
  await meet(ana, bo);
  await ana.button("Resign").click();
  await ana.button("Keep playing").click();
  await ana.play("b2");
  await ana.button("Resign").click();
  await resign(bo);
  await expect(ana.button("Keep playing")).toBeHidden();
  await ana.expectScore(1, 0, 0);
});

test("a second tap on Create game makes no second game", async ({
  game,
  page,
}) => {
  let sockets = 0;
  await page.routeWebSocket(/socket$/, () => void sockets++);
  await game.open("/online");
  await game.button("Invite a friend").click();
  await game.button("Create game").click();
  await expect.poll(() => sockets).toBe(1);
  await game.button("Create game").click();
  await page.evaluate(() => fetch("/healthz"));
  expect(sockets).toBe(1);
});

test("an app that the server refuses reloads itself once, and keeps its seat and its unsent move", async ({
  game: ana,
  page,
  visitor,
}) => {
  const bo = await visitor();
  const wire = await Wire.of(ana);
  await meet(ana, bo);
  await expect(ana.status).toContainText("Your turn");
  await wire.cut();
  await ana.play("b2");
  let loads = 0;
  page.on("load", () => loads++);
  wire.version = 3;
  wire.mend();
  await expect.poll(() => loads).toBe(1);
  // This build is all that there is, so it does not try again.
  await expect(page.locator("main")).toContainText("too old for the server");
  expect(loads).toBe(1);
  wire.version = undefined;
  await ana.reload();
  await expect(bo.cell("b2")).toHaveAttribute("data-mark", "x");
});
