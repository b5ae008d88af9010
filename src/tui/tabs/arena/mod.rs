//! The Arena: pick a robot, an opponent and a bet, and fight.

mod drawing;
mod opponents;

use ratatui::layout::Rect;

use crate::domain::command::{Command, Funds};
use crate::domain::ids::{RobotId, TournamentId};
use crate::domain::robots::Matchup;
use crate::domain::robots::Robot;
use crate::domain::robots::fight::{least_bet, most_bet};
use crate::domain::units::Money;
use crate::domain::view::View;
use crate::session::opponents::{Source, USUAL_BET, bout_on, usual_bout_bet};
use crate::session::position::opens_in;
use crate::text::say;
use crate::tui::canvas::Canvas;
use crate::tui::dialogs;
use crate::tui::keys::{Action, Input, Shortcut, Zone};
use crate::tui::pane::{Intent, Pane, Scene};
use crate::tui::widgets::field::Field;
use crate::tui::widgets::table::{Handled, List};
use crate::tui::widgets::turn;

#[derive(Default)]
pub struct Arena {
    /// `None` is the first source that has anyone to fight.
    source: Option<Source>,
    list: List,
    /// `None` is whichever robot suits the opponent.
    robot: Option<RobotId>,
    /// A bout is bet on differently from other fights, so each kind keeps its own bet.
    bout_bet: Option<Money>,
    bet: Option<Money>,
    funds: Funds,
    typing: Option<Field>,
}

/// The fight that Enter would start.
struct ProposedFight<'a> {
    source: Source,
    robot: Option<&'a Robot>,
    opponent: Option<&'a Robot>,
    funds: Funds,
    /// The bet, or why what is typed is none.
    bet: Result<Money, String>,
}

impl<'a> ProposedFight<'a> {
    fn matchup(&self, view: &View) -> Option<Matchup<'a>> {
        Some(view.matchup(self.robot?, self.opponent?))
    }

    fn command(&self, scene: &Scene) -> Result<Command, String> {
        let robot = self.robot.ok_or_else(|| say!(scene.text, "no-robot"))?.id;
        let opponent = self.opponent.ok_or_else(|| say!(scene.text, "no-opponent"))?.id;
        Ok(Command::Fight {
            robot,
            opponent,
            bet: self.bet.clone()?,
            tournament: self.source.tournament(),
            funds: self.funds,
        })
    }
}

/// What stands between the player and an attempt, and that Enter deals with first.
enum Prerequisite {
    Entry(TournamentId),
    Opening,
}

impl Arena {
    /// A new day starts at the sponsor's bouts, in cash. Only the usual bet carries over.
    pub fn start_day(&mut self) {
        *self = Self { bet: self.bet, ..Self::default() };
    }

    pub fn is_on_a_card(&self, view: &View) -> bool {
        Source::current(self.source, view)
            .tournament()
            .is_some_and(|id| Self::prerequisite(view, Source::Card(id)).is_none())
    }

    pub fn show_card(&mut self, tournament: TournamentId) {
        self.turn_to(Source::Card(tournament));
    }

    fn turn_to(&mut self, source: Source) {
        if self.source != Some(source) {
            (self.source, self.list, self.robot) = (Some(source), List::default(), None);
            // Credit scores less in a tournament, so it must not follow the player there unnoticed.
            self.funds = Funds::Cash;
        }
    }

    pub fn follow(&mut self, command: &Command, view: &View) {
        if let Command::Fight { robot, opponent, bet, tournament, .. } = *command {
            let is_in_yard = view.yard().iter().any(|listed| listed.id == opponent);
            self.turn_to(
                tournament.map_or(if is_in_yard { Source::Yard } else { Source::Rivals }, Source::Card),
            );
            self.list.select(opponent.0);
            (self.robot, self.bet) = (Some(robot), Some(bet));
        }
    }

    /// The player's choice; else for a bout one inside its band; else the strongest.
    fn robot_for<'a>(&self, view: &View<'a>, source: Source, opponent: Option<&Robot>) -> Option<&'a Robot> {
        self.robot.and_then(|id| view.me().robot(id)).or_else(|| source.robot_for(view, opponent))
    }

    fn proposed<'a>(&self, scene: &Scene<'a>) -> ProposedFight<'a> {
        let (view, me) = (&scene.view, scene.view.me());
        let source = Source::current(self.source, view);
        let opponents = source.opponents(view);
        let chosen = self.list.current(opponents.iter().map(|robot| robot.id.0));
        let opponent = opponents.into_iter().find(|robot| Some(robot.id.0) == chosen);
        let funds = if me.funds(self.funds, view.rules()).is_positive() { self.funds } else { Funds::Cash };
        let (least, most) = (least_bet(me, view.rules(), funds), most_bet(me, view.rules(), funds));
        let (robot, bout) = (
            self.robot_for(view, source, opponent),
            opponent.and_then(|opponent| bout_on(view, source, opponent)),
        );
        let wanted = match bout.filter(|bout| {
            robot.zip(opponent).is_some_and(|(robot, other)| bout.suits(view.matchup(robot, other).chance()))
        }) {
            _ if funds == Funds::Ticket => most,
            Some(bout) => self.bout_bet.unwrap_or_else(|| usual_bout_bet(bout, view)),
            None if bout.is_some() => self.bout_bet.unwrap_or(USUAL_BET),
            None => self.bet.unwrap_or(USUAL_BET),
        };
        let bet = match &self.typing {
            Some(field) => scene.text.read_money(field.text(), me.funds(funds, view.rules()), most),
            None if least.is_zero() => Err(say!(scene.text, "no-cash")),
            None => Ok(wanted.min(most).max(least)),
        };
        ProposedFight { source, robot, opponent, funds, bet }
    }

    fn set_bet(&mut self, source: Source, bet: Money) {
        *(if source == Source::Sponsor { &mut self.bout_bet } else { &mut self.bet }) = Some(bet);
    }

    fn prerequisite(view: &View, source: Source) -> Option<Prerequisite> {
        let edition = view.edition(source.tournament()?)?;
        match view.my_entry(edition) {
            None => Some(Prerequisite::Entry(edition.rules.id)),
            Some(_) => opens_in(view, edition).map(|_| Prerequisite::Opening),
        }
    }

    fn fight(&mut self, proposed: &ProposedFight, scene: &Scene, as_a_run: bool) -> Intent {
        let command = match (Self::prerequisite(&scene.view, proposed.source), proposed.command(scene)) {
            (Some(Prerequisite::Entry(tournament)), _) => {
                return dialogs::tournament_rules(tournament, scene);
            }
            (Some(Prerequisite::Opening), _) => return Intent::Act(Action::Skip),
            (None, Err(problem)) => return Intent::Refuse(problem),
            (None, Ok(command)) => command,
        };
        // Enter again should mean the same robot again, except at the next bout.
        self.robot = proposed.robot.map(|robot| robot.id).filter(|_| proposed.source != Source::Sponsor);
        self.funds = proposed.funds;
        // Only a modest cash bet is kept for the next fight.
        let is_modest = proposed.bet.as_ref().is_ok_and(|&bet| bet + bet <= scene.view.me().cash);
        self.bet = self.bet.filter(|_| is_modest && proposed.funds.is_cash());
        self.bout_bet = None;
        if as_a_run { dialogs::run_of_fights(&command, scene) } else { dialogs::fight(command, scene) }
    }

    fn type_bet(&mut self, input: Input, proposed: &ProposedFight, scene: &Scene) -> Intent {
        let (me, rules) = (scene.view.me(), scene.view.rules());
        let allowed = least_bet(me, rules, proposed.funds)..=most_bet(me, rules, proposed.funds);
        match (input, &mut self.typing, proposed.bet.clone()) {
            (Input::Type(key), Some(field), _) => field.press(key),
            (Input::Act(Action::Confirm), _, Err(problem)) => return Intent::Refuse(problem),
            (Input::Act(Action::Confirm), _, Ok(bet)) if !allowed.contains(&bet) => {
                let problem = proposed.command(scene).ok().and_then(|command| scene.obstacle(&command));
                return Intent::Refuse(
                    problem.unwrap_or_else(|| say!(scene.text, "bet-afford", most = *allowed.end())),
                );
            }
            (Input::Act(Action::Back), ..) | (_, _, Err(_)) => self.typing = None,
            (_, _, Ok(bet)) => {
                self.set_bet(proposed.source, bet);
                self.typing = None;
            }
        }
        Intent::Stay
    }

    fn change_bet(&mut self, action: Action, proposed: &ProposedFight, scene: &Scene) {
        let (view, bet) = (&scene.view, proposed.bet.clone().unwrap_or_default());
        let most = most_bet(view.me(), view.rules(), proposed.funds);
        let mut ladder =
            (1..12).flat_map(|tens| [1, 2, 5].map(|digit| Money::whole(digit * 10_i64.pow(tens))));
        let bout_limit = proposed
            .opponent
            .and_then(|opponent| bout_on(view, proposed.source, opponent))
            .map(|bout| bout.stake);
        let bet = match action {
            Action::More => ladder.find(|&step| step > bet).unwrap_or(bet),
            Action::Less => ladder.take_while(|&step| step < bet).last().unwrap_or(bet),
            // At a bout, the most is what the purse is paid on; a larger bet has to be typed.
            _ => bout_limit.unwrap_or(most),
        };
        self.set_bet(proposed.source, bet.min(most));
    }
}

impl Pane for Arena {
    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        drawing::draw(self, &self.proposed(scene), canvas, area, scene);
    }

    fn shortcuts(&self, scene: &Scene) -> Vec<Shortcut> {
        use Action::*;
        if self.typing.is_some() {
            return vec![Confirm.called("set-bet"), Back.called("cancel")];
        }
        let source = Source::current(self.source, &scene.view);
        let confirm = match Self::prerequisite(&scene.view, source) {
            Some(Prerequisite::Entry(_)) => "enter",
            Some(Prerequisite::Opening) => "wait-for-opening",
            None => "fight",
        };
        let (run, rules) = if source.tournament().is_some() {
            (Run.shown(), Some(Rules.listed()))
        } else {
            (Run.listed(), None)
        };
        let own = [
            Confirm.called(confirm),
            Bet.shown(),
            run,
            Repair.shown(),
            Next.called("next-list"),
            Max.shown(),
            Funds.shown(),
        ];
        let quiet = [
            More.listed(),
            Less.listed(),
            Left.quiet().called("other-robot"),
            Right.listed().called("other-robot"),
            Previous.silent(),
        ];
        own.into_iter().chain(quiet).chain(rules).chain(List::shortcuts()).collect()
    }

    fn handle(&mut self, input: Input, scene: &Scene) -> Intent {
        let (proposed, view) = (self.proposed(scene), &scene.view);
        if self.typing.is_some() {
            return self.type_bet(input, &proposed, scene);
        }
        let (sources, robots) = (Source::all(view), &view.me().robots);
        match input {
            Input::Act(action @ (Action::Next | Action::Previous)) => {
                let place = sources.iter().position(|&source| source == proposed.source).unwrap_or(0);
                self.turn_to(sources[turn(place, sources.len(), action == Action::Next)]);
            }
            Input::Pick(Zone::Page, page) => {
                self.turn_to(sources.get(page as usize).copied().unwrap_or(proposed.source))
            }
            Input::Act(action @ (Action::Left | Action::Right)) => {
                let place = robots.iter().position(|robot| Some(robot) == proposed.robot).unwrap_or(0);
                self.robot =
                    robots.get(turn(place, robots.len(), action == Action::Right)).map(|robot| robot.id);
            }
            Input::Act(Action::Bet) => {
                self.typing =
                    Some(Field::suggesting(scene.text.money_brief(proposed.bet.unwrap_or_default())))
            }
            Input::Act(action @ (Action::More | Action::Less | Action::Max)) => {
                self.change_bet(action, &proposed, scene)
            }
            Input::Act(Action::Funds) => {
                let ring = [Funds::Cash, Funds::Bonus, Funds::Ticket]
                    .into_iter()
                    .cycle()
                    .skip_while(|&funds| funds != proposed.funds);
                match ring
                    .skip(1)
                    .take(2)
                    .find(|&funds| funds.is_cash() || view.me().funds(funds, view.rules()).is_positive())
                {
                    Some(funds) => self.funds = funds,
                    None => return Intent::Refuse(say!(scene.text, "only-cash")),
                }
            }
            Input::Act(Action::Repair) => {
                // After a bout a fresh robot steps up, and it is the last one that needs the repair.
                let most_worn =
                    || robots.iter().max_by_key(|robot| robot.wear).filter(|robot| robot.wear.is_positive());
                let worn = proposed.robot.filter(|robot| robot.wear.is_positive()).or_else(most_worn);
                return dialogs::repair(worn.or(proposed.robot), scene);
            }
            Input::Act(Action::Rules) => {
                return proposed
                    .source
                    .tournament()
                    .map_or(Intent::Stay, |id| dialogs::tournament_rules(id, scene));
            }
            Input::Act(Action::Run) => return self.fight(&proposed, scene, true),
            _ => match self.list.handle(input, &opponents::table(self, &proposed, scene)) {
                Handled::Chosen => return self.fight(&proposed, scene, false),
                Handled::Moved if proposed.source == Source::Sponsor => self.robot = None,
                _ => {}
            },
        }
        Intent::Stay
    }

    fn is_typing(&self) -> bool {
        self.typing.is_some()
    }
}
