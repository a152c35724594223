import type { Page } from "@playwright/test";
import { expect, test } from "../support/test";

type Refusal = "throws" | "ignores";

/** A browser that refuses address changes while `sessionStorage.refusing` is set. */
async function standIn(page: Page, refusal: Refusal) {
  await page.addInitScript((refusal) => {
    for (const method of ["pushState", "replaceState"] as const) {
      const change = History.prototype[method];
      History.prototype[method] = function (...values) {
        if (!sessionStorage.refusing) {
          change.apply(this, values);
        } else if (refusal === "throws") {
          throw new DOMException("Too many calls", "SecurityError");
        }
      };
    }
  }, refusal);
}

const refuse = (page: Page) =>
  page.evaluate(() => sessionStorage.setItem("refusing", "yes"));
const relent = (page: Page) =>
  page.evaluate(() => sessionStorage.removeItem("refusing"));
const entry = (page: Page) =>
  page.evaluate(() => [location.search, history.state]);

for (const refusal of ["throws", "ignores"] as const) {
  test.describe(`in a browser that ${refusal}`, () => {
    test.beforeEach(({ page }) => standIn(page, refusal));

    test("refused moves reach the address later", async ({ game, page }) => {
      await game.open("/play?vs=friend");
      await refuse(page);
      await game.play("b2 a1");
      expect(game.parameter("moves")).toBeNull();
      await relent(page);
      await expect(page).toHaveURL(/moves=b2,a1$/);
      await game.reload();
      await expect(game.marks).toHaveCount(2);
    });

    test("refused changes keep their order and state", async ({
      game,
      page,
    }) => {
      await game.open("/help");
      await refuse(page);
      const length = await page.evaluate(() => {
        history.replaceState({ score: 1 }, "");
        history.replaceState({ score: 2 }, "");
        history.pushState("first", "", "?a");
        history.pushState("repeat", "", "?a");
        history.pushState(null, "", "?b");
        history.replaceState("last", "");
        return history.length;
      });
      await relent(page);
      await expect.poll(() => entry(page)).toEqual(["?b", "last"]);
      expect(await page.evaluate(() => history.length)).toBe(length + 2);
      await page.goBack();
      expect(await entry(page)).toEqual(["?a", "first"]);
      await page.goBack();
      expect(await entry(page)).toEqual(["", { score: 2 }]);
    });
  });
}

test("Back drops the changes that were waiting", async ({ game, page }) => {
  await standIn(page, "throws");
  await game.open("/help");
  await page.evaluate(() => history.pushState(null, "", "?a"));
  await refuse(page);
  await page.evaluate(() => history.replaceState(null, "", "?stale"));
  await page.goBack();
  await relent(page);
  await page.evaluate(() => history.replaceState("next", ""));
  expect(await entry(page)).toEqual(["", "next"]);
});

test.describe(() => {
  test.use({ expectedNoise: /on another site|could not be cloned/ });

  test("an impossible change holds up no others", async ({ game, page }) => {
    await game.open("/help");
    await page.evaluate(() => {
      history.pushState(null, "", "https://example.invalid/");
      history.pushState(() => {}, "", "?a");
      history.pushState(null, "", "?b");
    });
    expect(await entry(page)).toEqual(["?b", null]);
  });
});
