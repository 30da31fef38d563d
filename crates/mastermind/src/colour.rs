//! One colour of peg: how it is written and how it looks.

/// Common colour names, and their RGB values.
const COMMON: [(&str, u32); 26] = [
    ("red", 0xd62828),
    ("blue", 0x1f63d6),
    ("yellow", 0xf5d020),
    ("green", 0x2e9e44),
    ("purple", 0x8a3fc7),
    ("orange", 0xf58220),
    ("pink", 0xf58fc1),
    ("cyan", 0x3fd0e0),
    ("brown", 0x8a5a2b),
    ("grey", 0x9a9a9a),
    ("gray", 0x9a9a9a),
    ("black", 0x222222),
    ("white", 0xffffff),
    ("teal", 0x008080),
    ("magenta", 0xd630b8),
    ("violet", 0xa868e8),
    ("indigo", 0x4b2a9c),
    ("navy", 0x16246e),
    ("lime", 0x9be22d),
    ("olive", 0x808000),
    ("maroon", 0x800020),
    ("gold", 0xd4a017),
    ("silver", 0xc8c8c8),
    ("beige", 0xe8dcb8),
    ("turquoise", 0x30d5c8),
    ("aqua", 0x3fd0e0),
];

/// One colour of peg.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Colour {
    /// Never empty in a palette.
    pub(crate) label: String,
    pub(crate) names: Vec<String>,
    pub(crate) display: Option<[u8; 3]>,
}

impl Colour {
    /// A colour with nothing but a symbol or a name.
    pub fn labelled(label: &str) -> Self {
        let common = COMMON.iter().find(|(name, _)| name.eq_ignore_ascii_case(label));
        let display = common.map(|(_, rgb)| [16, 8, 0].map(|shift| (rgb >> shift) as u8));
        Self { label: label.to_owned(), names: Vec::new(), display }
    }

    /// What stands for it in a code: a symbol of one grapheme, or a name.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// The first of the names that the config gives it beside its label.
    pub fn name(&self) -> Option<&str> {
        self.names.first().map(String::as_str)
    }

    /// Its red, green and blue, if the config gives them or its label is a common name.
    pub fn display(&self) -> Option<[u8; 3]> {
        self.display
    }
}
