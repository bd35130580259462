// Refuses a web API that one of the page's oldest browsers lacks. Biome does all other linting,
// and tsconfig.json keeps the language itself to ES2022.
import compat from "eslint-plugin-compat";

export default [
  { ignores: ["**/*", "!arcadekit/", "!arcadekit/platforms/", "!arcadekit/platforms/web/**"] },
  {
    ...compat.configs["flat/recommended"],
    languageOptions: { ...compat.configs["flat/recommended"].languageOptions, ecmaVersion: 2022 },
    // The script uses these two only where they exist.
    settings: { lintAllEsApis: true, polyfills: ["navigator.keyboard", "navigator.userActivation"] },
  },
];
