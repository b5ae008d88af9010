//! A gadget's icon, set in the emblem of its family.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::Line;

use crate::domain::rules::{Family, Gadget};
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::theme::{Theme, ink};
use crate::tui::widgets::bitmap::Bitmap;

pub const SMALL: u16 = 3;
pub const LARGE: u16 = 7;

/// Left halves with the middle column, small and large. B is paint, and D its shade.
fn halves(family: Family) -> [&'static str; 2] {
    match family {
        // A pennant.
        Family::Order => [
            "DDDDDD ..BBBB ..BB.. ..BB.. ..BBBB ..BB..",
            "B........ DDDDDDDDD ..BBBBBBB ..BDDDDDD ..BDBBBBB ..BDBB... ..BDB.... \
             ..BDB.... ..BDBB... ..BDBBBBB ..BDBBBB. ..BDBB... ..BBB.... ..B......",
        ],
        // Wings.
        Family::Momentum => [
            "BB.... DBBBBB .DBB.. ..DB.. ...DBB .....D",
            "B........ BB....... BBBB....B DBBBBB.BB BDDBBBBBB DBBDBB... .DBBB.... \
             .BDDB.... ..DBBB... ...DDBBBB ......DBB .......BB .......DB ........D",
        ],
        // A cog.
        Family::Scrap => [
            "..B..B ..BBBB BBBD.. BBBD.. ..BBBB ..B..B",
            ".......BB ...BB..BB ...BBBBBB ....BBDDD ...BBDDDD ...BDD... .BBBD.... \
             .BBBD.... ...BDD... ...BBDDDD ....BBDDD ...BBBBBB ...BB..BB .......BB",
        ],
        // A shield.
        Family::Counter => [
            ".BBBBB .BDDDD .BDD.. .BDD.. ..BBDD ....BB",
            ".......BB ..BBBBBBD ..BDDDDDD ..BDDDDDD ..BDDDDDD ..BDDD... ..BDD.... \
             ..BDD.... ..BDDD... ...BDDDDD ...BBDDDD ....BBDDD ......BBD ........B",
        ],
        // A rocket.
        Family::Boost => [
            ".....B ...BBB ...B.. ..BB.. .BBBBB .B..DD",
            "........B .......BB ......BBB .....BBBB ....BBDDD ....BD... ....B.... \
             ...DB.... ..DDBD... .DDDBBDDD .DD.BBBBB .D....DDD .......DD ........D",
        ],
        // A coin.
        Family::Hustle => [
            "...BBB ..BDDD .BDD.. .BDD.. ..BDDD ...BBB",
            "......BBB ....BBDDD ...BDDBBB ..BDBBBBB ..BDBBBBB .BDBBB... .BDBB.... \
             .BDBB.... .BDBBB... ..BDBBBBB ..BDBBBBB ...BDDBBB ....BBDDD ......BBB",
        ],
        // A heart.
        Family::Upkeep => [
            "..BBB. .BBBBB .BBB.. ..DB.. ...DBB .....D",
            "......... ..BBBB... .BBBBBB.. BBDBBBBB. BDBBBBBBB BBBBBB... BBBBB.... \
             DBBBB.... .DBBBB... ..DBBBBBB ...DBBBBB .....DBBB ......DBB ........D",
        ],
    }
}

/// A paint and its shade.
fn paint(family: Family, theme: &Theme) -> (Color, Color) {
    let [orange, green, sand, blue, pink] = theme.paints;
    match family {
        Family::Order => blue,
        Family::Momentum => (ink(theme.accent), blue.1),
        Family::Scrap => sand,
        Family::Counter => pink,
        Family::Boost => orange,
        Family::Hustle => (ink(theme.gold), sand.1),
        Family::Upkeep => green,
    }
}

pub fn family_style(family: Family, theme: &Theme) -> Style {
    Style::new().fg(paint(family, theme).0)
}

/// As large as fits; in a single row, the icon alone.
pub fn draw(canvas: &mut Canvas, area: Rect, gadget: &Gadget) {
    let theme = canvas.theme;
    if area.height < SMALL {
        let icon = format!("« {} »", gadget.icon);
        canvas.put_centre(area, Line::styled(icon, family_style(gadget.family, theme).bold()));
        return;
    }
    let (body, shade) = paint(gadget.family, theme);
    let colour = |pixel| match pixel {
        b'B' => Some(body),
        b'D' if theme.is_coloured => Some(shade),
        _ => None,
    };
    let whole = |half: &str| half.bytes().chain(half.bytes().rev().skip(1)).map(colour).collect();
    let art = halves(gadget.family)[usize::from(area.height >= LARGE)];
    let bitmap = Bitmap { rows: art.split(' ').map(whole).collect() };
    let (width, height) = bitmap.size(1);
    let place = area.middle(width, height);
    bitmap.draw(canvas, place, 1);
    canvas.put_centre(place.middle(width, 1), Line::styled(gadget.icon.as_str(), theme.strong));
}
