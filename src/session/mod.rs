//! A game as people play it. A session is one person's sitting at a [`Table`]. It decides what is suggested, what is asked and what follows
//! a move. The screen and the plain mode only show those values, and ask.

pub mod aftermath;
mod ahead;
pub mod bids;
mod books;
pub mod calendar;
pub mod career;
pub mod clock;
mod collecting;
pub mod company;
mod ending;
mod fame;
mod files;
pub mod forms;
pub mod friends;
#[cfg(feature = "serve")]
mod hosted;
pub mod jobs;
pub mod lessons;
pub mod new_classic;
pub mod news;
pub mod opponents;
mod pending;
pub mod play_time;
pub mod player_move;
pub mod points;
pub mod position;
pub mod problem;
pub mod programs;
pub mod projection;
pub mod questions;
pub mod routine;
mod settling;
mod sight;
pub mod slip;
pub mod start;
mod surroundings;
pub mod table;
#[cfg(test)]
mod tests;
mod viewer;
pub mod wording;

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use strum::VariantArray;

use aftermath::{Aftermath, Fighters, Moment, StagedFight};
use career::aids::Forecasts;
use career::seasons::Opening;
use career::seasons::winter::NextSeason;
use collecting::Collector;
pub use ending::ExitMessage;
pub use files::{explain, kept_aside, open_settings, warning, warnings};
use pending::Pending;
use play_time::PlayTimer;
use player_move::PlayerMove;
use programs::{Farewell, Programs};
use routine::{Routine, Stop};
use sight::Sight;
pub use surroundings::Surroundings;
use table::{Listener, Pace, SharedTable, Table};
use viewer::Viewer;

use crate::domain::career::division::Stage;
use crate::domain::command::Command;
use crate::domain::ids::{PlayerId, SeasonNumber};
use crate::domain::limits::{Caps, Limit};
use crate::domain::player::Player;
use crate::domain::rules::Rules;
use crate::domain::seats::{Controller, Decision};
use crate::domain::time::Tick;
use crate::domain::view::View;
use crate::game::Game;
use crate::game::journal::Step;
use crate::game::labels::Labels;
use crate::game::replay::{Replay, WorthHistory};
use crate::protocol::bot::Bot;
use crate::store::settings::Settings;
use crate::store::{Autosave, StoreError};

/// What a front end opens on.
pub enum Launch {
    Title,
    Play(Box<Session>),
    Replay(Box<Replay>),
}

pub struct Session {
    table: SharedTable,
    /// The one seat that this sitting plays among others, or the [watcher's](PlayerId::WATCHER). Without one it has
    /// the table to itself, and plays every person's seat in turn.
    own_seat: Option<PlayerId>,
    /// Whose view is on show.
    seat: PlayerId,
    sight: Sight,
    pace: Arc<Mutex<Pace>>,
    /// See [`Table::is_sealed`].
    is_sealed: bool,
    /// The match whose picks the player has handed over.
    left_to_the_crew: Option<Stage>,
    /// One for each seat that it plays.
    viewers: BTreeMap<PlayerId, Viewer>,
    listener: Option<Arc<Listener>>,
    surroundings: Surroundings,
    timer: PlayTimer,
    /// The limits of the settings when the game last took them up.
    limits: Caps,
    /// Why the settings could not be stored, once the player has been told.
    settings_trouble: Option<StoreError>,
    collector: Collector,
    forecasts: Forecasts,
    ahead: Option<ahead::Ahead>,
    /// How many steps there were when the home last had room.
    measured_at: usize,
    /// While a bot thinks.
    underway: Option<Pending>,
    /// From the end of the game until it has taken this on.
    verdict: Option<fame::Verdict>,
}

/// Where a move began.
#[derive(Clone, Copy)]
struct StartPoint {
    actor: PlayerId,
    season: SeasonNumber,
    step: usize,
    /// The season, if not the Career.
    was_over: bool,
}

impl Session {
    /// Alone at a new table.
    pub fn new(surroundings: &Surroundings, game: Game, autosave: Autosave) -> Self {
        Self::at(surroundings, SharedTable::new(game, autosave, surroundings.clock.clone()), None)
    }

    /// `own_seat` must be one of the game's.
    pub fn at(surroundings: &Surroundings, shared: SharedTable, own_seat: Option<PlayerId>) -> Self {
        let table = shared.lock();
        let seats = seats_of(&table.game, own_seat);
        let (sight, viewers) = (Sight::of(&table.game, &seats), Viewer::all_of(&table.game, &seats));
        let seat = seat_to_show(&table.game, &seats).unwrap_or(seats[0]);
        let (pace, is_sealed) = (Arc::clone(&table.pace), table.is_sealed);
        drop(table);
        Self {
            table: shared,
            own_seat,
            seat,
            sight,
            pace,
            is_sealed,
            left_to_the_crew: None,
            viewers,
            listener: None,
            surroundings: surroundings.clone(),
            timer: PlayTimer::start(surroundings.clock.clone(), Instant::now()),
            limits: Caps::default(),
            settings_trouble: None,
            collector: Collector::default(),
            forecasts: Forecasts::default(),
            ahead: None,
            measured_at: 0,
            underway: None,
            verdict: None,
        }
    }

    pub fn with_bot(self, bot: Option<Bot>) -> Self {
        self.table.lock().programs = Programs::with(bot);
        self
    }

    /// While this is held, closing the session does not wait for its bot to take its leave.
    pub fn farewell(&self) -> Arc<Farewell> {
        self.table.lock().programs.farewell()
    }

    /// It is called when there is something new to [look](Self::look) at, or to say about saving.
    pub fn on_change(&mut self, listener: Arc<Listener>) {
        self.table.lock().listen(&listener);
        self.listener = Some(listener);
    }

    /// While a bot thinks, as it was before the move.
    pub fn view(&self) -> View<'_> {
        self.sight.view(self.seat).expect("a sitting's seats are its game's")
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.sight.rules
    }

    pub fn labels(&self) -> &Labels {
        &self.sight.labels
    }

    /// Whether the season has ended; in a Career, its last one.
    pub fn is_over(&self) -> bool {
        self.view().is_over() && !self.is_between_seasons()
    }

    pub fn is_between_seasons(&self) -> bool {
        self.view().decision() == Decision::NextSeason
    }

    pub fn history(&self) -> &WorthHistory {
        &self.viewers[&self.seat].books(|| self.table.lock()).history
    }

    /// The steps at hand, without what the sitting may not know.
    pub fn journal(&self) -> &[Step] {
        self.sight.steps_from(0)
    }

    pub fn steps(&self, aftermath: &Aftermath) -> &[Step] {
        self.steps_in(&aftermath.steps)
    }

    /// By their places in the whole game. Those that have been archived since are left out.
    pub fn steps_in(&self, places: &Range<usize>) -> &[Step] {
        let later = self.sight.steps_from(places.end).len();
        let steps = self.sight.steps_from(places.start);
        &steps[..steps.len().saturating_sub(later)]
    }

    pub fn is_alone(&self) -> bool {
        self.own_seat.is_none()
    }

    /// The whole game holds the seed and everyone's secrets, so among others it is shut until the end.
    pub fn may_see_all(&self) -> bool {
        self.is_alone() || (self.is_over() && !self.is_sealed)
    }

    /// With its archived steps, unless those are lost. `None` unless it [may be seen](Self::may_see_all).
    pub fn whole_game(&self) -> Option<Game> {
        self.may_see_all().then(|| self.table.lock().whole_game())
    }

    /// `None` unless the game is between two seasons.
    pub fn next_season(&self) -> Option<NextSeason> {
        NextSeason::after(&self.table.lock().game)
    }

    pub fn save_path(&self) -> PathBuf {
        self.table.lock().autosave().path().to_owned()
    }

    pub fn is_saving_in_trouble(&self) -> bool {
        self.table.lock().autosave().trouble().is_some()
    }

    fn at_table<T>(&mut self, act: impl FnOnce(&mut Self, &mut Table) -> T) -> T {
        let shared = self.table.clone();
        let mut table = shared.lock();
        self.let_go_of_a_lost_seat(&table);
        act(self, &mut table)
    }

    /// The first call of a sitting. It lets the time pass that went by while a game that catches up
    /// was closed, takes up the player's limits, and tells of a finished game's end.
    /// Gives nothing yet if a bot is thinking; see [`Self::go_on`].
    pub fn arrive(&mut self, settings: &mut Settings) -> Option<Aftermath> {
        let now = self.surroundings.clock.unix_time();
        let left = self.table.lock().game.labels.played_until.filter(|_| self.is_alone());
        let ticks = left.map_or(0, |left| clock::ticks_away(&self.rules().clock, left, now));
        self.underway = Some(Pending::Arrive { ticks });
        self.go_on(settings)
    }

    fn end_arrival(
        &mut self,
        table: &mut Table,
        start_point: StartPoint,
        left_at: Option<Tick>,
        settings: &mut Settings,
    ) -> Aftermath {
        let ticks_away = left_at.map(|left_at| table.game.world().tick.0 - left_at.0);
        settings.take_up_limits(&self.surroundings.home);
        self.set_limits(table, settings);
        let mut aftermath = self.settle(table, start_point, Stop::Done, settings);
        aftermath
            .moments
            .extend((Opening::is_due(&self.view()) && !self.is_watching()).then_some(Moment::SeasonOpens));
        Aftermath { ticks_away, ..aftermath }
    }

    /// Whether others have moved since the sitting last looked.
    pub fn is_behind(&self) -> bool {
        !self.is_alone() && self.sight.is_behind(&self.table.lock().game)
    }

    /// Takes in what others have done, and the limits of settings that may have changed.
    pub fn look(&mut self, settings: &mut Settings) -> Aftermath {
        settings.take_up_limits(&self.surroundings.home);
        self.at_table(|session, table| {
            let start_point = StartPoint { step: session.sight.steps_played(), ..session.start_point(table) };
            session.set_limits(table, settings);
            session.let_the_crew_pick(table);
            session.settle(table, start_point, Stop::Done, settings)
        })
    }

    /// Gives nothing yet if a bot is thinking; see [`Self::go_on`].
    pub fn carry_out(&mut self, player_move: PlayerMove, settings: &mut Settings) -> Option<Aftermath> {
        // A limit that was set in another window binds this very move.
        settings.take_up_limits(&self.surroundings.home);
        self.at_table(|session, table| {
            table.let_go_of_archived_steps();
            if let Some(stop) = session.hindrance(&player_move, table).or_else(|| session.lack_of_room()) {
                return Some(session.settle(table, session.start_point(table), stop, settings));
            }
            if matches!(player_move, PlayerMove::Routine(Routine::Crew)) {
                session.left_to_the_crew = session.view().division().map(|division| division.stage);
            }
            if settings.limits != session.limits {
                session.set_limits(table, settings);
            }
            let fighters = session.fighters_in(&player_move, &table.game).map(Box::new);
            session.underway =
                Some(Pending::Do { start_point: session.start_point(table), fighters, rest: player_move });
            session.go_on_at(table, settings)
        })
    }

    fn end_move(
        &mut self,
        table: &mut Table,
        start_point: StartPoint,
        stop: Stop,
        fighters: Option<Fighters>,
        settings: &mut Settings,
    ) -> Aftermath {
        let aftermath = self.settle(table, start_point, stop, settings);
        let fight =
            news::fights_of(start_point.actor, self.sight.steps_from(start_point.step)).next().cloned();
        let has_fought = fight.is_some();
        let fight = fight.zip(fighters).map(|(fight, fighters)| Box::new(StagedFight { fight, fighters }));
        Aftermath { has_fought, fight, ..aftermath }
    }

    /// Counts the play time up to now, and says what is due.
    pub fn check_play_time(&mut self, settings: &mut Settings, now: Instant) -> Vec<Moment> {
        settings.take_up_limits(&self.surroundings.home);
        let alarm = self.timer.look(&mut settings.play_time, self.surroundings.clock.today().as_str(), now);
        let is_counted = settings.play_time.cap_today().is_some();
        let trouble = if is_counted { settings.save(&self.surroundings.home).err() } else { None };
        let is_news = trouble != self.settings_trouble;
        self.settings_trouble.clone_from(&trouble);
        let trouble = trouble.filter(|_| is_news);
        alarm.map(Moment::Alarm).into_iter().chain(trouble.map(Moment::SettingsNotSaved)).collect()
    }

    pub fn next_play_time_check(&self, settings: &Settings) -> Option<Instant> {
        self.timer.next_look(&settings.play_time)
    }

    fn start_point(&self, table: &Table) -> StartPoint {
        let (season, step) = (self.sight.season, table.game.steps_played());
        StartPoint { actor: self.acting_seat(&table.game), season, step, was_over: self.view().is_over() }
    }

    fn acting_seat(&self, game: &Game) -> PlayerId {
        seat_to_show(game, &seats_of(game, self.own_seat)).unwrap_or(self.seat)
    }

    fn fighters_in(&self, player_move: &PlayerMove, game: &Game) -> Option<Fighters> {
        let PlayerMove::Commands(commands) = player_move else { return None };
        let (Command::Fight { robot, opponent, .. } | Command::Challenge { robot, opponent }) =
            *commands.last()?
        else {
            return None;
        };
        let view = game.seat_view(self.seat).ok()?;
        Some(Fighters::of(view.robot(robot)?, view.robot(opponent)?, &view))
    }

    fn set_limits(&mut self, Table { game, .. }: &mut Table, settings: &Settings) {
        let seat = self.acting_seat(game);
        let Some(view) = game.seat_view(seat).ok().filter(View::may_act) else { return };
        if self.has_given_enough(game) {
            return;
        }
        let caps = view.me().caps_tomorrow;
        self.limits = settings.limits;
        for &limit in Limit::VARIANTS.iter().filter(|&&limit| caps.get(limit) != settings.limits.get(limit)) {
            // A cap that cannot be one leaves the caps as they are.
            let _ = game.play_as(seat, &Command::SetLimit { limit, amount: settings.limits.get(limit) });
        }
    }
}

/// A game that a program played alone is taken over by whoever opens it.
fn seats_of(game: &Game, own_seat: Option<PlayerId>) -> Vec<PlayerId> {
    if let Some(own) = own_seat {
        return vec![own];
    }
    let is_played = |player: &&Player| player.controller() == Controller::Person || player.id == game.host();
    game.world().players.iter().filter(is_played).map(|player| player.id).collect()
}

/// The one whose turn comes first; once the game is over, the host.
fn seat_to_show(game: &Game, seats: &[PlayerId]) -> Option<PlayerId> {
    Some(game.current_view().me().id).filter(|current| seats.contains(current))
}
