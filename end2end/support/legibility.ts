import type { Page } from "@playwright/test";

/**
 * Words, icons and controls that overlap, are cut off, or stick out of their box or the screen.
 *
 * It compares rectangles. Hit testing would miss whatever is scrolled away or takes no taps,
 * and words that lie on top of something else.
 */
export function illegible(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    type Box = Record<"left" | "top" | "right" | "bottom", number>;
    interface Piece {
      name: string;
      owner: Element;
      box: Box;
      /** Words or an icon, as opposed to a surface that they may lie on. */
      isInk: boolean;
    }

    const SURFACES =
      "a, button, select, textarea, input:not([type=radio], [type=range], [type=file]), .choice, progress, img, kbd, .card, .result, .tray, .badge, .counters li, .scoreboard li";
    // For screen readers, or meant to float over the page.
    const UNSEEN =
      ".for-readers, .wordless span, option, .decorations, .confetti, .notice, .load-notice";
    // These shorten a player's name, which is elsewhere in full.
    const SHORTENED = ".tally span span, .online .top-bar h1 b";
    const SLACK = 1;

    await document.fonts.ready;
    document.getAnimations().forEach((animation) => animation.finish());
    const root = document.querySelector("dialog[open]") ?? document.body;
    // A sheet's heading stays put while the rest scrolls beneath it.
    root.scrollTop = 0;

    const faults = new Set<string>();
    const pieces: Piece[] = [];
    const nameOf = (element: Element): string =>
      `<${[element.localName, ...element.classList].join(".")}>`;
    const isShown = (element: Element): boolean =>
      element.checkVisibility({
        visibilityProperty: true,
        opacityProperty: true,
      }) && !element.closest(UNSEEN);
    const exceeds = (inner: Box, outer: Box, axis: "x" | "y"): boolean =>
      axis === "x"
        ? inner.left < outer.left - SLACK || inner.right > outer.right + SLACK
        : inner.top < outer.top - SLACK || inner.bottom > outer.bottom + SLACK;

    function add(name: string, owner: Element, rect: Box, isInk = true): void {
      const { left, top, right, bottom } = rect;
      const box = { left, top, right, bottom };
      // Where marks fall, the columns are named below the tray.
      let isHeld = !isInk || !!owner.closest(".square, .falling .column-names");
      for (let at = owner; at !== root.parentElement; at = at.parentElement!) {
        if (at === owner && !isInk) continue;
        const { overflowX, overflowY } = getComputedStyle(at);
        const frame = at.getBoundingClientRect();
        // A box of one pixel hides its words from all but screen readers.
        if (frame.width <= 1 && overflowX === "hidden") return;
        const holds: boolean = !isHeld && at.matches(`${SURFACES}, .select`);
        isHeld ||= holds;
        for (const [axis, overflow, from, to] of [
          ["x", overflowX, "left", "right"],
          ["y", overflowY, "top", "bottom"],
        ] as const) {
          if (!exceeds(box, frame, axis)) continue;
          if (overflow === "visible") {
            if (holds) faults.add(`${name} sticks out of ${nameOf(at)}`);
            continue;
          }
          const mayHide =
            axis === "y"
              ? overflow === "auto"
              : at.matches(`.story ul, .canopy, ${SHORTENED}`);
          if (!mayHide) faults.add(`${name} is cut off by ${nameOf(at)}`);
          box[from] = Math.max(box[from], frame[from]);
          box[to] = Math.min(box[to], frame[to]);
          if (box[from] >= box[to]) return;
        }
      }
      if (
        box.left < -SLACK ||
        box.right > innerWidth + SLACK ||
        (root === document.body && box.top + scrollY < -SLACK)
      ) {
        faults.add(`${name} is off the screen`);
      }
      pieces.push({ name, owner, box, isInk });
    }

    /** A line's box is taller than its letters. */
    function letters(left: number, right: number, middle: number, em: number) {
      return {
        left,
        right,
        top: middle - 0.35 * em,
        bottom: middle + 0.4 * em,
      };
    }

    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const range = new Range();
    for (let node; (node = walker.nextNode());) {
      const owner = node.parentElement!;
      const text = node.textContent!.trim();
      if (!text || !isShown(owner)) continue;
      const start = node.textContent!.indexOf(text);
      range.setStart(node, start);
      range.setEnd(node, start + text.length);
      for (const { left, right, top, height } of range.getClientRects()) {
        const box = letters(left, right, top + height / 2, height / 1.2);
        add(`"${text}"`, owner, box);
      }
    }

    // The chosen option has no box of its own.
    const pen = document.createElement("canvas").getContext("2d")!;
    for (const select of [...root.querySelectorAll("select")].filter(isShown)) {
      const { text } = select.selectedOptions[0];
      const style = getComputedStyle(select);
      const frame = select.getBoundingClientRect();
      pen.font = style.font;
      const left =
        frame.left + select.clientLeft + parseFloat(style.paddingLeft);
      const right = left + pen.measureText(text).width;
      const middle =
        (frame.top + parseFloat(style.paddingTop) + frame.bottom) / 2;
      if (right > frame.right - parseFloat(style.paddingRight)) {
        faults.add(`"${text}" is cut off by <select>`);
      }
      add(
        `"${text}"`,
        select,
        letters(left, right, middle, parseFloat(style.fontSize)),
      );
    }

    for (const element of root.querySelectorAll(`${SURFACES}, .icon, .mark`)) {
      if (!isShown(element) || element.closest(".square, .logo")) continue;
      const rect = element.getBoundingClientRect();
      if (element.matches(SURFACES)) {
        add(nameOf(element), element, rect, false);
      } else {
        // An icon is drawn with a margin.
        const margin = rect.width * 0.2;
        const { href } = element.querySelector("use")!;
        add(href.baseVal, element, {
          left: rect.left + margin,
          top: rect.top + margin,
          right: rect.right - margin,
          bottom: rect.bottom - margin,
        });
      }
    }

    // A select's label, arrow and score are its siblings.
    const liesOn = (upper: Piece, lower: Piece): boolean =>
      !lower.isInk &&
      (lower.owner.contains(upper.owner) ||
        (upper.isInk &&
          !!(
            lower.owner.closest(".player") ?? lower.owner.closest(".select")
          )?.contains(upper.owner)));
    for (const [index, one] of pieces.entries()) {
      for (const other of pieces.slice(index + 1)) {
        const [a, b] = [one.box, other.box];
        const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        if (
          Math.min(width, height) > SLACK &&
          // Shortened words have two rectangles.
          (one.owner !== other.owner || one.name !== other.name) &&
          !liesOn(one, other) &&
          !liesOn(other, one)
        ) {
          faults.add(`${one.name} overlaps ${other.name}`);
        }
      }
    }

    for (const scroller of [document.documentElement, root]) {
      if (scroller.scrollWidth > scroller.clientWidth) {
        faults.add(`${nameOf(scroller)} scrolls sideways`);
      }
    }
    return [...faults];
  });
}
