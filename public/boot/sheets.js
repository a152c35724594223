// Opens and closes the sheets, with or without the client.

/** A radio button is also clicked when an arrow key reaches it. */
let arrowing = false;

addEventListener("click", ({ target }) => {
  if (!(target instanceof Element) || arrowing) {
    return;
  }
  const id = target.closest("[data-opens]")?.getAttribute("data-opens");
  const sheet = id && document.getElementById(id);
  if (sheet instanceof HTMLDialogElement && !sheet.open) {
    sheet.showModal();
    /** @type {HTMLElement | null} */
    const choice = sheet.querySelector("input:checked");
    choice?.focus();
  } else if (target.matches("dialog") || target.closest("[data-closes]")) {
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
