//! What a sitting adds to its player's [finds](Finds) as the game goes on.

use super::aftermath::Moment;
use super::career::fame::built_in_rules;
use crate::domain::career::progress::Sequel;
use crate::domain::career::shared_stable::SharedStable;
use crate::domain::career::town::{Stock, Stop};
use crate::domain::ids::{GadgetId, Seed};
use crate::domain::robots::Robot;
use crate::domain::rules::{Feat, StopKind};
use crate::domain::seats::Decision;
use crate::domain::view::View;
use crate::game::labels::{Labels, Unranked};
use crate::store::Home;
use crate::store::finds::{Find, Finds};

#[derive(Default)]
pub struct Collector {
    /// As far as this sitting knows them.
    finds: Finds,
    /// Some are not on disk yet, and are tried again after each move.
    is_behind: bool,
}

impl Collector {
    /// Stores what this view shows that is new, and gives what there is to tell of it.
    /// `career` is the game's first seed, if the player may know it.
    pub fn collect(
        &mut self,
        view: &View,
        labels: &Labels,
        career: Option<&Seed>,
        home: &Home,
    ) -> Vec<Moment> {
        if view.career().is_none() || view.exhibition().is_some() {
            return Vec::new();
        }
        let is_earned = is_a_persons_own(labels);
        if !self.is_behind && self.new_in(view, is_earned, career).is_empty() {
            return Vec::new();
        }
        // An earlier sitting or another window may have found them already.
        self.finds.take_in(home);
        let found = self.new_in(view, is_earned, career);
        let feat = |find: &Find| if let Find::Feat { id, .. } = find { Some(*id) } else { None };
        let feats = Vec::from_iter(found.iter().filter_map(feat));
        self.finds.extend(found);
        let trouble = self.finds.store(home).err();
        self.is_behind = trouble.is_some();
        if feats.is_empty() {
            return Vec::new();
        }
        [Moment::Feats(feats)].into_iter().chain(trouble.map(Moment::FeatsNotSaved)).collect()
    }

    pub fn finds(&self) -> &Finds {
        &self.finds
    }

    fn new_in(&self, view: &View, is_earned: bool, career: Option<&Seed>) -> Vec<Find> {
        let mut found = Vec::from_iter(gadgets_in_sight(view).into_iter().map(Find::Gadget));
        if let Some(rules) = view.career().filter(|_| is_earned) {
            let legends = rules.recipes.iter().map(|recipe| recipe.id);
            found.extend(legends.filter(|&id| view.me().owns(id)).map(Find::Recipe));
            let attempt = |feat: &Feat| match view.progress_with(feat) {
                count if count < feat.goal() => Find::Attempt { feat: feat.id, count },
                _ => Find::Feat { id: feat.id, career: career.cloned() },
            };
            found.extend(rules.feats.iter().filter(|feat| !self.finds.has_earned(feat.id)).map(attempt));
            found.extend(winning_stable(view).map(|stable| self.finds.next_winner(stable)));
        }
        found.retain(|find| !self.finds.cover(find));
        found
    }
}

/// Feats open things and rank nobody, so any game earns them in which a person made the moves and the seed rolled the dice.
fn is_a_persons_own(labels: &Labels) -> bool {
    [Unranked::Program, Unranked::Refereed, Unranked::OwnDice]
        .iter()
        .all(|one| !labels.unranked.contains(one))
}

/// That of a whole Career which has been won, if it could fight under the built-in rules.
fn winning_stable(view: &View) -> Option<SharedStable> {
    let has_won =
        view.sequel() == Some(Sequel::CareerWon) && view.division()?.champion() == Some(view.me().id);
    let stable = SharedStable::of(view)
        .filter(|_| has_won && view.progress().is_some_and(|one| !one.is_one_season()))?;
    stable.check(built_in_rules()).is_ok().then_some(stable)
}

/// The player's own and those on offer; by day those of the stop that they are at, and at night their rival's.
fn gadgets_in_sight(view: &View) -> Vec<GadgetId> {
    let me = view.me();
    let mut all = Vec::from_iter(me.owned_gadgets().map(|owned| owned.id));
    all.extend(me.stable.draft.iter().map(|card| card.gadget.id));
    if view.decision() == Decision::Action {
        all.extend(view.call().into_iter().flat_map(|(_, stop)| gadgets_at(stop, view)));
    } else if let Some(rival) = view.opponent().and_then(|rival| view.player(rival)) {
        all.extend(fitted_to(rival.robots));
    }
    all
}

fn gadgets_at(stop: &Stop, view: &View) -> Vec<GadgetId> {
    match &stop.stock {
        Stock::Nothing if stop.kind == StopKind::Yard => fitted_to(view.yard()),
        Stock::Nothing | Stock::Caps(_) => fitted_to(&stop.robots),
        Stock::Mould(gadget) => vec![gadget.id],
        Stock::Wares(wares) => wares.iter().map(|item| item.gadget).collect(),
        Stock::Tournament { prize, .. } => prize.iter().map(|prize| prize.id).collect(),
        Stock::Contracts(offers) => offers.iter().filter_map(|offer| Some(offer.gadget?.id)).collect(),
        Stock::Answers { gadgets, .. } => gadgets.iter().flatten().map(|gadget| gadget.id).collect(),
    }
}

fn fitted_to<'r>(robots: impl IntoIterator<Item = &'r Robot>) -> Vec<GadgetId> {
    robots.into_iter().flat_map(|robot| &robot.build.gadgets).map(|owned| owned.id).collect()
}
