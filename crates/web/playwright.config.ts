import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

/** `CHROMIUM`, or one on the path, or else the one that `playwright install` fetches. */
const chromium =
  process.env.CHROMIUM ??
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);

// Not at the root, as the page must work from any path.
const [port, path] = [4179, "/some/folder/"];

export default defineConfig({
  outputDir: "../../target/web-tests",
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    baseURL: `http://127.0.0.1:${port}${path}`,
    actionTimeout: 30_000,
    // A small phone. A test that needs a mouse or a keyboard still has them.
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    launchOptions: { executablePath: chromium, args: ["--disable-quic"] },
  },
  projects: [
    { name: "jobs", testMatch: "*.test.ts" },
    { name: "browsers", testMatch: "browsers.ts", timeout: 300_000 },
    { name: "benchmark", testMatch: "benchmark.ts", timeout: 600_000 },
  ],
  webServer: { command: `vite preview --port ${port} --strictPort --base ${path}`, port },
});
