//! Reads one line as a request, or says what is wrong with it.

mod names;

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use serde::de::{DeserializeOwned, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use strum::{VariantArray, VariantNames};

use crate::domain::career::build::Weapon;
use crate::domain::command::{Command, Verb};
use crate::domain::ids::{GadgetId, Name, RobotId, Seed, Symbol, printable};
use crate::domain::json::without_position;
use crate::domain::refusal::Refusal;
use crate::domain::units::{Money, Power, Units, Wear};
use crate::game::Game;
use crate::store::spelling::{Unknown, suggestion};

const MOST_ID_CHARS: usize = 100;
/// Room for the list of every request.
const MOST_MESSAGE_CHARS: usize = 800;

/// A request's `id`, kept as it was written so that its reply can repeat it.
pub type RequestId = Box<RawValue>;

pub enum Request {
    /// Holds the parts that are wanted, if not all are.
    View(Option<Vec<String>>),
    NextGame(Option<Seed>),
    Rules,
    Options,
    /// Holds nothing if what is quoted only looks, and so is free.
    Quote(Option<Command>),
    Play(Command),
}

/// A request that was not carried out: the `error` and `message` of the reply.
#[derive(Clone)]
pub struct Rejection {
    pub code: &'static str,
    pub message: String,
}

impl Rejection {
    pub fn new(code: &'static str, message: impl Display) -> Self {
        Self { code, message: message.to_string().chars().take(MOST_MESSAGE_CHARS).map(printable).collect() }
    }

    /// Whether the line could not be read, as against being refused by the rules.
    pub fn is_no_request(&self) -> bool {
        ["bad_json", "line_too_long", "unknown_request", "bad_request"].contains(&self.code)
    }

    pub fn bad_request(message: impl Display) -> Self {
        Self::new("bad_request", message)
    }
}

impl From<Refusal> for Rejection {
    fn from(refusal: Refusal) -> Self {
        Self::new(refusal.code(), refusal)
    }
}

/// The requests that are no command of a game.
#[derive(Clone, Copy, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
enum Query {
    View,
    Rules,
    Options,
    Quote,
    NextGame,
}

const COUNTS: [&str; 7] = ["robot", "opponent", "from", "to", "ticks", "stop", "answer"];

/// A JSON object whose `do` has been read, and whose other fields have not.
struct Object<'a> {
    text: &'a str,
    verb: String,
    fields: BTreeMap<String, &'a RawValue>,
}

impl Request {
    /// The line's `id` is given even if the rest of it is no request.
    pub fn read(line: &str, game: &Game) -> (Option<RequestId>, Result<Self, Rejection>) {
        let Some((id, rest)) = without_id(line) else { return (None, Self::parse(line, game)) };
        let is_fit = |id: &str| id.chars().count() <= MOST_ID_CHARS && !id.contains(char::is_control);
        let is_a_word = serde_json::from_str::<String>(id.get()).is_ok_and(|id| is_fit(&id));
        let is_a_number = serde_json::from_str::<serde_json::Number>(id.get()).is_ok() && is_fit(id.get());
        if !(is_a_word || is_a_number) {
            let message = format_args!(
                "An `id` is a number or a string of up to {MOST_ID_CHARS} characters, all printable."
            );
            return (None, Err(Rejection::bad_request(message)));
        }
        (Some(id.to_owned()), Self::parse(&rest, game))
    }

    fn parse(line: &str, game: &Game) -> Result<Self, Rejection> {
        let object = Object::parse(line)?;
        let Ok(query) = object.verb.parse() else { return object.command(game).map(Self::Play) };
        match query {
            Query::View => object.only_field("parts", r#"a list such as ["me","coins"]"#).map(Self::View),
            Query::NextGame => match object.only_field::<serde_json::Number>("seed", "a number") {
                Ok(Some(number)) if !number.is_f64() => Ok(Self::NextGame(number.to_string().parse().ok())),
                _ => object.only_field("seed", "a whole number or a word").map(Self::NextGame),
            },
            Query::Rules => object.takes_only(&[]).map(|()| Self::Rules),
            Query::Options => object.takes_only(&[]).map(|()| Self::Options),
            Query::Quote => {
                object.takes_only(&["command"])?;
                let missing = || Rejection::bad_request("`quote` needs `command`: the request to be quoted.");
                let inner = Object::parse(object.fields.get("command").ok_or_else(missing)?.get())?;
                inner.verb.parse::<Query>().is_err().then(|| inner.command(game)).transpose().map(Self::Quote)
            }
        }
    }
}

/// An object's fields as they were written, in order, repeated ones too.
struct Fields<'a>(Vec<(String, &'a RawValue)>);

impl<'a> Visitor<'a> for Fields<'a> {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(field) = map.next_entry()? {
            self.0.push(field);
        }
        Ok(self)
    }
}

/// The `id` of an object that has one, and the object without it.
fn without_id(line: &str) -> Option<(&RawValue, String)> {
    let mut reader = serde_json::Deserializer::from_str(line);
    let Fields(mut fields) =
        reader.deserialize_map(Fields(Vec::new())).ok().filter(|_| reader.end().is_ok())?;
    let (_, id) = fields.remove(fields.iter().position(|(key, _)| key == "id")?);
    let written = fields.into_iter().map(|(key, value)| format!("{}:{value}", serde_json::Value::from(key)));
    Some((id, format!("{{{}}}", written.collect::<Vec<_>>().join(","))))
}

impl<'a> Object<'a> {
    fn parse(text: &'a str) -> Result<Self, Rejection> {
        const EXAMPLE: &str = r#"Send one object a line, such as {"do":"view"}."#;
        let mut fields: BTreeMap<String, &RawValue> = serde_json::from_str(text).map_err(|error| {
            if serde_json::from_str::<&RawValue>(text).is_ok() {
                return Rejection::bad_request(format_args!("A request is a JSON object. {EXAMPLE}"));
            }
            let cause =
                if error.is_data() { "it does not start with {".into() } else { without_position(&error) };
            Rejection::new("bad_json", format_args!("The line is not JSON: {cause}. {EXAMPLE}"))
        })?;
        let verb = fields.remove("do").and_then(|verb| serde_json::from_str(verb.get()).ok());
        let no_verb =
            || Rejection::bad_request(format_args!("A request needs a word as its `do`. {EXAMPLE}"));
        Ok(Self { text, verb: verb.ok_or_else(no_verb)?, fields })
    }

    fn takes_only(&self, known: &[&str]) -> Result<(), Rejection> {
        let extra = self.fields.keys().find(|key| !known.contains(&key.as_str()));
        extra.map_or(Ok(()), |key| {
            Err(self.unknown(Unknown { is_key: true, word: key.clone(), known: known.to_vec() }))
        })
    }

    /// The one field that the request may have. `kind` says what it should be.
    fn only_field<T: DeserializeOwned>(&self, key: &str, kind: &str) -> Result<Option<T>, Rejection> {
        self.takes_only(&[key])?;
        let Some(value) = self.fields.get(key) else { return Ok(None) };
        serde_json::from_str(value.get())
            .map_err(|_| Rejection::bad_request(format_args!("In `{key}`: write {kind}.")))
    }

    /// The command, with the true id of all that it names, since that is what the journal must hold.
    fn command(&self, game: &Game) -> Result<Command, Rejection> {
        match Verb::VARIANTS.iter().find(|&verb| <&str>::from(verb) == self.verb) {
            None => return Err(self.unknown_request(game)),
            Some(Verb::House) => return Err(Refusal::HouseOnly.into()),
            Some(_) => {}
        }
        for key in names::KEYS {
            let Some(written) = self.fields.get(key).map(|value| value.get()) else { continue };
            let Ok(word) = serde_json::from_str::<String>(written) else { continue };
            if let Some(id) = names::true_id(game, key, &word)? {
                // The value is a slice of the text, which is otherwise kept as it was sent.
                let start = written.as_ptr().addr() - self.text.as_ptr().addr();
                let (before, after) = (&self.text[..start], &self.text[start + written.len()..]);
                return Object::parse(&format!("{before}{}{after}", serde_json::Value::from(id)))?
                    .command(game);
            }
        }
        let parsed = serde_json::from_str(self.text).or_else(|error| match self.with_plain_counts() {
            Some(plain) => serde_json::from_str(&plain),
            None => Err(error),
        });
        parsed.map_err(|error| self.explain(&without_position(&error)))
    }

    /// The request again, if it has an id or a count that was written `3.0` or `"3"`.
    fn with_plain_counts(&self) -> Option<String> {
        let mut object: serde_json::Value = serde_json::from_str(self.text).ok()?;
        let mut changed = false;
        for key in COUNTS {
            let count = self.fields.get(key).and_then(|value| count_in(value.get()));
            if let Some(count) = count.filter(|_| !object[key].is_u64()) {
                (object[key], changed) = (count.into(), true);
            }
        }
        for id in object.get_mut("robots").and_then(|list| list.as_array_mut()).into_iter().flatten() {
            if let Some(count) = count_in(&id.to_string()).filter(|_| !id.is_u64()) {
                (*id, changed) = (count.into(), true);
            }
        }
        changed.then(|| object.to_string())
    }

    fn explain(&self, problem: &str) -> Rejection {
        if let Some(unknown) = Unknown::in_message(problem) {
            return self.unknown(unknown);
        }
        if let Some(field) = problem.strip_prefix("missing field ") {
            return Rejection::bad_request(format_args!("`{}` needs {field}.", self.verb));
        }
        // Serde does not say which field of a tagged enum failed, so each is tried alone.
        let faulty = self.fields.iter().find_map(|(key, value)| check_field(key, value.get()).err());
        faulty.unwrap_or_else(|| Rejection::bad_request(format_args!("In `{}`: {problem}.", self.verb)))
    }

    /// A game never suggests a command that it would refuse outright.
    fn unknown_request(&self, game: &Game) -> Rejection {
        let offered = Verb::VARIANTS.iter().filter(|verb| verb.is_offered_by(game.rules()));
        let known: Vec<&str> = offered.map(Into::into).chain(Query::VARIANTS.iter().copied()).collect();
        let mend = suggestion(&self.verb, &known);
        Rejection::new("unknown_request", format_args!("`{:.40}` is no request; {mend}", self.verb))
    }

    fn unknown(&self, unknown: Unknown) -> Rejection {
        let (verb, word, mend) = (&self.verb, &unknown.word, unknown.suggestion());
        if unknown.is_key {
            Rejection::bad_request(format_args!("`{verb}` takes no `{word}`; {mend}"))
        } else {
            Rejection::bad_request(format_args!("`{word}` is not a choice in `{verb}`; {mend}"))
        }
    }
}

fn count_in(json: &str) -> Option<u32> {
    let digits = json.trim_matches('"');
    digits.strip_suffix(".0").unwrap_or(digits).parse().ok()
}

fn check_field(key: &str, value: &str) -> Result<(), Rejection> {
    fn read<T: DeserializeOwned>(value: &str) -> Result<(), String> {
        serde_json::from_str::<T>(value).map(drop).map_err(|error| without_position(&error))
    }
    let not_a_count = || format!("{value:.30} is not a whole number from 0 to {}", u32::MAX);
    let (code, checked) = match key {
        "bet" | "amount" | "price" => ("bad_amount", read::<Money>(value)),
        "units" => ("bad_amount", read::<Units>(value)),
        "points" | "wear" => ("bad_amount", read::<Wear>(value)),
        "power" => ("bad_amount", read::<Power>(value)),
        _ if COUNTS.contains(&key) => ("bad_request", count_in(value).map(drop).ok_or_else(not_a_count)),
        "coin" | "tournament" | "upgrade" | "maker" | "contract" | "perk" => {
            ("bad_request", read::<Option<Symbol>>(value))
        }
        "gadget" | "replacing" | "with" => ("bad_request", read::<Option<GadgetId>>(value)),
        "weapon" => {
            ("bad_request", read::<Weapon>(value).map_err(|_| format!("{value:.30} is not a weapon")))
        }
        "boost" => {
            ("bad_request", read::<bool>(value).map_err(|_| format!("{value:.30} is not true or false")))
        }
        "robots" => {
            let not_ids = |_| format!("{value:.30} is not a list of robots' ids, such as [1, 2, 3]");
            ("bad_request", read::<Vec<RobotId>>(value).map_err(not_ids))
        }
        "name" => ("bad_request", read::<Name>(value)),
        _ => return Ok(()),
    };
    checked.map_err(|cause| Rejection::new(code, format_args!("In `{key}`: {cause}.")))
}
