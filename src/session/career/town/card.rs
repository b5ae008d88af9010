//! A stop as the map shows it, with all that a player needs to know before going.

use super::menu::Detail;
use super::wording::{Place, scene_at, stop_name};
use super::{fights, forge, market, offers, winter, workshop, yard};
use crate::domain::career::build::Weapon;
use crate::domain::career::town::Stop;
use crate::domain::robots::Robot;
use crate::domain::rules::StopKind;
use crate::domain::units::{Power, Rate};
use crate::domain::view::View;
use crate::text::{Text, say};

const MOST_STOCK_LINES: usize = 3;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct StopCard {
    pub kind: StopKind,
    pub name: String,
    pub kind_name: String,
    /// In a word or two: `cash`, `gadgets`.
    pub pays_in: String,
    pub keeper: Keeper,
    /// What the high street changes here. `None` off it, and where it changes nothing.
    pub markup: Option<String>,
    /// At most three.
    pub stock: Vec<StockLine>,
    /// Whole sentences, with what decides most first: a tournament's rules and table, how many jobs a visit gives.
    pub notes: Vec<String>,
    /// Each thing that it holds, at this player's prices.
    pub details: Vec<Detail>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Keeper {
    pub name: String,
    pub face: String,
    /// At a scene, its story.
    pub line: String,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct StockLine {
    /// A robot's, whose glyph goes before `short`.
    pub weapon: Option<Weapon>,
    /// At most [`StockLine::SHORT`] characters.
    pub short: String,
    pub long: String,
}

/// The part of a card that its kind decides.
#[derive(Default)]
pub(super) struct Contents {
    pub stock: Vec<StockLine>,
    pub notes: Vec<String>,
    pub details: Vec<Detail>,
}

impl StockLine {
    pub const SHORT: usize = 16;

    /// A name and a figure. Where both do not fit, the name is cut.
    pub(super) fn pair(name: &str, figure: &str) -> Self {
        let room = Self::SHORT.saturating_sub(figure.chars().count() + 1);
        let short = cut(format!("{} {figure}", cut(name, room)).trim(), Self::SHORT);
        Self { weapon: None, short, long: format!("{name} {figure}") }
    }

    /// A robot's power and a figure, which leave room for its weapon.
    pub(super) fn robot(robot: &Robot, figure: &str, text: &Text) -> Self {
        let power = say!(text, "stop-number", number = robot.power.rounded_to(Power::ONE));
        Self { weapon: robot.build.weapon, ..Self::of(format!("{power:<3} {figure}")) }
    }

    pub(super) fn of(words: String) -> Self {
        Self { weapon: None, short: cut(&words, Self::SHORT), long: words }
    }

    pub(super) fn in_full(self, long: String) -> Self {
        Self { long, ..self }
    }
}

/// To at most so many characters, of which the last shows the cut.
pub fn cut(words: &str, most: usize) -> String {
    if words.chars().count() <= most {
        return words.to_owned();
    }
    let kept: String = words.chars().take(most.saturating_sub(1)).collect();
    format!("{}…", kept.trim_end())
}

impl StopCard {
    /// Whether its keeper's line is a story, and not something that they say.
    pub fn has_a_story(&self) -> bool {
        self.kind == StopKind::Scene
    }

    pub fn of(stop: &Stop, view: &View, text: &Text) -> Self {
        let place = Place::of(stop, view, text);
        let Contents { mut stock, mut notes, mut details } = place.map(contents).unwrap_or_default();
        // Answers are worded for the stable as it is, which the one that was given has changed.
        let is_open = view.call().is_some_and(|(call, _)| call.stop == stop.id && call.choices_made == 0);
        if stop.kind == StopKind::Scene && view.my_path().contains(&stop.id) && !is_open {
            (notes, details) = Default::default();
        }
        notes.splice(..0, place.and_then(winter::warning));
        // Only a tournament's are about the stop. The others tell a visitor what they can do there.
        if view.is_a_watchers() && stop.kind != StopKind::Tournament {
            notes.clear();
        }
        stock.truncate(MOST_STOCK_LINES);
        Self {
            kind: stop.kind,
            name: stop_name(stop, view, text),
            kind_name: text.say_of("stop-kind", stop.kind),
            pays_in: text.say_of("stop-pays", stop.kind),
            keeper: Keeper::of(stop, view, text).unwrap_or_default(),
            markup: place.and_then(markup),
            stock,
            notes,
            details,
        }
    }
}

impl Keeper {
    /// Tomorrow, and at a second stop of theirs, they have another line.
    fn of(stop: &Stop, view: &View, text: &Text) -> Option<Self> {
        let (site, scene) = (view.site_of(stop)?, scene_at(stop, view));
        let turn = (view.town()?.day.0 as usize + stop.id.0 as usize).checked_rem(site.lines.len())?;
        let line = text.words(scene.map_or(&site.lines[turn], |scene| &scene.story));
        let cast = &view.career()?.ladder.cast;
        Some(match scene.and_then(|scene| cast.iter().find(|rival| Some(rival.id) == scene.with)) {
            Some(rival) => Self { name: text.name(&rival.name), face: rival.face.to_string(), line },
            None => Self { name: site.keeper.to_string(), face: site.face.to_string(), line },
        })
    }
}

fn contents(place: Place) -> Contents {
    match place.stop.kind {
        StopKind::Bookmaker | StopKind::Pit | StopKind::Tournament => fights::contents(place),
        StopKind::Yard => yard::contents(place),
        StopKind::Workshop => workshop::contents(place),
        StopKind::Forge => forge::contents(place),
        StopKind::Exchange => market::contents(place),
        StopKind::Dealer | StopKind::Sponsor | StopKind::Scout | StopKind::Scene => offers::contents(place),
    }
}

fn markup(Place { stop, town, text, .. }: Place) -> Option<String> {
    let times = Some(town.markup_at(stop.id)).filter(|&markup| markup > Rate::ONE)?;
    match stop.kind {
        StopKind::Bookmaker => {
            Some(say!(text, "high-street-caps", less = Rate::ONE.share_of(times).complement()))
        }
        StopKind::Pit => Some(say!(text, "high-street-robots", more = times - Rate::ONE)),
        kind => kind.has_prices().then(|| say!(text, "high-street-prices", more = times - Rate::ONE)),
    }
}
