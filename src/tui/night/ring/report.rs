//! After the match: its result and rounds, the coach, the wear, and the table.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::draws::mark;
use super::{celebration, colour_of, contract_style, named};
use crate::domain::career::division::Stage;
use crate::domain::career::ring::Slot;
use crate::session::career::division::playoff_places;
use crate::session::career::ring::{self, MatchReport, MyMatch, match_name};
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut, wrap};
use crate::tui::dialogs::Notice;
use crate::tui::keys::{Action, Input, Shortcut};
use crate::tui::pane::{Intent, Pane, Scene};
use crate::tui::theme::ink;
use crate::tui::widgets::digits::draw_large;
use crate::tui::widgets::gauge::bar;
use crate::tui::widgets::{portrait, rival};

const WIDTH: u16 = 76;
/// With this much, each round has a bar for the chance of the match.
const WIDE: u16 = 100;
/// The table, its line and the other results; and beside them the result and the rounds.
const UPPER_ROWS: u16 = 13;
const TABLE_WIDTH: u16 = 28;

pub struct Report(pub Box<MatchReport>);

/// How the title was decided, for a player who had no part in it.
pub fn playoffs(scene: &Scene) -> Notice {
    let mut lines = ring::playoffs(&scene.view, scene.text);
    let champion = lines.pop();
    Notice::new(say!(scene.text, "ring-title-playoffs"), 56)
        .saying(lines, scene.theme.base)
        .saying(champion, scene.theme.gold.bold())
        .in_passing()
}

impl Report {
    /// The two benches as the match left them, with those that went out in shadow.
    fn draw_benches(&self, canvas: &mut Canvas, mut area: Rect, scene: &Scene) {
        let MyMatch { played, corner, .. } = &self.0.mine;
        let width = portrait::WIDTH + 3;
        for (side, corner) in [*corner, corner.other()].into_iter().enumerate() {
            for (slot, robot) in (0..).map(Slot).zip(&played.bench(corner).robots) {
                let mut place = if side == 0 { area.cut_left(width) } else { area.cut_right(width) };
                let mut picture = portrait::unarmed(robot, scene.view.rules(), scene.theme);
                let mut style = colour_of(side, scene.theme);
                if !played.ring.standing[corner.index()].has(slot) {
                    picture = picture.in_one_colour(ink(scene.theme.border));
                    style = scene.theme.faint.crossed_out();
                }
                let frame = place.cut_top(portrait::HEIGHT).middle(portrait::WIDTH, portrait::HEIGHT);
                if side == 0 { picture } else { picture.mirrored() }.draw(canvas, frame, 1);
                canvas.put_centre(place.cut_top(1), Line::styled(scene.text.name(&robot.name), style));
            }
        }
    }

    /// The cup if the player won it, or else the robot that won the last round.
    fn draw_last_standing(&self, canvas: &mut Canvas, area: &mut Rect, scene: &Scene) {
        let Some(last) = self.0.rounds.last() else { return };
        let robot = &last.clash.entrants[usize::from(!last.is_won)].robot;
        let place = area.cut_top(2 * portrait::HEIGHT + 1);
        let frame = place.middle(2 * portrait::WIDTH, 2 * portrait::HEIGHT);
        let picture = match last.honour {
            Some(_) => celebration::cup(scene.theme),
            None => portrait::unarmed(robot, scene.view.rules(), scene.theme).mirrored(),
        };
        picture.draw(canvas, frame, 2);
    }

    fn draw_result(&self, canvas: &mut Canvas, mut area: Rect, scene: &Scene) {
        let (Scene { view, text, theme, .. }, report) = (scene, &self.0);
        let style = if report.is_won { theme.good } else { theme.bad };
        let [own, other] = report.rounds_won();
        draw_large(canvas, area.cut_left(11).middle(11, 3), &format!("{own}-{other}"), style, 1);
        area.cut_left(2);
        let mut lines = wrap(&report.headline(view, text), area.width, style.bold());
        lines.extend(wrap(&report.standing(view, text), area.width, theme.strong));
        lines.extend(report.takings.purse(text).iter().flat_map(|purse| wrap(purse, area.width, theme.gold)));
        // The rows of air above and below give way to long words.
        area.cut_top((lines.len() < area.height.into()).into());
        canvas.lines(&mut area, lines);
    }

    /// `2 ✓×✓ Rivet ▲  Anvil  62%  71%`, with the coach's round marked.
    fn draw_rounds(&self, canvas: &mut Canvas, mut area: Rect, scene: &Scene) {
        let (text, theme, report) = (scene.text, scene.theme, &self.0);
        let gauge = if area.width >= WIDE - TABLE_WIDTH - 2 { 18 } else { 0 };
        let mut titles = area.cut_top((!report.rounds.is_empty()).into());
        titles.cut_right(gauge);
        for title in [say!(text, "ring-column-match"), say!(text, "ring-column-round")] {
            let used = canvas.put_right(titles, Line::styled(title, theme.faint));
            titles.cut_right(used.width + 1);
        }
        let faulted =
            report.verdict.worst.filter(|_| !report.is_flawless()).map(|worst| worst.round as usize);
        for round in &report.rounds {
            let (mut row, number) = (area.cut_top(1), round.before.round);
            let style = if faulted == Some(number) { theme.gold.bold().reversed() } else { theme.faint };
            canvas.put(row.cut_left(2), Line::styled(number.to_string(), style));
            canvas.put(
                row.cut_left(4),
                round.draws.iter().map(|draw| mark(draw.is_won, theme)).collect::<Line>(),
            );
            let cells = gauge.saturating_sub(1);
            canvas.put_right(
                row.cut_right(gauge),
                bar(round.after.chance, cells, theme.accent, theme).to_vec(),
            );
            canvas.put_right(row.cut_right(6), Line::styled(text.chance(round.after.chance), theme.accent));
            canvas
                .put_right(row.cut_right(6), Line::styled(text.chance(round.clash.round_chance), theme.base));
            let places = [row.cut_left(row.width / 2), row];
            for (side, entrant) in round.clash.entrants.iter().enumerate() {
                let has_won = round.is_won == (side == 0);
                let style = if has_won { theme.strong } else { theme.faint };
                canvas.put(places[side], Line::styled(named(entrant, text), style));
            }
        }
    }

    /// As many whole paragraphs as fit, the coach's and the sponsor's first.
    fn words(&self, width: u16, rows: u16, scene: &Scene) -> Vec<Line<'static>> {
        let (text, theme, report) = (scene.text, scene.theme, &self.0);
        let to_both = report.coach_to_both(&scene.view, text);
        let coach = report
            .coach(text)
            .filter(|_| to_both.is_empty())
            .map(|words| say!(text, "ring-coach", words = words));
        let to_each =
            |(name, words)| (Some(say!(text, "exhibition-coach", name = name, words = words)), theme.gold);
        let contract = report.takings.contract(&scene.view, text);
        let kept = contract_style(contract.as_ref().and_then(|contract| contract.is_kept), theme);
        let paragraphs = [
            (coach, if report.is_flawless() { theme.good } else { theme.gold }),
            (
                report.missed_refit(&scene.view, text),
                if report.has_missed_a_refit() { theme.gold } else { theme.good },
            ),
            (contract.map(|contract| contract.words), kept),
            (report.milestones(text), theme.accent),
            (report.luck(&scene.view, text), theme.base),
            (report.bounty(text), theme.good),
            (report.takings.training(&scene.view, text), theme.good),
            (report.wear(text), theme.faint),
        ];
        let mut lines = Vec::new();
        for (words, style) in to_both.into_iter().map(to_each).chain(paragraphs) {
            let paragraph = words.map(|words| wrap(&words, width, style)).unwrap_or_default();
            if lines.len() + paragraph.len() <= rows.into() {
                lines.extend(paragraph);
            }
        }
        lines
    }

    fn draw_table(&self, canvas: &mut Canvas, area: &mut Rect, scene: &Scene) {
        let (Scene { view, text, theme, .. }, report) = (scene, &self.0);
        for (place, standing) in report.table.iter().enumerate() {
            if place == playoff_places(view) {
                let line = format!("─ {} {}", say!(text, "ring-playoff-line"), "─".repeat(area.width.into()));
                let line: String = line.chars().take(area.width.into()).collect();
                canvas.put(area.cut_top(1), Line::styled(line, theme.border));
            }
            let mut row = area.cut_top(1);
            let style = if standing.player == view.me().id { theme.accent.bold() } else { theme.base };
            let record = format!("{}–{} {:+3}", standing.won, standing.lost, standing.round_difference());
            canvas.put_right(row.cut_right(9), Line::styled(record, style));
            canvas.put(
                row,
                Line::styled(format!("{} {}", place + 1, text.player(view, standing.player)), style),
            );
        }
        area.cut_top(1);
    }

    pub fn draw_with(&self, canvas: &mut Canvas, area: Rect, keys: &[Shortcut], scene: &Scene) {
        let (Scene { view, text, theme, .. }, report) = (scene, &self.0);
        let width = if area.width >= WIDE + 8 { WIDE } else { WIDTH };
        // The dialog's frame takes two rows.
        let words = self.words(width, area.height.saturating_sub(UPPER_ROWS + 2), scene);
        let height = UPPER_ROWS + 1 + words.len() as u16;
        let gallery = portrait::HEIGHT + 3;
        let gallery = if width == WIDE && area.height >= height + gallery + 4 { gallery } else { 0 };
        let title = match_name(report.mine.stage, text);
        // What comes next waits out of sight, all but the header.
        canvas.clear(Rect { y: area.y + 1, height: area.height.saturating_sub(1), ..area });
        let mut inside = canvas.dialog(area, (width, height + gallery), &title, keys);
        if let Some(honour) = report.rounds.last().and_then(|last| last.honour) {
            celebration::draw_around_the_dialog(canvas, area, honour);
        }
        if gallery > 0 {
            self.draw_benches(canvas, inside.cut_top(gallery).cut_bottom(gallery - 1), scene);
        }

        let mut left = inside.cut_top(UPPER_ROWS);
        let mut right = left.cut_right(TABLE_WIDTH);
        left.cut_right(2);
        self.draw_result(canvas, left.cut_top(5), scene);
        if let Some((rival, words)) =
            view.rival_in(report.mine.players()[1]).zip(report.last_word(view, text))
        {
            rival::draw_speech(canvas, left.cut_bottom(2), rival, &words);
        }
        self.draw_rounds(canvas, left, scene);

        match report.mine.stage {
            Stage::Night(_) => self.draw_table(canvas, &mut right, scene),
            Stage::SemiFinals | Stage::Final | Stage::Exhibition => {
                self.draw_last_standing(canvas, &mut right, scene)
            }
        }
        for result in &report.others {
            let [winner, loser] = [result.winner, result.loser].map(|player| text.player(view, player));
            let [won, lost] = result.rounds;
            canvas.put(right.cut_top(1), Line::styled(format!("{winner} {won}–{lost} {loser}"), theme.faint));
        }
        inside.cut_top((usize::from(inside.height) > words.len()).into());
        canvas.lines(&mut inside, words);
    }
}

impl Pane for Report {
    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        self.draw_with(canvas, area, &self.shortcuts(scene), scene);
    }

    fn shortcuts(&self, _: &Scene) -> Vec<Shortcut> {
        vec![Action::Confirm.called("continue"), Action::Back.silent()]
    }

    fn handle(&mut self, input: Input, _: &Scene) -> Intent {
        if matches!(input, Input::Act(Action::Confirm | Action::Back)) { Intent::Close } else { Intent::Stay }
    }
}
