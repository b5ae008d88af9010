//! The one way in which a game's parts become JSON. Each further serialiser would add its own copy of the
//! code for every type to the program.

use serde::Serialize;

pub fn text<T: Serialize + ?Sized>(value: &T) -> String {
    serde_json::to_string(value).expect("a game holds nothing that JSON cannot")
}

pub fn value<T: Serialize + ?Sized>(value: &T) -> serde_json::Value {
    serde_json::from_str(&text(value)).unwrap_or_default()
}
