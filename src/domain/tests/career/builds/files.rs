//! Builds in a player's own rules file, and in one that was written for release 2.

use super::*;
use crate::domain::rules::releases::CAREER_2;
use crate::domain::rules::{Clause, Effect, Gadget};

fn gadget(id: &str, keys: &str) -> String {
    let usual = "name = 'G'\nicon = 'g'\nfamily = 'order'\nrarity = 'rare'\nworks = 'both'";
    format!("[[career.gadgets]]\nid = '{id}'\n{usual}\n{keys}\n")
}

fn copy(id: &str, of: &str) -> String {
    gadget(id, &format!("effect = 'copy'\nof = '{of}'"))
}

fn recipe(id: &str, [one, other]: [&str; 2]) -> String {
    format!("[[career.recipes]]\nid = '{id}'\nfrom = ['{one}', '{other}']\n")
}

fn removed(id: &str) -> String {
    format!("[[career.gadgets]]\nid = '{id}'\nremoved = true\n")
}

fn ability(list: &str, keys: &str, does: &str) -> String {
    format!("[[career.{list}]]\nid = 'own'\nname.en = 'N'\n{keys}\ndoes = [{{ {does} }}]\n")
}

#[test]
fn what_names_nothing_makes_a_circle_or_passes_a_limit_is_refused_under_its_place_in_the_file() {
    let built_in = &career_of(Rules::built_in_career()).recipes[0];
    let (legend, [one, other]) = (built_in.id.as_str(), built_in.from.each_ref().map(|id| id.as_str()));
    let (mine, jam) = (gadget("mine", "effect = 'jam'"), "effect = 'jam'");
    let lost_coin = "effect = 'jam', when = 'coin-up', coin = 'XYZ'";
    let chain = [copy("a", "b"), copy("b", "c"), copy("c", "d"), copy("d", "grudge")];
    for (file, key, problem) in [
        (recipe("nothing", ["grudge", "baton"]), "recipes[0].id", "no gadget has the id nothing"),
        (mine.clone() + &recipe("mine", ["grudge", "nothing"]), "recipes[0].from", "no gadget has the id nothing"),
        (mine.clone() + &removed("baton") + &recipe("mine", ["grudge", "baton"]), "recipes[0].from", "the id baton"),
        (mine.clone() + &recipe("mine", ["baton", "baton"]), "recipes[0].from", "twice"),
        (mine.clone() + &recipe("mine", [other, one]), "recipes[0].from", "an earlier recipe"),
        (mine.clone() + &recipe("mine", ["mine", "baton"]), "recipes[0].from", "never be made"),
        (mine.clone() + &recipe("mine", ["grudge", "baton"]) + &recipe(one, [legend, "mine"]), "recipes[1].from", "never be made"),
        (copy("a", "nothing"), "gadgets[0].of", "no gadget has the id nothing"),
        (removed("baton") + &copy("a", "baton"), "gadgets[1].of", "the id baton"),
        (copy("a", "b") + &copy("b", "a"), "gadgets[0].of", "leads back"),
        (chain.concat(), "gadgets[0].of", "more than 3"),
        (gadget("a", &format!("{jam}\nalso = [{}]", ["{ effect = 'jam' }"; 4].join(", "))), "gadgets[0].also", "3"),
        (gadget("a", "effect = 'bonus'\nsize = 1\nwhen = 'underdog'\nand = ['favourite', 'pairing-won', 'same-weapon']"), "gadgets[0].and", "3 at most"),
        (gadget("a", &format!("{jam}\nalso = [{{ {lost_coin} }}]")), "gadgets[0].also[0].coin", "no coin has the symbol"),
        (gadget("a", "effect = 'silence'\nwhat = 'tuning'"), "gadgets[0].what", "only in a house rule"),
        (ability("sets", "family = 'cooking'\nneeds = 3", jam), "sets[0].family", "cooking"),
        (ability("sets", "family = 'order'\nneeds = 13", jam), "sets[0].needs", "12"),
        (ability("sets", "family = 'order'\nneeds = 3", "effect = 'copy'"), "sets[0].does[0].effect", "no meaning here"),
        (ability("makers", "maker = 'Nobody'", jam), "makers[0].maker", "no maker has the name"),
        (ability("house_rules", "", lost_coin), "house_rules[0].does[0].coin", "no coin has the symbol"),
        (gadget("a", "effect = 'copy'").replace("gadgets", "town.winter.traits"), "town.winter.traits[0].effect", "no meaning here"),
        ("[[career.ladder.cast]]\nid = 'gus'\nsignature = ['grudge', 'nothing']".into(), "ladder.cast[0].signature[1]", "the id nothing"),
        (
            "career.ladder.divisions = [{ id = 'd', name = 'D', scale = 1, extra_slots = 0, gadgets = 0, champion = 'nemo' }]".into(),
            "ladder.divisions[0].champion",
            "the id nemo",
        ),
    ] {
        let error = file.parse::<Rules>().expect_err(&file);
        assert!(error.key == format!("career.{key}") && error.problem.contains(problem), "{file}: {error}");
    }
    assert!(chain[1..].concat().parse::<Rules>().is_ok());
}

#[test]
fn a_built_in_recipe_goes_quietly_with_a_gadget_that_it_names() {
    let career = career_of(Rules::built_in_career());
    let first = &career.recipes[0];
    for gone in [first.id, first.from[1]] {
        let mut expected = career.recipes.clone();
        expected.retain(|recipe| recipe.id != gone && !recipe.from.contains(&gone));
        // A printed file repeats it.
        let repeated = recipe(first.id.as_str(), first.from.each_ref().map(|id| id.as_str()));
        for file in [removed(gone.as_str()), removed(gone.as_str()) + &repeated] {
            assert_eq!(career_of(&v(&file)).recipes, expected);
        }
    }
    assert_eq!(career_of(&v("career.gadgets = []")).recipes, []);
}

#[test]
fn a_mod_may_drop_every_coin_with_the_gadgets_that_watch_one_and_every_maker() {
    let gadgets = &career_of(Rules::built_in_career()).gadgets;
    let watchers = gadgets.iter().filter(|gadget| gadget.clauses.iter().any(|clause| clause.coin.is_some()));
    let watchers: String = watchers.map(|gadget| removed(gadget.id.as_str())).collect();
    let rules: Rules =
        v(&format!("coins = []\nrobots.makers = [{{ name = 'Own', perk = 'purse', size = 0 }}]\n{watchers}"));
    assert!(career_of(&rules).trait_of(v("Own")).is_none() && rules.check_seasons().is_ok());
}

#[test]
fn a_change_of_release_2_to_a_size_or_a_most_means_what_it_did() {
    let old = &career_of(CAREER_2.rules()).gadgets;
    let sized = || old.iter().filter(|gadget| gadget.clauses[0].size.is_some());
    let change = |gadget: &Gadget| match gadget.clauses[0].most {
        Some(_) => ("most", "7", Clause { most: Some(v("7")), ..gadget.clauses[0].clone() }),
        None => ("size", "1", Clause { size: Some(v("1")), ..gadget.clauses[0].clone() }),
    };
    let entry = |gadget: &Gadget| {
        format!("[[career.gadgets]]\nid = '{}'\n{} = {}\n", gadget.id, change(gadget).0, change(gadget).1)
    };
    let rules: Rules = v(&sized().map(entry).collect::<String>());
    for gadget in sized() {
        let (now, expected) = (career_of(&rules).gadget(gadget.id).unwrap(), change(gadget).2);
        let today = career_of(Rules::built_in_career()).gadget(gadget.id).unwrap();
        if today.clauses[0].effect == expected.effect {
            let changed = |clause: &Clause| clause.most.or(clause.size);
            assert_eq!(
                (changed(&now.clauses[0]), &now.clauses[1..]),
                (changed(&expected), &today.clauses[1..])
            );
        } else {
            assert_eq!((&now.clauses, now.works), (&vec![expected], gadget.works), "{}", gadget.id);
        }
    }
}

#[test]
fn a_plain_size_keeps_a_multiplier_and_a_percentage_changes_todays_bonus() {
    let today = career_of(Rules::built_in_career()).gadget(v("grudge")).unwrap().clauses[0].effect;
    for (size, effect, expected) in [
        ("2", Effect::Times, "2"),
        ("2.3", Effect::Times, "2.3"),
        ("'200%'", today, "2"),
        ("0.5", today, "0.5"),
    ] {
        let rules: Rules = v(&format!("[[career.gadgets]]\nid = 'grudge'\nsize = {size}"));
        let clause = &career_of(&rules).gadget(v("grudge")).unwrap().clauses[0];
        assert_eq!((clause.effect, clause.size), (effect, Some(v(expected))), "{size}");
    }
}
