//! Pieces that slide in a tray: what tiles and blocks have in common.

use puzzle_toolkit_core::InputError;
use puzzle_toolkit_core::text::plural;

use crate::picture::{check_parts, fitting_size, text};
use crate::{Paint, Picture};

const CELL: i32 = 56;
const RIM: i32 = 8;
const CAPTION: i32 = 30;
pub(crate) const FRAME_GAP: i32 = 22;
/// A strip wraps at this width, and is shown at half its size.
pub(crate) const STRIP_WIDTH: i32 = 1700;
const WOOD: &str = "#6b4f35";
/// In an animation a piece crosses a cell in two ticks, and rests for one after each move.
const TICK_SECONDS: f64 = 0.11;
const PAUSE_TICKS: usize = 14;

/// A row and a column, or a difference of two such.
pub(crate) type Spot = (i32, i32);

/// How a solution is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Playback {
    /// It plays over and over. A viewer that cannot animate shows how it begins.
    #[default]
    Animation,
    /// A frame for each position, for print.
    Strip,
}

pub(crate) struct Piece {
    pub(crate) label: String,
    pub(crate) cells: Vec<Spot>,
    pub(crate) paint: Paint,
}

pub(crate) struct Slide {
    pub(crate) piece: usize,
    pub(crate) path: Vec<Spot>,
    pub(crate) caption: String,
}

pub(crate) struct Scene {
    pub(crate) kind: &'static str,
    pub(crate) size: Spot,
    pub(crate) walls: Vec<Spot>,
    /// The places that the goal marks.
    pub(crate) marks: Vec<Vec<Spot>>,
    pub(crate) pieces: Vec<Piece>,
    pub(crate) slides: Vec<Slide>,
}

impl Scene {
    pub(crate) fn draw(&self, playback: Playback) -> Result<Picture, InputError> {
        let (rows, cols) = self.size;
        let mut picture = Picture {
            width: cols * CELL + 2 * RIM,
            height: rows * CELL + 2 * RIM,
            description: format!("{}, {rows} by {cols}", self.kind),
            body: String::new(),
        };
        if !self.slides.is_empty() {
            picture.description += &format!(", with {}", plural(self.slides.len(), "move"));
        }
        if playback == Playback::Strip && !self.slides.is_empty() {
            check_parts(self.pieces.len().saturating_mul(self.slides.len() + 1))?;
            self.strip(&mut picture);
        } else {
            picture.body = self.animation();
        }
        Ok(picture)
    }

    fn tray(&self) -> String {
        let (width, height) = (self.size.1 * CELL, self.size.0 * CELL);
        let mut tray = format!(
            "<rect width=\"{}\" height=\"{}\" rx=\"10\" fill=\"{WOOD}\"/>\n\
             <rect x=\"{RIM}\" y=\"{RIM}\" width=\"{width}\" height=\"{height}\" fill=\"#3d2d1f\"/>\n",
            width + 2 * RIM,
            height + 2 * RIM
        );
        if !self.walls.is_empty() {
            tray += &format!("<path d=\"{}\" fill=\"{WOOD}\"/>\n", area(&self.walls, 0));
        }
        tray
    }

    /// Drawn over the pieces, which would hide them.
    fn marks(&self) -> String {
        let outline = |cells: &Vec<Spot>| {
            let sides = cells.iter().flat_map(|&(row, col)| {
                let (x, y) = corner((row, col));
                [
                    ((row - 1, col), format!("M{x} {y}h{CELL}")),
                    ((row + 1, col), format!("M{x} {}h{CELL}", y + CELL)),
                    ((row, col - 1), format!("M{x} {y}v{CELL}")),
                    ((row, col + 1), format!("M{} {y}v{CELL}", x + CELL)),
                ]
            });
            let outer: String =
                sides.filter(|side| !cells.contains(&side.0)).map(|side| side.1).collect();
            format!(
                "<path d=\"{outer}\" stroke=\"#fff\" stroke-width=\"2\" stroke-dasharray=\"4\" stroke-dashoffset=\"2\"/>\n"
            )
        };
        self.marks.iter().map(outline).collect()
    }

    fn animation(&self) -> String {
        let mut keys = vec![vec![(0, (0, 0))]; self.pieces.len()];
        let mut now = PAUSE_TICKS;
        for Slide { piece, path, .. } in &self.slides {
            let mut offset = keys[*piece].last().map_or((0, 0), |key| key.1);
            keys[*piece].push((now, offset));
            for step in path {
                (now, offset) = (now + 2, (offset.0 + step.0, offset.1 + step.1));
                keys[*piece].push((now, offset));
            }
            now += 1;
        }
        let end = now + PAUSE_TICKS;
        let group = |(piece, mut keys): (&Piece, Vec<(usize, Spot)>)| {
            let mut motion = String::new();
            if let [_, .., (_, last)] = keys[..] {
                keys.push((end, last));
                let times: Vec<_> = keys.iter().map(|key| fraction(key.0, end)).collect();
                let values: Vec<_> =
                    keys.iter().map(|(_, (y, x))| format!("{} {}", x * CELL, y * CELL)).collect();
                motion = format!(
                    "<animateTransform attributeName=\"transform\" type=\"translate\" dur=\"{:.2}s\" \
                     repeatCount=\"indefinite\" keyTimes=\"{}\" values=\"{}\"/>\n",
                    end as f64 * TICK_SECONDS,
                    times.join(";"),
                    values.join(";")
                );
            }
            format!("<g>{}{motion}</g>\n", piece.draw())
        };
        let pieces: String = self.pieces.iter().zip(keys).map(group).collect();
        [self.tray(), pieces, self.marks()].concat()
    }

    /// Turns `picture`, which has the size of one frame, into the whole strip.
    fn strip(&self, picture: &mut Picture) {
        let mut body = format!("<defs>\n<g id=\"tray\">{}</g>\n", self.tray());
        body += &format!("<g id=\"marks\">{}</g>\n", self.marks());
        for (number, piece) in self.pieces.iter().enumerate() {
            body += &format!("<g id=\"p{number}\">{}</g>\n", piece.draw());
        }
        body += "</defs>\n";
        picture.body = body;
        let mut offsets = vec![(0, 0); self.pieces.len()];
        let frames = (0..self.slides.len() + 1).map(|frame| {
            let slide = frame.checked_sub(1).map(|index| &self.slides[index]);
            let trail = slide.map(|slide| self.trail(slide, &mut offsets[slide.piece]));
            let mut body = "<use href=\"#tray\"/>".to_owned();
            for (number, (y, x)) in offsets.iter().enumerate() {
                body +=
                    &format!("<use href=\"#p{number}\" x=\"{}\" y=\"{}\"/>", x * CELL, y * CELL);
            }
            body += &format!("<use href=\"#marks\"/>{}", trail.unwrap_or_default());
            (slide.map(|slide| slide.caption.clone()), body)
        });
        lay_out_strip(picture, frames);
    }

    /// Moves `offset` along `slide`, and draws where the piece came from: a dot and a line that
    /// stops short of its label.
    fn trail(&self, slide: &Slide, offset: &mut Spot) -> String {
        let first = self.pieces[slide.piece].cells[0];
        let (x, y) = corner((first.0 + offset.0, first.1 + offset.1));
        let (x, y) = (x + CELL / 2, y + CELL / 2);
        let mut line = format!("M{x} {y}");
        for (index, step) in slide.path.iter().enumerate() {
            *offset = (offset.0 + step.0, offset.1 + step.1);
            let length = if index + 1 == slide.path.len() { CELL * 2 / 3 } else { CELL };
            line += &format!("l{} {}", step.1 * length, step.0 * length);
        }
        format!(
            "<circle cx=\"{x}\" cy=\"{y}\" r=\"7\" fill=\"#fff\"/>\
             <path d=\"{line}\" fill=\"none\" stroke=\"#fff\" stroke-width=\"4\" stroke-linejoin=\"round\"/>"
        )
    }
}

/// Adds `frames` to `picture`, which has the size of one and grows to hold them all. Each has the
/// name of the move that led to it, but for the start.
pub(crate) fn lay_out_strip(
    picture: &mut Picture,
    frames: impl ExactSizeIterator<Item = (Option<String>, String)>,
) {
    let (width, height, count) = (picture.width, picture.height, frames.len() as i32);
    let across = (STRIP_WIDTH / (width + FRAME_GAP)).clamp(1, count);
    let (pitch_x, pitch_y) = (width + FRAME_GAP, height + CAPTION + FRAME_GAP);
    for (frame, (name, body)) in (0..).zip(frames) {
        let (x, y) = (frame % across * pitch_x, frame / across * pitch_y);
        let caption = name.map_or("start".to_owned(), |name| format!("{frame}. {name}"));
        let size = fitting_size(&caption, width, 24);
        let caption = text((width / 2, height + CAPTION * 2 / 3), size, "#222", &caption);
        picture.body +=
            &format!("<g transform=\"scale(.5) translate({x} {y})\">{body}{caption}</g>\n");
    }
    picture.width = (across * pitch_x - FRAME_GAP) / 2;
    picture.height = ((count + across - 1) / across * pitch_y - FRAME_GAP / 2) / 2;
}

impl Piece {
    fn draw(&self) -> String {
        let Self { label, cells, paint } = self;
        // The label goes in the middle of a rectangle, and else in the first cell.
        let (first, last) = (cells[0], cells[cells.len() - 1]);
        let is_within = |cell: &Spot| (first.1..=last.1).contains(&cell.1);
        let span = (last.0 - first.0 + 1) * (last.1 - first.1 + 1);
        let is_rectangle = span == cells.len() as i32 && cells.iter().all(is_within);
        let (from, to) = (corner(first), corner(if is_rectangle { last } else { first }));
        let middle = ((from.0 + to.0 + CELL) / 2, (from.1 + to.1 + CELL) / 2);
        format!(
            "<path d=\"{}\" fill=\"{paint}\" stroke=\"{paint}\" stroke-width=\"12\" stroke-linejoin=\"round\"/>{}",
            area(cells, 8),
            text(middle, fitting_size(label, CELL - 10, 24), paint.ink(), label)
        )
    }
}

/// The x and y of a cell's top left corner.
fn corner((row, col): Spot) -> (i32, i32) {
    (RIM + col * CELL, RIM + row * CELL)
}

/// A path that covers `cells` but for a border of `inset`, as overlapping rectangles.
fn area(cells: &[Spot], inset: i32) -> String {
    let rectangles = cells.iter().flat_map(|&(row, col)| {
        let is_whole = move |&(down, right): &Spot| {
            [(down, 0), (0, right), (down, right)]
                .iter()
                .all(|to| cells.contains(&(row + to.0, col + to.1)))
        };
        [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter().filter(is_whole).map(move |(down, right)| {
            let ((x, y), width) = (corner((row, col)), (right + 1) * CELL - 2 * inset);
            format!(
                "M{} {}h{width}v{}h-{width}z",
                x + inset,
                y + inset,
                (down + 1) * CELL - 2 * inset
            )
        })
    });
    rectangles.collect()
}

/// With enough digits to tell all the parts of `whole` apart.
pub(crate) fn fraction(part: usize, whole: usize) -> String {
    format!("{:.*}", whole.ilog10() as usize + 2, part as f64 / whole as f64)
}
