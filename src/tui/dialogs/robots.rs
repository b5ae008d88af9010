//! Repairing, selling and bidding.

use super::ask::{Ask, presets};
use super::notice::Notice;
use crate::domain::command::Command;
use crate::domain::robots::Robot;
use crate::domain::units::Wear;
use crate::session::moments;
use crate::text::say;
use crate::tui::keys::Action;
use crate::tui::pane::{Intent, Scene};
use crate::tui::widgets::form::Entry;

pub fn repair(robot: Option<&Robot>, scene: &Scene) -> Intent {
    let text = scene.text;
    let Some(robot) = robot.cloned() else { return Intent::Refuse(say!(text, "no-robot")) };
    if let Some(obstacle) = scene.obstacle(&Command::Repair { robot: robot.id, points: Some(Wear(1)) }) {
        return Intent::Refuse(obstacle);
    }
    let entries =
        vec![Entry::field(say!(text, "entry-points"), "max", presets(["max", "5", "10", "25", "50%"]))];
    let heading = (say!(text, "title-repair", name = robot.name), "repair");
    Ask::open(heading, entries, 5, move |form, _, facts| facts.repair(&robot, form.text(0)).map(Intent::from))
}

/// The house's standing offer for a robot.
pub fn offer(robot: &Robot, scene: &Scene) -> Intent {
    let Scene { view, text, theme, .. } = scene;
    let (id, reject) = (robot.id, Command::RejectOffer { robot: robot.id });
    let (terms, rejection) = moments::offer(robot, view, text);
    let notice = Notice::new(say!(text, "title-offer", name = robot.name), 66)
        .headed(text.money_whole(view.me().offer_for(robot.id).unwrap_or_default()), theme.gold)
        .saying(terms, theme.base)
        .saying([rejection], theme.faint)
        .choice(Action::Confirm.called("accept"), Command::AcceptOffer { robot: id }.into())
        .choice(Action::AskAgain.shown(), Intent::Do(vec![reject.clone(), Command::AskOffer { robot: id }]))
        .choice(Action::Reject.shown(), reject.into());
    Intent::open(notice.or_back("later"))
}

pub fn bid(robot: &Robot, scene: &Scene) -> Intent {
    let (text, rules, robot) = (scene.text, scene.view.rules(), robot.clone());
    if let Some(obstacle) = scene.obstacle(&Command::Bid { robot: robot.id, amount: rules.yard.min_bid }) {
        return Intent::Refuse(obstacle);
    }
    let entries = vec![
        Entry::field(say!(text, "entry-bid"), "55%", presets(["25%", "40%", "55%", "70%", "85%", "max"])),
        Entry::choice(
            say!(text, "entry-tries"),
            vec![say!(text, "tries-once"), say!(text, "tries-until")],
            0,
        ),
        Entry::field(say!(text, "entry-budget"), "100", presets(["50", "100", "250"])),
    ];
    Ask::open((say!(text, "title-bid", name = robot.name), "bid"), entries, 8, move |form, _, facts| {
        let bid = facts.bid(&robot, form.text(0))?;
        if form.chosen(1) == 0 { Ok(bid.into()) } else { facts.bids(&bid, form.text(2)).map(Intent::Repeat) }
    })
}
