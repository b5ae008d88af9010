//! What a season holds in store: its house rules, and the division's reigning champion.

use super::builds::Ability;
use super::story::Chapter;
use crate::domain::career::division::Stage;
use crate::domain::ids::PlayerId;
use crate::domain::view::View;
use crate::text::{Text, say};

/// The start of a signature, which is what a champion gets first.
const SIGNATURE_TOLD: usize = 3;

pub fn rule_at(stage: Stage, view: &View, text: &Text) -> Option<Ability> {
    let career = view.career()?;
    let rule = career.house_rule(view.division()?.house_rule_at(stage)?)?;
    Some(Ability { name: text.words(&rule.name), line: text.house_rule_line(rule, career) })
}

/// Of the match that is being played or prepared for.
pub fn next_rule(view: &View, text: &Text) -> Option<Ability> {
    rule_at(view.next_stage().filter(|_| !view.is_over())?, view, text)
}

/// That, as a sentence.
pub fn tell_next_rule(view: &View, text: &Text) -> Option<String> {
    next_rule(view, text).map(|Ability { name, line }| say!(text, "house-next", name = name, line = line))
}

/// Each with when it holds: `night 4`, `the final`.
fn rules(view: &View, text: &Text) -> Vec<(String, Ability)> {
    let when = |stage| match stage {
        Stage::Night(day) => say!(text, "house-night", day = day),
        _ => say!(text, "house-final"),
    };
    let stages = view.progress().into_iter().flat_map(|progress| &progress.house_rules);
    stages.filter_map(|&(stage, _)| Some((when(stage), rule_at(stage, view, text)?))).collect()
}

/// `House rules: Open Bar (night 4), No Clubs (the final).`
pub fn rules_in_a_line(view: &View, text: &Text) -> Option<String> {
    let all =
        Vec::from_iter(rules(view, text).into_iter().map(|(when, rule)| format!("{} ({when})", rule.name)));
    (!all.is_empty()).then(|| say!(text, "house-in-a-line", rules = all.join(", ")))
}

pub struct Champion {
    pub seat: PlayerId,
    /// The first gadgets of their signature, if they have one.
    pub signature: Option<String>,
}

impl Champion {
    pub fn of(view: &View, text: &Text) -> Option<Self> {
        let (career, seat) = (view.career()?, champion(view)?);
        let first = view.rival_in(seat)?.signature.iter().take(SIGNATURE_TOLD);
        let names = Vec::from_iter(first.map(|&gadget| text.gadget_name(gadget, career)));
        let signature =
            (!names.is_empty()).then(|| say!(text, "champion-signature", gadgets = text.list(&names)));
        Some(Self { seat, signature })
    }

    /// `Marla Voss is the reigning champion. Signature: …`
    pub fn describe(&self, view: &View, text: &Text) -> String {
        let who = say!(text, "champion-is", name = text.player(view, self.seat));
        Vec::from_iter([who].into_iter().chain(self.signature.clone())).join(" ")
    }

    fn chapter(self, view: &View, text: &Text) -> Option<Chapter> {
        let mut own = super::division::season_of(view.me().id, view).into_iter();
        let met =
            own.find(|meeting| meeting.players[1] == self.seat).and_then(|meeting| match meeting.stage {
                Stage::Night(day) => Some(say!(text, "champion-met", day = day)),
                _ => None,
            });
        let words = Vec::from_iter(met.into_iter().chain(self.signature)).join(" ");
        let title = say!(text, "champion-title", name = text.player(view, self.seat));
        (!words.is_empty()).then_some(Chapter { title, words })
    }
}

pub fn champion(view: &View) -> Option<PlayerId> {
    let champion = view.progress()?.champion(&view.career()?.ladder)?.id;
    view.players()
        .map(|player| player.id)
        .find(|&seat| view.rival_in(seat).is_some_and(|one| one.id == champion))
}

/// The champion, and each house rule.
pub fn chapters(view: &View, text: &Text) -> Vec<Chapter> {
    let rule = |(when, Ability { name, line }): (String, Ability)| Chapter {
        title: say!(text, "house-title", when = when, name = name),
        words: line + ".",
    };
    let champion = Champion::of(view, text).and_then(|champion| champion.chapter(view, text));
    champion.into_iter().chain(rules(view, text).into_iter().map(rule)).collect()
}
