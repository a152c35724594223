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
  await expect(page.getByText("4 in a row wins")).toBeVisible();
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
    expectedNoise: /Failed to (load|fetch)|load callback|^unreachable$/i,
  });

  test("a page whose part cannot be fetched is loaded afresh", async ({
    game,
    page,
  }) => {
    await game.open("/");
    await page.route("**/*.wasm", (route) => route.abort(), { times: 1 });
    await game.link("Help").click();
    await expect(page).toHaveTitle("How to play · Noughts");
    await game.ready();
  });
});

for (const [address, kilobytes] of Object.entries({
  "/": 400,
  "/play": 400,
  "/play?rules=ultimate": 400,
  "/learn": 450,
  "/learn/fork": 450,
  "/tree": 450,
  "/watch": 450,
  "/review": 460,
  "/daily": 460,
  "/rush": 450,
  "/online": 450,
  "/settings": 450,
  "/stats": 450,
  "/help": 450,
})) {
  test(`a first visit to ${address} fits its budget @server`, async ({
    game,
    page,
  }) => {
    await game.open(address);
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
    console.log(`\n${address}: ${total} bytes (${parts.join(", ")})`);
    expect(
      sizes.find(({ file }) => file === "noughts.wasm")?.bytes,
    ).toBeGreaterThan(0);
    expect(total).toBeLessThanOrEqual(kilobytes * 1000);
  });
}
