//! A game as people play it. The session decides what is suggested, what is asked and what follows
//! a deed. The screen and the plain mode only show those values, and ask.

pub mod aftermath;
pub mod bids;
pub mod calendar;
pub mod career;
pub mod clock;
pub mod deed;
mod ending;
mod errand;
mod fame;
mod files;
pub mod forms;
pub mod friends;
pub mod jobs;
pub mod lessons;
pub mod news;
pub mod opponents;
pub mod play_time;
pub mod points;
pub mod position;
pub mod problem;
pub mod programs;
pub mod projection;
pub mod questions;
pub mod routine;
pub mod slip;
pub mod start;
#[cfg(test)]
mod tests;
mod viewer;
pub mod wording;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use strum::VariantArray;

use aftermath::{Aftermath, Moment, StagedFight};
use career::seasons::Opening;
use deed::Deed;
pub use ending::Parting;
use errand::{Errand, Underway};
pub use files::{explain, kept_aside, open_settings, warning, warnings};
use play_time::PlayTimer;
use programs::{Farewell, Programs};
use routine::Stop;
use viewer::Viewer;

use crate::domain::command::Command;
use crate::domain::ids::{GadgetId, PlayerId, SeasonNumber};
use crate::domain::limits::{Caps, Limit};
use crate::domain::robots::Robot;
use crate::domain::time::Tick;
use crate::domain::view::View;
use crate::game::Game;
use crate::game::journal::Step;
use crate::game::replay::{Replay, WorthHistory};
use crate::protocol::bot::Bot;
use crate::store::settings::Settings;
use crate::store::{Archived, Autosave, Home, StoreError};

/// What a front end opens on.
pub enum Launch {
    Title,
    Play(Box<Session>),
    Replay(Box<Replay>),
}

pub struct Session {
    game: Game,
    autosave: Autosave,
    /// The old steps of a long game, which are read only when all of it is wanted.
    archived: Option<Archived>,
    home: Home,
    /// One for each seat that is not a script's.
    viewers: BTreeMap<PlayerId, Viewer>,
    timer: PlayTimer,
    /// The limits of the settings when the game last took them up.
    limits: Caps,
    /// Why the settings could not be stored, once the player has been told.
    settings_trouble: Option<StoreError>,
    /// Those that this sitting has added to the collection.
    gadgets_met: BTreeSet<GadgetId>,
    programs: Programs,
    /// While a bot thinks.
    underway: Option<Underway>,
    /// The game is over, and not yet in the hall of fame.
    awaits_its_verdict: bool,
}

/// Where a deed began.
#[derive(Clone, Copy)]
struct Outset {
    actor: PlayerId,
    season: SeasonNumber,
    step: usize,
    /// The season, if not the Career.
    was_over: bool,
}

impl Session {
    pub fn new(home: &Home, game: Game, autosave: Autosave) -> Self {
        let archived = autosave.take_archived();
        let viewers = Viewer::all_of(&game, archived.as_ref());
        Self {
            game,
            autosave,
            archived,
            home: home.clone(),
            viewers,
            timer: PlayTimer::start(Instant::now()),
            limits: Caps::default(),
            settings_trouble: None,
            gadgets_met: BTreeSet::new(),
            programs: Programs::default(),
            underway: None,
            awaits_its_verdict: false,
        }
    }

    pub fn with_bot(mut self, bot: Option<Bot>) -> Self {
        self.programs = Programs::with(bot);
        self
    }

    /// While this is held, closing the session does not wait for its bot to take its leave.
    pub fn farewell(&self) -> Arc<Farewell> {
        self.programs.farewell()
    }

    /// While a bot thinks, as it was before the deed.
    pub fn game(&self) -> &Game {
        self.underway.as_ref().and_then(|underway| underway.before.as_ref()).unwrap_or(&self.game)
    }

    /// The view of the person whose turn it is.
    pub fn view(&self) -> View<'_> {
        self.game().current_view()
    }

    pub fn history(&self) -> &WorthHistory {
        &self.viewers[&self.view().me().id].history
    }

    pub fn steps(&self, aftermath: &Aftermath) -> &[Step] {
        self.steps_in(&aftermath.steps)
    }

    /// By their places in the whole game. Those that have been archived since are left out.
    pub fn steps_in(&self, places: &Range<usize>) -> &[Step] {
        let later = self.game().steps_from(places.end).len();
        let steps = self.game().steps_from(places.start);
        &steps[..steps.len().saturating_sub(later)]
    }

    /// With its archived steps, unless those are lost.
    pub fn whole_game(&self) -> Game {
        let mut game = self.game.clone();
        self.archived.iter().for_each(|archived| drop(archived.restore_to(&mut game)));
        game
    }

    /// So that an endless game takes no more memory as it goes on.
    fn let_go_of_archived_steps(&mut self) {
        let Some(archived) = self.autosave.take_archived().filter(|_| !self.game.is_over()) else { return };
        self.viewers.values_mut().for_each(|viewer| viewer.keep_up(&self.game));
        archived.drop_from(&mut self.game);
        self.archived = Some(archived);
    }

    pub fn autosave(&self) -> &Autosave {
        &self.autosave
    }

    /// Goes on saving in a new file. The old one stays as the game is now.
    pub fn save_as(&mut self, path: &Path) -> Result<(), StoreError> {
        self.autosave = Autosave::create(path, &self.whole_game())?;
        Ok(())
    }

    /// The first call of a sitting. It lets the time pass that went by while a game that catches up
    /// was closed, takes up the player's limits, and tells of a finished game's end.
    /// Gives nothing yet if a bot is thinking; see [`Self::go_on`].
    pub fn arrive(&mut self, settings: &mut Settings, unix_time: i64) -> Option<Aftermath> {
        let clock = &self.game.rules().clock;
        let ticks = self.game.labels.played_until.map_or(0, |left| clock::ticks_away(clock, left, unix_time));
        self.set_out(Errand::Arrive { ticks }, settings)
    }

    fn end_arrival(&mut self, outset: Outset, left_at: Option<Tick>, settings: &mut Settings) -> Aftermath {
        let ticks_away = left_at.map(|left_at| self.view().tick().0 - left_at.0);
        settings.take_up_limits(&self.home);
        self.set_limits(settings);
        let mut aftermath = self.settle(outset, Stop::Done, settings);
        aftermath.moments.extend(Opening::is_due(&self.view()).then_some(Moment::SeasonOpens));
        Aftermath { ticks_away, ..aftermath }
    }

    /// Takes up the limits of settings that may have changed.
    pub fn follow_settings(&mut self, settings: &mut Settings) -> Aftermath {
        let outset = self.outset();
        settings.take_up_limits(&self.home);
        self.set_limits(settings);
        self.settle(outset, Stop::Done, settings)
    }

    /// Gives nothing yet if a bot is thinking; see [`Self::go_on`].
    pub fn carry_out(&mut self, deed: Deed, settings: &mut Settings) -> Option<Aftermath> {
        self.let_go_of_archived_steps();
        // A limit that was set in another window binds this very deed.
        settings.take_up_limits(&self.home);
        if settings.limits != self.limits {
            self.set_limits(settings);
        }
        let fighters = self.fighters_in(&deed).map(Box::new);
        self.set_out(Errand::Do { outset: self.outset(), fighters, rest: deed }, settings)
    }

    fn end_deed(
        &mut self,
        outset: Outset,
        stop: Stop,
        fighters: Option<[Robot; 2]>,
        settings: &mut Settings,
    ) -> Aftermath {
        if self.game.season() != outset.season {
            return self.open_season(stop, settings);
        }
        let aftermath = self.settle(outset, stop, settings);
        let fight = news::fights_of(outset.actor, self.steps(&aftermath)).next().cloned();
        let has_fought = fight.is_some();
        let fight = fight.zip(fighters).map(|(fight, robots)| Box::new(StagedFight { fight, robots }));
        Aftermath { has_fought, fight, ..aftermath }
    }

    /// The game has become its next season, whose seats, journal and caps are all new.
    fn open_season(&mut self, stop: Stop, settings: &mut Settings) -> Aftermath {
        self.set_limits(settings);
        self.viewers = Viewer::all_of(&self.game, None);
        let mut aftermath = self.settle(self.outset(), stop, settings);
        aftermath.moments.push(Moment::SeasonOpens);
        aftermath
    }

    /// Counts the play time up to now, and says what is due.
    pub fn check_play_time(&mut self, settings: &mut Settings, now: Instant) -> Vec<Moment> {
        settings.take_up_limits(&self.home);
        let alarm = self.timer.look(&mut settings.play_time, clock::today().as_str(), now);
        let is_counted = settings.play_time.cap_today().is_some();
        let trouble = if is_counted { settings.save(&self.home).err() } else { None };
        let is_news = trouble != self.settings_trouble;
        self.settings_trouble.clone_from(&trouble);
        let trouble = trouble.filter(|_| is_news);
        alarm.map(Moment::Alarm).into_iter().chain(trouble.map(Moment::SettingsNotSaved)).collect()
    }

    pub fn next_play_time_check(&self, settings: &Settings) -> Option<Instant> {
        self.timer.next_look(&settings.play_time)
    }

    fn outset(&self) -> Outset {
        let view = self.view();
        let step = self.game.steps_played();
        Outset { actor: view.me().id, season: self.game.season(), step, was_over: view.is_over() }
    }

    fn fighters_in(&self, deed: &Deed) -> Option<[Robot; 2]> {
        let Deed::Commands(commands) = deed else { return None };
        let [.., Command::Fight { robot, opponent, .. }] = commands[..] else { return None };
        let view = self.view();
        Some([view.robot(robot)?.clone(), view.robot(opponent)?.clone()])
    }

    fn set_limits(&mut self, settings: &Settings) {
        self.limits = settings.limits;
        for &limit in Limit::VARIANTS {
            let amount = settings.limits.get(limit);
            if self.view().me().caps_tomorrow.get(limit) != amount {
                // A finished game, or a cap that cannot be one, leaves the caps as they are.
                let _ = self.game.play(&Command::SetLimit { limit, amount });
            }
        }
    }

    /// Saves the game, and works out what there is to tell.
    fn settle(&mut self, outset: Outset, stop: Stop, settings: &mut Settings) -> Aftermath {
        self.stamp();
        let has_ended = self.view().is_over() && !outset.was_over;
        if has_ended && self.archived.is_some() {
            // Its rank and its result go by all of it.
            self.game = self.whole_game();
            self.archived = None;
        }
        self.awaits_its_verdict |= has_ended && self.game.is_over();
        self.autosave.request(&self.game);
        self.collect_gadgets();

        settings.learned.extend(lessons::learned_in(outset.actor, self.game.steps_from(outset.step)));

        let view = self.game.current_view();
        let me = view.me().id;
        let handover = (me != outset.actor).then_some(Moment::Handover(me));
        let mut moments = Vec::new();
        if view.exhibition().is_some() {
            // Both have watched it, from the corner of whoever picked last.
            for (&player, viewer) in &mut self.viewers {
                let Ok(view) = self.game.seat_view(player) else { continue };
                let seen = viewer.moments(&self.game, &view);
                moments.extend(seen.into_iter().filter(|_| player == outset.actor));
            }
            moments.extend(handover.filter(|_| !view.is_over()));
        } else {
            moments.extend(handover);
            moments.extend(
                self.viewers.get_mut(&me).into_iter().flat_map(|viewer| viewer.moments(&self.game, &view)),
            );
        }
        moments.extend(has_ended.then_some(Moment::SeasonEnd));
        moments.extend(self.programs.take_stopped().map(Moment::BotStopped));
        moments.extend(self.autosave.take_kept_aside().into_iter().map(Moment::KeptAside));
        let steps = outset.step..self.game.steps_played();
        Aftermath {
            actor: outset.actor,
            steps,
            stop,
            ticks_away: None,
            has_fought: false,
            fight: None,
            moments,
        }
    }

    /// This also replaces a stamp in the future, which would stop the game from catching up until then.
    fn stamp(&mut self) {
        if self.game.rules().clock.catch_up_days > 0 {
            self.game.labels.played_until = Some(clock::unix_time());
        }
    }
}
