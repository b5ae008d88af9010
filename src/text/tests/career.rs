//! A Career's refusals and manual, in words.

use super::both;
use super::gadgets::{built_in, with_gadget};
use crate::domain::career::build::OwnedGadget;
use crate::domain::refusal::Refusal;
use crate::domain::rules::{Rarity, Rules};
use crate::domain::time::{Day, Seconds};
use crate::domain::units::{Money, Rate};

#[test]
fn a_refusal_calls_a_gadget_by_its_name() {
    let refusal = |id: &str| Refusal::NotOnOffer { gadget: id.parse().unwrap() };
    let [english, spanish] = both();
    assert!(english.refusal(&refusal("squatters-rights")).starts_with("Squatter's Rights is"));
    assert!(spanish.refusal(&refusal("squatters-rights")).contains("De aquí no salgo"));
    let career = with_gadget("works = 'both', effect = 'jam'");
    assert!(english.refusal_in(&refusal("mine"), Some(&career)).starts_with("My Own is"));
    assert!(english.refusal(&refusal("mine")).starts_with("mine is"));
}

#[test]
fn the_manual_is_a_careers_own_and_has_its_numbers() {
    let mut career = built_in();
    career.book.cap = Money::whole(777);
    let rules = Rules { career: Some(career.into()), ..Rules::career() };
    for text in both() {
        let classic = text.manual(&Rules::default());
        let pages = text.manual(&rules);
        assert!(pages.iter().all(|(title, _)| classic.iter().all(|(other, _)| other != title)));
        assert!(pages.iter().flat_map(|(_, page)| page).any(|paragraph| paragraph.contains("$777")));
    }
}

#[test]
fn a_careers_time_is_counted_in_rows() {
    let (rules, [english, _]) = (Rules::career(), both());
    let (start, tick) = (rules.clock.start_of(Day(2)), rules.clock.tick_seconds);
    let said = [Seconds::ZERO, tick].map(|later| english.time_of_day(&rules, Day(2), start + later));
    assert_eq!(said, ["row 1", "row 2"]);
    assert_eq!(english.time_of_day(&rules, Day(1), start), "night");
}

#[test]
fn the_manual_tells_only_of_what_the_rules_have() {
    let read = |career| {
        let rules = Rules { career: Some(Box::new(career)), ..Rules::career() };
        String::from_iter(both()[0].manual(&rules).into_iter().flat_map(|(_, page)| page))
    };
    let mut career = built_in();
    (career.shop.tuning, career.ladder.house_night) = (Rate::percent(150), 3);
    let whole = read(career.clone());
    assert!(whole.contains("+100% into +150%, and ×2 into ×2.5"), "{whole}");

    (career.one_of_each, career.makers, career.house_rules) = (false, Vec::new(), Vec::new());
    career.ladder.house_night = 0;
    let bare = read(career);
    for words in ["one of each", "Acme Rockets: ", "Night 3 and the final", "On night 3 you meet"] {
        assert!(whole.contains(words) && !bare.contains(words), "{words}");
    }
}

#[test]
fn the_manual_lists_every_set_and_every_gadget_but_the_legends() {
    let career = built_in();
    for text in both() {
        let pages = text.family_pages(&career);
        let listed =
            |owned: OwnedGadget| pages.iter().flat_map(|page| &page.gadgets).any(|it| it.id == owned.id);
        for gadget in &career.gadgets {
            assert_eq!(listed(OwnedGadget::new(gadget.id)), gadget.rarity != Rarity::Legend, "{}", gadget.id);
        }
        assert_eq!(pages.iter().map(|page| page.sets.len()).sum::<usize>(), career.sets.len());
    }
}
