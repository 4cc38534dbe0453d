import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    // The page's scripts share one scope, and tsc checks the names across them.
    files: ["crates/*/web/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-undef": "off" },
  },
  { files: [".ci/web/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
