import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  js.configs.recommended,
  ...typescript.configs.recommended,
  { files: ["public/**"], languageOptions: { globals: globals.browser } },
  // TypeScript knows the globals that these scripts share, and finds any that is undefined.
  { files: ["public/boot/**"], rules: { "no-undef": "off" } },
  {
    files: ["crates/league/report/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-undef": "off" },
  },
  { files: ["scripts/**"], languageOptions: { globals: globals.node } },
  // Playwright wants a pattern even from a fixture that uses no others.
  { files: ["end2end/**"], rules: { "no-empty-pattern": "off" } },
];
