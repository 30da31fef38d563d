import { expect, expectBoard, heading, open, press, swipe, test, toolkit } from "./page";

test("a board of a preset is typed, and gets the command's solution", async ({ page }) => {
  await open(page, "/permutation");
  await page.getByLabel("Preset").selectOption("magic-squares");
  await expectBoard(page, "1 2 3 4/8 7 6 5");
  await page.getByLabel("Tap your pieces").fill("26841375");
  await press(page, "Show the solution");
  const moves = toolkit("permutation solve --config magic-squares", "2 6 8 4/1 3 7 5").split(" ");
  await expect(page.getByText(`Move 1 of ${moves.length} moves, proved shortest`)).toBeVisible();
  await expect(page.locator(".instruction")).toHaveText(moves[0]!);
});

test("a config is changed in place, and the verdict follows", async ({ page }) => {
  await open(page, "/permutation", { config: "pancakes" });
  await page.getByText("Your own goal and moves").tap();
  await expect(page.getByLabel("The config")).toHaveValue(toolkit("config show pancakes"));
  await page
    .getByLabel("The config")
    .fill('puzzle = "permutation"\ngoal = "1 2 3"\n[moves]\nS = "(1 2 3)"');
  await expectBoard(page, "1 2 3");
  await press(page, "2");
  await expect(heading(page, "It cannot be solved")).toBeVisible();
});

test("it is played by buttons, and by dragging a row or a column", async ({ page }) => {
  await open(page, "/permutation/play", {
    config: "loopover",
    board: "3 4 1 2/5 6 7 8/9 10 11 12/13 14 15 16",
  });
  await press(page, "C2");
  await expectBoard(page, "3 14 1 2/5 4 7 8/9 6 11 12/13 10 15 16");
  await swipe(page, [1, 1], [0, 1]);
  await swipe(page, [0, 3], [0, 1]);
  await expect(page).toHaveURL(/moves=C2,C2%27,R1%27\+R1%27&/);
  await expect(page.locator(".win")).toHaveText("Solved!4 your moves2 the best");
});
