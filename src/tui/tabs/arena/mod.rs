//! The Arena: pick a robot, an opponent and a bet, and fight.

mod drawing;
mod opponents;
mod page;

use ratatui::layout::Rect;

use crate::domain::command::Command;
use crate::domain::ids::TournamentId;
use crate::domain::robots::Robot;
use crate::domain::units::Money;
use crate::domain::view::View;
use crate::session::aftermath::Aftermath;
use crate::session::opponents::{Source, bout_on};
use crate::session::position::opens_in;
use crate::session::problem::Problem;
use crate::session::slip::{BetSlip, ProposedFight};
use crate::session::{forms, player_move};
use crate::tui::canvas::Canvas;
use crate::tui::dialogs;
use crate::tui::keys::{Action, Input, Shortcut, Zone};
use crate::tui::pane::{Intent, Pane, Scene};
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

    /// Shows a fight that a replay has come to.
    pub fn follow(&mut self, command: &Command, view: &View) {
        if let Command::Fight { robot, opponent, bet, tournament, .. } = *command {
            let source = tournament.map_or_else(|| Source::listing(opponent, view), Source::Card);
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
        let opponents = source.opponents(view);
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
            player_move::fight(command, view, text)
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

impl Pane for Arena {
    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        page::draw(self, &self.proposed(scene), canvas, area, scene);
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
        let own = page::shortcuts(source);
        [Confirm.called(confirm)].into_iter().chain(own).chain(List::shortcuts()).collect()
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
                self.slip.robot = robot.map(|robot| robot.id);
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
            Input::Act(Action::Rules) => {
                return proposed
                    .source
                    .tournament()
                    .map_or(Intent::Stay, |id| dialogs::tournament_rules(id, scene));
            }
            Input::Act(Action::Run) => return self.fight(&proposed, scene, true),
            _ => match self.list.handle(input, &opponents::table(&self.slip, &proposed, scene)) {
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
