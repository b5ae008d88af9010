//! One edition of a tournament: its table, and the player's own attempts.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::domain::rules::{Scoring, TournamentRules};
use crate::domain::tournament::table::Contender;
use crate::domain::tournament::{self, Edition, TieBreak, prizes};
use crate::domain::view::View;
use crate::session::career::prizes::gadget_places;
use crate::session::points;
use crate::session::position::{Position, attempts_today, explain_tie, is_mine, opens_in, tie_worth_telling};
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut, width_of, wrap};
use crate::tui::pane::Scene;
use crate::tui::widgets::digits::draw_large;
use crate::tui::widgets::table::{Row, Table, cell, number, words};

/// Marks a prize that comes with a gadget.
const GADGET_PRIZE: &str = "◆";

/// The top of a table, in `height` rows of which the player's own is always one.
fn leaders<'a>(
    rows: &'a [tournament::Row],
    height: usize,
    view: &View,
) -> impl Iterator<Item = &'a tournament::Row> + use<'a> {
    let far_below = rows.iter().skip(height).find(|row| is_mine(view, row));
    rows.iter().take(height.saturating_sub(far_below.iter().count())).chain(far_below)
}

pub fn ranking(rules: &TournamentRules, rows: &[tournament::Row], height: usize, scene: &Scene) -> Table {
    let Scene { view, text, theme, .. } = scene;
    let winners: Vec<_> = prizes::winners(rules, rows).collect();
    let row = |row: &tournament::Row| {
        let prize = winners
            .iter()
            .find(|(winner, _)| winner.who == row.who)
            .map(|&(_, prize)| text.money_whole(prize));
        let has_a_gadget = row.rank <= gadget_places(rules, view);
        let prize = prize.map(|prize| if has_a_gadget { format!("{GADGET_PRIZE} {prize}") } else { prize });
        let (mark, style) = if is_mine(view, row) { ("▸", theme.accent.bold()) } else { (" ", theme.base) };
        let tie = tie_worth_telling(row, prize.is_some())
            .map(|tie| format!("({})", text.say_of("tie", tie)))
            .unwrap_or_default();
        let cells = vec![
            cell(format!("{mark}{}", row.rank)).styled(style),
            cell(text.contender(view, row.who)).styled(style),
            cell(format!("{tie} {}", text.count(row.score.0)).trim_start()).styled(style),
            cell(row.counted.to_string()).styled(theme.faint),
            cell(prize.unwrap_or_default()).styled(theme.gold),
        ];
        Row { id: row.rank, cells }
    };
    let shown = leaders(rows, height, view);
    let columns = const {
        &[number("rank"), words("name"), number("score"), number("counted").optional(), number("prize")]
    };
    Table { columns, rows: shown.map(row).collect() }
}

/// A line for each kind of tie-break that `ranking` tags, and one for its gadgets.
pub fn legend(rules: &TournamentRules, rows: &[tournament::Row], scene: &Scene) -> Vec<String> {
    let has_prize = |row: &tournament::Row| prizes::winners(rules, rows).any(|(winner, _)| winner == row);
    let is_tagged =
        |&tie: &TieBreak| rows.iter().any(|row| tie_worth_telling(row, has_prize(row)) == Some(tie));
    let tagged = [TieBreak::Time, TieBreak::Makers, TieBreak::Draw].into_iter().filter(is_tagged);
    let has_gadgets = gadget_places(rules, &scene.view) > 0 && rows.iter().any(has_prize);
    let gadgets = has_gadgets.then(|| format!("{GADGET_PRIZE} {}", say!(scene.text, "legend-gadget-prize")));
    tagged.map(|tie| explain_tie(tie, scene.text)).chain(gadgets).collect()
}

pub fn draw_table(
    canvas: &mut Canvas,
    area: Rect,
    rules: &TournamentRules,
    edition: Option<&Edition>,
    scene: &Scene,
) {
    let Scene { view, text, theme, .. } = scene;
    let (name, is_final) =
        (text.named(rules.name.as_str()), edition.is_some_and(|edition| !edition.is_open()));
    let mut inside = canvas.panel(area, &say!(text, "title-table", name = name, ended = is_final)).padded(1);
    let rows = edition.map(|edition| view.table(edition)).unwrap_or_default();
    if rows.is_empty() {
        let prizes =
            rules.prizes.iter().map(|&prize| text.money_whole(prize)).collect::<Vec<_>>().join(" / ");
        canvas.paragraph(
            &mut inside,
            &say!(text, "table-empty", fee = rules.fee, prizes = prizes),
            theme.faint,
        );
    } else {
        let legend = legend(rules, &rows, scene);
        let mut below = inside.cut_bottom(legend.len() as u16);
        canvas.lines(&mut below, legend.into_iter().map(|line| Line::styled(line, theme.faint)));
        ranking(rules, &rows, inside.height.saturating_sub(1).into(), scene).draw(canvas, inside);
    }
    let Some(edition) = edition else { return };
    let time = match (opens_in(view, edition), edition.hours(view.rules(), view.day())) {
        (Some(wait), _) => Some(say!(text, "opens-in", wait = wait)),
        (None, Some((_, closes))) if closes > view.now() => {
            Some(say!(text, "closes-in", wait = closes - view.now()))
        }
        _ => None,
    };
    let days = (edition.days.len() > 1 && edition.is_open())
        .then(|| say!(text, "ends-on", day = edition.days[edition.days.len() - 1]));
    canvas.caption(area, &time.into_iter().chain(days).collect::<Vec<_>>(), theme.gold);
}

pub fn draw_attempts(
    canvas: &mut Canvas,
    area: Rect,
    rules: &TournamentRules,
    edition: Option<&Edition>,
    scene: &Scene,
) {
    let Scene { view, text, theme, .. } = scene;
    let is_team = rules.scoring == Scoring::Team;
    let team = text.contender(view, Contender::Team(view.me().team));
    let mut inside =
        canvas.panel(area, &say!(text, "title-your-score", team = is_team, name = team)).padded(1);
    let position = edition.map(|edition| (edition, Position::of(view, edition)));
    let Some((edition, position, mine)) =
        position.and_then(|(edition, position)| position.mine.map(|mine| (edition, position, mine)))
    else {
        return canvas.paragraph(
            &mut inside,
            &say!(text, "no-attempts", least = rules.min_attempts),
            theme.faint,
        );
    };
    let mut top = inside.cut_top(if inside.height >= 14 { 6 } else { 3 });
    let mut beside = top.cut_right(top.width * 2 / 5).middle(top.width, 3);
    top.cut_right(1);
    draw_large(canvas, top, &mine.score.to_string(), theme.gold, 2);
    canvas.put(beside.cut_top(1), Line::styled(text.ordinal(mine.rank), theme.strong));
    if let Some(to_beat) = position.describe(text).get(1).filter(|_| edition.is_open()) {
        let fits_beside = wrap(to_beat, beside.width, theme.base).len() <= beside.height.into();
        canvas.paragraph(if fits_beside { &mut beside } else { &mut inside }, to_beat, theme.base);
    }
    if let Some(warning) = position.warning(text) {
        canvas.paragraph(&mut inside, &warning, theme.bad);
    }

    if is_team {
        let members: Vec<String> = view
            .residents()
            .filter(|player| player.team == view.me().team)
            .map(|player| text.player(view, player.id))
            .collect();
        return canvas.paragraph(&mut inside, &text.list(&members), theme.faint);
    }
    let mut row = inside.cut_top(1);
    for (attempt, counts) in attempts_today(view, edition) {
        let chip = match (attempt.counted, counts) {
            (false, _) => Span::styled("– ", theme.faint),
            (true, false) => Span::styled(format!("{} ", attempt.points), theme.faint),
            (true, true) => Span::styled(format!("{}* ", attempt.points), theme.good),
        };
        let chip = Line::from(chip);
        if width_of(&chip) > row.width {
            row = inside.cut_top(1);
        }
        canvas.append(&mut row, chip);
    }
    // The Arena shows the sum too, so here it takes only the rows that the attempts leave.
    let sum = points::itemised(view, edition, text).or_else(|| points::segments(view, edition, text));
    let lines = sum.map(|sum| wrap(&sum, inside.width, theme.base)).unwrap_or_default();
    if lines.len() <= inside.height.into() {
        canvas.lines(&mut inside, lines);
    }
    let left = say!(text, "attempts-left", left = view.attempts_left(edition), allowed = rules.attempts);
    if edition.hours(view.rules(), view.day()).is_some() {
        canvas.caption(area, &[left, say!(text, "attempts-legend")], theme.faint);
    }
}

/// The table and the player's attempts side by side, for an Arena that has the room.
pub fn draw_beside_card(canvas: &mut Canvas, mut area: Rect, edition: &Edition, scene: &Scene) {
    draw_attempts(canvas, area.cut_left(area.width / 2), &edition.rules, Some(edition), scene);
    draw_table(canvas, area, &edition.rules, Some(edition), scene);
}
