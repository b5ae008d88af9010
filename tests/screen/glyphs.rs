//! A terminal that draws some glyphs wider than the tables say.

use std::num::NonZero;

use robot_arena::{Command, Rules};

use super::*;

const DOUBTFUL: [&str; 3] = ["☠", "♥", "☯"];
/// Two cells wide on any terminal.
const WIDE: &str = "漢";

/// Nothing but the glyph itself, and the cell that it spills into, differs from an ordinary terminal.
fn assert_unshifted(game: &Pty) {
    let mut wide = vt100::Parser::new(NonZero::new(24).unwrap(), NonZero::new(80).unwrap(), 0);
    wide.process(String::from_utf8_lossy(&game.heard).replace(['☠', '♥', '☯'], WIDE).as_bytes());
    for (y, x) in (0..24).flat_map(|y| (0..80).map(move |x| (y, x))) {
        let at =
            |terminal: &vt100::Parser, x| terminal.screen().cell(y, x).unwrap().contents().trim().to_owned();
        let (usual, seen) = (at(&game.terminal, x), at(&wide, x));
        if !DOUBTFUL.contains(&usual.as_str()) {
            assert_eq!(seen, usual, "at {x}, {y} of:\n{}", wide.screen().contents());
        } else if at(&game.terminal, x + 1).is_empty() {
            assert_eq!(seen, WIDE, "at {x}, {y} of:\n{}", wide.screen().contents());
        }
    }
}

#[test]
fn a_glyph_that_is_drawn_two_cells_wide_shifts_nothing() {
    let gadget = |(icon, family)| {
        format!(
            "[[career.gadgets]]\nid = 'odd-{family}'\nname = 'Odd {family}'\nicon = '{icon}'\nfamily = '{family}'
            rarity = 'common'\nworks = 'both'\neffect = 'bonus'\nsize = 0.5\n"
        )
    };
    let rules = String::from_iter(DOUBTFUL.into_iter().zip(["order", "scrap", "upkeep"]).map(gadget));
    let rules: Rules = rules.parse().unwrap();
    let home = Home::new();
    let mut saved = Game::new(7.into(), "Ada".parse().unwrap(), rules);
    saved.play(&Command::Ready {}).unwrap();
    home.save(&saved);

    // Help's last page lists every gadget, and each page of it is drawn over the one before.
    let mut game = home.start("load game-1");
    game.send("?").expect("Keys").send("\x1b[D").expect("ORDER");
    let mut unseen = DOUBTFUL.to_vec();
    loop {
        while game.read(Duration::from_millis(100)).is_some() {}
        assert_unshifted(&game);
        let page = game.text();
        unseen.retain(|glyph| !page.contains(glyph));
        if unseen.is_empty() {
            break;
        }
        game.send("\x1b[6~").wait_until("the next page", |screen| screen.contents() != page);
    }
}
