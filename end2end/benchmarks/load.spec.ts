// Prints figures and judges nothing: they depend on the machine.

import type { CDPSession, Page } from "@playwright/test";
import { test } from "../support/test";
import { installProbe } from "../support/probe";
import { median } from "./statistics";

const VISITS = 5;
const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

/** The browser's own entries of one type, from the start of the page. */
function entries(page: Page, type: string) {
  return page.evaluate(async (type) => {
    await new Promise((done) => setTimeout(done, 1000));
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type, buffered: true });
    return observer.takeRecords().map((entry) => entry.toJSON());
  }, type);
}

test.use({ reducedMotion: "no-preference", hasTouch: true });

test("a first visit on a slow phone", async ({ visitor }) => {
  const table: Record<string, object> = {};
  for (const [address, tapped] of [
    ["/", "[value='4x4k4']"],
    ["/play", "[data-cell=b2]"],
    ["/play?rules=6x6", "[data-cell=c3]"],
  ]) {
    const [paints, readies, shifts, taps]: number[][] = [[], [], [], []];
    for (let visit = 0; visit < VISITS; visit++) {
      const game = await visitor();
      const { page } = game;
      await page.addInitScript(() => {
        const note = () => performance.mark("ready");
        const options = { attributeFilter: ["data-ready"], subtree: true };
        new MutationObserver(note).observe(document, options);
        // Entries shorter than 104 ms are not buffered.
        new PerformanceObserver((list) =>
          list.getEntries().forEach(({ duration, name }) => {
            if (name === "click") performance.mark("tap", { detail: duration });
          }),
        ).observe({
          type: "event",
          durationThreshold: 16,
        } as PerformanceObserverInit);
      });
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Network.enable");
      await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      await game.open(address);
      paints.push(
        (await entries(page, "largest-contentful-paint")).at(-1).startTime,
      );
      readies.push((await entries(page, "mark"))[0].startTime);
      shifts.push(
        (await entries(page, "layout-shift")).reduce(
          (sum, { value }) => sum + value,
          0,
        ),
      );
      await page.locator(tapped).tap();
      await entries(page, "mark");
      taps.push(
        await page.evaluate(
          () =>
            (performance.getEntriesByName("tap")[0] as PerformanceMark)
              ?.detail ?? 16,
        ),
      );
      await page.close();
    }
    table[address] = {
      "largest paint ms": median(paints),
      "ready ms": median(readies),
      "worst layout shift": Number(Math.max(...shifts).toFixed(4)),
      "first tap ms": median(taps),
      "worst first tap ms": Math.max(...taps),
    };
  }
  console.table(table);
});

async function processorSeconds(browser: CDPSession) {
  const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

test("idle pages", async ({ game, page, browser }) => {
  const devtools = await browser.newBrowserCDPSession();
  const table: Record<string, object> = {};
  for (const address of [
    "about:blank",
    "/",
    "/play?moves=b2,a1",
    "/review?moves=b2,a1",
    "/daily",
  ]) {
    await (address.startsWith("/") ? game.open(address) : page.goto(address));
    await page.evaluate(() =>
      Promise.all(document.getAnimations().map((it) => it.finished)),
    );
    const before = await processorSeconds(devtools);
    await page.waitForTimeout(5000);
    const used = (await processorSeconds(devtools)) - before;
    table[address] = {
      "% of a core, all processes": Math.round(used * 200) / 10,
    };
  }
  console.table(table);
});

test("memory and nodes over 500 rounds", async ({ game, page, context }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(installProbe);
  await game.withSettings({ muted: true });
  await game.open("/play?vs=master");
  const devtools = await context.newCDPSession(page);
  const table: Record<string, object> = {};
  for (let rounds = 100; rounds <= 600; rounds += 100) {
    await page.evaluate(() => probe.playRounds(100));
    await devtools.send("HeapProfiler.collectGarbage");
    await devtools.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await devtools.send(
      "Memory.getDOMCounters",
    );
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    table[rounds] = {
      nodes,
      listeners: jsEventListeners,
      "script heap KB": Math.round(usedSize / 1000),
      "wasm KB": Math.round(
        (await page.evaluate(() => probe.wasmBytes())) / 1000,
      ),
    };
  }
  console.table(table);
});
