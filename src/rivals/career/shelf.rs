//! What gaining, tuning or losing one gadget would do to a stable, over the rest of the season.

use std::cell::{OnceCell, RefCell};

use super::Manager;
use super::judge::Judge;
use super::layout::{Layout, Spot};
use super::search::Found;
use crate::domain::career::build::OwnedGadget;
use crate::domain::command::Command;
use crate::domain::ids::GadgetId;
use crate::domain::robots::Robot;
use crate::domain::rules::{Recipe, TEAM};
use crate::domain::sorting::Arrange;
use crate::rivals::estimate::best;

/// The merit of a gadget that does no better than those which have the slots: it may suit another opponent, or a later slot.
const AS_A_SPARE: f64 = 0.04;
/// The chance of reaching a forge in a day, and at best.
const A_FORGE_A_DAY: f64 = 0.25;
const A_FORGE: f64 = 0.75;
/// The chance of finding the other half of a recipe in time.
const THE_OTHER_HALF: f64 = 0.4;

/// Nothing is worked out until it is asked for, since most looks at the map need little of it.
pub struct Shelf<'m, 'a> {
    manager: &'m Manager<'a>,
    days: f64,
    stable: OnceCell<(Judge<'m, 'a>, Found<'a>)>,
    /// What the stable loses with each gadget of its team, the least first.
    losses: OnceCell<Vec<(Spot, f64)>>,
    gains: RefCell<Vec<(OwnedGadget, f64)>>,
}

impl<'a> Manager<'a> {
    /// `days` are those on which the gadgets will earn.
    pub(super) fn shelf(&self, days: f64) -> Shelf<'_, 'a> {
        Shelf {
            manager: self,
            days,
            stable: OnceCell::new(),
            losses: OnceCell::new(),
            gains: RefCell::default(),
        }
    }
}

impl<'m, 'a> Shelf<'m, 'a> {
    fn stable(&self) -> &(Judge<'m, 'a>, Found<'a>) {
        self.stable.get_or_init(|| {
            let judge = self.manager.judge_for_the_season(self.days.max(0.5));
            let found =
                judge.climb(judge.filled(self.manager.layout()), self.manager.method.tries_beforehand());
            (judge, found)
        })
    }

    /// With its spares in any empty slots, and rearranged as far as its skill goes.
    pub fn layout(&self) -> &Layout<'a> {
        &self.stable().1.0
    }

    /// What another layout would add.
    pub fn gain_by(&self, layout: &Layout<'a>) -> f64 {
        let (judge, (_, merit)) = self.stable();
        judge.merit(layout) - merit
    }

    /// What this change to a robot would add, after so many tries to make the most of it.
    pub fn gain_with(&self, robot: &Robot, change: impl FnOnce(&mut Robot), tries: usize) -> f64 {
        let (judge, (layout, merit)) = self.stable();
        let (mut changed, mut layout) = (robot.clone(), layout.clone());
        change(&mut changed);
        for place in layout.places.iter_mut().filter(|place| place.robot.id == robot.id) {
            place.robot = &changed;
        }
        judge.climb(judge.found(layout), tries).1 - merit
    }

    fn losses(&self) -> &[(Spot, f64)] {
        self.losses.get_or_init(|| {
            let layout = self.layout();
            let on_the_team =
                layout.spots().filter(|spot| matches!(spot, Spot::Slot { place, .. } if *place < TEAM));
            let mut losses =
                Vec::from_iter(on_the_team.map(|spot| (spot, -self.gain_by(&layout.with(spot, None)))));
            losses.arrange_by(|one, other| one.1.total_cmp(&other.1));
            losses
        })
    }

    /// Where a new gadget is worth trying: the team's empty slots, the least useful of each robot that has none, and then the others.
    fn openings(&self) -> Vec<Spot> {
        let (layout, wanted) = (self.layout(), self.manager.method.places());
        let robot_of = |spot: Spot| if let Spot::Slot { place, .. } = spot { place } else { TEAM };
        let mut spots = Vec::from_iter(
            layout.gaps(self.manager.career.slots as usize).filter(|&gap| robot_of(gap) < TEAM),
        );
        if spots.len() < wanted {
            for &(spot, _) in self.losses() {
                spots.extend(
                    Some(spot).filter(|&spot| spots.iter().all(|&other| robot_of(other) != robot_of(spot))),
                );
            }
        }
        if spots.len() < wanted {
            let others = self.losses().iter().map(|&(spot, _)| spot).filter(|spot| !spots.contains(spot));
            spots.extend(Vec::from_iter(others));
        }
        spots.truncate(wanted);
        spots
    }

    /// The best that it can do with a gadget more, in this layout.
    fn best_with(
        &self,
        layout: &Layout<'a>,
        gadget: OwnedGadget,
        spots: impl IntoIterator<Item = Spot>,
    ) -> f64 {
        let placed = |spot: Spot| {
            let mut layout = layout.clone();
            let displaced = layout.put(spot, Some(gadget));
            layout.spares.extend(displaced);
            self.gain_by(&layout)
        };
        spots.into_iter().map(placed).fold(f64::MIN, f64::max)
    }

    pub fn gain_from(&self, gadget: OwnedGadget) -> f64 {
        let Manager { me, career, method, .. } = self.manager;
        if !method.uses_gadgets {
            return 0.0;
        }
        if me.would_merge(gadget.id, career) {
            return self.gain_from_tuning(gadget.id);
        }
        if let Some(&(_, gain)) = self.gains.borrow().iter().find(|known| known.0 == gadget) {
            return gain;
        }
        let gain = self.best_with(self.layout(), gadget, self.openings()).max(0.0);
        let gain = gain + self.promise_of_a_legend(gadget, gain) + AS_A_SPARE;
        self.gains.borrow_mut().push((gadget, gain));
        gain
    }

    /// Beyond its own `gain`, if it is half of a recipe, and a forge and the other half may still come.
    fn promise_of_a_legend(&self, gadget: OwnedGadget, gain: f64) -> f64 {
        let Manager { me, career, method, .. } = self.manager;
        let more = |recipe: &Recipe| {
            let has_both = me.owns(recipe.partner_of(gadget.id)?);
            let chance = if has_both { 1.0 } else { f64::from(method.is_patient) * THE_OTHER_HALF };
            let made = OwnedGadget { id: recipe.id, ..gadget };
            (chance > 0.0 && !me.owns(recipe.id))
                .then(|| chance * (self.gain_from_fusing(recipe.from, made) - gain))
        };
        let most = career.recipes.iter().filter_map(more).fold(0.0, f64::max);
        let days = self.days + self.manager.days_of_later_seasons();
        most * (A_FORGE_A_DAY * days).min(A_FORGE) * method.habits.skill
    }

    pub fn gain_from_tuning(&self, id: GadgetId) -> f64 {
        let (layout, tuned) = (self.layout(), OwnedGadget { id, is_tuned: true });
        match layout.spot_of(id).filter(|&spot| layout.at(spot) != Some(tuned)) {
            Some(spot @ Spot::Spare(_)) => {
                self.best_with(&layout.with(spot, None), tuned, self.openings()).max(0.0)
            }
            Some(spot) => self.gain_by(&layout.with(spot, Some(tuned))).max(0.0),
            None => 0.0,
        }
    }

    /// Of giving up these two for another. The slot that this frees will be filled in time.
    pub fn gain_from_fusing(&self, [one, other]: [GadgetId; 2], made: OwnedGadget) -> f64 {
        let mut layout = self.layout().clone();
        for id in [one, other] {
            layout.spot_of(id).and_then(|spot| layout.put(spot, None));
        }
        let freed = self.layout().spots().count()
            - self.layout().spares.len()
            - (layout.spots().count() - layout.spares.len());
        let refilled = if freed > 1 { self.losses().first().map_or(0.0, |&(_, loss)| loss) } else { 0.0 };
        let spots = if freed == 0 {
            self.openings()
        } else {
            layout.gaps(self.manager.career.slots as usize).collect()
        };
        self.best_with(&layout, made, spots) + refilled
    }

    /// Nothing, unless it is on the team.
    pub fn loss_of(&self, id: GadgetId) -> f64 {
        let is_it = |&&(spot, _): &&(Spot, f64)| self.layout().at(spot).is_some_and(|owned| owned.id == id);
        self.losses().iter().find(is_it).map_or(0.0, |&(_, loss)| loss.max(0.0)) + AS_A_SPARE
    }

    /// So many of its gadgets as go best together, without their tuning. It gives up the least useful in turn.
    pub fn best_few(&self, count: usize) -> Vec<GadgetId> {
        let (judge, mut layout) = (&self.stable().0, self.layout().clone());
        for spot in Vec::from_iter(layout.spots()) {
            layout.put(spot, layout.at(spot).map(|owned| OwnedGadget::new(owned.id)));
        }
        while layout.spots().count() > count {
            let Some((rest, _)) = best(layout.spots().map(|spot| judge.found(layout.with(spot, None))))
            else {
                break;
            };
            layout = rest;
        }
        layout.spots().filter_map(|spot| layout.at(spot)).map(|owned| owned.id).collect()
    }

    /// The sale of its worst spare, if the locker is full. Telling which is worst takes skill.
    pub fn making_room(&self) -> Option<Command> {
        let Manager { me, career, method, .. } = self.manager;
        let locker = Some(&me.stable.locker).filter(|locker| locker.len() >= career.locker as usize)?;
        let worth = |owned: OwnedGadget| match self.layout().spot_of(owned.id) {
            Some(spot @ Spot::Spare(_)) => {
                let gain = self.best_with(&self.layout().with(spot, None), owned, self.openings());
                gain + self.promise_of_a_legend(owned, gain.max(0.0))
            }
            _ => f64::MAX,
        };
        let (gadget, _) =
            best(locker.iter().take(2 * method.places()).map(|&owned| (owned.id, -worth(owned))))?;
        Some(Command::SellGadget { gadget })
    }
}
