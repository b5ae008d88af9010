//! The draft after each match: one gadget of a few, or a little cash.

use serde::{Deserialize, Serialize};

use super::build::OwnedGadget;
use super::division::Division;
use super::finds::draw_gadgets;
use super::shop::ensure_room;
use super::tonight::Tonight;
use crate::domain::decide::{Quote, Situation, Terms};
use crate::domain::event::{Event, GadgetSource, Purchase};
use crate::domain::ids::GadgetId;
use crate::domain::player::Player;
use crate::domain::refusal::{Refusal, ensure};
use crate::domain::rng::{Dice, Purpose};
use crate::domain::rules::{Benefit, CareerRules, Gadget, Rules};
use crate::domain::time::Seconds;
use crate::domain::units::{Money, Rate};

/// Fresh cards are never free, or their price could not double.
const MOST_OFF: Rate = Rate::percent(90);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct DraftCard {
    pub gadget: OwnedGadget,
    /// A copy of a gadget of the stable that was just beaten.
    pub is_salvage: bool,
}

/// `redrafts` is 0 for the night's first deal. A fresh one has none of the cards that it replaces.
pub fn deal(
    player: &Player,
    rules: &Rules,
    career: &CareerRules,
    division: &Division,
    redrafts: u32,
    dice: &mut dyn Dice,
) -> Event {
    dice.select(Purpose::Draft, player.id.0.into(), division.stage.number() << 32 | u64::from(redrafts));
    let played = division.match_of(player.id);
    let winner = played.and_then(|played| Some((played, played.ring.winner()?)));
    let beaten = winner
        .filter(|(played, winner)| played.bench(*winner).player == player.id)
        .map(|(played, winner)| played.bench(winner.other()));
    let has_lost = winner.is_some() && beaten.is_none();
    let count = if has_lost { career.draft.cards_after_defeat } else { career.draft.cards } as usize;

    let is_new = |gadget: GadgetId| player.stable.draft.iter().all(|card| card.gadget.id != gadget);
    let spoils = beaten.into_iter().flat_map(|bench| &bench.robots).flat_map(|robot| &robot.build.gadgets);
    let spoils: Vec<GadgetId> = spoils.map(|owned| owned.id).filter(|&gadget| is_new(gadget)).collect();
    let salvage = spoils.get(dice.below(spoils.len())).copied();

    let others = count - usize::from(salvage.is_some());
    let others = draw_gadgets(career, others, |gadget| is_new(gadget.id) && Some(gadget.id) != salvage, dice);
    let tuned = career.finds.tuned + player.perks(rules).sum(Benefit::TunedCards);
    let card = |id: GadgetId| DraftCard {
        gadget: OwnedGadget { id, is_tuned: dice.chance(tuned) },
        is_salvage: Some(id) == salvage,
    };
    Event::DraftDealt { player: player.id, cards: others.into_iter().chain(salvage).map(card).collect() }
}

/// Without a gadget, takes the cash.
pub fn quote(situation: Situation, gadget: Option<GadgetId>) -> Result<Quote, Refusal> {
    let (career, me) = (situation.career()?, situation.me);
    let Some(gadget) = gadget else {
        // Like a prize, it is paid however rich the stable is, so that the draft can always end.
        return Ok(Quote::instant(
            Money::ZERO,
            vec![Event::Drafted { player: me.id, cash: career.draft.cash }],
        ));
    };
    let card =
        me.stable.draft.iter().find(|card| card.gadget.id == gadget).ok_or(Refusal::NotOnOffer { gadget })?;
    ensure_room(me, career)?;
    let source = if card.is_salvage { GadgetSource::Salvage } else { GadgetSource::Draft };
    let events = vec![
        Event::GadgetGained { player: me.id, gadget: card.gadget, source },
        Event::Drafted { player: me.id, cash: Money::ZERO },
    ];
    Ok(Quote::instant(Money::ZERO, events))
}

/// Holds nothing of the new cards, since anyone may ask for a quote without paying.
#[derive(Debug, Clone, Copy)]
pub struct RedraftTerms<'a> {
    career: &'a CareerRules,
    division: &'a Division,
    cost: Money,
}

/// In town it doubles each time in a night.
pub fn fresh_price(situation: Situation) -> Result<Money, Refusal> {
    let discount = situation.me.perks(situation.rules).sum(Benefit::CheapRedraft).min(MOST_OFF);
    let first = situation.career()?.draft.fresh_price.times_up(discount.complement());
    Ok(first.doubled(situation.me.stable.tonight.redrafts))
}

pub fn quote_redraft(situation: Situation) -> Result<Quote, Refusal> {
    let terms = RedraftTerms {
        career: situation.career()?,
        division: situation.division()?,
        cost: fresh_price(situation)?,
    };
    let hand = &situation.me.stable.draft;
    let is_left = |gadget: &Gadget| {
        terms.career.draft.weights.of(gadget.rarity) > 0
            && hand.iter().all(|card| card.gadget.id != gadget.id)
    };
    ensure(terms.career.gadgets.iter().any(is_left), || Refusal::NoFreshCards)?;
    let cost = terms.cost;
    situation.me.afford(cost)?;
    Ok(Quote { seconds: Seconds::ZERO, cost, terms: Terms::Redraft(terms) })
}

impl RedraftTerms<'_> {
    pub(in crate::domain) fn resolve(&self, situation: Situation, dice: &mut dyn Dice, out: &mut Vec<Event>) {
        let me = situation.me;
        out.push(Event::Purchased { player: me.id, what: Purchase::FreshDraft, cost: self.cost });
        if situation.rules.town().is_some() {
            let tonight =
                Tonight { redrafts: me.stable.tonight.redrafts.saturating_add(1), ..me.stable.tonight };
            out.push(Event::TonightChanged { player: me.id, tonight });
        }
        out.push(deal(
            me,
            situation.rules,
            self.career,
            self.division,
            me.stable.redrafts.saturating_add(1),
            dice,
        ));
    }
}
