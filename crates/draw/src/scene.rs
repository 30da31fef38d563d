//! Pieces that slide in a tray: what tiles and blocks have in common.

use puzzle_toolkit_core::InputError;
use puzzle_toolkit_core::text::plural;

use crate::picture::{check_parts, fitting_size, text};
use crate::strip::lay_out_strip;
use crate::{Paint, Picture};

const CELL: i32 = 56;
const RIM: i32 = 8;
const ARROWHEAD: i32 = 21;
const WOOD: &str = "#6b4f35";
/// In an animation a piece crosses a cell in two ticks, and rests for one after each move.
const TICK_SECONDS: f64 = 0.11;
const PAUSE_TICKS: usize = 14;

/// A row and a column, or a difference of two such.
pub(crate) type Spot = (i32, i32);

/// How a solution is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

pub(crate) struct PieceMove {
    pub(crate) piece: usize,
    pub(crate) path: Vec<Spot>,
    pub(crate) caption: String,
}

#[derive(Default)]
pub(crate) struct Scene {
    pub(crate) kind: &'static str,
    pub(crate) size: Spot,
    pub(crate) walls: Vec<Spot>,
    pub(crate) doors: Vec<Spot>,
    /// The places that the goal marks.
    pub(crate) marks: Vec<Vec<Spot>>,
    pub(crate) pieces: Vec<Piece>,
    pub(crate) slides: Vec<PieceMove>,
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
        if !self.doors.is_empty() {
            let bar = |&door: &Spot| {
                let (x, y) = corner(door);
                format!("M{} {}h{}", x + 6, y + CELL / 2, CELL - 12)
            };
            let (bars, width): (String, _) = (self.doors.iter().map(bar).collect(), CELL - 12);
            tray += &format!(
                "<path d=\"{bars}\" stroke=\"#b8894f\" stroke-width=\"{width}\" stroke-dasharray=\"4\"/>\n"
            );
        }
        tray + &self.marks()
    }

    /// The outlines of the goal's places. They are drawn under the pieces, so as to cross no label,
    /// and show through the gaps between pieces.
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
                "<path d=\"{}\" fill=\"#6e3a2e\"/>\
                 <path d=\"{outer}\" stroke=\"#fff\" stroke-width=\"3\" stroke-dasharray=\"4\" stroke-dashoffset=\"2\"/>\n",
                area(cells, 0)
            )
        };
        self.marks.iter().map(outline).collect()
    }

    fn animation(&self) -> String {
        let mut keys = vec![vec![(0, (0, 0))]; self.pieces.len()];
        let mut now = PAUSE_TICKS;
        for PieceMove { piece, path, .. } in &self.slides {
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
        self.tray() + &pieces
    }

    /// Turns `picture`, which has the size of one frame, into the whole strip.
    fn strip(&self, picture: &mut Picture) {
        let mut body = format!("<defs>\n<g id=\"tray\">{}</g>\n", self.tray());
        for (number, piece) in self.pieces.iter().enumerate() {
            body += &format!("<g id=\"p{number}\">{}</g>\n", piece.draw());
        }
        body += "</defs>\n";
        picture.body = body;
        let mut offsets = vec![(0, 0); self.pieces.len()];
        let frames = (0..self.slides.len() + 1).map(|frame| {
            let slide = frame.checked_sub(1).map(|index| &self.slides[index]);
            let arrow = slide.map(|slide| self.arrow(slide, &mut offsets[slide.piece]));
            let mut body = "<use href=\"#tray\"/>".to_owned();
            for (number, (y, x)) in offsets.iter().enumerate() {
                body +=
                    &format!("<use href=\"#p{number}\" x=\"{}\" y=\"{}\"/>", x * CELL, y * CELL);
            }
            body.extend(arrow);
            (slide.map(|slide| slide.caption.clone()), body)
        });
        lay_out_strip(picture, frames);
    }

    /// Moves `offset` along `slide`, and draws an arrow from where the piece was to its side. It runs
    /// only over cells that the piece has left, so it crosses no label.
    fn arrow(&self, slide: &PieceMove, offset: &mut Spot) -> String {
        let (cells, before) = (&self.pieces[slide.piece].cells, *offset);
        *offset = slide.path.iter().fold(before, |at, &step| sum(at, step));
        let is_left = |spot: Spot| cells.iter().all(|&cell| sum(cell, *offset) != spot);
        let steps_in_sight = |cell: Spot| {
            let spots = slide
                .path
                .iter()
                .scan(sum(cell, before), |at, &step| Some(std::mem::replace(at, sum(*at, step))));
            spots.take_while(|&spot| is_left(spot)).count()
        };
        let steps = cells.iter().map(|&cell| steps_in_sight(cell)).max().unwrap_or(0);
        let path = &slide.path[..steps];
        let (Some(first), Some(&(down, right))) = (path.first(), path.last()) else {
            return String::new();
        };
        let tails: Vec<_> = cells.iter().filter(|&&cell| steps_in_sight(cell) == steps).collect();
        // Between two such cells side by side, the arrow is in the middle of the piece.
        let (a, b) = (*tails[(tails.len() - 1) / 2], *tails[tails.len() / 2]);
        let b = if a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 1 { b } else { a };
        let [a, b] = [a, b].map(|cell| corner(sum(cell, before)));
        let (mut x, mut y) = ((a.0 + b.0 + CELL) / 2, (a.1 + b.1 + CELL) / 2);
        let mut line = format!("M{} {}", x - first.1 * CELL / 3, y - first.0 * CELL / 3);
        for step in &path[..steps - 1] {
            line += &format!("L{x} {y}");
            (x, y) = (x + step.1 * CELL, y + step.0 * CELL);
        }
        let point = |along: i32, across: i32| {
            format!("{},{}", x + right * along + down * across, y + down * along + right * across)
        };
        let (tip, base) = (CELL / 2, CELL / 2 - ARROWHEAD);
        format!(
            "<path d=\"{line}L{x} {y}L{}\" fill=\"none\" stroke=\"#fff\" stroke-width=\"6\" stroke-linejoin=\"round\"/>\
             <polygon points=\"{} {} {}\" fill=\"#fff\"/>",
            point(base + 1, 0),
            point(tip, 0),
            point(base, 2 * ARROWHEAD / 3),
            point(base, -2 * ARROWHEAD / 3)
        )
    }
}

fn sum(a: Spot, b: Spot) -> Spot {
    (a.0 + b.0, a.1 + b.1)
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
