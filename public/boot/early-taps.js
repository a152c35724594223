// Keeps the taps made before the client has loaded, and replays them once it has.

const root = document.documentElement;
/** @type {HTMLElement[]} */
const tapped = [];
let isMouse = true;

/**
 * @param {MouseEvent} event
 * @returns {void}
 */
function keepTap({ target, detail }) {
  const needsClient =
    "button[type=button]:not([data-opens], [data-closes], [data-does], [aria-disabled=true], [aria-disabled=true] *)";
  const button = target instanceof Element && target.closest(needsClient);
  const repeated = detail > 1 && button === tapped.at(-1);
  if (
    button &&
    detail > 0 &&
    !isMouse &&
    button.matches(".paper [data-cell]")
  ) {
    // There a touch only aims, and a replay would make it a move.
    root.dataset.tapped = "";
  } else if (button instanceof HTMLElement && !repeated) {
    // Only the first is sure to count: it may pass the turn to the computer.
    button.classList.toggle("pending", (tapped[0] ?? button) === button);
    tapped.push(button);
    root.dataset.tapped = "";
  }
}

addEventListener("pointerdown", ({ pointerType }) => {
  isMouse = pointerType === "mouse";
});
addEventListener("click", keepTap);
new MutationObserver(() => {
  removeEventListener("click", keepTap);
  for (const button of tapped.splice(0)) {
    button.classList.remove("pending");
    button.click();
  }
}).observe(root, { attributeFilter: ["data-ready"] });
