use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::game::exhibition_tests::stable;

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

#[test]
fn a_code_gives_the_stable_back_however_a_mail_or_a_terminal_has_broken_it() {
    let code = write(&sample());
    let lines: Vec<&str> =
        code.as_bytes().chunks(30).map(|line| std::str::from_utf8(line).unwrap()).collect();
    let sent = [
        code.clone(),
        code.to_uppercase(),
        format!("Here is mine: {code} Good luck!"),
        format!("\u{feff}  `{code}`.\r\n"),
        format!("> {}\n", lines.join("\r\n> ")),
    ];
    for text in sent {
        assert_eq!(read_here(&text), Ok(sample()), "{text}");
    }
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
    assert_eq!(read_here(&code.replace("ra1-", "ra2-")), Err(CodeError::Newer));
    assert_eq!(read_here(&code.repeat(4)), Err(CodeError::TooLong));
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
    assert_eq!(ids.iter().map(|id| Tag::of(id).0).collect::<BTreeSet<_>>().len(), ids.len());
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
        let mut body = body_of(&code[PREFIX.len()..].to_uppercase()).unwrap();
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
