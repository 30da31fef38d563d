// Prints the page's figures for the manual.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { open, test, toolkit } from "./page";

function report(work: string, times: number[]) {
  const sorted = times.toSorted((a, b) => a - b).map((time) => (time / 1000).toFixed(2));
  console.log(
    `| ${work}, median and worst of ${times.length} | ${sorted[times.length >> 1]} s; ${sorted.at(-1)} s |`,
  );
}

/** The page's own clock when `selector` shows new text, less that at the change to `link`. */
function timeUntil(page: Page, selector: string, link?: string) {
  return page.evaluate(
    async ({ selector, link }) => {
      const text = () => document.querySelector(selector)?.textContent;
      const [start, stale] = link ? [performance.now(), text()] : [0, undefined];
      if (link) location.hash = link;
      do await new Promise(requestAnimationFrame);
      while (!text() || text() === stale);
      return performance.now() - start;
    },
    { selector, link },
  );
}

const ADVICE = ".advice [aria-busy=false] h2";

test("figures", async ({ browser, page, baseURL }) => {
  const site = join(import.meta.dirname, "../../../target/web");
  const bytes = readdirSync(site).reduce(
    (sum, name) => sum + gzipSync(readFileSync(join(site, name))).length,
    0,
  );
  console.log(`| download, with gzip | ${(bytes / 1e6).toFixed(2)} MB |`);

  const first = [];
  for (let run = 0; run < 9; run++) {
    const fresh = await browser.newPage({ baseURL });
    await open(fresh, "/mastermind", { rows: "BBGG 1 1" });
    first.push(await timeUntil(fresh, ADVICE));
    await fresh.close();
  }
  report("from opening the page to a count and a hint, nothing cached", first);

  for (const config of ["classic", "super"]) {
    const times = [];
    let shown = "";
    await open(page, "/mastermind", { config });
    await timeUntil(page, ADVICE);
    for (let seed = 1; seed <= 10; seed++) {
      const game = toolkit(
        `mastermind generate --config ${config} --clues 4 --seed ${seed} --json`,
      );
      const rows = (JSON.parse(game) as { clues: unknown[][] }).clues.map((clue) => clue.join(" "));
      for (let count = 1; count <= rows.length; count++) {
        const played = rows.slice(0, count);
        // An unchanged count would not show when the page has caught up.
        const left = toolkit(`mastermind count --config ${config}`, played.join("\n"));
        if (left === shown) continue;
        shown = left;
        const link = `/mastermind?config=${config}&rows=${played.join(",").replaceAll(" ", "+")}&v=1`;
        times.push(await timeUntil(page, ADVICE, link));
        await timeUntil(page, ".places table");
      }
    }
    report(`count and hint after a random row, \`${config}\``, times);
  }

  const solving = [];
  for (const board of toolkit("fifteen generate --count 21 --seed 1").trim().split("\n\n")) {
    const fresh = await browser.newPage({ baseURL });
    const keys = `board=${board.replaceAll("\n", "/").replace(/ +/g, "+")}&v=1`;
    await open(fresh, `/tiles?${keys}`);
    await timeUntil(fresh, ".verdict h2");
    solving.push(await timeUntil(fresh, ".instruction", `/tiles/solve?${keys}`));
    await fresh.close();
  }
  report("a random 4×4 board, shortest, with no tables built", solving);
});
