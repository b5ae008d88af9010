//! Fights: whom, with which robot, and for how much.

use super::Play;
use crate::domain::command::{Command, Funds};
use crate::domain::decide::{Quote, Terms};
use crate::domain::ids::RobotId;
use crate::domain::robots::{Matchup, Robot};
use crate::domain::tournament::scoring;
use crate::plain::prompts::Choices;
use crate::plain::{Asked, Leave};
use crate::session::opponents::{Source, bout_on};
use crate::session::problem::Problem;
use crate::session::slip::{ProposedFight, USUAL_BET};
use crate::session::{deed, forms, wording};
use crate::text::say;

/// Whom the fight menu is about. The rest of the fight is on the bet slip.
#[derive(Clone, Copy)]
struct Target {
    source: Source,
    opponent: RobotId,
}

type Step<'a> = fn(&mut Play<'a>, &mut Target) -> Asked;

impl Play<'_> {
    pub(super) fn arena(&mut self) -> Asked {
        let (prompter, view, text) = self.parts();
        let line = |source: Source| {
            let note = match (source, source.tournament().and_then(|id| view.edition(id))) {
                (_, Some(edition)) => self.tournament_status(&edition.rules),
                (Source::Sponsor, _) => say!(text, "undone-bouts", bouts = source.opponents(&view).len()),
                _ => say!(text, "bare-fight-note"),
            };
            (format!("{}: {note}", source.title(&view, text)), source)
        };
        let source =
            prompter.choose(&say!(text, "do-arena"), Source::all(&view).into_iter().map(line).collect())?;
        self.fight_at(source)
    }

    pub(super) fn fight_at(&mut self, source: Source) -> Asked {
        source.tournament().map_or(Ok(()), |tournament| self.get_in(tournament))?;
        self.slip.turn_to(source);
        let mut target = self.choose_opponent(source)?;
        let mut was_listed = false;
        let mut told = None;
        loop {
            let (prompter, _, text) = self.parts();
            let terms = self.terms(target).unwrap_or_else(|problem| problem.describe(text));
            if told.replace(terms.clone()).as_ref() != Some(&terms) {
                prompter.tell(terms);
            }
            let steps: Choices<Step> = vec![
                (say!(text, "do-fight"), Self::fight),
                (say!(text, "plain-change-bet"), Self::choose_bet),
                (say!(text, "do-other-robot"), Self::choose_robot),
                (say!(text, "plain-other-opponent"), |play, target| {
                    *target = play.choose_opponent(target.source)?;
                    Ok(())
                }),
                (say!(text, "plain-change-funds"), Self::choose_funds),
                (say!(text, "plain-run"), Self::run),
                (say!(text, "do-repair"), Self::repair),
            ];
            let step = prompter.menu(&say!(text, "plain-fight"), steps, &mut was_listed)?;
            let outcome = step(self, &mut target);
            self.prompter.stay(outcome)?;
        }
    }

    fn proposed(&self, target: Target) -> ProposedFight<'_> {
        let view = self.session.view();
        self.slip.propose(&view, target.source, view.robot(target.opponent))
    }

    fn odds(&self, source: Source, matchup: Matchup) -> String {
        let (_, view, text) = self.parts();
        let (chance, multiple) = (matchup.chance(), text.multiple(matchup.multiple()));
        let mut parts = vec![say!(text, "plain-odds", chance = text.chance(chance), multiple = multiple)];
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
            say!(text, "plain-points", points = points)
        }));
        parts.join("; ")
    }

    fn choose_opponent(&mut self, source: Source) -> Asked<Target> {
        self.slip.change_opponent(source);
        let (prompter, view, text) = self.parts();
        let line = |opponent: &Robot| {
            let robot = self.slip.robot_for(&view, source, Some(opponent)).ok_or(Problem::NoRobot)?;
            let line = say!(
                text,
                "plain-opponent",
                name = opponent.name,
                maker = opponent.maker,
                power = opponent.effective(),
                robot = robot.name,
                odds = self.odds(source, view.matchup(robot, opponent))
            );
            Ok((line, Target { source, opponent: opponent.id }))
        };
        let choices = source.opponents(&view).into_iter().map(line).collect::<Result<_, Problem>>()?;
        prompter.choose(&source.title(&view, text), choices)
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
        let matchup = terms.matchup;
        Ok(say!(
            text,
            "plain-terms",
            robot = matchup.robot.name,
            condition = text.condition(matchup.robot.condition()),
            opponent = matchup.opponent.name,
            bet = text.money(terms.bet),
            funds = text.say_of("funds", terms.funds),
            chance = text.chance(terms.chance),
            winnings = wording::winnings(&terms, text).join(" "),
            costs = wording::fight_costs(&terms, seconds, view.rules(), text)
        ))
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
        self.go(deed::fight(fight, &self.session.view(), &self.prompter.text)?)?;
        self.stay_with(*target)
    }

    fn run(&mut self, target: &mut Target) -> Asked {
        let fight = self.hand_in(*target)?;
        self.go(forms::run_of_fights(fight, &self.session.view(), &self.prompter.text)?)?;
        self.stay_with(*target)
    }

    fn repair(&mut self, target: &mut Target) -> Asked {
        let robot = self.proposed(*target).robot.ok_or(Problem::NoRobot)?;
        self.go(forms::repair(robot, &self.session.view(), &self.prompter.text)?)
    }

    /// A bout is fought once and a card runs out, so the same number must not start a different fight.
    fn stay_with(&self, target: Target) -> Asked {
        let view = self.session.view();
        let card = target.source.tournament().and_then(|id| view.edition(id));
        let is_spent =
            target.source == Source::Sponsor || card.is_some_and(|card| view.attempts_left(card) == 0);
        if is_spent { Err(Leave::MainMenu) } else { Ok(()) }
    }
}
