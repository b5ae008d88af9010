//! The refit as people make it: where a gadget could go, what else can be changed, and the chance that
//! each would give.

pub mod changes;
mod forecasts;
pub mod lessons;
pub mod places;
pub mod shop;

pub use forecasts::Forecasts;

use crate::domain::career::division::Stage;
use crate::domain::ids::PlayerId;
use crate::domain::seats::Decision;
use crate::domain::view::View;
use crate::text::{Text, say};
use places::{Placement, Spot};

/// Whom this player meets next. During a draft, that is in the next stage.
pub fn next_opponent(view: &View) -> Option<PlayerId> {
    view.next_fixture()?.into_iter().find(|&player| player != view.me().id)
}

fn next_stage(view: &View) -> Option<Stage> {
    let division = view.division()?;
    if view.decision() != Decision::Draft {
        return Some(division.stage);
    }
    division.next_stage(view.rules().last_day()?, view.players().len() as u32)
}

pub fn is_a_day_ahead(view: &View) -> bool {
    matches!(next_stage(view), Some(Stage::Night(_)))
}

/// Whether a match lies ahead whose chance the rules do not show.
pub fn are_odds_hidden(view: &View) -> bool {
    next_opponent(view).is_some() && view.career().is_some_and(|career| !career.forecast)
}

/// Which match is being prepared for.
pub fn heading(view: &View, text: &Text) -> String {
    let (Some(stage), Some(opponent)) = (next_stage(view), next_opponent(view)) else {
        return say!(text, "refit-night-off");
    };
    let rival = text.player(view, opponent);
    match stage {
        Stage::Night(day) => say!(text, "refit-for-night", day = day, rival = rival),
        Stage::SemiFinals => say!(text, "refit-for-semi-final", rival = rival),
        Stage::Final => say!(text, "refit-for-final", rival = rival),
        Stage::Exhibition => say!(text, "refit-for-exhibition", rival = rival),
    }
}

/// Before a playoff, there is nothing to save for.
pub fn playoff_note(view: &View, text: &Text) -> Option<String> {
    (!is_a_day_ahead(view) && view.exhibition().is_none()).then(|| say!(text, "refit-no-day"))
}

/// The spare that would do most in a slot that is empty, if any would do some good, and that slot.
pub fn idle_spare(view: &View, forecasts: &Forecasts) -> Option<(Spot, Placement)> {
    let career = view.career()?;
    let with_its_gap = |spare: Spot| {
        let gadget = career.gadget(spare.gadget(view)?.id)?;
        let mut gaps = places::placements(spare, view, forecasts);
        gaps.retain(|placement| placement.replacing.is_none());
        let gap = places::best(&gaps, view)?;
        // A day's fights and wear can wake a gadget that adds nothing to the chance yet.
        let may_help_later =
            is_a_day_ahead(view) && (gadget.works.by_day() || !gadget.effect.is_in_the_fight());
        let may_help_tonight =
            gap.chance > forecasts.now(view) || (are_odds_hidden(view) && gadget.works.by_night());
        (may_help_later || may_help_tonight).then(|| (spare, gap.clone()))
    };
    let spares = (0..view.me().stable.locker.len()).map(Spot::Locker);
    spares.filter_map(with_its_gap).max_by_key(|(_, gap)| gap.chance)
}

/// What to say, once, to a player who is about to be ready.
pub fn warning(view: &View, forecasts: &Forecasts, text: &Text) -> Option<String> {
    let spare = idle_spare(view, forecasts)?.0.gadget(view)?;
    Some(say!(text, "refit-idle-spare", gadget = text.owned_gadget(spare, view.career()?)))
}

/// The spare that would raise the chance most, in place of another gadget if need be.
pub fn best_spare(view: &View, forecasts: &Forecasts) -> Option<Spot> {
    let spares = (0..view.me().stable.locker.len()).map(Spot::Locker);
    let chances = spares.filter_map(|spare| Some((spare, places::suggested(spare, view, forecasts)?.chance)));
    let gains = chances.filter(|&(_, chance)| places::is_a_gain(forecasts.now(view), chance));
    gains.max_by_key(|&(_, chance)| chance).map(|(spare, _)| spare)
}
