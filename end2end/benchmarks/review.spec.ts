// Prints figures and judges nothing: they depend on the machine.

import { execFileSync } from "node:child_process";
import { binary } from "../support/server";
import { test } from "../support/test";
import { installProbe } from "../support/probe";
import { median, percentile } from "./statistics";

const GAMES = 8;

/** A game between Smart and Advanced, who both make mistakes. */
function playGame(rules: string, seed: number) {
  const moves: string[] = [];
  for (;;) {
    const level = (moves.length + seed) % 2 ? "smart" : "advanced";
    const options = ["--level", level, "--seed", `${seed}`];
    try {
      const output = execFileSync(
        binary,
        ["move", ...options, rules, ...moves],
        { stdio: "pipe" },
      );
      moves.push(output.toString().trim());
    } catch {
      return moves;
    }
  }
}

/** Runs in the page. Follows a link to a review, and times what appears. */
async function timeReview(address: string) {
  await probe.visit("/help");
  const started = performance.now();
  const until = async (isDone: () => unknown) => {
    while (!isDone()) await new Promise(requestAnimationFrame);
    return performance.now() - started;
  };
  const find = (selector: string) => document.querySelector(selector);
  void probe.visit(address);
  const first = await until(() => find("[data-value]"));
  const all = await until(
    () => !find("[data-cell]:not([data-mark], [data-value])"),
  );
  return { first, all, graph: await until(() => find(".graph[data-done]")) };
}

test("Review, opened afresh at every position of some games", async ({
  game,
  page,
}) => {
  await page.addInitScript(installProbe);
  await game.open("/review");
  const table: Record<string, object> = {};
  for (const rules of ["3x3k3", "4x4k4", "5x5k4", "6x6k4"]) {
    const times: Record<string, number>[] = [];
    for (let seed = 0; seed < GAMES; seed++) {
      const moves = playGame(rules, seed);
      for (const at of moves.keys()) {
        times.push(
          await page.evaluate(
            timeReview,
            `/review?rules=${rules}&moves=${moves}&at=${at}`,
          ),
        );
      }
    }
    const [first, all, graph] = (["first", "all", "graph"] as const).map(
      (key) => times.map((time) => time[key]),
    );
    table[rules] = {
      positions: times.length,
      "first, median": median(first),
      "first, worst": percentile(first, 1),
      "all, 90%": percentile(all, 0.9),
      "all, worst": percentile(all, 1),
      "graph, median": median(graph),
      "graph, worst": percentile(graph, 1),
    };
  }
  console.table(table);
});

/** Runs in the page. Opens a review, waits for its headline, and steps on through the game. */
async function timeAnalysis(address: string) {
  while (document.querySelector(".review")) await probe.visit("/help");
  await probe.visit("/help");
  const tasks = [0];
  const observer = new PerformanceObserver((list) =>
    tasks.push(...list.getEntries().map((it) => it.duration)),
  );
  observer.observe({ type: "longtask" });
  const started = performance.now();
  const until = async (selector: string) => {
    while (!document.querySelector(selector))
      await new Promise(requestAnimationFrame);
    return Math.round(performance.now() - started);
  };
  void probe.visit(address);

  const [lines, graph, headline] = await Promise.all(
    ["[data-line]", ".graph[data-done]", ".sides small > :not(:empty)"].map(
      until,
    ),
  );
  const [opening = 0, ...working] = tasks.splice(1);
  for (let step = 0; step < 10; step++) {
    dispatchEvent(new KeyboardEvent("keydown", { key: "n" }));
    await new Promise((done) => setTimeout(done, 500));
  }
  observer.disconnect();
  return {
    "first lines": lines,
    graph,
    headline,
    "first long task": opening,
    "later ones": [...working, ...tasks.slice(1)].join(" "),
  };
}

test("Review of a whole game, at full speed and with the CPU slowed four times", async ({
  game,
  page,
  context,
}) => {
  await page.addInitScript(installProbe);
  const devtools = await context.newCDPSession(page);
  const games = ["ultimate", "gomoku", "gravity"].map(
    (rules) => [rules, playGame(rules, 1)] as const,
  );
  const circle = "a1,b1,c1,a2,c2,a3,b3,c3,d4,d1,".repeat(20).split(",", 200);
  const table: Record<string, object> = {};
  for (const [rules, moves] of [...games, ["4x4k4e", circle] as const]) {
    // The opponent's download is not what is timed.
    await game.open(`/review?rules=${rules}`);
    await page.locator("[data-line]").first().waitFor();
    for (const rate of [1, 4]) {
      await devtools.send("Emulation.setCPUThrottlingRate", { rate });
      table[`${rules}, ${moves.length} moves, CPU ÷ ${rate}`] =
        await page.evaluate(
          timeAnalysis,
          `/review?rules=${rules}&moves=${moves}&at=4`,
        );
    }
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  }
  console.table(table);
});
