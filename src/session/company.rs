//! A sitting among others: whom it waits for, the time that is left, and the moves that come too late.

use std::time::{Duration, Instant};

use super::Session;
use super::career::division::stage_name;
use super::career::ring::crews_pick;
use super::career::seasons::setting;
use super::player_move::PlayerMove;
use super::routine::Stop;
use super::sight::Sight;
use super::table::Table;
use super::viewer::Viewer;
use crate::domain::command::Command;
use crate::domain::ids::PlayerId;
use crate::domain::seats::{Controller, Decision};
use crate::domain::time::Day;
use crate::domain::view::View;
use crate::game::Game;
use crate::game::locking::lock;
use crate::text::{Text, say};

const MINUTE: u64 = 60;
/// More of those who are awaited are only counted.
const MOST_NAMED: usize = 3;
/// Many commands take no time, and each adds to a save that others share, and wakes them.
const MOST_COMMANDS_IN_A_TURN: usize = 300;

/// Until a deadline, in whole seconds that are rounded up. Above two minutes it is told in minutes.
#[derive(Debug, Clone, Copy)]
pub struct TimeLeft {
    deadline: Instant,
    seconds: u64,
    /// It is the player's own turn that ends.
    is_own: bool,
}

impl TimeLeft {
    fn unit(self) -> u64 {
        if self.seconds > 2 * MINUTE { MINUTE } else { 1 }
    }

    fn count(self) -> u32 {
        self.seconds.div_ceil(self.unit()) as u32
    }

    pub fn is_pressing(self) -> bool {
        self.is_own && self.seconds <= 10
    }

    /// When its words change. `None` once it has run out.
    pub fn changes_at(self) -> Option<Instant> {
        let next = u64::from(self.count().checked_sub(1)?) * self.unit();
        self.deadline.checked_sub(Duration::from_secs(next))
    }

    /// `45s`, or `4m`.
    pub fn in_brief(self, text: &Text) -> String {
        say!(text, "time-left-brief", count = self.count(), minutes = self.unit() == MINUTE)
    }

    pub fn describe(self, text: &Text) -> String {
        say!(text, "time-left", count = self.count(), minutes = self.unit() == MINUTE)
    }
}

/// `Watching · Day 3 of 7 · 10:05`.
pub fn watchers_heading(view: &View, text: &Text) -> String {
    let day = say!(text, "header-day", day = view.day().max(Day(1)), days = view.rules().season.days);
    let is_before_a_day = view.decision() == Decision::Refit && view.is_a_day_ahead();
    let when = match view.division() {
        _ if view.is_over() => vec![say!(text, "save-finished")],
        None => vec![day, text.clock(&view.rules().clock, view.day(), view.now())],
        Some(_) if view.decision() == Decision::Action || is_before_a_day => vec![day],
        Some(division) => vec![stage_name(division.stage, text)],
    };
    [vec![say!(text, "watching")], when, setting(view, text)].concat().join(" · ")
}

impl Session {
    pub fn is_watching(&self) -> bool {
        self.seat == PlayerId::WATCHER
    }

    /// Whether the game can go on only by someone else's move, or by the host's clock.
    pub fn has_to_wait(&self) -> bool {
        !self.is_alone() && !self.is_over() && !self.view().may_act()
    }

    /// Of the player's own turn; without one, of the last that is awaited.
    pub fn time_left(&self, now: Instant) -> Option<TimeLeft> {
        let pace = lock(&self.pace);
        let is_own = self.view().may_act();
        let turn = if is_own { pace.deadlines.get(&self.seat) } else { pace.deadlines.values().max() };
        let deadline = turn.copied().or(pace.tick_ends).filter(|_| !self.is_over())?;
        let seconds = deadline.saturating_duration_since(now).as_nanos().div_ceil(1_000_000_000) as u64;
        Some(TimeLeft { deadline, seconds, is_own })
    }

    /// Says for whom, if it [has to wait](Self::has_to_wait).
    pub fn awaited(&self, text: &Text) -> Option<String> {
        let view = Some(self.view()).filter(|_| self.has_to_wait())?;
        if view.is_standing_town() {
            return (!self.is_watching()).then(|| say!(text, "waiting-for-the-tick"));
        }
        // In a match of one's own, only the opponent matters.
        let own = view.my_match().filter(|_| view.decision() == Decision::Match);
        let movers = match own.and_then(|(played, _)| played.to_move()) {
            Some(opponent) => vec![opponent],
            None => view.movers().collect(),
        };
        let pace = lock(&self.pace);
        let name = |seat: &PlayerId| {
            say!(text, "awaited-name", name = text.player(&view, *seat), away = pace.away.contains(seat))
        };
        let named = if movers.len() > MOST_NAMED { MOST_NAMED - 1 } else { movers.len() };
        let mut names = Vec::from_iter(movers[..named].iter().map(name));
        names
            .extend((named < movers.len()).then(|| say!(text, "awaited-more", count = movers.len() - named)));
        Some(say!(text, "waiting-for", names = text.list(&names)))
    }

    /// At a refit whose opponent may not fight as they are shown: a person, or a rival who refits last.
    pub fn blind_refit(&self, text: &Text) -> Option<String> {
        let view = self.view();
        let rival =
            view.player(view.opponent()?).filter(|_| view.decision() == Decision::Refit && view.may_act())?;
        let name = text.player(&view, rival.id);
        match rival.controller {
            Controller::Person if view.progress()?.is_shared() => {
                Some(say!(text, "refit-is-blind", name = name))
            }
            Controller::Script if view.career()?.rivals.refit_last && !view.is_a_day_ahead() => {
                Some(say!(text, "refit-is-answered", name = name))
            }
            _ => None,
        }
    }

    /// Says that moves are not being saved, and so among others not taken.
    pub fn saving_trouble(&self, text: &Text) -> Option<String> {
        let words = || if self.is_alone() { say!(text, "save-failing") } else { say!(text, "stop-paused") };
        self.is_saving_in_trouble().then(words)
    }

    /// Why a move is not even tried. One that was meant for a turn which has passed must not be spent on the next.
    pub(super) fn hindrance(&self, player_move: &PlayerMove, table: &Table) -> Option<Stop> {
        let now = table.game.seat_view(self.own_seat?).ok()?;
        let is_a_wait =
            matches!(player_move, PlayerMove::Commands(all) if matches!(all[..], [Command::Wait { .. }]));
        let is_classic = now.career().is_none();
        if table.autosave().trouble().is_some() {
            Some(Stop::Paused)
        } else if is_classic && !now.may_act() && !now.is_over() {
            Some(Stop::TickSpent)
        } else if self.has_given_enough(&table.game) && !ends_the_turn(player_move) {
            Some(Stop::TooManyMoves)
        } else {
            // A fight or an order is as good in the next tick as in the last.
            (self.view().turn() != now.turn() && (is_a_wait || !is_classic)).then_some(Stop::TooLate)
        }
    }

    /// Since the house's last step.
    pub(super) fn has_given_enough(&self, game: &Game) -> bool {
        let Some(seat) = self.own_seat else { return false };
        let latest = game.journal().iter().rev().take_while(|step| step.actor.is_some());
        latest.filter(|step| step.is_by(seat)).count() >= MOST_COMMANDS_IN_A_TURN
    }

    /// A match that was left to the crew stays so, though a person answers each pick in their own time.
    pub(super) fn let_the_crew_pick(&self, table: &mut Table) {
        let pick = |table: &Table| {
            let view = table.game.seat_view(self.own_seat?).ok()?;
            (self.left_to_the_crew == Some(view.division()?.stage)).then(|| crews_pick(&view))?
        };
        while pick(table).is_some_and(|pick| table.game.play_as(self.seat, &pick).is_ok()) {}
    }

    /// Whoever has moved out of the standing town only watches from then on, since the seat may be another's.
    pub(super) fn let_go_of_a_lost_seat(&mut self, table: &Table) {
        let world = table.game.world();
        let Some(now) = self.own_seat.and_then(|seat| world.player(seat).ok()) else { return };
        if world.is_vacant(now.id) || now.name != self.view().me().name {
            (self.own_seat, self.seat) = (Some(PlayerId::WATCHER), PlayerId::WATCHER);
            self.sight = Sight::of(&table.game, &[self.seat]);
            self.viewers = Viewer::all_of(&table.game, &[self.seat]);
        }
    }
}

fn ends_the_turn(player_move: &PlayerMove) -> bool {
    use Command::*;
    let PlayerMove::Commands(all) = player_move else { return false };
    matches!(all.last(), Some(Wait { .. } | Leave {} | Ready {} | Draft { .. }))
}
