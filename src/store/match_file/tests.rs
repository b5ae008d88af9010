use super::*;
use crate::domain::career::casting::CareerOptions;
use crate::domain::career::ring::{Match, Slot};
use crate::domain::ids::{Level, PlayerId, Tier};
use crate::domain::rules::Rules;
use crate::domain::units::{Power, Rate};
use crate::game::replay::Replay;
use crate::game::verify::verify;
use crate::rivals::Strategy;

/// Four nights of the last division, with legends, perks, form and a house rule.
fn matches() -> Vec<(RecordedMatch, Match)> {
    let options =
        CareerOptions { level: Some(Level(5)), only_division: Some(Tier(3)), ..CareerOptions::default() };
    let mut game = Game::career(7.into(), "Ada".parse().unwrap(), Rules::career(), options).unwrap();
    let mut matches = Vec::new();
    while matches.len() < 4 {
        let before = game.steps_played();
        game.play_turn(Strategy::Simple).unwrap();
        if game.steps_from(before).iter().any(|step| step.result_for(PlayerId::PERSON).is_some()) {
            let played = game.current_view().my_match().unwrap().0.clone();
            matches.push((RecordedMatch::of(&game, PlayerId::PERSON, None).unwrap(), played));
        }
    }
    matches
}

fn read_as_a_file(bytes: impl AsRef<[u8]>) -> Result<Game, StoreError> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("night.match");
    std::fs::write(&path, bytes).unwrap();
    read(&path)
}

#[test]
fn a_match_comes_out_of_its_file_with_the_same_chances_and_results_and_can_be_tried_again() {
    let rounds =
        |played: &Match| Vec::from_iter(played.rounds.iter().map(|one| (one.picks, one.chance, one.winner)));
    let matches = matches();
    assert!(matches.iter().any(|(_, played)| played.benches[0].record.house_rule.is_some()));
    for (recorded, played) in matches {
        let file = text(&recorded);
        assert!(file.len() < 12_000, "{}", file.len());
        let game = read_as_a_file(file).unwrap();
        assert_eq!(rounds(game.current_view().my_match().unwrap().0), rounds(&played));
        assert!(game.is_over() && verify(&game).is_ok());

        let mut replay = Replay::new(game).unwrap();
        replay.seek(1);
        let mut branch = replay.branch(3.into()).unwrap();
        while !branch.is_over() {
            branch.play(&branch.current_view().move_on()).unwrap();
        }
        assert_eq!(verify(&branch), Ok(()));
    }
}

#[test]
fn a_file_is_read_as_mail_and_editors_leave_it_and_refused_with_its_cause_if_it_is_spoilt() {
    let (recorded, _) = matches().remove(0);
    let file = text(&recorded);
    let utf16 = Vec::from_iter(format!("\u{feff}{file}").encode_utf16().flat_map(u16::to_le_bytes));
    let signed = format!("\u{feff}\n{}\nSent from my phone", file.replace('\n', " \r\n  "));
    for kept in [utf16, signed.into()] {
        assert_eq!(read_as_a_file(kept).unwrap().journal(), recorded.play().unwrap().journal());
    }

    let cause = |bytes: &str| {
        read_as_a_file(bytes).map(drop).map_err(|error| (error.kind(), error.detail().to_owned()))
    };
    let damaged = |detail: &str| Err((StoreErrorKind::Damaged, detail.to_owned()));
    for length in (HEADING.len()..file.len() - 1).step_by(97) {
        assert_eq!(cause(&file[..length]), damaged("it is cut short"));
    }
    // The first letters are gzip's own heading, part of which means nothing.
    for (place, letter) in file.char_indices().skip(HEADING.len() + 20).step_by(89) {
        if letter.is_ascii_alphanumeric() && place < file.len() - 12 {
            let edited =
                format!("{}{}{}", &file[..place], if letter == 'A' { 'B' } else { 'A' }, &file[place + 1..]);
            assert_eq!(cause(&edited), damaged("it has been changed"));
        }
    }
    assert_eq!(cause(""), damaged("it does not begin as a match does"));
    assert_eq!(cause(&file.replace("format 1", "format 2")).unwrap_err().0, StoreErrorKind::Newer);
    assert_eq!(
        cause(&file.repeat(1 + MOST_BYTES as usize / file.len())).unwrap_err().0,
        StoreErrorKind::TooLarge
    );
    let bomb = format!("{HEADING} 1\n{}\n{ENDING}", pack(&" ".repeat(MOST_UNPACKED_BYTES as usize + 1)));
    assert_eq!(cause(&bomb), damaged("it has been changed"));
}

#[test]
fn a_forged_file_whose_packing_is_sound_is_refused_or_played_but_never_panics() {
    let (recorded, _) = matches().remove(0);
    let forged = |forge: &dyn Fn(&mut RecordedMatch)| {
        let mut forgery = recorded.clone();
        forge(&mut forgery);
        read_as_a_file(text(&forgery)).is_ok()
    };
    let refused: [&dyn Fn(&mut RecordedMatch); 7] = [
        &|one| _ = one.rounds.pop(),
        &|one| one.rounds.push(one.rounds[0].clone()),
        &|one| one.rounds[0].picks[0].slot = Slot(9),
        &|one| one.staged.benches[0].robots = vec![one.staged.benches[0].robots[0].clone(); 4],
        &|one| one.staged.benches[1].record.form = Rate(i64::MAX),
        &|one| one.staged.benches[1].robots[0].power = Power(i64::MIN),
        &|one| one.rules = Rules::default().into(),
    ];
    assert_eq!(refused.map(forged), [false; 7]);
    forged(&|one| one.rounds.iter_mut().for_each(|round| round.draws = vec![Rate(i64::MIN)]));
    forged(&|one| {
        let record = &mut one.staged.benches[0].record;
        (record.boosts, record.wins_today, record.matches_lost) = (i32::MIN, u32::MAX, u32::MAX);
        record.form = Rate::whole(10_000);
    });
}
