import { readFileSync } from "node:fs";
import { crowd } from "../support/crowd";
import { Game } from "../support/game";
import { alternate, enrol, organise } from "../support/online";
import { binary, startServer } from "../support/server";
import { expect, test } from "../support/test";
import { inEachView } from "../support/views";

function standings(game: Game) {
  return game.page
    .locator("[data-player]")
    .evaluateAll((rows) =>
      rows.map(({ dataset }) => `${dataset.player}: ${dataset.points}`),
    );
}

async function end(teacher: Game) {
  await teacher.button("More").click();
  await teacher.button("End early").click();
  await teacher.button("Yes, end it").click();
}

async function spreadsheet(teacher: Game) {
  const [download] = await Promise.all([
    teacher.page.waitForEvent("download"),
    teacher.page.locator("a[download]").click(),
  ]);
  return readFileSync(await download.path(), "utf8");
}

test("a class joins, plays through a reload, ends on a podium, reviews a game and starts again", async ({
  game: teacher,
  page,
  visitor,
}) => {
  const [ana, twin, late] = [await visitor(), await visitor(), await visitor()];
  const link = await organise(teacher);
  expect(link).toMatch(/\/t\/[A-Z0-9]{6}$/);
  await expect(page.getByAltText("QR code")).not.toHaveJSProperty(
    "naturalWidth",
    0,
  );
  await enrol(ana, link, "Ana");
  await twin.open("/");
  await twin.link("Got a code?").click();
  await expect(twin.page.getByLabel("Game code")).toBeFocused();
  await twin.page.keyboard.type(await page.locator(".code").innerText());
  await twin.button("Join").click();
  await expect(twin.page).toHaveURL(link);
  // With a Cyrillic first letter.
  await enrol(twin, link, "Аna");
  await expect.poll(() => standings(teacher)).toEqual(["Ana: 0", "Аna (2): 0"]);
  await expect(ana.button("Start").or(ana.button("More"))).toHaveCount(0);

  await teacher.button("Start").click();
  await expect(ana.page.locator("[data-cell]:focus")).toBeVisible();
  await expect(ana.status).toHaveText(/^A new round\./);
  await expect(ana.button("Offer a draw")).toHaveCount(0);
  await ana.play("a1");
  await expect(page.locator(".leading li")).toContainText(/Ana.*Аna \(2\)/);
  await twin.reload();
  await teacher.reload();
  await alternate(twin, ana, "a2 b1 b2");
  await enrol(late, link, "=<b>Cy");
  await ana.play("c1");
  await expect(twin.result).toContainText("Ana wins!");
  await twin.page.goto("about:blank");
  await ana.result.getByRole("button", { name: "Standings" }).click();
  // Ana started her first game, and whoever has gone is not paired.
  await late.play("b2");
  await expect(ana.page.locator(".scoreboard li")).toHaveText([
    "You 2 points",
    "Place 1 of 3",
    "=<b>Cy 0 points",
  ]);

  await end(teacher);
  for (const viewer of [teacher, late]) {
    await expect(viewer.page.locator(".podium li")).toHaveText([
      /Ana 2 points/,
    ]);
  }
  expect(await spreadsheet(teacher)).toBe(
    "\ufeffPlace,Name,Points,Wins,Draws,Losses\n1,Ana,2,1,0,0\n2,Аna (2),0,0,0,1\n2,'=<b>Cy,0,0,0,0\n",
  );
  await expect(late.status).toContainText("Cy: 0 points, place 2 of 3");
  await teacher.button("Games of Аna (2)").click();
  await teacher.link("vs Ana Loss").click();
  await expect(page).toHaveURL(
    /review\?.*&moves=a1,a2,b1,b2,c1.*name2=Ana&you=o/,
  );
  await teacher.open("/online");
  await page.getByRole("link", { name: /Standings$/ }).click();

  await ana.open("/learn");
  await late.button("Games of Ana").click();
  await teacher.button("Run it again").click();
  await teacher.button("Yes, run it again").click();
  await expect
    .poll(() => standings(late))
    .toEqual(["Ana: 0", "Аna (2): 0", "=<b>Cy: 0"]);
  await expect(late.page.locator("dialog[open]")).toHaveCount(0);
  await ana.link("The tournament is waiting for you Go to the board").click();
  await expect(ana.page.locator(".own")).toHaveText("You play as Ana");
  await expect(ana.page.locator(".summons")).toHaveCount(0);
  await teacher.button("Start").click();
  await expect(ana.page.locator(".scoreboard li").first()).toHaveText(
    "You 0 points",
  );
  await ana.open("/stats");
  await ana.expectTotals(1, 0, 0);
});

test("the organiser renames, removes and undoes it, allows only nicknames and closes the door", async ({
  game: teacher,
  page,
  visitor,
}) => {
  const [pupil, other] = [await visitor(), await visitor()];
  const link = await organise(teacher, "clock=0");
  await enrol(pupil, link, "Rude");
  await teacher.button("Rename or remove Rude").click();
  await page.getByLabel("Name", { exact: true }).fill("Bo");
  await teacher.button("Rename").click();
  await expect(pupil.page.locator(".own")).toContainText("Bo");

  await other.open(link);
  const field = other.page.getByLabel("Your name");
  await expect(field).toHaveValue(/^[A-Z][a-z]+ [A-Z][a-z]+$/);
  await field.fill("Ruder");
  await page.getByLabel("Door open").click();
  await expect(other.page.locator("main")).toContainText(
    "The organiser has closed the door.",
  );
  await expect(other.button("Join")).toBeHidden();
  await page.getByLabel("Door open").click();
  await teacher.button("More").click();
  await page.getByLabel("Nicknames only").click();
  await page.keyboard.press("Escape");
  await expect(field).not.toBeEditable();
  await other.button("Join").click();

  await teacher.button("Start").click();
  await pupil.play("b2");
  await expect(pupil.page.getByRole("timer")).toHaveCount(0);
  await teacher.button("Rename or remove Bo").click();
  await teacher.button("Remove").click();
  await expect(other.page.locator(".situation")).toContainText(
    "The organiser removed your opponent, so that game does not count.",
  );
  await pupil.reload();
  await expect(pupil.page.locator("h2").first()).toHaveText(
    "The organiser removed you.",
  );
  await teacher.button("Undo").click();
  await other.play("a1");
  await expect(pupil.marks).toHaveCount(1);
});

test.describe(() => {
  test.use({ expectedNoise: /WebSocket|ERR_CONNECTION/ });

  test("an organiser who plays pauses every clock through a restart, and then stops playing", async ({
    game: teacher,
    page,
    visitor,
  }, testInfo) => {
    const data = testInfo.outputPath("data");
    let server = await startServer(binary, "0", data);
    try {
      const bo = await visitor();
      await teacher.open(`${server.url}/online?rules=gravity&clock=60`);
      await teacher.button("Run a tournament").click();
      await teacher.button("Create tournament").click();
      await teacher.button("Play too").click();
      await page.getByLabel("Your name").fill("Miss");
      await teacher.button("Join").click();
      await enrol(bo, page.url(), "Bo");
      await teacher.button("Start").click();
      await alternate(teacher, bo, "d6 d5");
      await expect(bo.page.getByRole("timer")).toHaveText(/^\s*5\d/);
      await teacher.button("Pause").click();
      await expect(bo.status).toHaveText("The tournament is paused.");
      const clocks = () =>
        bo.page.locator("[role=timer], h1 small").allInnerTexts();
      const paused = await clocks();

      await server.stop();
      server = await startServer(binary, new URL(server.url).port, data);
      await bo.reload();
      await expect(bo.page.locator(".headline")).toHaveText(
        "The tournament is paused",
      );
      expect(await clocks()).toEqual(paused);
      await expect(teacher.cell("d4")).toBeDisabled();
      await teacher.button("Resume").click();
      await teacher.play("d4");
      await expect(bo.marks).toHaveCount(3);

      await teacher.button("More").click();
      await teacher.button("Stop playing").click();
      await expect(bo.status).toContainText("Miss stopped playing");
      await expect.poll(() => standings(teacher)).toEqual(["Bo: 0"]);
    } finally {
      await server.stop();
    }
  });
});

test.describe(() => {
  test.use({ locale: "de-DE", viewport: { width: 1280, height: 720 } });

  test("a projector shows all 28 names and stays awake, and its spreadsheet suits a German Excel", async ({
    game: teacher,
    page,
    visitor,
  }) => {
    await page.addInitScript(() => {
      navigator.wakeLock.request = async () => {
        document.documentElement.dataset.awake = "";
        const release = async () =>
          void delete document.documentElement.dataset.awake;
        return { release } as WakeLockSentinel;
      };
    });
    await teacher.open("/online");
    await teacher.button("Turnier leiten").click();
    await page.locator(".create-form .primary").click();
    const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
    const names = Array.from(
      { length: 28 },
      (_, index) => `Kluger Luchs ${index}`,
    );
    await crowd(await visitor(), link, names);
    const legible = () =>
      page.locator("[data-player] bdi").evaluateAll(
        (all) =>
          all.filter((name) => {
            const { x, y, width, height } = name.getBoundingClientRect();
            const [row, button] = [
              name.closest("tr")!,
              name.closest("button")!,
            ];
            return (
              row.contains(
                document.elementFromPoint(x + width / 2, y + height / 2),
              ) &&
              name.scrollWidth <= button.getBoundingClientRect().width + 1 &&
              parseFloat(getComputedStyle(name).fontSize) >= 25
            );
          }).length,
      );
    await expect.poll(legible).toBe(28);
    await expect(page.locator("html[data-awake]")).toBeAttached();
    await page.locator(".desk .primary").click();
    await expect(page.locator(".leading li")).toHaveCount(4);
    expect(await legible()).toBe(28);
    await expect(page.locator(".roster footer")).toContainText(
      "Bei Punktgleichheit",
    );
    await expect(page.locator(".roster footer")).toBeInViewport({ ratio: 1 });

    await teacher.button("Mehr").click();
    expect(await spreadsheet(teacher)).toMatch(
      /^\ufeffPlatz;Name;Punkte;Siege;Remis;Niederlagen\n1;Kluger Luchs 0;0;/,
    );
    await teacher.button("Mehrere entfernen").click();
    await teacher.button("Alle ohne Punkte").click();
    await expect(page.locator("[data-player]")).toHaveCount(0);
    await expect(teacher.status).toHaveText("Entfernt: 28.");
    await page.locator(".undo .button").click();
    await expect(page.locator("[data-player]")).toHaveCount(28);
    await teacher.button("Mehr").click();
    await teacher.button("Mehrere entfernen").click();
    await teacher.button("Alle ohne Punkte").click();
    await expect(page.locator("[data-player]")).toHaveCount(0);
    await teacher.reload();
    await teacher.button("Mehr").click();
    await page.locator("#more summary:visible").click();
    await page.locator("#more details .button").click();
    await expect(page.locator("[data-player]")).toHaveCount(28);
    await teacher.setHidden(true);
    await expect(page.locator("html[data-awake]")).not.toBeAttached();
  });
});

test("after a flood of wrong codes from its network, a browser still gets in with the right one", async ({
  game: teacher,
  visitor,
  request,
}) => {
  const server = await startServer(binary, "0", undefined, "/", [
    "--max-guesses-per-hour=2",
  ]);
  try {
    await teacher.open(`${server.url}/online`);
    await teacher.button("Run a tournament").click();
    await teacher.button("Create tournament").click();
    const link = await teacher.page
      .getByRole("textbox", { name: "Link" })
      .inputValue();
    const statuses = [];
    for (const guess of ["CDF234", "CDF236", "CDF237"]) {
      statuses.push((await request.get(`${server.url}/t/${guess}`)).status());
    }
    expect(statuses).toEqual([404, 404, 200]);
    const ana = await visitor();
    await enrol(ana, link, "Ana");
    // Or they would complain of the server's end.
    await Promise.all([teacher.page.close(), ana.page.close()]);
  } finally {
    await server.stop();
  }
});

test("whoever lets their time run out is not paired until they are back", async ({
  game: teacher,
  page,
  visitor,
}) => {
  const [ana, bo] = [await visitor(), await visitor()];
  const link = await organise(teacher, "clock=5");
  await enrol(ana, link, "Ana");
  await enrol(bo, link, "Bo");
  await teacher.button("Start").click();
  await expect(ana.cell("a1")).toBeVisible();
  await expect(bo.result).toContainText("Ana ran out of time.");
  await expect(ana.button("I’m back")).toBeVisible();
  await expect(page.locator("[data-player=Bo]")).not.toContainText("away");
  await expect(page.locator("[data-player=Ana]")).toContainText("away");
  await ana.button("I’m back").click();
  await bo.play("b2");
  await expect(ana.marks).toHaveCount(1);
});

test("whoever is looking at their result is neither away nor paired, and equals share a step", async ({
  game: teacher,
  page,
  visitor,
}) => {
  const [ana, bo] = [await visitor(), await visitor()];
  await page.setViewportSize({ width: 1280, height: 720 });
  const link = await organise(teacher);
  await ana.page.clock.install();
  await enrol(ana, link, "Ana");
  await enrol(bo, link, "Bo");
  await inEachView(bo.page, [[390, 844, 32]], async () => {
    await teacher.button("Start").click();
    await expect(bo.cell("c3")).toBeInViewport({ ratio: 1 });
    await expect(bo.page.getByRole("timer")).toBeInViewport();
  });
  await alternate(ana, bo, "a1 b1 c1 b2 a2 a3 b3 c2");

  await ana.page.clock.pauseAt(Date.now() + 5000);
  await ana.play("c3");
  await bo.result.getByRole("button", { name: "Standings" }).click();
  await expect(page.locator("[data-points='1'] th")).toHaveText(["Ana", "Bo"]);

  await end(teacher);
  await expect(page.locator(".podium b")).toHaveText(["Ana", "Bo"]);
});

test("a pupil on another page is called at the start and after a reload, and may decline", async ({
  game: teacher,
  page,
  visitor,
}) => {
  const [ana, bo] = [await visitor(), await visitor()];
  const link = await organise(teacher);
  await enrol(ana, link, "Ana");
  await enrol(bo, link, "Bo");
  const second = new Game(await bo.page.context().newPage());
  await second.open("/learn");
  await ana.link("Home").click();
  await expect(page.locator("[data-player=Ana]")).toContainText("away");
  await teacher.button("Start").click();
  const call = ana.link("The tournament is waiting for you Go to the board");
  await expect(call).toBeFocused();
  await ana.page.locator(".summons button").click();
  await ana.link("Learn").click();
  await expect(ana.page.locator("h1")).toHaveText("Learn");
  await expect(call).toHaveCount(0);
  await expect(second.page.locator(".summons")).toHaveCount(0);

  await ana.open("/online?rules=5x5");
  await expect(call).toBeVisible();
  await ana.button("Play anyone").click();
  await expect(ana.page.getByText("Nobody yet")).toBeVisible();
  await ana.button("Stop looking").click();
  await call.click();
  await expect(bo.cell("a1")).toBeVisible();
});
