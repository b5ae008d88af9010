//! A Career's finished seasons. Each is a whole save of its own, beside the archives, and is read only
//! to be replayed or verified: the Career's save holds all that the Career needs of it.

use std::path::{Path, PathBuf};

use super::StoreError;
use super::archive::{Past, archives_beside};
use super::disk::{real_path, write_atomic};
use super::document::{CLOSING, Document, EncodedSteps, MOST_SAVE_BYTES, Snapshot};
use super::files::{read_unicode, shown};
use crate::domain::career::progress::SeasonRecord;
use crate::domain::ids::SeasonNumber;
use crate::game::Game;
use crate::game::verify::verify;

fn file_of(record: &SeasonRecord, save: &Path) -> PathBuf {
    archives_beside(&real_path(save)).join(format!("season-{:014x}.json", record.fingerprint.0))
}

pub(super) fn write(season: &Game, save: &Path) -> Result<(), StoreError> {
    let Some(record) = season.world().season_record(season.seed()) else { return Ok(()) };
    let mut journal = EncodedSteps::default();
    for step in season.journal() {
        journal.push(step);
    }
    let opening = Snapshot::of(season).opening(&Past::starting_at(season.origin().clone()));
    write_atomic(&file_of(&record, save), [&opening, journal.all(), CLOSING].concat().as_bytes())
}

/// One of the seasons that the Career in `save` has in its past.
pub fn read_season(record: &SeasonRecord, save: &Path) -> Result<Game, StoreError> {
    let path = file_of(record, save);
    if !path.is_file() {
        let detail =
            format!("its season file {} is missing, though the Career can still be played", shown(&path));
        return Err(StoreError::damaged(save, detail));
    }
    let (season, _) = Document::parse(&path, &read_unicode(&path, MOST_SAVE_BYTES)?)?.into_game(&path)?;
    if season.world().season_record(season.seed()).as_ref() != Some(record) {
        return Err(StoreError::damaged(&path, "it is not the season that the Career remembers"));
    }
    Ok(season)
}

/// Gives a copy of a Career the seasons that lie beside the save that it came from. One that cannot be
/// copied costs only its replay, as it would there.
pub fn copy_seasons(game: &Game, from: &Path, to: &Path) {
    let missing = game.past_seasons().iter().filter(|record| !file_of(record, to).is_file());
    for season in missing.filter_map(|record| read_season(record, from).ok()) {
        write(&season, to).ok();
    }
}

/// Why one of a Career's earlier seasons cannot be vouched for.
#[derive(Debug)]
pub enum SeasonFault {
    Unread(StoreError),
    /// `verify` finds a difference in it.
    Differs,
    /// The next season does not start from what it left.
    NotFollowed,
}

/// Plays each earlier season of the Career in `save` again.
pub fn check_earlier_seasons(game: &Game, save: &Path) -> Vec<(SeasonNumber, SeasonFault)> {
    let past = game.past_seasons();
    let seasons: Vec<_> = past.iter().map(|record| read_season(record, save)).collect();
    let fault = |at: usize| {
        let next = seasons.get(at + 1).map_or(Some(game), |next| next.as_ref().ok());
        match &seasons[at] {
            Err(error) => Some(SeasonFault::Unread(error.clone())),
            Ok(season) if verify(season).is_err() => Some(SeasonFault::Differs),
            Ok(season) => next.is_some_and(|next| !next.follows(season)).then_some(SeasonFault::NotFollowed),
        }
    };
    (0..past.len()).filter_map(|at| Some((SeasonNumber(at as u32 + 1), fault(at)?))).collect()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::domain::command::Command;
    use crate::game::ladder_tests::{arranged_career, finish_season};

    use crate::store::{Autosave, StoreErrorKind, load, save};

    fn next_season(game: &mut Game) {
        finish_season(game);
        game.play(&Command::Ready {}).unwrap();
    }

    fn past(game: &Game) -> &[SeasonRecord] {
        &game.world().progress().unwrap().past
    }

    #[test]
    fn seasons_that_end_between_two_writes_are_all_kept_and_each_verifies_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("ada.json");
        let mut game = arranged_career(true);
        let mut autosave = Autosave::create(&path, &game).unwrap();
        next_season(&mut game);
        autosave.request(&game);
        next_season(&mut game);
        autosave.finish(&game).unwrap();

        let loaded = load(&path).unwrap();
        assert_eq!((loaded.world(), loaded.journal()), (game.world(), game.journal()));
        let [first, second] = [0, 1].map(|at| read_season(&past(&loaded)[at], &path).unwrap());
        assert_eq!([&first, &second, &loaded].map(verify), [Ok(()), Ok(()), Ok(())]);
        assert!(second.follows(&first) && loaded.follows(&second) && !loaded.follows(&first));
    }

    #[test]
    fn a_career_saved_between_seasons_goes_on_as_if_it_had_never_stopped() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("ada.json");
        let mut game = arranged_career(true);
        finish_season(&mut game);
        save(&path, &game).unwrap();

        let mut loaded = load(&path).unwrap();
        for game in [&mut game, &mut loaded] {
            game.play(&Command::Ready {}).unwrap();
        }
        save(&path, &loaded).unwrap();
        assert_eq!(load(&path).unwrap().journal(), game.journal());
        assert_eq!(
            read_season(&past(&game)[0], &path).unwrap().journal(),
            game.earlier_seasons()[0].journal()
        );
    }

    #[test]
    fn a_copy_in_another_folder_takes_its_seasons_along() {
        let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let [first, copy] = folders.each_ref().map(|folder| folder.path().join("ada.json"));
        let mut game = arranged_career(true);
        next_season(&mut game);
        save(&first, &game).unwrap();

        let loaded = load(&first).unwrap();
        save(&copy, &loaded).unwrap();
        assert_eq!(check_earlier_seasons(&loaded, &copy).len(), 1);
        copy_seasons(&loaded, &first, &copy);
        assert!(check_earlier_seasons(&loaded, &copy).is_empty());
    }

    #[test]
    fn a_season_file_that_is_damaged_missing_or_unwritable_never_costs_the_career() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("ada.json");
        let mut game = arranged_career(true);
        next_season(&mut game);
        save(&path, &game).unwrap();
        let record = past(&game)[0].clone();
        fs::write(file_of(&record, &path), "{").unwrap();
        assert_eq!(read_season(&record, &path).unwrap_err().kind(), StoreErrorKind::Damaged);

        fs::remove_dir_all(archives_beside(&path)).unwrap();
        fs::write(archives_beside(&path), "in the way").unwrap();
        assert!(read_season(&record, &path).unwrap_err().to_string().contains("is missing"));
        let mut game = load(&path).unwrap();
        next_season(&mut game);
        save(&path, &game).unwrap();
        assert_eq!(load(&path).unwrap().world(), game.world());
    }
}
