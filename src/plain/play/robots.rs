//! The garage and the yard: repairing, upgrading, selling and bidding.

use super::Play;
use crate::domain::command::Command;
use crate::domain::decide::Terms;
use crate::domain::ids::RobotId;
use crate::domain::robots::Robot;
use crate::domain::robots::yard::next_arrival;
use crate::domain::units::Wear;
use crate::plain::{Asked, Leave};
use crate::session::jobs::{Job, jobs};
use crate::session::moments;
use crate::text::say;

impl Play<'_> {
    fn my_robot(&self, id: RobotId) -> Asked<&Robot> {
        self.session.view().me().robot(id).ok_or(Leave::Back)
    }

    fn pick_robot<'a>(&self, title: &str, robots: &'a [Robot]) -> Asked<&'a Robot> {
        let (prompter, reports) = (&*self.prompter, self.reports());
        let robot =
            prompter.choose(title, robots.iter().map(|robot| (reports.robot(robot), robot)).collect())?;
        prompter.tell(reports.robot_details(robot));
        Ok(robot)
    }

    pub(super) fn garage(&mut self) -> Asked {
        let (prompter, view, text) = self.parts();
        let robot = self.pick_robot(&say!(text, "title-your-robots"), &view.me().robots)?;
        let coming = view.rules().upgrades.iter().filter(|upgrade| upgrade.day > view.day());
        let next = coming.min_by_key(|upgrade| upgrade.day);
        prompter.tell_all(
            next.map(|next| {
                say!(text, "upgrade-coming", name = text.named(next.name.as_str()), day = next.day)
            }),
        );
        let choices = jobs(robot, &view, text).into_iter().map(|job| (self.job_line(&job), job));
        let job = prompter.choose(&say!(text, "title-workshop", name = robot.name), choices.collect())?;
        match job.command {
            Command::Repair { robot, .. } => self.repair(robot),
            Command::AcceptOffer { robot } => self.haggle(robot),
            Command::AskOffer { robot } => self.give(&job.command).and_then(|()| self.haggle(robot)),
            _ => {
                self.quote(&job.command)?;
                prompter.tell(self.job_line(&job));
                self.confirm_and_give(&job.command)
            }
        }
    }

    fn job_line(&self, job: &Job) -> String {
        let text = &self.prompter.text;
        let mut parts = Vec::from_iter((!job.gives.is_empty()).then(|| job.gives.clone()));
        parts.extend((!job.cost.is_empty()).then(|| say!(text, "plain-costs", cost = job.cost)));
        match self.quote(&job.command) {
            Ok(quote) => {
                if let Terms::Work(work) = quote.terms {
                    parts.push(say!(text, "plain-adds", adds = work.adds));
                }
                parts.push(say!(text, "plain-takes", time = quote.seconds));
            }
            Err(obstacle) => parts.push(obstacle),
        }
        format!("{}: {}", job.name, parts.join("; "))
    }

    pub(super) fn repair(&mut self, id: RobotId) -> Asked {
        let ((prompter, _, text), robot) = (self.parts(), self.my_robot(id)?);
        self.quote(&Command::Repair { robot: id, points: Some(Wear(1)) })?;
        let question = say!(text, "plain-repair", wear = robot.wear);
        let repair =
            prompter.ask(&question, "max", |typed| self.weigh(|facts| facts.repair(robot, typed)))?;
        self.confirm_and_give(&repair)
    }

    fn haggle(&mut self, robot: RobotId) -> Asked {
        while self.session.view().me().offer_for(robot).is_some() {
            let ((prompter, view, text), offered) = (self.parts(), self.my_robot(robot)?);
            let (terms, rejection) = moments::offer(offered, &view, text);
            prompter.tell_all(terms.into_iter().chain([rejection]));
            let answers = vec![
                (say!(text, "do-accept"), vec![Command::AcceptOffer { robot }]),
                (
                    say!(text, "do-ask-again"),
                    vec![Command::RejectOffer { robot }, Command::AskOffer { robot }],
                ),
                (say!(text, "do-reject"), vec![Command::RejectOffer { robot }]),
            ];
            let commands = prompter.choose(&say!(text, "title-offer", name = offered.name), answers)?;
            commands.iter().try_for_each(|command| self.give(command))?;
        }
        Ok(())
    }

    pub(super) fn yard(&mut self) -> Asked {
        let (prompter, view, text) = self.parts();
        let rules = view.rules();
        let wait = next_arrival(rules, view.tick()).map(|tick| rules.clock.time_of(tick) - view.now());
        prompter.tell_all(wait.map(|wait| say!(text, "yard-next", wait = wait)));
        let robot = self.pick_robot(&say!(text, "title-for-sale"), view.yard())?;
        self.quote(&Command::Bid { robot: robot.id, amount: rules.yard.min_bid })?;
        let (bid, repeats) = loop {
            let question = say!(text, "plain-bid", cash = view.me().cash);
            let bid = prompter.ask(&question, "55%", |typed| self.weigh(|facts| facts.bid(robot, typed)))?;
            let ways = vec![
                (say!(text, "plain-bid-once"), Some(false)),
                (say!(text, "plain-bid-until"), Some(true)),
                (say!(text, "plain-other-amount"), None),
            ];
            if let Some(repeats) = prompter.choose(&say!(text, "title-bid", name = robot.name), ways)? {
                break (bid, repeats);
            }
        };
        if !repeats {
            return self.give(&bid);
        }
        let bids = prompter
            .ask(&say!(text, "plain-budget"), "100", |typed| self.weigh(|facts| facts.bids(&bid, typed)))?;
        self.confirm_and_repeat(bids)
    }
}
