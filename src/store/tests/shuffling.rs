//! Games are played, killed, copied, put back, renamed and branched in random order, beside a record of
//! what each file must hold.

use std::path::PathBuf;

use super::mutate::Mutator;
use super::*;
use crate::domain::ids::SeasonNumber;
use crate::game::journal::Step;
use crate::game::tests::ladder::arranged_career;
use crate::store::{check_earlier_seasons, read_season};

/// The steps of each season so far.
#[derive(Clone, PartialEq)]
struct History(Vec<Vec<Step>>);

impl History {
    fn follow(&mut self, game: &Game) {
        self.0.resize(game.season().0 as usize, Vec::new());
        self.0[game.season().0 as usize - 1] = game.journal().to_vec();
    }

    fn stored_in(game: &Game) -> Self {
        let earlier = (1..game.season().0).map(|number| read_season(game, SeasonNumber(number)).unwrap());
        Self(earlier.chain([game.clone()]).map(|season| season.journal().to_vec()).collect())
    }

    fn has_all_of(&self, other: &Self) -> bool {
        other.0.len() <= self.0.len()
            && self.0.iter().zip(&other.0).all(|(ours, theirs)| ours.starts_with(theirs))
    }
}

struct Save {
    path: PathBuf,
    holds: History,
    /// What was last reported saved under this name, which a file that was put back may lack.
    promised: Option<History>,
    is_torn: bool,
}

/// A `.json` that was copied away alone.
#[derive(Clone)]
struct Copied {
    bytes: Vec<u8>,
    holds: History,
}

#[derive(Default)]
struct Tally {
    rescues: usize,
    tears: usize,
    later_seasons: usize,
}

struct Shuffle<'a> {
    homes: [Home; 2],
    saves: Vec<Save>,
    copies: Vec<Copied>,
    dice: Mutator,
    names: usize,
    tally: &'a mut Tally,
}

impl Shuffle<'_> {
    fn fresh_name(&mut self) -> String {
        self.names += 1;
        format!("save {}", self.names)
    }

    fn fresh_path(&mut self) -> PathBuf {
        let name = self.fresh_name();
        self.homes[self.dice.below(2)].slot_path(&name).unwrap()
    }

    fn add(&mut self, game: &Game, holds: History) {
        let path = self.fresh_path();
        save(&path, game).unwrap();
        self.saves.push(Save { path, promised: Some(holds.clone()), holds, is_torn: false });
    }

    /// Opens a save to play it, and holds it to its record.
    fn open(&mut self, at: usize) -> Sitting {
        let save = &mut self.saves[at];
        let sitting = Sitting::open(&save.path);
        assert!(History::stored_in(&sitting.game) == save.holds);
        assert_eq!((verify(&sitting.game), check_earlier_seasons(&sitting.game)), (Ok(()), vec![]));
        assert_eq!(sitting.warnings.contains(&Warning::Torn), std::mem::take(&mut save.is_torn));
        self.tally.later_seasons += usize::from(sitting.game.season().0 > 1);

        let kept = sitting.warnings.iter().find_map(|warning| match warning {
            Warning::OtherPlayKept(path) => Some((path.clone(), History::stored_in(&load(path).unwrap()))),
            _ => None,
        });
        if let Some(promised) = save.promised.take() {
            let holder = kept.as_ref().map_or(&save.holds, |(_, holds)| holds);
            assert!(holder.has_all_of(&promised), "play was lost without a notice");
            save.promised = Some(if kept.is_some() { save.holds.clone() } else { promised });
        }
        if let Some((path, holds)) = kept {
            assert!(!save.holds.has_all_of(&holds), "a backup with nothing new was kept");
            self.tally.rescues += 1;
            self.saves.push(Save { path, holds, promised: None, is_torn: false });
        }
        sitting
    }

    fn one_move(&mut self, sitting: &mut Sitting) -> bool {
        let options = sitting.game.current_view().options();
        let Some(last) = options.last() else { return false };
        let command = if self.dice.below(4) == 0 { &options[self.dice.below(options.len())] } else { last };
        sitting.play(|game| game.play(command).unwrap());
        true
    }

    fn play(&mut self, at: usize) {
        let mut sitting = self.open(at);
        for _ in 0..self.dice.below(16) {
            if !self.one_move(&mut sitting) {
                break;
            }
            let save = &mut self.saves[at];
            save.holds.follow(&sitting.game);
            save.promised = Some(save.holds.clone());
            if self.dice.below(8) == 0 {
                self.copies.push(Copied { bytes: fs::read(&save.path).unwrap(), holds: save.holds.clone() });
            }
        }
        match self.dice.below(3) {
            0 => sitting.writer.close().unwrap(),
            1 => self.kill_during_a_write(at, sitting),
            _ => drop(sitting),
        }
    }

    /// Leaves the files as they stand partway through adding one more move.
    fn kill_during_a_write(&mut self, at: usize, mut sitting: Sitting) {
        let path = self.saves[at].path.clone();
        let (before, backup) = (fs::read(&path).unwrap(), fs::read(backup_of(&path)));
        let Ok(backup) = backup else { return };
        if !self.one_move(&mut sitting) {
            return;
        }
        let (after, body) = (fs::read(&path).unwrap(), before.len() - layout::CLOSING.len());
        fs::write(backup_of(&path), backup).unwrap();
        if after.starts_with(&before[..body]) && self.dice.below(2) == 0 {
            let last_step = after.len() - layout::CLOSING.len() - 1;
            fs::write(&path, &after[..before.len() + self.dice.below(last_step - before.len())]).unwrap();
            (self.saves[at].is_torn, self.tally.tears) = (true, self.tally.tears + 1);
        } else {
            self.saves[at].holds.follow(&sitting.game);
        }
    }

    fn put_back(&mut self, at: usize) {
        let Some(copy) = self.any_copy() else { return };
        let save = &mut self.saves[at];
        fs::write(&save.path, copy.bytes).unwrap();
        (save.holds, save.is_torn) = (copy.holds, false);
    }

    fn copy_in(&mut self) {
        let Some(Copied { bytes, holds }) = self.any_copy() else { return };
        let path = self.fresh_path();
        disk::write_atomic(&path, &bytes).unwrap();
        self.saves.push(Save { path, holds, promised: None, is_torn: false });
    }

    fn any_copy(&mut self) -> Option<Copied> {
        (!self.copies.is_empty()).then(|| self.copies[self.dice.below(self.copies.len())].clone())
    }

    fn rename(&mut self, at: usize) {
        let (name, save) = (self.fresh_name(), &mut self.saves[at]);
        let home = self.homes.iter().find(|home| save.path.starts_with(home.saves_dir())).unwrap();
        let slot = home.slots().into_iter().find(|slot| slot.path == save.path).unwrap();
        save.path = home.rename(&slot, &name).unwrap();
    }

    fn branch(&mut self, at: usize) {
        let career = read(&self.saves[at].path).unwrap().game;
        let number = SeasonNumber(1 + self.dice.below(career.season().0 as usize) as u32);
        let season = if number == career.season() { career } else { read_season(&career, number).unwrap() };
        let mut replay = Replay::new(season).unwrap();
        replay.seek(self.dice.below(replay.steps().len()));
        let branch = replay.branch((self.names as u64).into()).unwrap();
        let mut holds = self.saves[at].holds.clone();
        holds.follow(&branch);
        self.add(&branch, holds);
    }
}

#[test]
fn no_step_that_was_reported_saved_is_lost_without_a_notice() {
    let mut tally = Tally::default();
    for case in mutate::cases(24) {
        let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let homes = folders.each_ref().map(|folder| Home::at(folder.path()));
        let dice = Mutator::new(case);
        let mut shuffle = Shuffle { homes, saves: vec![], copies: vec![], dice, names: 0, tally: &mut tally };
        let classic = Game::new(case.into(), "Ada".parse().unwrap(), "rivals.count = 2".parse().unwrap());
        for game in [classic, arranged_career(true)] {
            shuffle.add(&game, History(vec![game.journal().to_vec()]));
        }
        for _ in 0..30 {
            // The first two are chosen more often, so that they get far.
            let among = if shuffle.dice.below(2) == 0 { 2 } else { shuffle.saves.len() };
            let at = shuffle.dice.below(among);
            match shuffle.dice.below(10) {
                0 => shuffle.put_back(at),
                1 => shuffle.copy_in(),
                2 => shuffle.rename(at),
                3 => shuffle.branch(at),
                _ => shuffle.play(at),
            }
        }
        (0..shuffle.saves.len()).for_each(|at| drop(shuffle.open(at)));
    }
    assert!(tally.rescues > 10 && tally.tears > 10 && tally.later_seasons > 10, "the shuffles were too tame");
}
