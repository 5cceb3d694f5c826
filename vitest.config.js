import { defineConfig } from "vitest/config";

const ENGINE = "test/{geometry,rules,tactics,notation,wording,fight-file}/**/*.test.js";
const BROWSER = ["test/foundry/ui/**/*.test.js", "test/host/checks/screens-*.test.js"];

const project = (test) => ({ extends: true, test });

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 60_000,
    projects: [
      // These run on the source. The others need a build.
      project({ name: "engine", include: [ENGINE] }),
      project({ name: "built", include: ["test/**/*.test.js"], exclude: [ENGINE, ...BROWSER] }),
      project({ name: "browser", include: BROWSER, globalSetup: "test/foundry/ui/kit/install-browser.js" }),
    ],
  },
});
