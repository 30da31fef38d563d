import { board, button, expect, expectBoard, heading, open, press, test } from "./page";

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

test("a damaged link gets a message and a way on", async ({ page }) => {
  for (const link of [
    "/tiles?size=2x2&board=1+2",
    "/tiles/play?moves=99&v=1",
    "/chess",
    "/blocks?%&v=1",
  ]) {
    await page.goto("about:blank");
    await open(page, link);
    await expect(page.getByRole("alert")).toContainText("This link is damaged");
  }
  await page.getByRole("link", { name: "Start afresh" }).click();
  await expect(heading(page, "It can be solved")).toBeVisible();
});

test("text from a link stays text", async ({ page }) => {
  const text = "<img src=x onerror=alert(1)>";
  await open(page, "/mastermind/sheet", { title: text });
  await expect(heading(page, text).first()).toBeVisible();
  await open(page, "/tiles", { size: "1x3", goal: "<b> &lt _" });
  await expect(board(page)).toContainText("<b>&lt");
  await open(page, "/blocks/play", {
    config: `puzzle='blocks'\ntitle='${text}'\nstart='X.'\ngoal='.X'`,
  });
  await expect(page.getByText(text)).toBeVisible();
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
  await expect(button(page, "Download")).toBeEnabled();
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
  await expect(page.getByRole("alert")).toContainText("ran out of memory");
  await open(page, "/tiles/generate", { size: "2x4", seed: "1" });
  await expect(page.getByText("1 4 7 5")).toBeVisible();
  await browser.close();
});

test("a look at another puzzle loses nothing", async ({ page }) => {
  await open(page, "/tiles", { board: "3 1/. 2" });
  await expectBoard(page, "3 1/. 2");
  await page.getByRole("link", { name: "Blocks" }).click();
  await page.getByRole("link", { name: "Tiles" }).click();
  await expectBoard(page, "3 1/. 2");
});

test("every screen fits 360 px, and names its controls", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await open(page, "/");
  for (const puzzle of ["Mastermind", "Tiles", "Blocks"]) {
    await page.getByRole("link", { name: puzzle, exact: true }).click();
    const tabs = page.getByRole("navigation", { name: puzzle, exact: true }).getByRole("link");
    await expect(tabs).toHaveCount(4);
    for (const tab of await tabs.all()) {
      await tab.click();
      await expect(tab).toHaveAttribute("aria-current", "page");
      await page.locator("main .card button").first().waitFor({ state: "attached" });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      const unnamed =
        /- (button|link|textbox|spinbutton|combobox|slider|radio|checkbox|img|application)\b(?! ")/;
      expect(await page.locator("main").ariaSnapshot()).not.toMatch(unnamed);
    }
  }
});
