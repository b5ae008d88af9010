//! Rounds as scenes of about five seconds each. They are already fought; this only stages their draws.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::clash::{brief_factor_span, draw_floor, factor_span, factor_style, sign_of};
use super::draws::{self, MOST_DRAWS};
use super::timing::{self, Beat, Cue, DECIDER, slowing};
use super::{MOST_WIDTH, colour_of, fighters, scoreboard};
use crate::domain::career::edge::Outcome;
use crate::domain::rules::CareerRules;
use crate::domain::units::Rate;
use crate::session::career::ring::{FoughtRound, Lit, Score, Tally, base_power, reason, whole_points};
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut, width_of};
use crate::tui::pane::Scene;
use crate::tui::widgets::digits::{Figure, draw_alike};
use crate::tui::widgets::portrait::{self, ARMED_WIDTH};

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

    pub fn length(&self) -> Duration {
        self.rounds.iter().map(timing::length).sum()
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
        let flank = stage.width.saturating_sub(28 * digits) / 2;
        for (side, place) in [stage.cut_left(flank), stage.cut_right(flank)].into_iter().enumerate() {
            self.draw_reasons(canvas, place, side);
        }
        let mut powers = stage.cut_top(3 * digits);
        let places = [powers.cut_left(powers.width / 2), powers];
        let total = |side: usize| {
            let is_climbing = self.lighting().is_some_and(|lit| lit.side == side) && self.cue.gone < 0.7;
            let style = if is_climbing { self.scene.theme.gold } else { colour_of(side, self.scene.theme) };
            Figure { area: places[side], spellings: text.spellings(whole_points(tally.powers[side])), style }
        };
        draw_alike(canvas, &[0, 1].map(total), digits);
        draws::draw(canvas, stage.padded(1), round, tally.draw_chance, self.cue);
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

    fn lighting(&self) -> Option<Lit> {
        let Beat::Lighting(place) = self.cue.beat else { return None };
        self.round.tallies[place].lit
    }

    /// Over the ring: the reason that is lighting, above its robot; the decider; or the result.
    fn draw_news(&self, canvas: &mut Canvas, mut ring: Rect, scale: u16) {
        let Scene { text, theme, .. } = self.scene;
        ring.cut_top(ring.height.saturating_sub(portrait::HEIGHT * scale + 2));
        if let Some(Lit { side, factor }) = self.lighting() {
            let factor = &self.round.clash.entrants[side].factors[factor];
            let sign = sign_of(factor.source, self.career).map(|sign| sign + " ").unwrap_or_default();
            let width = (ARMED_WIDTH + 4) * scale;
            let mut above = if side == 0 { ring.cut_left(width) } else { ring.cut_right(width) };
            // It rises by a row.
            above.cut_top((self.cue.gone < 0.2).into());
            let style = factor_style(factor.outcome, theme).not_crossed_out();
            draw_banner(canvas, above, &(sign + &reason(factor, self.career, text)), style);
        } else if self.has_a_verdict() {
            let style = if self.round.is_won { theme.good } else { theme.bad };
            draw_banner(canvas, ring, &self.round.verdict(&self.scene.view, text), style);
        } else if self.cue.beat == Beat::Charge(DECIDER) {
            draw_banner(canvas, ring, &say!(text, "ring-decider"), theme.gold);
        }
    }

    /// Each is dark until its turn comes. Where they are too many, the idle ones are left out.
    fn draw_reasons(&self, canvas: &mut Canvas, area: Rect, side: usize) {
        let Scene { text, theme, .. } = self.scene;
        let entrant = &self.round.clash.entrants[side];
        let to_come = &self.round.tallies[self.cue.tally(self.round) + 1..];
        let has_all_been_lit =
            to_come.is_empty() && !matches!(self.cue.beat, Beat::Entering | Beat::Lighting(_));
        let is_crowded = entrant.factors.len() >= area.height.into();

        let base = say!(text, "ring-base-power", power = base_power(&entrant.robot, text));
        let mut spans = vec![Span::styled(base, theme.strong)];
        for (place, factor) in entrant.factors.iter().enumerate() {
            let is_to_come = to_come.iter().any(|tally| tally.lit == Some(Lit { side, factor: place }));
            let name = text.source(factor.source, self.career);
            let lit = factor_span(factor, self.career, self.scene);
            match factor.outcome {
                Outcome::Idle | Outcome::Acts if is_crowded => {}
                Outcome::Idle if !has_all_been_lit => spans.push(Span::styled(name, theme.border)),
                _ if is_to_come => spans.push(Span::styled(name, theme.border)),
                _ if lit.width() > area.width.into() => {
                    spans.push(brief_factor_span(factor, self.career, self.scene))
                }
                _ => spans.push(lit),
            }
        }
        for (row, span) in area.rows().zip(spans) {
            if side == 0 {
                canvas.put(row, span);
            } else {
                canvas.put_right(row, span);
            }
        }
    }
}
