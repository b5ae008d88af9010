//! Hands the session what the panes and dialogs ask for, and shows what follows.

use std::path::Path;
use std::time::Instant;

use super::waiting::Purpose;
use super::{Play, scene};
use crate::domain::command::Command;
use crate::domain::ids::PlayerId;
use crate::domain::seats::Decision;
use crate::session::aftermath::{Aftermath, Moment};
use crate::session::career::collection::feats::announcement;
use crate::session::career::seasons::{Finale, Opening, winter};
use crate::session::career::story::Story;
use crate::session::news::{self, Tone};
use crate::session::player_move::{self, Next};
use crate::session::routine::Stop;
use crate::session::start::fresh_seed;
use crate::session::{explain, kept_aside};
use crate::text::say;
use crate::tui::dialogs::{
    self, CareerEnding, Ending, FormDialog, Menu, NewsFeed, SaveAs, SeasonOpening, SeasonSummary,
};
use crate::tui::keys::{Action, Input};
use crate::tui::night::ring;
use crate::tui::pane::{Intent, Pane};
use crate::tui::screens::history::HistoryScreen;
use crate::tui::screens::new_career::NewCareer;
use crate::tui::screens::settings::SettingsScreen;
use crate::tui::screens::{Flow, ReplayScreen, Screen};
use crate::tui::ui::Ui;

fn boxed(dialog: impl Pane + 'static) -> Box<dyn Pane> {
    Box::new(dialog)
}

impl Play {
    pub(super) fn follow(&mut self, intent: Intent, ui: &mut Ui) -> Flow {
        match intent {
            Intent::Stay | Intent::Close => {}
            Intent::Open(dialog) => self.dialogs.push(dialog),
            Intent::Refuse(problem) => self.tell(Tone::Bad, problem.describe(&ui.text), ui),
            Intent::Act(action) => return self.act(action, ui),
            Intent::Go(next) => self.go(next, ui),
            Intent::Compete { tournament, enter: true } => {
                self.carry_out(Command::Enter { tournament }.into(), Purpose::Entry(tournament), ui)
            }
            Intent::Compete { tournament, enter: false } => self.day.show_card(tournament),
            Intent::SaveAs(path) => self.save_as(&path, ui),
        }
        Flow::Stay
    }

    fn go(&mut self, next: Next, ui: &mut Ui) {
        let scene = scene(&self.session, ui);
        match next {
            Next::Do(player_move) => self.carry_out(player_move, Purpose::PlayerMove, ui),
            Next::Fill(form) => self.dialogs.push(boxed(FormDialog::new(form))),
            Next::Confirm(question) => self.dialogs.push(boxed(dialogs::confirmation(question, &scene))),
            Next::Haggle(robot) => self.dialogs.extend(dialogs::offer(robot, &scene).map(boxed)),
        }
    }

    fn act(&mut self, action: Action, ui: &mut Ui) -> Flow {
        let scene = scene(&self.session, ui);
        let intent = match action {
            Action::Title => return Flow::Close,
            Action::History => {
                return self
                    .session
                    .whole_game()
                    .map_or(Flow::Stay, |game| Flow::open(HistoryScreen::new(game, ui)));
            }
            Action::Settings => return Flow::open(SettingsScreen::new(ui)),
            Action::Replay => {
                let me = if self.session.is_watching() { PlayerId::PERSON } else { scene.view.me().id };
                return match self.session.whole_game() {
                    Some(game) => ReplayScreen::open(game, me, ui),
                    None => Flow::refuse(say!(ui.text, "replay-sealed"), ui),
                };
            }
            Action::Career => return NewCareer::open(ui),
            Action::Rematch => {
                let rematch = self.session.whole_game().and_then(|game| game.rematch(fresh_seed()));
                return rematch.map_or(Flow::Stay, |game| Flow::begin(game, ui));
            }
            Action::Ready if self.session.is_between_seasons() => {
                Intent::Go(winter::leave(&scene.view, scene.text))
            }
            Action::Wait => player_move::wait(&scene.view, scene.text).into(),
            Action::Skip => player_move::skip(&scene.view, scene.text).into(),
            Action::Retire => player_move::retire(&scene.view, scene.text).into(),
            Action::News => Intent::open(NewsFeed::default()),
            Action::Summary if scene.view.is_over() => Intent::Open(self.summary(ui)),
            Action::Summary => Opening::of(&scene.view, scene.text)
                .map(SeasonOpening::new)
                .map_or(Intent::Stay, Intent::open),
            Action::SaveAs => Intent::open(SaveAs::new(ui.surroundings.home.clone(), &ui.text)),
            Action::Clock => {
                self.clock.toggle();
                Intent::Stay
            }
            Action::Faster | Action::Slower => {
                self.clock.change_speed(if action == Action::Faster { 1 } else { -1 }, Instant::now());
                Intent::Stay
            }
            Action::Back
                if self.body().shortcuts(&scene).iter().all(|shortcut| shortcut.action != action) =>
            {
                Intent::open(Menu::new(&self.shortcuts(ui), &ui.keys, &scene))
            }
            _ => self.give_to_the_body(Input::Act(action), ui),
        };
        self.follow(intent, ui)
    }

    fn save_as(&mut self, path: &Path, ui: &Ui) {
        match self.session.save_as(path) {
            Ok(()) => self.tell(Tone::Good, say!(ui.text, "saving-to", path = path), ui),
            Err(error) => self.tell(Tone::Bad, explain(&error, &ui.text), ui),
        }
    }

    pub(super) fn show(&mut self, mut aftermath: Aftermath, ui: &mut Ui) {
        let opens_a_season = aftermath.opens_a_season();
        if opens_a_season {
            // Their robots and their steps are the last season's.
            self.day = (self.layout.day)();
            self.fresh = 0..0;
        }
        let was_night = self.night.is_some();
        let has_lost_a_turn = aftermath.turns_lost(&self.session) > 0;
        if has_lost_a_turn {
            (self.night, self.unrevealed) = (None, None);
            self.dialogs.clear();
        }
        let has_changed_phase = self.follow_phase(ui);
        let view = self.session.view();
        let steps = self.session.steps(&aftermath);
        if steps.first().is_some_and(|first| first.at != view.now()) {
            self.clock.restart(Instant::now());
        }
        self.day.take_in(&aftermath, steps, &view);

        if self.session.is_watching() {
            self.day.show_to_a_watcher();
        }

        let has_drafted = steps.iter().any(|step| {
            step.is_by(view.me().id) && matches!(step.command, Command::Draft { gadget: Some(_) })
        });
        let has_a_prize_giving =
            aftermath.moments.iter().any(|moment| matches!(moment, Moment::PrizeGiving(_)));
        let has_a_headline = news::headlines(steps, &view, &ui.text).next().is_some();
        ui.flourish |= (has_a_prize_giving || has_a_headline) && self.staging.is_none();
        if steps.iter().any(|step| step.actor.is_none_or(|actor| actor == aftermath.actor)) {
            self.fresh = aftermath.steps.clone();
        }
        let sets = Vec::from_iter(aftermath.milestones().filter_map(|one| one.line(&view, &ui.text)));
        let feats = aftermath.moments.iter().find_map(|moment| match moment {
            Moment::Feats(feats) => announcement(feats, &view, &ui.text),
            _ => None,
        });
        self.show_moments(std::mem::take(&mut aftermath.moments), ui);
        // The ring tells of its own rounds, and the day's last move has no place under it.
        let is_told_in_the_ring = match self.night {
            Some((Decision::Match, _)) => aftermath.stop == Stop::Done,
            Some((Decision::Draft, _)) => has_changed_phase,
            Some((Decision::NextSeason, _)) => true,
            _ => false,
        };
        self.tell_of(aftermath, ui);
        self.outcome.take_if(|_| is_told_in_the_ring && !has_lost_a_turn);
        if !sets.is_empty() {
            self.tell(Tone::Good, sets.join(" "), ui);
        }
        if opens_a_season {
            self.open_season(ui);
        }
        if was_night
            && self.night.is_none()
            && !has_drafted
            && !has_lost_a_turn
            && !self.session.view().is_over()
        {
            // A day begins with nothing left to say of the night, except where its card went.
            self.outcome = None;
        }
        if let Some(feats) = feats {
            let outcome = self.outcome.take().map(|outcome| outcome.news.line + " ");
            self.tell(Tone::Headline, format!("{}★ {feats}", outcome.unwrap_or_default()), ui);
        }
    }

    fn open_season(&mut self, ui: &Ui) {
        let scene = scene(&self.session, ui);
        match Opening::of(&scene.view, scene.text) {
            Some(Opening { in_a_line: Some(line), .. }) => self.tell(Tone::Headline, line, ui),
            Some(opening) => self.dialogs.insert(0, boxed(SeasonOpening::new(opening))),
            None => {}
        }
    }

    /// The first ends up on top.
    pub(super) fn show_moments(&mut self, moments: Vec<Moment>, ui: &mut Ui) {
        for moment in moments.into_iter().rev() {
            let scene = scene(&self.session, ui);
            let dialog = match moment {
                // Its report takes the place of the ring.
                Moment::ExhibitionEnd => None,
                Moment::Handover(player) => Some(boxed(dialogs::handover(player, &scene))),
                Moment::PrizeGiving(giving) => Some(boxed(dialogs::prize_giving(&giving, &scene))),
                Moment::Recap(recap) => Some(boxed(dialogs::recap(&recap, &scene))),
                // They are staged, and the ring goes on showing the last of them.
                Moment::Rounds(_) => None,
                // It is staged, and told in place of the outcome.
                Moment::Milestone(_) => None,
                // It may be a line in place of the outcome, so it is shown after that.
                Moment::SeasonOpens => None,
                Moment::MatchOver(report) => Some(boxed(ring::Report(report))),
                Moment::Playoffs => Some(boxed(ring::playoffs(&scene))),
                Moment::Offer(robot) => dialogs::offer(robot, &scene).map(boxed),
                Moment::Alarm(alarm) => Some(boxed(dialogs::alarm(alarm, &scene))),
                Moment::SeasonEnd => {
                    self.day.show_standings();
                    self.unrevealed = Some(self.dialogs.len());
                    None
                }
                Moment::KeptAside(path) => {
                    ui.notice = Some(kept_aside(&path, &ui.text));
                    None
                }
                Moment::BotStopped(bot) => {
                    ui.notice = Some(bot.describe(&ui.text));
                    None
                }
                // They cost no key, so they are told with the outcome.
                Moment::Feats(_) => None,
                Moment::SettingsNotSaved(error) | Moment::FeatsNotSaved(error) => {
                    ui.notice = Some(explain(&error, &ui.text));
                    None
                }
            };
            self.dialogs.extend(dialog);
        }
        self.sum_up(ui);
    }

    /// Shows a finished season's summary, if its turn has come.
    pub(super) fn sum_up(&mut self, ui: &mut Ui) {
        if self.unrevealed.take_if(|place| *place == self.dialogs.len()).is_none() {
            return;
        }
        if let Err(error) = self.session.enter_hall_of_fame() {
            ui.notice = Some(explain(&error, &ui.text));
        }
        self.dialogs.push(self.summary(ui));
    }

    fn summary(&self, ui: &Ui) -> Box<dyn Pane> {
        let scene = scene(&self.session, ui);
        let sequel = Finale::of(&self.session, scene.text).map(CareerEnding).map(boxed);
        match Story::of(scene.steps, &scene.view, scene.text) {
            Some(story) => boxed(Ending { story, sequel }),
            None => boxed(SeasonSummary { share: self.session.result_to_share(scene.text) }),
        }
    }
}
