//! The garage: repairing, upgrading and selling.

use super::Play;
use crate::domain::command::Command;
use crate::domain::decide::Terms;
use crate::domain::ids::RobotId;
use crate::domain::robots::Robot;
use crate::plain::prompts::Choices;
use crate::plain::{Asked, Leave};
use crate::session::jobs::{Job, coming_upgrade, jobs};
use crate::session::player_move::{self, Next, OfferAnswers};
use crate::session::wording;
use crate::text::say;

#[derive(Clone, Copy)]
enum Reply {
    Accept,
    AskAgain,
    Reject,
}

impl Play<'_> {
    pub(super) fn robot_choices(&self, robots: &[Robot]) -> Choices<RobotId> {
        robots.iter().map(|robot| (self.reports().robot(robot), robot.id)).collect()
    }

    fn own_robot(&self, id: RobotId) -> Asked<&Robot> {
        self.session.view().me().robot(id).ok_or(Leave::Back)
    }

    pub(super) fn garage(&mut self) -> Asked {
        let (prompter, view, text) = self.parts();
        prompter.tell_all(coming_upgrade(&view, text));
        self.visit(
            |play| {
                let (_, view, text) = play.parts();
                Ok((say!(text, "title-your-robots"), play.robot_choices(&view.me().robots)))
            },
            Self::workshop,
        )
    }

    fn workshop(&mut self, id: RobotId) -> Asked {
        let ((prompter, view, text), robot) = (self.parts(), self.own_robot(id)?);
        prompter.tell(self.reports().robot_details(robot));
        let paid = view.paid_for(robot);
        prompter.tell_all(paid.is_positive().then(|| say!(text, "plain-paid", paid = paid)));
        self.visit(
            |play| {
                let ((_, view, text), robot) = (play.parts(), play.own_robot(id)?);
                let jobs = jobs(robot, &view, text).into_iter();
                let choices = jobs.map(|job| (play.job_line(&job), job.command));
                Ok((say!(text, "title-workshop", name = robot.name), choices.collect()))
            },
            |play, command| play.do_job(id, &command),
        )
    }

    fn do_job(&mut self, id: RobotId, command: &Command) -> Asked {
        let ((prompter, view, text), robot) = (self.parts(), self.own_robot(id)?);
        let job =
            jobs(robot, &view, text).into_iter().find(|job| job.command == *command).ok_or(Leave::Back)?;
        let next = job.begin(robot, &view, text)?;
        let is_work = view.quote(command).is_ok_and(|quote| matches!(quote.terms, Terms::Work(_)));
        if is_work && matches!(next, Next::Do(_)) {
            prompter.tell(self.job_line(&job));
            prompter.confirm()?;
        }
        self.go(next)
    }

    fn job_line(&self, job: &Job) -> String {
        let (_, view, text) = self.parts();
        let quote = view.quote(&job.command);
        let gives = match quote.as_ref().map(|quote| &quote.terms) {
            Ok(Terms::Offer(range)) => {
                let [low, high] = [range.lowest, range.highest].map(|offer| text.money_whole(offer));
                say!(text, "plain-offer-range", low = low, high = high)
            }
            _ => job.gives.clone(),
        };
        let mut parts = Vec::from_iter((!gives.is_empty()).then_some(gives));
        parts.extend((!job.cost.is_empty()).then(|| say!(text, "plain-costs", cost = job.cost)));
        match quote {
            Ok(quote) => {
                if let Terms::Work(work) = &quote.terms {
                    parts.push(say!(text, "plain-adds", adds = work.adds));
                }
                parts.push(say!(text, "plain-takes", time = text.duration(quote.seconds)));
            }
            Err(refusal) => parts.push(text.refusal(&refusal)),
        }
        format!("{}: {}", job.name, parts.join("; "))
    }

    pub(super) fn haggle(&mut self, robot: RobotId) -> Asked {
        let (prompter, view, text) = self.parts();
        let offered = self.own_robot(robot)?;
        let (terms, rejection) = wording::offer(offered, &view, text);
        prompter.tell_all(terms.into_iter().chain([rejection]));
        let OfferAnswers { accept, ask_again, reject } = player_move::offer_answers(robot);
        let mut replies = vec![
            (say!(text, "do-accept"), Reply::Accept),
            (say!(text, "do-ask-again"), Reply::AskAgain),
            (say!(text, "do-reject"), Reply::Reject),
        ];
        replies.retain(|(_, reply)| !matches!(reply, Reply::AskAgain) || player_move::may_ask_again(&view));
        let title = say!(text, "title-offer", name = offered.name);
        let mut was_listed = false;
        let player_move = loop {
            match prompter.menu(&title, replies.clone(), &mut was_listed)? {
                Reply::AskAgain => break ask_again,
                Reply::Reject => break reject,
                Reply::Accept => {
                    let offer = view.me().offer_for(robot).unwrap_or_default();
                    prompter.tell(say!(text, "plain-sale", name = offered.name, offer = offer));
                    match prompter.confirm() {
                        Ok(()) => break accept,
                        declined => prompter.stay(declined)?,
                    }
                }
            }
        };
        self.carry_out(player_move)
    }
}
