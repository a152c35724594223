// Rebuilds on save, and tells the open pages. Styles need no build, as the proxy serves them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { watch } from "node:fs";
import { createInterface } from "node:readline";
import { startProxy } from "./proxy.mjs";

const TARGET = process.env.CARGO_TARGET_DIR ?? "target";
const SOURCES = ["src", "crates", "build", "public"];
/** An editor's save comes as several events. */
const SETTLE_MILLISECONDS = 50;

const port = Number(process.argv[2] ?? 3000);
const proxy = await startProxy(port);
/** @type {import("node:child_process").ChildProcess | undefined} */
let server;
let isBuilding = false;
let isStale = false;

/** @returns {Promise<void>} */
async function restart() {
  if (server?.kill()) {
    await once(server, "exit");
  }
  const started = spawn(
    `${TARGET}/debug/noughts`,
    ["serve", "--addr", "127.0.0.1:0", "--data", `${TARGET}/dev-data`],
    { stdio: ["ignore", "pipe", "inherit"] },
  );
  server = started;
  const [url] = await once(createInterface(started.stdout), "line");
  proxy.forwardTo(new URL(url));
}

/** @returns {Promise<void>} */
async function rebuild() {
  isStale = true;
  while (isStale && !isBuilding) {
    [isStale, isBuilding] = [false, true];
    const began = performance.now();
    const cargo = spawn("cargo", ["build"], { stdio: "inherit" });
    const [status] = await once(cargo, "exit");
    // After a failure the last good build goes on serving.
    if (status === 0 && !isStale) {
      await restart();
      proxy.tell("code");
      const seconds = ((performance.now() - began) / 1000).toFixed(1);
      console.log(`${proxy.url} (built in ${seconds} s)`);
    }
    isBuilding = false;
  }
}

/**
 * @param {string} folder
 * @param {() => unknown} act
 * @returns {void}
 */
function onSave(folder, act) {
  /** @type {NodeJS.Timeout | undefined} */
  let timer;
  watch(folder, { recursive: folder !== "." }, (_, file) => {
    const isSource = folder !== "." || file === "Cargo.toml";
    if (isSource && !/(^|[/\\])(\.|target\b)|~$/.test(file ?? "")) {
      clearTimeout(timer);
      timer = setTimeout(act, SETTLE_MILLISECONDS);
    }
  });
}

for (const folder of [".", ...SOURCES]) {
  onSave(folder, rebuild);
}
onSave("style", () => proxy.tell("style"));
for (const signal of ["SIGINT", "SIGTERM"]) {
  process.on(signal, () => {
    server?.kill();
    process.exit();
  });
}
await rebuild();
