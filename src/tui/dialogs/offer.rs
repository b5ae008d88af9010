//! The house's standing offer for a robot.

use super::notice::Notice;
use crate::domain::ids::RobotId;
use crate::session::{player_move, wording};
use crate::text::say;
use crate::tui::keys::Action;
use crate::tui::pane::Scene;

pub fn offer(robot: RobotId, scene: &Scene) -> Option<Notice> {
    let Scene { view, text, theme, .. } = scene;
    let amount = view.me().offer_for(robot)?;
    let answers = player_move::offer_answers(robot);
    let robot = view.me().robot(robot)?;
    let (terms, rejection) = wording::offer(robot, view, text);
    let mut notice = Notice::new(say!(text, "title-offer", name = robot.name), 66)
        .headed(text.money_whole(amount), theme.gold)
        .saying(terms, theme.base)
        .saying([rejection], theme.faint)
        .choice(Action::Confirm.called("accept"), answers.accept.into());
    if player_move::may_ask_again(view) {
        notice = notice.choice(Action::AskAgain.shown(), answers.ask_again.into());
    }
    Some(notice.choice(Action::Reject.shown(), answers.reject.into()).or_back("later"))
}
