//! The frame round every picture, and the one way that text gets into it.

use puzzle_toolkit_core::{InputError, limits};

pub(crate) const MARGIN: i32 = 16;
pub(crate) const TITLE_HEIGHT: i32 = 34;
/// An upper estimate of the width of one character of the title.
const TITLE_ADVANCE: i32 = 10;

/// A finished drawing, without its title.
#[derive(Clone, Debug)]
pub struct Picture {
    pub(crate) width: i32,
    pub(crate) height: i32,
    /// A text alternative, for screen readers.
    pub(crate) description: String,
    pub(crate) body: String,
}

impl Picture {
    /// The whole SVG file, which needs no script, font or other file.
    pub fn to_svg(&self, title: Option<&str>) -> String {
        let title = title.map(str::trim).filter(|title| !title.is_empty());
        let shown = title.map(puzzle_toolkit_core::text::excerpt).unwrap_or_default();
        let width = self.width.max(TITLE_ADVANCE * shown.chars().count() as i32) + 2 * MARGIN;
        let (left, top) = ((width - self.width) / 2, MARGIN + title.map_or(0, |_| TITLE_HEIGHT));
        let height = top + self.height + MARGIN;
        let heading = title.map(|_| text((width / 2, MARGIN + 10), 17, "#222", &shown));
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="sans-serif" text-anchor="middle">
<title>{}</title>
<rect width="{width}" height="{height}" rx="10" fill="#fbf8f1"/>
{}<g transform="translate({left} {top})">
{}</g>
</svg>
"##,
            escape(title.unwrap_or(&self.description)),
            heading.unwrap_or_default(),
            self.body
        )
    }
}

/// `content`, centred on a point.
pub(crate) fn text(
    (x, y): (i32, i32),
    size: i32,
    ink: impl std::fmt::Display,
    content: &str,
) -> String {
    // Not every renderer knows `dominant-baseline`.
    let (baseline, content) = (y + size * 36 / 100, escape(content));
    format!(
        "<text x=\"{x}\" y=\"{baseline}\" font-size=\"{size}\" fill=\"{ink}\">{content}</text>\n"
    )
}

/// The largest size up to `most` at which `content` fits in `width`.
pub(crate) fn fitting_size(content: &str, width: i32, most: i32) -> i32 {
    (width * 3 / (2 * content.chars().count().max(1) as i32)).clamp(4, most)
}

/// For the content of an element, not for an attribute.
pub(crate) fn escape(content: &str) -> String {
    let escape = |character: char| match character {
        '&' => "&amp;".to_owned(),
        '<' => "&lt;".to_owned(),
        '>' => "&gt;".to_owned(),
        // XML cannot hold these at all.
        '\0'..' ' | '\u{fffe}' | '\u{ffff}' => " ".to_owned(),
        _ => character.to_string(),
    };
    content.chars().map(escape).collect()
}

pub(crate) fn check_parts(parts: usize) -> Result<(), InputError> {
    if parts <= limits::PICTURE_PARTS {
        return Ok(());
    }
    let cause =
        format!("the picture would have more parts than the limit of {}", limits::PICTURE_PARTS);
    Err(InputError::new(cause).with_help(
        "draw less: a strip has the most parts, and a picture without a solution the fewest",
    ))
}
