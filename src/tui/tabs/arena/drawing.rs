//! How the Arena looks: the face-off, the opponents, the quests and the bet.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::{Arena, Prerequisite, ProposedFight, book, edge, opponents};
use crate::domain::decide::{Quote, Terms};
use crate::domain::quests;
use crate::domain::refusal::Refusal;
use crate::domain::robots::Robot;
use crate::domain::robots::fight::FightTerms;
use crate::domain::rules::Quest;
use crate::session::career::{bets, day};
use crate::session::opponents::Source;
use crate::session::position::{Position, opens_in};
use crate::session::problem::Problem;
use crate::session::{points, wording};
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut, wrap};
use crate::tui::keys::{Action, Input};
use crate::tui::pane::Scene;
use crate::tui::tabs::{builds, standings, tournaments};
use crate::tui::widgets::digits::draw_large;
use crate::tui::widgets::robot_card::{self, Facing};

pub fn draw(arena: &Arena, proposed: &ProposedFight, canvas: &mut Canvas, mut area: Rect, scene: &Scene) {
    let is_tall = area.height >= 28;
    let is_a_career = scene.view.career().is_some();
    let face_off_height = if is_tall { 12 } else { 7 } + u16::from(is_a_career);
    draw_face_off(proposed, canvas, area.cut_top(face_off_height), scene);
    let slip = area.cut_bottom(2);
    canvas.tint(slip, scene.theme.bar);
    draw_bet(arena, proposed, canvas, slip.padded(1), scene);
    if is_a_career {
        return draw_career_lists(arena, proposed, is_tall, canvas, area, scene);
    }
    if is_tall && proposed.source != Source::Rivals {
        let below = area.cut_bottom(area.height.saturating_sub(9));
        match proposed.source.tournament().and_then(|id| scene.view.edition(id)) {
            Some(edition) => tournaments::draw_beside_card(canvas, below, edition, scene),
            None => {
                let inside = canvas.panel(below, &say!(scene.text, "do-standings")).padded(1);
                standings::table(scene).draw(canvas, inside);
            }
        }
    }
    draw_quests(canvas, area.cut_right(area.width * 31 / 100), scene);
    draw_opponents(arena, proposed, canvas, area, scene);
}

/// Beside the opponents stand the player's robots, or on a card its table, with the score to beat.
fn draw_career_lists(
    arena: &Arena,
    proposed: &ProposedFight,
    is_tall: bool,
    canvas: &mut Canvas,
    mut area: Rect,
    scene: &Scene,
) {
    if is_tall {
        edge::draw_gadgets(proposed, canvas, area.cut_bottom(6), scene);
    }
    let mut side = area.cut_left((area.width * 35 / 100).min(40));
    if is_tall && proposed.source == Source::Book {
        book::draw_tonights_rival(canvas, &mut side, scene);
    }
    match proposed.source.tournament().and_then(|id| scene.view.edition(id)) {
        Some(edition) => tournaments::draw_leaders(canvas, side, edition, scene),
        None => book::draw_stable(proposed, canvas, side, scene),
    }
    draw_opponents(arena, proposed, canvas, area, scene);
}

fn draw_face_off(proposed: &ProposedFight, canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let Scene { view, text, theme, .. } = scene;
    let robots = &view.me().robots;
    let mut inside = canvas.panel(area, "").padded(1);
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
    if view.career().is_some() {
        edge::draw_reasons(proposed, canvas, inside.cut_bottom(1), scene);
    }
    let side = inside.width.saturating_sub(14) / 2;
    let (mut mine, theirs) = (inside.cut_left(side), inside.cut_right(side));
    match proposed.robot {
        Some(robot) => {
            robot_card::draw(canvas, mine, robot, view.rules(), Facing::Right, note_on(robot, scene))
        }
        None => canvas.paragraph(&mut mine, &say!(text, "no-robot"), theme.bad),
    }
    if let Some(opponent) = proposed.opponent {
        let owner = view.players().find(|player| player.robots.iter().any(|robot| robot.id == opponent.id));
        let owner = owner.map_or_else(|| say!(text, "the-house"), |owner| text.player(view, owner.id));
        robot_card::draw(canvas, theirs, opponent, view.rules(), Facing::Left, owner);
    }
    let edition = proposed.source.tournament().and_then(|id| view.edition(id));
    let notes = edition.map(|edition| points::notes(view, edition, text)).unwrap_or_default();
    match view.career() {
        Some(career) if notes.is_empty() => {
            canvas.caption(area, &[builds::triangle(career, text)], theme.faint)
        }
        _ => canvas.caption(area, &notes, theme.gold),
    }
    if let Some(matchup) = proposed.matchup(view) {
        let chance = wording::chance_against(matchup.opponent, matchup.chance(), view, text);
        let mut middle = inside.middle(inside.width, 5);
        draw_large(canvas, middle.cut_top(3), &chance, theme.accent, 1);
        canvas.put_centre(middle.cut_top(1), Line::styled(say!(text, "to-win"), theme.faint));
        canvas.put_centre(middle, say!(text, "pays-multiple", multiple = text.multiple(matchup.multiple())));
    }
}

fn note_on(robot: &Robot, scene: &Scene) -> String {
    match scene.view.career() {
        Some(_) => day::duty(robot, &scene.view, scene.text),
        None => say!(scene.text, "robot-record", wins = robot.wins, fights = robot.fights),
    }
}

fn draw_opponents(arena: &Arena, proposed: &ProposedFight, canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let Scene { view, text, theme, .. } = scene;
    let mut inside = canvas.panel(area, "");
    let sources = Source::all(view);
    let titles: Vec<String> = sources.iter().map(|source| source.title(view, text)).collect();
    canvas.pages(
        area.padded(1),
        &titles,
        sources.iter().position(|&source| source == proposed.source).unwrap_or(0),
    );

    let table = opponents::table(arena, proposed, scene);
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
        (Source::Book, _) => canvas.caption(area, &book::notes(proposed, scene), theme.gold),
        _ => canvas.caption(area, &[say!(text, "bare-fight-note")], theme.faint),
    }
}

fn draw_quests(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let Scene { view, text, theme, .. } = scene;
    let (mut inside, me) = (canvas.panel(area, &say!(text, "title-quests")), view.me());
    let (width, room) = (inside.width.saturating_sub(2), usize::from(inside.height));
    let describe = |with_rewards: bool| {
        let lines = |(index, quest): (u32, &Quest)| {
            let is_done = me.today.quests_done.contains(&index);
            let mut words = text.quest(quest);
            if !is_done {
                words.extend(
                    quests::progress(me, quest.goal).map(|count| format!(" {count}/{}", quest.target)),
                );
                words.extend(
                    with_rewards.then(|| format!(": {}", text.quest_reward(quest).replace(' ', "\u{a0}"))),
                );
            }
            (is_done, wrap(&words, width, if is_done { theme.faint } else { theme.base }))
        };
        (0..).zip(view.quests()).map(lines).collect::<Vec<_>>()
    };
    let fits =
        |quests: &Vec<(bool, Vec<Line>)>| quests.iter().map(|(_, lines)| lines.len()).sum::<usize>() <= room;
    for (is_done, lines) in Some(describe(true)).filter(fits).unwrap_or_else(|| describe(false)) {
        if lines.len() > inside.height.into() {
            break;
        }
        let mut block = inside.cut_top(lines.len() as u16);
        canvas.put(
            block.cut_left(2),
            if is_done { Line::styled("✓", theme.good) } else { Line::styled("○", theme.gold) },
        );
        canvas.lines(&mut block, lines);
    }
    let key = canvas.keys.name(Action::Funds, text);
    let held = say!(text, "funds-held", credit = text.money_whole(me.credit), tickets = me.tickets);
    canvas.caption(area, &[format!("[{key}] {held}")], theme.gold);
    canvas.hit(area, Input::Act(Action::Funds));
}

fn draw_bet(arena: &Arena, proposed: &ProposedFight, canvas: &mut Canvas, mut area: Rect, scene: &Scene) {
    let Scene { view, text, theme, .. } = scene;
    let (mut top, below) = (area.cut_top(1), area);
    canvas.append(&mut top, Line::styled(say!(text, "bet-label") + " ", theme.strong));
    let bet = proposed.bet.as_ref().map(|&bet| text.money_brief(bet)).unwrap_or_default();
    if let Some(field) = &arena.typing {
        field.draw(canvas, top.cut_left(14), true);
        let read_as = proposed.bet.as_ref().map(|&bet| format!(" = {}", text.money(bet))).unwrap_or_default();
        canvas.append(&mut top, Line::styled(read_as, theme.gold));
    } else {
        let (note, on_the_note) = match view.career() {
            Some(_) if proposed.is_at_the_suggested_bet(view) => (say!(text, "bet-suggested"), Action::Bet),
            Some(_) => (say!(text, "bet-chosen"), Action::Bet),
            None => (text.say_of("funds", proposed.funds), Action::Funds),
        };
        let note = format!(" {note}");
        let parts = [
            ("◂ ", theme.accent, Action::Less),
            (&bet, theme.gold.bold(), Action::Bet),
            (" ▸", theme.accent, Action::More),
            (&note, theme.faint, on_the_note),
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
            let mut winnings = winnings(&terms, scene);
            if proposed.source == Source::Sponsor && terms.sponsorship.is_none() {
                winnings.push_span(Span::styled(
                    format!(" {}", say!(text, "win-no-purse", cash = proposed.funds.is_cash())),
                    theme.bad,
                ));
            }
            if view.career().is_some() {
                let style = theme.by_gain(terms.matchup.expected_gain(terms.bet)).bold();
                let used = canvas.put_right(top, Line::styled(bets::expected_gain(&terms, text), style));
                top.cut_right(used.width + 1);
                winnings = Line::raw(say!(text, "win-pays", payout = text.money_whole(terms.payout)));
            }
            canvas.put(top, winnings);
            let costs = match arena.typing {
                Some(_) => say!(text, "bet-afford", most = proposed.most_bet(view)),
                None if view.career().is_some() => bets::wear(&terms.matchup, view, text),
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

fn winnings(terms: &FightTerms, scene: &Scene) -> Line<'static> {
    let mut parts = wording::winnings(terms, scene.text).into_iter();
    let payout = parts.next().map(|payout| Span::styled(payout, scene.theme.good));
    payout.into_iter().chain(parts.map(|extra| Span::styled(format!(" {extra}"), scene.theme.gold))).collect()
}
