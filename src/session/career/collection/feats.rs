//! Feats in words: in the collection, as they are earned, and at the end of a Career.

use std::cmp::Reverse;

use super::{Collection, Exhibit};
use crate::domain::ids::{FeatId, Seed};
use crate::domain::rules::{CareerRules, Content, Feat};
use crate::domain::sorting::Arrange;
use crate::domain::view::View;
use crate::text::{Text, say};

#[derive(Clone, Copy)]
pub struct Standing<'a> {
    pub feat: &'a Feat,
    pub is_earned: bool,
    /// The highest that its count has come.
    pub best: u32,
}

impl Standing<'_> {
    /// `Earned.`, `Your best is 2 of 3.` or `Not earned yet.`
    pub fn describe(&self, text: &Text) -> String {
        match (self.is_earned, self.best) {
            (true, _) => say!(text, "feat-earned"),
            (false, 0) => say!(text, "feat-not-earned"),
            (false, best) => say!(text, "feat-best", best = best, goal = self.feat.goal()),
        }
    }

    /// As something to go for in the next Career.
    pub fn suggest(&self, text: &Text) -> String {
        let (name, asks) = (text.words(&self.feat.name), text.words(&self.feat.asks));
        match self.best {
            0 => say!(text, "finale-to-try", feat = name, asks = asks),
            _ => say!(text, "finale-near", feat = name, asks = asks, best = self.describe(text)),
        }
    }
}

impl<'a> Collection<'a> {
    pub fn feats(&self) -> Vec<Standing<'a>> {
        let standing = |feat: &'a Feat| Standing {
            feat,
            is_earned: self.finds.has_earned(feat.id),
            best: self.finds.best_at(feat.id).min(feat.goal() - 1),
        };
        self.career.feats.iter().map(standing).collect()
    }

    /// By name once it is earned, and before that only by number.
    pub fn what_it_opens(&self, standing: &Standing, text: &Text) -> Option<String> {
        let (opens, career) = (&standing.feat.opens, self.career);
        let things = if standing.is_earned { named(opens, career, text) } else { counted(opens, text) };
        (!things.is_empty()).then(|| say!(text, "feat-opens", things = text.list(&things)))
    }

    /// The gadgets that it opens, which are all shown once it is earned.
    pub fn gadgets_of(&self, standing: &Standing) -> Vec<Exhibit<'a>> {
        let gadgets = standing.feat.opens.gadgets.iter().filter_map(|&id| self.career.gadget(id));
        let shown =
            |exhibit: Exhibit<'a>| Exhibit { is_met: exhibit.is_met || standing.is_earned, ..exhibit };
        gadgets.map(|gadget| shown(self.exhibit(gadget))).collect()
    }

    /// What the Career with this first seed has earned and opened.
    pub fn earned_in(&self, first_seed: &Seed, text: &Text) -> String {
        let is_its_own = |feat: &Feat| self.finds.has_earned_in(feat.id, first_seed);
        let count = self.career.feats.iter().filter(|feat| is_its_own(feat)).count();
        let opened = self.finds.closed_with(self.career, |feat| !is_its_own(feat)).without(&self.closed);
        match counted(&opened, text) {
            things if things.is_empty() => say!(text, "finale-feats", count = count),
            things => say!(text, "finale-feats-opened", count = count, things = text.list(&things)),
        }
    }

    /// The feats that are not earned yet, those that the player has come nearest to first.
    pub fn nearest(&self) -> Vec<Standing<'a>> {
        let mut left = self.feats();
        left.retain(|standing| !standing.is_earned);
        left.arrange_by_key(|standing| Reverse(100 * standing.best / standing.feat.goal()));
        left
    }
}

/// Of feats that have just been earned.
pub fn announcement(feats: &[FeatId], view: &View, text: &Text) -> Option<String> {
    let career = view.career()?;
    let feats = Vec::from_iter(feats.iter().filter_map(|&id| career.feat(id)));
    let names = Vec::from_iter(feats.iter().map(|feat| text.words(&feat.name)));
    let mut sentences = vec![say!(text, "feats-earned", count = names.len(), feats = text.list(&names))];
    // Only one feat's names fit into the line.
    let opens = Content::opened_by(feats.iter().copied());
    let things = if feats.len() == 1 { named(&opens, career, text) } else { counted(&opens, text) };
    sentences
        .extend((!things.is_empty()).then(|| say!(text, "feats-open-next", things = text.list(&things))));
    Some(sentences.join(" "))
}

/// A scene is not given away.
fn named(content: &Content, career: &CareerRules, text: &Text) -> Vec<String> {
    let gadgets = content.gadgets.iter().filter(|&&id| career.gadget(id).is_some());
    let stables = content.stables.iter().filter_map(|&id| career.ladder.stable(id));
    let stables = stables.map(|stable| say!(text, "opens-stable", name = text.named(stable.name.as_str())));
    let scenes = counted(&Content { scenes: content.scenes.clone(), ..Content::default() }, text);
    gadgets.map(|&id| text.gadget_name(id, career)).chain(stables).chain(scenes).collect()
}

fn counted(Content { gadgets, stables, scenes }: &Content, text: &Text) -> Vec<String> {
    let counts =
        [("opens-gadgets", gadgets.len()), ("opens-stables", stables.len()), ("opens-scenes", scenes.len())];
    counts
        .into_iter()
        .filter(|&(_, count)| count > 0)
        .map(|(key, count)| say!(text, key, count = count))
        .collect()
}
