import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig, type Plugin } from "vite";

const target = join(import.meta.dirname, "../../target");
const site = join(target, "web");

/** Tells the service worker which files to keep. Their hash makes each build a new worker. */
const offline: Plugin = {
  name: "offline",
  apply: "build",
  writeBundle() {
    const worker = join(site, "offline.js");
    const files = readdirSync(site).filter((name) => name !== "offline.js");
    const hash = createHash("sha256");
    files.forEach((name) => hash.update(readFileSync(join(site, name))));
    const build = JSON.stringify({ files, version: hash.digest("hex").slice(0, 16) });
    writeFileSync(worker, `const BUILD=${build};${readFileSync(worker, "utf8")}`);
  },
};

export default defineConfig({
  root: "page",
  base: "./",
  plugins: [offline],
  resolve: {
    alias: {
      "#engine/wasm?url": join(target, "web-engine/engine_bg.wasm?url"),
      "#engine": join(target, "web-engine/engine.js"),
    },
  },
  worker: { format: "es" },
  build: {
    outDir: site,
    emptyOutDir: true,
    assetsDir: "",
    assetsInlineLimit: 0,
    modulePreload: false,
    rolldownOptions: {
      input: { page: "page/index.html", offline: "page/offline.ts" },
      // A service worker must keep its address.
      output: {
        entryFileNames: ({ name }) => (name === "offline" ? "[name].js" : "[name]-[hash].js"),
      },
    },
  },
  preview: { host: "127.0.0.1" },
});
