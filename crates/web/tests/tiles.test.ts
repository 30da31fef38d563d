import {
  board,
  button,
  drag,
  drop,
  expect,
  expectBoard,
  heading,
  keys,
  middleOf,
  open,
  paste,
  press,
  test,
  toolkit,
} from "./page";

test("a toy is copied by tapping, and its verdict is explained and fixed", async ({ page }) => {
  await open(page, "/tiles", { size: "3x3" });
  await press(page, "Rows: one fewer");
  await expectBoard(page, "1 2 3/4 5 .");
  await press(page, "4", "1", "3", "gap", "5", "2");
  await expectBoard(page, "4 1 3/. 5 2");
  await expect(heading(page, "It cannot be solved")).toBeVisible();
  await page.getByText("Why?").click();
  await expect(page.getByText("Odd never becomes even")).toBeVisible();
  await button(page, /^Swap/).click();
  await expect(heading(page, "It can be solved")).toBeVisible();
});

test("tiles change places by a drag, and by the keyboard", async ({ page }) => {
  await open(page, "/tiles", { size: "2x2" });
  await drag(page, [0, 0], [1, 1]);
  await expectBoard(page, ". 2/3 1");
  await keys(page, "Enter ArrowUp Enter");
  await expectBoard(page, ". 1/3 2");
  await page.getByLabel("Goal", { exact: true }).selectOption("blank-first");
  await expect(page.getByRole("img", { name: "The goal: . 1 / 2 3" })).toBeVisible();
  await expectBoard(page, ". 1/3 2");
});

test("a goal may have letters, and equal ones", async ({ page }) => {
  await open(page, "/tiles");
  await page.getByLabel("Goal", { exact: true }).selectOption("own");
  await page.getByLabel("The solved board").fill("RATE/YOUR/MIND/PAL_");
  await keys(page, "Enter");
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

test("the solution is the command's, and runs forwards and back", async ({ page }) => {
  const start = toolkit("fifteen generate --size 4x4 --seed 2").trim().replaceAll("\n", "/");
  const steps = toolkit("fifteen solve --steps", start).match(/(?<=^\d+\. ).*/gm)!;
  await open(page, "/tiles", { board: start });
  await page.getByRole("link", { name: "Show the solution" }).click();
  await expect(page.getByText(`Move 1 of ${steps.length} moves, proved shortest`)).toBeVisible();
  await press(page, "Next →", "Next →", "Next →", "← Back");
  await expect(heading(page, steps[2]!)).toBeVisible();
  await page.reload();
  await expect(page.getByText("Move 3 of")).toBeVisible();
  await page.getByLabel("Moves made").fill(`${steps.length - 5}`);
  await page.getByRole("group", { name: "Moves a second" }).getByLabel("8").check();
  await press(page, "Run");
  await expectBoard(page, "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 .");
  await page.getByLabel("Row by row").check();
  await expect(page.getByText("not proved shortest: place row 1")).toBeVisible();
});

test("play by keys, with a hint, and undo after a reload", async ({ page }) => {
  await open(page, "/tiles/play", { board: "4 1 3/7 . 5/8 2 6" });
  await page.getByRole("application").focus();
  await keys(page, "h");
  await expect(page.getByText("Hint: 2 up. The goal is 8 moves away.")).toBeVisible();
  await keys(page, "ArrowUp ArrowRight ArrowDown ArrowDown");
  await expectBoard(page, ". 1 3/4 2 5/7 8 6");
  await page.reload();
  await press(page, "Undo");
  await expectBoard(page, "4 1 3/. 2 5/7 8 6");
  await page.getByRole("link", { name: "Solution" }).click();
  await expect(page.getByText("Move 1 of 5 moves")).toBeVisible();
  await page.goBack();
  await press(page, ...Array<string>(5).fill("Move for me"));
  await expect(page.getByText("Solved in 8 moves!")).toBeVisible();
  await press(page, "Shuffle");
  await expect(heading(page, /^0 moves$/)).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 700 } });

  test("a touch pushes a row of tiles, and a swipe moves one", async ({ page, context }) => {
    await open(page, "/tiles/play", { size: "3x3" });
    await board(page).waitFor();
    await page.touchscreen.tap(...(await middleOf(page, [2, 0])));
    await expectBoard(page, "1 2 3/4 5 6/. 7 8");
    const screen = await context.newCDPSession(page);
    for (const [type, row] of [
      ["touchStart", 1],
      ["touchMove", 2],
    ] as const) {
      const [x, y] = await middleOf(page, [row, 0]);
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(heading(page, "3 moves")).toBeVisible();
    await expect(page).toHaveURL(/moves=8\+7,4&/);
  });
});
