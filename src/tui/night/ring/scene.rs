//! Rounds as scenes of about three seconds each. They are already fought; this only stages their draws.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::clash::factor_span;
use super::scoreboard::{self, BOOST};
use super::timing::{self, Beat, IMPACT};
use super::{MOST_WIDTH, fighters};
use crate::domain::career::edge::{Factor, Outcome};
use crate::domain::math::mul_div_down;
use crate::domain::units::{Power, Rate};
use crate::session::career::ring::{Entrant, FoughtRound, Score, points};
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::pane::Scene;
use crate::tui::widgets::digits::draw_large;
use crate::tui::widgets::portrait;

/// A round has a row for each, so that the rows do not tell whether it takes two draws or three.
const MOST_DRAWS: u16 = 3;
const SPIN: Duration = Duration::from_millis(66);

pub struct RoundsScene {
    rounds: Vec<FoughtRound>,
}

impl RoundsScene {
    pub fn new(rounds: Vec<FoughtRound>) -> Self {
        Self { rounds }
    }

    pub fn length(&self) -> Duration {
        self.rounds.iter().map(|round| timing::length(round.draws.len())).sum()
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, mut elapsed: Duration, scene: &Scene) {
        for round in &self.rounds {
            match elapsed.checked_sub(timing::length(round.draws.len())) {
                Some(later) => elapsed = later,
                None => return Frame::of(round, elapsed, scene).draw(canvas, area),
            }
        }
    }
}

/// One round at one moment.
struct Frame<'a> {
    round: &'a FoughtRound,
    beat: Beat,
    /// Counts the turns of a spinner.
    spin: usize,
    scene: &'a Scene<'a>,
}

impl<'a> Frame<'a> {
    fn of(round: &'a FoughtRound, elapsed: Duration, scene: &'a Scene<'a>) -> Self {
        let spin = (elapsed.as_millis() / SPIN.as_millis()) as usize;
        Self { round, beat: Beat::at(elapsed, round.draws.len()), spin, scene }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let mut area = area.middle(MOST_WIDTH, area.height).padded(1);
        scoreboard::draw(canvas, area.cut_top(2), &self.score(), self.scene);
        let (scale, headroom, digits) =
            if area.height >= 32 && area.width >= 120 { (3, 5, 2) } else { (2, 2, 1) };
        let (ring_height, figures_height) =
            (portrait::HEIGHT * scale + headroom, 3 * digits + 1 + MOST_DRAWS);
        let mut stage = area.middle(44 * scale, ring_height + 1 + figures_height);
        let ring = stage.cut_top(ring_height);
        fighters::draw(canvas, ring, self.round, self.beat, self.spin, scale, self.scene);
        self.draw_verdict(canvas, ring);
        self.draw_floor(canvas, stage.cut_top(1));

        let flank = stage.width.saturating_sub(28 * digits) / 2;
        for (side, place) in [stage.cut_left(flank), stage.cut_right(flank)].into_iter().enumerate() {
            self.draw_reasons(canvas, place, side);
        }
        self.draw_powers(canvas, stage.cut_top(3 * digits), digits);
        self.draw_draws(canvas, stage.padded(1));
    }

    /// The bar swings in the first half of the ending.
    fn score(&self) -> Score {
        let FoughtRound { before, after, .. } = self.round;
        let Beat::Ending(gone) = self.beat else { return *before };
        Score {
            chance: before.chance.toward(after.chance, Rate::percent((gone * 2).min(100).into())),
            ..*after
        }
    }

    fn draw_verdict(&self, canvas: &mut Canvas, ring: Rect) {
        let (text, theme) = (self.scene.text, self.scene.theme);
        if let Beat::Ending(_) = self.beat {
            let loser = &self.round.clash.entrants[usize::from(self.round.is_won)].robot;
            let style = if self.round.is_won { theme.good } else { theme.bad };
            let verdict = format!("  {}  ", say!(text, "ring-is-out", robot = loser.name));
            canvas.put_centre(ring, Line::styled(verdict, style.bold().reversed()));
        }
    }

    fn draw_floor(&self, canvas: &mut Canvas, row: Rect) {
        let (text, theme) = (self.scene.text, self.scene.theme);
        canvas.put(row, Line::styled("━".repeat(row.width.into()), theme.border));
        let [own, other] = self.round.clash.entrants.each_ref().map(|entrant| {
            let boost = if entrant.pick.boost { format!("{BOOST} ") } else { String::new() };
            format!(" {} {boost}", say!(text, "ring-robot", robot = entrant.robot.name))
        });
        canvas.put(row.padded(2), Line::styled(own, theme.accent.bold()));
        canvas.put_right(row.padded(2), Line::styled(other, theme.bad.bold()));
    }

    /// The reasons that are lit so far.
    fn lit<'e>(&self, entrant: &'e Entrant) -> &'e [Factor] {
        &entrant.factors[..self.beat.lit(entrant.factors.len())]
    }

    fn draw_reasons(&self, canvas: &mut Canvas, area: Rect, side: usize) {
        let Scene { view, text, theme, .. } = self.scene;
        let Some(career) = view.career() else { return };
        let entrant = &self.round.clash.entrants[side];
        let lit = self.lit(entrant).len();
        let base = say!(text, "ring-base-power", power = points(entrant.robot.effective(), text));
        let mut spans = vec![Span::styled(base, theme.strong)];
        let is_crowded = entrant.factors.len() >= area.height.into();
        for (place, factor) in entrant.factors.iter().enumerate() {
            let span = factor_span(factor, career, self.scene);
            let is_newest = place + 1 == lit && matches!(self.beat, Beat::Lighting(_));
            match factor.outcome {
                Outcome::Idle if is_crowded => {}
                _ if place >= lit => {
                    spans.push(Span::styled(text.source(factor.source, career), theme.border))
                }
                Outcome::Times(_) | Outcome::Jammed if is_newest => {
                    spans.push(span.clone().style(span.style.reversed()))
                }
                _ => spans.push(span),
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

    /// It climbs with each reason, and ends on the power that was fought with.
    fn power_so_far(&self, entrant: &Entrant) -> Power {
        let lit = self.lit(entrant);
        if lit.len() == entrant.factors.len() {
            return entrant.power;
        }
        lit.iter().fold(entrant.robot.effective(), |power, factor| match factor.outcome {
            Outcome::Times(size) => power.times_down(size),
            Outcome::Acts | Outcome::Idle | Outcome::Jammed => power,
        })
    }

    fn draw_powers(&self, canvas: &mut Canvas, mut area: Rect, scale: u16) {
        let (text, theme) = (self.scene.text, self.scene.theme);
        let places = [area.cut_left(area.width / 2), area];
        for (side, entrant) in self.round.clash.entrants.iter().enumerate() {
            let power = points(self.power_so_far(entrant), text);
            draw_large(canvas, places[side], &power, [theme.accent, theme.bad][side], scale);
        }
    }

    /// Each draw is a needle on a track, of which the left part is the player's chance.
    fn draw_draws(&self, canvas: &mut Canvas, mut area: Rect) {
        let (text, theme, round) = (self.scene.text, self.scene.theme, self.round);
        if let Beat::Lighting(_) = self.beat {
            return;
        }
        let caption = say!(text, "ring-draws", chance = text.chance(round.clash.draw_chance));
        canvas.put_centre(area.cut_top(1), Line::styled(caption, theme.faint));
        let width = area.width.saturating_sub(2).max(2);
        let cell_of = |share: Rate| mul_div_down(share.0, width.into(), Rate::ONE.0) as u16;
        let own = cell_of(round.clash.draw_chance).clamp(1, width - 1);
        let decided = &round.draws[..self.beat.decided(round.draws.len())];
        for (place, mut row) in area.cut_top(MOST_DRAWS).rows().enumerate() {
            let needle = match (decided.get(place), self.beat) {
                // Rounding to a cell must not put the needle on the wrong side.
                (Some(draw), _) if draw.is_won => Some(cell_of(draw.roll).min(own - 1)),
                (Some(draw), _) => Some(cell_of(draw.roll).clamp(own, width - 1)),
                (None, Beat::Draw(draw, gone)) if draw == place => Some((width - 1) * gone / IMPACT),
                (None, _) => None,
            };
            let colours = if needle.is_some() { [theme.accent, theme.bad] } else { [theme.border; 2] };
            let track = row.cut_left(width);
            let parts = [("━", own, colours[0]), ("·", width - own, colours[1])];
            canvas.put(
                track,
                parts.map(|(mark, cells, style)| Span::styled(mark.repeat(cells.into()), style)).to_vec(),
            );
            if let Some(needle) = needle {
                canvas.put(Rect { x: track.x + needle, width: 1, ..track }, Line::styled("◆", theme.strong));
            }
            if let Some(draw) = decided.get(place) {
                let (mark, style) = if draw.is_won { ("✓", theme.good) } else { ("×", theme.bad) };
                canvas.put_right(row, Line::styled(mark, style.bold()));
            }
        }
    }
}
