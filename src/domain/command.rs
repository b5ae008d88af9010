//! Everything that can be asked of the game.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::career::build::Weapon;
use super::career::exhibition::Side;
use super::career::roster::Roster;
use super::career::staged::StagedMatch;
use super::ids::{
    ContractId, GadgetId, Maker, Name, PerkId, PlayerId, RobotId, Seed, StopId, Symbol, TournamentId,
    UpgradeId,
};
use super::limits::Limit;
use super::rules::Rules;
use super::seats::{Controller, Seat};
use super::units::{Money, Power, Units, Wear};

/// What a stake is paid with.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Funds {
    #[default]
    Cash,
    Bonus,
    Ticket,
}

impl Funds {
    pub(crate) fn is_cash(&self) -> bool {
        *self == Self::Cash
    }
}

/// Who gets a robot that the referee adds.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Owner {
    #[default]
    Me,
    House,
}

/// One request. Its JSON form is a line of the `run` protocol.
#[derive(
    Debug, Clone, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr, strum::EnumDiscriminants,
)]
#[strum_discriminants(name(Verb), vis(pub(crate)), strum(serialize_all = "snake_case"))]
#[strum_discriminants(derive(strum::IntoStaticStr, strum::VariantArray))]
#[serde(tag = "do", rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Command {
    Fight {
        robot: RobotId,
        opponent: RobotId,
        bet: Money,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        tournament: Option<TournamentId>,
        #[serde(default, skip_serializing_if = "Funds::is_cash")]
        funds: Funds,
    },
    AskOffer {
        robot: RobotId,
    },
    AcceptOffer {
        robot: RobotId,
    },
    RejectOffer {
        robot: RobotId,
    },
    Bid {
        robot: RobotId,
        amount: Money,
    },
    /// Without `points`, in full.
    Repair {
        robot: RobotId,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        points: Option<Wear>,
    },
    Upgrade {
        robot: RobotId,
        upgrade: UpgradeId,
    },
    /// Fits the night shop's part of the day.
    BuyPart {
        robot: RobotId,
    },
    /// Takes `units`, or an `amount` that includes the fee.
    BuyCoin {
        coin: Symbol,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        units: Option<Units>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        amount: Option<Money>,
    },
    /// Takes `units`, or the `amount` to be left with after the fee.
    SellCoin {
        coin: Symbol,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        units: Option<Units>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        amount: Option<Money>,
    },
    SendCoin {
        to: PlayerId,
        coin: Symbol,
        units: Units,
    },
    /// Pays the informant, in `coin`, for word of the next news story.
    BuyTip {
        coin: Symbol,
    },
    Enter {
        tournament: TournamentId,
    },
    /// Without `amount`, lifts the cap.
    SetLimit {
        limit: Limit,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        amount: Option<Money>,
    },
    Wait {
        #[serde(default = "one_tick")]
        ticks: u32,
    },
    Retire {},
    /// This and the commands down to `Ready` are a Career's. It repairs tonight's team as far as the crew can.
    MendTeam {},
    BuildUp {
        robot: RobotId,
        points: Power,
    },
    SendIn {
        robot: RobotId,
        #[serde(default)]
        boost: bool,
    },
    /// Without `gadget`, takes the cash.
    Draft {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        gadget: Option<GadgetId>,
    },
    /// Pays for new cards.
    Redraft {},
    /// The gadget comes off the robot `from`, else out of the locker, else off any other robot. One that
    /// it is `replacing` goes where it came from.
    FitGadget {
        robot: RobotId,
        gadget: GadgetId,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        from: Option<RobotId>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        replacing: Option<GadgetId>,
    },
    RemoveGadget {
        robot: RobotId,
        gadget: GadgetId,
    },
    TuneGadget {
        robot: RobotId,
        gadget: GadgetId,
    },
    BuyGadget {
        gadget: GadgetId,
    },
    SellGadget {
        gadget: GadgetId,
    },
    SetWeapon {
        robot: RobotId,
        weapon: Weapon,
    },
    LineUp {
        robots: Vec<RobotId>,
    },
    HireCrew {},
    /// In an exhibition: a card of the pack, onto a robot that has a free slot.
    DraftOnto {
        gadget: GadgetId,
        robot: RobotId,
    },
    RenameRobot {
        robot: RobotId,
        name: Name,
    },
    /// Takes a stop of the town's current row.
    Visit {
        stop: StopId,
    },
    /// Ends the visit, and with it this player's part in the row.
    Leave {},
    /// At the pit, for the gadget that the opponent wears.
    Challenge {
        robot: RobotId,
        opponent: RobotId,
    },
    /// At the workshop: mends every robot in full, without the crew.
    Overhaul {},
    /// At a forge: melts two gadgets into a recipe's legend, or else into the one that it has the mould of.
    Fuse {
        gadget: GadgetId,
        with: GadgetId,
    },
    /// At a sponsor's, for tonight's match.
    Sign {
        contract: ContractId,
    },
    /// At a scene or a scout's, counted from 1.
    Answer {
        answer: u32,
    },
    /// At the refit: tells the exact chance of the match.
    DryRun {},
    /// Takes back the refit's latest change.
    Undo {},
    /// This and the three below are the winter's.
    BuyPerk {
        perk: PerkId,
    },
    Pack {
        gadget: GadgetId,
    },
    Unpack {
        gadget: GadgetId,
    },
    /// Makes this the veteran who leaves an heir.
    RetireRobot {
        robot: RobotId,
    },
    Ready {},

    /// For the referee only, as are the six below.
    GiveGadget {
        gadget: GadgetId,
    },
    GiveCash {
        amount: Money,
    },
    AddRobot {
        name: Name,
        power: Power,
        #[serde(default)]
        wear: Wear,
        #[serde(default)]
        owner: Owner,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        maker: Option<Maker>,
    },
    AddCoin {
        coin: Symbol,
        units: Units,
    },
    RemoveCoin {
        coin: Symbol,
        units: Units,
    },
    SetPrice {
        coin: Symbol,
        price: Money,
    },
    /// Moves coins between any two wallets; `None` is the house.
    MoveCoins {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        from: Option<PlayerId>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        to: Option<PlayerId>,
        coin: Symbol,
        units: Units,
    },
    /// The game's own steps, which nobody may ask for.
    #[doc(hidden)]
    House {
        #[serde(rename = "chore")]
        task: HouseTask,
    },
}

fn one_tick() -> u32 {
    1
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum HouseTask {
    /// With one person, in the first seat.
    Start {
        name: Name,
    },
    StartSeated {
        seats: Vec<Seat>,
    },
    /// A season of a Career.
    StartSeason {
        #[serde(deserialize_with = "super::json::through_text")]
        roster: Arc<Roster>,
    },
    StartExhibition {
        #[serde(deserialize_with = "super::json::through_text")]
        sides: Arc<[Side; 2]>,
    },
    StartMatch {
        #[serde(deserialize_with = "super::json::through_text")]
        staged: Arc<StagedMatch>,
    },
    Tick,
    News,
    Settle,
    CloseDay,
    OpenDay,
    OpenTown,
    CloseRow,
    OpenEvening,
    BeginMatches,
    EndMatches,
    OpenRefit,
    OpenWinter,
    /// Of an exhibition's draft.
    OpenPack,
    Adopt {
        rules: Arc<Rules>,
    },
    /// For a Career of release 2.
    MoveToTown {
        /// Those from which its later seasons are made.
        career: Arc<Rules>,
        /// This season's, from here on.
        rules: Arc<Rules>,
    },
    Branch {
        seed: Seed,
    },
    TimeUp {
        player: PlayerId,
    },
    /// The crew plays this seat's turn.
    StandIn {
        player: PlayerId,
    },
    /// By Classic's live clock: the time that people have left in the tick passes.
    EndTick,
    /// Starts a standing town, with nobody in it yet.
    FoundTown,
    MoveIn {
        name: Name,
    },
    MoveOut {
        player: PlayerId,
    },
}

impl HouseTask {
    /// The start of a game with these seats, in the shortest form that says it.
    pub fn start(seats: Vec<Seat>) -> Self {
        match seats.as_slice() {
            [Seat { player: PlayerId::PERSON, name, controller: Controller::Person }] => {
                Self::Start { name: name.clone() }
            }
            _ => Self::StartSeated { seats },
        }
    }

    /// The rules that are in force after it, if they are new.
    pub fn new_rules(&self) -> Option<&Arc<Rules>> {
        match self {
            Self::Adopt { rules } | Self::MoveToTown { rules, .. } => Some(rules),
            _ => None,
        }
    }

    pub fn is_a_start(&self) -> bool {
        matches!(
            self,
            Self::Start { .. }
                | Self::StartSeated { .. }
                | Self::StartSeason { .. }
                | Self::StartExhibition { .. }
                | Self::StartMatch { .. }
                | Self::FoundTown
        )
    }
}

/// Who may give a command.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Authority {
    Player,
    Referee,
    House,
}

impl Command {
    pub(crate) const WAIT_A_TICK: Self = Self::Wait { ticks: 1 };
    /// Stands for a command that the reader may not know. The rules refuse it, so it is no real one.
    pub(crate) const UNSEEN: Self = Self::Wait { ticks: 0 };

    pub(crate) fn authority(&self) -> Authority {
        Verb::from(self).terms().0
    }
}

/// The games that have a command.
enum Games {
    All,
    Classic,
    Career,
}

impl Verb {
    /// Whether anyone but the house can give it under these rules.
    pub fn is_offered_by(self, rules: &Rules) -> bool {
        match self.terms() {
            (Authority::House, _) => false,
            (_, Games::All) => true,
            (_, Games::Classic) => rules.career.is_none(),
            (_, Games::Career) => rules.career.is_some(),
        }
    }

    #[deny(clippy::wildcard_enum_match_arm, reason = "a new command must not be allowed by default")]
    fn terms(self) -> (Authority, Games) {
        match self {
            Self::House => (Authority::House, Games::All),
            Self::GiveCash
            | Self::AddRobot
            | Self::AddCoin
            | Self::RemoveCoin
            | Self::SetPrice
            | Self::MoveCoins => (Authority::Referee, Games::All),
            Self::GiveGadget => (Authority::Referee, Games::Career),
            Self::Fight
            | Self::AskOffer
            | Self::AcceptOffer
            | Self::RejectOffer
            | Self::Bid
            | Self::Repair
            | Self::BuyCoin
            | Self::SellCoin
            | Self::Enter
            | Self::SetLimit
            | Self::Wait => (Authority::Player, Games::All),
            Self::Upgrade | Self::BuyPart | Self::SendCoin | Self::BuyTip | Self::Retire => {
                (Authority::Player, Games::Classic)
            }
            Self::MendTeam
            | Self::BuildUp
            | Self::SendIn
            | Self::Draft
            | Self::Redraft
            | Self::DraftOnto
            | Self::FitGadget
            | Self::RemoveGadget
            | Self::TuneGadget
            | Self::BuyGadget
            | Self::SellGadget
            | Self::SetWeapon
            | Self::LineUp
            | Self::HireCrew
            | Self::RenameRobot
            | Self::Visit
            | Self::Leave
            | Self::Challenge
            | Self::Overhaul
            | Self::Fuse
            | Self::Sign
            | Self::Answer
            | Self::DryRun
            | Self::Undo
            | Self::BuyPerk
            | Self::Pack
            | Self::Unpack
            | Self::RetireRobot
            | Self::Ready => (Authority::Player, Games::Career),
        }
    }
}
