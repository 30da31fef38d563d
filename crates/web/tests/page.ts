// What the tests do to the page, and the command to hold it against.

import { spawnSync } from "node:child_process";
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
export const board = (page: Page) => page.getByRole("img", { name: /^The board/ });

export async function press(page: Page, ...names: string[]) {
  for (const name of names) await button(page, name).click();
}

export async function keys(page: Page, names: string) {
  for (const name of names.split(" ")) await page.keyboard.press(name);
}

/** Rows are split by `/`, and cells by spaces. */
export async function expectBoard(page: Page, rows: string) {
  await expect(board(page)).toHaveAccessibleName(`The board: ${rows.replaceAll("/", " / ")}`);
}

export async function middleOf(
  page: Page,
  [row = 0, col = 0]: number[],
): Promise<[number, number]> {
  await board(page).scrollIntoViewIfNeeded();
  const box = (await board(page).boundingBox())!;
  const cell = box.width / Number((await board(page).getAttribute("viewBox"))!.split(" ")[2]);
  return [box.x + (col + 0.5) * cell, box.y + (row + 0.5) * cell];
}

export async function drag(page: Page, from: number[], to = from) {
  await page.mouse.move(...(await middleOf(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await middleOf(page, to)), { steps: 4 });
  await page.mouse.up();
}

export async function paste(page: Page, text: string) {
  await press(page, "Paste or open…");
  await page.getByLabel(/^Type or paste/).fill(text);
  await press(page, "Read it");
}

export async function drop(page: Page, name: string, text: string) {
  await button(page, "Paste or open…").waitFor();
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
