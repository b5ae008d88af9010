//! A view cut down to the parts that were asked for.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::request::Rejection;
use crate::api::view::View;
use crate::store::spelling::suggestion;

/// Without these a bot could not tell what to do next.
const ALWAYS: [&str; 2] = ["over", "awaiting"];

pub type Parts = BTreeMap<String, Box<RawValue>>;

pub fn of(view: &View, wanted: &[String]) -> Result<Parts, Rejection> {
    let whole = serde_json::to_string(view).map_err(Rejection::bad_request)?;
    let all: BTreeMap<&str, &RawValue> = serde_json::from_str(&whole).map_err(Rejection::bad_request)?;
    let part = |name: &str| {
        let value = all.get(name).ok_or_else(|| {
            let mend = suggestion(name, &all.keys().copied().collect::<Vec<_>>());
            Rejection::bad_request(format_args!("`{name:.40}` is no part of this game's view; {mend}"))
        })?;
        Ok((name.to_owned(), (*value).to_owned()))
    };
    wanted.iter().map(String::as_str).chain(ALWAYS).map(part).collect()
}
