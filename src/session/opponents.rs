//! Whom there is to fight: the sponsor's targets, today's cards, the rivals' robots and the yard.

use super::position::on_today;
use crate::domain::ids::{RobotId, TournamentId};
use crate::domain::robots::{Bout, Robot};

use crate::domain::view::View;
use crate::text::{Text, say};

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

    /// The list that has this opponent, outside tournaments and the sponsor's bouts.
    pub fn listing(opponent: RobotId, view: &View) -> Self {
        if view.yard().iter().any(|listed| listed.id == opponent) { Self::Yard } else { Self::Rivals }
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
            Self::Rivals => view.others().flat_map(|player| player.robots).collect(),
            Self::Yard => view.yard().iter().collect(),
        }
    }
}

pub fn bout_on<'a>(view: &View<'a>, source: Source, opponent: &Robot) -> Option<&'a Bout> {
    view.me().bouts.iter().find(|bout| source == Source::Sponsor && bout.target == opponent.id)
}
