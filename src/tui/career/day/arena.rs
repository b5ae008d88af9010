//! A Career's Arena: the book's best fights, with each robot's edge.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{book, edge};
use crate::domain::robots::fight::FightTerms;
use crate::domain::view::View;
use crate::session::career::{bets, day};
use crate::session::opponents::Source;
use crate::session::slip::ProposedFight;
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::career::builds::{guide_to, triangle};
use crate::tui::keys::Action;
use crate::tui::keys::Shortcut;
use crate::tui::pane::Scene;
use crate::tui::tabs::arena::drawing::{draw_bet, draw_face_off, draw_frame, draw_opponents};
use crate::tui::tabs::arena::{Arena, ArenaLayout};
use crate::tui::tabs::tournaments;
use crate::tui::widgets::table::List;

pub const LAYOUT: ArenaLayout = ArenaLayout {
    draw,
    opponents: |_, proposed, scene| book::table(proposed, scene),
    bet_note: |proposed, scene| {
        let is_suggested = proposed.is_at_the_suggested_bet(&scene.view);
        (say!(scene.text, if is_suggested { "bet-suggested" } else { "bet-chosen" }), Action::Bet)
    },
    draw_winnings,
    costs: |terms, _, scene| bets::wear(&terms.matchup, &scene.view, scene.text),
    shortcuts,
    explain: |proposed, scene| guide_to(proposed.robot.into_iter().chain(proposed.opponent), scene),
    after_a_fight,
    // Each robot has a list of its own, with its best fight at the top.
    after_a_change_of_robot: |arena, source| {
        arena.list = List::default();
        arena.slip.change_opponent(source);
    },
};

/// The best fight is another now, and a card with no attempts left has none.
fn after_a_fight(arena: &mut Arena, view: &View) {
    arena.list = List::default();
    let edition = arena.slip.source(view).tournament().and_then(|id| view.edition(id));
    if edition.is_some_and(|edition| view.attempts_left(edition) == 0) {
        arena.turn_to(Source::Book);
    }
}

/// There is no credit or ticket to bet with, and no run, since each fight changes the next one's terms.
fn shortcuts(_: Source, view: &View) -> Vec<Shortcut> {
    use Action::*;
    let mut shortcuts = vec![Bet.shown()];
    if Source::all(view).len() > 1 {
        shortcuts.extend([Next.called("next-list"), Previous.silent()]);
    }
    shortcuts.extend([Rules.called("read-gadgets"), Right.called("next-robot"), Left.silent()]);
    shortcuts.extend([Max.listed(), More.listed(), Less.listed()]);
    shortcuts
}

/// Beside the opponents stand the player's robots, or on a card its table, with the score to beat.
fn draw(arena: &Arena, proposed: &ProposedFight, canvas: &mut Canvas, mut area: Rect, scene: &Scene) {
    let (Scene { view, text, theme, .. }, is_tall) = (scene, area.height >= 28);
    let weapons = view.career().map(|career| triangle(career, text));
    let top = area.cut_top(if is_tall { 13 } else { 8 });
    let mut inside = draw_frame(proposed, weapons.as_slice(), canvas, top, scene);
    edge::draw_reasons(proposed, canvas, inside.cut_bottom(1), scene);
    let duty = proposed.robot.map(|robot| day::duty(robot, view, text));
    draw_face_off(proposed, duty.unwrap_or_default(), canvas, inside, scene);
    draw_bet(arena, proposed, canvas, &mut area, scene);
    if is_tall {
        edge::draw_gadgets(proposed, canvas, area.cut_bottom(6), scene);
    }
    let mut side = area.cut_left((area.width * 35 / 100).min(40));
    if is_tall && proposed.source == Source::Book {
        book::draw_tonights_rival(canvas, &mut side, scene);
    }
    match proposed.source.tournament().and_then(|id| view.edition(id)) {
        Some(edition) => tournaments::draw_leaders(canvas, side, edition, scene),
        None => book::draw_stable(proposed, canvas, side, scene),
    }
    draw_opponents(arena, proposed, canvas, area, scene);
    if proposed.source == Source::Book {
        canvas.caption(area, &book::notes(proposed, scene), theme.gold);
    }
}

fn draw_winnings(terms: &FightTerms, _: Source, canvas: &mut Canvas, mut row: Rect, scene: &Scene) {
    let Scene { text, theme, .. } = scene;
    let style = theme.by_gain(terms.matchup.expected_gain(terms.bet)).bold();
    let used = canvas.put_right(row, Line::styled(bets::expected_gain(terms, text), style));
    row.cut_right(used.width + 1);
    canvas.put(row, say!(text, "win-pays", payout = text.money_whole(terms.payout)));
}
