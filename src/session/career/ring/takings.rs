//! What a match paid: its purse, and what its contract came to.

use crate::domain::event::{Event, Income};
use crate::domain::ids::{ContractId, PlayerId};
use crate::domain::units::Money;
use crate::domain::view::View;
use crate::game::journal::Step;
use crate::session::career::tonight::{self, ContractState};
use crate::text::{Text, say};

#[derive(Debug, Clone, Default)]
pub struct Takings {
    purse: Option<Money>,
    /// With whether it was kept.
    contract: Option<(ContractId, bool)>,
    /// Its reward or its forfeit.
    settlement: Vec<Event>,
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
                Event::ContractEnded { player, contract, is_kept } => {
                    is_settling = player == me;
                    takings.contract = takings.contract.or(is_settling.then_some((contract, is_kept)));
                }
                Event::DraftDealt { .. } | Event::DraftOpened { .. } => break,
                _ if is_settling => takings.settlement.push(event.clone()),
                _ => {}
            }
        }
        takings
    }

    pub fn purse(&self, text: &Text) -> Option<String> {
        self.purse.map(|purse| say!(text, "ring-purse", purse = purse))
    }

    pub fn contract(&self, view: &View, text: &Text) -> Option<ContractState> {
        let (id, is_kept) = self.contract?;
        let mut state = ContractState::new(tonight::contract(id, view)?, Some(is_kept), text);
        let results = self.settlement.iter().filter_map(|event| text.event(event, view));
        state.words.extend(results.map(|result| format!(" {result}")));
        Some(state)
    }
}
