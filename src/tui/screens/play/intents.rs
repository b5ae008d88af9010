//! Carries out what the tabs and dialogs ask for, and takes in what follows.

use std::ops::Range;
use std::time::Instant;

use super::fight_scene::FightScene;
use super::{Play, scene};
use crate::domain::command::Command;
use crate::domain::event::Event;
use crate::session::news::{self, Tone};
use crate::session::{explain, lessons};
use crate::store::files::shown;
use crate::text::{Text, say};
use crate::tui::dialogs::{self, Menu, NewsFeed, SeasonSummary};
use crate::tui::keys::{Action, Input};
use crate::tui::pane::{Intent, Pane};
use crate::tui::screens::settings::SettingsScreen;
use crate::tui::screens::{Flow, ReplayScreen, Screen};
use crate::tui::tabs::Tab;
use crate::tui::ui::Ui;

impl Play {
    pub(super) fn carry_out(&mut self, intent: Intent, ui: &mut Ui) -> Flow {
        match intent {
            Intent::Stay | Intent::Close => {}
            Intent::Open(dialog) => self.dialogs.push(dialog),
            Intent::Refuse(problem) => self.tell(Tone::Bad, problem),
            Intent::Act(action) => return self.act(action, ui),
            Intent::Do(commands) => drop(commands.iter().all(|command| self.give(command, ui))),
            Intent::Repeat(routine) => {
                let (steps, stop) = self.session.repeat(routine);
                self.take_in(steps, ui);
                match (&mut self.outcome, stop.reason(&ui.text)) {
                    (Some(outcome), Some(reason)) => outcome.line = format!("{} {reason}", outcome.line),
                    (None, Some(reason)) => self.tell(Tone::Bad, reason),
                    (_, None) => {}
                }
            }
            Intent::Compete { tournament, enter } => {
                if !enter || self.give(&Command::Enter { tournament }, ui) {
                    self.tabs.show_card(tournament);
                }
            }
            Intent::SaveAs(name) => {
                match ui.home.slot_path(&name).and_then(|path| self.session.save_as(&path)) {
                    Ok(()) => {
                        self.session.autosave().on_change(ui.redrawer());
                        self.tell(
                            Tone::Good,
                            say!(ui.text, "saving-to", path = shown(self.session.autosave().path())),
                        );
                    }
                    Err(error) => self.tell(Tone::Bad, explain(&error, &ui.text)),
                }
            }
        }
        Flow::Stay
    }

    fn act(&mut self, action: Action, ui: &mut Ui) -> Flow {
        let scene = scene(&self.session, ui);
        let intent = match action {
            Action::Title => return Flow::Close,
            Action::Settings => return Flow::open(SettingsScreen::new(ui)),
            Action::Replay => return ReplayScreen::open(self.session.game().clone(), ui),
            Action::Wait => Command::WAIT_A_TICK.into(),
            Action::Skip => dialogs::skip(&scene),
            Action::Retire => dialogs::retire(&scene),
            Action::News => Intent::open(NewsFeed::default()),
            Action::Summary => Intent::open(self.summary(&ui.text)),
            Action::SaveAs => {
                let home = ui.home.clone();
                dialogs::save_as(&ui.text, move |name, text| match home.slot_path(name) {
                    Ok(path) if path.exists() => Err(say!(text, "store-exists", path = name)),
                    checked => checked.map(drop).map_err(|error| explain(&error, text)),
                })
            }
            Action::Clock | Action::Faster | Action::Slower => {
                match action {
                    Action::Clock => self.clock.toggle(),
                    _ => {
                        self.clock.change_speed(if action == Action::Faster { 1 } else { -1 }, Instant::now())
                    }
                }
                Intent::Stay
            }
            Action::Back if self.tabs.shortcuts(&scene).iter().all(|shortcut| shortcut.action != action) => {
                Intent::open(Menu::new(&self.shortcuts(ui), &ui.keys, &scene))
            }
            _ => self.tabs.handle(Input::Act(action), &scene),
        };
        self.carry_out(intent, ui)
    }

    /// Gives a command, and says whether it was carried out.
    fn give(&mut self, command: &Command, ui: &mut Ui) -> bool {
        let view = self.session.view();
        let cast = match *command {
            Command::Fight { robot, opponent, .. } if ui.settings.motion => view
                .robot(robot)
                .cloned()
                .zip(view.robot(opponent).cloned())
                .map(|robots| (robots, self.status(ui))),
            _ => None,
        };
        match self.session.play(command) {
            Ok(steps) => {
                let fight = news::fights_of(
                    self.session.view().me().id,
                    &self.session.game().journal()[steps.clone()],
                )
                .next()
                .cloned();
                self.fight = cast
                    .zip(fight)
                    .map(|((robots, status), fight)| FightScene::new(fight, robots.into(), status));
                self.take_in(steps, ui);
                true
            }
            Err(refusal) => {
                self.tell(Tone::Bad, ui.text.refusal(&refusal));
                false
            }
        }
    }

    /// The live clock's tick, which leaves the last outcome on show.
    pub(super) fn let_time_pass(&mut self, ui: &mut Ui) {
        let outcome = self.outcome.take();
        self.give(&Command::WAIT_A_TICK, ui);
        self.outcome = outcome;
    }

    /// Turns some new steps into a message, and into the dialogs that they call for.
    pub(super) fn take_in(&mut self, fresh: Range<usize>, ui: &mut Ui) {
        let steps = &self.session.game().journal()[fresh.clone()];
        ui.settings.learned.extend(lessons::learned_in(self.session.view().me().id, steps));
        let scene = scene(&self.session, ui);
        self.outcome = news::outcome(steps, &scene.view, scene.text);
        if steps.first().is_some_and(|first| first.at != scene.view.now()) {
            self.clock.restart(Instant::now());
        }

        let mut queue: Vec<Box<dyn Pane>> = Vec::new();
        queue.extend(dialogs::prize_givings(steps, &scene).into_iter().map(|notice| Box::new(notice) as _));
        let is_a_moment =
            !queue.is_empty() || news::headlines(steps, &scene.view, scene.text).next().is_some();
        if let Some(day) = news::day_to_recap(steps, &scene.view) {
            self.tabs.start_day();
            queue.push(Box::new(dialogs::recap(day, &self.session.last_day().collect::<Vec<_>>(), &scene)));
        }
        if let Some(Event::OfferMade { robot, .. }) = news::events_of(scene.view.me().id, steps).next()
            && let Some(robot) = scene.view.me().robot(*robot).filter(|_| !scene.view.is_over())
            && let Intent::Open(offer) = dialogs::offer(robot, &scene)
        {
            queue.push(offer);
        }
        if steps.iter().flat_map(|step| &step.events).any(|event| matches!(event, Event::SeasonEnded { .. }))
        {
            self.end_season(ui);
        }
        self.dialogs.extend(queue.into_iter().rev());
        self.fresh = fresh;
        ui.flourish |= is_a_moment && self.fight.is_none();
    }

    fn summary(&self, text: &Text) -> SeasonSummary {
        SeasonSummary {
            share: news::result_to_share(self.session.game(), &self.session.history().samples, text),
        }
    }

    pub(super) fn end_season(&mut self, ui: &mut Ui) {
        if let Err(error) = self.session.enter_hall_of_fame(&ui.home) {
            ui.notice = Some(explain(&error, &ui.text));
        }
        self.dialogs.push(Box::new(self.summary(&ui.text)));
        self.tabs.current = Tab::Standings;
    }
}
