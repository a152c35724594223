import type { Page } from "@playwright/test";

/** Text that sticks out of its box or the screen, or is cut off or broken within a word. */
export function clippedText(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const faults = [];
    const walker = document.createTreeWalker(
      document.body,
      NodeFilter.SHOW_TEXT,
    );
    for (let node; (node = walker.nextNode());) {
      const parent = node.parentElement!;
      if (
        !parent.checkVisibility({ visibilityProperty: true }) ||
        parent.closest(".for-readers, .row-names, .wordless, textarea")
      )
        continue;
      const box = parent.closest(
        "button, a, label, li, th, .select, .card, .status, h1, body",
      )!;
      const { left, right } = (
        box.closest(".select") ?? box
      ).getBoundingClientRect();
      // Review's list of moves and the tree are scrolled through.
      const [from, to] = parent.closest(".story ul, .branch")
        ? [left, right]
        : [0, innerWidth];
      // Chinese and Japanese may break after any character.
      for (const { 0: word, index } of node.textContent!.matchAll(
        /[^\s\-\u3000-\u9fff\uff00-\uffef]+|[^\s-]/g,
      )) {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        const [rect, ...more] = range.getClientRects();
        if (
          more.some(({ top }) => top > rect.bottom - rect.height / 2) ||
          rect.left < Math.max(left, from) - 1 ||
          rect.right > Math.min(right, to) + 1
        ) {
          faults.push(word);
        }
      }
    }
    const pen = document.createElement("canvas").getContext("2d")!;
    for (const select of document.querySelectorAll("select")) {
      const { font, paddingLeft, paddingRight } = getComputedStyle(select);
      const room =
        select.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
      pen.font = font;
      for (const { text } of select.checkVisibility() ? select.options : []) {
        if (pen.measureText(text).width > room) faults.push(text);
      }
    }
    if (document.documentElement.scrollWidth > innerWidth)
      faults.push("the page scrolls sideways");
    if (
      document.querySelector(".play, .review") &&
      document.documentElement.scrollHeight > innerHeight
    ) {
      faults.push("the game scrolls");
    }
    for (const icon of document.querySelectorAll(".aids .icon")) {
      if (getComputedStyle(icon).display === "none")
        faults.push("a button has lost its icon");
    }
    return faults;
  });
}
