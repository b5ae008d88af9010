use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::game::tests::exhibition::stable;

const PREFIX: &str = "ra2-";
const OF_VERSION_1: &str = include_str!("../../../saves/format-2-stable.txt");

fn sealed(body: &[u8]) -> String {
    Contents { version: VERSION, body: body.to_vec() }.sealed()
}

fn sample() -> SharedStable {
    let mut stable = stable("Bo", 3, [240, 160, 80], 4);
    stable.robots[1].wear = Wear(4150);
    stable.robots[1].rounds_won = 9;
    stable.robots[2].history = History { scars: 2, nickname: Some(Nickname::Broom), ..History::default() };
    stable
}

fn read_here(code: &str) -> Result<SharedStable, CodeError> {
    read(code, Rules::built_in_career())
}

/// A code as mails, chats and terminals pass it on.
fn as_sent(code: &str) -> Vec<String> {
    let lines: Vec<&str> =
        code.as_bytes().chunks(30).map(|line| std::str::from_utf8(line).unwrap()).collect();
    let footer = "This message is confidential. If it is not for you, delete it.\n".repeat(100);
    let mut sent = vec![
        code.to_owned(),
        code.to_uppercase(),
        format!("Here is mine: {code} Good luck!"),
        format!("\u{feff}  `{code}`.\r\n"),
        format!("I beat Sara 3-0 with this: {code}"),
        format!("Laura 2-1, Nora 1-2, RA1-0, and mine{code}and that is all"),
        format!("{footer}{code}\n-- \n{footer}"),
        format!("**{code}**\n\nOn Monday you wrote:\n> {code}"),
    ];
    let breaks = [
        "\r\n> ", "\n| ", "-\n", "=\r\n", "\\\n", "↩\n", "\u{a0}", "\u{2060}", "\u{200d}", "\u{200e}",
        "\u{2011}",
    ];
    sent.extend(breaks.map(|added| lines.join(added)));
    let hyphens = ["\u{2010}", "\u{2011}", "–", "—", "−", "\\-", "\u{2060}-\u{2060}", " - ", "-\n"];
    sent.extend(hyphens.map(|hyphen| code.replace('-', hyphen)));
    sent
}

#[test]
fn a_code_gives_the_stable_back_however_a_mail_or_a_terminal_has_broken_it() {
    for (code, stable) in
        [(write(&sample()).as_str(), sample()), (OF_VERSION_1.trim(), read_here(OF_VERSION_1).unwrap())]
    {
        for text in as_sent(code) {
            assert!(is_in(&text), "{text}");
            assert_eq!(read_here(&text).as_ref(), Ok(&stable), "{text}");
        }
    }
}

#[test]
fn words_that_begin_as_a_code_does_are_never_blamed() {
    let code = write(&sample());
    assert_eq!(read_here("I beat Sara 3-0, and Nora 2-1"), Err(CodeError::NotACode));
    assert_eq!(read_here(&format!("I beat Sara 2-1 with this: “{}", &code[..60])), Err(CodeError::Cut));
    assert_eq!(read_here(&format!("Mine: {code}\n> Mine: {OF_VERSION_1}")), Err(CodeError::Several));
}

/// The built-in rules and a gadget whose digest begins with the same two bytes as Spare Tank's.
fn with_the_heavy_magnet() -> Rules {
    let gadget =
        "[[career.gadgets]]\nid = 'heavy-magnet'\nname = 'Heavy Magnet'\nicon = 'U'\nfamily = 'order'
        rarity = 'rare'\nworks = 'both'\neffect = 'times'\nsize = 2";
    assert_eq!(tag_of("heavy-magnet")[..2], tag_of("spare-tank")[..2]);
    gadget.parse().unwrap()
}

fn carrying(gadget: &str) -> SharedStable {
    let mut stable = sample();
    stable.robots.truncate(1);
    stable.robots[0].build.gadgets = vec![OwnedGadget::new(gadget.parse().unwrap())];
    stable
}

#[test]
fn a_modded_gadget_arrives_as_itself_or_is_refused() {
    for gadget in ["heavy-magnet", "spare-tank"] {
        assert_eq!(read(&write(&carrying(gadget)), &with_the_heavy_magnet()), Ok(carrying(gadget)));
    }
    let unknown = Illegal::UnknownGadget { robot: "Ash".parse().unwrap() };
    assert_eq!(read_here(&write(&carrying("heavy-magnet"))), Err(CodeError::Illegal(unknown)));
}

#[test]
fn an_heirs_trait_arrives_as_itself_or_is_refused() {
    let mut stable = sample();
    for known in &Rules::built_in_career().town().unwrap().winter.traits {
        stable.robots[1].heritage = Some(known.id);
        assert_eq!(read_here(&write(&stable)).as_ref(), Ok(&stable));
    }
    for no_trait in ["home-made", "spare-tank"] {
        stable.robots[1].heritage = no_trait.parse().ok();
        let unknown = Illegal::UnknownGadget { robot: "Birch".parse().unwrap() };
        assert_eq!(read_here(&write(&stable)), Err(CodeError::Illegal(unknown)));
    }
}

#[test]
fn a_code_of_version_1_is_refused_only_where_two_gadgets_fit_it() {
    let modded = with_the_heavy_magnet();
    assert_eq!(read(OF_VERSION_1, &modded).unwrap(), read_here(OF_VERSION_1).unwrap());

    let mut packed: PackedStable<ShortTag> =
        postcard::from_bytes(&Contents::found_in(OF_VERSION_1).unwrap().body).unwrap();
    let [first, second, ..] = tag_of("spare-tank");
    packed.robots[0].gadgets = vec![([first, second], false)];
    let code = Contents { version: 1, body: postcard::to_allocvec(&packed).unwrap() }.sealed();
    assert_eq!(read_here(&code).unwrap().robots[0].build.gadgets[0].id.as_str(), "spare-tank");
    let both = ["spare-tank", "heavy-magnet"].map(|id| id.parse().unwrap());
    assert_eq!(read(&code, &modded), Err(CodeError::Ambiguous(both)));
}

#[test]
fn every_cut_and_every_changed_letter_is_refused_for_what_it_is() {
    let code = write(&sample());
    for end in PREFIX.len()..code.len() {
        assert_eq!(read_here(&code[..end]), Err(CodeError::Cut), "{end}");
        for letter in ["a", "7", "1", "é"].into_iter().filter(|&letter| code[end..=end] != *letter) {
            let refusal = read_here(&format!("{}{letter}{}", &code[..end], &code[end + 1..])).unwrap_err();
            // A length that was made a little greater cannot be told from a cut.
            let is_in_the_length = end < PREFIX.len() + 4;
            assert!(refusal == CodeError::Edited || (is_in_the_length && refusal == CodeError::Cut), "{end}");
        }
    }
    assert_eq!(read_here(&format!("{}a{}", &code[..50], &code[50..])), Err(CodeError::Edited));
    assert_eq!(read_here(&code[1..]), Err(CodeError::NotACode));
    for other in ["ra1-", "ra3-"] {
        assert_eq!(read_here(&code.replace(PREFIX, other)), Err(CodeError::Edited));
    }
    assert_eq!(read_here(&Contents { version: 3, body: vec![7; 90] }.sealed()), Err(CodeError::Newer));
    assert_eq!(read_here(&(code + &" ".repeat(MOST_TEXT_BYTES))), Err(CodeError::TooLong));
}

#[test]
fn a_stable_that_no_career_could_have_is_refused_though_its_code_is_sound() {
    let refusal = |change: fn(&mut SharedStable)| {
        let mut stable = sample();
        change(&mut stable);
        match read_here(&write(&stable)) {
            Err(CodeError::Illegal(illegal)) => illegal,
            other => panic!("{other:?}"),
        }
    };
    let robot: Name = "Ash".parse().unwrap();
    let too_strong = Illegal::Power { robot: robot.clone(), power: Power(24_001), cap: Power::whole(240) };
    assert_eq!(refusal(|stable| stable.robots[0].power.0 += 1), too_strong);
    assert!(matches!(refusal(|stable| stable.robots[0].power = Power(i64::MIN)), Illegal::Power { .. }));
    assert_eq!(refusal(|stable| stable.tier = Tier(4)), Illegal::Division { tier: Tier(4) });
    assert_eq!(refusal(|stable| stable.robots.clear()), Illegal::TeamSize { robots: 0 });
    assert_eq!(
        refusal(|stable| stable.robots.push(stable.robots[0].clone())),
        Illegal::TeamSize { robots: 4 }
    );
    assert_eq!(refusal(|stable| stable.robots[0].wear = Wear::MAX), Illegal::Wear { robot: robot.clone() });
    let in_a_lower_division = |stable: &mut SharedStable| {
        stable.tier = Tier(2);
        stable.robots[0].power = Power::ONE;
    };
    assert_eq!(refusal(in_a_lower_division), Illegal::Slots { robot: robot.clone(), gadgets: 4, slots: 3 });
    assert_eq!(
        refusal(|stable| stable.robots[0].build.gadgets[0].id = "home-made".parse().unwrap()),
        Illegal::UnknownGadget { robot: robot.clone() }
    );
    assert_eq!(
        refusal(|stable| stable.robots[0].build.gadgets[0] = stable.robots[0].build.gadgets[1]),
        Illegal::GadgetTwice { robot }
    );
}

#[test]
fn the_longest_names_fit_and_are_cut_between_letters() {
    let mut stable = sample();
    // Three bytes each, so the limit of 40 falls inside the fourteenth.
    stable.owner = "机".repeat(40).parse().unwrap();
    stable.robots.iter_mut().for_each(|robot| robot.name = "W".repeat(40).parse().unwrap());
    let read = read_here(&write(&stable)).unwrap();
    assert_eq!((read.owner.to_string(), read.robots), ("机".repeat(13), stable.robots));
}

#[test]
fn no_two_built_in_gadgets_or_makers_share_a_tag() {
    let rules = Rules::built_in_career();
    let gadgets = rules.career.as_ref().unwrap().gadgets.iter().map(|gadget| gadget.id.as_str());
    let ids: Vec<&str> =
        gadgets.chain(rules.robots.makers.iter().map(|maker| maker.name.as_str())).chain([""]).collect();
    assert_eq!(
        ids.iter().map(|id| tag_of(id)[..size_of::<ShortTag>()].to_vec()).collect::<BTreeSet<_>>().len(),
        ids.len()
    );
}

#[test]
fn a_name_that_holds_an_escape_sequence_comes_out_as_text() {
    let mut body = postcard::to_allocvec(&(1_u8, "\u{1b}[2JBo")).unwrap();
    body.extend(
        postcard::to_allocvec(&vec![PackedRobot::of(&stable("Bo", 1, [9, 9, 9], 0).robots[0])]).unwrap(),
    );
    assert_eq!(read_here(&sealed(&body)).unwrap().owner.as_str(), "\u{fffd}[2JBo");
}

proptest! {
    #![proptest_config(crate::domain::tests::scene::cases(300))]

    #[test]
    fn whatever_a_sound_code_holds_is_refused_or_legal(changes: Vec<(u8, u8)>) {
        let code = write(&sample());
        let mut body = Contents::found_in(&code).unwrap().body;
        for (place, byte) in changes.into_iter().take(3) {
            let place = usize::from(place) % body.len();
            body[place] = byte;
        }
        if let Ok(stable) = read_here(&sealed(&body)) {
            prop_assert!((1..=3).contains(&stable.robots.len()));
            for robot in &stable.robots {
                let kinds = BTreeSet::from_iter(robot.build.gadgets.iter().map(|owned| owned.id.as_str()));
                prop_assert!(robot.power <= Power::whole(240) && robot.wear < Wear::MAX);
                prop_assert!(kinds.len() <= 4 && kinds.len() == robot.build.gadgets.len());
            }
            prop_assert_eq!(read_here(&write(&stable)).map(|again| again.robots.len()), Ok(stable.robots.len()));
        }
    }
}
