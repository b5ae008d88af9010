//! The winter's choices, as three menus.

use crate::domain::command::Command;
use crate::plain::play::{Item, Play};
use crate::plain::prompts::Choices;
use crate::plain::{Asked, Leave};
use crate::session::career::history::robots::trait_of;
use crate::session::career::seasons::Interlude;
use crate::session::career::seasons::winter::heirs::{self, Veteran};
use crate::session::career::seasons::winter::perks::{self, Offer};
use crate::session::career::seasons::winter::truck::{Cargo, Truck};
use crate::session::career::seasons::winter::{self, NextSeason};
use crate::text::{Text, say};

impl<'a> Play<'a> {
    /// Who goes up, and how each choice stands.
    pub(super) fn tell_winter(&self) {
        let (prompter, view, text) = self.parts();
        let Some(next) = self.session.next_season() else { return };
        let Some(interlude) = Interlude::of(&view, &next, text) else { return };
        prompter.tell(say!(text, "winter-heading", verdict = interlude.verdict) + ".");
        self.tell_chapters(&interlude.promotion);
        prompter.tell_all([Offer::of(&view, &next, text).terms, Truck::of(&view, &next, text).terms(text)]);
        prompter.tell_all(heirs::chosen(&view, text));
    }

    pub(super) fn winter_menu(&self) -> Choices<Item<'a>> {
        let text = &self.prompter.text;
        vec![
            (say!(text, "plain-winter-perks"), Self::buy_perks),
            (say!(text, "plain-winter-truck"), Self::pack_the_truck),
            (say!(text, "plain-winter-heir"), Self::choose_an_heir),
            (say!(text, "plain-winter-spring"), |play| {
                let (_, view, text) = play.parts();
                let interlude = Interlude::of(&view, &play.next_season()?, text).ok_or(Leave::Back)?;
                play.tell_chapters(&interlude.chapters);
                Ok(())
            }),
            (say!(text, "plain-next-season"), |play| {
                play.go(winter::leave(&play.session.view(), &play.prompter.text))
            }),
        ]
    }

    fn next_season(&self) -> Asked<NextSeason> {
        self.session.next_season().ok_or(Leave::Back)
    }

    fn choose_for_the_winter(&mut self, command: Command, next: &NextSeason) -> Asked {
        self.carry_out(command.clone().into())?;
        let (prompter, view, text) = self.parts();
        prompter.tell_all(winter::tell(&command, &view, next, text));
        Ok(())
    }

    /// It stays for as long as the money reaches another.
    fn buy_perks(&mut self) -> Asked {
        let next = self.next_season()?;
        let offer = |play: &Self| Offer::of(&play.session.view(), &next, &play.prompter.text);
        loop {
            let ((prompter, view, text), Offer { cards, price, terms, .. }) = (self.parts(), offer(self));
            prompter.tell_all(perks::held_in_a_line(&view, text).into_iter().chain([terms]));
            if cards.is_empty() {
                return Ok(());
            }
            let choices = cards.into_iter().map(|card| {
                let (name, benefit, line) = (card.name, card.benefit, card.line);
                (
                    say!(text, "plain-perk", name = name, price = price, benefit = benefit, line = line),
                    card.buy,
                )
            });
            let buy = prompter.choose(&say!(text, "winter-page-perks"), choices.collect())?;
            self.choose_for_the_winter(buy, &next)?;
            if !offer(self).is_affordable {
                return Ok(());
            }
        }
    }

    fn pack_the_truck(&mut self) -> Asked {
        let (next, mut was_listed) = (self.next_season()?, false);
        loop {
            let (prompter, view, text) = self.parts();
            let truck = Truck::of(&view, &next, text);
            prompter.tell(if was_listed { truck.room_left(text) } else { truck.terms(text) });
            if truck.cargo.is_empty() {
                return Ok(());
            }
            let choices = truck.cargo.iter().map(|cargo| (describe(cargo, text), cargo)).collect();
            let cargo = prompter.menu(&say!(text, "winter-page-truck"), choices, &mut was_listed)?;
            let mut commands = Vec::new();
            if truck.needs_a_swap(cargo) {
                let question = say!(text, "truck-which-off", gadget = cargo.name);
                let packed = truck.packed().map(|other| (other.name.clone(), other.toggle())).collect();
                prompter.tell(question);
                match prompter.choose(&say!(text, "winter-page-truck"), packed) {
                    Err(Leave::Back) => continue,
                    chosen => commands.push(chosen?),
                }
            }
            commands.push(cargo.toggle());
            for command in commands {
                self.choose_for_the_winter(command, &next)?;
            }
        }
    }

    fn choose_an_heir(&mut self) -> Asked {
        let next = self.next_season()?;
        let (prompter, view, text) = self.parts();
        prompter.tell(heirs::terms(&view, text));
        let veterans = heirs::veterans(&view, &next, text);
        if veterans.is_empty() {
            return Ok(());
        }
        let choices = veterans.iter().map(|veteran| (introduce(veteran, &next, text), veteran)).collect();
        let chosen = prompter.choose(&say!(text, "winter-page-heir"), choices)?;
        if chosen.is_retiring {
            prompter.tell_all(heirs::chosen(&view, text));
            return Ok(());
        }
        self.choose_for_the_winter(chosen.retire(), &next)
    }
}

fn describe(cargo: &Cargo, text: &Text) -> String {
    let place = cargo.robot.map_or_else(|| say!(text, "plain-the-locker"), |robot| text.name(&robot.name));
    let state = say!(text, "truck-state", packed = cargo.is_packed);
    say!(text, "plain-cargo", gadget = cargo.name, state = state, place = place, line = cargo.line)
}

fn introduce(veteran: &Veteran, next: &NextSeason, text: &Text) -> String {
    say!(
        text,
        "plain-veteran",
        name = veteran.robot.name,
        retires = veteran.is_retiring,
        record = veteran.record.join(", "),
        heir = veteran.heir,
        power = say!(text, "heir-power", power = veteran.heirs_power),
        heritage = trait_of(veteran.heirs_trait, next.career(), text)
    )
}
