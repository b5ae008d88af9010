//! A fighting power as a column of reasons that grows while it is counted.
//!
//! The bonuses stand over their sum. Where the rows run out the oldest fold away, so the newest always has its name.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::sum::{factor_span, flowed};
use crate::domain::career::edge::Factor;
use crate::domain::robots::Robot;
use crate::domain::rules::CareerRules;
use crate::session::career::ring::base_power;
use crate::session::career::ring::formula::{Group, bonuses_in, total_of};
use crate::text::say;
use crate::tui::canvas::{Canvas, width_of, wrap};
use crate::tui::pane::Scene;

type Lines = Vec<Line<'static>>;

pub struct Ledger<'a> {
    pub robot: &'a Robot,
    /// Those that have been counted. What is idle among them has only the rows that are left over.
    pub factors: &'a [Factor],
    pub career: &'a CareerRules,
    pub scene: &'a Scene<'a>,
}

impl Ledger<'_> {
    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect) {
        let [bonuses, multipliers] =
            [Group::Bonuses, Group::Multipliers].map(|group| group.among(self.factors));
        let folded = |hidden: usize| {
            let of_bonuses = hidden.min(bonuses.len());
            [
                self.head(area.width),
                self.bonuses(&bonuses, of_bonuses, area.width),
                self.multipliers(&multipliers, hidden - of_bonuses, area.width),
                self.named(&Group::Boost.among(self.factors), "", area.width),
            ]
            .concat()
        };
        let most = bonuses.len() + multipliers.len();
        let lines = (0..most).map(folded).find(|lines| lines.len() <= area.height.into());
        let lines = lines.unwrap_or_else(|| folded(most));
        canvas.lines(&mut area, lines);

        for factor in self.factors.iter().filter(|factor| Group::of(factor).is_none()) {
            let lines = self.named(&[*factor], "", area.width);
            if lines.len() <= area.height.into() {
                canvas.lines(&mut area, lines);
            }
        }
    }

    /// `40 power ×2 wedge`.
    fn head(&self, width: u16) -> Lines {
        let Scene { text, theme, .. } = self.scene;
        let base = say!(text, "ring-base-power", power = base_power(self.robot, text));
        let weapon = Group::Weapon.among(self.factors);
        let weapon = weapon.iter().map(|factor| factor_span(factor, self.career, self.scene));
        flowed([Span::styled(base, theme.strong)].into_iter().chain(weapon), width)
    }

    /// A long name goes on to a second row.
    fn named(&self, factors: &[Factor], margin: &'static str, width: u16) -> Lines {
        let rows = |factor: &Factor| {
            let Span { content, style } = factor_span(factor, self.career, self.scene);
            wrap(&content, width.saturating_sub(margin.chars().count() as u16), style)
        };
        let with_margin = |mut line: Line<'static>| {
            line.spans.insert(0, Span::styled(margin, self.margin_style()));
            line
        };
        factors.iter().flat_map(rows).map(with_margin).collect()
    }

    fn margin_style(&self) -> Style {
        self.scene.theme.faint.not_bold().not_crossed_out()
    }

    /// All but the first `hidden`, and then the sum of them all.
    fn bonuses(&self, bonuses: &[Factor], hidden: usize, width: u16) -> Lines {
        let Scene { text, theme, .. } = self.scene;
        let Some((sum, times)) = bonuses_in(bonuses) else {
            return self.named(&bonuses[hidden..], "", width);
        };
        let foot = |label: String| {
            Line::from(vec![
                Span::styled(label, self.margin_style()),
                Span::styled(text.bonus(sum), theme.by_sign(sum.0).bold()),
                Span::styled(format!(" = {}", text.times(times)), theme.strong),
            ])
        };
        let labelled = Some(foot(format!("└ {} ", say!(text, "ring-bonuses"))));
        let mut lines = self.named(&bonuses[hidden..], "│ ", width);
        lines.push(labelled.filter(|line| width_of(line) <= width).unwrap_or_else(|| foot("└ ".to_owned())));
        lines
    }

    /// The first `hidden` as their product, and then the others.
    fn multipliers(&self, multipliers: &[Factor], hidden: usize, width: u16) -> Lines {
        let Scene { text, theme, .. } = self.scene;
        let (folded, named) = multipliers.split_at(if hidden > 1 { hidden } else { 0 });
        let product = say!(text, "ring-multipliers", times = text.times(total_of(folded).multipliers));
        let product = if folded.is_empty() { Vec::new() } else { wrap(&product, width, theme.gold.bold()) };
        [product, self.named(named, "", width)].concat()
    }
}
