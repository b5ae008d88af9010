//! The words for a game's turning points: a large bet, an offer, a prize-giving, the end of a day.

use super::position::{is_mine, on_today};
use crate::domain::command::Command;
use crate::domain::decide::{Quote, Terms};
use crate::domain::event::Event;
use crate::domain::robots::Robot;
use crate::domain::robots::dealing::offer_time;
use crate::domain::robots::fight::FightTerms;
use crate::domain::robots::workshop::repair_cost;
use crate::domain::rules::{Rules, TournamentRules};
use crate::domain::time::{Day, Seconds};
use crate::domain::tournament::Row;
use crate::domain::tournament::table::Contender;
use crate::domain::units::Money;
use crate::domain::view::View;
use crate::game::journal::Step;
use crate::game::labels::Ghost;
use crate::text::{Text, say};

/// A warning, if this is a fight that stakes most of the cash.
pub fn large_bet(command: &Command, view: &View, text: &Text) -> Option<String> {
    let Ok(Quote { terms: Terms::Fight(terms), cost, .. }) = view.quote(command) else { return None };
    let (left, chance) = (view.me().cash - cost, terms.chance.complement());
    (cost > left && cost > view.rules().fight.min_bet)
        .then(|| say!(text, "large-bet", bet = cost, chance = text.chance(chance), left = left))
}

/// What a win pays, and then any purse and points.
pub fn winnings(terms: &FightTerms, text: &Text) -> Vec<String> {
    let payout = say!(text, "win-pays", payout = text.money(terms.paid_on_a_win()));
    let purse = terms.sponsorship.map(|backed| say!(text, "win-purse", purse = text.money(backed.purse)));
    let points = terms.attempt.as_ref().map(|attempt| {
        let counted = attempt.rules.coefficient(terms.funds).is_positive();
        let points = attempt.points_for(terms.funds, terms.bet, terms.payout);
        say!(text, "win-points", counted = counted, points = points)
    });
    [payout].into_iter().chain(purse).chain(points).collect()
}

/// What a fight costs, win or lose.
pub fn fight_costs(terms: &FightTerms, time: Seconds, rules: &Rules, text: &Text) -> String {
    let wear = text.wear(terms.matchup.most_wear());
    let repair = text.money_whole(repair_cost(terms.matchup.average_wear(), rules));
    say!(text, "fight-costs", wear = wear, repair = repair, time = time)
}

/// The terms of the house's standing offer, and what rejecting it costs.
pub fn offer(robot: &Robot, view: &View, text: &Text) -> (Vec<String>, String) {
    let (rules, offer) = (view.rules(), view.me().offer_for(robot.id).unwrap_or_default());
    let (price, sale) = (robot.price(rules), &rules.sale);
    let terms = say!(
        text,
        "offer-terms",
        offer = text.money(offer),
        price = text.money(price),
        under = text.percent((price - offer).share_of(price)),
        least = sale.discount.min,
        most = sale.discount.max
    );
    let spent = (view.me().spent_on(robot.id).is_positive()).then(|| {
        say!(
            text,
            "offer-spent",
            spent = view.me().spent_on(robot.id),
            gain = text.gain(offer - view.me().spent_on(robot.id))
        )
    });
    let rejection =
        say!(text, "offer-rejection", wear = sale.rejection_wear, time = offer_time(robot, rules));
    ([terms].into_iter().chain(spent).collect(), rejection)
}

pub struct PrizeGiving<'a> {
    pub title: String,
    pub rules: &'a TournamentRules,
    pub table: &'a [Row],
    pub prize: Option<Money>,
    pub verdict: String,
    /// How much of the prize comes in coins.
    pub coins: Option<String>,
}

/// One for each tournament that closed in these steps with the player in its table or its prizes.
pub fn prize_givings<'a>(steps: &'a [Step], view: &View<'a>, text: &Text) -> Vec<PrizeGiving<'a>> {
    let (me, events) = (view.me().id, || steps.iter().flat_map(|step| &step.events));
    let giving = |event: &'a Event| {
        let Event::TournamentClosed { tournament: closed, table } = event else { return None };
        let paid = events().find_map(|event| match *event {
            Event::PrizePaid { player, tournament, prize, cash, .. }
                if player == me && tournament == *closed =>
            {
                Some((prize, cash))
            }
            _ => None,
        });
        let mine = table
            .iter()
            .find(|row| is_mine(view, row) && (paid.is_some() || row.who == Contender::Player(me)))?;
        let (rules, place) = (&view.edition(*closed)?.rules, text.ordinal(mine.rank));
        let least = rules.min_attempts;
        let verdict = match paid {
            Some((prize, _)) => say!(text, "prize-won", place = place, first = mine.rank == 1, prize = prize),
            None => say!(text, "prize-none", place = place, qualified = mine.counted >= least, least = least),
        };
        let coins = (paid.filter(|(prize, cash)| cash < prize))
            .map(|(prize, cash)| say!(text, "prize-coins", share = prize - cash, coin = rules.prize_coin));
        let title = say!(text, "title-prize-giving", tournament = text.named(rules.name.as_str()));
        Some(PrizeGiving { title, rules, table, prize: paid.map(|(prize, _)| prize), verdict, coins })
    };
    events().filter_map(giving).collect()
}

/// How the race against the leader stands, or against the runner-up.
pub fn race(view: &View, text: &Text) -> Option<String> {
    let other = view.standings().into_iter().find(|standing| standing.player != view.me().id)?;
    let gap = view.net_worth() - other.worth;
    Some(say!(
        text,
        "recap-race",
        place = text.ordinal(view.my_rank()),
        ahead = gap >= Money::ZERO,
        gap = text.money_whole(gap.abs()),
        name = text.player(view, other.player)
    ))
}

/// How the race against a friend's game stands.
pub fn ghost_gap(ghost: &Ghost, view: &View, text: &Text) -> Option<String> {
    let gap = view.net_worth() - *ghost.worths.get(view.tick().0 as usize).or(ghost.worths.last())?;
    let (ahead, gap) = (gap >= Money::ZERO, text.money_whole(gap.abs()));
    Some(say!(text, "ghost-gap", name = ghost.name, ahead = ahead, gap = gap))
}

/// What today brings.
pub fn outlook(view: &View, text: &Text) -> Vec<String> {
    let events: Vec<String> = on_today(view).map(|edition| text.tournament(view, edition.rules.id)).collect();
    let today = (!events.is_empty())
        .then(|| say!(text, "recap-events", day = view.day(), events = events.join(", ")));
    let published =
        view.rules().upgrades.iter().filter(|upgrade| upgrade.day == view.day() && upgrade.day > Day(1));
    let published =
        published.map(|upgrade| say!(text, "recap-upgrade", name = text.named(upgrade.name.as_str())));
    let last = view.is_last_day().then(|| say!(text, "recap-last-day"));
    today.into_iter().chain(published).chain(last).collect()
}
