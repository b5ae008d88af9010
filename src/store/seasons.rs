//! A Career's finished seasons. Each lies packed in its save, as a whole save of its own, and is read only to
//! be replayed or verified: the world holds all that the Career needs of it.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use super::archive::Past;
use super::document::{Document, MOST_SAVE_BYTES};
use super::layout::{CLOSING, EncodedSteps, Snapshot};
use super::packed::{pack, unpack};
use crate::domain::career::progress::SeasonRecord;
use crate::domain::ids::SeasonNumber;
use crate::game::verify::verify;
use crate::game::{EarlierSeason, Game};

pub(super) fn packed(season: &EarlierSeason) -> Arc<str> {
    let season = match season {
        EarlierSeason::Packed(packed) => return Arc::clone(packed),
        EarlierSeason::Played(season) => season,
    };
    let mut journal = EncodedSteps::after(season.origin());
    season.journal().iter().for_each(|step| journal.push(step));
    let past = Past::starting_at(season.origin().clone());
    pack(&[&Snapshot::of(season).opening(&BTreeMap::new(), &past, &journal), journal.all(), CLOSING].concat())
}

/// Why a season cannot be read. It is safe to print.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Unread(pub String);

pub(super) fn parse_season(text: &str, record: &SeasonRecord) -> Result<Game, Unread> {
    let path = Path::new("");
    let contents = Document::parse(path, text).and_then(|document| document.into_contents(path));
    let season = contents.map_err(|error| Unread(error.detail().to_owned()))?.game;
    if season.world().season_record(season.seed()).as_ref() != Some(record) {
        return Err(Unread("it is not the season that the Career remembers".into()));
    }
    Ok(season)
}

/// A Career as it stood when one of its earlier seasons ended, with the seasons before that.
pub fn read_season(career: &Game, number: SeasonNumber) -> Result<Game, Unread> {
    let mut season = match career.earlier_seasons().get(&number).zip(career.record_of(number)) {
        Some((EarlierSeason::Played(season), _)) => Game::clone(season),
        Some((EarlierSeason::Packed(packed), record)) => {
            parse_season(&unpack(packed, MOST_SAVE_BYTES).map_err(|cause| Unread(cause.into()))?, record)?
        }
        None => return Err(Unread("the save does not hold it".into())),
    };
    season.share_seasons_of(career);
    Ok(season)
}

/// Whether all the play of `earlier` is in `game` too.
pub(super) fn continues(game: &Game, earlier: &Game) -> bool {
    let is_kept = |(number, theirs): (_, &EarlierSeason)| match (game.earlier_seasons().get(number), theirs) {
        (Some(EarlierSeason::Packed(ours)), EarlierSeason::Packed(theirs)) => ours == theirs,
        (ours, _) => ours.is_some(),
    };
    let has_its_steps = if earlier.season() < game.season() {
        read_season(game, earlier.season()).is_ok_and(|season| season.has_steps_of(earlier))
    } else {
        game.has_steps_of(earlier)
    };
    has_its_steps && earlier.earlier_seasons().iter().all(is_kept)
}

/// Why one of a Career's earlier seasons cannot be vouched for.
#[derive(Debug, PartialEq, Eq)]
pub enum SeasonFault {
    Unread(Unread),
    /// `verify` finds a difference in it.
    Differs,
    /// The next season does not start from what it left.
    NotFollowed,
}

/// Plays each earlier season of a Career again, and gives the faults, oldest first.
pub fn check_earlier_seasons(career: &Game) -> Vec<(SeasonNumber, SeasonFault)> {
    let (mut faults, mut next) = (Vec::new(), Some(career.clone()));
    for number in (1..career.season().0).rev().map(SeasonNumber) {
        let season = read_season(career, number);
        let fault = match &season {
            Err(cause) => Some(SeasonFault::Unread(cause.clone())),
            Ok(season) if verify(season).is_err() => Some(SeasonFault::Differs),
            Ok(season) => next.is_some_and(|next| !next.follows(season)).then_some(SeasonFault::NotFollowed),
        };
        faults.extend(fault.map(|fault| (number, fault)));
        next = season.ok();
    }
    faults.reverse();
    faults
}
