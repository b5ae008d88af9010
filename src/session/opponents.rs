//! Whom there is to fight: the sponsor's targets, today's cards, the rivals' robots and the yard.

use super::position::on_today;
use crate::domain::ids::TournamentId;
use crate::domain::robots::{Bout, Robot};
use crate::domain::units::{Money, Rate};
use crate::domain::view::View;
use crate::text::{Text, say};

pub const USUAL_BET: Money = Money::whole(100);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Sponsor,
    Card(TournamentId),
    Rivals,
    Yard,
}

impl Source {
    pub fn all(view: &View) -> Vec<Self> {
        let cards = on_today(view).map(|edition| Self::Card(edition.rules.id));
        [Self::Sponsor].into_iter().chain(cards).chain([Self::Rivals, Self::Yard]).collect()
    }

    /// The chosen source while it lasts; otherwise the first that has anyone to fight.
    pub fn current(chosen: Option<Self>, view: &View) -> Self {
        let all = Self::all(view);
        let first = || all.iter().copied().find(|source| !source.opponents(view).is_empty());
        chosen.filter(|chosen| all.contains(chosen)).or_else(first).unwrap_or(Self::Sponsor)
    }

    pub fn tournament(self) -> Option<TournamentId> {
        if let Self::Card(id) = self { Some(id) } else { None }
    }

    pub fn title(self, view: &View, text: &Text) -> String {
        match self {
            Self::Sponsor => say!(text, "source-sponsor"),
            Self::Card(id) => text.tournament(view, id),
            Self::Rivals => say!(text, "source-rivals"),
            Self::Yard => say!(text, "do-yard"),
        }
    }

    pub fn opponents<'a>(self, view: &View<'a>) -> Vec<&'a Robot> {
        match self {
            Self::Sponsor => view.me().bouts.iter().filter_map(|bout| view.target_of(bout)).collect(),
            Self::Card(id) => view.edition(id).iter().flat_map(|edition| &edition.card).collect(),
            Self::Rivals => view
                .players()
                .filter(|player| player.id != view.me().id)
                .flat_map(|player| player.robots)
                .collect(),
            Self::Yard => view.yard().iter().collect(),
        }
    }

    /// For a bout, a robot inside its band; else the strongest.
    pub fn robot_for<'a>(self, view: &View<'a>, opponent: Option<&Robot>) -> Option<&'a Robot> {
        let suits = |robot: &Robot| {
            opponent.is_some_and(|other| {
                bout_on(view, self, other).is_some_and(|bout| bout.suits(view.matchup(robot, other).chance()))
            })
        };
        view.me()
            .robots
            .iter()
            .rev()
            .max_by_key(|robot| (view.me().offer_for(robot.id).is_none(), suits(robot), robot.strength()))
    }
}

pub fn bout_on<'a>(view: &View<'a>, source: Source, opponent: &Robot) -> Option<&'a Bout> {
    view.me().bouts.iter().find(|bout| source == Source::Sponsor && bout.target == opponent.id)
}

pub fn usual_bout_bet(bout: &Bout, view: &View) -> Money {
    bout.stake.min(view.me().cash.times_down(Rate::percent(10)).rounded_to(Money::whole(10)))
}
