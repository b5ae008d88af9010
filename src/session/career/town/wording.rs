//! The words that several stops share.

use super::menu::{Detail, Phrase};
use crate::domain::career::build::OwnedGadget;
use crate::domain::career::town::{Stock, Stop};
use crate::domain::command::Command;
use crate::domain::robots::Robot;
use crate::domain::rules::{CareerRules, Scene, TownRules};
use crate::domain::units::{Money, Power};
use crate::domain::view::View;
use crate::session::career::builds::{Prospect, sets};
use crate::text::{Text, say};

/// A stop as one player sees it, and the language to tell it in.
#[derive(Clone, Copy)]
pub(super) struct Place<'a> {
    pub stop: &'a Stop,
    pub view: &'a View<'a>,
    pub career: &'a CareerRules,
    pub town: &'a TownRules,
    pub text: &'a Text,
}

/// A scene goes by its title, and a tournament by its own name.
pub fn stop_name(stop: &Stop, view: &View, text: &Text) -> String {
    match (&stop.stock, scene_at(stop, view), view.site_of(stop)) {
        (&Stock::Tournament { tournament, .. }, ..) => text.tournament(view, tournament),
        (_, Some(scene), _) => text.words(&scene.title),
        (_, _, Some(site)) => text.words(&site.name),
        _ => text.say_of("stop-kind", stop.kind),
    }
}

pub(super) fn scene_at<'a>(stop: &Stop, view: &View<'a>) -> Option<&'a Scene> {
    let Stock::Answers { scene, .. } = stop.stock else { return None };
    view.town_rules()?.scene(scene?)
}

/// `Grudge: ×2 against a robot stronger on paper (by night)`
fn gadget_in_full(gadget: OwnedGadget, career: &CareerRules, text: &Text) -> String {
    format!("{}: {}", text.owned_gadget(gadget, career), what_it_does(gadget, career, text))
}

pub(super) fn what_it_does(gadget: OwnedGadget, career: &CareerRules, text: &Text) -> String {
    let works = career.gadget(gadget.id).map(|rules| format!(" ({})", text.say_of("works", rules.works)));
    text.gadget_line(gadget, career) + &works.unwrap_or_default()
}

/// A gadget that the player could gain, and what it would come to in their stable.
pub(super) fn on_offer(gadget: OwnedGadget, view: &View, text: &Text) -> Vec<Phrase> {
    let prospect = Prospect::of_offered(gadget, view);
    let named = view.career().map(|career| Phrase::good(gadget_in_full(prospect.gadget, career, text)));
    named.into_iter().chain(prospect.phrases(view, text)).collect()
}

impl<'a> Place<'a> {
    pub fn of(stop: &'a Stop, view: &'a View<'a>, text: &'a Text) -> Option<Self> {
        Some(Self { stop, view, career: view.career()?, town: view.town_rules()?, text })
    }

    /// What this player would pay here for something of this list price.
    pub fn price(&self, list: Money) -> Money {
        self.view.price_at(self.stop, list)
    }

    pub fn costs(&self, cost: Money) -> Phrase {
        Phrase::bad(say!(self.text, "deal-costs", cost = cost))
    }

    pub fn gadget_name(&self, gadget: OwnedGadget) -> String {
        self.text.owned_gadget(gadget, self.career)
    }

    pub fn gadget(&self, gadget: OwnedGadget) -> String {
        gadget_in_full(gadget, self.career, self.text)
    }

    /// The sets that a command would bring or break.
    pub fn sets_shifted_by(&self, command: &Command) -> Vec<Phrase> {
        let after = self.view.me_after(command);
        after.map(|after| sets::shifts(self.view.me(), &after, self.career, self.text)).unwrap_or_default()
    }

    /// `wedge 36`
    pub fn build_in_brief(&self, robot: &Robot) -> String {
        let power = say!(self.text, "stop-number", number = robot.power.rounded_to(Power::ONE));
        match robot.build.weapon {
            Some(weapon) => format!("{} {power}", self.text.weapon(weapon)),
            None => power,
        }
    }

    /// Its weapon and power, and its condition if it is worn.
    pub fn robot(&self, robot: &Robot) -> Detail {
        let (text, mut facts) = (self.text, vec![Phrase::plain(self.build_in_brief(robot))]);
        if text.is_spoken() {
            let weapon = robot.build.weapon.map(|weapon| text.weapon(weapon));
            let power = say!(text, "stop-power", power = robot.power);
            facts[0].words = Vec::from_iter(weapon.into_iter().chain([power])).join(", ");
        }
        if robot.wear.is_positive() {
            facts.push(Phrase::plain(say!(
                text,
                "stop-condition",
                condition = text.condition(robot.condition())
            )));
        }
        Detail { heading: text.name(&robot.name), facts }
    }
}
