//! The time between asking the session for something and its aftermath, in which a bot may be thinking.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::staging::Staging;
use super::{Outcome, Play, scene};
use crate::domain::ids::TournamentId;
use crate::session::aftermath::Aftermath;
use crate::session::lessons;
use crate::session::news::{News, Tone};
use crate::session::player_move::PlayerMove;
use crate::session::routine::Stop;
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::chrome::Header;
use crate::tui::screens::Screen;
use crate::tui::town::Walk;
use crate::tui::ui::Ui;

/// What the session was asked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Arrival,
    PlayerMove,
    /// Its card is shown next.
    Entry(TournamentId),
    /// The live clock's, which leaves the last outcome on show.
    Tick,
    /// Others' moves. So do they, unless something came of them for the player or the night moved on.
    Look,
}

pub struct Waiting {
    purpose: Purpose,
    /// For the header of a scene, if there are to be scenes.
    header_before: Option<Box<dyn Header>>,
    /// What came of the player's own move, while its sequel is carried out.
    before_the_sequel: Option<(Aftermath, Option<News>)>,
}

impl Play {
    fn wait_for(&mut self, purpose: Purpose, ui: &Ui) {
        let header_before = (ui.settings.motion && purpose != Purpose::Arrival).then(|| self.header(ui));
        self.waiting = Some(Waiting { purpose, header_before, before_the_sequel: None });
    }

    pub(super) fn arrive(&mut self, ui: &mut Ui) {
        self.wait_for(Purpose::Arrival, ui);
        let aftermath = self.session.arrive(&mut ui.settings);
        self.take_in(aftermath, ui);
    }

    pub(super) fn carry_out(&mut self, player_move: PlayerMove, purpose: Purpose, ui: &mut Ui) {
        self.wait_for(purpose, ui);
        let aftermath = self.session.carry_out(player_move, &mut ui.settings);
        self.take_in(aftermath, ui);
    }

    /// Takes in what the others at the table have done.
    pub(super) fn look(&mut self, ui: &mut Ui) {
        self.wait_for(Purpose::Look, ui);
        let aftermath = self.session.look(&mut ui.settings);
        self.take_in(Some(aftermath), ui);
    }

    pub(super) fn go_on(&mut self, ui: &mut Ui) {
        let aftermath = self.session.go_on(&mut ui.settings);
        self.take_in(aftermath, ui);
    }

    fn take_in(&mut self, aftermath: Option<Aftermath>, ui: &mut Ui) {
        let Some(mut aftermath) = aftermath else { return };
        let Some(mut waiting) = self.waiting.take() else { return };
        let is_own =
            !matches!(waiting.purpose, Purpose::Tick | Purpose::Look) && waiting.before_the_sequel.is_none();
        if let Some(sequel) = is_own.then(|| self.day.sequel(&scene(&self.session, ui))).flatten() {
            let outcome = aftermath.outcome(&self.session, &ui.text);
            waiting.before_the_sequel = Some((aftermath, outcome));
            self.waiting = Some(waiting);
            let next = self.session.carry_out(sequel.into(), &mut ui.settings);
            return self.take_in(next, ui);
        }
        let Waiting { purpose, header_before, before_the_sequel } = waiting;
        let told_before = before_the_sequel.and_then(|(earlier, outcome)| {
            aftermath.fight = earlier.fight;
            aftermath.moments.splice(..0, earlier.moments);
            outcome
        });
        let has_lessons = lessons::is_new_to_career(&ui.settings, &self.session.view());
        self.staging = header_before.and_then(|header| {
            let walk = Walk::after(self.session.steps(&aftermath));
            Staging::of(&mut aftermath, walk, header, has_lessons)
        });
        let (is_done, last_outcome) = (aftermath.stop == Stop::Done, self.outcome.take());
        let shown = |play: &Self| play.night.as_ref().map(|&(decision, _)| decision);
        let shown_before = shown(self);
        self.show(aftermath, ui);
        if let Some(mut news) = told_before {
            news.line.extend(self.outcome.take().map(|later| format!(" {}", later.news.line)));
            self.outcome = Some(Outcome { news, language: ui.text.language(), of: None });
        }
        let is_the_crews = |outcome: &Option<Outcome>| {
            let aftermath = outcome.as_ref().and_then(|outcome| outcome.of.as_ref());
            aftermath.is_some_and(|aftermath| aftermath.turns_lost(&self.session) > 0)
        };
        match purpose {
            Purpose::Arrival => self.greet(ui),
            Purpose::Entry(tournament) if is_done => self.day.show_card(tournament),
            Purpose::Tick => self.outcome = last_outcome,
            // What the crew did stays on show while the others' moves come in.
            Purpose::Look
                if shown(self) == shown_before
                    && (self.outcome.is_none()
                        || (is_the_crews(&last_outcome) && !is_the_crews(&self.outcome))) =>
            {
                self.outcome = last_outcome
            }
            Purpose::Entry(_) | Purpose::PlayerMove | Purpose::Look => {}
        }
    }

    fn greet(&mut self, ui: &mut Ui) {
        if let Some(date) = self.session.labels().daily.clone().filter(|_| self.outcome.is_none()) {
            let note = say!(ui.text, "daily-note", date = date);
            self.tell(Tone::Headline, format!("{}: {note}", say!(ui.text, "item-daily")), ui);
        }
        self.set_covered(false, ui);
    }

    /// A game may open on its bot's turn, and then has nothing of the player's to show yet.
    pub(super) fn is_arriving(&self) -> bool {
        self.waiting.as_ref().is_some_and(|waiting| waiting.purpose == Purpose::Arrival)
    }

    pub(super) fn draw_thinker(&self, canvas: &mut Canvas, mut area: Rect, ui: &Ui) {
        let Some(thinker) = self.session.thinker(&ui.text) else { return };
        let line = Line::styled(thinker, ui.theme.accent.bold());
        if self.is_arriving() {
            canvas.put_middle(area, line);
        } else {
            let row = area.cut_bottom(1);
            canvas.clear(row);
            canvas.put(row.padded(1), line);
        }
    }
}
