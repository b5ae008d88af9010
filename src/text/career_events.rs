//! A Career's events as lines of news. A match's rounds are told in the ring, and a refit at the bench.

use super::town::row_at;
use super::{Text, say};
use crate::domain::career::division::{MatchResult, Stage};
use crate::domain::event::Event;
use crate::domain::ids::{GadgetId, PlayerId};
use crate::domain::rules::Rules;
use crate::domain::time::{Day, Seconds};
use crate::domain::view::View;

impl Text {
    /// One line for an event of a step. What the step's other events tell better is left to them.
    pub fn event_among(&self, event: &Event, step: &[Event], view: &View) -> Option<String> {
        let Some(career) = view.career() else { return self.event(event, view) };
        let me = view.me().id;
        let is_a_legend =
            |id| step.iter().any(|it| matches!(it, Event::Fused { legend, .. } if legend.id == id));
        match *event {
            Event::GadgetGained { gadget, .. } if is_a_legend(gadget.id) => None,
            Event::GadgetGained { player, gadget, source }
                if player == me && merging_of(gadget.id, me, step).is_some() =>
            {
                let name = self.gadget_name(gadget.id, career);
                Some(say!(self, "event-second-copy", name = name, source = <&str>::from(source)))
            }
            Event::RobotAltered { player, robot, power, .. } if player == me && is_training(event, step) => {
                Some(say!(self, "event-trained", name = view.robot(robot)?.name, points = power))
            }
            _ => self.event(event, view),
        }
    }

    /// None outside a Career, and for an event that it tells as Classic does, or not at all.
    pub(super) fn career_event(&self, event: &Event, view: &View) -> Option<String> {
        let (career, me) = (view.career()?, view.me().id);
        Some(match *event {
            Event::GadgetGained { player, gadget, source } if player == me => {
                let (name, source) = (self.owned_gadget(gadget, career), <&str>::from(source));
                say!(self, "event-gadget", name = name, source = source)
            }
            Event::CopiesMerged { player, gadget, refund } if player == me => {
                let key = if refund.is_zero() { "event-copy-tunes" } else { "event-copy-sold" };
                say!(self, key, name = self.gadget_name(gadget, career), refund = refund)
            }
            Event::Fused { player, from, legend } if player == me => {
                let [one, other] = from.map(|gadget| self.gadget_name(gadget, career));
                say!(
                    self,
                    "event-fused",
                    one = one,
                    other = other,
                    legend = self.owned_gadget(legend, career)
                )
            }
            Event::TakenFromPack { player, gadget } => {
                say!(
                    self,
                    "event-taken",
                    who = self.player(view, player),
                    name = self.owned_gadget(gadget, career)
                )
            }
            Event::GadgetSold { player, gadget, price } if player == me => {
                say!(self, "event-gadget-sold", name = self.owned_gadget(gadget, career), price = price)
            }
            Event::Purchased { player, what, cost } if player == me => {
                say!(self, "event-purchase", what = <&str>::from(what), cost = cost)
            }
            Event::Drafted { player, cash } if player == me && cash.is_positive() => {
                say!(self, "event-draft-cash", cash = cash)
            }
            Event::HardshipPaid { player, amount } if player == me => {
                say!(self, "event-hardship", amount = amount)
            }
            Event::RobotRenamed { player, ref name, .. } if player == me => {
                say!(self, "event-renamed", name = *name)
            }
            Event::OfferLapsed { player, robot } if player == me => {
                say!(self, "event-offer-lapsed", name = view.robot(robot)?.name)
            }
            Event::StableMended { player, .. } if player == me => say!(self, "event-stable-mended"),
            Event::Upgraded { player, ref name, points, cost, .. } => {
                let (who, you) = (self.player(view, player), player == me);
                say!(self, "event-built-up", who = who, you = you, name = *name, points = points, cost = cost)
            }
            Event::MatchEnded { result, .. } => self.match_result(result, view),
            Event::SeasonEnded { ref standings } if view.exhibition().is_none() => {
                let first = standings.first()?.player;
                say!(self, "event-title", who = self.player(view, first), you = first == me)
            }
            _ => return None,
        })
    }

    fn match_result(&self, result: MatchResult, view: &View) -> String {
        let MatchResult { stage, winner, loser, rounds } = result;
        let reader = match view.me().id {
            me if me == winner => "winner",
            me if me == loser => "loser",
            _ => "neither",
        };
        let stage = match stage {
            Stage::Night(_) | Stage::Exhibition => "night",
            Stage::SemiFinals => "semi",
            Stage::Final => "final",
        };
        let [winner, loser] = [winner, loser].map(|player| self.player(view, player));
        let score = self.score(rounds);
        say!(
            self,
            "event-match",
            stage = stage,
            reader = reader,
            winner = winner,
            loser = loser,
            score = score
        )
    }

    /// `3–1`, or aloud `3 to 1`.
    pub fn score(&self, [one, other]: [u32; 2]) -> String {
        if self.is_spoken {
            return say!(self, "spoken-score", one = one, other = other);
        }
        format!("{one}–{other}")
    }

    /// The arena's clock. A Career has none: a moment is a row of the town, an action of release 2, or the night.
    pub fn time_of_day(&self, rules: &Rules, day: Day, moment: Seconds) -> String {
        let clock = &rules.clock;
        match rules.career {
            None => self.clock(clock, day, moment),
            Some(_) if moment >= clock.end_of(day) => say!(self, "moment-night"),
            Some(_) if rules.town().is_some() => {
                say!(self, "moment-row", number = row_at(moment, day, rules))
            }
            Some(_) => {
                let taken = (moment - clock.start_of(day)).0.max(0) / clock.tick_seconds.0;
                say!(self, "moment-action", number = taken as u32 + 1)
            }
        }
    }
}

/// The event by which a player's second copy of a gadget went into the first.
pub fn merging_of(id: GadgetId, owner: PlayerId, step: &[Event]) -> Option<&Event> {
    step.iter().find(
        |it| matches!(**it, Event::CopiesMerged { player, gadget, .. } if (player, gadget) == (owner, id)),
    )
}

/// Training comes straight after its match. A contract may alter a robot later in the same step.
pub fn is_training(event: &Event, step: &[Event]) -> bool {
    let is_an_alteration = |event: &&Event| matches!(event, Event::RobotAltered { .. });
    let mut back = step.iter().rev().skip_while(|&other| !std::ptr::eq(other, event));
    is_an_alteration(&event)
        && matches!(back.find(|it| !is_an_alteration(it)), Some(Event::MatchEnded { .. }))
}

/// Whether the builds that a step changes only follow from a fusion or a second copy, which has its own line.
pub fn rebuilds_are_told(step: &[Event]) -> bool {
    step.iter().any(|event| matches!(event, Event::Fused { .. } | Event::CopiesMerged { .. }))
}
