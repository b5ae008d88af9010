//! Why a command was not carried out.

use super::command::Funds;
use super::ids::{GadgetId, Name, PlayerId, RobotId, StopId, Symbol, TournamentId, UpgradeId};
use super::limits::Limit;
use super::rules::StopKind;
use super::seats::Decision;
use super::time::{Day, Seconds};
use super::units::{Money, Power, Units, Wear};

/// Declares the kinds of value that a refusal can carry.
macro_rules! details {
    ($($variant:ident($kind:ty),)*) => {
        #[derive(Debug, Clone)]
        pub enum Detail { $($variant($kind),)* }

        $(impl From<$kind> for Detail {
            fn from(value: $kind) -> Self {
                Self::$variant(value)
            }
        })*
    };
}

details! {
    Cash(Money), Units(Units), Wear(Wear), Time(Seconds), Count(u32), Points(i64),
    Day(Day), DayIfAny(Option<Day>), Name(Name), Key(&'static str), Limit(Limit),
    Robot(RobotId), Player(PlayerId), Coin(Symbol), Upgrade(UpgradeId), Tournament(TournamentId),
    Power(Power), Gadget(GadgetId), Decision(Decision), Stop(StopId), StopKind(StopKind),
}

/// Declares [`Refusal`]. Each variant is worded by the message `refused-<code>`, which gets its fields by name.
macro_rules! refusals {
    ($($(#[$doc:meta])* $variant:ident $({ $($field:ident: $kind:ty),* })?,)*) => {
        /// Why a command was refused. A refused command changes nothing.
        ///
        /// Its `Display` form is the English message that `run` gives.
        #[derive(Debug, Clone, PartialEq, Eq, strum::IntoStaticStr)]
        #[cfg_attr(test, derive(strum::VariantNames))]
        #[strum(serialize_all = "snake_case")]
        #[non_exhaustive]
        pub enum Refusal { $($(#[$doc])* $variant $({ $($field: $kind),* })?,)* }

        impl Refusal {
            pub(crate) fn details(&self) -> Vec<(&'static str, Detail)> {
                match self.clone() {
                    $(Self::$variant $({ $($field),* })? => vec![$($((stringify!($field), $field.into())),*)?],)*
                }
            }
        }
    };
}

refusals! {
    SeasonOver,
    OutlastsSeason { needs: Seconds, left: Seconds },
    NotPositive,
    TooLarge,
    NotEnoughCash { needs: Money, has: Money },
    BadWait { most: u32 },
    /// So much would happen meanwhile that the game would seem to hang.
    TooMuchWork { needs: Seconds, most: Seconds },
    CannotRetire,
    RefereeOnly,
    HouseOnly,
    BadSeats { last: PlayerId },
    OverLimit { limit: Limit, cap: Money, left: Money },
    FixedRule { key: &'static str },
    /// The game met a state that it could not follow, and has stopped.
    Unsound,

    UnknownRobot { robot: RobotId },
    NotYourRobot { name: Name },
    OwnRobot { name: Name },
    Wreck { name: Name },
    BetTooSmall { least: Money },
    NotEnoughCredit { needs: Money, has: Money },
    NoTicket,
    OverTicket { most: Money },
    OfferPending { name: Name, offer: Money },
    NoOffer { name: Name },
    NotForSale { name: Name },
    SoldBefore { name: Name },
    BidTooSmall { least: Money },
    NothingToRepair { name: Name },
    UnknownUpgrade { upgrade: UpgradeId },
    NotPublished { upgrade: UpgradeId, day: Day },
    NothingToUpgrade { name: Name },
    NoPart,
    BadWear,

    UnknownCoin { coin: Symbol },
    DelistedCoin { coin: Symbol },
    UnitsOrAmount,
    OrderTooSmall { least: Money },
    OrderTooLarge { most: Money },
    NotEnoughCoins { coin: Symbol, needs: Units, has: Units },
    HoldingTooSmall { coin: Symbol, pays: Money },
    UnknownPlayer { player: PlayerId },
    SendToSelf,
    PriceOutOfBounds { coin: Symbol, floor: Money, ceiling: Money },
    NoStory,
    AlreadyTipped,

    UnknownTournament { tournament: TournamentId },
    NotOpen { tournament: TournamentId, next: Option<Day> },
    NotOpenYet { tournament: TournamentId, wait: Seconds },
    EnteredWith { tournament: TournamentId, other: TournamentId },
    AlreadyEntered { tournament: TournamentId },
    NotEntered { tournament: TournamentId },
    NotOnCard { name: Name, tournament: TournamentId },
    TooWorn { name: Name, least: Wear },
    NoAttemptsLeft { allowed: u32 },
    DailyCap { cap: i64 },
    OpponentQuota { quota: u32 },
    Cooldown { run: u32, wait: Seconds },

    CareerOnly,
    ClassicOnly,
    ExhibitionOnly,
    NotInAnExhibition,
    WrongPhase { now: Decision, belongs: Decision },
    NotYourTurn,
    OutlastsDay,
    AlreadyBet { name: Name },
    OverBookCap { cap: Money, most: Money },
    CrewIsSpent { left: Wear },
    CrewIsFull,
    TeamIsMended,
    GarageFull { holds: u32 },
    OverPowerCap { name: Name, cap: Power, room: Power },
    NotInTeam { name: Name },
    RobotIsOut { name: Name },
    WinnerStaysOn { name: Name },
    NoBoost,
    UnknownGadget { gadget: GadgetId },
    GadgetNotOwned { gadget: GadgetId },
    NotInLocker { gadget: GadgetId },
    NotOnOffer { gadget: GadgetId },
    NoFreshCards,
    NotFitted { name: Name, gadget: GadgetId },
    AlreadyFitted { name: Name, gadget: GadgetId },
    SlotsFull { name: Name, slots: u32 },
    LockerFull { holds: u32 },
    CannotTune { gadget: GadgetId },
    SameWeapon { name: Name },
    BadLineUp { count: u32 },

    UnknownStop { stop: StopId, last: StopId },
    WrongRow { stop: StopId, row: u32 },
    OutOfReach { stop: StopId, from: StopId },
    AlreadyVisited { stop: StopId },
    NotAtAStop,
    WrongStop { belongs: StopKind },
    NoChoicesLeft { allowed: u32 },
    NotAtThisStop { name: Name },
    AlreadyFought { name: Name },
    StakeIsFixed { stake: Money },
    AlreadyBid,
    NoMould,
    NotGainedHere { gadget: GadgetId },
    OtherTournament { tournament: TournamentId },
    UnknownAnswer { last: u32 },
    NoRobotForIt,
    NoSpare,
    ContractNotOnOffer,
    AlreadySigned,
    NoMatchAhead,
    NoDryRunsLeft,
    NothingToUndo,
    Pinned,
    PerkNotOnOffer,
    TruckFull { holds: u32 },
    AlreadyPacked { gadget: GadgetId },
    NotPacked { gadget: GadgetId },
    NoVeteran { name: Name },
    AlreadyRetiring { name: Name },
}

impl Refusal {
    /// The `error` field of the `run` protocol, such as `not_enough_cash`.
    pub fn code(&self) -> &'static str {
        self.into()
    }

    pub(crate) fn short_of(funds: Funds, needs: Money, has: Money) -> Self {
        match funds {
            Funds::Cash => Self::NotEnoughCash { needs, has },
            Funds::Bonus => Self::NotEnoughCredit { needs, has },
            Funds::Ticket if has.is_zero() => Self::NoTicket,
            Funds::Ticket => Self::OverTicket { most: has },
        }
    }
}

/// Refuses unless `holds`.
pub fn ensure(holds: bool, refusal: impl FnOnce() -> Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal()) }
}
