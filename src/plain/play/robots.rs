//! The garage and the yard: repairing, upgrading, selling and bidding.

use super::Play;

use crate::domain::decide::Terms;
use crate::domain::ids::RobotId;
use crate::domain::robots::Robot;
use crate::domain::robots::yard::next_arrival;
use crate::plain::{Asked, Leave};
use crate::session::deed::{self, Next, OfferAnswers};
use crate::session::jobs::{Job, jobs};
use crate::session::{forms, wording};
use crate::text::say;

impl Play<'_> {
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
        let next = job.begin(robot, &view, text)?;
        if view.quote(&job.command).is_ok_and(|quote| matches!(quote.terms, Terms::Work(_)))
            && matches!(next, Next::Do(_))
        {
            prompter.tell(self.job_line(&job));
            prompter.confirm()?;
        }
        self.go(next)
    }

    fn job_line(&self, job: &Job) -> String {
        let text = &self.prompter.text;
        let mut parts = Vec::from_iter((!job.gives.is_empty()).then(|| job.gives.clone()));
        parts.extend((!job.cost.is_empty()).then(|| say!(text, "plain-costs", cost = job.cost)));
        match self.session.view().quote(&job.command) {
            Ok(quote) => {
                if let Terms::Work(work) = quote.terms {
                    parts.push(say!(text, "plain-adds", adds = work.adds));
                }
                parts.push(say!(text, "plain-takes", time = quote.seconds));
            }
            Err(refusal) => parts.push(text.refusal(&refusal)),
        }
        format!("{}: {}", job.name, parts.join("; "))
    }

    pub(super) fn haggle(&mut self, robot: RobotId) -> Asked {
        let (prompter, view, text) = self.parts();
        let offered = view.me().robot(robot).ok_or(Leave::Back)?;
        let (terms, rejection) = wording::offer(offered, &view, text);
        prompter.tell_all(terms.into_iter().chain([rejection]));
        let OfferAnswers { accept, ask_again, reject } = deed::offer_answers(robot);
        let answers = vec![
            (say!(text, "do-accept"), accept),
            (say!(text, "do-ask-again"), ask_again),
            (say!(text, "do-reject"), reject),
        ];
        let deed = prompter.choose(&say!(text, "title-offer", name = offered.name), answers)?;
        self.carry_out(deed)
    }

    pub(super) fn yard(&mut self) -> Asked {
        let (prompter, view, text) = self.parts();
        let rules = view.rules();
        let wait = next_arrival(rules, view.tick()).map(|tick| rules.clock.time_of(tick) - view.now());
        prompter.tell_all(wait.map(|wait| say!(text, "yard-next", wait = wait)));
        let robot = self.pick_robot(&say!(text, "title-for-sale"), view.yard())?;
        self.go(forms::bid(robot, &view, text)?)
    }
}
