//! The stops where the player picks one of a few things on show: a dealer's, a sponsor's, the scout's and a scene.

use super::card::{Contents, StockLine};
use super::deals::{contract_lines, deal_lines, introduced, term_line};
use super::menu::{Choice, Detail, Menu, Phrase};
use super::wording::{Place, what_it_does};
use crate::domain::career::build::OwnedGadget;
use crate::domain::career::shop::ShopItem;
use crate::domain::career::town::{ContractOffer, Stock};
use crate::domain::command::Command;
use crate::domain::market::curve::Value;
use crate::domain::rules::{Answer, Deal, StopKind};
use crate::domain::units::{Rate, Wear};
use crate::session::career::builds::Prospect;
use crate::text::say;

struct Offer {
    line: StockLine,
    detail: Detail,
    command: Command,
}

fn offers(place: Place) -> Vec<Offer> {
    match &place.stop.stock {
        Stock::Wares(_) => {
            place.view.wares_at(place.stop).into_iter().filter_map(|item| ware(item, place)).collect()
        }
        Stock::Contracts(offers) => offers.iter().filter_map(|&offer| contract(offer, place)).collect(),
        _ => {
            let answers = (1..).zip(place.stop.answers(place.town));
            answers.map(|(number, (one, gadget))| answer(number, one, gadget, place)).collect()
        }
    }
}

/// On the map, its price is all that would leave the player: the cash, and the coins at what they are worth.
fn ware(item: &ShopItem, place: Place) -> Option<Offer> {
    let Place { stop, view, career, text, .. } = place;
    let (bill, gadget) = (view.bill(stop, item)?, OwnedGadget::new(item.gadget));
    let worth = Value::at_price(view.exchange().price(item.coin).ok()?, bill.from_the_wallet).floor();
    let price = match (bill.from_the_wallet.is_positive(), bill.cash.is_positive()) {
        (false, _) => place.costs(bill.cash),
        (true, with_cash) => Phrase::bad(say!(
            text,
            "stop-costs-coins",
            worth = text.money_whole(worth),
            coin = item.coin,
            more = with_cash,
            cash = bill.cash
        )),
    };
    let (heading, prospect) = (place.gadget_name(gadget), Prospect::of_offered(gadget, view));
    let mut facts = vec![price, Phrase::good(what_it_does(prospect.gadget, career, text))];
    facts.extend(prospect.phrases(view, text));
    Some(Offer {
        line: StockLine::pair(&heading, &text.money_whole(worth + bill.cash)),
        detail: Detail { heading, facts },
        command: Command::BuyGadget { gadget: item.gadget },
    })
}

/// On the map its reward comes first, since a sign may cut the term short.
fn contract(offer: ContractOffer, place: Place) -> Option<Offer> {
    let Place { view, town, text, .. } = place;
    let contract = town.contract(offer.contract)?;
    let gain = chief_gain(&view.reward_of(contract), offer.gadget, place);
    let long = say!(text, "stock-contract", term = term_line(contract, text), gain = gain);
    Some(Offer {
        line: StockLine::of(format!("{gain}: {}", text.say_of("term-short", contract.term))).in_full(long),
        detail: Detail { heading: text.words(&contract.name), facts: contract_lines(offer, view, text) },
        command: Command::Sign { contract: offer.contract },
    })
}

fn answer(number: u32, answer: &Answer, gadget: Option<OwnedGadget>, place: Place) -> Offer {
    let Place { stop, view, text, .. } = place;
    // The last row has no next one to open.
    let has_a_next_row = stop.id.row() < view.last_row();
    let lines = |deal: &Deal| {
        deal_lines(&Deal { shortcut: deal.shortcut && has_a_next_row, ..deal.clone() }, gadget, view, text)
    };
    let mut facts = lines(&answer.deal);
    if let Some(chance) = answer.chance {
        facts = introduced(say!(text, "deal-if-lucky", chance = text.chance(chance)), facts);
        facts.extend(introduced(say!(text, "deal-otherwise"), lines(&answer.otherwise)));
    }
    let heading = text.words(&answer.say);
    Offer {
        line: StockLine::of(heading.clone()),
        detail: Detail { heading, facts },
        command: Command::Answer { answer: number },
    }
}

fn notes(Place { stop, view, town, text, .. }: Place) -> Vec<String> {
    let coin = view.site_of(stop).and_then(|site| site.coin);
    Vec::from_iter(coin.map(|coin| say!(text, "stop-note-dealer", coin = coin, more = town.cash_premium)))
}

pub(super) fn contents(place: Place) -> Contents {
    let (mut stock, details): (Vec<_>, _) =
        offers(place).into_iter().map(|one| (one.line, one.detail)).unzip();
    // An answer means nothing without its story, so the map shows only what it has to give.
    if matches!(place.stop.stock, Stock::Answers { .. }) {
        stock = place.stop.answers(place.town).filter_map(|(one, gadget)| gist(one, gadget, place)).collect();
    }
    Contents { stock, notes: notes(place), details }
}

fn chief_gain(deal: &Deal, gadget: Option<OwnedGadget>, place: Place) -> String {
    let text = place.text;
    match gadget {
        Some(gadget) if deal.gadget.is_some() => place.gadget_name(gadget),
        _ if deal.robot.is_positive() => say!(text, "stock-robot"),
        _ if deal.power.is_positive() => say!(text, "stock-power"),
        _ if deal.cash.is_positive() => text.gain_whole(deal.cash),
        _ if deal.coins.is_positive() => say!(text, "stock-coins"),
        _ if deal.pin => say!(text, "stock-pin"),
        _ if deal.form.is_positive() => say!(text, "stock-form", times = text.times(Rate::ONE + deal.form)),
        _ if deal.helps_tonight() => say!(text, "stock-tonight"),
        _ if deal.tune => say!(text, "stock-tuning"),
        _ if deal.wear < Wear::ZERO => say!(text, "stock-repairs"),
        _ => say!(text, "stock-favour"),
    }
}

/// The chief thing that an answer brings, with a question mark if it is a gamble.
fn gist(answer: &Answer, gadget: Option<OwnedGadget>, place: Place) -> Option<StockLine> {
    let (deal, text) = (&answer.deal, place.text);
    let name = chief_gain(deal, gadget, place);
    let line = match answer.chance {
        Some(chance) => StockLine::of(say!(text, "stock-gamble", gain = name)).in_full(say!(
            text,
            "stock-gamble-in-full",
            gain = name,
            chance = text.chance(chance)
        )),
        None => StockLine::of(name),
    };
    (*deal != Default::default()).then_some(line)
}

pub(super) fn menu(place: Place) -> Menu {
    let Place { stop, view, town, text, .. } = place;
    let mut notes = notes(place);
    let title = match stop.kind {
        StopKind::Dealer => say!(text, "stop-ask-ware"),
        StopKind::Sponsor => say!(text, "stop-ask-contract"),
        _ => say!(text, "stop-ask-answer"),
    };
    if let Stock::Contracts(offers) = &stop.stock {
        let contracts = offers.iter().filter_map(|offer| town.contract(offer.contract));
        notes.extend(contracts.map(|one| format!("{}: {}", text.words(&one.name), text.words(&one.pitch))));
    }
    let choice = |Offer { detail, command, .. }| Choice::doing(command, detail.heading, detail.facts, view);
    Menu { notes, ..Menu::new(title, offers(place).into_iter().map(choice).collect()) }
}
