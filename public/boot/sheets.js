// Opens and closes the sheets, with or without the client.

/** A radio button is also clicked when an arrow key reaches it. */
let arrowing = false;

/**
 * A radio button that opens a sheet is chosen only by a change there, or by Done.
 * @param {EventTarget | null} target
 * @returns {HTMLInputElement | undefined} The button, if it has just been chosen.
 */
function chooseOpener(target) {
  const id = target instanceof Element && target.closest("dialog")?.id;
  const radio = id && document.querySelector(`[data-opens=${id}] input`);
  if (radio instanceof HTMLInputElement && !radio.checked) {
    radio.checked = true;
    return radio;
  }
}

// On the way down, so that the client reads it as chosen.
addEventListener("input", ({ target }) => chooseOpener(target), true);

addEventListener("click", (event) => {
  const { target } = event;
  if (!(target instanceof Element) || arrowing) {
    return;
  }
  const id = target.closest("[data-opens]")?.getAttribute("data-opens");
  const sheet = id && document.getElementById(id);
  if (sheet instanceof HTMLDialogElement && !sheet.open) {
    event.preventDefault();
    sheet.showModal();
    /** @type {HTMLElement | null} */
    const choice = sheet.querySelector("input:checked");
    choice?.focus();
  } else if (target.matches("dialog") || target.closest("[data-closes]")) {
    if (target.closest("[data-closes=done]")) {
      chooseOpener(target)?.dispatchEvent(
        new Event("input", { bubbles: true }),
      );
    }
    // The dialog itself is hit only on its backdrop.
    target.closest("dialog")?.close();
  }
});

addEventListener("keydown", (event) => {
  // Chrome's autofill sends a keydown that has no key.
  const { key = "", target } = event;
  arrowing = key.startsWith("Arrow");
  const opensOrCloses = ":is([data-opens], [data-closes]) input";
  if (target instanceof HTMLElement && target.matches(opensOrCloses)) {
    // Otherwise Enter would send the form, and Space do nothing on a checked button.
    if (key === "Enter" || key === " ") {
      event.preventDefault();
      if (!event.repeat) {
        target.click();
      }
    }
  }
});

for (const type of ["keyup", "pointerdown"]) {
  addEventListener(type, () => (arrowing = false));
}
