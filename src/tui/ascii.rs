//! Rewrites a finished frame in ASCII, so that no widget has to know about it.

use ratatui::buffer::Buffer;

/// Each ASCII character, and those that it stands in for.
const STAND_INS: [(char, &str); 35] = [
    ('-', "─━–—−▄▃"),
    ('|', "│┃▏┊"),
    ('+', "┌┐└┘╭╮╰╯├┤┬┴┼"),
    ('#', "█▰▇■"),
    ('.', "·░▱…"),
    ('"', "▀«»“”"),
    ('_', "▁▂"),
    ('=', "▅▆≡"),
    ('>', "▸▶→"),
    ('<', "◂←≤"),
    ('^', "▲↑"),
    ('v', "▼↓✓"),
    ('*', "★✶●◆"),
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

fn stand_in(character: char) -> char {
    let listed = STAND_INS.iter().find(|(_, originals)| originals.contains(character));
    let is_braille = ('\u{2800}'..='\u{28ff}').contains(&character);
    listed.map_or(if is_braille { '*' } else { '?' }, |&(ascii, _)| ascii)
}

pub fn flatten(buffer: &mut Buffer) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        let first = cell.symbol().chars().next().unwrap_or(' ');
        cell.set_char(if first.is_ascii() { first } else { stand_in(first) });
    }
}
