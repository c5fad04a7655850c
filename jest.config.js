/** @type {import("jest").Config} */
export default {
  roots: ["<rootDir>/test"],
  testMatch: ["**/*.test.ts"],
  testPathIgnorePatterns: ["\\.system\\.test\\.ts$"],
  extensionsToTreatAsEsm: [".ts"],
  transform: { "\\.ts$": ["ts-jest", { useESM: true, tsconfig: { rootDir: "." } }] },
  moduleNameMapper: {
    // The compiler rewrites "./x.ts" to "./x.js"; Jest reads the sources.
    "^(\\.{1,2}/.*)\\.js$": "$1",
    // On newer Node, Jest sees a cycle when an ES module is both imported and required.
    "^lru-cache$": "<rootDir>/node_modules/lru-cache/dist/commonjs/index.js",
  },
  testTimeout: 60_000,
};
