//! A robot's weapon and gadgets, as glyphs and as the reasons for its fighting power.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::domain::career::build::Weapon;
use crate::domain::career::edge::{Factor, Outcome, Source};
use crate::domain::ids::GadgetId;
use crate::domain::rules::CareerRules;
use crate::domain::units::{Power, Rate};
use crate::text::{Text, say};
use crate::tui::canvas::width_of;
use crate::tui::theme::Theme;

pub fn weapon_style(weapon: Weapon, theme: &Theme) -> Style {
    match weapon {
        Weapon::Spinner => theme.bad,
        Weapon::Flipper => theme.accent,
        Weapon::Wedge => theme.gold,
    }
}

pub fn weapon_glyph(weapon: Weapon) -> char {
    match weapon {
        Weapon::Spinner => '✶',
        Weapon::Flipper => '⌐',
        Weapon::Wedge => '◢',
    }
}

pub fn icon(gadget: GadgetId, career: &CareerRules) -> &str {
    career.gadget_or_trait(gadget).map_or("?", |gadget| gadget.icon.as_str())
}

/// A robot's fighting power, and what it is made of.
pub struct Reasons<'a> {
    pub effective: Power,
    pub factors: &'a [Factor],
    pub total: Power,
}

/// Which factors go by their names rather than their icons.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Naming {
    All,
    ThoseAtWork,
    None,
}

impl Reasons<'_> {
    /// `40 ×2 wedge ×1.6 Grudge = 128`, with what is idle dimmed. Names give way to icons until it fits, and
    /// then what is idle is left out.
    pub fn line(&self, width: u16, career: &CareerRules, text: &Text, theme: &Theme) -> Line<'static> {
        let line = |naming| {
            let mut line = Line::from(say!(text, "reasons-power", power = self.effective));
            let is_shown = |factor: &&Factor| naming != Naming::None || factor.outcome != Outcome::Idle;
            for factor in self.factors.iter().filter(is_shown) {
                line.push_span(" ");
                line.push_span(reason(factor, naming, career, text, theme));
            }
            line.push_span(Span::styled(
                format!(" = {}", say!(text, "reasons-power", power = self.total)),
                theme.strong,
            ));
            line
        };
        let mut named = [Naming::All, Naming::ThoseAtWork].into_iter().map(line);
        named.find(|line| width_of(line) <= width).unwrap_or_else(|| line(Naming::None))
    }
}

fn reason(
    factor: &Factor,
    naming: Naming,
    career: &CareerRules,
    text: &Text,
    theme: &Theme,
) -> Span<'static> {
    let is_named =
        naming == Naming::All || (naming == Naming::ThoseAtWork && factor.outcome != Outcome::Idle);
    let name = match factor.source {
        Source::Weapon(weapon) if !is_named => weapon_glyph(weapon).to_string(),
        Source::Gadget(id) | Source::TeamMate(id) | Source::Beaten(id) if !is_named => {
            icon(id, career).to_owned()
        }
        source => text.source(source, career),
    };
    match factor.outcome {
        Outcome::Times(times) => {
            let style = if times < Rate::ONE { theme.bad } else { theme.gold };
            Span::styled(format!("{} {name}", text.times(times)), style)
        }
        Outcome::Acts => Span::styled(name, theme.accent),
        Outcome::Idle => Span::styled(say!(text, "ring-idle", gadget = name), theme.faint),
        Outcome::Jammed => Span::styled(say!(text, "reasons-jammed", name = name), theme.bad),
    }
}
