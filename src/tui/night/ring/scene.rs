//! Rounds as scenes of under four seconds each. They are already fought; this only stages their draws.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::clash::draw_floor;
use super::draws::{self, MOST_DRAWS};
use super::ledger::Ledger;
use super::sum::factor_style;
use super::timing::{self, Beat, Cue, DECIDER, slowing};
use super::{MOST_WIDTH, celebration, colour_of, fighters, scoreboard};
use crate::domain::career::edge::Factor;
use crate::domain::rules::CareerRules;
use crate::domain::units::Rate;
use crate::session::career::ring::formula::{Group, true_multiplier};
use crate::session::career::ring::{FoughtRound, Honour, Score, Tally, reason, whole_points};
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut, width_of};
use crate::tui::pane::Scene;
use crate::tui::widgets::digits::{Figure, draw_alike, draw_large};
use crate::tui::widgets::portrait;

/// From this size on, everything is drawn larger.
const ROOMY: (u16, u16) = (120, 34);
/// The share of the ending at which the result is told.
const VERDICT: f32 = 0.25;

pub struct RoundsScene {
    rounds: Vec<FoughtRound>,
    has_lessons: bool,
}

impl RoundsScene {
    pub fn new(rounds: Vec<FoughtRound>, has_lessons: bool) -> Self {
        Self { rounds, has_lessons }
    }

    fn honour(&self) -> Option<Honour> {
        self.rounds.last()?.honour
    }

    pub fn length(&self) -> Duration {
        self.rounds.iter().map(timing::length).chain(self.honour().map(celebration::length)).sum()
    }

    /// The last moment of its first round.
    pub fn first_verdict(&self) -> Duration {
        self.rounds.first().map(timing::length).unwrap_or_default().saturating_sub(Duration::from_millis(1))
    }

    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect, mut elapsed: Duration, scene: &Scene) {
        let Some(career) = scene.view.career() else { return };
        for round in &self.rounds {
            if let Some(cue) = Cue::at(elapsed, round) {
                if let Some(lesson) = round.lesson(scene.text).filter(|_| self.has_lessons) {
                    canvas.put(
                        area.cut_bottom(1).padded(1),
                        Line::styled(format!("→ {lesson}"), scene.theme.accent),
                    );
                }
                return Frame { round, cue, career, scene }.draw(canvas, area);
            }
            elapsed -= timing::length(round);
        }
        if let Some(honour) = self.honour() {
            celebration::draw(canvas, area, honour, elapsed, scene);
        }
    }
}

/// One round at one moment.
struct Frame<'a> {
    round: &'a FoughtRound,
    cue: Cue,
    career: &'a CareerRules,
    scene: &'a Scene<'a>,
}

fn share(gone: f32) -> Rate {
    Rate::percent((gone * 100.0).round() as i64)
}

/// Words on a plate of their colour, over whatever is there.
fn draw_banner(canvas: &mut Canvas, mut area: Rect, words: &str, style: Style) {
    let banner = Line::styled(format!(" {words} "), style.bold().reversed());
    let place = area.cut_top(1).middle(width_of(&banner), 1);
    canvas.clear(place);
    canvas.put(place, banner);
}

impl Frame<'_> {
    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (text, round) = (self.scene.text, self.round);
        let is_roomy = area.width >= ROOMY.0 && area.height >= ROOMY.1;
        let mut area = area.middle(MOST_WIDTH, area.height).padded(1);
        self.draw_score(canvas, area.cut_top(2));
        scoreboard::draw_house_rule(canvas, &mut area, &round.before, self.scene);

        // ASCII has no half blocks, which an odd scale needs.
        let scale = if is_roomy && !canvas.is_ascii { 3 } else { 2 };
        let digits = if is_roomy { 2 } else { 1 };
        let below = 1 + 3 * digits + MOST_DRAWS;
        let ring_height = area.height.saturating_sub(below).min((portrait::HEIGHT + 3) * scale);
        let mut stage = area.middle(50 * scale, ring_height + below);
        let ring = stage.cut_top(ring_height);
        fighters::draw_fighting(canvas, ring, round, self.cue, scale, self.scene);
        self.draw_news(canvas, ring, scale);

        let tally = self.tally();
        let odds = say!(text, "ring-draws", chance = text.chance(tally.draw_chance));
        draw_floor(canvas, stage.cut_top(1), &round.clash, &odds, self.scene);
        let flank = stage.width.saturating_sub(28 * digits + 2) / 2;
        for (side, place) in [stage.cut_left(flank), stage.cut_right(flank)].into_iter().enumerate() {
            self.draw_reasons(canvas, place, side);
        }
        let mut powers = stage.cut_top(3 * digits).padded(1);
        let width = (powers.width / 2).saturating_sub(1);
        let places = [powers.cut_left(width), powers.cut_right(width)];
        let total = |side: usize| {
            let is_climbing = self.cue.firing(round, side).is_some() && self.cue.gone < 0.7;
            let style = if is_climbing { self.scene.theme.gold } else { colour_of(side, self.scene.theme) };
            Figure { area: places[side], spellings: text.spellings(whole_points(tally.powers[side])), style }
        };
        draw_alike(canvas, &[0, 1].map(total), digits);
        draws::draw(canvas, stage.padded(2), round, tally.draw_chance, self.cue);
    }

    fn has_a_verdict(&self) -> bool {
        self.cue.beat == Beat::Ending && self.cue.gone >= VERDICT
    }

    /// The bar moves twice, for the two picks and then for the result, so that neither passes for the other.
    fn draw_score(&self, canvas: &mut Canvas, area: Rect) {
        let FoughtRound { before, once_picked, after, .. } = *self.round;
        if self.has_a_verdict() {
            let swung = share(slowing(self.cue.between(VERDICT, 0.7)));
            let score = Score { chance: once_picked.toward(after.chance, swung), ..after };
            return scoreboard::draw(canvas, area, &score, once_picked, None, self.scene);
        }
        let swung = if self.cue.beat == Beat::Entering { share(self.cue.gone) } else { Rate::ONE };
        let score = Score { chance: before.chance.toward(once_picked, swung), ..before };
        let cause = say!(self.scene.text, "ring-the-picks");
        scoreboard::draw(canvas, area, &score, before.chance, Some(cause), self.scene);
    }

    /// The figures, which count up to those of the reason that is lighting.
    fn tally(&self) -> Tally {
        let reached = self.round.tallies[self.cue.tally(self.round)];
        let Beat::Lighting(place) = self.cue.beat else { return reached };
        let (before, counted) = (self.round.tallies[place - 1], share(self.cue.between(0.0, 0.6)));
        Tally {
            powers: [0, 1].map(|side| before.powers[side].toward(reached.powers[side], counted)),
            draw_chance: before.draw_chance.toward(reached.draw_chance, counted),
            ..reached
        }
    }

    /// Over the ring: the reason that is lighting, above each robot; the decider; or the result.
    fn draw_news(&self, canvas: &mut Canvas, mut ring: Rect, scale: u16) {
        let Scene { text, theme, .. } = self.scene;
        let mut halves = ring;
        let halves = [halves.cut_left(ring.width / 2), halves];
        ring.cut_top(ring.height.saturating_sub(portrait::HEIGHT * scale + 2));
        if matches!(self.cue.beat, Beat::Lighting(_)) {
            for (side, half) in halves.into_iter().enumerate() {
                self.cue
                    .firing(self.round, side)
                    .into_iter()
                    .for_each(|factor| self.draw_firing(canvas, half, factor, scale));
            }
        } else if self.has_a_verdict() {
            let style = if self.round.is_won { theme.good } else { theme.bad };
            draw_banner(canvas, ring, &self.round.verdict(&self.scene.view, text), style);
        } else if self.cue.beat == Beat::Charge(DECIDER) {
            draw_banner(canvas, ring, &say!(text, "ring-decider"), theme.gold);
        }
    }

    /// A plate with its name. A true multiplier has its size in large digits above that.
    fn draw_firing(&self, canvas: &mut Canvas, mut half: Rect, factor: &Factor, scale: u16) {
        let Scene { text, theme, .. } = self.scene;
        let style = factor_style(factor.outcome, theme).not_crossed_out();
        let headroom = half.height.saturating_sub(portrait::HEIGHT * scale + 1);
        let size = true_multiplier(factor);
        let above = half.cut_top(if size.is_some() { headroom.max(3) } else { headroom });
        if let Some(size) = size {
            canvas.clear(above);
            draw_large(canvas, above, &text.times(size), style, 3);
        }
        draw_banner(canvas, half, &reason(factor, self.career, text), style);
    }

    /// What is idle is left until the count is over.
    fn draw_reasons(&self, canvas: &mut Canvas, area: Rect, side: usize) {
        let entrant = &self.round.clash.entrants[side];
        let mut factors = entrant.factors.clone();
        if matches!(self.cue.beat, Beat::Entering | Beat::Lighting(_)) {
            factors.truncate(self.round.tallies[self.cue.tally(self.round)].counted[side]);
            factors.retain(|factor| Group::of(factor).is_some());
        }
        Ledger { robot: &entrant.robot, factors: &factors, career: self.career, scene: self.scene }
            .draw(canvas, area);
    }
}
