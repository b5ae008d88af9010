//! The table of whom there is to fight.

use crate::domain::robots::Robot;
use crate::domain::tournament::scoring::{self, Barred};
use crate::session::opponents::{Source, bout_on};
use crate::session::position::guard_on;
use crate::session::slip::{BetSlip, ProposedFight, USUAL_BET};
use crate::session::wording::chance_against;
use crate::text::say;
use crate::tui::pane::Scene;
use crate::tui::widgets::table::{Column, Row, Table, cell, number, words};

impl Source {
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

pub fn table(slip: &BetSlip, proposed: &ProposedFight, scene: &Scene) -> Table {
    let Scene { view, text, theme, .. } = scene;
    let (source, bet) = (proposed.source, proposed.bet.clone().unwrap_or(USUAL_BET));
    let edition = source.tournament().and_then(|id| view.edition(id));
    let nobody = Robot::default();
    let row = |opponent: &Robot| {
        let matchup = view.matchup(slip.robot_for(view, source, Some(opponent)).unwrap_or(&nobody), opponent);
        let (chance, multiple) = (matchup.chance(), matchup.multiple());
        let mut cells = vec![cell(text.name(&opponent.name))];
        cells.extend((source != Source::Sponsor).then(|| cell(opponent.maker.as_str()).styled(theme.faint)));
        cells.push(cell(text.power(opponent.effective())).by(opponent.strength().0));
        cells.push(cell(chance_against(opponent, chance, view, text)).by(chance.0));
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
        if let Some(edition) = edition {
            let points = scoring::points(&edition.rules, bet, matchup.payout(bet), proposed.funds);
            match guard_on(opponent, view, edition) {
                None => cells.push(cell(text.count(points.0)).by(points.0).styled(theme.gold)),
                Some(guard) => {
                    let mark = match guard {
                        Barred::Cooldown { wait, .. } => text.duration(wait),
                        _ => say!(text, "opponent-used-up"),
                    };
                    cells = cells.into_iter().map(|cell| cell.styled(theme.faint)).collect();
                    cells.push(cell(format!("× {mark}")).by(0).styled(theme.bad));
                }
            }
        }
        Row { id: opponent.id.0, cells }
    };
    Table { columns: source.columns(), rows: source.opponents(view).into_iter().map(row).collect() }
}
