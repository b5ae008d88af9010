//! A fight as a two-second scene. The result is already drawn; this only stages it.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::domain::career::edge::Factor;
use crate::domain::event::Fight;
use crate::domain::math::digest;
use crate::domain::robots::Robot;
use crate::domain::rules::Rules;
use crate::domain::units::{Rate, Wear};
use crate::session::aftermath::{Fighters, StagedFight};
use crate::session::career::ring::formula::power_with;
use crate::session::career::ring::whole_points;
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::night::ring::Ledger;
use crate::tui::pane::Scene;
use crate::tui::theme::ink;
use crate::tui::widgets::digits::{Figure, draw_alike, draw_large};
use crate::tui::widgets::gauge::{bar, condition_style};
use crate::tui::widgets::portrait::{self, portrait};

const BLOWS: usize = 4;
const BLOW: Duration = Duration::from_millis(330);
pub const LENGTH: Duration = Duration::from_secs(2);
/// Until the last reason has been counted.
const COUNT: Duration = Duration::from_millis(1200);
/// How many lines of commentary the catalogue has for a blow.
const REMARKS: u64 = 8;

pub struct FightScene {
    fight: Fight,
    /// The player's robot and its opponent, as they were before.
    robots: [Robot; 2],
    /// The reasons that have a part in each one's fighting power.
    factors: [Vec<Factor>; 2],
}

/// Where the staging stands at one moment.
struct Beat {
    /// How many blows have landed.
    landed: usize,
    /// Who is lunging, and how far toward the other, in hundredths.
    lunge: Option<(usize, u16)>,
    is_impact: bool,
}

impl FightScene {
    pub fn new(StagedFight { fight, fighters: Fighters { robots, factors } }: StagedFight) -> Self {
        Self { fight, robots, factors }
    }

    /// Staging varies from fight to fight without touching the game's dice.
    fn variation(&self, salt: usize) -> u64 {
        digest([self.fight.wear.0, self.fight.chance.0, salt as i64].into_iter().flat_map(i64::to_le_bytes))
    }

    fn winner(&self) -> usize {
        usize::from(!self.fight.won)
    }

    /// The winner strikes last. Before that the two trade blows, so the end stays in doubt.
    fn striker(&self, blow: usize) -> usize {
        if blow + 1 == BLOWS { self.winner() } else { (self.variation(0) as usize + blow) % 2 }
    }

    /// What a fighter has left, out of 100, after some blows.
    fn stamina(&self, side: usize, landed: usize) -> i64 {
        let taken = (0..landed).filter(|&blow| self.striker(blow) != side);
        taken.fold(100, |left, blow| {
            if blow + 1 == BLOWS { 0 } else { left - 25 - (self.variation(blow + 1) % 20) as i64 }
        })
    }

    fn beat(&self, elapsed: Duration) -> Beat {
        let blow = (elapsed.as_millis() / BLOW.as_millis()) as usize;
        if blow >= BLOWS {
            return Beat { landed: BLOWS, lunge: None, is_impact: false };
        }
        let phase = (elapsed.as_millis() % BLOW.as_millis() * 200 / BLOW.as_millis()) as u16;
        let lunge = Some((self.striker(blow), 100 - phase.abs_diff(100)));
        Beat { landed: blow + usize::from(phase >= 80), lunge, is_impact: (80..140).contains(&phase) }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, elapsed: Duration, scene: &Scene) {
        let rules = scene.view.rules();
        let (text, theme, beat) = (canvas.text, canvas.theme, self.beat(elapsed));
        // A fight in the pit has no bet.
        let (chance, is_a_bet) = (text.chance(self.fight.chance), self.fight.bet.is_positive());
        let title = match is_a_bet {
            true => say!(text, "scene-title", bet = self.fight.bet, chance = chance),
            false => say!(text, "stop-odds", chance = chance),
        };
        let inside = canvas.panel(area, &title);
        let scale = if inside.height >= 28 && inside.width >= 116 { 3 } else { 2 };
        let has_reasons = self.factors.iter().any(|factors| !factors.is_empty());
        let height = portrait::HEIGHT * scale + 9 + if has_reasons { 2 } else { 0 };
        let mut stage = inside.middle(38 * scale, height);
        self.draw_gauges(canvas, stage.cut_top(3), beat.landed);
        let mut ring = stage.cut_top(portrait::HEIGHT * scale);
        self.draw_fighters(canvas, ring, &beat, scale, rules);
        canvas.put(stage.cut_top(1), Line::styled("━".repeat(stage.width.into()), theme.border));

        let names = self.robots.each_ref().map(|robot| &robot.name);
        // The reasons leave a row for the latest remark.
        let remarks = stage.cut_top(if has_reasons { 1 } else { stage.height });
        if has_reasons {
            self.draw_reasons(canvas, stage, elapsed, scene);
        }
        for (row, blow) in remarks.rows().zip(beat.landed.saturating_sub(remarks.height.into())..beat.landed)
        {
            let (striker, key) =
                (self.striker(blow), if blow + 1 == BLOWS { "scene-finish" } else { "scene-blow" });
            let pick = ((self.variation(9) % REMARKS + 3 * blow as u64) % REMARKS) as u32;
            let remark =
                say!(text, key, pick = pick, striker = *names[striker], target = *names[1 - striker]);
            canvas.put_centre(
                row,
                Line::styled(remark, if blow + 1 == beat.landed { theme.strong } else { theme.faint }),
            );
        }
        if beat.lunge.is_none() {
            let style = if self.fight.won { theme.good } else { theme.bad };
            let mut middle = ring.cut_top(ring.height).padded(portrait::WIDTH * scale).middle(ring.width, 5);
            canvas.put_centre(
                middle.cut_top(2),
                Line::styled(say!(text, "scene-verdict", won = self.fight.won), style.bold()),
            );
            if is_a_bet {
                draw_large(canvas, middle, &text.gain_whole(self.fight.net()), style, 1);
            }
        }
    }

    /// They are counted up under each robot while the first blows land, with its fighting power beside them.
    fn draw_reasons(&self, canvas: &mut Canvas, mut area: Rect, elapsed: Duration, scene: &Scene) {
        let Some(career) = scene.view.career() else { return };
        let half = area.width / 2;
        for (side, mut place) in
            [area.cut_left(half - half.min(1)), area.cut_right(half)].into_iter().enumerate()
        {
            let (robot, all) = (&self.robots[side], &self.factors[side]);
            let counted = (all.len() as f32 * elapsed.div_duration_f32(COUNT)).ceil() as usize;
            let factors = &all[..counted.min(all.len())];
            let spellings = scene.text.spellings(whole_points(power_with(robot, factors)));
            let style = if counted <= all.len() { scene.theme.gold } else { scene.theme.strong };
            let beside = if side == 0 {
                place.cut_right(place.width / 3 + 1)
            } else {
                place.cut_left(place.width / 3 + 1)
            };
            draw_alike(canvas, &[Figure { area: beside, spellings, style }], 1);
            Ledger { robot, factors, career, scene }.draw(canvas, place);
        }
    }

    fn draw_gauges(&self, canvas: &mut Canvas, mut area: Rect, landed: usize) {
        let width = area.width * 2 / 5;
        for (side, mut corner) in [area.cut_left(width), area.cut_right(width)].into_iter().enumerate() {
            let stamina = self.stamina(side, landed);
            let name = Line::styled(canvas.text.name(&self.robots[side].name), canvas.theme.strong);
            let mut gauge = bar(
                Rate::percent(stamina),
                width,
                condition_style(Wear::whole(stamina), canvas.theme),
                canvas.theme,
            );
            if side == 0 {
                canvas.put(corner.cut_top(1), name);
            } else {
                canvas.put_right(corner.cut_top(1), name);
                gauge.reverse();
            }
            canvas.put(corner, Line::from(gauge.to_vec()));
        }
    }

    fn draw_fighters(&self, canvas: &mut Canvas, ring: Rect, beat: &Beat, scale: u16, rules: &Rules) {
        let (theme, width) = (canvas.theme, portrait::WIDTH * scale);
        let gap = ring.width.saturating_sub(2 * width);
        for (side, robot) in self.robots.iter().enumerate() {
            let is_down = beat.landed == BLOWS && side != self.winner();
            let mut shown = robot.clone();
            if is_down {
                shown.wear = Wear::MAX;
            }
            let (advance, is_hit) = match beat.lunge {
                Some((striker, reach)) if striker == side => (gap.saturating_sub(3) * reach / 100, false),
                _ => (0, beat.is_impact),
            };
            let picture = portrait(&shown, rules, theme);
            let picture = if is_hit { picture.in_one_colour(ink(theme.strong)) } else { picture };
            let mut place = ring;
            place.cut_left(if side == 0 { advance } else { (gap + width).saturating_sub(advance) });
            // The loser sinks through the floor, up to its waist.
            place.cut_top(if is_down { 2 * scale } else { 0 });
            if side == 0 { picture } else { picture.mirrored() }.draw(canvas, place.cut_left(width), scale);
            if is_hit {
                let x = ring.x + if side == 0 { width } else { (gap + width).saturating_sub(3) };
                let burst = Rect { x, width: 3, ..ring }.middle(3, 3);
                for (row, sparks) in burst.rows().zip(["\\|/", "-✶-", "/|\\"]) {
                    canvas.put(row, Line::styled(sparks, theme.gold.bold()));
                }
            }
        }
    }
}
