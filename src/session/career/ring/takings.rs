//! What a match paid: its purse, its training, and what its contract came to.

use crate::domain::event::{Event, Income};
use crate::domain::ids::{ContractId, PlayerId, RobotId};
use crate::domain::units::{Money, Power};
use crate::domain::view::View;
use crate::game::journal::Step;
use crate::session::career::tonight::{self, ContractState};
use crate::text::{Text, is_training, say};

#[derive(Debug, Clone, Default)]
pub struct Takings {
    purse: Option<Money>,
    /// With whether it was kept.
    contract: Option<(ContractId, bool)>,
    /// Its reward or its forfeit.
    settlement: Vec<Event>,
    /// The power that robots gained by the rounds that they won.
    training: Vec<(RobotId, Power)>,
}

impl Takings {
    /// `ending` is the step that ended the night's matches.
    pub(super) fn of(ending: &Step, me: PlayerId) -> Self {
        let (mut takings, mut is_settling) = (Self::default(), false);
        for event in &ending.events {
            match *event {
                Event::Earned { player, amount, from: Income::Purse } if player == me => {
                    takings.purse = Some(amount)
                }
                Event::RobotAltered { player, robot, power, .. } if is_training(event, &ending.events) => {
                    takings.training.extend((player == me).then_some((robot, power)))
                }
                Event::ContractEnded { player, contract, is_kept } => {
                    is_settling = player == me;
                    takings.contract = takings.contract.or(is_settling.then_some((contract, is_kept)));
                }
                Event::DraftDealt { .. } | Event::DraftOpened { .. } => break,
                Event::CopiesMerged { .. } => {}
                _ if is_settling => takings.settlement.push(event.clone()),
                _ => {}
            }
        }
        // A reward that is a second copy is merged at the step's end.
        let is_my_merging =
            |event: &&Event| matches!(event, Event::CopiesMerged { player, .. } if *player == me);
        takings.settlement.extend(ending.events.iter().filter(is_my_merging).cloned());
        takings
    }

    pub fn training(&self, view: &View, text: &Text) -> Option<String> {
        let line = |&(robot, power): &(RobotId, Power)| {
            Some(say!(text, "event-trained", name = view.robot(robot)?.name, points = power))
        };
        self.training.iter().filter_map(line).reduce(|all, line| format!("{all} {line}"))
    }

    pub fn purse(&self, text: &Text) -> Option<String> {
        self.purse.map(|purse| say!(text, "ring-purse", purse = purse))
    }

    pub fn contract(&self, view: &View, text: &Text) -> Option<ContractState> {
        let (id, is_kept) = self.contract?;
        let mut state = ContractState::new(tonight::contract(id, view)?, Some(is_kept), text);
        let results =
            self.settlement.iter().filter_map(|event| text.event_among(event, &self.settlement, view));
        state.words.extend(results.map(|result| format!(" {result}")));
        Some(state)
    }
}
