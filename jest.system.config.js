import config from "./jest.config.js";

/** The tests that need more than Node: a Postgres server, or programs that .ci/run installs. */
export default {
  ...config,
  testMatch: ["**/*.system.test.ts"],
  testPathIgnorePatterns: [],
  testTimeout: 180_000,
};
