//! The key table. Each screen lists its shortcuts; its footer, menu and Help are made from them.

use std::collections::BTreeMap;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use strum::VariantArray;

use crate::domain::ids::printable;
use crate::domain::units::Rate;
use crate::store::settings::KeyNames;
use crate::text::{Text, say};

macro_rules! actions {
    ($($action:ident: $keys:literal,)*) => {
        /// In the settings file, each goes by its name in kebab case.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString, strum::VariantArray)]
        #[strum(serialize_all = "kebab-case")]
        pub enum Action { $($action,)* }

        impl Action {
            fn default_keys(self) -> &'static str {
                match self { $(Self::$action => $keys,)* }
            }
        }
    };
}

actions! {
    Up: "up k", Down: "down j", Left: "left h", Right: "right l",
    PageUp: "pageup", PageDown: "pagedown", First: "home", Last: "end",
    Confirm: "enter", Yes: "y", Back: "esc", Next: "tab", Previous: "backtab",
    Help: "? f1", Quit: "q", Sort: "o", Reverse: "O",
    Arena: "1", Garage: "2", Yard: "3", Market: "4", Tournaments: "5", Standings: "6",
    Wait: "w", Skip: "W", News: "n", Clock: "p space", Faster: "]", Slower: "[",
    Settings: ",", SaveAs: "S", Retire: "R", Title: "T", Summary: "E", Replay: "v",
    Bet: "b", Max: "m", More: "+ =", Less: "-", Funds: "f", Run: "a",
    Repair: "r", Upgrade: "u", Sell: "s", Reject: "x", AskAgain: "a",
    Buy: "b", Send: "g", Tip: "t", Rules: "i",
    StepForward: "right l", StepBack: "left h", NextFight: "f", PreviousFight: "F",
    NextDay: "d", PreviousDay: "D", Swing: "s", Branch: "b", Ghost: "g",
}

/// Which of a screen's clickable sets was clicked.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Zone {
    List,
    SecondList,
    Page,
    Entry,
    /// The options or presets of one entry of a form.
    Option(usize),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Input {
    Act(Action),
    /// A key for the field that is being typed in.
    Type(KeyEvent),
    Pick(Zone, u32),
    SortBy(Zone, usize),
    /// A place along the replay's timeline.
    Seek(Rate),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prominence {
    /// In the footer, if there is room.
    Footer,
    /// Always in the footer.
    Pinned,
    /// In the menu and in Help.
    Listed,
    /// Only in Help.
    Quiet,
    /// Works, but is listed nowhere.
    Silent,
}

/// An action that a screen takes now, and what it calls it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shortcut {
    pub action: Action,
    pub label: &'static str,
    pub prominence: Prominence,
}

impl Action {
    pub fn shortcut(self, prominence: Prominence) -> Shortcut {
        Shortcut { action: self, label: self.into(), prominence }
    }

    pub fn shown(self) -> Shortcut {
        self.shortcut(Prominence::Footer)
    }

    pub fn listed(self) -> Shortcut {
        self.shortcut(Prominence::Listed)
    }

    pub fn quiet(self) -> Shortcut {
        self.shortcut(Prominence::Quiet)
    }

    pub fn silent(self) -> Shortcut {
        self.shortcut(Prominence::Silent)
    }

    pub fn called(self, label: &'static str) -> Shortcut {
        self.shown().called(label)
    }
}

impl Shortcut {
    pub fn called(self, label: &'static str) -> Self {
        Self { label, ..self }
    }

    pub fn describe(&self, text: &Text) -> String {
        text.say_of("do", self.label)
    }
}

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

impl Key {
    fn parse(name: &str) -> Option<Self> {
        let (control, name) = name.strip_prefix("ctrl-").map_or((false, name), |rest| (true, rest));
        let named =
            NAMED_KEYS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, code)| code);
        let character =
            || name.parse().ok().filter(|&character| printable(character) == character).map(KeyCode::Char);
        let function = || name.strip_prefix(['f', 'F'])?.parse().ok().map(KeyCode::F);
        named.or_else(character).or_else(function).map(|code| Self { code, control })
    }

    fn describe(self, text: &Text) -> String {
        let name = match (self.code, NAMED_KEYS.iter().find(|&&(_, code)| code == self.code)) {
            (_, Some(&(name, _))) => text.say_of("key", name),
            (KeyCode::F(number), _) => format!("F{number}"),
            (code, _) => code.as_char().into_iter().collect(),
        };
        if self.control { say!(text, "key-control", key = name) } else { name }
    }
}

pub struct Keymap {
    /// The keys of each action, and whether the player chose them.
    bindings: Vec<(Vec<Key>, bool)>,
}

impl Keymap {
    /// The defaults with the player's bindings over them, and the first word that was not understood.
    pub fn new(chosen: &BTreeMap<String, KeyNames>) -> (Self, Option<String>) {
        let defaults =
            |action: &Action| (action.default_keys().split(' ').filter_map(Key::parse).collect(), false);
        let mut bindings: Vec<(Vec<Key>, bool)> = Action::VARIANTS.iter().map(defaults).collect();
        let mut unknown = None;
        for (action, names) in chosen {
            let names = match names {
                KeyNames::One(name) => std::slice::from_ref(name),
                KeyNames::Several(names) => names,
            };
            let keys: Result<Vec<Key>, &String> =
                names.iter().map(|name| Key::parse(name).ok_or(name)).collect();
            match (action.parse::<Action>().map_err(|_| action), keys) {
                (Ok(action), Ok(keys)) => bindings[action as usize] = (keys, true),
                (Err(word), _) | (_, Err(word)) => {
                    unknown = unknown.or(Some(word.chars().take(30).map(printable).collect()))
                }
            }
        }
        (Self { bindings }, unknown)
    }

    /// The available action that a key stands for. The player's own binding beats a default one.
    pub fn action(&self, key: KeyEvent, shortcuts: &[Shortcut]) -> Option<Action> {
        let key = Key { code: key.code, control: key.modifiers.contains(KeyModifiers::CONTROL) };
        let bound = shortcuts
            .iter()
            .map(|shortcut| shortcut.action)
            .filter(|&action| self.bindings[action as usize].0.contains(&key));
        bound.min_by_key(|&action| !self.bindings[action as usize].1)
    }

    /// The first key of an action, as it is shown.
    pub fn name(&self, action: Action, text: &Text) -> String {
        self.bindings[action as usize].0.first().map(|key| key.describe(text)).unwrap_or_default()
    }

    pub fn all_names(&self, action: Action, text: &Text) -> String {
        self.bindings[action as usize].0.iter().map(|key| key.describe(text)).collect::<Vec<_>>().join(" ")
    }
}
