use super::*;
use crate::domain::rules::Rules;
use crate::store::Home;

fn won(seed: u64, level: u32, seasons: u32) -> CareerEntry {
    CareerEntry {
        name: "Ada".parse().unwrap(),
        date: "2031-04-09".parse().unwrap(),
        seed: seed.into(),
        level: Level(level),
        stable: "old-firm".parse().unwrap(),
        daily: false,
        is_won: true,
        seasons,
        tier: Tier(3),
        rank: 1,
        matches_won: 20,
        matches_lost: 7,
        unranked: BTreeSet::new(),
    }
}

fn marked(reason: Unranked, career: CareerEntry) -> CareerEntry {
    CareerEntry { unranked: [reason].into(), ..career }
}

fn fame(careers: &[CareerEntry]) -> Fame {
    Fame { careers: careers.to_vec(), ..Fame::default() }
}

#[test]
fn only_a_fair_win_of_an_open_level_opens_the_next() {
    let first = won(1, 1, 4);
    let spoilt =
        [Unranked::Modded, Unranked::Refereed, Unranked::Branched].map(|why| marked(why, first.clone()));
    let others =
        [CareerEntry { is_won: false, ..first.clone() }, CareerEntry { daily: true, ..first.clone() }];
    assert_eq!(fame(&[&spoilt[..], &others, &[won(2, 2, 3)]].concat()).open_level(), Level(1));
    assert_eq!(fame(&[first, won(2, 3, 3)]).open_level(), Level(2));
    assert_eq!(fame(&[marked(Unranked::ChosenSeed, won(1, 1, 5)), won(2, 2, 3)]).open_level(), Level(3));
}

#[test]
fn careers_rank_by_level_and_then_by_seasons() {
    let lost = CareerEntry { is_won: false, rank: 2, ..won(4, 5, 5) };
    let best_first = [won(1, 2, 5), won(2, 1, 3), won(3, 1, 4), lost, marked(Unranked::Modded, won(5, 5, 3))];
    let shuffled = [3, 2, 4, 0, 1].map(|at| best_first[at].clone());
    assert_eq!(fame(&shuffled).ranked_careers(), best_first.each_ref());
}

#[test]
fn a_career_is_recorded_once_and_a_copy_that_ends_otherwise_is_unranked() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    let recorded =
        [won(1, 1, 4), won(1, 1, 4), won(1, 1, 3)].map(|entry| Fame::record(&home, entry).unwrap());
    assert_eq!(recorded, [None, None, Some(Unranked::RepeatedSeed)]);
    assert_eq!(Fame::load(&home).unwrap().careers.len(), 2);
}

#[test]
fn a_career_is_ranked_and_opens_a_level_though_its_branch_ended_alike_before_it() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    let (real, branch) = (won(1, 1, 4), marked(Unranked::Branched, won(1, 1, 4)));
    for entry in [&branch, &real, &branch, &real] {
        assert_eq!(Fame::record(&home, entry.clone()), Ok(None));
    }
    let fame = Fame::load(&home).unwrap();
    assert_eq!((fame.ranked_careers(), fame.open_level()), (vec![&real, &branch], Level(2)));
}

#[test]
fn the_two_daily_challenges_each_have_their_own_first_try() {
    let folder = tempfile::tempdir().unwrap();
    let (home, today) = (Home::at(folder.path()), || "2031-04-09".parse().unwrap());
    let games = [Rules::default(), Rules::career(), Rules::career()];
    assert_eq!(games.map(|rules| Fame::start_daily(&home, &rules, today()).unwrap()), [true, true, false]);
}
