//! Deals and contracts in words. They are made from the rules, so a stated cost is the real one.

use super::menu::Phrase;
use super::wording::on_offer;
use crate::domain::career::build::OwnedGadget;
use crate::domain::career::town::ContractOffer;
use crate::domain::career::town::contracts::{UPSET, WORN};
use crate::domain::robots::Robot;
use crate::domain::rules::{Contract, Deal, Term, Whom};
use crate::domain::units::{Rate, Wear};
use crate::domain::view::View;
use crate::session::career::{house, tonight};
use crate::text::{Text, say};

/// Each cost and gain of a deal, as it would be if it were struck now. `gadget` is the one that it brings.
pub fn deal_lines(deal: &Deal, gadget: Option<OwnedGadget>, view: &View, text: &Text) -> Vec<Phrase> {
    let mut lines = sums(deal, text);
    lines.extend(changes_to_robots(deal, view, text));
    lines.extend(things(deal, gadget, view, text));
    lines.extend(for_tonight(deal, text));
    if lines.is_empty() {
        lines.push(Phrase::plain(say!(text, "deal-nothing")));
    }
    lines
}

/// The same for one that follows the match, whose wear nobody knows yet.
fn lines_after_the_match(deal: &Deal, gadget: Option<OwnedGadget>, view: &View, text: &Text) -> Vec<Phrase> {
    let rest = Deal { wear: Wear::ZERO, ..deal.clone() };
    if deal.wear.is_zero() {
        return deal_lines(deal, gadget, view, text);
    }
    let (mends, whom) = (deal.wear < Wear::ZERO, <&str>::from(deal.on));
    let wear = say!(text, "deal-later-wear", mends = mends, whom = whom, wear = deal.wear.abs());
    let is_all = Deal { on: Whom::default(), ..rest.clone() } == Deal::default();
    let mut lines = if is_all { Vec::new() } else { deal_lines(&rest, gadget, view, text) };
    lines.push(Phrase::signed(mends, wear));
    lines
}

/// What a contract asks: `win, spending no boost`.
pub fn term_line(contract: &Contract, text: &Text) -> String {
    let key = format!("term-{}", <&str>::from(contract.term));
    let term = say!(text, &key, upset = UPSET, worn = WORN.share_of(Wear::MAX));
    match (contract.term, contract.win_or_lose) {
        (Term::Win, _) => term,
        (_, true) => say!(text, "contract-win-or-lose", term = term),
        (_, false) => say!(text, "contract-and-win", term = term),
    }
}

/// Its term, its reward, and any forfeit.
pub fn contract_lines(offer: ContractOffer, view: &View, text: &Text) -> Vec<Phrase> {
    let Some(contract) = tonight::contract(offer.contract, view) else { return Vec::new() };
    let mut lines = vec![Phrase::plain(term_line(contract, text))];
    let reward = lines_after_the_match(&view.reward_of(contract), offer.gadget, view, text);
    lines.extend(introduced(say!(text, "contract-if-kept"), reward));
    if contract.forfeit != Deal::default() {
        let forfeit = lines_after_the_match(&contract.forfeit, None, view, text);
        lines.extend(introduced(say!(text, "contract-if-broken"), forfeit));
    }
    lines
}

/// All that the player has arranged for tonight's match, and its house rule.
pub fn tonight_lines(view: &View, text: &Text) -> Vec<Phrase> {
    let tonight = view.me().stable.tonight;
    let as_a_deal = Deal {
        boosts: tonight.boosts,
        form: tonight.form,
        win_bonus: tonight.win_bonus,
        dry_runs: tonight.dry_runs,
        pin: tonight.pins_its_rival,
        ..Deal::default()
    };
    let contract = tonight::signed(view)
        .map(|one| Phrase::plain(say!(text, "contract-held", term = term_line(one, text))));
    let rule = house::next_rule(view, text)
        .map(|rule| Phrase::plain(say!(text, "house-tonight", name = rule.name, line = rule.line)));
    contract.into_iter().chain(for_tonight(&as_a_deal, text)).chain(rule).collect()
}

/// Puts `if kept:` or the like before the first of them.
pub(super) fn introduced(opening: String, mut phrases: Vec<Phrase>) -> Vec<Phrase> {
    if let Some(first) = phrases.first_mut() {
        first.words = format!("{opening} {}", first.words);
    }
    phrases
}

fn sums(deal: &Deal, text: &Text) -> Vec<Phrase> {
    let cash = (!deal.cash.is_zero()).then(|| match deal.cash.is_positive() {
        true => Phrase::good(say!(text, "deal-cash", cash = deal.cash)),
        false => Phrase::bad(say!(text, "deal-costs", cost = -deal.cash)),
    });
    let coins = deal.coin.map(|coin| Phrase::good(say!(text, "deal-coins", worth = deal.coins, coin = coin)));
    cash.into_iter().chain(coins).collect()
}

/// Robots to which the same happens are named together.
fn changes_to_robots(deal: &Deal, view: &View, text: &Text) -> Vec<Phrase> {
    let mut groups: Vec<(Vec<String>, Phrase)> = Vec::new();
    for robot in deal.robots_of(view.me()) {
        for change in changes_to(robot, deal, view, text) {
            let name = text.name(&robot.name);
            match groups.iter_mut().find(|(_, known)| *known == change) {
                Some((names, _)) => names.push(name),
                None => groups.push((vec![name], change)),
            }
        }
    }
    let named = |(names, change): (Vec<String>, Phrase)| Phrase {
        words: format!("{}: {}", text.list(&names), change.words),
        ..change
    };
    groups.into_iter().map(named).collect()
}

/// A gain that would come to nothing is left out, except power, which the cap may stop.
fn changes_to(robot: &Robot, deal: &Deal, view: &View, text: &Text) -> Vec<Phrase> {
    let (Some(career), Some(prices)) = (view.career(), view.power_prices()) else { return Vec::new() };
    let (power, wear) = deal.change_to(robot, &prices);
    let mut changes = Vec::new();
    if !power.is_zero() {
        changes.push(Phrase::signed(power.is_positive(), text.power_change(power)));
    } else if deal.power.is_positive() {
        changes.push(Phrase::plain(say!(text, "deal-at-the-cap")));
    }
    if !wear.is_zero() {
        changes.push(Phrase::signed(!wear.is_positive(), text.wear_change(wear)));
    }
    if let Some(weapon) = deal.weapon {
        let is_new = robot.build.weapon != Some(weapon);
        changes.push(Phrase::plain(say!(text, "deal-weapon", new = is_new, weapon = text.weapon(weapon))));
    }
    if let Some(plain) = robot.build.gadgets.iter().find(|owned| deal.tune && !owned.is_tuned) {
        changes.push(Phrase::good(say!(text, "deal-tune", gadget = text.gadget_name(plain.id, career))));
    }
    let wins = robot.fame.saturating_add_signed(deal.fame).abs_diff(robot.fame);
    if wins > 0 {
        let (learns, of) = (deal.fame > 0, career.book.learns_in);
        changes.push(Phrase::signed(!learns, say!(text, "deal-fame", learns = learns, wins = wins, of = of)));
    }
    changes
}

fn things(deal: &Deal, gadget: Option<OwnedGadget>, view: &View, text: &Text) -> Vec<Phrase> {
    let Some(career) = view.career() else { return Vec::new() };
    let spare = deal.spare.then(|| match view.me().stable.locker.first() {
        Some(&spare) => say!(text, "deal-spare", gadget = text.owned_gadget(spare, career)),
        None => say!(text, "deal-any-spare"),
    });
    let gains = [
        deal.robot.is_positive().then(|| say!(text, "deal-robot", power = view.power_of_the_robot_in(deal))),
        deal.hand.then(|| say!(text, "deal-hand", points = career.crew.hand_points)),
        deal.tip.then(|| say!(text, "deal-tip")),
        deal.shortcut.then(|| say!(text, "deal-shortcut")),
    ];
    let gadget =
        gadget.filter(|_| deal.gadget.is_some()).into_iter().flat_map(|one| on_offer(one, view, text));
    spare
        .map(Phrase::bad)
        .into_iter()
        .chain(gadget)
        .chain(gains.into_iter().flatten().map(Phrase::good))
        .collect()
}

fn for_tonight(deal: &Deal, text: &Text) -> Vec<Phrase> {
    let Deal { win_bonus, boosts, form, dry_runs, pin, .. } = *deal;
    let lines = [
        win_bonus.is_positive().then(|| Phrase::good(say!(text, "deal-win-bonus", cash = win_bonus))),
        (boosts != 0).then(|| {
            Phrase::signed(
                boosts > 0,
                say!(text, "deal-boosts", more = boosts > 0, count = boosts.unsigned_abs()),
            )
        }),
        (!form.is_zero()).then(|| {
            Phrase::signed(form.is_positive(), say!(text, "deal-form", times = text.times(Rate::ONE + form)))
        }),
        pin.then(|| Phrase::good(say!(text, "deal-pin"))),
        (dry_runs > 0).then(|| Phrase::good(say!(text, "deal-dry-runs", count = dry_runs))),
    ];
    lines.into_iter().flatten().collect()
}
