//! `draw`.

use puzzle_toolkit_core::{Budget, limits};
use puzzle_toolkit_draw::Playback;

use crate::error::Error;
use crate::outcome::Drawing;
use crate::puzzle::{Instance, Puzzle};

impl<P: Puzzle> Instance<P> {
    /// A picture of the board or, given a playback, of its `solution`.
    pub fn draw(
        &self,
        solution: Option<Playback>,
        title: Option<&str>,
        budget: &Budget,
    ) -> Result<Drawing, Error> {
        let (puzzle, start) = (self.puzzle(), self.position());
        let own_title = puzzle.title(start);
        let title = title.or(own_title.as_deref());
        // First, so that a board that is too large is refused before it is solved.
        let still = puzzle.picture(start, &[], Playback::Animation)?;
        let Some(playback) = solution else { return Ok(Drawing::new(&still, title, None)) };
        let Some(route) = self.with_goal()?.solve(start, budget)? else {
            return Ok(Drawing::new(
                &still,
                title,
                Some("unsolvable: only the board is drawn".into()),
            ));
        };
        let mut steps = Vec::new();
        for stage in route.stages {
            steps.extend(stage?.steps);
            // One step past the limit is enough to be refused.
            if steps.len() > limits::PICTURE_PARTS {
                break;
            }
        }
        Ok(Drawing::new(&puzzle.picture(start, &steps, playback)?, title, None))
    }
}
