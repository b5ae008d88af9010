//! A game being played: the tabs, what lies over them, and the intents that they give.

mod fight_scene;
mod intents;
mod messages;

use std::ops::Range;
use std::sync::Arc;
use std::time::Instant;

use ratatui::layout::Rect;

use fight_scene::FightScene;

use super::{Flow, Screen};
use crate::domain::command::Command;
use crate::domain::rules::Rules;
use crate::domain::time::Seconds;
use crate::game::Game;
use crate::session::clock::{LiveClock, unix_time};
use crate::session::news::{News, Tone};
use crate::session::{Parting, Session};

use crate::text::say;
use crate::tui::app::FRAME;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::chrome::{self, Status};

use crate::tui::keys::{Action, Input, Prominence, Shortcut};
use crate::tui::pane::{Intent, Pane, Scene};
use crate::tui::tabs::Tabs;
use crate::tui::ui::Ui;

pub struct Play {
    session: Session,
    tabs: Tabs,
    /// The last is on top.
    dialogs: Vec<Box<dyn Pane>>,
    fight: Option<FightScene>,
    /// What came of the player's last command.
    outcome: Option<News>,
    /// The steps of the journal that followed from it.
    fresh: Range<usize>,
    clock: LiveClock,
}

fn scene<'a>(session: &'a Session, ui: &'a Ui) -> Scene<'a> {
    Scene {
        view: session.view(),
        steps: session.game().journal(),
        samples: &session.history().samples,
        ledger: &session.history().accounts.ledger,
        ghost: session.game().labels.ghost.as_ref(),
        text: &ui.text,
        theme: &ui.theme,
    }
}

impl Play {
    pub fn new(mut session: Session, ui: &mut Ui) -> Self {
        session.autosave().on_change(ui.redrawer());
        let arrival = session.arrive(&mut ui.settings, unix_time());
        let mut play = Self {
            clock: LiveClock::new(session.game().rules().clock.live),
            session,
            tabs: Tabs::default(),
            dialogs: Vec::new(),
            fight: None,
            outcome: None,
            fresh: 0..0,
        };
        play.show(arrival, ui);
        if let Some(date) = play.session.game().labels.daily.clone().filter(|_| play.outcome.is_none()) {
            let note = say!(ui.text, "daily-note", date = date);
            play.tell(Tone::Headline, format!("{}: {note}", say!(ui.text, "item-daily")));
        }
        play.set_covered(false, ui);
        play
    }

    fn tell(&mut self, tone: Tone, line: String) {
        self.outcome = Some(News { at: self.session.view().now(), tone, line });
    }

    fn top(&self) -> &dyn Pane {
        self.dialogs.last().map_or(&self.tabs, AsRef::as_ref)
    }

    fn until_next_tick(&self) -> Seconds {
        let view = self.session.view();
        view.rules().clock.time_of(view.tick().plus(1)) - view.now()
    }

    /// The live clock stands while anything asks for the player's attention.
    fn run_clock_if_free(&mut self, now: Instant) {
        self.clock.run(
            self.dialogs.is_empty()
                && self.fight.is_none()
                && !self.tabs.is_typing()
                && !self.session.game().is_over(),
            now,
        );
    }

    fn status(&self, ui: &Ui) -> Status {
        let view = self.session.view();
        Status::of(
            &view,
            view.now() + self.clock.elapsed(Instant::now()).min(self.until_next_tick()),
            &ui.text,
        )
    }

    fn check_play_time(&mut self, now: Instant, ui: &mut Ui) {
        let moments = self.session.check_play_time(&mut ui.settings, now);
        self.show_moments(moments, ui);
    }

    /// What can be done on every tab.
    fn common_shortcuts(&self) -> Vec<Shortcut> {
        use Action::*;
        let view = self.session.view();
        let mut shortcuts = match view.is_over() {
            true => vec![Summary.shortcut(Prominence::Pinned)],
            false => vec![
                Wait.shortcut(Prominence::Pinned),
                Skip.shown(),
                Clock.listed().called(if self.clock.is_on() { "pause" } else { "clock" }),
            ],
        };
        if self.clock.is_on() {
            shortcuts.extend([Faster.listed(), Slower.listed()]);
        }
        shortcuts.extend(view.quote(&Command::Retire {}).ok().map(|_| Retire.listed()));
        shortcuts.extend([News.shown(), Replay.listed(), SaveAs.listed(), Settings.listed(), Title.listed()]);
        shortcuts
    }
}

impl Screen for Play {
    fn draw(&self, canvas: &mut Canvas, whole: Rect, ui: &Ui) {
        let (scene, mut area) = (scene(&self.session, ui), whole);
        let live = self
            .clock
            .is_on()
            .then(|| (say!(ui.text, "live-mode", speed = self.clock.speed()), Action::Clock));
        if let Some(fight) = &self.fight {
            chrome::draw_top(canvas, &mut area, &fight.status, self.tabs.current, live);
            return fight.draw(canvas, area, fight.elapsed(), scene.view.rules());
        }
        chrome::draw_top(canvas, &mut area, &self.status(ui), self.tabs.current, live);
        messages::draw(self, canvas, area.cut_bottom(3).padded(1), &scene, ui);
        chrome::draw_side_news(canvas, &mut area, &scene);
        self.tabs.draw(canvas, area, &scene);
        if let Some(dialog) = self.dialogs.last() {
            dialog.draw(canvas, whole, &scene);
        }
    }

    fn shortcuts(&self, ui: &Ui) -> Vec<Shortcut> {
        if self.fight.is_some() {
            return vec![Action::Confirm.called("skip-scene")];
        }
        let mut shortcuts = self.top().shortcuts(&scene(&self.session, ui));
        if self.dialogs.is_empty() && !self.tabs.is_typing() {
            shortcuts.extend(self.common_shortcuts());
            if shortcuts.iter().all(|shortcut| shortcut.action != Action::Back) {
                shortcuts.push(Action::Back.shortcut(Prominence::Pinned).called("menu"));
            }
        }
        shortcuts
    }

    fn handle(&mut self, input: Input, ui: &mut Ui) -> Flow {
        let scene = scene(&self.session, ui);
        let intent = match (self.dialogs.last_mut(), input) {
            (Some(dialog), _) => match dialog.handle(input, &scene) {
                Intent::Stay => Intent::Stay,
                intent => {
                    self.dialogs.pop();
                    intent
                }
            },
            (None, Input::Act(action)) if !self.tabs.is_typing() => Intent::Act(action),
            (None, _) => self.tabs.handle(input, &scene),
        };
        let flow = self.follow(intent, ui);
        self.run_clock_if_free(Instant::now());
        flow
    }

    fn is_typing(&self) -> bool {
        self.fight.is_none() && self.top().is_typing()
    }

    fn game(&self) -> Option<&Game> {
        Some(self.session.game())
    }

    fn rules(&self) -> Arc<Rules> {
        Arc::clone(self.session.game().rules())
    }

    fn skip_animation(&mut self, _: &mut Ui) -> bool {
        let was_running = self.fight.take().is_some();
        self.run_clock_if_free(Instant::now());
        was_running
    }

    fn wake_at(&self, ui: &Ui) -> Option<Instant> {
        // The header shows whole minutes, so the live clock needs a frame for each.
        let (now, counted) = (self.session.view().now(), self.clock.banked());
        let next_minute = Seconds(((now + counted).0 / 60 + 1) * 60) - now;
        let clock = self.clock.reaches(next_minute.min(self.until_next_tick()));
        let frame = self.fight.as_ref().map(|fight| fight.drawn_at + FRAME);
        [frame, clock, self.session.next_play_time_check(&ui.settings)].into_iter().flatten().min()
    }

    fn wake(&mut self, now: Instant, ui: &mut Ui) {
        self.fight = self.fight.take().and_then(|fight| fight.advanced_to(now));
        if self.session.next_play_time_check(&ui.settings).is_some_and(|when| when <= now) {
            self.check_play_time(now, ui);
        }
        if self.clock.is_on() && self.clock.elapsed(now) >= self.until_next_tick() {
            self.let_time_pass(ui);
        }
        self.run_clock_if_free(now);
    }

    fn set_covered(&mut self, is_covered: bool, ui: &mut Ui) {
        let now = Instant::now();
        if is_covered {
            return self.clock.run(false, now);
        }
        let aftermath = self.session.follow_settings(&mut ui.settings);
        if !aftermath.steps.is_empty() {
            self.show(aftermath, ui);
        }
        self.check_play_time(now, ui);
        self.run_clock_if_free(now);
    }

    fn close(self: Box<Self>, ui: &mut Ui) {
        let parting = self.session.close(&mut ui.settings, &ui.text);
        ui.save_settings();
        if let Parting::NotSaved(words) = &parting {
            ui.notice = Some(words.clone());
        }
        ui.parting = Some(parting);
    }
}
