//! Which key stands for which action: the defaults, the player's own bindings, and near misses.

use std::collections::BTreeMap;

use strum::VariantArray;

use super::input::{KeyCode, KeyEvent};
use super::keys::{Action, Prominence, RETIRED, Shortcut};
use crate::domain::ids::printable;
use crate::store::settings::KeyNames;
use crate::text::{Language, Text, say};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Key {
    code: KeyCode,
    control: bool,
}

const NAMED_KEYS: [(&str, KeyCode); 14] = [
    ("up", KeyCode::Up),
    ("down", KeyCode::Down),
    ("left", KeyCode::Left),
    ("right", KeyCode::Right),
    ("pageup", KeyCode::PageUp),
    ("pagedown", KeyCode::PageDown),
    ("home", KeyCode::Home),
    ("end", KeyCode::End),
    ("enter", KeyCode::Enter),
    ("esc", KeyCode::Esc),
    ("tab", KeyCode::Tab),
    ("backtab", KeyCode::BackTab),
    ("backspace", KeyCode::Backspace),
    ("space", KeyCode::Char(' ')),
];

/// The letters of the Russian and Ukrainian layouts, and what QWERTY has on the same keys.
const CYRILLIC: [(&str, &str); 2] = [
    ("йцукенгшщзхъфывапролдячсмитьбії", "qwertyuiop[]asdfghjklzxcvbnm,s]"),
    ("ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬІ", "QWERTYUIOPASDFGHJKLZXCVBNMS"),
];

impl Key {
    fn plain(character: char) -> Self {
        Self { code: KeyCode::Char(character), control: false }
    }

    fn parse(name: &str) -> Option<Self> {
        let chord = name.split_once('-').filter(|(modifier, _)| modifier.eq_ignore_ascii_case("ctrl"));
        let (control, name) = chord.map_or((false, name), |(_, rest)| (true, rest));
        let named =
            NAMED_KEYS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, code)| code);
        let character = || {
            let character = name.parse().ok().filter(|&character| printable(character) == character)?;
            Some(KeyCode::Char(if control { character.to_ascii_lowercase() } else { character }))
        };
        let function = || name.strip_prefix(['f', 'F'])?.parse().ok().map(KeyCode::F);
        named.or_else(character).or_else(function).map(|code| Self { code, control })
    }

    /// Terminals send many chords as some other key, and Ctrl-C and Ctrl-Z keep their meaning.
    fn can_arrive(self) -> bool {
        use KeyCode::*;
        match (self.code, self.control) {
            (F(number), _) => (1..=24).contains(&number),
            (_, false) => true,
            (Char('c' | 'z'), true) => false,
            _ if cfg!(windows) => true,
            (Char('i' | 'm') | Enter | Esc | Tab | BackTab | Backspace, true) => false,
            (Char(character), true) => matches!(character, 'a'..='z' | '4'..='7' | ' '),
            _ => true,
        }
    }

    fn describe(self, text: &Text) -> String {
        let name = match (self.code, NAMED_KEYS.iter().find(|&&(_, code)| code == self.code)) {
            (_, Some(&(name, _))) => text.say_of("key", name),
            (KeyCode::F(number), _) => format!("F{number}"),
            (code, _) => code.as_char().into_iter().collect(),
        };
        if self.control { say!(text, "key-control", key = name) } else { name }
    }

    fn in_latin(self) -> Self {
        let pairs = CYRILLIC.iter().flat_map(|(cyrillic, latin)| cyrillic.chars().zip(latin.chars()));
        let mut same = pairs.filter(|&(cyrillic, _)| self.code == KeyCode::Char(cyrillic));
        same.next().map_or(self, |(_, latin)| Self { code: KeyCode::Char(latin), ..self })
    }

    fn in_lower_case(self) -> Self {
        let lower = self.code.as_char().and_then(|letter| letter.to_lowercase().next());
        Self { code: lower.map_or(self.code, KeyCode::Char), ..self }
    }
}

impl From<KeyEvent> for Key {
    fn from(event: KeyEvent) -> Self {
        Self { code: event.code, control: event.control }
    }
}

struct Binding {
    keys: Vec<Key>,
    /// By the player, and not by default.
    is_chosen: bool,
}

pub struct Keymap {
    /// In the order of the actions.
    bindings: Vec<Binding>,
    /// Keys that the player chose but that no terminal sends.
    impossible: Vec<Key>,
}

impl Keymap {
    /// The defaults with the player's bindings over them, and the first word that was not understood.
    pub fn new(chosen: &BTreeMap<String, KeyNames>) -> (Self, Option<String>) {
        let default = |action: &Action| Binding {
            keys: action.default_keys().split(' ').filter_map(Key::parse).collect(),
            is_chosen: false,
        };
        let mut keymap =
            Self { bindings: Action::VARIANTS.iter().map(default).collect(), impossible: Vec::new() };
        let mut unknown = None;
        for (action, names) in chosen.iter().filter(|(action, _)| !RETIRED.contains(&&*action.to_lowercase()))
        {
            let names = match names {
                KeyNames::One(name) => std::slice::from_ref(name),
                KeyNames::Several(names) => names,
            };
            let keys: Result<Vec<Key>, &String> =
                names.iter().map(|name| Key::parse(name).ok_or(name)).collect();
            match (action.to_lowercase().parse::<Action>().map_err(|_| action), keys) {
                (Ok(action), Ok(keys)) => keymap.bind(action, keys),
                (Err(word), _) | (_, Err(word)) => {
                    unknown = unknown.or(Some(word.chars().take(30).map(printable).collect()))
                }
            }
        }
        (keymap, unknown)
    }

    fn bind(&mut self, action: Action, keys: Vec<Key>) {
        let (keys, impossible): (Vec<Key>, Vec<Key>) = keys.into_iter().partition(|key| key.can_arrive());
        if !keys.is_empty() || impossible.is_empty() {
            self.bindings[action as usize] = Binding { keys, is_chosen: true };
        }
        self.impossible.extend(impossible);
    }

    fn keys(&self, action: Action, text: &Text) -> impl Iterator<Item = Key> {
        let binding = &self.bindings[action as usize];
        let takes_si = action == Action::Yes && text.language() == Language::Spanish && !binding.is_chosen;
        takes_si.then_some(Key::plain('s')).into_iter().chain(binding.keys.iter().copied())
    }

    /// The player's own binding beats a default one.
    fn bound(&self, key: Key, shortcuts: &[Shortcut], text: &Text) -> Option<Action> {
        let actions = shortcuts.iter().map(|shortcut| shortcut.action);
        let bound = actions.filter(|&action| self.keys(action, text).any(|bound| bound == key));
        bound.min_by_key(|&action| !self.bindings[action as usize].is_chosen)
    }

    /// The available action that a key stands for. One that stands for none is tried again as it would
    /// be without Caps Lock and on a Latin layout.
    pub fn action(&self, event: KeyEvent, shortcuts: &[Shortcut], text: &Text) -> Option<Action> {
        let key = Key::from(event);
        let readings = [key, key.in_latin(), key.in_lower_case().in_latin()];
        readings
            .into_iter()
            .find_map(|key| self.bound(key, shortcuts, text).or_else(|| implied(key, shortcuts)))
    }

    /// Why this key may not be the one that the player believes they pressed.
    pub fn hint(&self, event: KeyEvent, shortcuts: &[Shortcut], text: &Text) -> Option<String> {
        let key = Key::from(event);
        let letter = key.code.as_char().filter(|letter| letter.is_alphabetic())?;
        let is_bound = |key| self.bound(key, shortcuts, text).is_some();
        match self.action(event, shortcuts, text) {
            None if letter > '\u{24f}' && key.in_lower_case().in_latin() == key.in_lower_case() => {
                Some(say!(text, "keys-layout"))
            }
            None | Some(Action::Yes | Action::Back) => None,
            Some(_) if is_bound(key) || is_bound(key.in_latin()) => None,
            Some(_) => Some(say!(text, "keys-caps-lock")),
        }
    }

    /// What is wrong with the player's bindings, as far as these shortcuts show it.
    pub fn complaints(&self, shortcuts: &[Shortcut], text: &Text) -> Vec<String> {
        let impossible = |key: &Key| say!(text, "keys-impossible", key = key.describe(text));
        let mut complaints: Vec<String> = self.impossible.iter().map(impossible).collect();
        if self.bindings.iter().all(|binding| !binding.is_chosen) {
            return complaints;
        }
        for loser in shortcuts.iter().map(|shortcut| shortcut.action) {
            for key in self.keys(loser, text) {
                if let Some(winner) = self.bound(key, shortcuts, text)
                    && winner != loser
                    && self.bindings[winner as usize].is_chosen
                {
                    let [winner, loser] = [winner, loser].map(<&str>::from);
                    let key = key.describe(text);
                    complaints.push(say!(text, "keys-clash", key = key, winner = winner, loser = loser));
                }
            }
        }
        complaints
    }

    /// The first key of an action, as it is shown.
    pub fn name(&self, action: Action, text: &Text) -> String {
        self.keys(action, text).next().map(|key| key.describe(text)).unwrap_or_default()
    }

    /// The keys of an action that none of these shortcuts takes from it.
    pub fn names_among(&self, action: Action, shortcuts: &[Shortcut], text: &Text) -> Vec<String> {
        let is_free = |&key: &Key| self.bound(key, shortcuts, text).is_none_or(|winner| winner == action);
        self.keys(action, text).filter(is_free).map(|key| key.describe(text)).collect()
    }
}

/// What a key does by custom, where nothing is bound to it.
fn implied(key: Key, shortcuts: &[Shortcut]) -> Option<Action> {
    let offered = |action| shortcuts.iter().find(|shortcut| shortcut.action == action);
    if key == Key::plain('n') {
        return offered(Action::Yes).and(offered(Action::Back)).map(|back| back.action);
    }
    // Space skips scenes and notices, so one press too many must not start the live clock.
    let is_harmless = |clock: &&Shortcut| {
        clock.prominence == Prominence::Silent || ["play", "pause"].contains(&clock.label)
    };
    offered(Action::Clock).filter(is_harmless).filter(|_| key == Key::plain(' ')).map(|clock| clock.action)
}
