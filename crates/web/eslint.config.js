import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  js.configs.recommended,
  {
    files: ["**/*.ts", "**/*.tsx"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  {
    files: ["page/**"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      // Text from a link or a file must stay text.
      "no-restricted-syntax": [
        "error",
        "JSXIdentifier[name='dangerouslySetInnerHTML']",
        "Identifier[name=/^(inner|outer|insertAdjacent)HTML$/]",
      ],
    },
  },
);
