import { Game } from "../support/game";
import {
  Wire,
  alternate,
  create,
  join,
  meet,
  rematch,
  resign,
} from "../support/online";
import { expect, test } from "../support/test";

const rows = (game: Game) => game.page.locator(".recent li");

test("Home, the title and the badge say when it is your turn", async ({
  game: ana,
  page,
  visitor,
}) => {
  const bo = await visitor();
  await page.addInitScript(() => {
    navigator.setAppBadge = async (count) =>
      void (sessionStorage.badge = count);
  });
  const badge = () => page.evaluate(() => sessionStorage.badge);
  await meet(ana, bo);
  await ana.play("b2");
  await expect(bo.marks).toHaveCount(1);
  await ana.open("/");
  await expect.poll(badge).toBe("0");
  await bo.play("a1");
  await expect(page).toHaveTitle(/^● Your turn/);
  await expect(ana.status).toHaveText("Your turn against Bo");
  await expect.poll(badge).toBe("1");
  await page.getByRole("link", { name: /Your turn/ }).click();
  await ana.play("c3");
  await expect.poll(badge).toBe("0");
});

test("the list puts your turn first, with scores, and a round that ends elsewhere reaches Stats", async ({
  game: ana,
  visitor,
}) => {
  const [bo, cy] = [await visitor(), await visitor()];
  await meet(ana, bo);
  await ana.play("b2");
  await cy.open(await create(ana, "Ana"));
  await join(cy, "Cy");
  await ana.play("b2");
  await ana.open("/online");
  await expect(rows(ana)).toHaveText([
    /vs Cy.*Their turn/,
    /vs Bo.*Their turn/,
  ]);
  await bo.play("a1");
  await expect(rows(ana)).toHaveText([
    /vs Bo Won 0, drawn 0, lost 0.*Your turn/,
    /vs Cy/,
  ]);
  await ana.open("/stats");
  await resign(cy);
  await ana.expectTotals(1, 0, 0);
  await expect(ana.status).toHaveText("vs Cy. You win! Cy resigned.");
  await rematch(cy);
  await expect(ana.status).toHaveText("Cy wants a rematch.");
  await cy.result.getByRole("button", { name: "Leave" }).click();
  await cy.button("Leave for good").click();
  await ana.open("/online");
  await expect(rows(ana)).toHaveText([/vs Bo/]);
});

test("the list tells of an offer, of a lost connection, and of an ending that was missed", async ({
  game: ana,
  visitor,
}) => {
  const bo = await visitor();
  const wire = await Wire.of(ana);
  await meet(ana, bo);
  await ana.play("b2");
  await ana.open("/online");
  await bo.button("Offer a draw").click();
  await expect(rows(ana)).toHaveText([/Draw offered/]);
  await wire.cut();
  await expect(rows(ana)).toHaveText([/Reconnecting…/]);
  await ana.page.goto("about:blank");
  await resign(bo);
  await expect(bo.result).toBeVisible();
  wire.mend();
  await ana.open("/online");
  await expect(rows(ana)).toHaveText([/vs Bo.*Win/]);
  await rows(ana).getByRole("link").click();
  await expect(ana.result).toContainText("Bo resigned.");
  await ana.page.goBack();
  await expect(ana.button("Invite a friend")).toBeVisible();
  await expect(rows(ana)).toHaveCount(0);
});

test("a win made offline counts only once it is sent, from Home, though a second tab is open", async ({
  game: ana,
  context,
  visitor,
}) => {
  const bo = await visitor();
  const wire = await Wire.of(ana);
  const link = await meet(ana, bo);
  await alternate(ana, bo, "a1 a2 b1 b2");
  await expect(ana.marks).toHaveCount(4);
  const other = new Game(await context.newPage());
  const otherWire = await Wire.of(other);
  await other.open(link);
  await expect(other.marks).toHaveCount(4);
  await Promise.all([wire.cut(), otherWire.cut()]);
  await ana.play("c1");
  await expect(other.marks).toHaveCount(5);
  await ana.expectScore(0, 0, 0);
  await other.page.close();
  await ana.link("Home").click();
  await expect(ana.button("Play")).toBeVisible();
  wire.mend();
  await expect(bo.result).toHaveAttribute("data-result", "x");
  await ana.link("Stats").click();
  await ana.expectTotals(1, 0, 0);
});

test("no socket is opened for someone who has no open game", async ({
  game,
  page,
}) => {
  await create(game);
  await game.button("Cancel game").click();
  await expect(game.button("Invite a friend")).toBeVisible();
  let sockets = 0;
  page.on("websocket", () => sockets++);
  for (const address of ["/", "/online"]) {
    await game.open(address);
    await page.evaluate(() => fetch("/healthz"));
  }
  expect(sockets).toBe(0);
});

test("a notification comes only to a hidden page whose player asked for one", async ({
  game: ana,
  page,
  visitor,
}) => {
  const bo = await visitor();
  await page.addInitScript(() => {
    Object.defineProperty(document, "hidden", {
      get: () => !!sessionStorage.hidden,
    });
    class Notification {
      static permission = "granted";
      static requestPermission = async () => "granted";
      constructor(title: string) {
        sessionStorage.notified = (sessionStorage.notified ?? "") + title;
      }
    }
    Object.assign(globalThis, { Notification });
  });
  const setHidden = (hidden: boolean) =>
    page.evaluate((hidden) => {
      sessionStorage.hidden = hidden ? "yes" : "";
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
  const link = await meet(ana, bo);
  await setHidden(true);
  await alternate(ana, bo, "a1 a2");
  await expect(ana.marks).toHaveCount(2);
  await setHidden(false);
  await ana.open("/online");
  await page.getByLabel("Notify me").check();
  await ana.open(link);
  await alternate(ana, bo, "b1 c1");
  await ana.play("b2");
  await setHidden(true);
  await bo.play("c3");
  await expect
    .poll(() => page.evaluate(() => sessionStorage.notified))
    .toBe("Your turn against Bo");
});
