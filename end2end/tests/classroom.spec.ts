// What a real class does to a tournament: it wanders off, starts over, and outgrows 28.

import { crowd } from "../support/crowd";
import { enrol, organise } from "../support/online";
import { expect, test } from "../support/test";
import { inEachView } from "../support/views";

const CALL = "The tournament is waiting for you Go to the board";

test("Resume calls back a pupil who wandered off during the pause", async ({
  game: teacher,
  page,
  visitor,
}) => {
  const [ana, link] = [await visitor(), await organise(teacher)];
  await enrol(ana, link, "Ana");
  await crowd(await visitor(), link, ["Bo"]);
  await teacher.button("Start").click();
  await expect(ana.cell("a1")).toBeVisible();
  await teacher.button("Pause").click();
  await ana.link("Home").click();
  await expect(page.locator("[data-player=Ana]")).toContainText("away");
  await teacher.button("Resume").click();
  await expect(ana.link(CALL)).toBeFocused();
  await inEachView(ana.page, [[390, 844, 32]], async () => {
    const spill = ana
      .link(CALL)
      .evaluate((it) => it.scrollWidth - it.clientWidth);
    expect(await spill).toBe(0);
  });
  await ana.link(CALL).click();
  await expect(ana.cell("a1")).toBeVisible();
});

test("a tournament that was never ended does not call from under the next", async ({
  game: teacher,
  page,
  visitor,
}) => {
  const [ana, first] = [await visitor(), await organise(teacher)];
  await enrol(ana, first, "Ana");
  await ana.link("Home").click();
  await expect(page.locator("[data-player=Ana]")).toContainText("away");
  await teacher.button("Start").click();
  await expect(ana.link(CALL)).toBeVisible();
  await enrol(ana, await organise(teacher), "Ana");
  await expect(ana.link(CALL)).toHaveCount(0);
  await ana.link("Home").click();
  await expect(ana.link(CALL)).toBeVisible();
  await ana.page.goBack();
  await expect(ana.page.locator("tr[aria-current]")).toBeVisible();
  await expect(ana.link(CALL)).toHaveCount(0);
});

test("a class of 30 fills the projector, like names keep their numbers, and Undo shows on a phone", async ({
  game: teacher,
  page,
  visitor,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  const link = await organise(teacher);
  const others = Array.from({ length: 27 }, (_, index) => `Pupil ${index}`);
  const twin = "Wilhelmina Woodward";
  await crowd(await visitor(), link, [
    twin,
    twin,
    "Wilhelmina Woodw (2)",
    ...others,
  ]);
  await teacher.button("Start").click();
  await expect(page.locator(".leading li")).toHaveCount(4);

  const [table, names] = [
    page.locator(".standings"),
    page.locator("[data-player] bdi"),
  ];
  const { y, height } = (await table.boundingBox())!;
  const feet = await names.evaluateAll((all) =>
    all.map((it) => it.getBoundingClientRect().bottom),
  );
  expect((Math.max(...feet) - y) / height).toBeGreaterThan(0.9);
  expect((Math.max(...feet) - y) / height).toBeLessThanOrEqual(1);
  const numbers = page.locator(".standings .numbered > :last-child");
  await expect(numbers).toHaveText(["(2)", "(3)"]);
  for (const number of await numbers.all()) {
    await expect(number).toBeInViewport({ ratio: 0.95 });
  }

  await page.setViewportSize({ width: 390, height: 844 });
  await names.first().click();
  await teacher.button("Remove").click();
  await expect(teacher.button("Undo")).toBeInViewport({ ratio: 1 });
});
