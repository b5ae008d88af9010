//! What happened. Events carry results, so that folding them needs no formula.

mod details;
mod reading;
mod visibility;

use serde::{Deserialize, Serialize};

pub use details::{CoinMove, Fight, GadgetSource, Income, Place, Purchase, Reason, Trade};

use super::career::build::{Build, OwnedGadget};
use super::career::division::{MatchResult, Stage};
use super::career::draft::DraftCard;
use super::career::exhibition::Exhibition;
use super::career::night::MatchEffect;
use super::career::progress::Progress;
use super::career::ring::{Match, Ring, Round};
use super::career::shop::ShopItem;
use super::career::tonight::Tonight;
use super::career::town::{Stop, Visit};
use super::career::winter::Winter;
use super::ids::{
    ContractId, GadgetId, Name, PerkId, PlayerId, RobotId, Seed, StopId, Symbol, TeamId, TournamentId,
    TownRow, UpgradeId,
};
use super::limits::Limit;
use super::market::{Coin, Holding, Story};
use super::robots::{Bout, Robot};
use super::rules::{Part, Quest, Style};
use super::time::{Day, Seconds, Tick};
use super::tournament::{Attempt, Edition, Row};
use super::units::{FinePrice, Money, Power, Rate, Wear};
use super::world::Standing;

/// Declares [`Event`], and the twin through which [`reading`] reads one.
macro_rules! events {
    ($($variants:tt)*) => {
        #[derive(Debug, Clone, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
        #[serde(tag = "event", rename_all = "snake_case")]
        #[strum(serialize_all = "snake_case")]
        pub enum Event { $($variants)* }

        #[derive(Deserialize)]
        #[serde(remote = "Event", rename_all = "snake_case")]
        enum Twin { $($variants)* }
    };
}

events! {
    TeamsDrawn {
        teams: Vec<Name>,
    },
    Joined {
        player: PlayerId,
        name: Name,
        style: Option<Style>,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        is_program: bool,
        team: TeamId,
        cash: Money,
    },
    Busy {
        player: PlayerId,
        until: Seconds,
    },
    /// The next step is the move that is made for them.
    RanOutOfTime {
        player: PlayerId,
    },
    /// The player's next steps, to the end of their turn, are the crew's.
    CrewStoodIn {
        player: PlayerId,
    },
    Retired {
        player: PlayerId,
    },
    /// The game is a standing town, and its first seat is vacant.
    TownFounded,
    /// It follows a newcomer's seat and robots.
    MovedIn {
        player: PlayerId,
        name: Name,
        credit: Money,
        worth: Money,
    },
    /// All that they had goes back to the house.
    MovedOut {
        player: PlayerId,
        name: Name,
    },
    LimitSet {
        player: PlayerId,
        limit: Limit,
        today: Option<Money>,
        tomorrow: Option<Money>,
    },
    CashGiven {
        player: PlayerId,
        amount: Money,
    },
    HardshipPaid {
        player: PlayerId,
        amount: Money,
    },

    RobotArrived {
        robot: Box<Robot>,
        place: Place,
    },
    RobotLeft {
        robot: RobotId,
    },
    /// A robot sold back took the place of a new one.
    ArrivalSkipped,
    Fought(Fight),
    BoutsOffered {
        player: PlayerId,
        bouts: Vec<Bout>,
    },
    BoutFought {
        player: PlayerId,
        target: RobotId,
        purse: Money,
        luck: Money,
    },
    QuestDone {
        player: PlayerId,
        index: u32,
        quest: Quest,
    },
    OfferMade {
        player: PlayerId,
        robot: RobotId,
        name: Name,
        offer: Money,
    },
    OfferRejected {
        player: PlayerId,
        robot: RobotId,
        name: Name,
        wear: Wear,
    },
    RobotSold {
        player: PlayerId,
        robot: RobotId,
        name: Name,
        price: Money,
    },
    RobotBought {
        player: PlayerId,
        robot: RobotId,
        name: Name,
        price: Money,
        luck: Money,
    },
    BidRejected {
        player: PlayerId,
        robot: RobotId,
        name: Name,
        penalty: Money,
        luck: Money,
    },
    Repaired {
        player: PlayerId,
        robot: RobotId,
        name: Name,
        points: Wear,
        cost: Money,
    },
    Upgraded {
        player: PlayerId,
        robot: RobotId,
        name: Name,
        upgrade: UpgradeId,
        points: Power,
        cost: Money,
    },

    /// Brings a coin to the market, or back to it.
    CoinListed {
        coin: Box<Coin>,
    },
    CoinDelisted {
        coin: Symbol,
    },
    /// `prices` and `anchors` are those of the listed coins, in the world's order.
    Ticked {
        tick: Tick,
        prices: Vec<FinePrice>,
        anchors: Vec<FinePrice>,
    },
    Shock {
        coin: Symbol,
        change: Rate,
    },
    PriceSet {
        coin: Symbol,
        price: FinePrice,
    },
    StoryPlanned {
        story: Option<Story>,
    },
    StoryBroke {
        coin: Symbol,
        change: Rate,
    },
    Tipped {
        player: PlayerId,
        coin: Symbol,
        rises: bool,
        tick: Tick,
    },
    Traded(Trade),
    CoinsMoved(CoinMove),
    PhoneStolen {
        player: PlayerId,
        emptied: bool,
    },

    TournamentOpened {
        edition: Box<Edition>,
    },
    Entered {
        player: PlayerId,
        tournament: TournamentId,
        fee: Money,
    },
    Attempted {
        player: PlayerId,
        tournament: TournamentId,
        attempt: Attempt,
    },
    TournamentClosed {
        tournament: TournamentId,
        table: Vec<Row>,
    },
    /// The part of a prize that is paid in coins follows as [`Event::CoinsMoved`].
    PrizePaid {
        player: PlayerId,
        tournament: TournamentId,
        place: u32,
        prize: Money,
        cash: Money,
    },

    DayOpened {
        day: Day,
        credit: Money,
        quests: Vec<Quest>,
        part: Option<Part>,
    },
    /// Day 0 closes as the game starts, with everyone's opening worth.
    DayClosed {
        day: Day,
        worths: Vec<Money>,
    },
    SeasonEnded {
        standings: Vec<Standing>,
    },
    Branched {
        seed: Seed,
    },

    /// This and the events below are a Career's.
    DivisionFormed,
    SeasonOpened {
        progress: Box<Progress>,
    },
    ExhibitionOpened {
        exhibition: Exhibition,
    },
    CarriedOver {
        player: PlayerId,
        locker: Vec<OwnedGadget>,
        wallet: Vec<Holding>,
    },
    RefitOpened {
        stage: Stage,
        players: Vec<PlayerId>,
        fixtures: Vec<[PlayerId; 2]>,
        shop: Vec<ShopItem>,
    },
    /// Every robot is mended before a playoff.
    StableMended {
        player: PlayerId,
        /// The wear that these robots keep, for gadgets that need it.
        spared: Vec<(RobotId, Wear)>,
    },
    Rebuilt {
        player: PlayerId,
        robot: RobotId,
        build: Build,
    },
    LockerChanged {
        player: PlayerId,
        locker: Vec<OwnedGadget>,
    },
    GadgetGained {
        player: PlayerId,
        gadget: OwnedGadget,
        source: GadgetSource,
    },
    /// A second copy has tuned the first, or was sold for `refund` if that was tuned already. The events before it did so.
    CopiesMerged {
        player: PlayerId,
        gadget: GadgetId,
        refund: Money,
    },
    /// By a recipe. The events before it made the change.
    Fused {
        player: PlayerId,
        from: [GadgetId; 2],
        legend: OwnedGadget,
    },
    GadgetSold {
        player: PlayerId,
        gadget: OwnedGadget,
        price: Money,
    },
    Purchased {
        player: PlayerId,
        what: Purchase,
        cost: Money,
    },
    RobotRenamed {
        player: PlayerId,
        robot: RobotId,
        name: Name,
    },
    LinedUp {
        player: PlayerId,
        robots: Vec<RobotId>,
    },
    Readied {
        player: PlayerId,
    },
    OfferLapsed {
        player: PlayerId,
        robot: RobotId,
    },
    MatchesBegan {
        stage: Stage,
        matches: Vec<Match>,
    },
    /// `ring` is how it stands afterwards, here and below.
    Declared {
        player: PlayerId,
        robot: RobotId,
        boost: bool,
        ring: Ring,
    },
    /// Each pair is the red corner's, then the blue's.
    RoundFought {
        players: [PlayerId; 2],
        robots: [RobotId; 2],
        round: Round,
        ring: Ring,
    },
    MatchEnded {
        result: MatchResult,
        tolls: Vec<MatchEffect>,
    },
    DraftDealt {
        player: PlayerId,
        cards: Vec<DraftCard>,
    },
    DraftOpened {
        players: Vec<PlayerId>,
    },
    TakenFromPack {
        player: PlayerId,
        gadget: OwnedGadget,
    },
    /// `cash` is zero if a gadget was taken.
    Drafted {
        player: PlayerId,
        cash: Money,
    },

    /// A day comes before this stage's refit.
    StageOpened {
        stage: Stage,
        fixtures: Vec<[PlayerId; 2]>,
    },
    /// The stops' robots arrive next.
    TownOpened {
        stops: Vec<Stop>,
        row: TownRow,
    },
    Visited {
        player: PlayerId,
        stop: StopId,
    },
    /// The command just before was one of the visit's choices.
    ChoiceMade {
        player: PlayerId,
    },
    RowClosed {
        visits: Vec<Visit>,
    },
    /// `fame` is all the wins that the book now knows of.
    BookLearnt {
        player: PlayerId,
        robot: RobotId,
        fame: u32,
    },
    /// By so much, either way.
    RobotAltered {
        player: PlayerId,
        robot: RobotId,
        power: Power,
        wear: Wear,
    },
    Earned {
        player: PlayerId,
        amount: Money,
        from: Income,
    },
    /// The amount leaves the player's cash until the row closes.
    BidSealed {
        player: PlayerId,
        robot: RobotId,
        amount: Money,
    },
    /// Unless a higher bid has taken the robot, the bid is tried next.
    BidReturned {
        player: PlayerId,
        robot: RobotId,
        amount: Money,
        lost_to: Option<PlayerId>,
    },
    /// An answer that is no gamble is always lucky.
    Answered {
        player: PlayerId,
        stop: StopId,
        answer: u32,
        is_lucky: bool,
    },
    Signed {
        player: PlayerId,
        contract: ContractId,
    },
    ContractEnded {
        player: PlayerId,
        contract: ContractId,
        is_kept: bool,
    },
    TonightChanged {
        player: PlayerId,
        tonight: Tonight,
    },
    DryRunMade {
        player: PlayerId,
        chance: Rate,
    },
    /// The events after this one can be undone.
    ChangeNoted {
        player: PlayerId,
        takings: Money,
    },
    ChangeUndone {
        player: PlayerId,
        repaid: Money,
    },
    /// These choose before the host does.
    WinterOpened {
        players: Vec<PlayerId>,
    },
    WinterChanged {
        player: PlayerId,
        winter: Winter,
    },
    PerkGained {
        player: PlayerId,
        perk: PerkId,
    },
}
