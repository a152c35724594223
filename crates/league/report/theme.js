// Before the first paint. Paper always gets the light theme.
{
  const dark = matchMedia("screen and (prefers-color-scheme: dark)");
  const contrast = matchMedia("screen and (prefers-contrast: more)");
  const root = document.documentElement.dataset;
  const follow = () => {
    const usual = dark.matches ? "glow" : "cream";
    root.theme = contrast.matches ? "contrast" : usual;
  };
  dark.addEventListener("change", follow);
  contrast.addEventListener("change", follow);
  addEventListener("beforeprint", () => (root.theme = "cream"));
  addEventListener("afterprint", follow);
  follow();
}
