//! The winter's choices are steps after a season's end.

use super::*;
use crate::domain::ids::SeasonNumber;
use crate::domain::units::Money;
use crate::game::tests::ladder::{arranged, finish_season};
use crate::store::{check_earlier_seasons, read_season};

#[test]
fn each_choice_of_the_winter_survives_a_kill_replays_verifies_and_is_packed_with_its_season() {
    let folder = tempfile::tempdir().unwrap();
    let mut rules = arranged(false);
    rules.career.as_mut().unwrap().town.as_mut().unwrap().winter.perk_price = Money::ONE;
    let (path, mut game) = (
        folder.path().join("ada.json"),
        Game::career(5.into(), "Ada".parse().unwrap(), rules, Default::default()).unwrap(),
    );
    finish_season(&mut game);
    save(&path, &game).unwrap();

    for verb in ["buy_perk", "unpack", "retire_robot"] {
        let mut sitting = Sitting::open(&path);
        let options = sitting.game.current_view().options();
        let choice = options.iter().find(|&option| <&str>::from(option) == verb).expect(verb);
        sitting.play(|game| game.play(choice).unwrap());
        game = sitting.game.clone();
        drop(sitting);

        let loaded = load(&path).unwrap();
        assert_eq!((&loaded.journal().last().unwrap().command, verify(&loaded)), (choice, Ok(())));
        assert!(loaded.world() == game.world() && !Summary::read(&path).unwrap().over);
        let mut replay = Replay::new(loaded).unwrap();
        replay.seek(usize::MAX);
        assert_eq!(replay.view().me(), game.host_view().me());
    }

    Sitting::open(&path).play(|game| game.play(&Command::Ready {}).unwrap());
    let next = load(&path).unwrap();
    assert_eq!((next.host_view().me().stable.perks.len(), check_earlier_seasons(&next)), (1, vec![]));
    assert!(read_season(&next, SeasonNumber(1)).unwrap().world() == game.world());
}
