// A held key or a double tap acts once, even if the first press changed the screen.

/** @type {EventTarget | null} */
let lastClicked = null;

addEventListener(
  "click",
  (event) => {
    const gone = lastClicked instanceof Element && !lastClicked.isConnected;
    const onBoard =
      event.target instanceof Element && event.target.closest("[data-cell]");
    if (event.detail > 1 && gone && onBoard) {
      event.stopPropagation();
    }
    lastClicked = event.target;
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
