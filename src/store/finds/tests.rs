use std::fs;

use super::*;
use crate::domain::ids::Tier;
use crate::domain::rules::Rules;

fn feat(id: &str) -> Find {
    Find::Feat { id: id.parse().unwrap(), career: None }
}

fn some() -> Vec<Find> {
    let [gadget, legend] = ["grudge", "racket"].map(|id| id.parse().unwrap());
    vec![feat("clean-sweep"), Find::Gadget(gadget), Find::Recipe(legend)]
}

/// As a window that has read nothing yet.
fn add(home: &Home, finds: Vec<Find>) -> Result<(), StoreError> {
    Finds(finds).store(home)
}

fn holds(home: &Home, finds: &[Find]) -> bool {
    let stored = Finds::load(home).unwrap();
    finds.iter().all(|find| stored.0.contains(find))
}

fn career() -> &'static CareerRules {
    Rules::built_in_career().career.as_deref().unwrap()
}

#[test]
fn windows_that_write_at_once_lose_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let home = &Home::at(folder.path().join("new"));
    let of = |window: u32| Vec::from_iter((0..10).map(|one| feat(&format!("feat-{window}-{one}"))));
    std::thread::scope(|threads| {
        for window in 0..4 {
            threads.spawn(move || of(window).into_iter().for_each(|find| add(home, vec![find]).unwrap()));
        }
    });
    let all = Vec::from_iter((0..4).flat_map(of));
    for path in home.finds_files() {
        let copy = read(&path).unwrap();
        assert!(all.iter().all(|find| copy.0.contains(find)));
    }
}

#[test]
fn a_write_that_is_cut_short_at_any_byte_costs_only_its_own_line() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    let [path, backup] = home.finds_files();
    add(&home, some()).unwrap();
    let before = fs::read(&path).unwrap();
    add(&home, vec![feat("full-tank")]).unwrap();
    let after = fs::read(&path).unwrap();
    for length in before.len()..after.len() {
        fs::write(&path, &after[..length]).unwrap();
        fs::write(&backup, &after[..length]).unwrap();
        add(&home, vec![feat("triplets")]).unwrap();
        assert!(holds(&home, &some()) && holds(&home, &[feat("triplets")]), "{length}");
    }
}

#[test]
fn either_file_makes_good_any_damage_to_the_other() {
    let damages: [fn(&Path); 5] = [
        |path| fs::remove_file(path).unwrap(),
        |path| fs::write(path, "").unwrap(),
        |path| fs::write(path, [0xff, 0, 0xfe, b'{']).unwrap(),
        |path| fs::write(path, fs::read_to_string(path).unwrap().replace("clean", "\"")).unwrap(),
        |path| fs::write(path, fs::read_to_string(path).unwrap().replace('\n', "")).unwrap(),
    ];
    for (damage, side) in damages.into_iter().flat_map(|damage| [(damage, 0), (damage, 1)]) {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path());
        add(&home, some()).unwrap();
        damage(&home.finds_files()[side]);
        assert!(holds(&home, &some()));
        add(&home, vec![feat("triplets")]).unwrap();
        damage(&home.finds_files()[1 - side]);
        assert!(holds(&home, &some()) && holds(&home, &[feat("triplets")]));
    }
}

#[test]
fn a_mods_ids_and_a_later_releases_lines_stay() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    let later = "{\"medal\":\"gold\"}";
    fs::write(&home.finds_files()[0], later).unwrap();
    let modded = vec![feat("of-a-mod"), Find::Gadget("air-horn".parse().unwrap())];
    add(&home, modded.clone()).unwrap();
    assert_eq!(Finds::load(&home).unwrap().closed(career()), career().closed_at_first());
    add(&home, some()).unwrap();
    assert!(holds(&home, &modded));
    assert_eq!(fs::read_to_string(&home.finds_files()[0]).unwrap().lines().next(), Some(later));
}

#[test]
fn one_file_is_enough_and_without_either_it_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    let [path, backup] = home.finds_files();
    fs::create_dir(&path).unwrap();
    add(&home, some()).unwrap();
    assert!(holds(&home, &some()));
    fs::remove_file(&backup).unwrap();
    fs::create_dir(&backup).unwrap();
    assert_eq!(add(&home, some()).unwrap_err().path(), path);
    assert!(Finds::load(&home).is_err());
}

#[test]
fn a_player_of_release_2_keeps_every_stable_and_the_gadgets_met_even_without_the_hall() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    fs::copy("saves/format-2-hall-of-fame.json", home.fame_file()).unwrap();
    let met = Fame::load(&home).unwrap().gadgets_met;
    assert!(!met.is_disjoint(&career().closed_at_first().gadgets));
    add(&home, some()).unwrap();
    fs::write(home.fame_file(), "damaged").unwrap();

    let finds = Finds::load(&home).unwrap();
    let closed = finds.closed(career());
    assert!(met.iter().all(|&gadget| finds.has_met(gadget)));
    assert!(closed.stables.is_empty() && closed.gadgets.is_disjoint(&met) && !closed.gadgets.is_empty());
}

#[test]
fn the_last_winner_does_not_go_by_the_order_of_the_lines() {
    let stable =
        |owner: &str| SharedStable { owner: owner.parse().unwrap(), tier: Tier(3), robots: Vec::new() };
    let mut finds = Finds::default();
    for owner in ["First", "Second"] {
        finds.extend([finds.next_winner(stable(owner))]);
    }
    finds.0.reverse();
    assert_eq!(finds.last_winner(), Some(&stable("Second")));
    assert!(finds.cover(&finds.next_winner(stable("First"))));
}
