// What the other scripts share. They are joined into one, in the order that src/report/mod.rs
// gives. Names and programs' words reach the page only as text nodes and attribute values.

/* exported FAULTS, league, make, named, announce, rove */

const FAULTS = {
  illegal: "Illegal move",
  not_a_move: "Not a move",
  crashed: "Crashed or quit",
  late: "Too slow",
  not_started: "Did not start",
};

/** @param {string} id */
function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The report has no ${id}`);
  return element;
}

/** @param {string} id */
function dataOf(id) {
  return JSON.parse(byId(id).textContent ?? "");
}

/** @type {League} */
const league = dataOf("league");

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * A name that cannot reorder the sentence around it.
 * @param {number} player
 */
function named(player) {
  return make("bdi", "", league.names[player]);
}

/** @param {string} message */
function announce(message) {
  byId("status").textContent = message;
}

/**
 * Makes a group of buttons one stop for Tab, and moves among them with the arrow keys.
 * @param {HTMLElement} group
 */
function rove(group) {
  group.addEventListener("focusin", ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    group.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
    target.tabIndex = 0;
  });
  group.addEventListener("keydown", (event) => {
    const from = event.target;
    if (!(from instanceof HTMLButtonElement) || hasModifier(event)) return;
    const buttons = [...group.querySelectorAll("button")];
    const index = buttons.indexOf(from);
    const left = from.getBoundingClientRect().left;
    /** @param {HTMLElement} it */
    const isInColumn = (it) =>
      Math.abs(it.getBoundingClientRect().left - left) < 4;
    /** @type {Record<string, () => HTMLElement | undefined>} */
    const targets = {
      ArrowLeft: () => buttons[index - 1],
      ArrowRight: () => buttons[index + 1],
      ArrowUp: () => buttons.slice(0, index).reverse().find(isInColumn),
      ArrowDown: () => buttons.slice(index + 1).find(isInColumn),
      Home: () => buttons[0],
      End: () => buttons.at(-1),
    };
    if (!(event.key in targets)) return;
    event.preventDefault();
    targets[event.key]()?.focus();
  });
}

/**
 * Such keys are the browser's: Alt and the left arrow go back.
 * @param {KeyboardEvent} event
 */
function hasModifier(event) {
  return event.altKey || event.ctrlKey || event.metaKey;
}
