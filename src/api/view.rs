//! The whole of what one player may know.

use serde::Serialize;

use super::career::CareerView;
use super::market::{CoinView, TipView};
use super::players::{Me, PlayerView, StandingView};
use super::quests::QuestView;
use super::robots::{BoutView, NightShopView, RobotView, UpgradeView};
use super::tournaments::TournamentView;
use crate::domain::ids::{RobotId, Symbol, TournamentId};
use crate::domain::seats::{Awaited, Decision};
use crate::domain::time::{Day, Seconds, Tick};
use crate::domain::view::View as SeatView;

/// A copy of all that one player may know at one moment. Its JSON form is `run`'s `view`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct View {
    pub day: Day,
    /// The length of the season; 0 is endless.
    pub days: u32,
    pub tick: Tick,
    /// Since the start of the game.
    pub second: Seconds,
    pub seconds_left_today: Seconds,
    pub over: bool,
    /// What this player must decide now; `None` if it is another's turn, or the game is over.
    pub awaiting: Option<Decision>,
    /// `None` in Classic.
    #[serde(flatten)]
    pub career: Option<CareerView>,
    pub me: Me,
    /// In seat order.
    pub players: Vec<PlayerView>,
    /// Best first: by net worth, or in a Career by the playoffs and then the table.
    pub standings: Vec<StandingView>,
    /// Everyone's, by id.
    pub robots: Vec<RobotView>,
    /// Those that the sponsor still offers this player today.
    pub bouts: Vec<BoutView>,
    /// Those published so far.
    pub upgrades: Vec<UpgradeView>,
    pub night_shop: Option<NightShopView>,
    /// The listed ones.
    pub coins: Vec<CoinView>,
    /// The next news story, if this player paid to know it.
    pub tip: Option<TipView>,
    /// Today's.
    pub quests: Vec<QuestView>,
    pub tournaments: Vec<TournamentView>,
}

impl View {
    pub(super) fn new(seat: &SeatView, awaited: Option<Awaited>) -> Self {
        let my_turn = awaited.filter(|awaited| awaited.player == seat.me().id);
        Self {
            day: seat.day(),
            days: seat.rules().season.days,
            tick: seat.tick(),
            second: seat.now(),
            seconds_left_today: seat.left_today(),
            over: seat.is_over() && seat.decision() != Decision::NextSeason,
            awaiting: my_turn.map(|awaited| awaited.decision),
            career: CareerView::new(seat),
            me: Me::new(seat),
            players: PlayerView::all(seat),
            standings: StandingView::list(&seat.standings()),
            robots: RobotView::all(seat),
            bouts: BoutView::list(&seat.me().bouts),
            upgrades: UpgradeView::published(seat),
            night_shop: NightShopView::today(seat),
            coins: seat.exchange().books().map(CoinView::new).collect(),
            tip: seat.tip().map(TipView::new),
            quests: QuestView::today(seat),
            tournaments: TournamentView::all(seat),
        }
    }

    /// This player's own robots.
    pub fn my_robots(&self) -> impl Iterator<Item = &RobotView> {
        self.robots.iter().filter(|robot| robot.owner == Some(self.me.id))
    }

    /// Anyone's robot, unless it has left the city.
    pub fn robot(&self, id: RobotId) -> Option<&RobotView> {
        self.robots.iter().find(|robot| robot.id == id)
    }

    /// A coin, unless it is unknown or delisted.
    pub fn coin(&self, symbol: Symbol) -> Option<&CoinView> {
        self.coins.iter().find(|coin| coin.symbol == symbol)
    }

    /// A tournament, whether or not it is open.
    pub fn tournament(&self, id: TournamentId) -> Option<&TournamentView> {
        self.tournaments.iter().find(|tournament| tournament.id == id)
    }
}
