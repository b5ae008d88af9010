//! The Arena: pick a robot, an opponent and a bet, and fight.

mod book;
mod drawing;
mod edge;
mod opponents;

use ratatui::layout::Rect;

use crate::domain::command::Command;
use crate::domain::ids::{RobotId, TournamentId};
use crate::domain::robots::Robot;
use crate::domain::units::Money;
use crate::domain::view::View;
use crate::session::aftermath::Aftermath;
use crate::session::opponents::{Source, bout_on};
use crate::session::position::opens_in;
use crate::session::problem::Problem;
use crate::session::slip::{BetSlip, ProposedFight};
use crate::session::{deed, forms};
use crate::tui::canvas::Canvas;
use crate::tui::dialogs;
use crate::tui::keys::{Action, Input, Shortcut, Zone};
use crate::tui::pane::{Intent, Pane, Scene};
use crate::tui::tabs::builds::guide_to;
use crate::tui::widgets::field::Field;
use crate::tui::widgets::table::{Handled, List};
use crate::tui::widgets::turn;

#[derive(Default)]
pub struct Arena {
    slip: BetSlip,
    list: List,
    /// The bet, while it is being typed.
    typing: Option<Field>,
}

/// What stands between the player and an attempt, and that Enter deals with first.
enum Prerequisite {
    Entry(TournamentId),
    Opening,
}

impl Arena {
    pub fn take_in(&mut self, aftermath: &Aftermath, view: &View) {
        self.slip.follow(aftermath);
        if view.career().is_some() && aftermath.has_fought {
            // The best fight is another now, and a card with no attempts left has none.
            self.list = List::default();
            let edition = self.slip.source(view).tournament().and_then(|id| view.edition(id));
            if edition.is_some_and(|edition| view.attempts_left(edition) == 0) {
                self.turn_to(Source::Book);
            }
        }
        if aftermath.starts_afresh() {
            self.list = List::default();
            self.typing = None;
            self.slip.change_opponent(self.slip.source(view));
        }
    }

    pub fn is_on_a_card(&self, view: &View) -> bool {
        let source = self.slip.source(view);
        source.tournament().is_some() && Self::prerequisite(view, source).is_none()
    }

    pub fn show_card(&mut self, tournament: TournamentId) {
        self.turn_to(Source::Card(tournament));
    }

    fn turn_to(&mut self, source: Source) {
        if self.slip.turn_to(source) {
            self.list = List::default();
        }
    }

    /// In a Career each robot has a list of its own, with its best fight at the top.
    fn choose_robot(&mut self, robot: Option<RobotId>, source: Source, view: &View) {
        self.slip.robot = robot;
        if view.career().is_some() {
            self.list = List::default();
            self.slip.change_opponent(source);
        }
    }

    /// Shows a fight that a replay has come to.
    pub fn follow(&mut self, command: &Command, view: &View) {
        if let Command::Fight { robot, opponent, bet, tournament, .. } = *command {
            let source = match tournament {
                Some(id) => Source::Card(id),
                None if view.career().is_some() => Source::Book,
                None if view.yard().iter().any(|listed| listed.id == opponent) => Source::Yard,
                None => Source::Rivals,
            };
            self.turn_to(source);
            self.list.select(opponent.0);
            self.slip.robot = Some(robot);
            self.slip.set_bet(source, bet);
        }
    }

    /// The fight that Enter would start.
    fn proposed<'a>(&self, scene: &Scene<'a>) -> ProposedFight<'a> {
        let view = &scene.view;
        let source = self.slip.source(view);
        let opponents = self.slip.opponents(view, source);
        let selected = self.list.current(opponents.iter().map(|robot| robot.id.0));
        let opponent = opponents.into_iter().find(|robot| Some(robot.id.0) == selected);
        let mut proposed = self.slip.propose(view, source, opponent);
        if let Some(field) = &self.typing {
            proposed.bet = proposed.read_bet(field.text(), view, scene.text);
        }
        proposed
    }

    fn prerequisite(view: &View, source: Source) -> Option<Prerequisite> {
        let edition = view.edition(source.tournament()?)?;
        match view.my_entry(edition) {
            None => Some(Prerequisite::Entry(edition.rules.id)),
            Some(_) => opens_in(view, edition).map(|_| Prerequisite::Opening),
        }
    }

    fn fight(&mut self, proposed: &ProposedFight, scene: &Scene, as_a_run: bool) -> Intent {
        let Scene { view, text, .. } = scene;
        let command = match (Self::prerequisite(view, proposed.source), proposed.command()) {
            (Some(Prerequisite::Entry(tournament)), _) => {
                return dialogs::tournament_rules(tournament, scene);
            }
            (Some(Prerequisite::Opening), _) if as_a_run => return Intent::Stay,
            (Some(Prerequisite::Opening), _) => return Intent::Act(Action::Skip),
            (None, Err(problem)) => return Intent::Refuse(problem),
            (None, Ok(command)) => command,
        };
        self.slip.hand_in(proposed, view);
        let next = if as_a_run {
            forms::run_of_fights(command, view, text)
        } else {
            deed::fight(command, view, text)
        };
        next.into()
    }

    fn type_bet(&mut self, input: Input, proposed: &ProposedFight, scene: &Scene) -> Intent {
        if let (Input::Type(key), Some(field)) = (input, &mut self.typing) {
            field.press(key);
            return Intent::Stay;
        }
        let bet = proposed.bet.clone().and_then(|bet| Ok(proposed.check_bet(bet, &scene.view)?));
        match (input, bet) {
            (Input::Act(Action::Confirm), Err(problem)) => return Intent::Refuse(problem),
            (Input::Act(Action::Back), _) | (_, Err(_)) => {}
            (_, Ok(bet)) => self.slip.set_bet(proposed.source, bet),
        }
        self.typing = None;
        Intent::Stay
    }

    /// After a bout a fresh robot steps up, and it is the last one that needs the repair.
    fn repair(proposed: &ProposedFight, scene: &Scene) -> Intent {
        let is_worn = |robot: &&Robot| robot.wear.is_positive();
        let most_worn = scene.view.me().robots.iter().max_by_key(|robot| robot.wear).filter(is_worn);
        match proposed.robot.filter(is_worn).or(most_worn).or(proposed.robot) {
            Some(robot) => forms::repair(robot, &scene.view, scene.text).into(),
            None => Intent::Refuse(Problem::NoRobot),
        }
    }

    fn change_bet(&mut self, action: Action, proposed: &ProposedFight, scene: &Scene) {
        let (view, bet) = (&scene.view, proposed.bet.clone().unwrap_or_default());
        let most = proposed.most_bet(view);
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
        self.slip.set_bet(proposed.source, bet.min(most));
    }
}

/// A Career has no credit or tickets to bet with, and no runs, since each fight changes the next one's terms.
fn career_shortcuts(confirm: Shortcut, view: &View) -> Vec<Shortcut> {
    use Action::*;
    let mut shortcuts = vec![confirm, Bet.shown()];
    if Source::all(view).len() > 1 {
        shortcuts.extend([Next.called("next-list"), Previous.silent()]);
    }
    shortcuts.extend([Rules.called("read-gadgets"), Right.called("next-robot"), Left.silent()]);
    shortcuts.extend([Max.listed(), More.listed(), Less.listed()]);
    shortcuts.extend(List::shortcuts());
    shortcuts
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
        let source = self.slip.source(&scene.view);
        let confirm = match Self::prerequisite(&scene.view, source) {
            Some(Prerequisite::Entry(_)) => "enter",
            Some(Prerequisite::Opening) => "wait-for-opening",
            None => "fight",
        };
        if scene.view.career().is_some() {
            return career_shortcuts(Confirm.called(confirm), &scene.view);
        }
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
                let robot = robots.get(turn(place, robots.len(), action == Action::Right));
                self.choose_robot(robot.map(|robot| robot.id), proposed.source, view);
            }
            Input::Pick(Zone::SecondList, robot) => {
                self.choose_robot(Some(RobotId(robot)), proposed.source, view)
            }
            Input::Act(Action::Bet) => {
                self.typing =
                    Some(Field::suggesting(scene.text.money_brief(proposed.bet.unwrap_or_default())))
            }
            Input::Act(action @ (Action::More | Action::Less | Action::Max)) => {
                self.change_bet(action, &proposed, scene)
            }
            Input::Act(Action::Funds) => match proposed.next_funds(view) {
                Ok(funds) => self.slip.funds = funds,
                Err(problem) => return Intent::Refuse(problem),
            },
            Input::Act(Action::Repair) => return Self::repair(&proposed, scene),
            Input::Act(Action::Rules) if view.career().is_some() => {
                return guide_to(proposed.robot.into_iter().chain(proposed.opponent), scene);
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
                Handled::Moved => self.slip.change_opponent(proposed.source),
                Handled::No => {}
            },
        }
        Intent::Stay
    }

    fn is_typing(&self) -> bool {
        self.typing.is_some()
    }
}
