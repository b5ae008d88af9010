//! The one way in which a game's parts become JSON, and are read from it. Each further serialiser or deserialiser
//! would add its own copy of the code for every type to the program.

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize};

pub fn text<T: Serialize + ?Sized>(value: &T) -> String {
    serde_json::to_string(value).expect("a game holds nothing that JSON cannot")
}

pub fn value<T: Serialize + ?Sized>(value: &T) -> serde_json::Value {
    serde_json::from_str(&text(value)).unwrap_or_default()
}

/// For `deserialize_with`, on a large and rare part of something that serde reads from a copy.
pub fn through_text<'de, T: DeserializeOwned, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    read_copy(&serde_json::Value::deserialize(deserializer)?.to_string())
}

/// Reads a copy of a part of some file. An error takes its position in the file from whoever reads that.
pub fn read_copy<T: DeserializeOwned, E: Error>(copy: &str) -> Result<T, E> {
    serde_json::from_str(copy).map_err(|error| E::custom(without_position(&error)))
}

/// The message of an error in one line of JSON, without its place in that line.
pub fn without_position(error: &serde_json::Error) -> String {
    let message = error.to_string();
    let position = format!(" at line {} column {}", error.line(), error.column());
    message.strip_suffix(&position).unwrap_or(&message).to_owned()
}
