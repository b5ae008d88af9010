//! A player's own rules for a Career, laid over the built-in Career's.

mod lists;
mod old_sizes;
mod references;

use toml::Table;

use super::{Rules, RulesError, layers};
use lists::{MERGING, drop_broken_recipes, tidy};

impl Rules {
    /// The text of a rules file says that it is a Career's by having a `career` table.
    pub(crate) fn is_career_file(file: &Table) -> bool {
        file.contains_key("career")
    }

    /// The built-in Career with `under` and then `file` laid over it. An error's key is a path in `file`.
    pub(crate) fn career_of_file(under: Option<Table>, file: Table) -> Result<Self, RulesError> {
        let built_in = layers::career();
        let mut layer = with_full_lists(file.clone(), &built_in)?;
        for list in MERGING {
            list.entries_mut(&mut layer).into_iter().for_each(tidy);
        }
        drop_broken_recipes(&mut layer, &built_in);
        let placed =
            |error| MERGING.into_iter().fold(error, |error, list| list.place_in(&file, &layer, error));
        let rules = Self::layered([built_in.clone()].into_iter().chain(under).chain([layer.clone()]))
            .map_err(placed)?;
        references::check_coins(&rules, &file)?;
        references::check_feats(&rules, &file)?;
        references::check_builds(&rules, &file, &built_in)?;
        references::check_town(&rules, &file, &built_in)?;
        if file.get("career").is_some_and(|career| career.get("ladder").is_some()) {
            rules.check_seasons().and_then(|()| references::check_first_gadgets(&rules)).map_err(placed)?;
        }
        Ok(rules)
    }

    /// The same file with its merging lists in full, and each entry, coin and tournament with the keys that it inherits.
    pub(crate) fn with_full_career_lists(file: Table) -> Result<Table, RulesError> {
        with_full_lists(file, &layers::career())
    }
}

fn with_full_lists(mut file: Table, built_in: &Table) -> Result<Table, RulesError> {
    old_sizes::spell_out(&mut file);
    for list in MERGING {
        if let Some(own) = list.entries_mut(&mut file).filter(|own| !own.is_empty()) {
            *own = list.merged(list.entries(built_in), own)?;
        }
    }
    for (list, naming_key, _) in layers::INHERITING {
        let Some(known) = built_in.get(list) else { continue };
        for entry in layers::entries_of(&mut file, list) {
            layers::inherit(entry, naming_key, known, Table::new());
        }
    }
    Ok(file)
}
