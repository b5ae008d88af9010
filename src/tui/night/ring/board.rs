//! The match between two rounds, laid out for the room that there is.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::benches::Benches;
use super::draws::{MOST_DRAWS, mark};
use super::{MOST_WIDTH, Selection, clash, contract_style, named, scoreboard};
use crate::session::career::ring::{FoughtRound, Ringside};
use crate::session::career::tonight::ContractState;
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::pane::Scene;
use crate::tui::widgets::rival;

/// From this size on, the robots are drawn twice as large.
const ROOMY: (u16, u16) = (134, 30);
const MOST_CROWD: u16 = 4;
/// A match has at most this many rounds before its last.
const MOST_HISTORY: u16 = 4;

pub(super) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    ringside: &Ringside,
    selection: Option<Selection>,
    scene: &Scene,
) {
    let Scene { view, text, theme, .. } = scene;
    let scale = if area.width >= ROOMY.0 && area.height >= ROOMY.1 { 2 } else { 1 };
    let mut area = area.middle(MOST_WIDTH, area.height);
    let (rounds, is_own) = (ringside.mine.rounds(view), ringside.mine.players()[0] == view.me().id);
    // With nothing to pick, the stage shows the last round.
    let last_score = rounds.last().filter(|_| selection.is_none()).map(|last| last.after);
    if let Some(score) = last_score.or_else(|| ringside.score(view)) {
        let earlier = rounds.last().map_or(score.chance, |last| last.once_picked);
        let since = Some(say!(text, "ring-since-the-picks"));
        scoreboard::draw(canvas, area.cut_top(2).padded(1), &score, earlier, since, scene);
        scoreboard::draw_house_rule(canvas, &mut area, &score, scene);
    }
    if let Some(contract) = ContractState::of(view, text).filter(|_| is_own) {
        canvas.put_centre(
            area.cut_top(1),
            Line::styled(contract.words, contract_style(contract.is_kept, theme)),
        );
    }

    // The prompt and the last round have a row each. The rest goes to gadgets, reasons, the crowd, and older rounds.
    let mut spare = area.height.saturating_sub(clash::least_height(scale) + 2);
    let benches = Benches { ringside, selection, explained: None, scene }.explained_within(area.width, spare);
    spare = spare.saturating_sub(benches.height());
    let mut take = |most: u16| {
        let taken = most.min(spare);
        spare -= taken;
        taken
    };
    let fitted = ringside.mine.played.benches.iter().flat_map(|bench| &bench.robots);
    let most_gadgets = fitted.map(|robot| robot.build.gadgets.len() as u16).max().unwrap_or(0);
    let layout = clash::Layout { scale, more_rows: take(most_gadgets.saturating_sub(1)) };
    let (margin, crowd, older) = (take(1), take(MOST_CROWD), take(MOST_HISTORY - 1));
    area.cut_top(spare / 2 + margin);

    let stage = area.cut_top(clash::least_height(scale) + layout.more_rows + crowd);
    match (selection, rounds.last()) {
        (Some(Selection { choice, clash }), _) => {
            let is_worst_of_many = choice.clashes.len() > 1 && std::ptr::eq(clash, choice.worst());
            clash::draw(canvas, stage, clash, is_worst_of_many, layout, scene);
        }
        (None, Some(last)) => clash::draw(canvas, stage, &last.clash, false, layout, scene),
        (None, None) => {}
    }
    let prompt = selection.and_then(|_| ringside.prompt(view, text)).unwrap_or_default();
    canvas.put_centre(area.cut_top(1), Line::styled(prompt, theme.gold.bold()));
    benches.draw(canvas, area.cut_top(benches.height()));
    let foot = area.cut_top(1 + older).padded(1);
    if rounds.is_empty() && is_own {
        rival::draw_greeting(canvas, foot, ringside.mine.players()[1], view);
    }
    draw_history(canvas, foot, &rounds, is_own, scene);
}

/// As many of the latest rounds as fit.
fn draw_history(canvas: &mut Canvas, area: Rect, rounds: &[FoughtRound], is_own: bool, scene: &Scene) {
    let theme = scene.theme;
    let shown = &rounds[rounds.len().saturating_sub(area.height.into())..];
    for (mut row, round) in area.rows().zip(shown) {
        let marks: Vec<Span> = round.draws.iter().map(|draw| mark(draw.is_won, theme)).collect();
        canvas.put(row.cut_left(MOST_DRAWS + 1), marks);
        let style = match round.is_won {
            _ if round.before.round < rounds.len() => theme.faint,
            true => theme.good,
            false => theme.bad,
        };
        canvas.put(row, Line::styled(round.describe_with(named, is_own, scene.text), style));
    }
}
