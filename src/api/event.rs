//! Events as a player hears of them.
//!
//! A new event of the domain takes one entry in the list below, and nothing compiles until it has one.
//! Only the fields that the entry names are published. Each is cloned, unless `= …` says how to convert it.

use serde::Serialize;

use super::career::build::{BuildView, CardView, GadgetView, ShopItemView};
use super::career::division::{ResultView, Stage};
use super::career::ring::{RoundView, TollView};
use super::career::town::VisitView;
use super::market::ArrivedCoin;
use super::players::StandingView;
use super::quests::QuestTerms;
use super::robots::{ArrivedRobot, BoutView, PartView};
use super::tournaments::{AttemptView, FinalRow, OpenedEdition};
use crate::domain::command::Funds;
use crate::domain::event::{
    CoinMove, Event as Recorded, Fight, GadgetSource, Income, Place, Purchase, Reason, Trade,
};
use crate::domain::ids::{
    ContractId, GadgetId, Maker, Name, PerkId, PlayerId, RobotId, StopId, Symbol, TeamId, TournamentId,
    UpgradeId,
};
use crate::domain::limits::Limit;
use crate::domain::rules::Style;
use crate::domain::time::{Day, Seconds, Tick};
use crate::domain::units::{FinePrice, Money, Power, Rate, Units, Wear};

/// Matches a recorded event, whose fields may be in a struct of their own.
macro_rules! pattern {
    ($variant:ident { $($field:ident),* }) => { Recorded::$variant { $($field,)* .. } };
    ($variant:ident($inner:ident) { $($field:ident),* }) => { Recorded::$variant($inner { $($field,)* .. }) };
}

macro_rules! value {
    ($field:ident) => {
        Clone::clone($field)
    };
    ($field:ident = $converted:expr) => {
        $converted
    };
}

/// Declares [`Event`], and the match that makes one from the recorded event of the same name.
macro_rules! events {
    (
        secret { $($secret:ident,)* }
        $(
            $(#[$doc:meta])*
            $variant:ident $(($inner:ident))? {
                $($(#[$meta:meta])* $field:ident: $kind:ty $(= $converted:expr)?),* $(,)?
            }
        )*
    ) => {
        /// Something that happened. Its JSON form is one of the `events` in a reply of `run`.
        ///
        /// A *private* event is heard only by the players that it names. `luck` is always a result less
        /// its expected value, and `name` beside `robot` is the robot's.
        #[derive(Debug, Clone, PartialEq, Eq, Serialize)]
        #[serde(tag = "event", rename_all = "snake_case")]
        #[non_exhaustive]
        pub enum Event {
            $($(#[$doc])* #[non_exhaustive] $variant { $($(#[$meta])* $field: $kind,)* },)*
        }

        #[cfg(test)]
        const DOCUMENTED: &[(&str, &[&str])] = &[$((stringify!($variant), &[$(stringify!($field)),*]),)*];

        impl Event {
            /// `None` if this player may not know of it.
            #[deny(clippy::wildcard_enum_match_arm, reason = "a new event must not be published by default")]
            pub(super) fn known_to(viewer: PlayerId, event: &Recorded) -> Option<Self> {
                if !event.is_visible_to(viewer) {
                    return None;
                }
                match event {
                    $(Recorded::$secret { .. })|* => None,
                    $(pattern!($variant $(($inner))? { $($field),* }) => {
                        Some(Self::$variant { $($field: value!($field $(= $converted)?),)* })
                    })*
                }
            }
        }
    };
}

events! {
secret { StoryPlanned, Branched, ArrivalSkipped, SeasonOpened, ExhibitionOpened, CarriedOver, TonightChanged, ChangeNoted, WinterChanged, }

    /// The game began with these teams. A [`TeamId`] is a place in the list.
    TeamsDrawn { teams: Vec<Name> }
    /// A player took a seat.
    Joined { player: PlayerId, name: Name, style: Option<Style>, team: TeamId }
    /// A command took time. Private.
    Busy { player: PlayerId, until: Seconds }
    /// A player took too long, and was moved on.
    RanOutOfTime { player: PlayerId }
    /// At a server's table, the crew plays this player's turn.
    CrewStoodIn { player: PlayerId }
    /// A player left the season.
    Retired { player: PlayerId }
    /// The game is a server's standing town, and its first seat is vacant.
    TownFounded {}
    /// The newcomer who has just joined the standing town starts with this `credit` and net `worth`.
    MovedIn { player: PlayerId, name: Name, credit: Money, worth: Money }
    /// A player left the standing town. All that they had went back to the house, and their seat is vacant.
    MovedOut { player: PlayerId, name: Name }
    /// A player capped their own spending, or lifted a cap. Private.
    LimitSet { player: PlayerId, limit: Limit, today: Option<Money>, tomorrow: Option<Money> }
    /// The referee gave cash. Private.
    CashGiven { player: PlayerId, amount: Money }
    /// A Career's hardship fund gave a broke stable a stake for the day. Private.
    HardshipPaid { player: PlayerId, amount: Money }

    /// A robot came to the city.
    RobotArrived { robot: ArrivedRobot = ArrivedRobot::new(robot), place: Place }
    /// A robot left the yard or a card, for good.
    RobotLeft { robot: RobotId }
    /// A fight. Private to the challenger.
    Fought(Fight) {
        player: PlayerId,
        robot: RobotId,
        name: Name,
        opponent: RobotId,
        opponent_name: Name,
        /// The opponent's.
        maker: Maker,
        #[serde(skip_serializing_if = "Funds::is_cash")]
        funds: Funds,
        bet: Money,
        chance: Rate,
        won: bool,
        /// Includes the stake; zero for a loss.
        payout: Money,
        /// The cash that came back: the payout, less a stake that was not cash.
        paid: Money,
        /// What the fight added.
        wear: Wear,
        luck: Money,
    }
    /// The sponsor offered the day's bouts. Private.
    BoutsOffered { player: PlayerId, bouts: Vec<BoutView> = BoutView::list(bouts) }
    /// The fight just before was a bout; `purse` is zero if it was lost. Private.
    BoutFought { player: PlayerId, target: RobotId, purse: Money, luck: Money }
    /// A fight finished the quest at `index` in the day's list. Private.
    QuestDone { player: PlayerId, index: u32, quest: QuestTerms = QuestTerms::new(quest) }
    /// The house made an offer, which stands until it is answered. Private.
    OfferMade { player: PlayerId, robot: RobotId, name: Name, offer: Money }
    /// An offer was rejected, which added `wear`. Private.
    OfferRejected { player: PlayerId, robot: RobotId, name: Name, wear: Wear }
    /// An offer was accepted, and the robot went to the yard.
    RobotSold { player: PlayerId, robot: RobotId, name: Name, price: Money }
    /// A bid was accepted.
    RobotBought { player: PlayerId, robot: RobotId, name: Name, price: Money, luck: Money }
    /// A bid was rejected. Private.
    BidRejected { player: PlayerId, robot: RobotId, name: Name, penalty: Money, luck: Money }
    /// Wear was mended. Private.
    Repaired { player: PlayerId, robot: RobotId, name: Name, points: Wear, cost: Money }
    /// An upgrade or a part was fitted.
    Upgraded { player: PlayerId, robot: RobotId, name: Name, upgrade: UpgradeId, points: Power, cost: Money }

    /// A coin came to the market, or new rules changed its listing.
    CoinListed { coin: ArrivedCoin = ArrivedCoin::new(coin) }
    /// New rules dropped a coin.
    CoinDelisted { coin: Symbol }
    /// The clock moved on. The lists are of the listed coins, in the order in which they were first listed.
    Ticked { tick: Tick, prices: Vec<FinePrice>, anchors: Vec<FinePrice> }
    /// The tick just before included a sudden move of this coin.
    Shock { coin: Symbol, change: Rate }
    /// A news story or the referee moved a price.
    PriceSet { coin: Symbol, price: FinePrice }
    /// A news story broke. The new price follows.
    StoryBroke { coin: Symbol, change: Rate }
    /// The informant told of the next story. Private.
    Tipped { player: PlayerId, coin: Symbol, rises: bool, tick: Tick }
    /// An order was filled. Private.
    Traded(Trade) {
        player: PlayerId,
        coin: Symbol,
        /// Negative for a sale.
        units: Units,
        /// The cash that changed hands, fee included.
        total: Money,
        fee: Money,
        /// What the holding's cost rose by; negative for a sale.
        cost: Money,
        /// The coin's, after the order.
        price: FinePrice,
        /// The net units that orders have bought since anything else last moved the price.
        flow: Units,
    }
    /// Coins changed hands outside the market; `None` is the house. Private.
    CoinsMoved(CoinMove) {
        from: Option<PlayerId>,
        to: Option<PlayerId>,
        coin: Symbol,
        units: Units,
        /// The share of the holding's cost that went with them.
        cost: Money,
        reason: Reason,
    }
    /// A phone was stolen; `emptied` says whether the rules let its coins go with it.
    PhoneStolen { player: PlayerId, emptied: bool }

    /// An edition of a tournament opened. The robots of its card arrive next.
    TournamentOpened { edition: OpenedEdition = OpenedEdition::new(edition) }
    /// A player paid to enter a tournament.
    Entered { player: PlayerId, tournament: TournamentId, fee: Money }
    /// The fight just before was an attempt. Private.
    Attempted { player: PlayerId, tournament: TournamentId, attempt: AttemptView = AttemptView::new(attempt) }
    /// An edition closed. Its prizes follow.
    TournamentClosed {
        tournament: TournamentId,
        table: Vec<FinalRow> = table.iter().map(FinalRow::new).collect(),
    }
    /// `cash` of the `prize` was paid. The rest follows as [`Event::CoinsMoved`].
    PrizePaid { player: PlayerId, tournament: TournamentId, place: u32, prize: Money, cash: Money }

    /// A day began, and everyone got `credit`.
    DayOpened {
        day: Day,
        credit: Money,
        quests: Vec<QuestTerms> = quests.iter().map(QuestTerms::new).collect(),
        part: Option<PartView> = part.as_ref().map(PartView::new),
    }
    /// A day ended on these net worths, in seat order. Day 0 ends as the game starts.
    DayClosed { day: Day, worths: Vec<Money> }
    /// The season ended.
    SeasonEnded { standings: Vec<StandingView> = StandingView::list(standings) }

    /// The game is a Career. This and the events below happen only in one.
    DivisionFormed {}
    /// These players are to refit, in this order, for the matches of `stage`. The first of each
    /// fixture declares first.
    RefitOpened {
        stage: Stage = Stage::new(*stage),
        players: Vec<PlayerId>,
        fixtures: Vec<[PlayerId; 2]>,
        shop: Vec<ShopItemView> = shop.iter().map(ShopItemView::new).collect(),
    }
    /// A player's robots were mended for a playoff, but for the wear that their gadgets need.
    StableMended { player: PlayerId }
    /// A robot's weapon or gadgets changed to these.
    Rebuilt { player: PlayerId, robot: RobotId, build: BuildView = BuildView::new(build) }
    /// A refit left these gadgets in the locker. Private.
    LockerChanged { player: PlayerId, locker: Vec<GadgetView> = GadgetView::list(locker) }
    /// A gadget came into the locker. Private.
    GadgetGained { player: PlayerId, gadget: GadgetView = GadgetView::new(gadget), source: GadgetSource }
    /// A gadget was sold out of the locker. Private.
    GadgetSold { player: PlayerId, gadget: GadgetView = GadgetView::new(gadget), price: Money }
    /// A second copy tuned the first, or was sold for `refund` if that was tuned already. Private.
    CopiesMerged { player: PlayerId, gadget: GadgetId, refund: Money }
    /// Two gadgets were fused by a recipe. Private.
    Fused { player: PlayerId, from: [GadgetId; 2], legend: GadgetView = GadgetView::new(legend) }
    /// Cash was paid. Private.
    Purchased { player: PlayerId, what: Purchase, cost: Money }
    /// A player named their team.
    LinedUp { player: PlayerId, robots: Vec<RobotId> }
    /// A player gave one of their robots this name.
    RobotRenamed { player: PlayerId, robot: RobotId, name: Name }
    /// A player ended their refit.
    Readied { player: PlayerId }
    /// Night fell on an offer that was not answered. Private.
    OfferLapsed { player: PlayerId, robot: RobotId }
    /// The matches between these pairs began. The first of each declares first.
    MatchesBegan {
        stage: Stage = Stage::new(*stage),
        matches: Vec<[PlayerId; 2]> = matches.iter().map(|played| played.players()).collect(),
    }
    /// A player made the first pick of a round. A holder without a boost is not asked, and has no such event.
    Declared { player: PlayerId, robot: RobotId, boost: bool }
    /// The other side answered, and the round was fought.
    RoundFought { players: [PlayerId; 2], robots: [RobotId; 2], round: RoundView = RoundView::new(round, players) }
    /// A match went into the table, and its wear was dealt out.
    MatchEnded {
        result: ResultView = ResultView::new(result),
        tolls: Vec<TollView> = tolls.iter().map(TollView::new).collect(),
    }
    /// A player was dealt a draft. Private.
    DraftDealt { player: PlayerId, cards: Vec<CardView> = CardView::list(cards) }
    /// These players are to draft, in this order.
    DraftOpened { players: Vec<PlayerId> }
    /// In an exhibition, a player took this card from the pack.
    TakenFromPack { player: PlayerId, gadget: GadgetView = GadgetView::new(gadget) }
    /// A player ended their draft; `cash` is zero if they took a gadget. Private.
    Drafted { player: PlayerId, cash: Money }

    /// A day comes before the matches of `stage`. The first of each fixture declares first.
    StageOpened { stage: Stage = Stage::new(*stage), fixtures: Vec<[PlayerId; 2]> }
    /// The day's map was drawn; the view has it. The robots of its stops arrive next.
    TownOpened {}
    /// A player took a stop. Private until its row closes.
    Visited { player: PlayerId, stop: StopId }
    /// The command was one of the visit's choices. Private.
    ChoiceMade { player: PlayerId }
    /// Everyone has walked a row, and went to these stops.
    RowClosed { visits: Vec<VisitView> = VisitView::list(visits) }
    /// The book now knows of so many wins of this robot. Private.
    BookLearnt { player: PlayerId, robot: RobotId, fame: u32 }
    /// A robot's power and wear changed by so much, either way. Private.
    RobotAltered { player: PlayerId, robot: RobotId, power: Power, wear: Wear }
    /// Cash came in. Private.
    Earned { player: PlayerId, amount: Money, from: Income }
    /// A bid waits for the row to close, and its amount has left the cash until then. Private.
    BidSealed { player: PlayerId, robot: RobotId, amount: Money }
    /// The amount of a sealed bid came back. Unless it was `lost_to` a higher one, the bid is tried next. Private.
    BidReturned { player: PlayerId, robot: RobotId, amount: Money, lost_to: Option<PlayerId> }
    /// An answer was given. Unless a gamble failed, it `is_lucky`. What it came to follows. Private.
    Answered { player: PlayerId, stop: StopId, answer: u32, is_lucky: bool }
    /// A contract was signed for tonight. Private.
    Signed { player: PlayerId, contract: ContractId }
    /// Its reward or its forfeit follows. Private.
    ContractEnded { player: PlayerId, contract: ContractId, is_kept: bool }
    /// The exact chance of the match, with best play on both sides. Private.
    DryRunMade { player: PlayerId, chance: Rate }
    /// The events just before took back a change of the refit, and the price of a sale was `repaid`. Private.
    ChangeUndone { player: PlayerId, repaid: Money }
    /// The winter's choices are open; the view has them.
    WinterOpened {}
    /// A perk was bought, or carried into a new season. Private.
    PerkGained { player: PlayerId, perk: PerkId }
}

#[cfg(test)]
mod tests;
