//! The rules with which a Career of release 2 comes to the town: today's, and whatever its player had changed.

use serde_json::{Map, Value};

use super::releases::CAREER_2;
use super::{Rules, TownRules};
use crate::domain::json;

impl Rules {
    /// These rules of release 2, of a whole Career or a lone season, as today's would be under the same mod.
    pub(crate) fn brought_to_town(&self) -> Self {
        let today = Self::built_in_career();
        let is_playable = |rules: &Self| !rules.is_modded() || rules.check_seasons().is_ok();
        let merged = self.changes_laid_over(CAREER_2.rules(), today).filter(is_playable);
        merged.unwrap_or_else(|| self.with_town(today.town()))
    }

    /// The rules of a season that is under way, if it would have begun with `old` and would now begin with `new`.
    pub(crate) fn moved_in_mid_season(&self, old: &Self, new: &Self) -> Self {
        let merged = self.changes_laid_over(old, new).map(|rules| rules.fitted_to(self));
        merged.filter(|rules| rules.validate().is_ok()).unwrap_or_else(|| self.with_town(new.town()))
    }

    /// `other`, with all in which these rules differ from `base`. `None` if the two do not go together.
    pub(crate) fn changes_laid_over(&self, base: &Self, other: &Self) -> Option<Self> {
        let [base, own, other] = [base, self, other].map(json::value);
        let mut rules = Self::unchecked(merge(Some(&base), Some(&own), Some(&other))?).ok()?;
        // One side may have removed a gadget that the other has a recipe for.
        rules.career.iter_mut().for_each(|career| career.drop_broken_recipes());
        rules.validate().is_ok().then_some(rules)
    }

    /// A season's moments, fixtures and fittings are on record, and its market is tuned to its number of ticks.
    fn fitted_to(self, season: &Self) -> Self {
        let Self { season: length, clock, market, news, coins, rivals, career, .. } = season.clone();
        let mut rules = Self { season: length, clock, market, news, coins, ..self };
        rules.rivals.count = rivals.count;
        if let Some((new, old)) = rules.career.as_mut().zip(career) {
            (new.slots, new.locker, new.garage) = (old.slots, old.locker, old.garage);
        }
        rules
    }

    fn with_town(&self, town: Option<&TownRules>) -> Self {
        let mut rules = self.clone();
        rules.career.iter_mut().for_each(|career| career.town = town.cloned());
        rules
    }
}

/// Each side's changes to `base`. Where both have changed one value, `own` wins. `None` is a key that is absent.
fn merge(base: Option<&Value>, own: Option<&Value>, other: Option<&Value>) -> Option<Value> {
    match (base, own, other) {
        _ if own == base => other.cloned(),
        (Some(Value::Object(base)), Some(Value::Object(own)), Some(Value::Object(other))) => {
            let merged =
                |key: &String| Some((key.clone(), merge(base.get(key), own.get(key), other.get(key))?));
            Some(own.keys().chain(other.keys()).filter_map(merged).collect::<Map<_, _>>().into())
        }
        (Some(Value::Array(base)), Some(Value::Array(own)), Some(Value::Array(other)))
            if base.iter().chain(own).all(|entry| id_of(entry).is_some()) =>
        {
            Some(merge_by_id(base, own, other).into())
        }
        _ => own.cloned(),
    }
}

/// An entry is taken whole from one side, since a gadget's size means nothing beside another effect.
fn merge_by_id(base: &[Value], own: &[Value], other: &[Value]) -> Vec<Value> {
    let place_in = |list: &[Value], entry: &Value| list.iter().position(|one| id_of(one) == id_of(entry));
    let kept = own.iter().filter_map(|entry| match base.contains(entry) {
        true => place_in(other, entry).map(|at| &other[at]),
        false => Some(entry),
    });
    let added = other.iter().filter(|entry| place_in(base, entry).or(place_in(own, entry)).is_none());
    kept.chain(added).cloned().collect()
}

fn id_of(entry: &Value) -> Option<&Value> {
    entry.get("id").or(entry.get("symbol"))
}
