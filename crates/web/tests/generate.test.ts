import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { button, expect, open, press, test, toolkit } from "./page";

async function download(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFileSync(await file.path());
}

for (const [puzzle, flags] of [
  ["mastermind", "config=krlogika count=20 seed=1"],
  ["mastermind", "config=lock count=5 unique seed=18446744073709551615"],
  ["mastermind", "config=classic colours=36 length=64 count=3 clues=5 seed=2"],
  ["mastermind", "config=classic colours=8 length=8 count=2 unique seed=3"],
  ["fifteen", "size=4x4 count=50 seed=1"],
  ["fifteen", "size=9x7 goal=spiral count=3 unsolvable seed=4"],
  ["fifteen", "size=3x3 count=3 distance=20 seed=5"],
  ["fifteen", "size=4x4 count=2 distance=30 seed=6"],
  ["fifteen", "goal=RATE/YOUR/MIND/PAL_ count=3 any seed=7"],
  ["blocks", "config=ane-rouge min-distance=30 seed=1"],
  ["blocks", "config=dads distance=10 seed=2"],
  ["blocks", "config=rush-hour count=2 min-distance=10 seed=3"],
] as const) {
  test(`a seed gives what the command gives: ${puzzle} ${flags}`, async ({ page }) => {
    const keys = flags
      .split(" ")
      .map((flag) => [...flag.split("="), "true"].slice(0, 2) as [string, string]);
    await open(page, `/${puzzle.replace("fifteen", "tiles")}/generate`, Object.fromEntries(keys));
    const printed = toolkit(`${puzzle} generate --${flags.replaceAll(" ", " --")}`);
    expect((await download(page, "Download")).toString()).toBe(printed);
  });
}

test("tests with answers are the files that the command writes", async ({ page }) => {
  await open(page, "/mastermind/generate", { config: "krlogika", seed: "1" });
  await page.getByLabel("How many", { exact: true }).fill("3");
  await page.getByLabel("Seed").fill("12");
  await page.getByLabel("Seed").blur();
  await expect(page).toHaveURL(/seed=12&count=3/);
  const zipped = Object.entries(unzipSync(await download(page, "Download as tests with answers")));
  const folder = mkdtempSync(join(tmpdir(), "tests-"));
  toolkit(`mastermind generate --count 3 --seed 12 --json --out-dir ${folder}`);
  const written = readdirSync(folder)
    .filter((name) => name !== "toolkit.lock")
    .map((name) => [name, readFileSync(join(folder, name), "utf8")]);
  rmSync(folder, { recursive: true });
  expect(zipped.map(([name, bytes]) => [name, strFromU8(bytes)])).toEqual(written);
});

test("each riddle has one solution, which the key has on a page of its own", async ({ page }) => {
  await open(page, "/mastermind/sheet", { config: "lock", count: "4", seed: "1" });
  await expect(button(page, "Print")).toBeEnabled();
  const key = page.getByRole("region", { name: "Key" }).getByRole("img");
  await expect(key).toHaveCount(4);
  for (const [index, riddle] of (await page.getByRole("article").all()).entries()) {
    const names = await riddle.getByRole("img").evaluateAll((all) => all.map((it) => it.ariaLabel));
    const clues = names
      .map((name, at) => (at % 2 ? ` ${name}\n` : name!.replaceAll(", ", "")))
      .join("");
    expect(toolkit("mastermind count --config lock --list", clues)).toBe(
      `${await key.nth(index).textContent()}\n`,
    );
  }
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
});
