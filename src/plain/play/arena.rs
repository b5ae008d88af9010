//! Fights: whom, with which robot, and for how much.

use super::Play;
use crate::domain::command::{Command, Funds};
use crate::domain::decide::{Quote, Terms};
use crate::domain::event::Place;
use crate::domain::ids::RobotId;
use crate::domain::robots::{Matchup, Robot};
use crate::domain::sorting::Arrange;
use crate::domain::tournament::scoring::{self, Barred};
use crate::plain::Asked;
use crate::plain::prompts::Choices;
use crate::session::opponents::{Source, bout_on};
use crate::session::position::guard_on;
use crate::session::problem::Problem;
use crate::session::slip::{ProposedFight, USUAL_BET};
use crate::session::{deed, forms, points, wording};
use crate::text::say;

/// Whom the fight menu is about. The rest of the fight is on the bet slip.
#[derive(Clone, Copy)]
struct Target {
    source: Source,
    opponent: RobotId,
}

type Step<'a> = fn(&mut Play<'a>, &mut Target) -> Asked;

impl<'a> Play<'a> {
    pub(super) fn arena(&mut self) -> Asked {
        self.visit(|play| Ok(play.sources()), Self::fight_at)
    }

    fn sources(&self) -> (String, Choices<Source>) {
        let (_, view, text) = self.parts();
        let line = |source: Source| {
            let note = match (source, source.tournament().and_then(|id| view.edition(id))) {
                (_, Some(edition)) => self.tournament_status(&edition.rules),
                (Source::Sponsor, _) => say!(text, "undone-bouts", bouts = source.opponents(&view).len()),
                _ => say!(text, "bare-fight-note"),
            };
            (format!("{}: {note}", source.title(&view, text)), source)
        };
        (say!(text, "do-arena"), Source::all(&view).into_iter().map(line).collect())
    }

    pub(super) fn fight_at(&mut self, source: Source) -> Asked {
        source.tournament().map_or(Ok(()), |tournament| self.get_in(tournament))?;
        self.slip.turn_to(source);
        if self.is_career() {
            loop {
                let opponent = self.choose_a_fight(source)?;
                let outcome = self.face(Target { source, opponent });
                self.prompter.stay(outcome)?;
            }
        }
        self.visit(
            |play| play.opponents(source),
            |play, opponent| {
                play.slip.change_opponent(source);
                play.face(Target { source, opponent })
            },
        )
    }

    /// Stays at the fight menu for as long as this opponent can be fought.
    fn face(&mut self, mut target: Target) -> Asked {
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
            let steps = self.fight_menu();
            let step = prompter.menu(&say!(text, "plain-fight"), steps, &mut self.was_fight_menu_listed)?;
            let outcome = step(self, &mut target);
            self.prompter.stay(outcome)?;
        }
        Ok(())
    }

    fn fight_menu(&self) -> Choices<Step<'a>> {
        let text = &self.prompter.text;
        let mut steps: Choices<Step<'a>> = vec![
            (say!(text, "do-fight"), Self::fight),
            (say!(text, "plain-change-bet"), Self::choose_bet),
            (say!(text, "do-other-robot"), Self::choose_robot),
            (say!(text, "plain-other-opponent"), Self::choose_opponent),
        ];
        if self.is_career() {
            steps.push((say!(text, "plain-both-robots"), Self::describe_both));
            steps.push((say!(text, "plain-mend-team"), |play, _| play.mend_the_team()));
        } else {
            steps.push((say!(text, "plain-change-funds"), Self::choose_funds));
            steps.push((say!(text, "plain-run"), Self::run));
        }
        steps.push((say!(text, "do-repair"), Self::repair));
        steps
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
        // A fight in a Career clears the slip, and the next is chosen afresh.
        let is_done = self.is_career() && self.slip.robot.is_none();
        !is_done && !self.is_spent(source) && opponents.iter().any(|robot| robot.id == opponent)
    }

    fn proposed(&self, target: Target) -> ProposedFight<'_> {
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

    /// The sponsor's bouts keep their order; any other list has the weakest first.
    fn opponents(&self, source: Source) -> Asked<(String, Choices<RobotId>)> {
        let (_, view, text) = self.parts();
        let title = source.title(&view, text);
        if self.is_spent(source) {
            return Err(say!(text, "plain-no-attempts", title = title).into());
        }
        let mut opponents = source.opponents(&view);
        if source != Source::Sponsor {
            opponents.arrange_by_key(|opponent| opponent.strength());
        }
        // The odds are those that choosing would lead to, but only a choice changes the slip.
        let mut slip = self.slip.clone();
        slip.change_opponent(source);
        let mut choices = Vec::new();
        let mut named = None;
        for opponent in opponents {
            let robot = slip.robot_for(&view, source, Some(opponent)).ok_or(Problem::NoRobot)?;
            let line = say!(
                text,
                "plain-challenge",
                opponent = self.opponent(opponent),
                same = named.replace(robot.id) == Some(robot.id) && source != Source::Sponsor,
                robot = robot.name,
                odds = self.odds(source, view.matchup(robot, opponent))
            );
            choices.push((line, opponent.id));
        }
        Ok((title, choices))
    }

    fn opponent(&self, robot: &Robot) -> String {
        let (_, view, text) = self.parts();
        let mut parts = vec![say!(text, "plain-made-by", name = robot.name, maker = robot.maker)];
        if let Some((_, Place::Player(owner))) = view.robots().find(|(other, _)| other.id == robot.id) {
            parts.push(say!(text, "plain-owner", name = text.player(&view, owner)));
        }
        let condition = text.condition(robot.condition());
        parts.push(say!(text, "plain-fitness", power = robot.effective(), condition = condition));
        parts.join(", ")
    }

    fn choose_opponent(&mut self, target: &mut Target) -> Asked {
        if self.is_career() {
            target.opponent = self.choose_a_fight(target.source)?;
            return Ok(());
        }
        let (title, opponents) = self.opponents(target.source)?;
        target.opponent = self.prompter.choose(&title, opponents)?;
        self.slip.change_opponent(target.source);
        Ok(())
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

    fn choose_funds(&mut self, _: &mut Target) -> Asked {
        let (prompter, view, text) = self.parts();
        let held = |funds| view.me().funds(funds, view.rules());
        let line =
            |funds: Funds| (format!("{}: {}", text.say_of("funds", funds), text.money(held(funds))), funds);
        let funds = prompter
            .choose(&say!(text, "do-funds"), [Funds::Cash, Funds::Bonus, Funds::Ticket].map(line).into())?;
        if !funds.is_cash() && held(funds).is_zero() {
            return Err(say!(text, "plain-no-funds").into());
        }
        self.slip.funds = funds;
        Ok(())
    }

    fn terms(&self, target: Target) -> Result<String, Problem> {
        let (_, view, text) = self.parts();
        let Quote { terms: Terms::Fight(terms), seconds, .. } =
            view.quote(&self.proposed(target).command()?)?
        else {
            return Err(Problem::NoOpponent);
        };
        if self.is_career() {
            return Ok(self.career_terms(&terms));
        }
        let matchup = terms.matchup;
        Ok(say!(
            text,
            "plain-terms",
            robot = matchup.robot.name,
            condition = text.condition(matchup.robot.condition()),
            opponent = matchup.opponent.name,
            bet = text.money(terms.bet),
            funds = text.say_of("funds", terms.funds),
            chance = wording::chance_against(matchup.opponent, terms.chance, &view, text),
            winnings = wording::winnings(&terms, text).join(" "),
            costs = wording::fight_costs(&terms, seconds, view.rules(), text)
        ))
    }

    fn describe_both(&mut self, target: &mut Target) -> Asked {
        let matchup = self.proposed(*target).matchup(&self.session.view()).ok_or(Problem::NoOpponent)?;
        let robots = [matchup.robot, matchup.opponent].map(|robot| self.reports().build_in_full(robot));
        self.prompter.tell_all(robots.concat());
        Ok(())
    }

    fn hand_in(&mut self, target: Target) -> Result<Command, Problem> {
        let view = self.session.view();
        let proposed = self.slip.propose(&view, target.source, view.robot(target.opponent));
        let command = proposed.command()?;
        self.slip.hand_in(&proposed, &view);
        Ok(command)
    }

    fn fight(&mut self, target: &mut Target) -> Asked {
        let fight = self.hand_in(*target)?;
        self.go(deed::fight(fight, &self.session.view(), &self.prompter.text)?)
    }

    fn run(&mut self, target: &mut Target) -> Asked {
        let fight = self.hand_in(*target)?;
        self.go(forms::run_of_fights(fight, &self.session.view(), &self.prompter.text)?)
    }

    fn repair(&mut self, target: &mut Target) -> Asked {
        let robot = self.proposed(*target).robot.ok_or(Problem::NoRobot)?;
        self.go(forms::repair(robot, &self.session.view(), &self.prompter.text)?)
    }
}
