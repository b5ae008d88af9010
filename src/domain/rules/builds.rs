//! What gadgets come to together, and what else acts as they do: recipes, sets, makers' traits and house rules.

use super::clause::{Clause, MOST_CLAUSES};
use super::validate::{Checked, distinct, each, naming, require, within};
use super::words::{TITLE, Words};
use super::{CareerRules, Effect, Family, Gadget, MOST_SLOTS, Silenced, TEAM, tables};
use crate::domain::ids::{AbilityId, GadgetId, Maker};

/// How far one copy by name may lead to another.
pub const LONGEST_COPY: usize = 3;
/// These bound the work of a fight, with the slots and the clauses.
const MOST_SETS: usize = 28;

tables! {
    /// It has the id of the gadget that it makes.
    struct Recipe {
        id: GadgetId,
        from: [GadgetId; 2],
    }
    /// Each robot of a team has it, while the team has so many different gadgets of the family.
    struct Set {
        id: AbilityId,
        name: Words,
        family: Family,
        needs: u32,
        does: Vec<Clause>,
    }
    /// Each robot of that maker has it, at night.
    struct MakersTrait {
        id: AbilityId,
        name: Words,
        maker: Maker,
        does: Vec<Clause>,
    }
    /// Each robot of both sides has it, on its night.
    struct HouseRule {
        id: AbilityId,
        name: Words,
        does: Vec<Clause>,
    }
}

impl Recipe {
    /// The other gadget that this one is fused with, if it is one of the two.
    pub fn partner_of(&self, gadget: GadgetId) -> Option<GadgetId> {
        let [one, other] = self.from;
        (one == gadget).then_some(other).or((other == gadget).then_some(one))
    }
}

/// These gadgets, and all from which these recipes make them, each once.
pub(super) fn with_their_parts<'r>(
    mut gadgets: Vec<GadgetId>,
    recipes: impl Iterator<Item = &'r Recipe> + Clone,
) -> Vec<GadgetId> {
    let mut next = 0;
    while let Some(&id) = gadgets.get(next) {
        let parts = recipes.clone().filter(|recipe| recipe.id == id).flat_map(|recipe| recipe.from);
        gadgets.extend(Vec::from_iter(parts.filter(|part| !gadgets.contains(part))));
        next += 1;
    }
    gadgets
}

impl CareerRules {
    pub fn recipe_for(&self, [one, other]: [GadgetId; 2]) -> Option<&Recipe> {
        self.recipes.iter().find(|recipe| recipe.partner_of(one) == Some(other))
    }

    pub fn set(&self, id: AbilityId) -> Option<&Set> {
        self.sets.iter().find(|set| set.id == id)
    }

    pub fn trait_of(&self, maker: Maker) -> Option<&MakersTrait> {
        self.makers.iter().find(|one| one.maker == maker)
    }

    pub fn makers_trait(&self, id: AbilityId) -> Option<&MakersTrait> {
        self.makers.iter().find(|one| one.id == id)
    }

    pub fn house_rule(&self, id: AbilityId) -> Option<&HouseRule> {
        self.house_rules.iter().find(|rule| rule.id == id)
    }

    pub(super) fn drop_broken_recipes(&mut self) {
        let is_known = |id: &GadgetId| self.gadgets.iter().any(|gadget| gadget.id == *id);
        self.recipes.retain(|recipe| recipe.from.iter().chain([&recipe.id]).all(is_known));
    }

    pub(super) fn grow_builds(&mut self, scale: i64) {
        self.gadgets.iter_mut().for_each(|gadget| gadget.grow(scale));
        let sets = self.sets.iter_mut().map(|set| &mut set.does);
        let others = self.makers.iter_mut().map(|one| &mut one.does);
        let all = sets.chain(others).chain(self.house_rules.iter_mut().map(|rule| &mut rule.does));
        all.flatten().for_each(|clause| clause.grow(scale));
    }

    pub(super) fn validate_builds(&self) -> Checked {
        each("career.gadgets", &self.gadgets, (0, 500), |gadget| {
            naming(gadget.id, gadget.validate().and_then(|()| self.validate_copy(gadget)))
        })?;
        distinct("career.gadgets", &self.gadgets, ".id", |gadget| gadget.id)?;
        each("career.recipes", &self.recipes, (0, 200), |recipe| {
            naming(recipe.id, self.validate_recipe(recipe))
        })?;
        distinct("career.recipes", &self.recipes, ".id", |recipe| recipe.id)?;
        each("career.sets", &self.sets, (0, MOST_SETS), |set| {
            within("needs", set.needs, 1, (TEAM * MOST_SLOTS) as u32)?;
            naming(set.id, validate_ability(&set.name, &set.does, &[Effect::Copy], false))
        })?;
        distinct("career.sets", &self.sets, ".id", |set| set.id)?;
        let barred = [Effect::Copy, Effect::Perk];
        each("career.makers", &self.makers, (0, 50), |one| {
            naming(one.id, validate_ability(&one.name, &one.does, &barred, false))
        })?;
        distinct("career.makers", &self.makers, ".id", |one| one.id)?;
        distinct("career.makers", &self.makers, ".maker", |one| one.maker)?;
        each("career.house_rules", &self.house_rules, (0, 100), |rule| {
            naming(rule.id, validate_ability(&rule.name, &rule.does, &barred, true))
        })?;
        distinct("career.house_rules", &self.house_rules, ".id", |rule| rule.id)
    }

    fn require_gadget(&self, key: &str, id: GadgetId) -> Checked {
        let problem = || format!("no gadget has the id {id}; `rules print --career` lists them");
        if self.gadget(id).is_some() { Ok(()) } else { require(key, false, &problem()) }
    }

    fn validate_copy(&self, gadget: &Gadget) -> Checked {
        let Some(place) = gadget.clauses.iter().position(|clause| clause.of.is_some()) else { return Ok(()) };
        let key = Gadget::key_in(place, "of");
        let originals = std::iter::successors(gadget.original(), |&id| self.gadget(id)?.original());
        let chain = Vec::from_iter(originals.take(LONGEST_COPY + 1));
        self.require_gadget(&key, chain[0])?;
        require(
            &key,
            !chain.contains(&gadget.id),
            "leads back to this gadget; copy one that does something of its own",
        )?;
        let problem =
            format!("leads through more than {LONGEST_COPY} copies, or round in a circle; name the original");
        require(&key, chain.len() <= LONGEST_COPY, &problem)
    }

    fn validate_recipe(&self, recipe: &Recipe) -> Checked {
        self.require_gadget("id", recipe.id)?;
        recipe.from.iter().try_for_each(|&id| self.require_gadget("from", id))?;
        require("from", recipe.from[0] != recipe.from[1], "names one gadget twice; name two different ones")?;
        let is_first = self.recipe_for(recipe.from).is_some_and(|first| first.id == recipe.id);
        require("from", is_first, "are the two of an earlier recipe; change one")?;

        // A circle is blamed on the last of its recipes, since a file's own come after the built-in ones.
        let earlier = self.recipes.iter().take_while(|other| other.id != recipe.id);
        require(
            "from",
            !with_their_parts(recipe.from.to_vec(), earlier).contains(&recipe.id),
            "needs the gadget that it makes, so it could never be made; change one",
        )
    }
}

fn validate_ability(name: &Words, does: &[Clause], barred: &[Effect], is_a_house_rule: bool) -> Checked {
    name.check("name", TITLE)?;
    each("does", does, (1, MOST_CLAUSES), |clause| {
        clause.validate()?;
        require("effect", !barred.contains(&clause.effect), "has no meaning here; give it to a gadget")?;
        require(
            "what",
            is_a_house_rule || clause.what != Some(Silenced::Tuning),
            "can be \"tuning\" only in a house rule",
        )
    })
}
