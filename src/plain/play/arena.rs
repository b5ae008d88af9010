//! Fights: whom, with which robot, and for how much.

use super::Play;
use crate::domain::command::{Command, Funds};
use crate::domain::decide::{Quote, Terms};
use crate::domain::ids::RobotId;
use crate::domain::robots::{Matchup, Robot};
use crate::domain::tournament::scoring::{self, Barred};
use crate::plain::Asked;
use crate::plain::prompts::Choices;
use crate::session::opponents::{Source, bout_on};
use crate::session::position::guard_on;
use crate::session::problem::Problem;
use crate::session::slip::{ProposedFight, USUAL_BET};
use crate::session::{forms, player_move, points, wording};
use crate::text::say;

/// Whom the fight menu is about. The rest of the fight is on the bet slip.
#[derive(Clone, Copy)]
pub(super) struct Target {
    pub source: Source,
    pub opponent: RobotId,
}

type Step<'a> = fn(&mut Play<'a>, &mut Target) -> Asked;

impl<'a> Play<'a> {
    /// Enters a tournament first, if that is what the list is.
    pub(super) fn turn_to(&mut self, source: Source) -> Asked {
        source.tournament().map_or(Ok(()), |tournament| self.get_in(tournament))?;
        self.slip.turn_to(source);
        Ok(())
    }

    /// Stays at the fight menu for as long as this opponent can be fought.
    pub(super) fn face(&mut self, mut target: Target) -> Asked {
        let mut told = None;
        let mut noted = Vec::new();
        while self.can_fight(target) {
            let (prompter, text) = (&*self.prompter, &self.prompter.text);
            let notes = self.notes(target.source);
            prompter.tell_all(notes.iter().filter(|note| !noted.contains(*note)).cloned());
            noted = notes;
            let terms = self.terms(target).unwrap_or_else(|problem| problem.describe(text));
            if told.replace(terms.clone()).as_ref() != Some(&terms) {
                prompter.tell(terms);
            }
            let steps = self.steps();
            let step = prompter.menu(&say!(text, "plain-fight"), steps, &mut self.was_fight_menu_listed)?;
            let outcome = step(self, &mut target);
            self.prompter.stay(outcome)?;
        }
        Ok(())
    }

    fn steps(&self) -> Choices<Step<'a>> {
        let steps: [(_, Step<'a>); 7] = [
            ("do-fight", Self::fight),
            ("plain-change-bet", Self::choose_bet),
            ("do-other-robot", Self::choose_robot),
            ("plain-other-opponent", Self::choose_opponent),
            ("plain-change-funds", Self::choose_funds),
            ("plain-run", Self::run),
            ("do-repair", Self::repair),
        ];
        steps.into_iter().map(|(key, step)| (say!(self.prompter.text, key), step)).collect()
    }

    /// A short tournament's countdown and segments.
    fn notes(&self, source: Source) -> Vec<String> {
        let (_, view, text) = self.parts();
        let Some(edition) = source.tournament().and_then(|id| view.edition(id)) else { return Vec::new() };
        let segments = points::segments(&view, edition, text).map(|line| line.replace(" / ", "; "));
        points::countdown(&view, edition, text).into_iter().chain(segments).collect()
    }

    pub(super) fn is_spent(&self, source: Source) -> bool {
        let view = self.session.view();
        let card = source.tournament().and_then(|id| view.edition(id));
        !Source::all(&view).contains(&source) || card.is_some_and(|card| view.attempts_left(card) == 0)
    }

    fn can_fight(&self, Target { source, opponent }: Target) -> bool {
        let opponents = source.opponents(&self.session.view());
        !self.is_spent(source) && opponents.iter().any(|robot| robot.id == opponent)
    }

    pub(super) fn proposed(&self, target: Target) -> ProposedFight<'_> {
        let view = self.session.view();
        self.slip.propose(&view, target.source, view.robot(target.opponent))
    }

    pub(super) fn odds(&self, source: Source, matchup: Matchup) -> String {
        let (_, view, text) = self.parts();
        let (chance, multiple) = (matchup.chance(), text.multiple(matchup.multiple()));
        let said = wording::chance_against(matchup.opponent, chance, &view, text);
        let mut parts = vec![say!(text, "plain-odds", chance = said, multiple = multiple)];
        parts.extend(bout_on(&view, source, matchup.opponent).map(|bout| {
            let (least, most, suits) = (bout.odds.min, bout.odds.max, bout.suits(chance));
            say!(
                text,
                "plain-bout",
                purse = bout.purse,
                stake = bout.stake,
                least = least,
                most = most,
                suits = suits
            )
        }));
        parts.extend(source.tournament().and_then(|id| view.edition(id)).map(|edition| {
            let points = scoring::points(&edition.rules, USUAL_BET, matchup.payout(USUAL_BET), Funds::Cash);
            match guard_on(matchup.opponent, &view, edition) {
                None => say!(text, "plain-points", points = points),
                Some(Barred::Cooldown { wait, .. }) => say!(text, "plain-resting", wait = wait),
                Some(_) => say!(text, "plain-used-up"),
            }
        }));
        parts.join("; ")
    }

    fn choose_robot(&mut self, target: &mut Target) -> Asked {
        let (prompter, view, text) = self.parts();
        let opponent = view.robot(target.opponent).ok_or(Problem::NoOpponent)?;
        let line = |robot: &Robot| {
            let odds = self.odds(target.source, view.matchup(robot, opponent));
            (format!("{}; {odds}", self.reports().robot(robot)), robot.id)
        };
        let robot =
            prompter.choose(&say!(text, "title-your-robots"), view.me().robots.iter().map(line).collect())?;
        self.slip.robot = Some(robot);
        Ok(())
    }

    fn choose_bet(&mut self, target: &mut Target) -> Asked {
        let (prompter, view, text) = self.parts();
        let proposed = self.proposed(*target);
        prompter.tell(say!(text, "bet-afford", most = proposed.most_bet(&view)));
        let suggested = text.money_brief(proposed.bet.clone()?);
        let bet = prompter.ask(&say!(text, "bet-label"), &suggested, |typed| {
            let bet = proposed.read_bet(typed, &view, text)?;
            proposed.check_bet(bet, &view).map_err(Problem::from)
        })?;
        self.slip.set_bet(target.source, bet);
        Ok(())
    }

    fn terms(&self, target: Target) -> Result<String, Problem> {
        let view = self.session.view();
        let Quote { terms: Terms::Fight(terms), seconds, .. } =
            view.quote(&self.proposed(target).command()?)?
        else {
            return Err(Problem::NoOpponent);
        };
        Ok(self.fight_terms(&terms, seconds))
    }

    pub(super) fn hand_in(&mut self, target: Target) -> Result<Command, Problem> {
        let view = self.session.view();
        let proposed = self.slip.propose(&view, target.source, view.robot(target.opponent));
        let command = proposed.command()?;
        self.slip.hand_in(&proposed, &view);
        Ok(command)
    }

    fn fight(&mut self, target: &mut Target) -> Asked {
        let fight = self.hand_in(*target)?;
        self.go(player_move::fight(fight, &self.session.view(), &self.prompter.text)?)
    }

    fn repair(&mut self, target: &mut Target) -> Asked {
        let robot = self.proposed(*target).robot.ok_or(Problem::NoRobot)?;
        self.go(forms::repair(robot, &self.session.view(), &self.prompter.text)?)
    }
}
