//! The refit as people make it: where a gadget could go, what else can be changed, and what is known of the match.

pub mod changes;
pub mod dry_runs;
pub mod grid;
pub mod lessons;
pub mod places;

use crate::domain::career::build::OwnedGadget;
use crate::domain::career::division::Stage;
use crate::domain::ids::PlayerId;
use crate::domain::view::View;
use crate::session::career::house::Champion;
use crate::text::{Text, say};

/// Whom this player meets next. During a draft, that is in the next stage.
pub fn next_opponent(view: &View) -> Option<PlayerId> {
    view.next_fixture()?.into_iter().find(|&player| player != view.me().id)
}

/// Which match is being prepared for.
pub fn heading(view: &View, text: &Text) -> String {
    let Some((division, opponent)) = view.division().zip(next_opponent(view)) else {
        return say!(text, "refit-night-off");
    };
    let rival = text.player(view, opponent);
    match division.stage {
        Stage::Night(_) if view.is_a_day_ahead() => say!(text, "refit-for-the-day", rival = rival),
        Stage::Night(day) => say!(text, "refit-for-night", day = day, rival = rival),
        Stage::SemiFinals => say!(text, "refit-for-semi-final", rival = rival),
        Stage::Final => say!(text, "refit-for-final", rival = rival),
        Stage::Exhibition => say!(text, "refit-for-exhibition", rival = rival),
    }
}

/// Who tonight's rival is, if they are the champion.
pub fn champion_ahead(view: &View, text: &Text) -> Option<Champion> {
    Champion::of(view, text).filter(|champion| Some(champion.seat) == next_opponent(view))
}

/// The first spare for which a robot of the team has an empty slot.
pub fn idle_spare(view: &View) -> Option<OwnedGadget> {
    let (me, slots) = (view.me(), view.career()?.slots as usize);
    let has_room = |spare: &OwnedGadget| {
        me.team().iter().any(|robot| robot.build.gadgets.len() < slots && !robot.build.has(spare.id))
    };
    me.stable.locker.iter().copied().find(has_room)
}

/// That there is such a spare.
pub fn reminder(view: &View, text: &Text) -> Option<String> {
    Some(say!(text, "refit-idle-spare", gadget = text.owned_gadget(idle_spare(view)?, view.career()?)))
}
