// Remembers the fields of Home's form, so that even the first paint has the last choices.

const KEY = "noughts.choices";
const VERSION = 1;
/** Two lists of the same levels: the short one and the whole one. */
const TWINS = ["vs", "level"];

/** @type {Record<string, unknown>} */
let fields = {};

/**
 * @param {EventTarget | null} form
 * @returns {form is HTMLFormElement}
 */
function isRemembered(form) {
  return form instanceof HTMLFormElement && "remembered" in form.dataset;
}

/**
 * @param {string | null} text
 * @returns {Record<string, unknown> | undefined}
 */
function readFields(text) {
  try {
    const saved = JSON.parse(text ?? "");
    return saved.version === VERSION ? { ...saved.fields } : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Passes over a value that the form does not offer.
 * @param {HTMLFormElement} form
 * @param {string} name
 * @param {unknown} value
 * @returns {void}
 */
function setField(form, name, value) {
  const field = form.elements.namedItem(name);
  const settable =
    field instanceof RadioNodeList ||
    field instanceof HTMLSelectElement ||
    field instanceof HTMLInputElement;
  if (!settable || typeof value !== "string") {
    return;
  }
  const before = field.value;
  field.value = value;
  if (field.value !== value) {
    field.value = before;
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {string} source
 * @returns {void}
 */
function matchTwins(form, source) {
  const level = new FormData(form).get(source);
  for (const radio of form.querySelectorAll("input")) {
    if (TWINS.includes(radio.name)) {
      radio.checked = radio.value === level;
    }
  }
}

/** @returns {Record<string, unknown>} */
function stored() {
  try {
    return readFields(localStorage.getItem(KEY)) ?? fields;
  } catch {
    // Storage is blocked, so the choices last as long as the page.
    return fields;
  }
}

/**
 * @param {HTMLFormElement} form
 * @returns {void}
 */
function recall(form) {
  if (!("edited" in form.dataset)) {
    fields = stored();
  }
  for (const [name, value] of Object.entries(fields)) {
    setField(form, name, value);
  }
  matchTwins(form, "level");
}

/**
 * @param {Record<string, unknown>} chosen
 * @returns {void}
 */
function remember(chosen) {
  fields = chosen;
  try {
    const old = localStorage.getItem(KEY);
    if (old !== null && !readFields(old)) {
      localStorage.setItem(`noughts.unreadable.${Date.now()}.${KEY}`, old);
    }
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, fields }));
  } catch {
    // Blocked or full: as above.
  }
}

// On the way down, so that the client reads matching twins.
addEventListener(
  "input",
  ({ target }) => {
    if (target instanceof HTMLInputElement && isRemembered(target.form)) {
      if (TWINS.includes(target.name)) {
        matchTwins(target.form, target.name);
      }
    }
  },
  true,
);

// On the way up, so that the client's corrections are kept.
addEventListener("input", ({ target }) => {
  const form = target instanceof Element ? target.closest("form") : null;
  if (isRemembered(form)) {
    form.dataset.edited = "";
    remember(Object.fromEntries(new FormData(form)));
  }
});

// Whoever takes up a result's offer finds its level and its game chosen on Home.
addEventListener("click", ({ target }) => {
  const offer = target instanceof Element && target.closest("[data-level] a");
  if (offer) {
    const { level, mode } = offer.parentElement?.dataset ?? {};
    remember({ ...stored(), opponent: "computer", vs: undefined, level, mode });
  }
});

addEventListener(
  "recall",
  ({ target }) => isRemembered(target) && recall(target),
  true,
);

// Fires when parsing ends, before deferred scripts have been fetched.
document.addEventListener(
  "readystatechange",
  () => [...document.forms].filter(isRemembered).forEach(recall),
  { once: true },
);
