//! Each side's sets at the foot of its panel, and the page that says what they do.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::board::Board;
use super::cursor::their_team;
use crate::domain::career::fighter::Makeup;
use crate::domain::robots::Robot;
use crate::session::career::builds::Ability;
use crate::session::career::builds::sets::{Tally, tallies};
use crate::session::career::house;
use crate::session::career::refit::lessons::Idea;
use crate::session::career::refit::next_opponent;
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut, width_of, wrap};
use crate::tui::career::builds::sets_explained;
use crate::tui::dialogs::{Guide, chapter_lines};
use crate::tui::keys::{Action, Input};
use crate::tui::night::draft::picture::family_style;
use crate::tui::pane::{Intent, Scene};

pub const MOST_ROWS: u16 = 4;
const GUIDE_WIDTH: u16 = 74;

impl<'a> Board<'a> {
    /// This player's, with the held gadget where the cursor is, and the rival's. A newcomer meets them with the grid.
    pub fn tallies(&self) -> [Vec<Tally<'a>>; 2] {
        let view = &self.scene.view;
        let Some(career) = view.career().filter(|_| Idea::Grid.is_known_by(self.idea)) else {
            return Default::default();
        };
        let now = Makeup::of(view.me().team(), career);
        let moved = self.target().and_then(|target| view.me_after(&target.command).ok());
        let then = moved.map_or(now, |me| Makeup::of(me.team(), career));
        [tallies([now, then], career), tallies([Makeup::of(&their_team(view), career); 2], career)]
    }

    /// A row for each family; or in one row, as many as fit. What is changing is never left out.
    pub fn draw_sets(&self, canvas: &mut Canvas, mut area: Rect, tallies: &[Tally]) {
        let (mut shown, others): (Vec<Tally>, Vec<Tally>) =
            tallies.iter().partition(|tally| tally.has_changed());
        shown.extend(others);
        if self.pane.held.is_none() && !self.pane.is_watched {
            canvas.hit(area, Input::Act(Action::Rules));
        }
        area = area.padded(1);
        while !shown.is_empty() && area.height > 0 {
            let mut row = area.cut_top(1);
            let named = self.named(shown[0]);
            let is_last = area.height == 0 && shown.len() > 1 && !shown[0].has_changed();
            if !is_last && width_of(&named) <= row.width {
                canvas.put(row, named);
                shown.remove(0);
                continue;
            }
            for tally in shown.drain(..if is_last { shown.len() } else { 1 }) {
                let figure = self.figure(tally);
                if width_of(&figure) > row.width {
                    break;
                }
                canvas.append(&mut row, figure);
                row.cut_left(2);
            }
        }
    }

    /// A star marks a family whose set the team has.
    fn figure(&self, tally: Tally) -> Line<'static> {
        let Scene { text, theme, .. } = self.scene;
        let style = family_style(tally.family, theme);
        let mut line = Line::from_iter(tally.held().map(|_| Span::styled("★", theme.gold.bold())));
        let is_marked = tally.held().is_some() || tally.has_changed();
        line.push_span(Span::styled(tally.figure(text), if is_marked { style.bold() } else { style }));
        line
    }

    /// With the set that it would lose, or else has, or else comes to next.
    fn named(&self, tally: Tally) -> Line<'static> {
        let Scene { text, theme, .. } = self.scene;
        let lost = tally.lost().map(|set| (set, theme.bad.crossed_out()));
        let set = lost
            .or(tally.held().map(|set| (set, theme.gold.bold())))
            .or(tally.next().map(|set| (set, theme.faint)));
        let mut line = self.figure(tally);
        if let Some((set, style)) = set {
            line.extend([Span::raw(" "), Span::styled(text.words(&set.name), style)]);
        }
        line
    }
}

/// Both sides' sets and makers' traits, the house rules and the champion.
pub fn guide(scene: &Scene) -> Intent {
    let Scene { view, text, theme, .. } = scene;
    let Some(career) = view.career() else { return Intent::Stay };
    let side = |title: String, team: Vec<&Robot>, robots: &[Robot]| {
        let mut lines = vec![Line::styled(title, theme.accent.bold())];
        for tally in tallies([Makeup::of(team, career); 2], career) {
            lines.extend(sets_explained(tally, GUIDE_WIDTH, scene));
        }
        for robot in robots {
            let Some(maker) = Ability::of_maker(robot, career, text) else { continue };
            let words = format!("{} · {}", text.name(&robot.name), maker.as_a_trait(text));
            lines.extend(wrap(&words, GUIDE_WIDTH, theme.base));
        }
        lines
    };
    let theirs = their_team(view);
    let mut parts = vec![
        wrap(&say!(text, "sets-how"), GUIDE_WIDTH, theme.faint),
        side(say!(text, "refit-yours"), view.me().team(), &view.me().robots),
    ];
    parts.extend(
        next_opponent(view).map(|rival| side(text.player(view, rival), theirs.iter().collect(), &theirs)),
    );
    parts.extend(house::chapters(view, text).iter().map(|chapter| chapter_lines(chapter, theme.gold, scene)));
    Intent::open(Guide::new(say!(text, "sets-title"), GUIDE_WIDTH, parts.join(&Line::default())))
}
