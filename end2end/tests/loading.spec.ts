import { expect, test } from "../support/test";

test("Home's form works, and remembers, before the wasm arrives", async ({
  game,
  page,
}) => {
  await game.delayClient();
  await page.goto("/", { waitUntil: "domcontentloaded" });
  await page.getByRole("radio", { name: "5×5" }).check();
  await game.button("More").click();
  await page.getByRole("radio", { name: /^Advanced/ }).click();
  await page.goto("/", { waitUntil: "domcontentloaded" });
  await game.button("Play").click();
  await expect
    .poll(() => page.url())
    .toMatch(/\/play\?rules=5x5k4&vs=advanced&/);
  await expect(page.locator("[data-cell]")).toHaveCount(25);
});

test("a choice made before the wasm arrives stands afterwards", async ({
  game,
  page,
}) => {
  const release = await game.delayClient();
  await page.goto("/", { waitUntil: "domcontentloaded" });
  await page.getByRole("radio", { name: "4×4" }).check();
  release();
  await expect(page.getByText("4 in a row wins")).toBeVisible();
});

test("a cell tapped while the board is loading counts", async ({
  game,
  page,
}) => {
  const release = await game.delayClient();
  await page.goto("/play", { waitUntil: "domcontentloaded" });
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
  test.use({ expectedNoise: /Failed to (load|fetch)/ });

  test("a client that fails to load says so", async ({ page }) => {
    await page.route("**/*.wasm", (route) => route.abort());
    await page.goto("/play");
    await expect(page.getByText("Noughts did not load")).toBeVisible();
  });
});

test("a first visit fits its budget", async ({ game, page }) => {
  await game.open("/");
  const sizes = await page.evaluate(async () => {
    await document.fonts.ready;
    const entries = [
      ...performance.getEntriesByType("navigation"),
      ...performance.getEntriesByType("resource"),
    ];
    return (entries as PerformanceResourceTiming[]).map((entry) => ({
      path: new URL(entry.name).pathname,
      bytes: entry.encodedBodySize,
    }));
  });
  const total = sizes.reduce((sum, { bytes }) => sum + bytes, 0);
  const lines = [
    ...sizes,
    { path: "first visit, compressed", bytes: total },
  ].map(
    ({ path, bytes }) => `${(bytes / 1000).toFixed(1).padStart(8)} KB  ${path}`,
  );
  console.log(`\n${lines.join("\n")}`);
  expect(
    sizes.some(({ path, bytes }) => path.endsWith(".wasm") && bytes > 0),
  ).toBe(true);
  expect(total).toBeLessThanOrEqual(350_000);
});
