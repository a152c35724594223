import { listenToAudio } from "../support/audio";
import { Wire, join } from "../support/online";
import { expect, test } from "../support/test";

test("the last seconds are seen, heard and said once, and running out loses, whatever the device's clock", async ({
  game: ana,
  page,
  visitor,
}) => {
  const bo = await visitor();
  await page.addInitScript(listenToAudio);
  await page.clock.setSystemTime(Date.now() + 3 * 3_600_000);
  await ana.open("/online?rules=4x4&clock=5");
  await ana.button("Invite a friend").click();
  await expect(page.getByLabel("Clock")).toHaveValue("5");
  await ana.page.getByLabel("Your name").fill("Ana");
  await ana.button("Create game").click();
  await bo.open(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await expect(bo.page.locator("main")).toContainText(/4×4.*5 seconds a move/);
  await page.evaluate(() => {
    const [said, shown] = [new Set(), new Set()];
    const text = (selector: string) =>
      document.querySelector(selector)?.textContent;
    new MutationObserver(() => {
      sessionStorage.said = [...said.add(text("[role=status]"))].join("|");
      sessionStorage.shown = [...shown.add(text(".move-clock.last b"))].join(
        "",
      );
    }).observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
      attributes: true,
    });
  });
  await join(bo, "Bo");

  await expect(ana.result).toContainText("You ran out of time.");
  await expect(bo.result).toContainText("Ana ran out of time.");
  await bo.expectScore(1, 0, 0);
  const { said, shown } = await page.evaluate(() => ({ ...sessionStorage }));
  expect(said.match(/seconds? left/g)).toHaveLength(1);
  expect(shown).toMatch(/^210?$/);
  expect(await page.evaluate(() => heard.hertz)).toContain(587);
});

test("a clock waits for a player who is on another page, and the other may leave with no result", async ({
  game: ana,
  page,
  visitor,
}) => {
  const bo = await visitor();
  await ana.open("/online?clock=5");
  await ana.button("Invite a friend").click();
  await ana.page.getByLabel("Your name").fill("Ana");
  await ana.button("Create game").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await ana.link("Home").click();
  await bo.open(link);
  await join(bo);
  await expect(bo.status).toHaveText(
    "The clock starts when Ana sees the board",
  );
  await expect(bo.page.getByRole("timer")).toHaveText("5");
  await bo.button("Leave").click();
  await bo.button("Leave for good").click();
  await expect(ana.status).toHaveText("Player O has left.");
  await bo.open("/stats");
  await expect(bo.page.locator(".recent li")).toHaveCount(0);
});

test("a socket that dies in silence is replaced in time to move", async ({
  game: ana,
  page,
  visitor,
}) => {
  const bo = await visitor();
  const wire = await Wire.of(bo);
  await ana.open("/online?clock=15");
  await ana.button("Invite a friend").click();
  await ana.page.getByLabel("Your name").fill("Ana");
  await ana.button("Create game").click();
  await bo.open(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await join(bo);
  await expect(page.getByRole("timer")).toHaveText(/^1[34]$/);
  wire.goSilent();
  await ana.play("b2");
  await expect(bo.status).toHaveText("Reconnecting…");
  wire.mend();
  await bo.play("a1");
  await expect(ana.marks).toHaveCount(2);
});
