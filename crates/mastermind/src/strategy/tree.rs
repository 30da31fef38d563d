//! A whole strategy as a decision tree, and its file format.

use std::collections::BTreeMap;
use std::fmt;

use puzzle_toolkit_core::limits::NESTING;
use puzzle_toolkit_core::{Advice, InputError, Setting, text};
use serde::de::{DeserializeSeed, Deserializer, Error as _, IgnoredAny, MapAccess, Visitor};

use crate::{Answer, Code, Game, Rules};

/// A guess, and what follows each answer but the winning one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    pub(super) guess: Code,
    /// In the order of the answers.
    pub(super) next: Vec<(Answer, Tree)>,
}

impl Tree {
    /// The guess to play.
    pub fn guess(&self) -> &Code {
        &self.guess
    }

    /// The tree after `answer`, if it has one.
    pub fn after(&self, answer: Answer) -> Option<&Self> {
        self.next.iter().find(|branch| branch.0 == answer).map(|branch| &branch.1)
    }

    /// The guess that follows `game`, which must have been played by this tree.
    pub fn follow(&self, game: &Game) -> Result<&Code, InputError> {
        let (rules, mut tree) = (game.rules(), self);
        for (number, clue) in (1..).zip(game.clues()) {
            if clue.guess != tree.guess {
                let (played, planned) = (rules.show(&clue.guess), rules.show(&tree.guess));
                return Err(InputError::new(format!(
                    "clue {number} plays {played}, but the tree plays {planned}"
                ))
                .with_advice(
                    Advice::from("without ")
                        + Setting::new("tree")
                        + ", a hint can follow any guesses",
                ));
            }
            if rules.is_win(clue.answer) {
                break;
            }
            tree = tree.after(clue.answer).ok_or_else(|| {
                InputError::new(format!(
                    "the tree has no branch for clue {number} ({})",
                    rules.show_clue(clue)
                ))
                .with_help("was it made for other rules?")
            })?;
        }
        Ok(&tree.guess)
    }

    /// The tree as `{"guess": "AABB", "next": {"0,1": {…}, …}}`, keyed by `black,white`.
    pub fn to_json(&self, rules: &Rules) -> String {
        let mut json = String::new();
        self.write(rules, &mut json);
        json
    }

    fn write(&self, rules: &Rules, json: &mut String) {
        *json += &format!(
            "{{\"guess\":{},\"next\":{{",
            serde_json::Value::from(rules.show(&self.guess))
        );
        for (index, (Answer { black, white }, tree)) in self.next.iter().enumerate() {
            *json += &format!("{}\"{black},{white}\":", if index > 0 { "," } else { "" });
            tree.write(rules, json);
        }
        *json += "}}";
    }

    /// Reads what [`to_json`](Self::to_json) writes. `next` may be left out where it is empty.
    ///
    /// The tree must find every secret of `rules`, so one that was made for other rules is refused.
    pub fn from_json(rules: &Rules, json: &str) -> Result<Self, InputError> {
        let mut reader = serde_json::Deserializer::from_str(json);
        let tree = Node { rules, depth: 1 }.deserialize(&mut reader);
        let refusal = |cause: &str| {
            let advice = Advice::from("`evaluate` writes one with ")
                + Setting::new("tree")
                + "; give the same "
                + Setting::new("config")
                + " or "
                + Setting::new("colours")
                + " here";
            InputError::new(format!("not a strategy tree for these rules: {cause}"))
                .with_advice(advice)
        };
        let tree = tree.and_then(|tree| reader.end().map(|()| tree)).map_err(|error| {
            let message = error.to_string();
            let cause = message.rsplit_once(" at line ").map_or(&*message, |parts| parts.0);
            refusal(&text::excerpt(cause)).at_line(error.line().max(1))
        })?;
        let found = tree.secrets_found(rules, &mut Vec::new()).map_err(|cause| refusal(&cause))?;
        if rules.secrets() != found.into() {
            return Err(refusal(&format!("it finds {found} of the {} secrets", rules.secrets())));
        }
        Ok(tree)
    }

    /// Counts the nodes whose guess agrees with the answers that lead to it. Each is a secret that
    /// the tree finds, and no two are the same, since a secret has one path and that ends at a win.
    fn secrets_found<'a>(
        &'a self,
        rules: &Rules,
        path: &mut Vec<(&'a Code, Answer)>,
    ) -> Result<u64, String> {
        let agrees = |&(guess, answer): &(&Code, Answer)| rules.score(&self.guess, guess) == answer;
        let mut found = u64::from(path.iter().all(agrees));
        if found == 0 && self.next.is_empty() {
            return Err(format!(
                "it ends at {}, which the earlier answers rule out",
                rules.show(&self.guess)
            ));
        }
        for (answer, tree) in &self.next {
            if rules.is_win(*answer) {
                return Err(format!(
                    "it continues after the winning guess {}",
                    rules.show(&self.guess)
                ));
            }
            path.push((&self.guess, *answer));
            found += tree.secrets_found(rules, path)?;
            path.pop();
        }
        Ok(found)
    }
}

#[derive(Clone, Copy)]
struct Node<'a> {
    rules: &'a Rules,
    depth: usize,
}

struct Branches<'a>(Node<'a>);

impl<'de> DeserializeSeed<'de> for Node<'_> {
    type Value = Tree;

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<Tree, D::Error> {
        if self.depth > NESTING {
            return Err(D::Error::custom(format!("deeper than the limit of {NESTING} guesses")));
        }
        reader.deserialize_map(self)
    }
}

impl<'de> Visitor<'de> for Node<'_> {
    type Value = Tree;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object with a guess")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<Tree, M::Error> {
        let (mut guess, mut next) = (None, None);
        while let Some(key) = map.next_key::<String>()? {
            let is_repeated = match key.as_str() {
                "guess" => {
                    let code = self.rules.parse_secret(&map.next_value::<String>()?);
                    guess.replace(code.map_err(M::Error::custom)?).is_some()
                }
                "next" => next.replace(map.next_value_seed(Branches(self))?).is_some(),
                _ => map.next_value::<IgnoredAny>().map(|_| false)?,
            };
            if is_repeated {
                return Err(M::Error::custom(format!("`{key}` appears twice")));
            }
        }
        Ok(Tree {
            guess: guess.ok_or(M::Error::missing_field("guess"))?,
            next: next.unwrap_or_default(),
        })
    }
}

impl<'de> DeserializeSeed<'de> for Branches<'_> {
    type Value = Vec<(Answer, Tree)>;

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<Self::Value, D::Error> {
        reader.deserialize_map(self)
    }
}

impl<'de> Visitor<'de> for Branches<'_> {
    type Value = Vec<(Answer, Tree)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object keyed by black,white")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<Self::Value, M::Error> {
        let (Node { rules, depth }, mut branches) = (self.0, BTreeMap::new());
        while let Some(key) = map.next_key::<String>()? {
            let numbers = key.split_once(',').and_then(|(black, white)| {
                Some((black.trim().parse().ok()?, white.trim().parse().ok()?))
            });
            let fits = |&(black, white): &(u8, u8)| {
                usize::from(black) + usize::from(white) <= rules.length()
                    && (white == 0 || !rules.black_only())
            };
            let (black, white) = numbers
                .filter(fits)
                .ok_or_else(|| M::Error::custom(format!("{key:?} is not an answer")))?;
            let tree = map.next_value_seed(Node { rules, depth: depth + 1 })?;
            if branches.insert(Answer { black, white }, tree).is_some() {
                return Err(M::Error::custom(format!("{key:?} appears twice")));
            }
        }
        Ok(branches.into_iter().collect())
    }
}
