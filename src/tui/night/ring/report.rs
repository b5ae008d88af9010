//! After the match: its result and rounds, the coach, the wear, and the table.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::scoreboard::BOOST;
use crate::domain::career::division::Stage;
use crate::session::career::ring::{self, Entrant, FoughtRound, MatchReport, result_line, stage_name};
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut, wrap};
use crate::tui::dialogs::Notice;
use crate::tui::keys::{Action, Input, Shortcut};
use crate::tui::pane::{Intent, Pane, Scene};
use crate::tui::widgets::digits::draw_large;
use crate::tui::widgets::portrait::{self, ARMED_WIDTH, armed};
use crate::tui::widgets::weapon::Pose;

const SIZE: (u16, u16) = (76, 19);
const TABLE_WIDTH: u16 = 27;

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
    /// The winning side's robots.
    fn draw_winners(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        let played = &self.0.mine.played;
        let Some(winner) = played.ring.winner() else { return };
        let robots = &played.bench(winner).robots;
        let mut row = area.middle((ARMED_WIDTH + 4) * robots.len() as u16, portrait::HEIGHT);
        for robot in robots {
            let place = row.cut_left(ARMED_WIDTH + 4).padded(2);
            armed(robot, Pose::Rest, scene.view.rules(), scene.theme).draw(canvas, place, 1);
        }
    }

    fn draw_result(&self, canvas: &mut Canvas, mut area: Rect, scene: &Scene) {
        let (Scene { view, text, theme, .. }, report) = (scene, &self.0);
        let style = if report.is_won { theme.good } else { theme.bad };
        let [own, other] = report.rounds_won();
        draw_large(canvas, area.cut_left(11), &format!("{own}-{other}"), style, 1);
        area.cut_left(2);
        canvas.paragraph(&mut area, &report.headline(view, text), style.bold());
        canvas.paragraph(&mut area, &report.standing(view, text), theme.strong);
    }

    /// `2 ✓×✓ Rivet ▲ – Anvil   62%`
    fn draw_round(canvas: &mut Canvas, mut row: Rect, round: &FoughtRound, scene: &Scene) {
        let (text, theme) = (scene.text, scene.theme);
        canvas.put(row.cut_left(2), Line::styled(round.before.round.to_string(), theme.faint));
        let mark =
            |is_won| if is_won { Span::styled("✓", theme.good) } else { Span::styled("×", theme.bad) };
        canvas.put(row.cut_left(4), round.draws.iter().map(|draw| mark(draw.is_won)).collect::<Line>());
        canvas.put_right(row.cut_right(6), Line::styled(text.chance(round.clash.round_chance), theme.faint));
        let named = |entrant: &Entrant, has_won: bool| {
            let boost = if entrant.pick.boost { format!(" {BOOST}") } else { String::new() };
            let style = if has_won { theme.strong } else { theme.faint };
            vec![
                Span::styled(say!(text, "ring-robot", robot = entrant.robot.name), style),
                Span::styled(boost, theme.gold),
            ]
        };
        let [own, other] = &round.clash.entrants;
        canvas.put(row.cut_left(row.width / 2), named(own, round.is_won));
        canvas.put(row, named(other, !round.is_won));
    }

    fn draw_words(&self, canvas: &mut Canvas, mut area: Rect, scene: &Scene) {
        let (text, theme, report) = (scene.text, scene.theme, &self.0);
        let coach = report.coach(text).map(|words| say!(text, "ring-coach", words = words));
        let paragraphs = [
            (coach, if report.is_flawless() { theme.good } else { theme.gold }),
            (report.luck(text), theme.base),
            (report.wear(text), theme.faint),
            (report.bounty(text), theme.good),
        ];
        let width = area.width;
        let lines = paragraphs.iter().filter_map(|(words, style)| Some(wrap(words.as_ref()?, width, *style)));
        canvas.lines(&mut area, lines.flatten());
    }

    fn draw_table(&self, canvas: &mut Canvas, area: &mut Rect, scene: &Scene) {
        let (Scene { view, text, theme, .. }, report) = (scene, &self.0);
        for (place, standing) in report.table.iter().enumerate() {
            if place == report.playoff_places() {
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
}

impl Pane for Report {
    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        let (Scene { view, text, theme, .. }, report) = (scene, &self.0);
        let gallery = if area.height >= SIZE.1 + portrait::HEIGHT + 6 { portrait::HEIGHT + 2 } else { 0 };
        let title = stage_name(report.mine.stage, text);
        let mut inside = canvas.dialog(area, (SIZE.0, SIZE.1 + gallery), &title, &self.shortcuts(scene));
        self.draw_winners(canvas, inside.cut_top(gallery), scene);

        let words = inside.cut_bottom(5);
        inside.cut_bottom(1);
        let mut right = inside.cut_right(TABLE_WIDTH);
        inside.cut_right(3);
        inside.cut_top(1);
        self.draw_result(canvas, inside.cut_top(3), scene);
        inside.cut_top(2);
        for round in &report.rounds {
            Self::draw_round(canvas, inside.cut_top(1), round, scene);
        }
        if let Stage::Night(_) = report.mine.stage {
            self.draw_table(canvas, &mut right, scene);
        }
        let others =
            report.others.iter().map(|result| Line::styled(result_line(result, view, text), theme.faint));
        canvas.lines(&mut right, others);
        self.draw_words(canvas, words, scene);
    }

    fn shortcuts(&self, _: &Scene) -> Vec<Shortcut> {
        vec![Action::Confirm.called("continue"), Action::Back.silent()]
    }

    fn handle(&mut self, input: Input, _: &Scene) -> Intent {
        if matches!(input, Input::Act(Action::Confirm | Action::Back)) { Intent::Close } else { Intent::Stay }
    }
}
