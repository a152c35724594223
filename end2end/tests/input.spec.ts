import { expect, test } from "../support/test";

test("the board is one tab stop, with arrows, Enter and Space", async ({
  game,
  page,
}) => {
  await game.open("/play?rules=4x3&vs=friend");
  await expect(page.locator("[data-cell][tabindex='0']")).toHaveCount(1);
  await game.cell("a1").focus();
  for (const key of [
    "ArrowUp",
    "ArrowRight",
    "ArrowDown",
    "Enter",
    "End",
    "ArrowRight",
    "Space",
  ]) {
    await page.keyboard.press(key);
  }
  await expect(game.cell("b2")).toHaveAccessibleName("b2, X");
  await expect(game.cell("d2")).toHaveAccessibleName("d2, O");
  await page.keyboard.press("Tab");
  await expect(game.button("Undo")).toBeFocused();
  await page.keyboard.press("Shift+Tab");
  await expect(game.cell("d2")).toBeFocused();
});

test("a double tap places one mark", async ({ game }) => {
  await game.open("/play?vs=friend");
  await game.cell("b2").dblclick();
  await expect(game.marks).toHaveCount(1);
});

test("a double tap on Play does not fall through to the board", async ({
  game,
  page,
}) => {
  await game.open("/");
  await game.button("Play").click();
  await game.cell("b3").hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await game.play("a1");
  await expect(game.cell("b3")).not.toHaveAttribute("data-mark", "x");
});

test("a double tap on the result's Undo does not reach what lies under it", async ({
  game,
  page,
}) => {
  await game.open("/play?vs=friend&moves=a1,a2,b1,b2,c1");
  await game.button("Undo").dblclick();
  await expect(page).toHaveURL(/moves=a1,a2,b1,b2$/);
});

test("arrows lead into the board when a game has just opened", async ({
  game,
  page,
}) => {
  await game.open("/");
  await game.button("Play").press("Enter");
  await expect(page.getByRole("heading", { name: "vs Smart" })).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await expect(game.cell("a1")).toBeFocused();
});

test("a keydown with no key, as autofill sends, is passed over", async ({
  game,
  page,
}) => {
  await game.open("/play?vs=friend");
  await page.evaluate(() =>
    document.body.dispatchEvent(new Event("keydown", { bubbles: true })),
  );
  await page.keyboard.type("b2");
  await expect(game.marks).toHaveCount(1);
});

test("a held key places one mark, wherever the focus goes", async ({
  game,
  page,
}) => {
  await game.open("/play?vs=friend");
  await game.cell("a1").focus();
  await page.keyboard.down("Enter");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.down("Enter");
  await expect(game.marks).toHaveCount(1);
});

test.describe(() => {
  test.use({ hasTouch: true, isMobile: true });

  test("a game by touch", async ({ game }) => {
    await game.open("/play?vs=friend&name2=Bo");
    for (const name of ["a1", "b1", "a2", "b2", "c3", "b3"]) {
      await game.cell(name).tap();
    }
    await expect(game.result).toContainText("Bo wins!");
  });
});

test.describe(() => {
  test.use({ tapGap: 400 });

  test("two separate clicks on Play, 400 ms apart, make no move", async ({
    game,
    page,
  }) => {
    await game.open("/play");
    const cell = (await game.cell("b3").boundingBox())!;
    await game.openPaused("/");
    const play = (await game.button("Play").boundingBox())!;
    const click = () =>
      page.mouse.click(cell.x + cell.width / 2, Math.max(cell.y, play.y) + 8);
    await click();
    await expect(game.status).toHaveText("Your turn.");
    await click();
    await expect(game.marks).toHaveCount(0);
    await click();
    await expect(game.marks).toHaveCount(1);
  });
});

test("Undo takes back a Restart, even after a reload, and the game stays clean", async ({
  game,
  page,
}) => {
  await game.open("/play?vs=friend");
  await game.play("a1 a2 b1 b2");
  await game.button("Restart").click();
  await expect(game.status).toContainText("Undo brings the game back");
  await game.reload();
  await game.button("Undo").click();
  await game.play("c1");
  await game.open("/stats");
  await page.getByRole("radio", { name: "Clean games" }).check();
  await game.expectTotals(1, 0, 0);
});

test("a look at Custom changes nothing, and Done chooses it", async ({
  game,
  page,
}) => {
  await game.open("/");
  const custom = page.getByRole("radio", { name: "Custom" });
  await custom.click();
  await expect(page.locator(".preview .square")).toHaveCount(49);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("radio", { name: "3×3" })).toBeChecked();
  await custom.click();
  await game.button("Done").click();
  await game.reload();
  await game.button("Play").click();
  await expect(page).toHaveURL(/rules=7x7k5&/);
});

test("Enter on a taken cell is explained, and a Russian keyboard plays", async ({
  game,
  page,
}) => {
  await game.open("/play?vs=friend");
  for (const init of [
    { key: "и", code: "KeyB" },
    { key: "2", code: "Digit2" },
  ]) {
    await page.locator("body").dispatchEvent("keydown", init);
  }
  await expect(game.cell("b2")).toHaveAttribute("data-mark", "x");
  await page.keyboard.press("Enter");
  await expect(game.status).toHaveText("b2 is taken.");
});

test("? lists only the keys that work on its page", async ({ game, page }) => {
  const everywhere = ["M", "S", "Esc", "?"];
  for (const [address, keys] of [
    ["/", []],
    ["/watch", ["Arrows", "R", "P, N"]],
    ["/play", ["Arrows", "Enter", "a1, b2…", "R", "U", "T"]],
  ] as const) {
    await game.open(address);
    await page.keyboard.press("?");
    await expect(page.locator("dialog[open] kbd")).toHaveText([
      ...keys,
      ...everywhere,
    ]);
  }
});
