import type { Game } from "../support/game";
import { rematch, resign } from "../support/online";
import { expect, test } from "../support/test";

async function seek(player: Game, rules: string) {
  await player.open(`/online?rules=${rules}`);
  await player.button("Play anyone").click();
}

test("whoever plays the computer meanwhile is called through a reload, and no typed name reaches a stranger", async ({
  game: ana,
  page,
  visitor,
}) => {
  const bo = await visitor();
  await bo.withSettings({ online_name: "Ring 555 0100", nickname: 0 });
  await seek(ana, "3x3");
  await expect(ana.status).toHaveText("Looking for a player…");
  await ana.link("Play the computer meanwhile").click();
  await ana.play("b2");
  await ana.reload();

  await seek(bo, "3x3");
  await expect(bo.page.locator(".presence")).toContainText(
    "The clock starts when",
  );
  await expect(
    ana.link("Amber Badger is ready to play Go to the board"),
  ).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.locator("h1")).toContainText("vs Amber Badger");
  await expect(page.locator(".summons")).toHaveCount(0);
  await expect(bo.status).toContainText(/is here.*’s turn/);
  await ana.play("a1");
  await resign(bo);
  await rematch(ana);
  await ana.result.getByRole("link", { name: "Review" }).click();
  await rematch(bo);
  await ana.link("Amber Badger is ready to play Go to the board").click();
  await bo.play("c3");
  await ana.expectScore(1, 0, 0);
  await resign(ana);
  await ana.result.getByRole("button", { name: "Next player" }).click();
  await expect(ana.status).toHaveText("Looking for a player…");
  await expect(bo.result).toContainText("has left");
  await ana.button("Stop looking").click();
  await bo.page.goBack();
  await expect(bo.button("Play anyone")).toBeVisible();
});

test("whoever does not come is replaced with no result, and whoever stops looking is not found", async ({
  game: ana,
  page,
  visitor,
}) => {
  const other = await visitor();
  await other.withSettings({ nickname: 0 });
  await seek(other, "4x4");
  await expect(other.page.getByText("Nobody yet")).toBeVisible();
  await other.button("Stop looking").click();
  await expect(other.page).toHaveURL(/\/online\?rules=4x4k4$/);
  await seek(ana, "4x4");
  await expect(page.getByText("Nobody yet")).toBeVisible();

  await other.setHidden(true);
  await other.button("Play anyone").click();
  await expect(ana.cell("a1")).toBeVisible();
  await expect(ana.button("Resign")).toBeDisabled();
  await expect(ana.status).toContainText("Amber Badger did not come", {
    timeout: 30_000,
  });
  await expect(other.page.locator("main")).toContainText(
    "You did not come to the board",
  );
  await other.setHidden(false);
  await other.button("Play anyone").click();
  await expect(other.cell("a1")).toBeVisible();
  await ana.play("a1");
  await expect(ana.button("Resign")).toBeEnabled();
  await ana.expectScore(0, 0, 0);
});
