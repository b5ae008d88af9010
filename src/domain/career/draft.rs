//! The draft after each match: one gadget of a few, or a little cash.

use serde::{Deserialize, Serialize};

use super::build::OwnedGadget;
use super::division::Division;
use super::finds::draw_favouring;
use super::shop::ensure_room_for;
use super::tonight::Tonight;
use crate::domain::decide::{Quote, Situation, Terms};
use crate::domain::event::{Event, GadgetSource, Purchase};
use crate::domain::ids::GadgetId;
use crate::domain::player::Player;
use crate::domain::refusal::{Refusal, ensure};
use crate::domain::rng::{Dice, Purpose};
use crate::domain::rules::{Benefit, CareerRules, Family, Gadget, Rules};
use crate::domain::units::{Money, Rate};
use crate::domain::view::View;

/// Fresh cards are never free, or their price could not double.
const MOST_OFF: Rate = Rate::percent(90);

/// The screen has room for no more.
const MOST_CARDS: u32 = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct DraftCard {
    pub gadget: OwnedGadget,
    /// A copy of a gadget of the stable that was just beaten.
    pub is_salvage: bool,
}

/// How a stable's drafts follow what it is building.
struct Leaning<'a> {
    career: &'a CareerRules,
    held: Vec<OwnedGadget>,
    families: Vec<Family>,
    /// Each would complete a recipe.
    partners: Vec<GadgetId>,
}

impl<'a> Leaning<'a> {
    fn new(player: &Player, career: &'a CareerRules) -> Self {
        let held: Vec<OwnedGadget> = player.owned_gadgets().collect();
        let families = held.iter().filter_map(|owned| Some(career.gadget(owned.id)?.family)).collect();
        let partners = career
            .recipes
            .iter()
            .flat_map(|recipe| held.iter().filter_map(|owned| recipe.partner_of(owned.id)));
        let partners = partners.filter(|&id| !player.owns(id)).collect();
        Self { career, held, families, partners }
    }

    /// A further copy of a tuned gadget would only be sold.
    fn is_of_use(&self, id: GadgetId) -> bool {
        !self.career.one_of_each || !self.held.contains(&OwnedGadget { id, is_tuned: true })
    }

    /// What a gadget's weight is multiplied by: in hundredths, unless the rules have no lean.
    fn toward(&self, gadget: &Gadget) -> usize {
        let draft = &self.career.draft;
        if draft.lean.is_zero() && draft.lean_to_recipes.is_zero() {
            return 1;
        }
        let kin = self.families.iter().filter(|&&family| family == gadget.family).count();
        let for_a_recipe =
            if self.partners.contains(&gadget.id) { draft.lean_to_recipes } else { Rate::ZERO };
        ((Rate::ONE + draft.lean.times_down(Rate::whole(kin as i64)) + for_a_recipe).0 / Rate::percent(1).0)
            as usize
    }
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
    Event::DraftDealt { player: player.id, cards: draw_cards(player, rules, career, division, dice) }
}

fn draw_cards(
    player: &Player,
    rules: &Rules,
    career: &CareerRules,
    division: &Division,
    dice: &mut dyn Dice,
) -> Vec<DraftCard> {
    let played = division.match_of(player.id);
    let winner = played.and_then(|played| Some((played, played.ring.winner()?)));
    let beaten = winner
        .filter(|(played, winner)| played.bench(*winner).player == player.id)
        .map(|(played, winner)| played.bench(winner.other()));
    let has_lost = winner.is_some() && beaten.is_none();
    let usual = if has_lost { career.draft.cards_after_defeat } else { career.draft.cards };
    let count = usual.saturating_add(player.perks(rules).count(Benefit::Cards)).min(MOST_CARDS) as usize;

    let leaning = Leaning::new(player, career);
    let is_new = |gadget: GadgetId| {
        leaning.is_of_use(gadget) && player.stable.draft.iter().all(|card| card.gadget.id != gadget)
    };
    let is_salvage = |id| is_new(id) && !career.is_a_legend(id) && !career.closed.gadgets.contains(&id);
    let spoils = beaten.into_iter().flat_map(|bench| &bench.robots).flat_map(|robot| &robot.build.gadgets);
    let spoils: Vec<GadgetId> = spoils.map(|owned| owned.id).filter(|&id| is_salvage(id)).collect();
    let salvage = spoils.get(dice.below(spoils.len())).copied();

    let others = count - usize::from(salvage.is_some());
    let favour = |gadget: &Gadget| {
        if is_new(gadget.id) && Some(gadget.id) != salvage { leaning.toward(gadget) } else { 0 }
    };
    let others = draw_favouring(career, others, favour, dice);
    let tuned = career.finds.tuned + player.perks(rules).sum(Benefit::TunedCards);
    let card = |id: GadgetId| DraftCard {
        gadget: OwnedGadget { id, is_tuned: dice.chance(tuned) },
        is_salvage: Some(id) == salvage,
    };
    others.into_iter().chain(salvage).map(card).collect()
}

impl View<'_> {
    /// What fresh cards might be. The dice are the asker's own, so this tells nothing of the real ones.
    pub fn imagined_cards(&self, dice: &mut dyn Dice) -> Vec<OwnedGadget> {
        let drawn = |(career, division)| draw_cards(self.me(), self.rules(), career, division, dice);
        self.career().zip(self.division()).into_iter().flat_map(drawn).map(|card| card.gadget).collect()
    }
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
    ensure_room_for(gadget, me, career)?;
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
    let (hand, leaning) = (&situation.me.stable.draft, Leaning::new(situation.me, terms.career));
    let is_left = |gadget: &Gadget| {
        terms.career.weight_of(gadget) > 0
            && leaning.is_of_use(gadget.id)
            && hand.iter().all(|card| card.gadget.id != gadget.id)
    };
    ensure(terms.career.gadgets.iter().any(is_left), || Refusal::NoFreshCards)?;
    let cost = terms.cost;
    situation.me.afford(cost)?;
    Ok(Quote::at_once(cost, Terms::Redraft(terms)))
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
