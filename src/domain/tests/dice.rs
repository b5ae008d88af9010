//! The seeded dice. Stored games verify only while these numbers stay as they are.

use super::scene::*;
use crate::domain::rng::sample;

fn draws(seed: &str, purpose: Purpose, subject: u64, count: u64) -> [i64; 3] {
    let mut dice = SeededDice::new(&v(seed));
    dice.select(purpose, subject, count);
    [(); 3].map(|()| dice.unit().0)
}

/// The expected draws come from a separate implementation of ChaCha8.
#[test]
fn draws_are_pinned() {
    assert_eq!(draws("7", Purpose::Fight, 0, 0), [909_189_924, 574_047_089, 899_020_779]);
    assert_eq!(draws("18446744073709551615", Purpose::Price, 3, 9), [614_643_617, 520_085_974, 455_453_800]);
    assert_eq!(draws("arena", Purpose::Bid, 1, 2), [415_107_549, 535_399_315, 410_623_825]);
}

#[test]
fn a_seed_is_a_number_of_either_sign_or_a_word() {
    let keys = ["7", "-1", "arena"].map(|seed| v::<Seed>(seed).key());
    assert_eq!(keys, [7, u64::MAX, 18_228_693_395_626_149_611]);
}

#[test]
fn purposes_keep_their_numbers() {
    use Purpose::*;
    let all = [
        Setup, Fight, Offer, Bid, Price, History, News, Theft, Arrival, Card, Sponsor, Quests, NightShop,
        Rivals, Round, Draft, Build, Prize, Roster,
    ];
    assert!(all.into_iter().map(|purpose| purpose as u32).eq(1..=19));
}

#[test]
fn picks_reach_both_ends_and_no_further() {
    let dice: &mut dyn Dice = &mut Scripted::new(0, &["0.000000001", "0.25", "0.250000001", "1", "1"]);
    assert_eq!([4, 4, 4, 4, 0].map(|count| dice.below(count)), [0, 0, 1, 3, 0]);
}

#[test]
fn a_sample_has_no_repeats() {
    let mut picked = sample(&mut Scripted::new(0, &[]), 9, 20);
    picked.sort_unstable();
    assert!(picked.into_iter().eq(0..9));
}

#[test]
fn one_players_choices_do_not_shift_anothers_luck() {
    let mut quiet = Scene::new("");
    let mut busy = quiet.clone();
    let (mine, theirs) = (quiet.me().robots[0].id, quiet.player(RIVAL).robots[0].id);
    let target = quiet.player(THIRD).robots[0].id;
    busy.play_as(RIVAL, fight(theirs, target, "10"), &[]);
    busy.play(Command::AskOffer { robot: busy.me().robots[1].id });
    let [one, other] = [quiet.play(fight(mine, target, "50")), busy.play(fight(mine, target, "50"))];
    assert_eq!(fought(&one), fought(&other));

    let [one, other] = [&mut quiet, &mut busy].map(|scene| {
        scene.wait_until(30);
        all!(scene.log, Event::RobotArrived { robot, place: Place::Yard } => robot)
    });
    assert_eq!(one, other);
}
