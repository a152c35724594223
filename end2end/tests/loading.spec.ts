import type { Page } from "@playwright/test";
import { create, organise } from "../support/online";
import { exportedTo } from "../support/site";
import { expect, test } from "../support/test";

test("Home's form works, and remembers, before the wasm arrives", async ({
  game,
  page,
}) => {
  const release = await game.delayClient();
  await page.goto("./", { waitUntil: "domcontentloaded" });
  await page.getByRole("radio", { name: "5×5" }).check();
  await game.button("More").click();
  await page.getByRole("radio", { name: /^Advanced/ }).click();
  await page.goto("./", { waitUntil: "domcontentloaded" });
  await game.button("Play").click();
  if (exportedTo()) {
    // Without a server, it is the client that reads the form.
    release();
  }
  await expect
    .poll(() => page.url())
    .toMatch(/\/play\/?\?rules=5x5k4&vs=advanced&/);
  await expect(page.locator("[data-cell]")).toHaveCount(25);
});

test("a choice made before the wasm arrives stands afterwards", async ({
  game,
  page,
}) => {
  const release = await game.delayClient();
  await page.goto("./", { waitUntil: "domcontentloaded" });
  await page.getByRole("radio", { name: "4×4" }).check();
  release();
  await expect(
    page.getByText("Four in a row wins.", { exact: true }),
  ).toBeVisible();
});

test("a cell tapped while the board is loading counts @server", async ({
  game,
  page,
}) => {
  const release = await game.delayClient();
  await page.goto("./play", { waitUntil: "domcontentloaded" });
  await game.cell("b2").click();
  await game.cell("a1").click();
  await expect(page.getByText("Loading…")).toBeVisible();
  release();
  await expect(game.marks).toHaveCount(2);
  await expect(page.locator("[data-mark=x]")).toHaveAttribute(
    "data-cell",
    "b2",
  );
  await expect(page.getByText("Loading…")).toBeHidden();
});

test.describe(() => {
  test.use({ expectedNoise: /Failed to (load|fetch)/i });

  test("a client that fails to load says so", async ({ page }) => {
    await page.route("**/*.wasm", (route) => route.abort());
    await page.goto("./play");
    await expect(page.getByText("Noughts did not load")).toBeVisible();
  });
});

test.describe(() => {
  test.use({
    expectedNoise: /Failed to (load|fetch)|Refused to apply|preload/i,
  });

  const ONCE = { times: 1 };
  const NOTE = { contentType: "text/plain", body: "Back soon" };
  const LOGIN = { contentType: "text/html", body: "<h1>Sign in</h1>" };

  test("a script, a module, a part or a stylesheet that fails is only a delay", async ({
    game,
    page,
  }) => {
    await page.route("**/noughts.js", (route) => route.abort(), ONCE);
    await page.route("**/noughts.wasm", (route) => route.fulfill(NOTE), ONCE);
    await page.route("**/noughts.wasm", (route) => route.abort(), { times: 2 });
    await game.open("/play?rules=ultimate&vs=expert");
    await page.evaluate(() => (document.body.id = "never-reloaded"));

    await page.route("**/*.wasm", (route) => route.abort(), ONCE);
    await game.play("e5");
    await expect(page.locator(".notice")).toContainText(
      "could not be downloaded",
    );
    await expect(game.marks).toHaveCount(2);

    await game.link("Home").click();
    await page.route("**/*.wasm", (route) => route.fulfill(LOGIN), ONCE);
    await page.route("**/learn.*.css", (route) => route.abort(), ONCE);
    await game.link("Learn").click();
    await expect(page.locator(".topics").first()).toHaveCSS("display", "grid");
    await expect(page.locator("#never-reloaded")).toBeAttached();
  });
});

test("a request that hangs is made again", async ({ game, page }) => {
  await page.route("**/*.safetensors", () => {}, { times: 1 });
  const asked = page.waitForRequest("**/*.safetensors");
  await game.openPaused("/play?vs=neural&starts=them");
  await asked;
  await page.clock.runFor(15_000);
  await expect(game.status).toContainText("Neural could not be downloaded");
  await page.clock.runFor(5000);
  await page.clock.resume();
  await expect(game.marks).toHaveCount(1);
});

test.describe(() => {
  test.use({ expectedNoise: /WebAssembly/ });

  test("a browser that cannot compile the client is told what it needs", async ({
    page,
  }) => {
    // One function, with a SIMD instruction that no browser has.
    const body = Buffer.from(
      "0061736d01000000010401600000030201000a07010500fdff1f0b",
      "hex",
    );
    await page.route("**/noughts.wasm", (route) =>
      route.fulfill({ contentType: "application/wasm", body }),
    );
    await page.goto("./play");
    await expect(
      page.getByText("needs a newer browser, with WebAssembly SIMD"),
    ).toBeVisible();
    await expect(page.getByText("Please reload")).toBeHidden();
  });
});

for (const [address, kilobytes] of Object.entries({
  "/": 400,
  "/play": 400,
  "/play?rules=ultimate": 400,
  "/play?rules=gomoku": 400,
  "/learn": 500,
  "/learn/fork": 500,
  "/tree": 500,
  "/watch": 500,
  "/review": 500,
  "/daily": 500,
  "/rush": 500,
  "/online": 500,
  "/settings": 500,
  "/stats": 500,
  "/help": 500,
})) {
  test(`a first visit to ${address} fits its budget @server`, async ({
    game,
    page,
  }) => {
    await game.open(address);
    await expectWithin(page, kilobytes);
  });
}

test("a first visit to an invitation or a tournament fits its budget @server", async ({
  game,
  visitor,
}) => {
  for (const make of [create, organise]) {
    const guest = await visitor();
    await guest.open(await make(game));
    await expect(guest.button("Join")).toBeVisible();
    await expectWithin(guest.page, 500);
  }
});

async function expectWithin(page: Page, kilobytes: number) {
  const sizes = await page.evaluate(async () => {
    await document.fonts.ready;
    const entries = [
      ...performance.getEntriesByType("navigation"),
      ...performance.getEntriesByType("resource"),
    ];
    return (entries as PerformanceResourceTiming[]).map((entry) => ({
      file: entry.name.replace(/.*\//, ""),
      bytes: entry.encodedBodySize,
    }));
  });
  const needed = sizes.filter(({ file }) => !file.endsWith(".safetensors"));
  const total = needed.reduce((sum, { bytes }) => sum + bytes, 0);
  const parts = needed.map(({ file, bytes }) => `${file || "page"} ${bytes}`);
  console.log(
    `\n${new URL(page.url()).pathname}: ${total} bytes (${parts.join(", ")})`,
  );
  expect(
    sizes.find(({ file }) => file === "noughts.wasm")?.bytes,
  ).toBeGreaterThan(0);
  expect(total).toBeLessThanOrEqual(kilobytes * 1000);
}
