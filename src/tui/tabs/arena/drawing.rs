//! The Arena's parts: the face-off, the opponents and the bet.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::{Arena, Prerequisite, ProposedFight, opponents};
use crate::domain::decide::{Quote, Terms};
use crate::domain::refusal::Refusal;
use crate::domain::robots::fight::FightTerms;
use crate::session::opponents::Source;
use crate::session::position::{Position, opens_in};
use crate::session::problem::Problem;
use crate::session::{points, wording};
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut, wrap};
use crate::tui::keys::{Action, Input};
use crate::tui::pane::Scene;
use crate::tui::widgets::digits::draw_large;
use crate::tui::widgets::robot_card::{self, Facing};

/// The face-off's panel, with a tournament's notes; it gives the inside.
pub fn draw_frame(proposed: &ProposedFight, canvas: &mut Canvas, area: Rect, scene: &Scene) -> Rect {
    let Scene { view, text, theme, .. } = scene;
    let robots = &view.me().robots;
    let inside = canvas.panel(area, "").padded(1);
    if let Some(place) = robots.iter().position(|robot| Some(robot) == proposed.robot) {
        let mut edge = area.padded(1);
        let title =
            Line::styled(say!(text, "your-robot", place = place + 1, count = robots.len()), theme.strong);
        let arrow = |mark| Line::styled(mark, theme.accent);
        for (part, action) in
            [(arrow(" ◂ "), Action::Left), (title, Action::Right), (arrow(" ▸ "), Action::Right)]
        {
            let used = canvas.append(&mut edge, part);
            canvas.hit(used, Input::Act(action));
        }
    }
    let edition = proposed.source.tournament().and_then(|id| view.edition(id));
    let notes = edition.map(|edition| points::notes(view, edition, text)).unwrap_or_default();
    canvas.caption(area, &notes, theme.gold);
    inside
}

/// Both robots and the odds.
pub fn draw_face_off(proposed: &ProposedFight, canvas: &mut Canvas, mut inside: Rect, scene: &Scene) {
    let Scene { view, text, theme, .. } = scene;
    let side = inside.width.saturating_sub(14) / 2;
    let (mut mine, theirs) = (inside.cut_left(side), inside.cut_right(side));
    match proposed.robot {
        Some(robot) => robot_card::draw(
            canvas,
            mine,
            robot,
            view.rules(),
            Facing::Right,
            robot_card::record(robot, text),
        ),
        None => canvas.paragraph(&mut mine, &say!(text, "no-robot"), theme.bad),
    }
    if let Some(opponent) = proposed.opponent {
        let owner = view.players().find(|player| player.robots.iter().any(|robot| robot.id == opponent.id));
        let owner = owner.map_or_else(|| say!(text, "the-house"), |owner| text.player(view, owner.id));
        robot_card::draw(canvas, theirs, opponent, view.rules(), Facing::Left, owner);
    }
    if let Some(matchup) = proposed.matchup(view) {
        let chance = wording::chance_against(matchup.opponent, matchup.chance(), view, text);
        let mut middle = inside.middle(inside.width, 5);
        draw_large(canvas, middle.cut_top(3), &chance, theme.accent, 1);
        canvas.put_centre(middle.cut_top(1), Line::styled(say!(text, "to-win"), theme.faint));
        canvas.put_centre(middle, say!(text, "pays-multiple", multiple = text.multiple(matchup.multiple())));
    }
}

pub fn draw_opponents(
    arena: &Arena,
    proposed: &ProposedFight,
    canvas: &mut Canvas,
    area: Rect,
    scene: &Scene,
) {
    let Scene { view, text, theme, .. } = scene;
    let mut inside = canvas.panel(area, "");
    let sources = Source::all(view);
    let titles: Vec<String> = sources.iter().map(|source| source.title(view, text)).collect();
    canvas.pages(
        area.padded(1),
        &titles,
        sources.iter().position(|&source| source == proposed.source).unwrap_or(0),
    );

    let table = opponents::table(&arena.slip, proposed, scene);
    if !table.rows.is_empty() {
        arena.list.draw(canvas, inside.cut_top(table.rows.len().min(999) as u16 + 1), &table, true);
    }
    let (mut below, status) =
        (inside.padded(1), proposed.source.tournament().and_then(|id| view.edition(id)));
    match (proposed.source, status) {
        (Source::Sponsor, _) => {
            let note = wrap(&say!(text, "sponsor-note", bouts = table.rows.len()), below.width, theme.faint);
            if note.len() <= below.height.into() {
                canvas.lines(&mut below.cut_bottom(note.len() as u16), note);
            }
        }
        (_, Some(edition)) => {
            let left = say!(
                text,
                "attempts-left",
                left = view.attempts_left(edition),
                allowed = edition.rules.attempts
            );
            let parts: Vec<String> =
                [left].into_iter().chain(Position::of(view, edition).describe(text)).collect();
            canvas.caption(area, &parts, theme.gold);
        }
        (Source::Rivals | Source::Yard, _) => {
            canvas.caption(area, &[say!(text, "bare-fight-note")], theme.faint)
        }
        _ => {}
    }
}

/// Cuts its two rows off the bottom of `area`.
pub fn draw_bet(
    arena: &Arena,
    proposed: &ProposedFight,
    canvas: &mut Canvas,
    area: &mut Rect,
    scene: &Scene,
) {
    let Scene { view, text, theme, .. } = scene;
    let slip = area.cut_bottom(2);
    canvas.tint(slip, theme.bar);
    let mut below = slip.padded(1);
    let mut top = below.cut_top(1);
    canvas.append(&mut top, Line::styled(say!(text, "bet-label") + " ", theme.strong));
    let bet = proposed.bet.as_ref().map(|&bet| text.money_brief(bet)).unwrap_or_default();
    if let Some(field) = &arena.typing {
        field.draw(canvas, top.cut_left(14), true);
        let read_as = proposed.bet.as_ref().map(|&bet| format!(" = {}", text.money(bet))).unwrap_or_default();
        canvas.append(&mut top, Line::styled(read_as, theme.gold));
    } else {
        let note = format!(" {}", text.say_of("funds", proposed.funds));
        let parts = [
            ("◂ ", theme.accent, Action::Less),
            (&bet, theme.gold.bold(), Action::Bet),
            (" ▸", theme.accent, Action::More),
            (&note, theme.faint, Action::Funds),
        ];
        for (part, style, action) in parts {
            let used = canvas.append(&mut top, Line::styled(part, style));
            canvas.hit(used, Input::Act(action));
        }
    }
    top.cut_left(2);

    let quote = proposed.command().and_then(|command| Ok(view.quote(&command)?));
    let edition = proposed.source.tournament().and_then(|id| view.edition(id));
    match (Arena::prerequisite(view, proposed.source).zip(edition), quote) {
        (Some((Prerequisite::Entry(_), edition)), _) => {
            let prize = edition.rules.prizes.first().copied().unwrap_or_default();
            canvas.put(
                top,
                Line::styled(say!(text, "entry-teaser", fee = edition.rules.fee, prize = prize), theme.gold),
            );
            let format = text.format(&edition.rules);
            let gist = if format.width() <= below.width.into() {
                &format
            } else {
                format.split([',', ';']).next().unwrap_or_default()
            };
            canvas.put(below, Line::styled(gist, theme.faint));
        }
        (Some((Prerequisite::Opening, edition)), _) => {
            canvas.put(
                below,
                Line::styled(
                    say!(text, "opens-in", wait = opens_in(view, edition).unwrap_or_default()),
                    theme.gold,
                ),
            );
        }
        (None, Ok(Quote { terms: Terms::Fight(terms), seconds, .. })) => {
            draw_winnings(&terms, proposed.source, canvas, top, scene);
            let costs = match arena.typing {
                Some(_) => say!(text, "bet-afford", most = proposed.most_bet(view)),
                None => wording::fight_costs(&terms, seconds, view.rules(), text),
            };
            canvas.put(below, Line::styled(costs, theme.faint));
        }
        // A replay rests on such an opponent after every bet, where red would read as a mistake.
        (None, Err(Problem::Refused(refusal @ Refusal::AlreadyBet { .. }))) => {
            canvas.put(below, Line::styled(text.refusal(&refusal), theme.faint));
        }
        (None, Err(problem)) => drop(canvas.put(below, Line::styled(problem.describe(text), theme.bad))),
        (None, Ok(_)) => {}
    }
}

fn draw_winnings(terms: &FightTerms, source: Source, canvas: &mut Canvas, row: Rect, scene: &Scene) {
    let Scene { text, theme, .. } = scene;
    let mut parts = wording::winnings(terms, text).into_iter();
    let mut line = Line::from_iter(parts.next().map(|payout| Span::styled(payout, theme.good)));
    line.extend(parts.map(|extra| Span::styled(format!(" {extra}"), theme.gold)));
    if source == Source::Sponsor && terms.sponsorship.is_none() {
        let warning = say!(text, "win-no-purse", cash = terms.funds.is_cash());
        line.push_span(Span::styled(format!(" {warning}"), theme.bad));
    }
    canvas.put(row, line);
}
