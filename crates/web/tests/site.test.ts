import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import {
  board,
  button,
  drop,
  expect,
  expectBoard,
  heading,
  link,
  open,
  press,
  settled,
  test,
  toolkit,
} from "./page";

/** Far more work than any test waits for. */
const ENDLESS = { size: "4x4", distance: "60", count: "10000" };

test("it works offline once loaded", async ({ page, context }) => {
  await open(page, "/");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.setOffline(true);
  await page.reload();
  await page.getByRole("link", { name: "Lock riddle" }).click();
  await expect(heading(page, "1,000 codes left")).toBeVisible();
});

test("a host that redirects index.html can be visited again", async ({ browser }) => {
  const types: Record<string, string> = { ".js": "text/javascript", ".css": "text/css" };
  const host = createServer(({ url = "/" }, response) => {
    if (url === "/index.html") return response.writeHead(308, { location: "/" }).end();
    const file = join(import.meta.dirname, "../../../target/web", url === "/" ? "index.html" : url);
    response
      .writeHead(200, { "content-type": types[extname(url)] ?? "text/html" })
      .end(readFileSync(file));
  });
  await new Promise<void>((listening) => host.listen(0, "127.0.0.1", listening));
  const address = `http://127.0.0.1:${(host.address() as AddressInfo).port}/index.html#/mastermind`;
  const page = await browser.newPage();
  try {
    await page.goto(address);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
  } finally {
    host.close().closeAllConnections();
  }
  await page.goto("about:blank");
  await page.goto(address);
  await expect(heading(page, "1,296 codes left")).toBeVisible();
  await page.close();
});

test("the icons are as large as the manifest says", async ({ page }) => {
  const manifest = await page.request.get("manifest.json");
  const { icons } = (await manifest.json()) as { icons: { src: string; sizes: string }[] };
  const sizes = [];
  for (const { src } of [...icons.slice(1), { src: "icon-180.png" }]) {
    const png = await (await page.request.get(src)).body();
    sizes.push(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`);
  }
  expect(sizes).toEqual([...icons.slice(1).map((icon) => icon.sizes), "180x180"]);
});

test("every damaged link gets a message and a fresh start", async ({ page }) => {
  for (const damaged of [
    "/tiles?size=2x2&board=1+2",
    "/tiles/play?moves=99&v=1",
    "/tiles/solve?moves=99&v=1",
    "/tiles?board=1+1/2+.&v=1",
    "/tiles/generate?count=many&v=1",
    "/mastermind/play?moves=WXYZ&v=1",
    "/mastermind/riddles?level=x&v=1",
    "/chess",
    "/blocks?%&v=1",
    "/permutation?config=nothing&v=1",
  ]) {
    await open(page, damaged);
    await expect(page.getByRole("alert"), damaged).not.toContainText(/`|invalid|instance/);
    await press(page, "Start afresh");
    await expect(heading(page, /It can be solved|codes left|Stuck on a puzzle/)).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
});

test("what other sites add to a link is ignored", async ({ page }) => {
  await open(page, "/tiles?board=3+1/.+2&v=1&utm_source=x");
  await expectBoard(page, "3 1/. 2");
  await press(page, "Show the solution");
  await expect(page.getByText("Move 1 of 3 moves")).toBeVisible();
  await open(page, "/mastermind?utm_source=x");
  await expect(heading(page, "1,296 codes left")).toBeVisible();
});

test("Share gives the link of what is on the screen", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "/tiles", { size: "2x2" });
  await press(page, "3", "Share");
  await expect(page.getByText("The link is copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /#\/tiles\?size=2x2&board=3\+2\/1\+\.&v=1$/,
  );
});

test("a file can be dropped on any screen", async ({ page }) => {
  await open(page, "/");
  await drop(page, "toy.txt", "11 2 3 4\n5 6 7 8\n9 10 1 0");
  await expectBoard(page, "11 2 3 4/5 6 7 8/9 10 1 .");
  await press(page, "Generate");
  await drop(page, "toy.txt", "My toy\n3 1\n0 2");
  await expectBoard(page, "3 1/. 2");
  await press(page, "Play");
  await drop(page, "dials.toml", toolkit("config show magic-squares"));
  await expectBoard(page, "1 2 3 4/8 7 6 5");
  await expect(link(page, "Permutations")).toHaveAttribute("aria-current", "true");
});

test("the game on the home page is scored truly", async ({ page }) => {
  await open(page, "/");
  const rows = page.locator(".picture li");
  await expect(rows).toHaveCount(4);
  const secret = await rows.last().locator(".code").textContent();
  for (const row of await rows.all()) {
    const guess = await row.locator(".code").textContent();
    const [black, white] = toolkit(`mastermind score --config classic ${secret} ${guess}`).split(
      /\s/,
    );
    await expect(row.locator(".marks")).toHaveAttribute(
      "aria-label",
      `${black} black, ${white} white`,
    );
  }
});

test("text from a link stays text", async ({ page }) => {
  const text = "<img src=x onerror=alert(1)>";
  await open(page, "/mastermind/sheet", { title: text });
  await expect(page.frameLocator("iframe").getByRole("heading").first()).toHaveText(text);
  await open(page, "/tiles", { size: "1x3", goal: "<b> &lt _" });
  await expect(board(page)).toContainText("<b>&lt");
  await open(page, "/blocks/play", {
    config: `puzzle='blocks'\ntitle='${text}'\nstart='X.'\ngoal='.X'`,
  });
  await expect(page.getByRole("region", { name: text })).toBeVisible();
  await expect(page.locator("main img, main b")).toHaveCount(0);
});

test("long work shows progress, leaves the page alive, and can be cancelled", async ({ page }) => {
  await open(page, "/tiles/generate", ENDLESS);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await press(page, "Cancel");
  await expect(page.getByText("Stopped.")).toBeVisible();
  await press(page, "Try again");
  await expect(button(page, "Cancel")).toBeVisible();
  await page.getByLabel("Kind").selectOption("");
  await expect(page.getByRole("listitem")).toHaveCount(12);
});

test("running out of memory is a message, and the page goes on", async ({
  playwright,
  launchOptions,
  baseURL,
}) => {
  const browser = await playwright.chromium.launch({
    ...launchOptions,
    args: ["--js-flags=--wasm-max-mem-pages=256"],
  });
  const page = await browser.newPage({ baseURL });
  await open(page, "/tiles/generate", { size: "50x50", count: "10000" });
  await button(page, "Download").click();
  await expect(page.getByRole("alert").first()).toContainText("ran out of memory");
  await open(page, "/tiles/generate", { size: "2x4", seed: "1" });
  await expectBoard(page, "1 4 7 5/2 . 3 6");
  await browser.close();
});

test("a slow shuffle does not replace the preset that is chosen after it", async ({ page }) => {
  await open(page, "/blocks", { config: "rush-hour" });
  await press(page, "Shuffle");
  await page.getByLabel("Preset").selectOption("dads");
  await expect(page.getByLabel("Preset")).toHaveValue("dads");
  await settled(page);
  // Pictures wait for the worker that shuffles.
  await press(page, "Generate");
  await expect(page.getByRole("listitem").first()).toBeVisible();
  await expect(page.getByLabel("Preset")).toHaveValue("dads");
});

test("each puzzle keeps its game, seed, step and method across tabs and a reload", async ({
  page,
}) => {
  await open(page, "/tiles/play", { board: "4 1 3/7 . 5/8 2 6" });
  await press(page, "Move");
  await expect(heading(page, /^1 move$/)).toBeVisible();
  await press(page, "Solution");
  await page.getByLabel("Row by row").tap();
  await settled(page);
  await press(page, "Next →", "Next →", "Generate");
  const seed = await page.getByLabel("Seed").inputValue();
  await press(
    page,
    "Mastermind",
    "Play",
    "red",
    "red",
    "red",
    "red",
    "Guess",
    "blue",
    "Solve",
    "Tiles",
  );
  await expect(page.getByLabel("Seed")).toHaveValue(seed);
  await page.reload();
  await press(page, "Solution");
  await expect(page.getByText("Move 3 of")).toBeVisible();
  await expect(page.getByLabel("Row by row")).toBeChecked();
  await press(page, "Set up", "Play");
  await expect(heading(page, /^1 move$/)).toBeVisible();
  await press(page, "Mastermind", "Play");
  await expect(page.getByRole("img", { name: "red, red, red, red" })).toBeVisible();
  await expect(button(page, "Place 1: blue")).toBeVisible();
});

for (const [width, height] of [
  [360, 640],
  [640, 360],
] as const) {
  test(`at ${width}×${height} the board and its panel fit, and controls have names`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await open(page, "/");
    for (const puzzle of ["Mastermind", "Tiles", "Blocks", "Permutations"]) {
      await press(page, puzzle);
      const tabs = page.getByRole("navigation", { name: puzzle, exact: true }).getByRole("link");
      await expect(tabs).toHaveCount(4);
      // Before Play has shuffled it, a board is quick to solve.
      for (const index of [0, 2, 1, 3]) {
        await tabs.nth(index).tap();
        await expect(tabs.nth(index)).toHaveAttribute("aria-current", "page");
        await page.locator("main .main").first().waitFor();
        for (const part of await page.locator(".place, .panel, header a").all()) {
          await expect(part, page.url()).toBeInViewport({ ratio: 0.99 });
        }
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
        const unnamed =
          /- (button|link|textbox|combobox|slider|radio|checkbox|img|application)\b(?! ")/;
        expect(await page.locator("main").ariaSnapshot()).not.toMatch(unnamed);
      }
    }
  });
}
