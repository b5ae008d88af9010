//! What a sitting does once the game has changed: it has it saved, catches up with it, and gathers what to tell.

use super::aftermath::{Aftermath, Moment};
use super::career::aids::{self, Forecasts};
use super::career::ring::MatchReport;
use super::fame::Verdict;
use super::routine::Stop;
use super::table::Table;
use super::viewer::Viewer;
use super::{Session, StartPoint, lessons, seats_of};
use crate::domain::ids::PlayerId;
use crate::domain::mode::Mode;
use crate::game::Game;
use crate::store::settings::Settings;

impl Session {
    /// Saves the game, takes in all that has happened, and works out what there is to tell.
    pub(super) fn settle(
        &mut self,
        table: &mut Table,
        mut start_point: StartPoint,
        stop: Stop,
        settings: &mut Settings,
    ) -> Aftermath {
        let seats = seats_of(&table.game, self.own_seat);
        // Its seats, its journal and its caps are all new.
        let opens_a_season = table.game.season() != start_point.season;
        if opens_a_season {
            self.set_limits(table, settings);
            self.forecasts = Forecasts::default();
            self.viewers = Viewer::all_of(&table.game, &seats);
            start_point = StartPoint { was_over: false, ..self.start_point(table) };
        } else if self.sight.steps_played() < table.game.origin().steps {
            // It has missed steps that are archived by now.
            self.viewers = Viewer::all_of(&table.game, &seats);
        }
        if self.is_alone() {
            aids::mark(&mut table.game, settings);
        } else {
            // What others did since the last look is told with it.
            start_point.step = start_point.step.min(self.sight.steps_played());
        }
        // Before the save, so that no kill can leave a game that has gone on past its feat.
        let finds = self.collect(&table.game);
        table.publish(self.listener.as_ref());
        let game = &table.game;
        self.seat = self.acting_seat(game);
        self.sight.follow(game, &seats);
        settings
            .learned
            .extend(lessons::learned_in(start_point.actor, self.sight.steps_from(start_point.step)));

        let has_ended = self.view().is_over() && !start_point.was_over && !self.is_watching();
        if has_ended && game.is_over() && self.is_alone() && self.view().exhibition().is_none() {
            self.verdict = Some(Verdict::Due);
        }
        let mut moments = self.moments_of_viewers(table, start_point.actor);
        for moment in &mut moments {
            if let Moment::MatchOver(report) = moment {
                self.add_hindsight_at(table, report);
            }
        }
        moments.extend(finds);
        moments.extend(has_ended.then(|| match self.view().mode() {
            Mode::Classic | Mode::Career => Moment::SeasonEnd,
            Mode::Exhibition => Moment::ExhibitionEnd,
        }));
        let steps = start_point.step..game.steps_played();
        moments.extend(table.programs.take_stopped().map(Moment::BotStopped));
        if self.is_alone() {
            moments.extend(table.autosave().take_kept_aside().into_iter().map(Moment::KeptAside));
        }
        moments.extend(opens_a_season.then_some(Moment::SeasonOpens));
        Aftermath {
            actor: start_point.actor,
            steps,
            stop,
            ticks_away: None,
            has_fought: false,
            fight: None,
            moments,
        }
    }

    fn collect(&mut self, game: &Game) -> Vec<Moment> {
        let Ok(view) = game.seat_view(self.own_seat.unwrap_or(game.host())) else { return Vec::new() };
        let career = self.is_alone().then(|| game.first_seed());
        self.collector.collect(&view, &game.labels, career, &self.surroundings.home)
    }

    /// The coach's word on the refit of each side that this sitting plays.
    pub fn add_hindsight(&self, report: &mut MatchReport) {
        self.add_hindsight_at(&self.table.lock(), report);
    }

    fn add_hindsight_at(&self, table: &Table, report: &mut MatchReport) {
        let found = |player| {
            self.viewers.get(&player)?.books(|| table).refit_search.as_ref()?.result_for(&report.mine.played)
        };
        report.hindsight = report.mine.players().map(found);
    }

    /// Those of whoever now has the screen. Both sides of an exhibition have watched it, from the corner of `actor`.
    fn moments_of_viewers(&mut self, table: &Table, actor: PlayerId) -> Vec<Moment> {
        let game = &table.game;
        let is_watched_by_all = game.world().exhibition().is_some();
        let mut moments = Vec::new();
        for (&player, viewer) in &mut self.viewers {
            let Ok(view) = game.seat_view(player) else {
                viewer.keep_up(game);
                continue;
            };
            match is_watched_by_all {
                true if player != actor => drop(viewer.moments(table, &view)),
                false if player != self.seat => viewer.keep_up(game),
                _ => moments = viewer.moments(table, &view),
            }
        }
        // Each turn of an exhibition introduces itself.
        if self.seat != actor && !is_watched_by_all {
            moments.insert(0, Moment::Handover(self.seat));
        }
        moments
    }
}
