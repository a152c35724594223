/** Measures the app from inside its page, without changing what it computes. */
export interface Probe {
  /** Opens a game against Master and returns how long its answer to `moves` takes. */
  answer(rules: string, moves: string[]): Promise<number>;
  /** Plays one game of arbitrary moves against Master, up to a number of turns. */
  playGame(rules: string, turns: number): Promise<void>;
  /** Frames a second, and the tasks of 50 ms or more, while `work` runs. */
  watch(work: () => Promise<unknown>): Promise<Smoothness>;
  /** Finishes rounds in the open game, going by way of Home after every tenth. */
  playRounds(count: number): Promise<void>;
  visit(address: string): Promise<void>;
  open(query: string): Promise<void>;
  tap(cell: string): Promise<number>;
  wasmBytes(): number;
  /** How much of that is in use. */
  heapBytes(): number;
}

export interface Smoothness {
  frames: number;
  milliseconds: number;
  longSlices: number[];
  longDrawing: number[];
}

declare global {
  var probe: Probe;
}

/** Runs in the page, before the app. */
export function installProbe(): void {
  /** The computer's pause, and the one before a result. */
  const PAUSES = [480, 700];
  /** As in `game.ts`, which the page cannot import. */
  const FREE_CELL =
    "[role=grid]:not([aria-disabled]) [data-cell]:not([aria-disabled])";
  const wait = setTimeout;
  /** When each of the search's zero-delay timers fired. */
  const yields: number[] = [];
  window.setTimeout = ((run: () => void, delay?: number) => {
    const noted = (): void => {
      if (delay === 0) yields.push(performance.now());
      run();
    };
    // With no pause, a move shows as soon as its search ends.
    return wait(noted, PAUSES.includes(delay ?? 0) ? 0 : delay);
  }) as typeof setTimeout;

  let client: {
    memory: WebAssembly.Memory;
    __wbindgen_malloc(size: number, alignment: number): number;
  };
  let filled = 0;
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    const result = await instantiate(source, imports);
    // The client's parts share the first module's memory.
    client ??= result.instance.exports as typeof client;
    return result;
  };

  const frame = (): Promise<number> => new Promise(requestAnimationFrame);
  const status = (): string =>
    document.querySelector("[role=status]")?.textContent ?? "";
  const answered = (): Promise<void> =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!status().includes("thinking")) {
          observer.disconnect();
          resolve();
        }
      });
      const options = { childList: true, characterData: true, subtree: true };
      observer.observe(document.querySelector("[role=status]")!, options);
    });

  globalThis.probe = {
    async visit(address) {
      history.replaceState(null, "", address);
      dispatchEvent(new PopStateEvent("popstate"));
      await frame();
      await frame();
    },

    open(query) {
      return this.visit(`/play?vs=master&${query}`);
    },

    async playRounds(count) {
      const press = (selector: string): void =>
        document.querySelector<HTMLElement>(selector)?.click();
      for (let round = 1; round <= count; round++) {
        while (!document.querySelector(".result")) {
          press(FREE_CELL);
          await new Promise((done) => wait(done));
        }
        press(".result .primary");
        await frame();
        if (round % 10 === 0) {
          await this.visit("/");
          await this.open("");
        }
      }
    },

    async tap(cell) {
      const started = performance.now();
      const done = answered();
      document.querySelector<HTMLElement>(`[data-cell=${cell}]`)!.click();
      await done;
      return performance.now() - started;
    },

    async answer(rules, moves) {
      const last = moves.at(-1);
      if (!last) {
        // The computer's opening move: this time includes drawing the page.
        const started = performance.now();
        await this.open(`rules=${rules}&starts=them`);
        if (status().includes("thinking")) await answered();
        return performance.now() - started;
      }
      const you = moves.length % 2 ? "x" : "o";
      await this.open(
        `rules=${rules}&you=${you}&first=x&moves=${moves.slice(0, -1)}`,
      );
      return this.tap(last);
    },

    async playGame(rules, turns) {
      await this.open(`rules=${rules}`);
      for (let turn = 0; turn < turns; turn++) {
        const free = document.querySelectorAll<HTMLElement>(FREE_CELL);
        if (!free.length) return;
        await this.tap(
          free[Math.floor(Math.random() * free.length)].dataset.cell!,
        );
      }
    },

    async watch(work) {
      const tasks: PerformanceEntry[] = [];
      const observer = new PerformanceObserver((list) =>
        tasks.push(...list.getEntries()),
      );
      await frame();
      observer.observe({ type: "longtask" });
      yields.length = 0;
      let running = true;
      void work().finally(() => (running = false));
      let frames: number[] = [];
      while (running) frames.push(await frame());
      await frame();
      tasks.push(...observer.takeRecords());
      observer.disconnect();

      // The tap is drawn in the first frame, and the answer after the last yield.
      const slices = yields.slice(0, -1);
      frames = frames
        .slice(1)
        .filter((time) => !slices.length || time <= slices[slices.length - 1]);
      const isSlice = ({ startTime, duration }: PerformanceEntry): boolean =>
        slices.some((time) => time >= startTime && time < startTime + duration);
      return {
        frames: Math.max(0, frames.length - 1),
        milliseconds: (frames.at(-1) ?? 0) - (frames[0] ?? 0),
        longSlices: tasks.filter(isSlice).map((task) => task.duration),
        longDrawing: tasks
          .filter((task) => !isSlice(task))
          .map((task) => task.duration),
      };
    },

    wasmBytes: () => client.memory.buffer.byteLength,

    // Whatever can be allocated before the memory grows was free, however it was scattered.
    heapBytes() {
      const size = this.wasmBytes();
      for (;;) {
        const block = client.__wbindgen_malloc(1, 1);
        const used = size - filled;
        // Rust's allocator, dlmalloc, puts a block's size and three flags just before it.
        filled += new Uint32Array(client.memory.buffer, block - 4, 1)[0] & ~7;
        if (this.wasmBytes() > size) return used;
      }
    },
  };
}
