import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { download, expect, expectBoard, heading, open, press, test, toolkit, type } from "./page";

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
  ["permutation", "config=loopover count=3 seed=1"],
  ["permutation", "config=pocket-cube count=2 distance=4 seed=2"],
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
  await type(page, "How many", "3");
  await type(page, "Seed", "12");
  const zipped = Object.entries(unzipSync(await download(page, "With answers")));
  const folder = mkdtempSync(join(tmpdir(), "tests-"));
  toolkit(`mastermind generate --count 3 --seed 12 --json --out-dir ${folder}`);
  const written = readdirSync(folder)
    .filter((name) => name !== "toolkit.lock")
    .map((name) => [name, readFileSync(join(folder, name), "utf8")]);
  rmSync(folder, { recursive: true });
  expect(zipped.map(([name, bytes]) => [name, strFromU8(bytes)])).toEqual(written);
});

test("a download has what was typed last, with no Enter", async ({ page }) => {
  await open(page, "/tiles/generate", { seed: "1" });
  for (const [label, text, flags] of [
    ["Seed", "42", "--size 4x4 --count 1"],
    ["Rows", "2", "--size 2x4 --count 1"],
    ["How many", "13", "--size 2x4 --count 13"],
  ] as const) {
    await type(page, label, text);
    expect(String(await download(page, "Download"))).toBe(
      toolkit(`fifteen generate --seed 42 ${flags}`),
    );
  }
  await type(page, "Seed", "4x");
  await press(page, "Download");
  await expect(page.getByRole("alert")).toContainText("A seed is a whole number");
  await expect(page.getByLabel("Seed")).toBeFocused();
});

test("each picture has its length, and opens as a game", async ({ page }) => {
  await open(page, "/tiles/generate", { size: "3x3", count: "2", distance: "9", seed: "1" });
  await expect(page.getByRole("listitem")).toContainText(["9 moves", "9 moves"]);
  await page.getByRole("listitem").last().getByRole("link", { name: "Play" }).tap();
  await expect(heading(page, "0 moves")).toBeVisible();
  const made = toolkit("fifteen generate --size 3x3 --count 2 --distance 9 --seed 1").trim();
  await expectBoard(page, made.split("\n\n")[1]!.replaceAll("\n", "/").replace("0", "."));
});

test("another preset keeps the least distance and the seed", async ({ page }) => {
  await open(page, "/blocks/generate", { config: "dads", "min-distance": "7", seed: "5" });
  await page.getByLabel("Preset").selectOption("ane-rouge");
  expect(String(await download(page, "Download"))).toBe(
    toolkit("blocks generate --config ane-rouge --min-distance 7 --seed 5"),
  );
});

test("the sheet that is shown, saved and printed is the command's", async ({ page }) => {
  await open(page, "/mastermind/riddles", { config: "lock", count: "2", seed: "1" });
  await page.evaluate(() => {
    // Headless browsers have no dialog, so a frame that is printed says so in the page's title.
    new MutationObserver(() => {
      const frame = document.querySelector<HTMLIFrameElement>("iframe.printed");
      frame?.addEventListener(
        "load",
        () =>
          (frame.contentWindow!.print = () =>
            (document.title = frame.contentDocument!.querySelector("footer")!.innerText)),
        { capture: true },
      );
    }).observe(document, { childList: true, subtree: true });
  });
  await page.getByLabel("Level").selectOption("medium");
  await type(page, "Seed", "42");
  await press(page, "Print");
  await expect(page).toHaveTitle("Seed 42");
  const sheet = toolkit("mastermind sheet --config lock --count 2 --level medium --seed 42");
  await expect(page.getByTitle("The sheet")).toHaveAttribute("srcdoc", sheet);
  expect(String(await download(page, "Download"))).toBe(sheet);
});
