// What the tests do to the page, and the command to hold it against.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect, type Page } from "@playwright/test";

export { expect };

/** Every test also fails if the page throws, logs an error or asks another host for anything. */
export const test = base.extend({
  page: async ({ page, context, baseURL }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
    context.on(
      "request",
      (request) => request.url().startsWith(baseURL!) || faults.push(request.url()),
    );
    await use(page);
    expect(faults).toEqual([]);
  },
});

export function toolkit(args: string, input = "") {
  const program = process.env.TOOLKIT ?? join(import.meta.dirname, "../../../target/debug/toolkit");
  const { stdout, stderr, error } = spawnSync(program, args.split(" "), {
    input,
    encoding: "utf8",
  });
  expect(stdout, `${args}: ${error?.message ?? stderr}`).toBeTruthy();
  return stdout;
}

export function open(page: Page, path: string, keys?: Record<string, string>) {
  return page.goto(keys ? `#${path}?${new URLSearchParams(keys).toString()}&v=1` : `#${path}`);
}

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });
export const heading = (page: Page, name: string | RegExp) => page.getByRole("heading", { name });
export const board = (page: Page) => page.getByRole("img", { name: /^The board/ }).first();

export const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });

/** Taps buttons or links. */
export async function press(page: Page, ...names: string[]) {
  for (const name of names) await button(page, name).or(link(page, name)).tap();
}

/** Types over what a field has, and leaves the focus there. */
export async function type(page: Page, label: string | RegExp, text: string) {
  await page.getByLabel(label, { exact: true }).selectText();
  await page.keyboard.type(text);
}

/** Waits until every action is done and every answer is in. */
export async function settled(page: Page) {
  await expect(page.locator("main:has(button, .button)")).toBeVisible();
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
}

export async function download(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFileSync(await file.path());
}

export async function keys(page: Page, names: string) {
  for (const name of names.split(" ")) await page.keyboard.press(name);
}

/** Rows are split by `/`, and cells by spaces. */
export async function expectBoard(page: Page, rows: string) {
  await expect(board(page)).toHaveAccessibleName(`The board: ${rows.replaceAll("/", " / ")}`);
}

/** The rows of the picture with `name`, split by `/`. */
export async function rowsOf(page: Page, name = "The board") {
  const label = await page.locator(`svg[aria-label^="${name}"]`).getAttribute("aria-label");
  return label!.slice(name.length + 2).replaceAll(" / ", "/");
}

export async function middleOf(page: Page, [row = 0, col = 0]: number[]) {
  await board(page).scrollIntoViewIfNeeded();
  const box = (await board(page).boundingBox())!;
  const cell = box.width / Number((await board(page).getAttribute("viewBox"))!.split(" ")[2]);
  return { x: box.x + (col + 0.5) * cell, y: box.y + (row + 0.5) * cell };
}

export async function tap(page: Page, ...cells: number[][]) {
  for (const cell of cells) {
    await settled(page);
    const { x, y } = await middleOf(page, cell);
    await page.touchscreen.tap(x, y);
  }
}

/** With a mouse. */
export async function drag(page: Page, from: number[], to: number[]) {
  await settled(page);
  const [start, end] = [await middleOf(page, from), await middleOf(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 4 });
  await page.mouse.up();
}

/** Moves a finger, after it has rested for some seconds, and gives the function that lifts it. */
export async function touch(page: Page, from: number[], to: number[], rest = 0) {
  await settled(page);
  const [start, end] = [await middleOf(page, from), await middleOf(page, to)];
  const screen = await page.context().newCDPSession(page);
  // The events carry their own times, so a busy machine does not turn a swipe into a rest.
  const now = Date.now() / 1000;
  const send = (type: "touchStart" | "touchMove" | "touchEnd", part: number) => {
    const point = { x: start.x + part * (end.x - start.x), y: start.y + part * (end.y - start.y) };
    return screen.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: type === "touchEnd" ? [] : [point],
      timestamp: now + (part && rest + part / 10),
    });
  };
  await send("touchStart", 0);
  for (const part of [0.25, 0.5, 0.75, 1]) await send("touchMove", part);
  return () => send("touchEnd", 1);
}

export async function swipe(page: Page, from: number[], to: number[], rest = 0) {
  const lift = await touch(page, from, to, rest);
  await lift();
}

export async function paste(page: Page, text: string) {
  await press(page, "Paste or open…");
  await page.getByLabel(/^Type or paste/).fill(text);
  await press(page, "Read it");
}

export async function drop(page: Page, name: string, text: string) {
  await settled(page);
  const dataTransfer = await page.evaluateHandle(
    ({ name, text }) => {
      const data = new DataTransfer();
      data.items.add(new File([text], name));
      return data;
    },
    { name, text },
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
}
