//! Robots, rivals and the default name, as each language calls them. Saves hold the English names.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use super::{Language, Text};
use crate::domain::ids::{Name, PlayerId};
use crate::domain::view::View;

/// Each built-in name and its translation, by who bears it.
#[derive(Default)]
struct Translations {
    person: HashMap<&'static str, &'static str>,
    rivals: HashMap<&'static str, &'static str>,
    robots: HashMap<&'static str, &'static str>,
    shown: HashSet<&'static str>,
}

impl Translations {
    fn of(language: Language) -> Option<&'static Self> {
        static SPANISH: LazyLock<Translations> =
            LazyLock::new(|| Translations::read(include_str!("es/names.txt")));
        match language {
            Language::English => None,
            Language::Spanish => Some(&SPANISH),
        }
    }

    fn read(file: &'static str) -> Self {
        let mut all = Self::default();
        let mut section = "";
        for line in file.lines().filter(|line| !line.starts_with('#')) {
            if line.starts_with('[') {
                section = line;
            }
            let Some((saved, shown)) = line.split_once(" = ") else { continue };
            let names = match section {
                "[person]" => &mut all.person,
                "[rivals]" => &mut all.rivals,
                _ => &mut all.robots,
            };
            names.insert(saved, shown);
            all.shown.insert(shown);
        }
        all
    }

    fn robot_or_rival(&self, name: &str) -> Option<String> {
        if let Some(&robot) = self.robots.get(name) {
            return Some(robot.to_owned());
        }
        let (stem, numeral) = name.rsplit_once(' ').unwrap_or_default();
        if let Some(veteran) =
            self.robots.get(stem).filter(|_| numeral.chars().all(|sign| "IVX".contains(sign)))
        {
            return Some(format!("{veteran} {numeral}"));
        }
        let (stem, number) = split_number(name);
        self.rivals.get(stem).map(|rival| format!("{rival}{number}"))
    }
}

/// `Old Bruno 2` as `Old Bruno` and ` 2`: past the end of the cast, rivals are numbered.
fn split_number(name: &str) -> (&str, &str) {
    match name.rsplit_once(' ') {
        Some((stem, number)) if number.bytes().all(|byte| byte.is_ascii_digit()) => name.split_at(stem.len()),
        _ => (name, ""),
    }
}

impl Text {
    /// A robot's or a rival's name: translated if it is a built-in one. `say!` does this to every [`Name`].
    pub fn name(&self, name: &Name) -> String {
        let translated = Translations::of(self.language).and_then(|all| all.robot_or_rival(name.as_str()));
        self.unless_taken(translated, name)
    }

    /// A name that a person chose, which stays as it was typed. Only the default one is translated.
    pub fn person(&self, name: &Name) -> String {
        let translated = Translations::of(self.language).and_then(|all| all.person.get(name.as_str()));
        self.unless_taken(translated.map(|&shown| shown.to_owned()), name)
    }

    /// The name of whoever has a seat.
    pub fn player(&self, view: &View, player: PlayerId) -> String {
        match view.player(player) {
            Some(rival) if rival.style.is_some() => self.name(rival.name),
            Some(person) => self.person(person.name),
            None => player.to_string(),
        }
    }

    /// What a person answered when offered the name `usual`. As it was shown, it means `usual` itself.
    pub fn read_person(&self, typed: &str, usual: &Name) -> Option<Name> {
        if typed.trim() == self.person(usual) { Some(usual.clone()) } else { typed.parse().ok() }
    }

    /// Notes the names of a game that look like translations, so that no other name is shown as one of them.
    pub fn for_game(&self, view: &View) -> &Self {
        let Some(translations) = Translations::of(self.language) else { return self };
        let rules = view.rules();
        let players = view.players().map(|player| player.name);
        let owned = view.players().flat_map(|player| player.robots);
        let robots = owned.chain(view.yard()).map(|robot| &robot.name);
        let names = rules.robots.names.iter().chain(players).chain(robots);
        let taken = names.filter(|name| translations.shown.contains(split_number(name.as_str()).0));
        self.taken_names.replace(taken.map(Name::to_string).collect());
        self
    }

    fn unless_taken(&self, translated: Option<String>, name: &Name) -> String {
        translated
            .filter(|shown| !self.taken_names.borrow().contains(shown))
            .unwrap_or_else(|| name.to_string())
    }
}
