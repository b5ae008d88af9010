//! ASCII for everything that the game writes, so that no widget or message has to know about it.

use ratatui::buffer::Buffer;

/// Each ASCII character, and those that it stands in for.
const STAND_INS: [(char, &str); 35] = [
    ('-', "─━–—−▄▃"),
    ('|', "│┃▏┊"),
    ('+', "┌┐└┘┏┓┗┛╭╮╰╯├┤┬┴┼┣┫┳┻╋"),
    ('#', "█▰▇■"),
    ('.', "·░▱…"),
    ('"', "▀«»“”"),
    ('_', "▁▂"),
    ('=', "▅▆≡▒"),
    ('>', "▸▶→"),
    ('<', "◂←≤"),
    ('^', "▲↑⇑"),
    ('v', "▼↓✓"),
    ('*', "★✶❋●◆"),
    ('o', "○óòöôº"),
    ('x', "×"),
    ('S', "§"),
    ('~', "≈"),
    (':', "∴"),
    ('/', "÷"),
    ('2', "²"),
    ('!', "¡↯"),
    ('?', "¿"),
    ('a', "áàäâª"),
    ('e', "éèëê"),
    ('i', "íìïî"),
    ('u', "úùüû"),
    ('n', "ñ"),
    ('c', "ç"),
    ('A', "ÁÀÄ"),
    ('E', "ÉÈ"),
    ('I', "Í"),
    ('O', "ÓÖΩ"),
    ('U', "ÚÜ"),
    ('N', "Ñ"),
    (' ', "\u{a0}\u{2800}"),
];

/// The same for the glyphs of weapons and the icons of the built-in gadgets, with those that old saves hold.
const ICON_STAND_INS: [(char, &str); 43] = [
    ('r', "⌐"),
    ('/', "◢✎✑"),
    ('+', "✚✧±╪"),
    ('*', "☼✦"),
    ('s', "♨☇"),
    ('8', "∞✄"),
    (')', "☽☺"),
    ('(', "☹⍨"),
    ('d', "♫♬♪∂"),
    ('n', "⌂∩☖Π"),
    ('X', "☠☒✗"),
    ('v', "∨♥♡⍒↧⇊"),
    ('L', "£"),
    ('o', "◌◊◐◑◇⍥⊙☍"),
    ('|', "▮⊣"),
    ('0', "∅Θ◉"),
    ('t', "†‡"),
    ('^', "♠"),
    ('@', "↺↻☯◎☻⊛⍟✪❀❆"),
    ('P', "¶⚑"),
    ('<', "◄"),
    ('>', "⇥➤➽☞➚"),
    ('~', "∽▤⇝≋"),
    ('c', "¢"),
    ('=', "═≍≔▭▬⇄⇋"),
    ('H', "╫◫▥"),
    ('i', "♙"),
    ('K', "♞"),
    ('R', "♜"),
    ('W', "♛"),
    ('Y', "♆Ψ¥"),
    ('U', "⊔∪⊍"),
    ('E', "€"),
    ('A', "♤⇈"),
    ('&', "♧❦☿"),
    ('f', "∫"),
    ('z', "ϟ"),
    ('O', "□⊡▣⌻❐¤"),
    ('Q', "⌕"),
    ('-', "⊸"),
    ('.', "⋯"),
    (':', "∷"),
    ('"', "❝❞"),
];

fn stand_in(character: char) -> char {
    let listed = STAND_INS.iter().chain(&ICON_STAND_INS).find(|(_, originals)| originals.contains(character));
    let is_braille = ('\u{2800}'..='\u{28ff}').contains(&character);
    listed.map_or(if is_braille { '*' } else { '?' }, |&(ascii, _)| ascii)
}

/// A line of prose, where a stand-in need not be one cell wide.
pub fn spell(line: &str) -> String {
    let mut spelt = String::with_capacity(line.len());
    for character in line.chars() {
        match character {
            '¿' | '¡' => {}
            '…' => spelt.push_str("..."),
            '≤' => spelt.push_str("<="),
            _ if character.is_ascii() => spelt.push(character),
            _ => spelt.push(stand_in(character)),
        }
    }
    spelt
}

/// Rewrites a finished frame.
pub fn flatten(buffer: &mut Buffer) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        let first = cell.symbol().chars().next().unwrap_or(' ');
        cell.set_char(if first.is_ascii() { first } else { stand_in(first) });
    }
}
