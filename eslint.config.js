// What ESLint asks of all the JavaScript in the project.
import js from "@eslint/js";
import globals from "globals";

const IN_BROWSER = ["src/**", "cli/**", "playground/*.js", "playground/{page,worker}/**"];

export default [
  { ignores: [".cache/", "build*/", "dist/", "out/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      // Users' text must never be read as markup.
      "no-restricted-properties": ["error", { property: "innerHTML" }],
    },
  },
  { ignores: IN_BROWSER, languageOptions: { globals: globals.node } },
  // The tests and two benchmarks hand functions to a browser.
  {
    files: [
      ...IN_BROWSER,
      "tests/{web,npm,playground}/**",
      "bench/{preview,playground}.js",
      "npm/**",
    ],
    languageOptions: { globals: globals.browser },
  },
];
