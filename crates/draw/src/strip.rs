//! Frames in rows, and rows on pages.

use crate::picture::{MARGIN, Picture, TITLE_HEIGHT, fitting_size, text};

const CAPTION: i32 = 30;
pub(crate) const FRAME_GAP: i32 = 22;
/// A strip wraps at this width, and is shown at half its size.
pub(crate) const STRIP_WIDTH: i32 = 1700;
/// Room for the number of a page.
const FOOTER: i32 = 24;

/// Adds `frames` to `picture`, which has the size of one and grows to hold them all. Each has the
/// name of the move that led to it, but for the start.
///
/// What is too long for a sheet of A4 paper is laid out as several, one below the other, and a
/// browser prints each on its own.
pub(crate) fn lay_out_strip(
    picture: &mut Picture,
    frames: impl ExactSizeIterator<Item = (Option<String>, String)>,
) {
    let (width, height, count) = (picture.width, picture.height, frames.len() as i32);
    let across = (STRIP_WIDTH / (width + FRAME_GAP)).clamp(1, count);
    let (pitch_x, pitch_y) = (width + FRAME_GAP, height + CAPTION + FRAME_GAP);
    let rows = (count + across - 1) / across;
    picture.width = (across * pitch_x - FRAME_GAP) / 2;
    picture.height = (rows * pitch_y - FRAME_GAP / 2) / 2;
    // A title pushes every page down, so each leaves room for one.
    let (paper_width, margins) =
        (picture.width.max(STRIP_WIDTH / 2) + 2 * MARGIN, 2 * MARGIN + TITLE_HEIGHT + FOOTER);
    let paper_height = (paper_width * 297 / 210).max(pitch_y / 2 + margins + 1);
    let down = 2 * (paper_height - margins) / pitch_y;
    let pages = (rows + down - 1) / down;
    let left = if pages > 1 { paper_width - 2 * MARGIN - picture.width } else { 0 };
    for (frame, (name, body)) in (0..).zip(frames) {
        let (page, row) = (frame / across / down, frame / across % down);
        let (x, y) = (left + frame % across * pitch_x, 2 * page * paper_height + row * pitch_y);
        let caption = name.map_or("start".to_owned(), |name| format!("{frame}. {name}"));
        let size = fitting_size(&caption, width, 24);
        let caption = text((width / 2, height + CAPTION * 2 / 3), size, "#222", &caption);
        picture.body +=
            &format!("<g transform=\"scale(.5) translate({x} {y})\">{body}{caption}</g>\n");
    }
    if pages > 1 {
        picture.width = paper_width - 2 * MARGIN;
        for page in 1..=pages {
            let middle = (picture.width / 2, page * paper_height - margins + FOOTER / 2);
            picture.body += &text(middle, 13, "#666", &format!("page {page} of {pages}"));
        }
        picture.body += &format!(
            "<style>@page {{ size: {paper_width}px {paper_height}px; margin: 0 }}</style>\n"
        );
        picture.height = pages * paper_height - margins + FOOTER;
    }
}
