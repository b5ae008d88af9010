//! The bookmaker, the pit and the tournament: the player's robots against the stop's.

use super::card::{Contents, StockLine};
use super::menu::{Choice, Detail, Grid, Lead, Menu, Phrase};
use super::wording::{Place, on_offer};
use crate::domain::career::town::Stock;
use crate::domain::command::{Command, Funds};
use crate::domain::refusal::{Refusal, ensure};
use crate::domain::robots::fight::{least_bet, most_bet};
use crate::domain::robots::{Matchup, Robot};
use crate::domain::rules::StopKind;
use crate::domain::tournament::{Edition, Points, Row, scoring};
use crate::domain::units::{Money, Power, Rate};
use crate::session::career::ring::pairings;
use crate::session::position::{is_mine, made_today};
use crate::text::say;

/// Of the most that the book's cap and the cash allow.
const STAKES: [Rate; 3] = [Rate::percent(25), Rate::percent(50), Rate::ONE];

fn edition<'a>(place: Place<'a>) -> Option<&'a Edition> {
    let Stock::Tournament { tournament, .. } = place.stop.stock else { return None };
    place.view.edition(tournament)
}

fn opponents<'a>(place: Place<'a>) -> &'a [Robot] {
    edition(place).map_or(&place.stop.robots, |edition| &edition.card)
}

pub(super) fn has_attempted(place: Place) -> bool {
    edition(place).is_some_and(|edition| !made_today(place.view, edition).is_empty())
}

/// The cap on a payout against one of a bookmaker's robots, before the player's gadgets and perks.
fn cap_against(opponent: &Robot, place: Place) -> Option<Money> {
    let Stock::Caps(caps) = &place.stop.stock else { return None };
    place.stop.robots.iter().zip(caps).find(|(robot, _)| robot.id == opponent.id).map(|(_, &cap)| cap)
}

fn column(opponent: &Robot, place: Place) -> Detail {
    let mut detail = place.robot(opponent);
    let cap = cap_against(opponent, place).map(|cap| say!(place.text, "stop-cap", cap = cap));
    detail.facts.extend(cap.map(Phrase::plain));
    detail.facts.extend(opponent.build.gadgets.iter().flat_map(|&gadget| match place.stop.kind {
        StopKind::Pit => on_offer(gadget, place.view, place.text),
        _ => vec![Phrase::plain(place.gadget(gadget))],
    }));
    detail
}

fn row(robot: &Robot, place: Place) -> Detail {
    let mut detail = place.robot(robot);
    if place.stop.kind != StopKind::Pit {
        let of = place.career.book.learns_in;
        detail.facts.push(Phrase::plain(say!(place.text, "stop-fame", wins = robot.fame.min(of), of = of)));
    }
    detail
}

/// What a win would score.
fn points(matchup: &Matchup, edition: &Edition, place: Place) -> Points {
    let bet = place.view.rules().fight.min_bet;
    let room = scoring::room_under_cap(&edition.rules, made_today(place.view, edition));
    scoring::points(&edition.rules, bet, matchup.payout(bet), Funds::Cash).min(room)
}

/// The chance, and what a win pays or scores: for a cell, and in words.
fn odds(matchup: &Matchup, place: Place) -> (String, String) {
    let (text, chance) = (place.text, place.text.chance_whole(matchup.chance()));
    match (place.stop.kind, edition(place)) {
        (StopKind::Bookmaker, _) => {
            let pays = text.multiple(matchup.multiple());
            (format!("{chance} {pays}"), say!(text, "stop-odds-bet", chance = chance, pays = pays))
        }
        (_, Some(edition)) => {
            let points = points(matchup, edition, place);
            let words = say!(text, "stop-odds-attempt", chance = chance, points = points);
            (format!("{chance} +{}", text.count(points.0)), words)
        }
        _ => (chance.clone(), say!(text, "stop-odds", chance = chance)),
    }
}

pub(super) fn contents(place: Place) -> Contents {
    let Place { view, text, .. } = place;
    let mut contents = Contents { notes: notes(place), ..Contents::default() };
    if let (Some(edition), &Stock::Tournament { prize, .. }) = (edition(place), &place.stop.stock) {
        let first = edition.rules.prizes.first().copied().unwrap_or_default();
        contents.stock.push(StockLine::of(say!(text, "stock-first-prize", prize = first)));
        contents.stock.extend(prize.map(|prize| StockLine::of(place.gadget_name(prize))));
        contents.stock.push(StockLine::of(say!(text, "stock-fee", fee = edition.rules.fee)));
    }
    for opponent in opponents(place) {
        let (build, mut detail) = (place.build_in_brief(opponent), column(opponent, place));
        if let Some(cap) = cap_against(opponent, place) {
            let long = say!(text, "stock-bout", build = build, cap = cap);
            contents
                .stock
                .push(StockLine::robot(opponent, &format!("≤{}", text.money_whole(cap)), text).in_full(long));
        } else if let (StopKind::Pit, Some(&prize)) = (place.stop.kind, opponent.build.gadgets.first()) {
            let (prize, power) = (
                place.gadget_name(prize),
                say!(text, "stock-versus", power = opponent.power.rounded_to(Power::ONE)),
            );
            let long = say!(text, "stock-pit", build = build, gadget = prize);
            contents.stock.push(StockLine::pair(&prize, &power).in_full(long));
        }
        let chances = view.me().robots.iter().filter(|own| !own.is_wreck()).map(|own| {
            let (cell, words) = odds(&view.matchup(own, opponent), place);
            format!("{} {}", text.name(&own.name), if text.is_spoken() { words } else { cell })
        });
        detail.facts.extend(chances.map(Phrase::plain));
        contents.details.push(detail);
    }
    contents
}

fn notes(place: Place) -> Vec<String> {
    match (place.stop.kind, edition(place)) {
        (StopKind::Pit, _) => vec![
            say!(place.text, "stop-note-pit", wear = place.view.pit_defeat_wear()),
            pairings(place.career, place.text),
        ],
        (_, Some(edition)) => tournament_notes(edition, place),
        _ => Vec::new(),
    }
}

fn tournament_notes(edition: &Edition, place: Place) -> Vec<String> {
    let (Place { view, text, .. }, rules) = (place, &edition.rules);
    let (entered, left) = (view.has_entered(edition), view.attempts_left(edition));
    let stake = least_bet(view.me(), view.rules(), Funds::Cash);
    let entry = say!(text, "stop-note-entry", entered = entered, fee = rules.fee, left = left, stake = stake);

    let standing = |row: &Row| {
        let who = if is_mine(view, row) { say!(text, "you") } else { text.contender(view, row.who) };
        format!("{} {who} {}", text.ordinal(row.rank), text.count(row.score.0))
    };
    let table = view.table(edition);
    let shown = table.iter().filter(|row| row.rank as usize <= rules.prizes.len() || is_mine(view, row));
    let rows = Vec::from_iter(shown.map(standing)).join(", ");
    let mut notes = vec![say!(text, "stop-note-table", any = !rows.is_empty(), rows = rows)];
    let may_enter = !view.is_a_watchers();
    notes.extend(may_enter.then_some(entry));

    let prizes = Vec::from_iter(rules.prizes.iter().map(|&prize| text.money_brief(prize))).join(" / ");
    notes.extend((!prizes.is_empty()).then(|| say!(text, "stop-note-prizes", prizes = prizes)));
    notes.extend(may_enter.then(|| text.format(rules)));
    if let Stock::Tournament { prize: Some(prize), .. } = place.stop.stock {
        notes.push(say!(text, "stop-note-trophy", gadget = Phrase::join(&on_offer(prize, view, text))));
    }
    notes
}

pub(super) fn menu(place: Place) -> Menu {
    let (own, theirs) = (&place.view.me().robots, opponents(place));
    let pairs = own.iter().flat_map(|robot| theirs.iter().map(move |opponent| (robot, opponent)));
    Menu {
        title: say!(place.text, "stop-ask-fight"),
        notes: notes(place),
        grid: Some(Grid {
            rows: own.iter().map(|robot| row(robot, place)).collect(),
            columns: theirs.iter().map(|opponent| column(opponent, place)).collect(),
        }),
        choices: pairs.map(|(robot, opponent)| cell(place.view.matchup(robot, opponent), place)).collect(),
    }
}

fn cell(matchup: Matchup, place: Place) -> Choice {
    let (Place { view, text, .. }, Matchup { robot, opponent, .. }) = (place, matchup);
    let label = say!(text, "stop-against", robot = robot.name, opponent = opponent.name);
    let (cell, odds) = odds(&matchup, place);
    let mut facts =
        vec![Phrase::plain(odds), Phrase::bad(say!(text, "stop-wear", wear = matchup.most_wear()))];
    let mut choice = match (place.stop.kind, edition(place)) {
        (StopKind::Bookmaker, _) => Choice::opening(stakes(&matchup, &label, &facts, place), label, facts),
        (_, Some(edition)) => attempt(&matchup, edition, label, facts, place),
        _ => {
            let prize = opponent.build.gadgets.first().map(|&prize| place.gadget_name(prize));
            facts.insert(1, Phrase::good(say!(text, "stop-for-prize", gadget = prize.unwrap_or_default())));
            Choice::doing(Command::Challenge { robot: robot.id, opponent: opponent.id }, label, facts, view)
        }
    };
    choice.cell = Some(cell);
    choice
}

fn stakes(matchup: &Matchup, bout: &str, facts: &[Phrase], place: Place) -> Menu {
    let Place { view, text, .. } = place;
    let (me, robot, opponent) = (view.me(), matchup.robot.id, matchup.opponent.id);
    let least = least_bet(me, view.rules(), Funds::Cash);
    let most = most_bet(me, view.rules(), Funds::Cash).min(matchup.most_bet_under_cap());
    let in_dollars = |sum: Money| Money::whole(sum.0 / Money::ONE.0);
    let mut bets = STAKES.map(|share| in_dollars(most.times_down(share)).max(least)).to_vec();
    bets.dedup();

    let stake = |bet: Money| {
        let fight = Command::Fight { robot, opponent, bet, tournament: None, funds: Funds::Cash };
        let gain =
            Phrase::good(say!(text, "stop-win-gains", gain = text.gain_whole(matchup.payout(bet) - bet)));
        let obstacle = me.afford(bet.max(Money::CENT)).and(view.quote(&fight).map(drop)).err();
        Choice::new(say!(text, "stop-stake", bet = bet), vec![gain], obstacle, Lead::Bet(fight))
    };
    let mut choices = Vec::from_iter(bets.into_iter().map(stake));
    let (obstacle, typed) = (choices[0].obstacle.clone(), Lead::Stake { robot, opponent });
    choices.push(Choice::new(say!(text, "stop-other-sum"), Vec::new(), obstacle, typed));
    Menu {
        notes: vec![format!("{bout}: {}.", Phrase::join(facts))],
        ..Menu::new(say!(text, "stop-ask-stake"), choices)
    }
}

/// The first one enters the tournament too.
fn attempt(matchup: &Matchup, edition: &Edition, label: String, facts: Vec<Phrase>, place: Place) -> Choice {
    let (view, rules, robot) = (place.view, &edition.rules, matchup.robot);
    let fight = |bet| Command::Fight {
        robot: robot.id,
        opponent: matchup.opponent.id,
        bet,
        tournament: Some(rules.id),
        funds: Funds::Cash,
    };
    if view.has_entered(edition) {
        return Choice::doing(fight(least_bet(view.me(), view.rules(), Funds::Cash)), label, facts, view);
    }
    // No attempt can be quoted before the entry, so the fee is kept from going on one that would be refused.
    let (enter, bet) = (Command::Enter { tournament: rules.id }, view.rules().fight.min_bet);
    let name = || robot.name.clone();
    let checked = (view.me().afford(rules.fee + bet))
        .and(view.quote(&enter).map(drop))
        .and(view.check_stake(Funds::Cash, bet))
        .and(ensure(!robot.is_wreck(), || Refusal::Wreck { name: name() }))
        .and(ensure(robot.condition() >= rules.min_condition, || Refusal::TooWorn {
            name: name(),
            least: rules.min_condition,
        }));
    Choice::new(label, facts, checked.err(), Lead::Commands(vec![enter, fight(bet)]))
}
