import { drag, drop, expect, expectBoard, heading, keys, open, paste, press, test } from "./page";

test("a preset gets its shortest solution", async ({ page }) => {
  await open(page, "/blocks", { config: "dads" });
  await page.getByLabel("Preset").selectOption("ane-rouge");
  await expectBoard(page, "a X X b/a X X b/c d d e/c f g e/h . . i");
  await page.getByRole("link", { name: "Solution", exact: true }).click();
  await expect(page.getByText("Move 1 of 81 moves, proved shortest")).toBeVisible();
});

test("a Rush Hour card is drawn, and its cars keep to their lanes", async ({ page }) => {
  await open(page, "/blocks", { config: "ane-rouge" });
  await press(
    page,
    "Empty Rush Hour card",
    "Rows: one fewer",
    "Rows: one fewer",
    "Columns: one fewer",
  );
  await expectBoard(page, ". . . . ./. . . . ./. . . . ./. . . . .");
  await drag(page, [1, 0], [1, 1]);
  await drag(page, [0, 3], [1, 3]);
  await expectBoard(page, ". . . B ./X X . B ./. . . . ./. . . . .");
  await page.getByRole("link", { name: "Play it" }).click();
  await expect(heading(page, "0 moves")).toBeVisible();
  await drag(page, [1, 0], [3, 0]);
  await expect(page.getByText("The way is blocked.")).toBeVisible();
  await press(page, "Hint");
  await expect(page.getByText(/Hint: B:DD .* 2 moves away/)).toBeVisible();
  await drag(page, [0, 3], [2, 3]);
  await drag(page, [1, 1], [1, 4]);
  await expect(page.getByText("Solved in 2 moves!")).toBeVisible();
});

test("a layout with a wall and a goal is drawn, by pointer and by keys", async ({ page }) => {
  await open(page, "/blocks", { board: ". . ./. . ./. . ." });
  await drag(page, [0, 0], [1, 0]);
  await keys(page, "Enter ArrowRight Enter");
  await expectBoard(page, "B . ./B B ./. . .");
  await expect(page.getByRole("alert")).toContainText("no goal");
  await page.getByLabel("Goal").check();
  await drag(page, [0, 0], [1, 1]);
  await expect(heading(page, "It can be solved")).toBeVisible();
  await page.getByLabel("Wall").check();
  await drag(page, [0, 1]);
  await drag(page, [2, 0]);
  await expect(heading(page, "It cannot be solved")).toBeVisible();
  await page.getByLabel("Erase").check();
  await drag(page, [1, 1]);
  await expectBoard(page, ". # ./. . ./# . .");
});

test("blocks are played by keys alone", async ({ page }) => {
  await open(page, "/blocks/play", { board: "XXa/b..", goal: ".../.XX" });
  await page.getByRole("application").focus();
  await keys(page, "Space");
  await expect(page.getByText("b is picked")).toBeAttached();
  await keys(page, "ArrowRight ArrowRight");
  await expectBoard(page, "X X a/. . b");
  await expect(heading(page, /^1 move$/)).toBeVisible();
});

test("a card is pasted as a word, and a config with a door is dropped", async ({ page }) => {
  await open(page, "/blocks", { config: "rush-hour" });
  await paste(page, "ooBoooooBoooAABooooooooooooooooooooo");
  await expectBoard(
    page,
    ". . B . . ./. . B . . ./A A B . . ./. . . . . ./. . . . . ./. . . . . .",
  );
  await drop(
    page,
    "door.toml",
    'puzzle = "blocks"\ndoors = { "-" = "X" }\nstart = "a-./X-."\ngoal = ".../..X"',
  );
  await expectBoard(page, "a - ./X - .");
  await expect(heading(page, "It can be solved")).toBeVisible();
});
