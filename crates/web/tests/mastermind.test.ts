import type { Page } from "@playwright/test";
import { button, drop, expect, heading, keys, open, paste, press, test, toolkit } from "./page";

async function answer(page: Page, black: number, white: number) {
  await page.getByRole("group", { name: "Black" }).getByLabel(`${black}`).check();
  await page.getByRole("group", { name: "White" }).getByLabel(`${white}`).check();
}

test("a row that is tapped in gives the count, the places and the command's guess", async ({
  page,
}) => {
  await open(page, "/mastermind");
  await expect(heading(page, "1,296 codes left")).toBeVisible();
  await press(page, "blue", "blue", "green", "green");
  await answer(page, 0, 2);
  await press(page, "Add row");
  await expect(heading(page, "96 codes left")).toBeVisible();
  await expect(page.getByRole("row", { name: /^blue/ }).getByRole("cell")).toHaveText([
    "–",
    "–",
    "50",
    "50",
  ]);
  const hint = toolkit("mastermind hint --config classic", "BBGG 0 2");
  await expect(page.getByRole("region", { name: "Advice" }).getByRole("img")).toHaveText(
    hint.trim(),
  );
  await press(page, "Use it", "Add row");
  await expect(page).toHaveURL(new RegExp(`rows=BBGG\\+0\\+2,${hint.trim()}\\+0\\+0&v=1$`));
});

test("reload and Back lose neither rows nor a row half typed", async ({ page }) => {
  await open(page, "/mastermind", { rows: "BBGG 1 1" });
  await page.getByRole("group", { name: /^Guess/ }).focus();
  await keys(page, "r o x y Backspace");
  await page.reload();
  await expect(heading(page, "208 codes left")).toBeVisible();
  await expect(button(page, "Place 2: orange")).toBeVisible();
  await expect(button(page, "Place 3: empty")).toBeVisible();
  await press(page, "Clear");
  await expect(heading(page, "1,296 codes left")).toBeVisible();
  await page.goBack();
  await expect(heading(page, "208 codes left")).toBeVisible();
});

test("a row can be changed or deleted, but not given too many pegs", async ({ page }) => {
  await open(page, "/mastermind", { rows: "BBGG 1 1,RRRR 0 0" });
  await press(page, "Edit row 2", "Delete row");
  await expect(heading(page, "208 codes left")).toBeVisible();
  await press(page, "Edit row 1");
  await answer(page, 3, 2);
  await press(page, "Save row");
  await expect(page.getByRole("alert")).toContainText("more than 4 pegs");
  await answer(page, 0, 0);
  await press(page, "Save row");
  await expect(heading(page, "256 codes left")).toBeVisible();
});

test("a mis-scored row is marked, and one tap repairs it", async ({ page }) => {
  await open(page, "/mastermind", { config: "krlogika", rows: "ZPMD 2 1,PMDB 3 1" });
  await expect(heading(page, "No code fits")).toBeVisible();
  await expect(page.getByRole("listitem").nth(1)).toContainText("Likeliest to be mis-scored");
  await press(page, "Repair row 2 as 1 black, 3 white");
  await expect(heading(page, "2 codes left")).toBeVisible();
});

test("own colours and length", async ({ page }) => {
  await open(page, "/mastermind");
  await page.getByText("Your own colours and length").click();
  await page.getByRole("group", { name: "Colours in the box" }).getByText("white").click();
  await expect(heading(page, "2,401 codes left")).toBeVisible();
  await page.getByLabel("Colours", { exact: true }).fill("❤️💙💚");
  await keys(page, "Enter");
  await press(page, "Pegs: one more");
  await expect(heading(page, "243 codes left")).toBeVisible();
  await page.getByLabel("No colour repeats").click();
  await expect(page.getByRole("alert")).toContainText("need 5 colours, not 3");
});

test("a lock riddle is pasted in its own words", async ({ page }) => {
  await open(page, "/mastermind");
  await page.getByLabel("Preset").selectOption("lock");
  await paste(
    page,
    `682 one number is correct and well placed
614 one number is correct but wrongly placed
206 two numbers are correct but wrongly placed
738 nothing is correct
780 one number is correct but wrongly placed`,
  );
  await expect(heading(page, "1 code left")).toBeVisible();
  await expect(page.getByRole("region", { name: "Advice" }).getByRole("img")).toHaveText("042");
  await page.getByLabel("Preset").selectOption("bulls-and-cows");
  await expect(heading(page, "5,040 codes left")).toBeVisible();
});

test("a dropped olympiad file is offered the rules that read it", async ({ page }) => {
  await open(page, "/mastermind");
  await drop(page, "krlogika.dat", "2\r\nZPMD\r\n2\r\n1\r\nPMDB\r\n1\r\n3\r\n");
  await expect(page.getByRole("dialog")).toContainText("krlogika.dat, line 2");
  await button(page, /^Read it as/)
    .first()
    .click();
  await expect(heading(page, "2 codes left")).toBeVisible();
});

test("a board too large to count gets an estimate and a guess", async ({ page }) => {
  const rows = toolkit("mastermind generate --colours 20 --length 24 --clues 6 --seed 1")
    .trim()
    .split("\n");
  await open(page, "/mastermind", { colours: "20", length: "24" });
  await paste(page, rows.join("\n"));
  await expect(heading(page, /^About .*×10.* codes left/)).toBeVisible({ timeout: 90_000 });
  await expect(button(page, "Use it")).toBeVisible();
});

test("hints break the computer's code, and the review follows", async ({ page }) => {
  await open(page, "/mastermind/play", { seed: "7" });
  const said = page.getByRole("region", { name: "Your turn" }).getByRole("status");
  for (let row = 1; !(await said.innerText()).includes("Broken"); row++) {
    await press(page, "Hint");
    await expect(said).toContainText("Hint: try");
    await page.getByRole("group", { name: /^Guess/ }).focus();
    await page.keyboard.type(/try (\w+)/.exec(await said.innerText())![1]!);
    await keys(page, "Enter");
    await expect(said).toContainText(`Row ${row},`);
  }
  await expect(page.getByRole("listitem").first()).toContainText(
    "The best guess leaves 256 at most",
  );
  const [, guesses = ""] = /moves=([^&]*)/.exec(page.url())!;
  const played = toolkit(
    "mastermind play --config classic --seed 7",
    guesses.replaceAll(",", "\n"),
  );
  expect(played).toContain(await said.innerText());
  await page.reload();
  await expect(page.getByRole("listitem").last()).toContainText("It left 1 code");
  await press(page, "Undo");
  await expect(button(page, "Guess")).toBeVisible();
});
