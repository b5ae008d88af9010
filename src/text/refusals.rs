//! What a refusal tells the player: the cause, and the mend.

use std::fmt;

use super::{Text, say};
use crate::domain::refusal::Refusal;

impl Text {
    pub fn refusal(&self, refusal: &Refusal) -> String {
        use Refusal::*;
        let key = &format!("refused-{}", refusal.code());
        match *refusal {
            SeasonOver | NotPositive | TooLarge | CannotRetire | RefereeOnly | HouseOnly | Unsound
            | NoTicket | NoPart | BadWear | UnitsOrAmount | SendToSelf | NoStory | AlreadyTipped => {
                say!(self, key)
            }
            OutlastsSeason { needs, left } => say!(self, key, needs = needs, left = left),
            NotEnoughCash { needs, has } | NotEnoughCredit { needs, has } => {
                say!(self, key, needs = self.money(needs), has = self.money(has))
            }
            BadWait { most } => say!(self, key, most = self.count(most.into())),
            OverLimit { limit, cap, left } => {
                say!(self, key, limit = <&str>::from(limit), cap = cap, left = left)
            }
            FixedRule { key: rule } => say!(self, key, rule = rule),
            UnknownRobot { robot } => say!(self, key, robot = robot),
            NotYourRobot { ref name }
            | OwnRobot { ref name }
            | Wreck { ref name }
            | NoOffer { ref name }
            | NotForSale { ref name }
            | SoldBefore { ref name }
            | NothingToRepair { ref name }
            | NothingToUpgrade { ref name } => say!(self, key, name = *name),
            BetTooSmall { least } | BidTooSmall { least } | OrderTooSmall { least } => {
                say!(self, key, least = least)
            }
            OverTicket { most } | OrderTooLarge { most } => say!(self, key, most = most),
            OfferPending { ref name, offer } => say!(self, key, name = *name, offer = offer),
            UnknownUpgrade { upgrade } => say!(self, key, upgrade = upgrade),
            NotPublished { upgrade, day } => say!(self, key, upgrade = upgrade, day = day),
            UnknownCoin { coin } | DelistedCoin { coin } => say!(self, key, coin = coin),
            NotEnoughCoins { coin, needs, has } => say!(self, key, coin = coin, needs = needs, has = has),
            HoldingTooSmall { coin, pays } => say!(self, key, coin = coin, pays = pays),
            UnknownPlayer { player } => say!(self, key, player = player),
            PriceOutOfBounds { coin, floor, ceiling } => {
                say!(self, key, coin = coin, floor = floor, ceiling = ceiling)
            }
            UnknownTournament { tournament } | AlreadyEntered { tournament } | NotEntered { tournament } => {
                say!(self, key, tournament = tournament)
            }
            NotOpen { tournament, next } => {
                say!(self, key, tournament = tournament, next = next.unwrap_or_default())
            }
            NotOpenYet { tournament, wait } => say!(self, key, tournament = tournament, wait = wait),
            EnteredWith { tournament, other } => say!(self, key, tournament = tournament, other = other),
            NotOnCard { ref name, tournament } => say!(self, key, name = *name, tournament = tournament),
            TooWorn { ref name, least } => say!(self, key, name = *name, least = least),
            NoAttemptsLeft { allowed } => say!(self, key, allowed = allowed),
            DailyCap { cap } => say!(self, key, cap = self.count(cap)),
            OpponentQuota { quota } => say!(self, key, quota = quota),
            Cooldown { run, wait } => say!(self, key, run = run, wait = wait),
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        thread_local!(static ENGLISH: Text = Text::english());
        ENGLISH.with(|text| f.write_str(&text.refusal(self)))
    }
}

impl std::error::Error for Refusal {}
