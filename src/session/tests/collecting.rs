//! What play adds to a player's finds, and what those leave to the next Career.

use super::*;
use crate::domain::career::casting::CareerOptions;
use crate::domain::career::legacy::Legacy;
use crate::domain::ids::{FeatId, Tier};
use crate::game::tests::ladder::{arranged, arranged_career, finish_season};
use crate::game::tests::legacy::a_winner;
use crate::session::career::fame::built_in_rules;
use crate::session::career::seasons::{Finale, Setup};
use crate::session::start::new_career;
use crate::store::finds::Finds;

fn sweep() -> FeatId {
    "clean-sweep".parse().unwrap()
}

/// Gives the moments up to the end of the next match, or of the game.
fn play_a_match(session: &mut Session) -> Vec<Moment> {
    let mut moments = Vec::new();
    while !session.is_over() && !moments.iter().any(|moment| matches!(moment, Moment::MatchOver(_))) {
        let command = session.view().move_on();
        moments.extend(session.carry_out(command.into(), &mut Settings::default()).unwrap().moments);
    }
    moments
}

fn tells_of_a_sweep(moments: &[Moment]) -> bool {
    moments.iter().any(|moment| matches!(moment, Moment::Feats(feats) if feats.contains(&sweep())))
}

fn sit(folder: &TempDir, game: Game) -> Session {
    Session::begin(&Surroundings::at(folder.path()), None, game).unwrap()
}

#[test]
fn a_feat_is_on_disk_as_it_is_told_and_is_told_in_one_window_only() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    let [mut one, mut other] = [(); 2].map(|()| sit(&folder, arranged_career(true)));
    other.arrive(&mut Settings::default());
    assert!(Setup::of(&home).stables().iter().all(|stable| stable.id.as_str() != "one-trick"));
    assert!(tells_of_a_sweep(&play_a_match(&mut one)));
    assert!(Setup::of(&home).stables().iter().any(|stable| stable.id.as_str() == "one-trick"));
    assert!(!tells_of_a_sweep(&play_a_match(&mut other)) && !tells_of_a_sweep(&play_a_match(&mut one)));
    assert!(Finds::load(&home).unwrap().has_earned(sweep()));
}

#[test]
fn a_feat_that_cannot_be_stored_says_so_and_is_stored_once_it_can_be() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    home.finds_files().iter().for_each(|path| std::fs::create_dir(path).unwrap());
    let mut session = sit(&folder, arranged_career(true));
    let moments = play_a_match(&mut session);
    assert!(
        tells_of_a_sweep(&moments) && moments.iter().any(|moment| matches!(moment, Moment::FeatsNotSaved(_)))
    );
    home.finds_files().iter().for_each(|path| std::fs::remove_dir(path).unwrap());
    session.look(&mut Settings::default());
    assert!(Finds::load(&home).unwrap().has_earned(sweep()));
}

#[test]
fn an_unranked_game_earns_feats_unless_a_program_a_referee_or_other_dice_had_a_hand_in_it() {
    use Unranked::*;
    for (reason, earns) in [
        (Aided, true),
        (ChosenSeed, true),
        (Branched, true),
        (Program, false),
        (Refereed, false),
        (OwnDice, false),
    ] {
        let (folder, mut game) = (tempfile::tempdir().unwrap(), arranged_career(true));
        game.labels.unranked.insert(reason);
        assert_eq!(tells_of_a_sweep(&play_a_match(&mut sit(&folder, game))), earns, "{reason:?}");
    }
}

#[test]
fn only_a_fresh_seed_has_the_players_past() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    play_a_match(&mut sit(&folder, arranged_career(true)));
    let mut finds = Finds::load(&home).unwrap();
    finds.extend([finds.next_winner(a_winner())]);
    finds.store(&home).unwrap();
    let legacy = |origin| {
        let game =
            new_career(&[], origin, "Ada".parse().unwrap(), Rules::career(), CareerOptions::default(), &home);
        Legacy::of(game.unwrap().world().progress().unwrap())
    };
    let Legacy { closed, last_winner } = legacy(Origin::Fresh);
    let opened = &built_in_rules().feat(sweep()).unwrap().opens;
    assert!(!closed.gadgets.is_empty() && closed.gadgets.is_disjoint(&opened.gadgets));
    assert_eq!(last_winner, Some(a_winner()));
    for origin in [Origin::Chosen(7.into()), Origin::Daily("2031-04-09".parse().unwrap())] {
        assert_eq!(legacy(origin), Legacy::default());
    }
}

#[test]
fn a_won_career_leaves_its_stable_and_says_what_opened_and_what_is_near() {
    // The built-in rules allow robots of this power, and the rivals' have 1.
    let mut rules = arranged(true);
    let career = rules.career.as_mut().unwrap();
    career.power_cap = Power::whole(30);
    (career.rivals.power, career.weapon, career.ring.boosts) = (Rate::percent(5), Rate::ONE, 0);
    career.town.as_mut().unwrap().first_cap = Rate::ONE;
    let mut game = Game::career(5.into(), "Ada".parse().unwrap(), rules, CareerOptions::default()).unwrap();
    for _ in 0..2 {
        finish_season(&mut game);
        game.play(&Command::Ready {}).unwrap();
    }
    let folder = tempfile::tempdir().unwrap();
    let mut session = sit(&folder, game);
    while !session.is_over() {
        play_a_match(&mut session);
    }
    let finds = Finds::load(&Home::at(folder.path())).unwrap();
    let winner = finds.last_winner().unwrap();
    assert_eq!((winner.tier, &winner.robots[0].name), (Tier(3), &session.view().me().team()[0].name));

    let earned = built_in_rules().feats.iter().filter(|feat| finds.has_earned(feat.id)).count();
    let Finale { legacy, near, .. } = Finale::of(&session, &Text::english()).unwrap();
    assert!(legacy[0].starts_with(&format!("Your {earned} new feats open ")), "{legacy:?}");
    assert_eq!(legacy[1], "This stable is your next Career's Top champion.");
    assert!(near[0].starts_with("Near: ") && near[0].contains("Your best is "), "{near:?}");
}
