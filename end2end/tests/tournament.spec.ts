import { readFileSync } from "node:fs";
import type { Game } from "../support/game";
import { alternate, enrol, organise } from "../support/online";
import { expect, test } from "../support/test";

function standings(game: Game) {
  return game.page
    .locator("[data-player]")
    .evaluateAll((rows) =>
      rows.map(({ dataset }) => `${dataset.player}: ${dataset.points}`),
    );
}

test("a class joins, plays through a reload, and ends on a podium and a spreadsheet", async ({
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
  await twin.open("/online");
  await twin.page
    .getByLabel("Game code")
    .fill(await page.locator(".code").innerText());
  await twin.button("Find game").click();
  await expect(twin.page).toHaveURL(link);
  await enrol(twin, link, "ana");
  await expect.poll(() => standings(teacher)).toEqual(["Ana: 0", "ana (2): 0"]);
  await expect(ana.button("Start").or(ana.button("End early"))).toHaveCount(0);

  await teacher.button("Start").click();
  await expect(ana.page.locator("[data-cell]:focus")).toBeVisible();
  await expect(ana.status).toHaveText(/^A new round\./);
  await ana.play("a1");
  await expect(page.locator(".leading li")).toContainText(/Ana.*ana \(2\)/);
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
  await expect(ana.page.locator("h1")).toContainText("vs =<b>Cy");

  await teacher.button("End early").click();
  await teacher.button("Yes, end it").click();
  for (const viewer of [teacher, late]) {
    await expect(viewer.page.locator(".podium li:visible")).toHaveText([
      /Ana 2 points/,
    ]);
  }
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    teacher.link("Download CSV").click(),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toContain(
    "1,Ana,2,1,0,0\n2,ana (2),0,0,0,1\n2,'=<b>Cy,0,0,0,0\n",
  );
  await expect(late.status).toContainText("Cy: 0 points, place 2 of 3");
  await teacher.open("/online");
  await expect(page.locator(".recent a")).toContainText("Standings");
  await ana.open("/stats");
  await ana.expectTotals(1, 0, 0);
});

test("the organiser renames, removes and closes the door", async ({
  game: teacher,
  page,
  visitor,
}) => {
  const [pupil, late] = [await visitor(), await visitor()];
  const link = await organise(teacher);
  await enrol(pupil, link, "Rude");
  await teacher.button("Rename or remove Rude").click();
  await page.getByLabel("Name", { exact: true }).fill("Bo");
  await teacher.button("Rename").click();
  await expect(pupil.page.locator(".own")).toContainText("Bo");
  await teacher.button("Rename or remove Bo").click();
  await teacher.button("Remove").click();
  await expect(pupil.status).toHaveText("The organiser removed you.");
  await pupil.reload();
  await expect(pupil.page.locator("h2").first()).toHaveText(
    "The organiser removed you.",
  );

  await late.open(link);
  await expect(late.button("Join")).toBeVisible();
  await page.getByLabel("Door open").click();
  await expect(late.page.locator("main")).toContainText(
    "The organiser has closed the door.",
  );
  await expect(late.button("Join")).toBeHidden();
});

test("whoever lets their time run out is not paired until they are back", async ({
  game: teacher,
  page,
  visitor,
}) => {
  const [ana, bo] = [await visitor(), await visitor()];
  const link = await organise(teacher, 5);
  await enrol(ana, link, "Ana");
  await enrol(bo, link, "Bo");
  await teacher.button("Start").click();
  await expect(ana.cell("a1")).toBeVisible();
  await expect(bo.result).toContainText("Ana ran out of time.");
  await expect(ana.button("I’m back")).toBeVisible();
  await expect(page.locator("[data-player=Bo]")).not.toContainText(
    /away|playing/,
  );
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
  const link = await organise(teacher, 60);
  await ana.page.clock.install();
  await enrol(ana, link, "Ana");
  await enrol(bo, link, "Bo");
  await teacher.button("Start").click();
  await alternate(ana, bo, "a1 b1 c1 b2 a2 a3 b3 c2");
  await expect(teacher.button("End early")).toBeInViewport({ ratio: 1 });
  await ana.page.clock.pauseAt(Date.now() + 5000);
  await ana.play("c3");
  await bo.result.getByRole("button", { name: "Standings" }).click();
  await expect(page.locator("[data-points='1'] th")).toHaveText(["Ana", "Bo"]);

  await teacher.button("End early").click();
  await teacher.button("Yes, end it").click();
  await expect(page.locator(".podium b")).toHaveText(["Ana", "Bo"]);
});
