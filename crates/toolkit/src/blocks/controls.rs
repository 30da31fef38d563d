//! Sliding blocks in play.

use puzzle_toolkit_blocks::{Cell, Method, Puzzle as Layout};
use puzzle_toolkit_core::{Budget, Direction};
use puzzle_toolkit_draw::Grid;

use super::space::{BlockSpace, Step, move_of, squares};
use crate::error::Error;
use crate::puzzle::{Arrows, Controls, Interface, Route};

impl Controls for BlockSpace {
    const ARROWS: Arrows = Arrows::PickedPiece;

    fn slide(&self, layout: &Layout, piece: usize, way: Direction) -> Option<Step> {
        Some(Step { piece, way }).filter(|&step| layout.after(&move_of(layout, &[step])).is_ok())
    }

    fn interface(&self, layout: &Layout) -> Interface {
        let aim = "Bring the pieces that the goal shows to their places.";
        let row = |row: &Vec<Cell<'_>>| {
            row.iter().map(|cell| cell.symbol()).collect::<Vec<_>>().join(" ")
        };
        let goal: Vec<_> = layout.goal().iter().map(row).collect();
        let how = "Type a piece and its way in U, D, L and R, such as a:DLL.";
        Interface {
            heading: layout.title().unwrap_or("Sliding blocks").to_owned(),
            arrows: Self::ARROWS,
            key_help: format!(
                "{aim}\nTab or Space picks a piece, which is shown in [brackets]; the arrows slide it."
            ),
            typing_help: format!("{aim}\n{how} The goal:\n{}", goal.join("\n")),
            blocked: "No piece can go",
        }
    }

    fn goal(&self, layout: &Layout) -> Option<Grid> {
        Some(squares(layout, layout.goal()))
    }

    fn describe(&self, layout: &Layout, steps: &[Step]) -> String {
        let ways: Vec<_> = steps.iter().map(|step| step.way.to_string()).collect();
        format!("{} ({})", move_of(layout, steps), ways.join(", "))
    }

    fn instruction(&self, layout: &Layout, steps: &[Step]) -> String {
        let leg = |leg: &[Step]| match leg.len() {
            1 => leg[0].way.to_string(),
            cells => format!("{} {cells}", leg[0].way),
        };
        let legs: Vec<_> = steps.chunk_by(|a, b| a.way == b.way).map(leg).collect();
        format!("slide {} {}", move_of(layout, steps).piece(), legs.join(", "))
    }

    fn guide<'a>(
        &'a self,
        layout: &Layout,
        budget: &'a Budget,
    ) -> Result<Option<Route<'a, Step>>, Error> {
        self.route(layout, Method::Quick, budget)
    }
}
