//! A game being played: the day or the night, what lies over it, and the intents that they give.

mod company;
mod fight_scene;
mod intents;
mod messages;
mod milestone_scene;
mod staging;
mod waiting;

use std::ops::Range;
use std::sync::Arc;
use std::time::Instant;

use ratatui::layout::Rect;

use staging::Staging;
use waiting::{Purpose, Waiting};

use super::{Flow, Screen};
use crate::domain::command::Command;
use crate::domain::math::{mul_div_down, mul_div_up};
use crate::domain::rules::Rules;
use crate::domain::seats::Decision;
use crate::domain::time::Seconds;
use crate::game::ledger::Ledger;
use crate::game::replay::Sample;
use crate::session::aftermath::Aftermath;
use crate::session::clock::LiveClock;
use crate::session::company::TimeLeft;
use crate::session::lessons;
use crate::session::news::{News, Tone};
use crate::session::{ExitMessage, Session};
use crate::text::{Language, say};
use crate::tui::app::FRAME;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::career::exhibition::ExhibitionEnding;
use crate::tui::day::Day;
use crate::tui::keys::{Action, Input, Prominence, Shortcut};
use crate::tui::layout::{Layout, last_shortcuts};
use crate::tui::night::{draft::DraftPane, gallery::Gallery, refit::RefitPane, ring::RingPane};
use crate::tui::pane::{Intent, Pane, Past, Scene};
use crate::tui::ui::Ui;
use crate::tui::winter::WinterPane;

const LEVELS: [char; 5] = ['▁', '▂', '▃', '▄', '▅'];

pub struct Play {
    session: Session,
    layout: &'static Layout,
    day: Box<dyn Day>,
    /// What takes the place of the day at night, and the decision that it is for.
    night: Option<(Decision, Box<dyn Pane>)>,
    /// The last is on top.
    dialogs: Vec<Box<dyn Pane>>,
    staging: Option<Staging>,
    /// While a bot thinks. The screen stays as it was, and takes only the keys that every screen takes.
    waiting: Option<Waiting>,
    /// What came of the player's last command.
    outcome: Option<Outcome>,
    /// The steps of the journal that followed from it.
    fresh: Range<usize>,
    clock: LiveClock,
    /// The place of the season's summary among the dialogs. It is made once those above it have been read.
    unrevealed: Option<usize>,
    /// A moment that is always due.
    opened_at: Instant,
    /// When the time that is left was last brought up to date.
    timed_at: Instant,
}

struct Outcome {
    news: News,
    language: Language,
    /// What it tells of, if it can be told again in another language.
    of: Option<Aftermath>,
}

impl Past for Session {
    fn samples(&self) -> &[Sample] {
        &self.history().samples
    }

    fn ledger(&self) -> &Ledger {
        &self.history().accounts.ledger
    }
}

fn scene<'a>(session: &'a Session, ui: &'a Ui) -> Scene<'a> {
    Scene {
        view: session.view(),
        steps: session.journal(),
        past: session,
        ghost: session.labels().ghost.as_ref(),
        text: ui.text.for_game(&session.view()),
        theme: &ui.theme,
        aids: session.aids(&ui.settings),
    }
}

fn body_mut<'a>(night: &'a mut Option<(Decision, Box<dyn Pane>)>, day: &'a mut dyn Day) -> &'a mut dyn Pane {
    match night {
        Some((_, pane)) => pane.as_mut(),
        None => day,
    }
}

impl Play {
    pub fn new(mut session: Session, ui: &mut Ui) -> Self {
        session.on_change(ui.redrawer());
        let layout = Layout::of(&session.view());
        let mut play = Self {
            clock: LiveClock::new(session.rules().clock.live && session.is_alone()),
            session,
            layout,
            day: (layout.day)(),
            night: None,
            dialogs: Vec::new(),
            staging: None,
            waiting: None,
            outcome: None,
            fresh: 0..0,
            unrevealed: None,
            opened_at: Instant::now(),
            timed_at: Instant::now(),
        };
        play.arrive(ui);
        play
    }

    fn tell(&mut self, tone: Tone, line: String, ui: &Ui) {
        let news = News::now(&self.session.view(), tone, line);
        self.outcome = Some(Outcome { news, language: ui.text.language(), of: None });
    }

    fn tell_of(&mut self, aftermath: Aftermath, ui: &Ui) {
        let news = aftermath.outcome(&self.session, &ui.text);
        self.outcome = news.map(|news| Outcome { news, language: ui.text.language(), of: Some(aftermath) });
    }

    /// After a change of language the last message is told again, or dropped if it cannot be.
    fn follow_language(&mut self, ui: &Ui) {
        let stale = self.outcome.take_if(|outcome| outcome.language != ui.text.language());
        if let Some(aftermath) = stale.and_then(|outcome| outcome.of) {
            self.tell_of(aftermath, ui);
        }
    }

    fn top(&self) -> &dyn Pane {
        self.dialogs.last().map_or(self.body(), AsRef::as_ref)
    }

    fn body(&self) -> &dyn Pane {
        self.night.as_ref().map_or(self.day.as_ref(), |(_, pane)| pane.as_ref())
    }

    fn give_to_the_body(&mut self, input: Input, ui: &Ui) -> Intent {
        let (scene, is_a_watchers) = (scene(&self.session, ui), self.is_watching_the_day());
        let mut handle = || body_mut(&mut self.night, self.day.as_mut()).handle(input, &scene);
        if is_a_watchers { company::as_a_watcher(input, handle) } else { handle() }
    }

    /// Each phase of the night starts with a fresh pane. Says whether one has begun.
    fn follow_phase(&mut self, ui: &Ui) -> bool {
        let view = self.session.view();
        if let Some(ending) = ExhibitionEnding::of(&scene(&self.session, ui), &self.session) {
            self.night = Some((Decision::NextSeason, Box::new(ending)));
            return true;
        }
        let decision = if self.session.is_over() { Decision::Action } else { view.decision() };
        let is_in_the_ring =
            decision == Decision::Match && view.my_match().is_some_and(|(own, _)| own.to_move().is_some());
        if decision != Decision::Action && !is_in_the_ring && !view.may_act() {
            // No decision of the night is this one, so the next gets a fresh pane.
            let was_by_day = self.night.is_none();
            self.night.take_if(|(shown, _)| *shown != Decision::Action);
            self.night.get_or_insert_with(|| (Decision::Action, Box::<Gallery>::default()));
            return was_by_day;
        }
        if self.night.as_ref().is_some_and(|&(shown, _)| shown == decision && shown != Decision::Action) {
            return false;
        }
        self.night = match decision {
            Decision::Action => None,
            Decision::NextSeason => {
                self.session.next_season().map(|next| (decision, Box::new(WinterPane::new(next)) as _))
            }
            Decision::Match => Some((decision, Box::<RingPane>::default())),
            Decision::Draft => Some((decision, Box::<DraftPane>::default())),
            Decision::Refit => {
                Some((decision, Box::new(RefitPane::new(lessons::is_new_to_career(&ui.settings, &view)))))
            }
        };
        self.night.is_some()
    }

    fn until_next_tick(&self) -> Seconds {
        let view = self.session.view();
        view.rules().clock.time_of(view.tick().plus(1)) - view.now()
    }

    /// The live clock stands while anything asks for the player's attention.
    fn run_clock_if_free(&mut self, now: Instant) {
        self.clock.run(
            self.dialogs.is_empty()
                && self.staging.is_none()
                && self.waiting.is_none()
                && !self.body().is_typing()
                && !self.session.is_over(),
            now,
        );
    }

    /// After an input, and whatever it led to.
    fn come_to_rest(&mut self, ui: &mut Ui) {
        if self.dialogs.is_empty() && self.staging.is_none() && self.waiting.is_none() {
            ui.flourish |= body_mut(&mut self.night, self.day.as_mut()).take_flourish(&self.session.view());
        }
        self.run_clock_if_free(Instant::now());
    }

    /// The live clock's speed, and a bar that fills toward the next tick.
    fn live_mode(&self, ui: &Ui) -> String {
        let counted = self.clock.elapsed(Instant::now());
        let level = mul_div_down(counted.0, LEVELS.len() as i64, self.until_next_tick().0.max(1));
        let bar = LEVELS[(level as usize).min(LEVELS.len() - 1)];
        format!("{} {bar}", say!(ui.text, "live-mode", speed = self.clock.speed()))
    }

    fn check_play_time(&mut self, now: Instant, ui: &mut Ui) {
        let moments = self.session.check_play_time(&mut ui.settings, now);
        self.show_moments(moments, ui);
    }
}

impl Screen for Play {
    fn draw(&self, canvas: &mut Canvas, whole: Rect, ui: &Ui) {
        if self.is_arriving() {
            return self.draw_thinker(canvas, whole, ui);
        }
        let (scene, mut area) = (scene(&self.session, ui), whole);
        let live = self.clock.is_on().then(|| (self.live_mode(ui), Action::Clock));
        if let Some(staging) = &self.staging {
            return staging.draw(canvas, area, self.day.as_ref(), live, &scene);
        }
        // The final standings must not show behind the last prizes.
        if let Some(dialog) = self.dialogs.last().filter(|_| self.unrevealed.is_some()) {
            return dialog.draw(canvas, whole, &scene);
        }
        if let Some((_, pane)) = &self.night {
            self.header(ui).draw(canvas, area.cut_top(1));
            let mut above_the_message = area;
            above_the_message.cut_bottom(1);
            pane.draw(canvas, above_the_message, &scene);
            messages::draw_at_night(self, canvas, area, &scene, ui);
        } else {
            self.day.draw_top(canvas, &mut area, &*self.header(ui), live);
            if self.session.is_watching() {
                messages::draw_to_a_watcher(self, canvas, &mut area, &scene);
                self.day.draw(canvas, area, &scene);
            } else {
                self.day.draw_in_play(canvas, area, &messages::by_day(self, ui), &scene, ui);
            }
        }
        if let Some(dialog) = self.dialogs.last() {
            dialog.draw(canvas, whole, &scene);
        }
        self.draw_thinker(canvas, whole, ui);
    }

    fn shortcuts(&self, ui: &Ui) -> Vec<Shortcut> {
        if self.waiting.is_some() {
            return Vec::new();
        }
        if self.staging.is_some() {
            return vec![Action::Confirm.called("skip-scene")];
        }
        let scene = scene(&self.session, ui);
        let mut shortcuts = if self.is_watching_the_day() {
            self.watchers_shortcuts(&scene)
        } else {
            self.top().shortcuts(&scene)
        };
        if self.dialogs.is_empty() && !self.body().is_typing() {
            shortcuts.extend(match self.session.is_watching() {
                true => last_shortcuts(&self.session),
                false => (self.layout.shortcuts)(&self.session, &self.clock),
            });
            if shortcuts.iter().all(|shortcut| shortcut.action != Action::Back) {
                shortcuts.push(Action::Back.shortcut(Prominence::Pinned).called("menu"));
            }
        }
        shortcuts
    }

    fn handle(&mut self, input: Input, ui: &mut Ui) -> Flow {
        if self.waiting.is_some() {
            return Flow::Stay;
        }
        self.outcome
            .take_if(|_| self.night.is_none() && self.dialogs.is_empty() && self.day.is_short_of_rows());
        let scene = scene(&self.session, ui);
        let is_typing = self.body().is_typing();
        let intent = match (self.dialogs.last_mut(), input) {
            (Some(dialog), _) => match dialog.handle(input, &scene) {
                Intent::Stay => Intent::Stay,
                // The page that says what comes next is still there after a look back.
                intent @ Intent::Act(Action::History) if self.session.view().is_over() => intent,
                intent => {
                    self.dialogs.pop();
                    intent
                }
            },
            (None, Input::Act(action)) if !is_typing => Intent::Act(action),
            (None, _) => self.give_to_the_body(input, ui),
        };
        self.sum_up(ui);
        let flow = self.follow(intent, ui);
        self.come_to_rest(ui);
        flow
    }

    fn is_typing(&self) -> bool {
        self.staging.is_none() && self.waiting.is_none() && self.top().is_typing()
    }

    fn chains_choices(&self) -> bool {
        let is_by_day = self.night.is_none() && self.staging.is_none();
        (self.session.is_between_seasons() && self.dialogs.is_empty())
            || (is_by_day && self.day.chains_choices())
    }

    fn session(&self) -> Option<&Session> {
        Some(&self.session)
    }

    fn rules(&self) -> Option<Arc<Rules>> {
        Some(Arc::clone(self.session.rules()))
    }

    fn skip_animation(&mut self) -> bool {
        let was_running = self.staging.take().is_some();
        self.run_clock_if_free(Instant::now());
        was_running
    }

    fn wake_at(&self, ui: &Ui) -> Option<Instant> {
        // Due at once: the session does the waiting for a bot, and others' moves are there to be seen.
        if self.waiting.is_some() || (self.session.is_behind() && self.staging.is_none()) {
            return Some(self.opened_at);
        }
        // The live clock needs a frame for each level of its bar.
        let (tick, levels) = (self.until_next_tick(), LEVELS.len() as i64);
        let mut marks = (1..=levels).map(|level| Seconds(mul_div_up(tick.0, level, levels)));
        let clock = self.clock.reaches(marks.find(|&mark| mark > self.clock.banked()).unwrap_or(tick));
        let frame = self.staging.as_ref().map(|staging| staging.drawn_at + FRAME);
        let time_left = self.session.time_left(self.timed_at).and_then(TimeLeft::changes_at);
        [frame, clock, time_left, self.session.next_play_time_check(&ui.settings)].into_iter().flatten().min()
    }

    fn wake(&mut self, now: Instant, ui: &mut Ui) {
        self.timed_at = now;
        if self.waiting.is_some() {
            self.go_on(ui);
            return self.come_to_rest(ui);
        }
        self.staging = self.staging.take().and_then(|staging| staging.advanced_to(now));
        if self.session.is_behind() && self.staging.is_none() {
            self.look(ui);
        }
        if self.session.next_play_time_check(&ui.settings).is_some_and(|when| when <= now) {
            self.check_play_time(now, ui);
        }
        if self.clock.is_on() && self.clock.elapsed(now) >= self.until_next_tick() {
            self.carry_out(Command::WAIT_A_TICK.into(), Purpose::Tick, ui);
        }
        self.run_clock_if_free(now);
    }

    fn rest(&mut self) {
        self.session.think_ahead();
    }

    fn set_covered(&mut self, is_covered: bool, ui: &mut Ui) {
        let now = Instant::now();
        if is_covered || self.waiting.is_some() {
            return self.clock.run(false, now);
        }
        self.follow_language(ui);
        if self.session.is_behind() {
            self.look(ui);
        }
        let aftermath = self.session.look(&mut ui.settings);
        if aftermath.steps.is_empty() {
            // The last outcome stays on show, but a file may have been kept aside meanwhile.
            self.show_moments(aftermath.moments, ui);
        } else {
            self.show(aftermath, ui);
        }
        self.check_play_time(now, ui);
        self.run_clock_if_free(now);
    }

    fn close(self: Box<Self>, ui: &mut Ui) {
        let exit_message = self.session.close(&mut ui.settings, &ui.text);
        ui.save_settings();
        if let ExitMessage::NotSaved(words) = &exit_message {
            ui.notice = Some(words.clone());
        }
        ui.set_exit_message(exit_message);
    }
}
