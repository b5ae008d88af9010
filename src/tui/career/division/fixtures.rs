//! The season night by night, and the playoffs' bracket.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use crate::domain::career::division::Stage;
use crate::domain::ids::PlayerId;
use crate::session::career::division::{self, Meeting, stage_name};
use crate::session::career::house;
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut, wrap};
use crate::tui::keys::Input;
use crate::tui::pane::Scene;
use crate::tui::widgets::rival;
use crate::tui::widgets::table::{Handled, List, Row, Table, cell, words};

const BRACKET_ROWS: u16 = 5;
/// A stable's name and its rounds.
const ENTRY_WIDTH: u16 = 21;

fn nights(scene: &Scene) -> Vec<Stage> {
    division::stages(&scene.view).into_iter().filter(|stage| matches!(stage, Stage::Night(_))).collect()
}

/// Until the player moves it, the cursor rests on the next night, or else the last.
fn placed(list: &List, scene: &Scene) -> List {
    let nights = nights(scene);
    let next = nights.iter().position(|&stage| Some(stage) == division::next_to_play(&scene.view));
    list.or_at(next.unwrap_or(nights.len().saturating_sub(1)) as u32)
}

/// The player's own match of each night.
fn calendar(scene: &Scene) -> Table {
    let Scene { view, text, theme, .. } = scene;
    let season = division::season_of(view.me().id, view);
    let row = |(id, stage): (u32, Stage)| {
        let meeting = season.iter().find(|meeting| meeting.stage == stage);
        let rival =
            meeting.map_or_else(|| "–".to_owned(), |meeting| rival::crowned(meeting.players[1], view, text));
        let result = match meeting.and_then(|meeting| meeting.is_won().zip(meeting.score())) {
            Some((is_won, score)) => cell(format!("{} {score}", say!(text, "form-letter", won = is_won)))
                .styled(if is_won { theme.good } else { theme.bad }),
            None if house::rule_at(stage, view, text).is_some() => cell("§").styled(theme.gold),
            None => cell(""),
        };
        Row { id, cells: vec![cell(stage_name(stage, text)).by(id), cell(rival), result] }
    };
    let columns = const { &[words("blank"), words("you-meet"), words("blank")] };
    Table { columns, rows: (0..).zip(nights(scene)).map(row).collect() }
}

fn style_of(player: PlayerId, meeting: &Meeting, scene: &Scene) -> Style {
    let theme = scene.theme;
    match meeting.result {
        _ if player == scene.view.me().id => theme.accent.bold(),
        Some(result) if result.winner == player => theme.strong,
        Some(_) => theme.faint,
        None => theme.base,
    }
}

fn draw_night(canvas: &mut Canvas, area: Rect, stage: Stage, scene: &Scene) {
    let Scene { view, text, theme, .. } = scene;
    let mut inside = canvas.panel(area, &stage_name(stage, text)).padded(1);
    if let Some(rule) = house::rule_at(stage, view, text) {
        let lines = wrap(&format!("§ {}. {}", rule.name, rule.line), inside.width, theme.gold);
        canvas.lines(&mut inside.cut_bottom(lines.len() as u16), lines);
    }
    let meetings = division::meetings(stage, view);
    let spacing = if 2 * meetings.len() <= usize::from(inside.height) + 1 { 2 } else { 1 };
    let rows = inside.middle(inside.width, (spacing * meetings.len()).saturating_sub(spacing - 1) as u16);
    for (mut row, meeting) in rows.rows().step_by(spacing).zip(&meetings) {
        let side = row.width.saturating_sub(7) / 2;
        let [one, other] = meeting
            .players
            .map(|player| Line::styled(text.player(view, player), style_of(player, meeting, scene)));
        canvas.put_right(row.cut_left(side), one);
        let middle = row.cut_left(7);
        canvas.put(row, other);
        canvas
            .put_centre(middle, Line::styled(meeting.score().unwrap_or_else(|| "·".to_owned()), theme.gold));
    }
}

/// A match's two stables on the first and last rows of `area`, joined at its right.
fn draw_tie(canvas: &mut Canvas, mut area: Rect, meeting: Option<&Meeting>, scene: &Scene) {
    let Scene { view, text, theme, .. } = scene;
    let joint = area.cut_right(3);
    let marks: &[&str] = if area.height > 2 { &["─┐ ", " ├─", "─┘ "] } else { &[] };
    canvas.lines(&mut { joint }, marks.iter().map(|&mark| Line::styled(mark, theme.border)));
    for (side, mut row) in [area.cut_top(1), area.cut_bottom(1)].into_iter().enumerate() {
        canvas.put(row, Line::styled("─".repeat(row.width.into()), theme.border));
        let Some(meeting) = meeting else {
            continue;
        };
        let (player, rounds) = (meeting.players[side], meeting.rounds().map(|rounds| rounds[side]));
        let rounds = rounds.map(|rounds| format!(" {rounds} ")).unwrap_or_default();
        canvas.put_right(row.cut_right(3), Line::styled(rounds, theme.gold));
        let name = format!(" {} ", text.player(view, player));
        canvas.put(row, Line::styled(name, style_of(player, meeting, scene)));
    }
}

fn draw_bracket(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let Scene { view, text, theme, .. } = scene;
    let has_begun = division::last_played(view).is_some();
    let is_projected = has_begun && matches!(division::next_to_play(view), Some(Stage::Night(_)));
    let inside = canvas.panel(area, &say!(text, "title-playoffs", settled = !is_projected));
    if let Some(rule) = house::rule_at(Stage::Final, view, text) {
        let name = format!("§ {}: {}", stage_name(Stage::Final, text), rule.name);
        canvas.caption(area, &[name, rule.line], theme.gold);
    }
    let column = ENTRY_WIDTH + 4;
    let mut bracket = inside.middle(3 * column, BRACKET_ROWS);
    if !has_begun {
        let (places, day) = (division::playoff_places(view), view.rules().season.days);
        let rule = say!(text, "table-playoffs", places = places, day = day);
        canvas.put_middle(bracket, Line::styled(rule, theme.faint));
        return;
    }
    if division::stages(view).contains(&Stage::SemiFinals) {
        let mut semi_finals = bracket.cut_left(column);
        let halves = [semi_finals.cut_top(2), semi_finals.cut_bottom(2)];
        let joints = [["─┐ ", "─┴─"], ["─┬─", "─┘ "]];
        for ((mut half, meeting), marks) in
            halves.into_iter().zip(division::meetings(Stage::SemiFinals, view)).zip(joints)
        {
            draw_tie(canvas, half, Some(&meeting), scene);
            canvas.lines(&mut half.cut_right(3), marks.map(|mark| Line::styled(mark, theme.border)));
        }
    }
    let last = bracket.cut_left(column).middle(column, 3);
    draw_tie(canvas, last, division::meetings(Stage::Final, view).first(), scene);
    let champion = view.division().and_then(|division| division.champion());
    let champion = champion.map(|champion| text.player(view, champion)).unwrap_or_default();
    canvas.put(bracket.middle(bracket.width, 1), Line::styled(format!(" ★ {champion}"), theme.gold.bold()));
}

pub fn draw(list: &List, canvas: &mut Canvas, mut area: Rect, scene: &Scene) {
    let (list, nights) = (placed(list, scene), nights(scene));
    let top_height = (nights.len() as u16 + 4).min(area.height.saturating_sub(BRACKET_ROWS + 2));
    let mut top = area.cut_top(top_height);
    let inside = canvas.panel(top.cut_left(top.width * 48 / 100), "");
    list.draw(canvas, inside, &calendar(scene), true);
    if let Some(&night) = list.chosen(&nights) {
        draw_night(canvas, top, night, scene);
    }
    draw_bracket(canvas, area, scene);
}

pub fn handle(list: &mut List, input: Input, scene: &Scene) {
    let mut moved = placed(list, scene);
    if moved.handle(input, &calendar(scene)) == Handled::Moved {
        *list = moved;
    }
}
