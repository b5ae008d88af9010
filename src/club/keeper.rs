//! The thread that keeps one table going: its timers, its crew and its result. It sleeps until a bell or a
//! deadline, and whatever it works out holds up no other table.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use super::boards::Outcome;
use super::hall::Attendance;
use super::timers::{Asked, Deadline, Presence, Timers};
use super::{Club, Denied, Kind, Stage, TableId};
use crate::domain::ids::PlayerId;
use crate::domain::refusal::Refusal;
use crate::domain::seats::Decision;
use crate::domain::turn::TurnId;
use crate::session::table::{self, Listener, SharedTable, Table};

/// Between two moves of its own. The lock is not fair, so a keeper that went straight on would keep people out.
const BREATH: Duration = Duration::from_millis(1);
const REST_AFTER_A_FAILURE: Duration = Duration::from_secs(5);

struct Keeper {
    club: Club,
    id: TableId,
    timers: Timers<TurnId>,
    /// Any later step by a person is one that they made themselves.
    steps_seen: usize,
    /// The town's.
    tick_ends: Option<Instant>,
    empty_since: Option<Instant>,
    stage: Stage,
    /// A move of its own has been refused or has panicked, and the host has been told.
    has_failed: bool,
    is_recorded: bool,
}

pub fn appoint(club: &Club, id: TableId, shared: &SharedTable) -> Result<Stage, Denied> {
    let (bell, rung) = mpsc::sync_channel(1);
    let (ringer, table) = (bell.clone(), shared.lock());
    let listener: Arc<Listener> = Arc::new(move || _ = ringer.try_send(()));
    table.listen(&listener);
    let stage = stage_of(&table);
    let keeper = Keeper {
        club: club.clone(),
        id,
        timers: Timers::new(&club.0.limits),
        steps_seen: table.game.steps_played(),
        tick_ends: None,
        empty_since: None,
        // So that a table which starts in trouble is reported too.
        stage: Stage::Gathering,
        has_failed: false,
        is_recorded: false,
    };
    let shared = shared.clone();
    let work = move || {
        let (club, _listener) = (keeper.club.clone(), listener);
        keeper.keep(shared, &rung);
        club.0.departure.notify_all();
    };
    let thread = thread::Builder::new().name(format!("table {id}")).spawn(work);
    thread.map_err(|error| club.failed(format_args!("Table {id} has no thread: {error}.")))?;
    // Still under the game's lock, so that this is never later than the keeper's own word.
    let mut hall = club.hall();
    hall.set_bell(id, Some(bell));
    hall.set_stage(id, stage);
    Ok(stage)
}

fn stage_of(table: &Table) -> Stage {
    match &table.game {
        game if game.is_halted() || table.autosave().trouble().is_some() => Stage::Paused,
        game if game.is_over() => Stage::Over,
        game => Stage::Playing { day: game.world().day },
    }
}

impl Keeper {
    fn keep(mut self, mut shared: SharedTable, rung: &Receiver<()>) {
        loop {
            let mut table = shared.lock();
            let Some(attendance) = self.club.hall().attendance(self.id) else { return };
            let next_move = self.tend(&mut table, &attendance);
            let is_to_record = self.stage == Stage::Over && !self.is_recorded;
            let outcome = is_to_record.then(|| Outcome::of(&table.game, &attendance.roll));
            // What the disk has not taken is nowhere else.
            let is_stored = table.autosave().trouble().is_none();
            drop(table);

            if let Some(outcome) = outcome {
                self.is_recorded = self.club.record(self.id, &attendance.roll, &outcome).is_ok();
            }
            let is_owing = self.stage == Stage::Over && !self.is_recorded;
            // Not before, so that whoever hears that it is over finds it on the boards.
            self.club.hall().set_stage(self.id, if is_owing { Stage::Paused } else { self.stage });

            let runs_unwatched = attendance.roll.kind == Kind::Town && self.stage != Stage::Paused;
            let may_rest = attendance.is_empty && is_stored && !is_owing && !runs_unwatched;
            self.empty_since = may_rest.then(|| self.empty_since.unwrap_or_else(Instant::now));
            let rests_at = self.empty_since.map(|since| since + self.club.0.limits.linger);
            let is_to_rest = attendance.is_closing || rests_at.is_some_and(|at| at <= Instant::now());
            if is_to_rest {
                let Some(still_in_use) = self.put_away(shared) else { return };
                shared = still_in_use;
            }
            let retry = (is_owing || is_to_rest).then(|| Instant::now() + REST_AFTER_A_FAILURE);
            match [next_move, retry.or(rests_at)].into_iter().flatten().min() {
                Some(at) if at <= Instant::now() => thread::sleep(BREATH),
                Some(at) => _ = rung.recv_timeout(at.saturating_duration_since(Instant::now())),
                None => _ = rung.recv(),
            }
        }
    }

    /// Gives the table back if a session still has it.
    fn put_away(&self, shared: SharedTable) -> Option<SharedTable> {
        let kept = self.club.at_desk(self.id, |desk| Ok(desk.put_away(shared).err()));
        kept.ok().flatten()
    }

    /// Makes at most one move, so that people's own get in between. Gives the time of the next.
    fn tend(&mut self, table: &mut Table, attendance: &Attendance) -> Option<Instant> {
        let stage = stage_of(table);
        if std::mem::replace(&mut self.stage, stage) != stage && stage == Stage::Paused {
            let cause = table.autosave().trouble().map(|trouble| trouble.to_string());
            let cause =
                cause.as_deref().unwrap_or("It is opened again from its save once everyone has gone.");
            self.club.failed(format_args!("Table {} is paused. {cause}", self.id));
        }
        if !matches!(stage, Stage::Playing { .. }) || attendance.is_closing {
            self.timers.stop();
            self.tick_ends = None;
            table.post(table::Pace::default());
            return None;
        }
        let before = table.game.steps_played();
        let next_move = catch_unwind(AssertUnwindSafe(|| match attendance.roll.kind {
            Kind::Town => self.run_the_clock(table),
            _ => self.run_the_timers(table, attendance),
        }));
        let next_move = next_move.unwrap_or(Err(Refusal::Unsound)).unwrap_or_else(|refusal| {
            table.take_back();
            if !std::mem::replace(&mut self.has_failed, true) {
                self.club.failed(format_args!(
                    "A move at table {} was taken back: {}.",
                    self.id,
                    refusal.code()
                ));
            }
            Some(Instant::now() + REST_AFTER_A_FAILURE)
        });
        self.steps_seen = table.game.steps_played();
        if self.steps_seen != before {
            table.let_go_of_archived_steps();
            table.publish(None);
        }
        next_move
    }

    /// Ticks end at whole multiples of their length, so that no restart puts one off.
    fn run_the_clock(&mut self, table: &mut Table) -> Result<Option<Instant>, Refusal> {
        let (now, length) = (Instant::now(), table.game.rules().clock.tick_seconds.0);
        if self.tick_ends.is_some_and(|end| end <= now) {
            table.game.end_tick()?;
            self.tick_ends = None;
        }
        let left = length - self.club.0.clock.unix_time().rem_euclid(length);
        let end = *self.tick_ends.get_or_insert(now + Duration::from_secs(left.cast_unsigned()));
        table.post(table::Pace { tick_ends: Some(end), ..table::Pace::default() });
        Ok(Some(end))
    }

    fn run_the_timers(
        &mut self,
        table: &mut Table,
        Attendance { roll, seats, .. }: &Attendance,
    ) -> Result<Option<Instant>, Refusal> {
        let (now, game) = (Instant::now(), &mut table.game);
        let movers = game.steps_from(self.steps_seen).iter().filter_map(|step| step.actor);
        movers.for_each(|seat| self.timers.note_move(seat));
        let decision = game.world().decision();
        // A newcomer has a page to read first, and the screen to learn.
        let times = if game.world().is_in_its_first_phase() { 2 } else { 1 };
        let time = roll.pace.time_for(roll.kind, decision).map(|time| time * times);
        let holds_up_another = decision == Decision::Match;
        self.timers
            .follow(now, seats, |seat| Some(Asked { turn: game.turn_of(seat)?, time, holds_up_another }));

        let deadlines = self.timers.deadlines();
        let overdue: Vec<_> = deadlines.iter().filter(|(_, deadline)| deadline.at <= now).collect();
        // In a week the timer is only the clock: nobody who is there has their money staked for them.
        let needs_the_crew =
            |(_, deadline): &&(_, &Deadline)| deadline.is_for_absence || roll.kind != Kind::Week;
        if let Some(&(&seat, _)) = overdue.iter().find(needs_the_crew) {
            self.timers.note_miss(seat);
            game.crew_plays(seat)?;
        } else if !overdue.is_empty() {
            overdue.iter().for_each(|&(&seat, _)| self.timers.note_miss(seat));
            game.end_tick()?;
        } else {
            table.post(notice(roll.kind, seats, &deadlines));
            return Ok(deadlines.values().map(|deadline| deadline.at).min());
        }
        Ok(Some(now))
    }
}

/// What the people at the table are shown.
fn notice(
    kind: Kind,
    seats: &BTreeMap<PlayerId, Presence>,
    deadlines: &BTreeMap<PlayerId, Deadline>,
) -> table::Pace {
    let by_timer = deadlines.values().filter(|deadline| !deadline.is_for_absence);
    table::Pace {
        deadlines: deadlines.iter().map(|(&seat, deadline)| (seat, deadline.at)).collect(),
        tick_ends: by_timer.map(|deadline| deadline.at).min().filter(|_| kind == Kind::Week),
        away: seats
            .iter()
            .filter(|&(_, &presence)| presence != Presence::Here)
            .map(|(&seat, _)| seat)
            .collect(),
    }
}
