//! Plain mode over channels and pipes of its own. The binary's tests cover its menus.

use std::io::{self, Read};
use std::sync::mpsc;
use std::thread;

use super::console::{Console, Heard};
use super::reports::Reports;
use super::{Prompter, title};
use crate::domain::career::edge::{Factor, Outcome, Source};
use crate::domain::rules::Rules;
use crate::domain::units::{Power, Rate};
use crate::game::Game;
use crate::session::{Launch, Surroundings};
use crate::store::settings::Settings;
use crate::text::{Locale, Text};

#[test]
fn two_consoles_in_one_process_each_keep_to_their_own_locale() {
    let sittings = ["en_US.UTF-8", "es_ES.ISO-8859-1"].map(|name| {
        let ((lines, heard), (said, out)) = (mpsc::sync_channel(0), io::pipe().unwrap());
        thread::spawn(move || {
            let folder = tempfile::tempdir().unwrap();
            let locale = Locale::read(|variable| (variable == "LANG").then(|| name.to_owned()));
            let surroundings = Surroundings { locale, ..Surroundings::at(folder.path()) };
            let console = Console::new(heard, Box::new(out), None);
            Prompter::greeting(console, surroundings, Settings::default(), None)
                .carry_on(Launch::Title, title::show)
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

#[test]
fn the_reasons_for_a_fighting_power_give_the_bonuses_as_one_group() {
    let game = Game::new(7.into(), "Ada".parse().unwrap(), Rules::career());
    let (view, text) = (game.current_view(), Text::english());
    let reports = Reports { view, text: &text, steps: &[], ledger: &Default::default(), ghost: None };
    let mut robot = view.me().robots[0].clone();
    (robot.name, robot.power) = ("Rivet".parse().unwrap(), Power::whole(40));
    let of = |id: &str, outcome| Factor { source: Source::Gadget(id.parse().unwrap()), outcome };
    let factors = [
        of("grudge", Outcome::Adds(Rate::percent(150))),
        of("magpie", Outcome::Idle),
        of("snowball", Outcome::Adds(Rate::percent(50))),
        of("firework", Outcome::Times(Rate::whole(2))),
    ];
    assert_eq!(
        reports.reasons(&robot, &factors, Power::whole(240)),
        "Rivet fights at 240: 40, ×3 from bonuses (+150% Grudge, +50% Snowball), ×2 Firework."
    );
}
