//! Fights: whom, with which robot, and for how much.

use super::Play;
use crate::domain::command::{Command, Funds};
use crate::domain::decide::{Quote, Terms};
use crate::domain::ids::RobotId;
use crate::domain::robots::Matchup;
use crate::domain::robots::Robot;
use crate::domain::robots::fight::{least_bet, most_bet};
use crate::domain::tournament::scoring;
use crate::domain::units::Money;
use crate::plain::prompts::Choices;
use crate::plain::{Asked, Leave};
use crate::session::facts::Facts;
use crate::session::moments;
use crate::session::opponents::{Source, USUAL_BET, bout_on, usual_bout_bet};
use crate::text::say;

#[derive(Clone, Copy)]
struct ProposedFight {
    source: Source,
    robot: RobotId,
    opponent: RobotId,
    bet: Money,
    funds: Funds,
}

impl ProposedFight {
    fn command(self) -> Command {
        let Self { source, robot, opponent, bet, funds } = self;
        Command::Fight { robot, opponent, bet, funds, tournament: source.tournament() }
    }
}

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
        let mut plan = self.choose_opponent(source)?;
        let (mut was_listed, mut told) = (false, None);
        loop {
            let (prompter, _, text) = self.parts();
            let terms = self.terms(plan).unwrap_or_else(|problem| problem);
            if told.replace(terms.clone()).as_ref() != Some(&terms) {
                prompter.tell(terms);
            }
            let steps: Choices<fn(&mut Self, ProposedFight) -> Asked<ProposedFight>> = vec![
                (say!(text, "do-fight"), Self::fight),
                (say!(text, "plain-change-bet"), |play, plan| play.choose_bet(plan)),
                (say!(text, "do-other-robot"), |play, plan| play.choose_robot(plan)),
                (say!(text, "plain-other-opponent"), |play, plan| {
                    play.choose_opponent(plan.source).map(|next| match plan.source {
                        Source::Sponsor => next,
                        _ => ProposedFight { opponent: next.opponent, ..plan },
                    })
                }),
                (say!(text, "plain-change-funds"), |play, plan| play.choose_funds(plan)),
                (say!(text, "plain-run"), Self::run),
                (say!(text, "do-repair"), |play, plan| play.repair(plan.robot).map(|()| plan)),
            ];
            let step = prompter.menu(&say!(text, "plain-fight"), steps, &mut was_listed)?;
            let outcome = step(self, plan).map(|next| plan = next);
            self.prompter.stay(outcome)?;
        }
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

    fn choose_opponent(&self, source: Source) -> Asked<ProposedFight> {
        let (prompter, view, text) = self.parts();
        let line = |opponent: &Robot| {
            let robot = source.robot_for(&view, Some(opponent)).ok_or_else(|| say!(text, "no-robot"))?;
            let bet = bout_on(&view, source, opponent).map_or(USUAL_BET, |bout| usual_bout_bet(bout, &view));
            let line = say!(
                text,
                "plain-opponent",
                name = opponent.name,
                maker = opponent.maker,
                power = opponent.effective(),
                robot = robot.name,
                odds = self.odds(source, view.matchup(robot, opponent))
            );
            Ok((
                line,
                ProposedFight { source, robot: robot.id, opponent: opponent.id, bet, funds: Funds::Cash },
            ))
        };
        let choices = source.opponents(&view).into_iter().map(line).collect::<Result<_, String>>()?;
        prompter.choose(&source.title(&view, text), choices).map(|plan| self.affordable(plan))
    }

    fn affordable(&self, plan: ProposedFight) -> ProposedFight {
        let (me, rules) = (self.session.view().me(), self.session.game().rules());
        ProposedFight {
            bet: plan.bet.min(most_bet(me, rules, plan.funds)).max(least_bet(me, rules, plan.funds)),
            ..plan
        }
    }

    fn choose_robot(&self, plan: ProposedFight) -> Asked<ProposedFight> {
        let (prompter, view, text) = self.parts();
        let opponent = view.robot(plan.opponent).ok_or_else(|| say!(text, "no-opponent"))?;
        let line = |robot: &Robot| {
            let odds = self.odds(plan.source, view.matchup(robot, opponent));
            (format!("{}; {odds}", self.reports().robot(robot)), ProposedFight { robot: robot.id, ..plan })
        };
        prompter.choose(&say!(text, "title-your-robots"), view.me().robots.iter().map(line).collect())
    }

    fn choose_bet(&self, plan: ProposedFight) -> Asked<ProposedFight> {
        let (prompter, view, text) = self.parts();
        let (has, most) =
            (view.me().funds(plan.funds, view.rules()), most_bet(view.me(), view.rules(), plan.funds));
        prompter.tell(say!(text, "bet-afford", most = most));
        let bet = prompter.ask(&say!(text, "bet-label"), &text.money_brief(plan.bet), |typed| {
            text.read_money(typed, has, most)
        })?;
        Ok(ProposedFight { bet, ..plan })
    }

    fn choose_funds(&self, plan: ProposedFight) -> Asked<ProposedFight> {
        let (prompter, view, text) = self.parts();
        let line = |funds: Funds| {
            (
                format!(
                    "{}: {}",
                    text.say_of("funds", funds),
                    text.money(view.me().funds(funds, view.rules()))
                ),
                funds,
            )
        };
        let funds = prompter
            .choose(&say!(text, "do-funds"), [Funds::Cash, Funds::Bonus, Funds::Ticket].map(line).into())?;
        if !funds.is_cash() && view.me().funds(funds, view.rules()).is_zero() {
            return Err(say!(text, "plain-no-funds").into());
        }
        Ok(self.affordable(ProposedFight { funds, ..plan }))
    }

    fn terms(&self, plan: ProposedFight) -> Result<String, String> {
        let (_, view, text) = self.parts();
        let Quote { terms: Terms::Fight(terms), seconds, .. } = self.quote(&plan.command())? else {
            return Err(say!(text, "no-opponent"));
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
            winnings = moments::winnings(&terms, text).join(" "),
            costs = moments::fight_costs(&terms, seconds, view.rules(), text)
        ))
    }

    fn fight(&mut self, plan: ProposedFight) -> Asked<ProposedFight> {
        let (prompter, view, text) = self.parts();
        if let Some(warning) = moments::large_bet(&plan.command(), &view, text) {
            prompter.tell(warning);
            prompter.confirm()?;
        }
        self.give(&plan.command())?;
        self.go_on_with(plan)
    }

    /// A bout is fought once and a card runs out, so the same number must not start a different fight.
    fn go_on_with(&self, plan: ProposedFight) -> Asked<ProposedFight> {
        let view = self.session.view();
        let card = plan.source.tournament().and_then(|id| view.edition(id));
        let is_spent =
            plan.source == Source::Sponsor || card.is_some_and(|card| view.attempts_left(card) == 0);
        if is_spent { Err(Leave::MainMenu) } else { Ok(plan) }
    }

    fn run(&mut self, plan: ProposedFight) -> Asked<ProposedFight> {
        let ((prompter, view, text), fight) = (self.parts(), plan.command());
        self.quote(&fight)?;
        let check = |count: &str, floor: &str| Facts::new(view, text).run(&fight, count, floor, true);
        let usual = if plan.source.tournament().is_some() { "max" } else { "3" };
        let count = prompter
            .ask(&say!(text, "entry-fights"), usual, |typed| check(typed, "0").map(|_| typed.to_owned()))?;
        let floor = prompter
            .ask(&say!(text, "plain-floor"), "60", |typed| check(&count, typed).map(|_| typed.to_owned()))?;
        let then = vec![(say!(text, "then-repair"), true), (say!(text, "then-stop"), false)];
        let repairs = prompter.choose(&say!(text, "entry-then"), then)?;
        let routine = self.weigh(|facts| facts.run(&fight, &count, &floor, repairs))?;
        self.confirm_and_repeat(routine)?;
        self.go_on_with(plan)
    }
}
