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
