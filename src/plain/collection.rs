//! The collection: gadgets by family, recipes and feats.

use super::{Asked, Prompter, stables};
use crate::domain::career::build::OwnedGadget;
use crate::domain::rules::CareerRules;
use crate::session::career::collection::feats::Standing;
use crate::session::career::collection::{Collection, Part, Shelf};
use crate::store::finds::Finds;
use crate::text::{Text, say};

#[derive(Clone, Copy)]
enum Page<'a> {
    Family(&'a Shelf<'a>),
    Recipes,
    Feats { are_earned: bool },
}

pub fn browse(prompter: &Prompter, career: &CareerRules) -> Asked {
    let text = &prompter.text;
    let finds = Finds::load(&prompter.surroundings.home).map_err(|error| prompter.problem(error))?;
    let collection = Collection::new(career, &finds);
    let title = |part: Part| format!("{}, {}", part.title(text), collection.count(part, text));
    let shelves = collection.shelves(text);
    let line = |shelf: &Shelf| format!("{}, {}", shelf.name, shelf.count(text));
    let mut pages = Vec::from_iter(shelves.iter().map(|shelf| (line(shelf), Page::Family(shelf))));
    pages.extend([
        (title(Part::Recipes), Page::Recipes),
        (title(Part::Feats), Page::Feats { are_earned: true }),
        (say!(text, "plain-feats-left"), Page::Feats { are_earned: false }),
    ]);
    prompter.visit(&title(Part::Gadgets), pages, |page| {
        let lines = match page {
            Page::Family(shelf) => gadgets(shelf, &collection, career, text),
            Page::Recipes => recipes(&collection, career, text),
            Page::Feats { are_earned } => feats(are_earned, &collection, text),
        };
        if lines.is_empty() {
            return Err(say!(text, "plain-none-there").into());
        }
        prompter.tell_all(lines);
        Ok(())
    })
}

fn gadgets(shelf: &Shelf, collection: &Collection, career: &CareerRules, text: &Text) -> Vec<String> {
    let mut lines = Vec::new();
    for one in shelf.exhibits.iter().filter(|exhibit| exhibit.is_met) {
        lines.push(stables::gadget(OwnedGadget::new(one.gadget.id), career, text));
        lines.extend(collection.ways_to_open(one.gadget.id, text));
    }
    let left = Vec::from_iter(shelf.exhibits.iter().filter(|exhibit| !exhibit.is_met));
    lines.extend((!left.is_empty()).then(|| say!(text, "plain-still-to-meet", count = left.len())));
    let closed = left.iter().filter(|exhibit| exhibit.is_closed).count();
    lines.extend((closed > 0).then(|| say!(text, "plain-closed-of-those", count = closed)));
    for way in left.iter().flat_map(|exhibit| collection.ways_to_open(exhibit.gadget.id, text)) {
        if !lines.contains(&way) {
            lines.push(way);
        }
    }
    lines
}

fn recipes(collection: &Collection, career: &CareerRules, text: &Text) -> Vec<String> {
    let (found, left): (Vec<_>, Vec<_>) = collection.fusions().into_iter().partition(|one| one.is_found);
    let mut lines = Vec::new();
    for fusion in &found {
        lines.push(stables::gadget(OwnedGadget::new(fusion.legend.gadget.id), career, text));
        lines.push(collection.how_to_fuse(fusion, text));
    }
    let known = left.iter().flat_map(|fusion| fusion.parts).filter(|part| part.is_met);
    let hints = Vec::from_iter(known.map(|part| collection.name_of(part, text)));
    lines.extend((!left.is_empty()).then(|| say!(text, "plain-recipes-left", count = left.len())));
    lines.extend((!hints.is_empty()).then(|| say!(text, "plain-recipe-hints", gadgets = text.list(&hints))));
    lines
}

fn feats(are_earned: bool, collection: &Collection, text: &Text) -> Vec<String> {
    let line = |standing: &Standing| {
        let mut sentences =
            vec![format!("{}: {}", text.words(&standing.feat.name), text.words(&standing.feat.asks))];
        sentences.extend((!are_earned && standing.best > 0).then(|| standing.describe(text)));
        sentences.extend(collection.what_it_opens(standing, text));
        sentences.join(" ")
    };
    collection.feats().iter().filter(|standing| standing.is_earned == are_earned).map(line).collect()
}
