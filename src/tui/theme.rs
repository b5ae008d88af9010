//! Every colour. A theme paints its own background, so it reads the same on any terminal's.

use ratatui::style::{Color, Modifier, Style};

use crate::domain::units::Money;
use crate::session::news::Tone;
use crate::store::settings::{Settings, ThemeName};
use crate::terminal::Abilities;

#[derive(Debug, Clone)]
pub struct Theme {
    pub is_coloured: bool,
    pub base: Style,
    pub strong: Style,
    pub faint: Style,
    pub border: Style,
    pub accent: Style,
    pub good: Style,
    pub bad: Style,
    pub gold: Style,
    pub selected: Style,
    /// The header, and the chosen one of a row of tabs.
    pub bar: Style,
    pub chosen: Style,
    /// The ground of the town's streets.
    pub road: Style,
    pub high_street: Style,
    /// The ground of a legend's picture.
    pub legend: Style,
    /// A colour and its shade for each make of robot; they also paint pictures, and tell lines on a chart apart.
    pub paints: [(Color, Color); 5],
    /// The colours of robots' bodies, with their shades: the paints, and more where the terminal has them.
    pub liveries: Vec<(Color, Color)>,
    pub eye: Color,
    pub rust: Color,
}

/// Paper, ink, faint, border, accent, good, bad, gold, selection, bar, eye and rust.
type Palette = [Color; 12];

/// The light theme's paper.
const WHITE: u8 = 231;

/// Teal, red, steel, violet, lime and rose.
const DARK_LIVERIES: [(Color, Color); 6] =
    [shaded(43, 30), shaded(196, 124), shaded(110, 60), shaded(135, 55), shaded(148, 64), shaded(218, 168)];
const LIGHT_LIVERIES: [(Color, Color); 6] =
    [shaded(37, 23), shaded(196, 124), shaded(67, 238), shaded(93, 54), shaded(106, 58), shaded(205, 125)];

const fn shaded(colour: u8, shade: u8) -> (Color, Color) {
    (Color::Indexed(colour), Color::Indexed(shade))
}

fn indexed<const N: usize>(numbers: [u8; N]) -> [Color; N] {
    numbers.map(Color::Indexed)
}

impl Theme {
    /// The theme of the settings; where they are silent, the one that suits the terminal.
    pub fn choose(settings: &Settings, terminal: Abilities) -> Self {
        let suited = match terminal {
            Abilities { wants_colour: false, .. } => ThemeName::None,
            Abilities { is_light: true, .. } => ThemeName::Light,
            _ => ThemeName::Dark,
        };
        Self::new(
            settings.theme.unwrap_or(suited),
            settings.sixteen_colours.unwrap_or(!terminal.has_256_colours),
        )
    }

    pub fn new(name: ThemeName, sixteen_colours: bool) -> Self {
        use Color::*;
        let pairs =
            |bodies: [Color; 5], shades: [Color; 5]| std::array::from_fn(|at| (bodies[at], shades[at]));
        let bright = pairs(indexed([209, 114, 179, 75, 176]), indexed([131, 65, 94, 25, 96]));
        let basic = pairs(
            [LightRed, LightGreen, Gray, LightBlue, LightMagenta],
            [Red, Green, DarkGray, Blue, Magenta],
        );
        let (palette, paints) = match (name, sixteen_colours) {
            (ThemeName::None, _) => return Self::colourless(),
            (ThemeName::Dark, false) => {
                (indexed([234, 252, 246, 240, 81, 114, 210, 221, 238, 236, 231, 88]), bright)
            }
            (ThemeName::ColourBlind, false) => {
                (indexed([234, 252, 246, 240, 189, 39, 208, 229, 238, 236, 231, 88]), bright)
            }
            (ThemeName::Light, false) => (
                indexed([WHITE, 235, 242, 248, 25, 28, 160, 130, 189, 254, 229, 52]),
                pairs(indexed([166, 35, 136, 32, 133]), indexed([88, 22, 58, 18, 53])),
            ),
            (ThemeName::Dark, true) => (
                [
                    Black,
                    White,
                    Gray,
                    DarkGray,
                    LightCyan,
                    LightGreen,
                    LightRed,
                    LightYellow,
                    Black,
                    Black,
                    White,
                    Yellow,
                ],
                basic,
            ),
            (ThemeName::ColourBlind, true) => (
                [
                    Black,
                    White,
                    Gray,
                    DarkGray,
                    White,
                    LightCyan,
                    LightMagenta,
                    LightYellow,
                    Black,
                    Black,
                    White,
                    Yellow,
                ],
                basic,
            ),
            (ThemeName::Light, true) => (
                [
                    White,
                    Black,
                    DarkGray,
                    DarkGray,
                    Blue,
                    Green,
                    Red,
                    Magenta,
                    White,
                    White,
                    LightYellow,
                    DarkGray,
                ],
                pairs([Red, Green, Cyan, Blue, Magenta], [Black; 5]),
            ),
        };
        Self::coloured(palette, paints, sixteen_colours)
    }

    fn coloured(palette: Palette, paints: [(Color, Color); 5], sixteen_colours: bool) -> Self {
        let [paper, ink, faint, border, accent, good, bad, gold, selection, bar, eye, rust] = palette;
        let chosen = Style::new().fg(paper).bg(accent).bold();
        let ground = |dark, light| match (sixteen_colours, paper == Color::Indexed(WHITE)) {
            (true, _) => Style::new(),
            (false, is_light) => Style::new().bg(Color::Indexed(if is_light { light } else { dark })),
        };
        let more_liveries = match (sixteen_colours, paper == Color::Indexed(WHITE)) {
            (true, _) => &[(Color::Cyan, Color::DarkGray)][..],
            (false, true) => &LIGHT_LIVERIES,
            (false, false) => &DARK_LIVERIES,
        };
        Self {
            is_coloured: true,
            base: Style::new().fg(ink).bg(paper),
            strong: Style::new().fg(ink).bold(),
            faint: Style::new().fg(faint),
            border: Style::new().fg(border),
            accent: Style::new().fg(accent),
            good: Style::new().fg(good),
            bad: Style::new().fg(bad),
            gold: Style::new().fg(gold),
            // Sixteen colours have no tint gentle enough to lie under coloured text.
            selected: if sixteen_colours {
                Style::new().fg(paper).bg(accent)
            } else {
                Style::new().bg(selection)
            },
            bar: Style::new().bg(bar),
            chosen,
            road: ground(238, 252),
            high_street: ground(94, 223),
            legend: ground(53, 225),
            paints,
            liveries: [&paints, more_liveries].concat(),
            eye,
            rust,
        }
    }

    fn colourless() -> Self {
        let (plain, bold, reversed) =
            (Style::new(), Style::new().bold(), Style::new().add_modifier(Modifier::REVERSED));
        Self {
            is_coloured: false,
            base: plain,
            strong: bold,
            faint: plain,
            border: plain,
            accent: bold,
            good: plain,
            bad: plain,
            gold: bold,
            selected: reversed,
            bar: plain,
            chosen: reversed,
            road: plain,
            high_street: plain,
            legend: plain,
            paints: [(Color::Reset, Color::Reset); 5],
            liveries: vec![(Color::Reset, Color::Reset)],
            eye: Color::Reset,
            rust: Color::Reset,
        }
    }

    /// Good above zero, bad below. The text carries its sign as well.
    pub fn by_sign(&self, number: i64) -> Style {
        [self.bad, self.faint, self.good][(number.signum() + 1) as usize]
    }

    pub fn by_gain(&self, amount: Money) -> Style {
        self.by_sign(amount.0)
    }

    pub fn by_tone(&self, tone: Tone) -> Style {
        match tone {
            Tone::Plain => Style::new(),
            Tone::Good => self.good,
            Tone::Bad => self.bad,
            Tone::Headline => self.gold,
            Tone::Remark => self.accent,
        }
    }
}

/// The colour in which a style writes.
pub fn ink(style: Style) -> Color {
    style.fg.unwrap_or(Color::Reset)
}
