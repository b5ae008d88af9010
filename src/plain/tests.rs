//! Plain mode over channels and pipes of its own. The binary's tests cover its menus.

use std::io::{self, Read};
use std::sync::mpsc;
use std::thread;

use super::console::{Console, Heard};
use super::serve;
use crate::session::{Launch, Surroundings};
use crate::store::settings::Settings;
use crate::text::Locale;

#[test]
fn two_consoles_in_one_process_each_keep_to_their_own_locale() {
    let sittings = ["en_US.UTF-8", "es_ES.ISO-8859-1"].map(|name| {
        let ((lines, heard), (said, out)) = (mpsc::sync_channel(0), io::pipe().unwrap());
        thread::spawn(move || {
            let folder = tempfile::tempdir().unwrap();
            let locale = Locale::read(|variable| (variable == "LANG").then(|| name.to_owned()));
            let surroundings = Surroundings { locale, ..Surroundings::at(folder.path()) };
            serve(
                Console::new(heard, Box::new(out), None),
                surroundings,
                Settings::default(),
                Launch::Title,
                None,
            )
        });
        (lines, said)
    });
    // Each takes its line only at a prompt, so both are running by the end of this.
    sittings.iter().for_each(|(lines, _)| lines.send(Heard::Line(String::new())).unwrap());
    let [english, spanish] = sittings.map(|(lines, mut said)| {
        drop(lines);
        let mut words = String::new();
        said.read_to_string(&mut words).unwrap();
        words
    });
    assert!(english.contains("Settings") && english.contains("2031-04-09"), "{english}");
    assert!(spanish.contains("Ajustes") && spanish.is_ascii(), "{spanish}");
}
