//! The JSON that the toolkit writes, where strings need unescaping and keys have a fixed meaning.

use serde::de::DeserializeOwned;

use super::excerpt;
use crate::InputError;

/// Whether `text` starts with a JSON object.
pub fn is_json(text: &str) -> bool {
    text.trim_start().strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'))
}

/// The objects that follow each other in `text`, each with the line on which it starts.
pub fn json_objects<T: DeserializeOwned>(
    text: &str,
) -> impl Iterator<Item = Result<(usize, T), InputError>> {
    let (mut objects, mut line) = (serde_json::Deserializer::from_str(text).into_iter(), 1);
    std::iter::from_fn(move || {
        let start = objects.byte_offset();
        let object = objects.next()?.map_err(|error| {
            let message = error.to_string();
            let cause = message.rsplit_once(" at line ").map_or(&*message, |parts| parts.0);
            InputError::new(format!("this JSON cannot be used: {}", excerpt(cause)))
                .at_line(error.line().max(1))
        });
        let source = &text[start..objects.byte_offset()];
        line += source.matches('\n').count();
        Some(object.map(|object| (line - source.trim_start().matches('\n').count(), object)))
    })
}
