import type { Page } from "@playwright/test";
import {
  button,
  drop,
  expect,
  heading,
  keys,
  open,
  paste,
  press,
  test,
  toolkit,
  type,
} from "./page";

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
  await button(page, "Add row").waitFor();
  await keys(page, "r O x y Backspace");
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
  const box = page.getByRole("group", { name: "Colours in the box" });
  for (const name of ["white", "black"]) await box.getByText(name).tap();
  await expect(page.getByLabel("Colours", { exact: true })).toHaveValue(
    "blue,green,pink,yellow,red,orange,white,black",
  );
  await expect(heading(page, "4,096 codes left")).toBeVisible();
  await page.getByLabel("Colours", { exact: true }).fill("❤️💙💚");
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
  await expect(page.getByRole("group", { name: "Misplaced" })).toBeVisible();
  await expect(page.locator(".place")).toContainText("right digit, wrong place");
  const steps = toolkit(
    "mastermind deduce --config lock",
    "682 1 0\n614 0 1\n206 0 2\n738 0 0\n780 0 1",
  );
  await press(page, "Next step");
  await expect(page.getByRole("region", { name: "Reasoning" }).getByRole("listitem")).toHaveText(
    steps.match(/(?<=^\d+\. ).*/gm)!.slice(0, 2),
  );
  await page.getByLabel("Preset").selectOption("bulls-and-cows");
  await expect(heading(page, "5,040 codes left")).toBeVisible();
});

test("a dropped olympiad file is offered the rules that read it", async ({ page }) => {
  await open(page, "/mastermind");
  await drop(page, "krlogika.dat", "2\r\nZPMD\r\n2\r\n1\r\nPMDB\r\n1\r\n3\r\n");
  await expect(page.getByRole("dialog")).toContainText("krlogika.dat, line 2");
  await button(page, /^Read it as/).tap();
  await expect(heading(page, "2 codes left")).toBeVisible();
  await expect(
    page.getByRole("region", { name: "The codes that are left" }).getByRole("img"),
  ).toHaveText(toolkit("mastermind count --list", "ZPMD 2 1\nPMDB 1 3").trim().split("\n"));
});

test("a board too large to count gets an estimate and a guess", async ({ page }) => {
  const rows = toolkit("mastermind generate --colours 20 --length 24 --clues 6 --seed 1")
    .trim()
    .split("\n");
  await open(page, "/mastermind", { colours: "20", length: "24" });
  await expect(page.getByRole("table")).toBeVisible();
  await paste(page, rows.join("\n"));
  await expect(heading(page, /^About .*×10.* codes left/)).toBeVisible({ timeout: 90_000 });
  await expect(button(page, "Use it")).toBeVisible();
  await expect(page.getByRole("table")).toHaveCount(0);
});

test("a change of colours keeps the rows that are still valid, and Undo brings back the rest", async ({
  page,
}) => {
  await open(page, "/mastermind", { rows: "BBGG 1 1,RRRO 0 0" });
  const rows = page.getByRole("list", { name: "Rows" }).locator(".code[role=img]");
  await page.getByText("Your own colours and length").tap();
  await page.getByRole("group", { name: "Colours in the box" }).getByText("orange").tap();
  await expect(rows).toHaveText(["bluebluegreengreen"]);
  await press(page, "Undo");
  await expect(rows).toHaveText(["BBGG", "RRRO"]);
  await type(page, "Colours", "BGKYROW");
  await expect(heading(page, /codes left/)).toHaveText(
    `${toolkit("mastermind count --colours BGKYROW", "BBGG 1 1\nRRRO 0 0").trim()} codes left`,
  );
});

test("named colours are typed by their names or their first letters, and shown whole", async ({
  page,
}) => {
  await open(page, "/mastermind", { colours: "red,green,grey,blue,black,turquoise" });
  await button(page, "Add row").waitFor();
  await page.keyboard.type("Greyblaturquoiser12\n");
  await expect(page).toHaveURL(/rows=grey\+black\+turquoise\+red\+1\+2&/);
  const isCut = (pegs: Element[]) => pegs.some((peg) => peg.scrollWidth > peg.clientWidth);
  expect(await page.locator(".peg").evaluateAll(isCut)).toBe(false);
});

test("hints break the computer's code, the review follows, and that secret is spent", async ({
  page,
}) => {
  await open(page, "/mastermind/play", { seed: "7" });
  const rows = page.getByRole("list", { name: "Rows" }).getByRole("listitem");
  await expect(rows).toHaveCount(10);
  const said = page.locator(".panel").getByRole("status");
  const guesses = [];
  while (!(await said.innerText()).includes("Cracked!")) {
    await press(page, "Hint");
    await expect(said).toContainText("Hint: try");
    guesses.push(/try (\w+)/.exec(await said.innerText())![1]!);
    await page.keyboard.type(`${guesses.at(-1)}\n`);
    await expect(said).toContainText(new RegExp(`Row ${guesses.length},|Cracked!`));
  }
  const played = toolkit("mastermind play --config classic --seed 7", guesses.join("\n"));
  expect(played).toContain(`Broken in ${guesses.length} rows`);
  await expect(said).toContainText(`${guesses.length} your rows${guesses.length} the computer’s`);
  await page.reload();
  const review = page.getByRole("region", { name: "Review" }).getByRole("listitem");
  await expect(review.first()).toContainText("The best guess leaves 256 at most");
  await expect(button(page, "Undo")).toHaveCount(0);
  await open(page, "/mastermind/play", { seed: "7" });
  await expect(page).not.toHaveURL(/seed=7&/);
  await expect(button(page, "Guess")).toBeVisible();
});
