//! The words for a fight's terms, an offer, the race and the day ahead.

use super::career::team;
use super::position::on_today;
use crate::domain::robots::Robot;
use crate::domain::robots::dealing::offer_time;
use crate::domain::robots::fight::FightTerms;
use crate::domain::robots::workshop::repair_cost;
use crate::domain::rules::{CoinRules, Rules};
use crate::domain::time::{Day, Seconds};
use crate::domain::units::{Money, Rate};
use crate::domain::view::View;
use crate::game::labels::Ghost;
use crate::text::{Text, say};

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

/// The chance against an opponent, exact enough to tell whether it is in the sponsor's band.
pub fn chance_against(opponent: &Robot, chance: Rate, view: &View, text: &Text) -> String {
    match view.me().bouts.iter().find(|bout| bout.target == opponent.id) {
        Some(bout) => text.chance_beside(chance, bout.odds),
        None => text.chance(chance),
    }
}

/// A coin's floor, ceiling and drift.
pub fn coin_bounds(coin: &CoinRules, text: &Text) -> String {
    let sign = if coin.drift.is_positive() { "+" } else { "" };
    let drift = format!("{sign}{}", text.percent(coin.drift));
    say!(
        text,
        "coin-bounds",
        floor = coin.floor,
        ceiling = coin.ceiling,
        drifts = !coin.drift.is_zero(),
        drift = drift
    )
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
    let paid = view.paid_for(robot);
    let spent =
        paid.is_positive().then(|| say!(text, "offer-spent", spent = paid, gain = text.gain(offer - paid)));
    let fitted = view
        .career()
        .into_iter()
        .flat_map(|career| robot.build.gadgets.iter().map(|&gadget| text.owned_gadget(gadget, career)));
    let fitted: Vec<String> = fitted.collect();
    let gadgets =
        (!fitted.is_empty()).then(|| say!(text, "stop-note-gadgets-go", gadgets = text.list(&fitted)));
    let (wear, time) = (sale.rejection_wear, offer_time(robot, rules));
    let rejection = match view.career() {
        Some(_) => say!(text, "stop-note-rejection", wear = wear),
        None => say!(text, "offer-rejection", wear = wear, time = time),
    };
    let team = team::change(&team::without(robot.id, view), view, text)
        .map(|change| say!(text, "offer-team", change = change));
    ([terms].into_iter().chain(spent).chain(gadgets).chain(team).collect(), rejection)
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
    Some(say!(text, "ghost-gap", name = text.person(&ghost.name), ahead = ahead, gap = gap))
}

/// What today brings.
pub fn outlook(view: &View, text: &Text) -> Vec<String> {
    let tournaments: Vec<String> =
        on_today(view).map(|edition| text.with_article(&text.tournament(view, edition.rules.id))).collect();
    let today = (!tournaments.is_empty())
        .then(|| say!(text, "recap-events", day = view.day(), events = text.list(&tournaments)));
    let published =
        view.rules().upgrades.iter().filter(|upgrade| upgrade.day == view.day() && upgrade.day > Day(1));
    let published =
        published.map(|upgrade| say!(text, "recap-upgrade", name = text.named(upgrade.name.as_str())));
    let last = view.is_last_day().then(|| say!(text, "recap-last-day"));
    today.into_iter().chain(published).chain(last).collect()
}
