//! Where the Arena's parts go, with the day's quests beside the opponents.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::Arena;
use super::drawing::{draw_bet, draw_face_off, draw_frame, draw_opponents};
use crate::domain::quests;
use crate::domain::rules::Quest;
use crate::session::opponents::Source;
use crate::session::slip::ProposedFight;
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut, wrap};
use crate::tui::keys::{Action, Input, Shortcut};
use crate::tui::pane::Scene;
use crate::tui::tabs::{standings, tournaments};

/// Those between Enter's and the list's.
pub fn shortcuts(source: Source) -> Vec<Shortcut> {
    use Action::*;
    let run = if source.tournament().is_some() { Run.shown() } else { Run.listed() };
    let mut shortcuts =
        vec![Bet.shown(), run, Repair.shown(), Next.called("next-list"), Max.shown(), Funds.shown()];
    shortcuts.extend([More.listed(), Less.listed()]);
    shortcuts.extend([Left.quiet().called("other-robot"), Right.listed().called("other-robot")]);
    shortcuts.push(Previous.silent());
    shortcuts.extend(source.tournament().map(|_| Rules.listed()));
    shortcuts
}

pub fn draw(arena: &Arena, proposed: &ProposedFight, canvas: &mut Canvas, mut area: Rect, scene: &Scene) {
    let is_tall = area.height >= 28;
    let inside = draw_frame(proposed, canvas, area.cut_top(if is_tall { 12 } else { 7 }), scene);
    draw_face_off(proposed, canvas, inside, scene);
    draw_bet(arena, proposed, canvas, &mut area, scene);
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
