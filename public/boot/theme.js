// Sets the theme before the first paint, and follows the system unless one was chosen.

const darkSystem = matchMedia("(prefers-color-scheme: dark)");

/** @returns {unknown} */
function chosenTheme() {
  try {
    return JSON.parse(localStorage.getItem("noughts.settings") ?? "{}").theme;
  } catch {
    return undefined;
  }
}

/** @returns {void} */
function applyTheme() {
  const chosen = chosenTheme();
  const system = darkSystem.matches ? "glow" : "cream";
  document.documentElement.dataset.theme =
    chosen === "cream" || chosen === "glow" ? chosen : system;
}

applyTheme();
darkSystem.addEventListener("change", applyTheme);
addEventListener("storage", applyTheme);
