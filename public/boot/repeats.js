// A held key or a double tap acts once, even if the first press changed the screen.

/** @type {Element | null} */
let lastPressed = null;

addEventListener(
  "click",
  (event) => {
    if (!(event.target instanceof Element) || event.detail === 0) {
      return;
    }
    const pressed = event.target.closest("a, button, label, dialog");
    // Quick moves on neighbouring cells can count as a double tap too.
    const onBoard = [pressed, lastPressed].every((each) =>
      each?.matches("[data-cell]"),
    );
    if (event.detail > 1 && pressed !== lastPressed && !onBoard) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      lastPressed = pressed;
    }
  },
  true,
);

addEventListener(
  "keydown",
  (event) => {
    if (event.repeat && event.key === "Enter") {
      event.preventDefault();
    }
  },
  true,
);
