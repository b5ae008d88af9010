//! What the winter will take of a stop's goods, told while there is still time not to buy them.

use super::wording::Place;
use crate::domain::rules::{Benefit, StopKind};
use crate::text::say;

const DAYS_OF_WARNING: u32 = 2;

/// On the last days of a season that another may follow.
pub(super) fn warning(Place { stop, view, career, text, .. }: Place) -> Option<String> {
    view.progress().filter(|progress| progress.season() < progress.last_season)?;
    view.rules().last_day().filter(|last| view.day().0 + DAYS_OF_WARNING > last.0)?;
    let (me, rules) = (view.me(), view.rules());
    match stop.kind {
        StopKind::Workshop => {
            let most = career.power_cap.times_down(career.ladder.after_winter);
            Some(say!(text, "stop-winter-power", most = most))
        }
        StopKind::Forge if me.perks(rules).count(Benefit::KeepTuning) == 0 => {
            Some(say!(text, "stop-winter-tuning"))
        }
        StopKind::Dealer => Some(say!(text, "stop-winter-truck", holds = me.truck_holds(rules))),
        StopKind::Exchange => Some(say!(text, "stop-winter-money")),
        _ => None,
    }
}
