//! The key table. Each screen lists its shortcuts; its footer, menu and Help are made from them.

use super::input::KeyEvent;
pub use super::keymap::Keymap;
use crate::domain::units::Rate;
use crate::text::Text;

macro_rules! actions {
    ($($action:ident: $keys:literal,)*) => {
        /// In the settings file, each goes by its name in kebab case.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString, strum::VariantArray)]
        #[strum(serialize_all = "kebab-case")]
        pub enum Action { $($action,)* }

        impl Action {
            pub(super) fn default_keys(self) -> &'static str {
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
    Wait: "w", Skip: "W", News: "n", Clock: "p", Faster: "]", Slower: "[",
    Settings: ",", SaveAs: "S", Retire: "R", Title: "T", Summary: "E", Replay: "v",
    Bet: "b", Max: "m", More: "+ =", Less: "-", Funds: "f", Run: "a",
    Repair: "r", Upgrade: "u", Sell: "s", Reject: "x", AskAgain: "a",
    Buy: "b", Send: "g", Tip: "t", Rules: "i",
    StepForward: "right l", StepBack: "left h", NextFight: "f", PreviousFight: "F",
    NextDay: "d", PreviousDay: "D", Swing: "s", Branch: "b", Ghost: "g", Seat: "e", Export: "x",
    Career: "c", Classic: "n", History: "H", RenameRobot: "N",
    LeftStop: "1", MiddleStop: "2", RightStop: "3", Town: "m", Stable: "t", Division: "d 6",
    Boost: "b", Crew: "c", Rematch: "r",
    Cash: "m", Redraft: "d", Remove: "x backspace", Bench: "b", Ready: "g",
    DryRun: "d", Chat: "/",
    Rename: "r", Delete: "x", Undo: "u",
}

/// Actions of earlier releases, which a settings file may still bind.
pub const RETIRED: [&str; 5] = ["mend", "build-up", "weapon", "tune", "hire"];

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
    /// Whether a held key may go on doing it. Nothing that spends, confirms or passes game time may.
    pub fn is_repeatable(self) -> bool {
        use Action::*;
        let moves = [Up, Down, Left, Right, PageUp, PageDown, First, Last, Next, Previous];
        let dials = [More, Less, Faster, Slower];
        let seeks = [StepForward, StepBack, NextFight, PreviousFight, NextDay, PreviousDay];
        moves.contains(&self) || dials.contains(&self) || seeks.contains(&self)
    }

    /// Of the town's three columns.
    pub const STOPS: [Self; 3] = [Self::LeftStop, Self::MiddleStop, Self::RightStop];

    /// In the town, where leaving a stop is a choice too.
    pub fn takes_a_choice(self) -> bool {
        matches!(self, Self::Confirm | Self::Back) || Self::STOPS.contains(&self)
    }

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
