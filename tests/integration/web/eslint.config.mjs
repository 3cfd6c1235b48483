// Run from the repository's root, as tests/integration/web/run does.
import js from "@eslint/js";
import globals from "globals";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
  {
    rules: {
      curly: "error",
      eqeqeq: "error",
      "max-len": ["error", 120],
      "no-eval": "error",
      "no-restricted-properties": ["error", ...markup.map((property) => ({ property, message: "Text stays text." }))],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
];
