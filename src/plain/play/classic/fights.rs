//! Classic's fights: four lists of opponents, three kinds of funds, and runs.

use crate::domain::command::Funds;
use crate::domain::event::Place;
use crate::domain::ids::RobotId;
use crate::domain::robots::Robot;
use crate::domain::robots::fight::FightTerms;
use crate::domain::sorting::Arrange;
use crate::domain::time::Seconds;
use crate::plain::Asked;
use crate::plain::play::Play;
use crate::plain::play::arena::Target;
use crate::plain::prompts::Choices;
use crate::session::opponents::Source;
use crate::session::problem::Problem;
use crate::session::{forms, wording};
use crate::text::say;

impl Play<'_> {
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

    pub(in crate::plain::play) fn fight_at(&mut self, source: Source) -> Asked {
        self.turn_to(source)?;
        self.visit(
            |play| play.opponents(source),
            |play, opponent| {
                play.slip.change_opponent(source);
                play.face(Target { source, opponent })
            },
        )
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

    pub(in crate::plain::play) fn choose_opponent(&mut self, target: &mut Target) -> Asked {
        let (title, opponents) = self.opponents(target.source)?;
        target.opponent = self.prompter.choose(&title, opponents)?;
        self.slip.change_opponent(target.source);
        Ok(())
    }

    pub(in crate::plain::play) fn choose_funds(&mut self, _: &mut Target) -> Asked {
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

    pub(in crate::plain::play) fn fight_terms(&self, terms: &FightTerms, seconds: Seconds) -> String {
        let (_, view, text) = self.parts();
        let matchup = terms.matchup;
        say!(
            text,
            "plain-terms",
            robot = matchup.robot.name,
            condition = text.condition(matchup.robot.condition()),
            opponent = matchup.opponent.name,
            bet = text.money(terms.bet),
            funds = text.say_of("funds", terms.funds),
            chance = wording::chance_against(matchup.opponent, terms.chance, &view, text),
            winnings = wording::winnings(terms, text).join(" "),
            costs = wording::fight_costs(terms, seconds, view.rules(), text)
        )
    }

    pub(in crate::plain::play) fn run(&mut self, target: &mut Target) -> Asked {
        let fight = self.hand_in(*target)?;
        self.go(forms::run_of_fights(fight, &self.session.view(), &self.prompter.text)?)
    }
}
