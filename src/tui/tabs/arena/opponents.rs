//! Whom there is to fight: the sponsor's targets, today's cards, the rivals' robots and the yard.

use super::{Arena, Plan, USUAL_BET, bout_on};
use crate::domain::ids::TournamentId;
use crate::domain::robots::Robot;
use crate::domain::robots::fight::Matchup;
use crate::domain::tournament::scoring;
use crate::domain::view::View;
use crate::session::position::on_today;
use crate::text::say;
use crate::tui::pane::Scene;
use crate::tui::widgets::table::{Column, Row, Table, cell, number, words};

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

    pub fn title(self, scene: &Scene) -> String {
        match self {
            Self::Sponsor => say!(scene.text, "source-sponsor"),
            Self::Card(id) => scene.text.tournament(&scene.view, id),
            Self::Rivals => say!(scene.text, "source-rivals"),
            Self::Yard => say!(scene.text, "do-yard"),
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

    fn columns(self) -> &'static [Column] {
        const NAME: Column = words("opponent");
        const MAKER: Column = words("maker").optional();
        const WIN: Column = number("win");
        const PAYS: Column = number("pays");
        const POWER: Column = number("power");
        match self {
            Self::Sponsor => {
                const { &[NAME, POWER.optional(), WIN, PAYS, number("band"), number("purse"), number("on-up-to")] }
            }
            Self::Card(_) => const { &[NAME, MAKER, POWER, WIN, PAYS, number("points")] },
            Self::Rivals | Self::Yard => &[NAME, MAKER, POWER, WIN, PAYS],
        }
    }
}

pub fn table(arena: &Arena, plan: &Plan, scene: &Scene) -> Table {
    let Scene { view, text, theme, .. } = scene;
    let (source, bet) = (plan.source, plan.bet.clone().unwrap_or(USUAL_BET));
    let scored_by = source.tournament().and_then(|id| view.edition(id)).map(|edition| &edition.rules);
    let nobody = Robot::default();
    let row = |opponent: &Robot| {
        let matchup =
            Matchup { robot: arena.robot_for(view, source, Some(opponent)).unwrap_or(&nobody), opponent };
        let (chance, multiple) = (matchup.chance(), matchup.multiple());
        let mut cells = vec![cell(opponent.name.as_str())];
        cells.extend((source != Source::Sponsor).then(|| cell(opponent.maker.as_str()).styled(theme.faint)));
        cells.push(cell(text.power(opponent.effective())).by(opponent.strength()));
        cells.push(cell(text.chance(chance)).by(chance.0));
        cells.push(cell(text.multiple(multiple)).by(multiple.0));
        if let Some(bout) = bout_on(view, source, opponent) {
            let (mark, style) = if bout.suits(chance) { ("✓", theme.good) } else { ("×", theme.bad) };
            let band = format!(
                "{mark}{}–{}",
                text.percent(bout.odds.min).trim_end_matches('%'),
                text.percent(bout.odds.max)
            );
            cells.push(cell(band).by(bout.odds.min.0).styled(style));
            cells.push(cell(format!("+{}", text.percent(bout.purse))).by(bout.purse.0).styled(theme.gold));
            cells.push(cell(text.money_whole(bout.stake)).by(bout.stake.0));
        }
        if let Some(rules) = scored_by {
            let points = scoring::points(rules, bet, matchup.payout(bet), plan.funds);
            cells.push(cell(text.count(points.0)).by(points.0).styled(theme.gold));
        }
        Row { id: opponent.id.0, cells }
    };
    Table { columns: source.columns(), rows: source.opponents(view).into_iter().map(row).collect() }
}
