import {
  board,
  button,
  drag,
  drop,
  expect,
  expectBoard,
  heading,
  keys,
  open,
  paste,
  press,
  rowsOf,
  swipe,
  tap,
  test,
  toolkit,
  touch,
  type,
} from "./page";

const EIGHT = "4 1 3/7 . 5/8 2 6";

test("a toy is copied by tapping, and its verdict is explained and fixed", async ({ page }) => {
  await open(page, "/tiles", { size: "3x3" });
  await press(page, "Rows: one fewer");
  await expectBoard(page, "1 2 3/4 5 .");
  await press(page, "4", "1");
  await expect(page.getByText("2 of 6 copied. Next: row 1, column 3")).toBeVisible();
  await press(page, "3", "gap", "5", "2");
  await expectBoard(page, "4 1 3/. 5 2");
  await expect(heading(page, "It cannot be solved")).toBeInViewport();
  await press(page, "Show why");
  await expect(page.getByText("Odd never becomes even")).toBeVisible();
  await button(page, /^Swap/).tap();
  await expect(page.getByText(/^Move 1 of/)).toBeVisible();
});

test("a toy is copied by typing, wherever the focus is", async ({ page }) => {
  await open(page, "/tiles", { size: "3x4" });
  await board(page).waitFor();
  await page.keyboard.type("1 11 10 0 2");
  await expect(page.getByText("5 of 12 copied")).toBeVisible();
  expect(await rowsOf(page)).toMatch(/^1 11 10 \.\/2 /);
  await page.keyboard.type(" 2");
  await expect(page.getByRole("alert")).toHaveText("2 is typed too often.");
});

test("a swipe scrolls, and a drag, a rest or the keyboard exchanges tiles", async ({ page }) => {
  await open(page, "/tiles", { size: "2x2" });
  await swipe(page, [1, 0], [0, 0]);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await page.reload();
  await expectBoard(page, "1 2/3 .");
  await swipe(page, [1, 0], [0, 0], 1);
  await expectBoard(page, "3 2/1 .");
  await press(page, "Undo");
  await expectBoard(page, "1 2/3 .");
  await drag(page, [0, 0], [1, 1]);
  await expectBoard(page, ". 2/3 1");
  await keys(page, "Enter ArrowUp Enter");
  await expectBoard(page, ". 1/3 2");
});

test("another goal or size keeps what still fits", async ({ page }) => {
  await open(page, "/tiles", { board: "3 1/. 2" });
  await page.getByLabel("Goal", { exact: true }).selectOption("blank-first");
  await expect(page.getByRole("img", { name: "The goal: . 1 / 2 3" })).toBeVisible();
  await expectBoard(page, "3 1/. 2");
  await press(page, "Columns: one more");
  await expectBoard(page, "3 1 4/. 2 5");
  await page.getByLabel("Goal", { exact: true }).selectOption("own");
  await type(page, /^The solved board/, "_AB/CDE");
  await expectBoard(page, "C A D/. B E");
});

test("a goal that is typed is the goal of the solution, with no Enter", async ({ page }) => {
  await open(page, "/tiles", { board: EIGHT });
  await page.getByLabel("Goal", { exact: true }).selectOption("own");
  await type(page, /^The solved board/, "0 1 2/3 4 5/6 7 8");
  await press(page, "Show the solution");
  const moves = toolkit("fifteen solve --goal blank-first", EIGHT).split(" ").length;
  await expect(page.getByText(`Move 1 of ${moves} moves`)).toBeVisible();
  await expectBoard(page, EIGHT);
});

test("a goal may have letters, and equal ones", async ({ page }) => {
  await open(page, "/tiles");
  await page.getByLabel("Goal", { exact: true }).selectOption("own");
  await type(page, /^The solved board/, "RATE/YOUR/MIND/PAL_");
  await expectBoard(page, "R A T E/Y O U R/M I N D/P A L .");
  await paste(page, "RATE/YOUR/MIND/PLA_");
  await expectBoard(page, "R A T E/Y O U R/M I N D/P L A .");
  await expect(heading(page, "It can be solved")).toBeVisible();
});

test("bad text gets its line, and a file of many boards a choice", async ({ page }) => {
  await open(page, "/tiles");
  await paste(page, "1 2 3\n4 5 6\n7 7 0");
  await expect(page.getByRole("alert")).toContainText("line 3: 7 appears twice");
  await drop(page, "boards.txt", "1 2\n3 0\n\n[[3, 1], [0, 2]]\n");
  await press(page, "Board 2");
  await expectBoard(page, "3 1/. 2");
});

test("the solution is the command's, runs both ways, and can be copied", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const start = toolkit("fifteen generate --size 4x4 --seed 2").trim().replaceAll("\n", "/");
  const steps = toolkit("fifteen solve --steps", start).match(/^\d+\. .*\n/gm)!;
  await open(page, "/tiles", { board: start });
  await press(page, "Show the solution");
  await expect(page.getByText(`Move 1 of ${steps.length} moves, proved shortest`)).toBeVisible();
  await press(page, "Next →", "Next →", "Next →", "← Back");
  await expect(heading(page, steps[2]!.slice(3))).toBeVisible();
  await page.reload();
  await expect(page.getByText("Move 3 of")).toBeVisible();
  await press(page, "Copy as a list");
  await expect(page.getByText("The moves are copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(steps.join(""));
  await page.getByLabel("Moves made").fill(`${steps.length - 5}`);
  await page.getByRole("group", { name: "Moves a second" }).getByLabel("8").check();
  await press(page, "Run");
  await expectBoard(page, "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 .");
  await page.getByLabel("Row by row").tap();
  await expect(page.getByText("not proved shortest: place row 1")).toBeVisible();
});

test("while it searches on, the board, the method and Cancel are in view", async ({ page }) => {
  const start = toolkit("fifteen generate --size 5x5 --seed 1").trim().replaceAll("\n", "/");
  await open(page, "/tiles/solve", { board: start, method: "quick" });
  await press(page, "Search on for the shortest");
  for (const part of [button(page, "Cancel"), board(page), page.getByLabel("Shortest")]) {
    await expect(part).toBeInViewport();
  }
  await press(page, "Cancel");
  await page.getByLabel("Row by row").tap();
  await expect(page.getByText("place row 1")).toBeVisible();
});

test("play by keys at once, to a win; a solution is of the board that was shown", async ({
  page,
}) => {
  await open(page, "/tiles/play", { board: EIGHT });
  await board(page).waitFor();
  await keys(page, "H");
  await expect(page.getByText("Hint: slide 2 up. The goal is 8 moves away.")).toBeVisible();
  await keys(page, "ArrowUp ArrowRight ArrowDown ArrowDown");
  await expectBoard(page, ". 1 3/4 2 5/7 8 6");
  await page.reload();
  await press(page, "Undo");
  await expectBoard(page, "4 1 3/. 2 5/7 8 6");
  await press(page, "Solution");
  await expect(page.getByText("Move 1 of 5 moves")).toBeVisible();
  await press(page, "Set up", "Show the solution");
  await expect(page.getByText("Move 1 of 8 moves")).toBeVisible();
  await expectBoard(page, EIGHT);
  await press(page, "Play");
  await expect(heading(page, "3 moves")).toBeVisible();
  await keys(page, "ArrowLeft ArrowRight m m m m m");
  await expect(page.locator(".win")).toHaveText("Solved!10 your moves8 the best");
  await press(page, "Next puzzle");
  await expect(heading(page, /^0 moves$/)).toBeVisible();
});

test("a game opens shuffled", async ({ page }) => {
  await open(page, "/tiles/play", { size: "3x3" });
  await expect(page).toHaveURL(/board=/);
  await expect(heading(page, /^0 moves$/)).toBeVisible();
  expect(toolkit("fifteen solve", await rowsOf(page))).toMatch(/^\d/);
});

test("a tap pushes a row of tiles, and a tile follows the finger", async ({ page }) => {
  await open(page, "/tiles/play", { board: "1 2 3/4 5 6/8 7 ." });
  await tap(page, [2, 0]);
  await expectBoard(page, "1 2 3/4 5 6/. 8 7");
  const lift = await touch(page, [1, 0], [1.6, 0]);
  await expect(page.locator("[data-label='4']").first()).toHaveAttribute(
    "style",
    /\(0px, 1\.(59|6)/,
  );
  await lift();
  await expect(heading(page, "3 moves")).toBeVisible();
  await expect(page).toHaveURL(/moves=7\+8,4&/);
});

test("a solution that is not proved shortest is the command's too", async ({ page }) => {
  // The first is searched whole, and the second a line at a time.
  for (const size of ["4x6", "3x22"]) {
    const start = toolkit(`fifteen generate --size ${size} --seed 1`).trim().replaceAll("\n", "/");
    const moves = toolkit("fifteen solve --method quick", start).trim().split(" ");
    await open(page, "/tiles/solve", { board: start, method: "quick" });
    await expect(page.getByText(`Move 1 of ${moves.length} moves`)).toBeVisible();
  }
});
