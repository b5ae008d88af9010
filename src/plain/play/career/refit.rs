//! The refit. Each choice is read with the chance that it would give in the next match.

use std::cmp::Reverse;

use crate::domain::career::build::OwnedGadget;
use crate::domain::command::{Command, Verb};
use crate::domain::sorting::Arrange;
use crate::domain::units::Rate;
use crate::plain::play::{Item, Play};
use crate::plain::prompts::Choices;
use crate::plain::{Asked, Leave};
use crate::session::career::draft::{Card, Worth};
use crate::session::career::refit;
use crate::session::career::refit::changes::{self, Change, Changes};
use crate::session::career::refit::lessons::Idea;
use crate::session::career::refit::places::{self, Placement, Spot};
use crate::session::lessons;
use crate::text::say;

enum Use {
    Move(Placement),
    Ask(Changes),
}

impl<'a> Play<'a> {
    pub(super) fn introduce_the_refit(&self) {
        let ((prompter, view, text), reports) = (self.parts(), self.reports());
        prompter.tell(refit::heading(&view, text));
        prompter.tell_all(refit::playoff_note(&view, text));
        prompter.tell_all(reports.own_stable().into_iter().chain(reports.opposition()));
        if lessons::is_new_to_career(&prompter.settings, &view)
            && Idea::default().due(&view, &self.forecasts).is_some()
        {
            prompter.tell(say!(text, "plain-hint-refit", odds = !refit::are_odds_hidden(&view)));
        }
    }

    /// The market, the division, moving on and all that follows have the same numbers as by day.
    pub(super) fn refit_menu(&self) -> Choices<Item<'a>> {
        let (_, view, text) = self.parts();
        let mut items: Choices<Item<'a>> = vec![
            (say!(text, "plain-gadgets"), Self::gadgets),
            (say!(text, "plain-weapons"), Self::weapons),
            (say!(text, "plain-shop"), Self::shop),
            (say!(text, "plain-coins"), Self::market),
            (say!(text, "plain-line-up"), Self::line_up),
            (say!(text, "plain-division"), Self::division),
            (say!(text, "plain-hire"), Self::hire),
            (say!(text, "plain-ready", day = refit::is_a_day_ahead(&view)), Self::ready),
        ];
        items.extend(self.last_of_the_main_menu());
        items
    }

    /// The spares come first, the newest at their head.
    pub(super) fn gadgets(&mut self) -> Asked {
        let ((prompter, view, text), reports) = (self.parts(), self.reports());
        // Of two copies, it is always the tuned one that is fitted.
        let locker = &view.me().stable.locker;
        let is_outdone =
            |spare: OwnedGadget| !spare.is_tuned && locker.contains(&OwnedGadget { is_tuned: true, ..spare });
        let spares = (0..locker.len()).rev().filter(|&place| !is_outdone(locker[place]));
        let spares = spares.map(|place| (Spot::Locker(place), say!(text, "place-in-locker")));
        let fitted = view.me().robots.iter().flat_map(|robot| {
            let place = move |slot| (Spot::Slot(robot.id, slot), say!(text, "place-on", robot = robot.name));
            (0..robot.build.gadgets.len()).map(place)
        });
        let line = |(spot, place): (Spot, String)| {
            let card = Card::owned(spot, &view, &self.forecasts)?;
            let worth = match (card.worth, spot) {
                (Worth::Chance { .. }, Spot::Slot(..)) => card.verdict(&view, text),
                _ => self.worth(&card),
            };
            Some((
                say!(
                    text,
                    "plain-placed",
                    gadget = reports.gadget(card.gadget),
                    place = place,
                    worth = worth
                ),
                spot,
            ))
        };
        let gadgets = spares.chain(fitted).filter_map(line).collect();
        let spot = prompter.choose(&say!(text, "page-gadgets"), gadgets)?;
        self.use_gadget(spot)
    }

    fn use_gadget(&mut self, spot: Spot) -> Asked {
        let (prompter, view, text) = self.parts();
        let (gadget, career) = spot.gadget(&view).zip(view.career()).ok_or(Leave::Back)?;
        let name = text.owned_gadget(gadget, career);
        let mut placements = places::placements(spot, &view, &self.forecasts);
        let best = places::best(&placements, &view).cloned();
        placements.arrange_by_key(|placement| (Some(placement) != best.as_ref(), Reverse(placement.chance)));
        let line = |placement: Placement| {
            (self.with_chance(placement.describe(&view, text), placement.chance), Use::Move(placement))
        };
        let mut uses: Choices<Use> = placements.into_iter().map(line).collect();
        let tuning =
            changes::tuning(spot, &view, &self.forecasts, text).filter(|_| view.offers(Verb::TuneGadget));
        uses.extend(tuning.map(|tuning| (say!(text, "change-tune"), Use::Ask(tuning))));
        let sales =
            changes::sales(&view, text).filter(|_| spot.robot().is_none() && view.offers(Verb::SellGadget));
        uses.extend(sales.map(|sales| (say!(text, "plain-sell-a-spare"), Use::Ask(sales))));

        let now = self.forecasts.now(&view);
        prompter.tell_all(now.map(|now| say!(text, "plain-as-it-is", chance = text.chance(now))));
        match prompter.choose(&say!(text, "plain-where", gadget = name), uses)? {
            Use::Ask(changes) => self.change(changes),
            Use::Move(placement) => {
                prompter.tell(say!(
                    text,
                    "plain-moved",
                    gadget = name,
                    place = placement.describe(&view, text)
                ));
                self.carry_out(placement.command.into())
            }
        }
    }

    fn with_chance(&self, words: String, chance: Option<Rate>) -> String {
        match chance {
            Some(chance) => format!("{words}: {}", self.prompter.text.chance(chance)),
            None => words,
        }
    }

    fn weapons(&mut self) -> Asked {
        let (_, view, text) = self.parts();
        self.change(changes::all_weapons(&view, &self.forecasts, text).ok_or(Leave::Back)?)
    }

    fn line_up(&mut self) -> Asked {
        let (_, view, text) = self.parts();
        self.change(
            changes::line_ups(&view, &self.forecasts, text).ok_or_else(|| say!(text, "plain-no-reserve"))?,
        )
    }

    fn hire(&mut self) -> Asked {
        let (_, view, text) = self.parts();
        self.change(changes::hiring(&view, text).ok_or_else(|| say!(text, "plain-no-hiring"))?)
    }

    /// Each answer is read with its price, so choosing one is the go-ahead.
    pub(super) fn change(&mut self, Changes { title, note, answers }: Changes) -> Asked {
        let (prompter, _, text) = self.parts();
        let line = |change: Change| {
            let mut parts = vec![self.with_chance(change.label.clone(), change.chance)];
            let cash = say!(text, "plain-cash", paid = change.cash.is_positive(), cash = change.cash.abs());
            parts.extend((!change.cash.is_zero()).then_some(cash));
            parts.extend(change.detail.iter().flat_map(|detail| detail.lines().map(str::to_owned)));
            (parts.join("; "), change)
        };
        prompter.tell(format!("{title}{} {note}", if title.ends_with('?') { "" } else { "." }));
        let change =
            prompter.choose(&say!(text, "plain-choices"), answers.into_iter().map(line).collect())?;
        match (change.obstacle, change.player_move) {
            (Some(refusal), _) => Err(refusal.into()),
            (None, Some(player_move)) => self.carry_out(player_move),
            (None, None) => Ok(()),
        }
    }

    pub(super) fn ready(&mut self) -> Asked {
        let (_, view, text) = self.parts();
        match changes::before_ready(&view, &self.forecasts, text) {
            Some(question) => self.change(question),
            None => self.carry_out(Command::Ready {}.into()),
        }
    }
}
