//! What a Career adds to a view. Lockers and drafts are read only from the viewer's own stable.

pub mod build;
pub mod deals;
pub mod division;
pub mod edge;
pub mod grid;
pub mod holdings;
pub mod ring;
pub mod team;
pub mod tonight;
pub mod town;
pub mod winter;

use serde::Serialize;

use build::{CardView, GadgetView, ShopItemView};
use division::{DivisionRow, ResultView, Stage};
use grid::GridView;
use ring::MatchView;
use team::{ChampionView, HouseRuleView, TeamView};
use tonight::{DryRunsView, PurseView, TonightView};
use town::{MyVisit, StopView};
use winter::WinterView;

use crate::domain::career::progress::Sequel;
use crate::domain::ids::{AbilityId, PerkId, PlayerId, RobotId, TwistId};
use crate::domain::robots::Robot;
use crate::domain::seats::Decision;
use crate::domain::units::{Money, Power, Rate, Wear};
use crate::domain::view::View as SeatView;

/// The part of a view that only a Career has. In JSON, its fields are the view's own.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct CareerView {
    /// From 1.
    pub season: u32,
    /// From 1, the lightest.
    pub division: u32,
    pub level: u32,
    /// The season by which the career must be won.
    pub last_season: u32,
    /// This season's. The game's rules already have it worked in.
    pub twist: Option<TwistId>,
    /// Who goes up, once the final has been played.
    pub promoted: Vec<PlayerId>,
    /// Only the final of the top division wins a career. For this season's final, see `champion`.
    pub career_won: bool,
    /// Who won this season's final.
    pub champion: Option<PlayerId>,
    /// The rival who is in this division in every season, if it has one.
    pub division_champion: Option<ChampionView>,
    /// This season's, each with the stage that has it.
    pub house_rules: Vec<HouseRuleView>,
    /// That of the match which is being played, or comes next.
    pub house_rule: Option<AbilityId>,
    /// The matches that are being prepared for or played; in a draft, those just played.
    pub stage: Stage,
    /// The stops still to be taken today; 0 at night.
    pub actions_left: u32,
    /// The latest day's map, row by row. It is empty before a season's first morning.
    pub town: Vec<StopView>,
    /// `None` unless the viewer is at a stop.
    pub visit: Option<MyVisit>,
    /// How far the viewer may build a robot up today.
    pub power_cap: Power,
    pub purse: PurseView,
    pub tonight: TonightView,
    /// Tonight's rival has scouted the viewer, who may only fill empty slots at the refit.
    pub pinned: bool,
    pub dry_runs: DryRunsView,
    /// During a refit that a match follows.
    pub grid: Option<GridView>,
    /// The viewer's, in the order in which they were bought.
    pub perks: Vec<PerkId>,
    /// `None` but between two seasons.
    pub winter: Option<WinterView>,
    pub book: BookView,
    pub crew: CrewView,
    /// The viewer's spare gadgets.
    pub locker: Vec<GadgetView>,
    /// The viewer's cards, during a draft.
    pub draft: Vec<CardView>,
    /// Of new cards, during a draft.
    pub fresh_price: Option<Money>,
    /// What the viewer may still buy during a refit. It is empty in a game with a town, whose dealers sell instead.
    pub shop: Vec<ShopItemView>,
    /// The robots that the viewer would field now.
    pub line_up: Vec<RobotId>,
    /// Of those robots.
    #[serde(flatten)]
    pub team: TeamView,
    /// `None` during the matches, on a night off, and once out of the playoffs.
    pub next_opponent: Option<OpponentView>,
    /// The viewer's, while the matches are being played.
    #[serde(rename = "match")]
    pub current_match: Option<MatchView>,
    /// Best first.
    pub table: Vec<DivisionRow>,
    /// Every match of the season, in order.
    pub results: Vec<ResultView>,
}

impl CareerView {
    /// `None` in Classic.
    pub(super) fn new(seat: &SeatView) -> Option<Self> {
        let (career, division, me) = (seat.career()?, seat.division()?, seat.me());
        let is_in = |decision| seat.decision() == decision && !seat.is_over();
        let on_sale = |gadget| is_in(Decision::Refit) && !me.stable.bought.contains(&gadget);
        Some(Self {
            season: seat.progress().map_or(1, |progress| progress.season().0),
            division: seat.progress().map_or(1, |progress| progress.tier.0),
            level: seat.progress().map_or(1, |progress| progress.level.0),
            last_season: seat.progress().map_or(1, |progress| progress.last_season.0),
            twist: seat.progress().and_then(|progress| progress.twist),
            promoted: division.promoted(seat.players().len() as u32),
            career_won: seat.sequel() == Some(Sequel::CareerWon),
            champion: division.champion(),
            division_champion: ChampionView::new(seat),
            house_rules: HouseRuleView::all(seat),
            house_rule: seat
                .next_stage()
                .filter(|_| !seat.is_over())
                .and_then(|stage| division.house_rule_at(stage)),
            stage: Stage::new(division.stage),
            actions_left: if is_in(Decision::Action) { seat.actions_left() } else { 0 },
            town: StopView::all(seat),
            visit: MyVisit::new(seat),
            power_cap: seat.power_cap_on(seat.day()),
            purse: PurseView::new(seat),
            tonight: TonightView::new(seat)?,
            pinned: seat.is_pinned(),
            dry_runs: DryRunsView::new(seat),
            grid: if is_in(Decision::Refit) { seat.grid().map(GridView::new) } else { None },
            perks: me.stable.perks.clone(),
            winter: WinterView::new(seat),
            book: BookView {
                wins_today: me.today.wins,
                learns_in: career.book.learns_in,
                cap: career.book.cap,
                bet_on: me.stable.bet_on_today.clone(),
            },
            crew: CrewView {
                points_left: seat.crew_points_left()?,
                points: seat.crew_capacity()?,
                hands: me.stable.hands,
            },
            locker: GadgetView::list(&me.stable.locker),
            draft: CardView::in_hand(seat),
            fresh_price: seat.fresh_price().filter(|_| is_in(Decision::Draft) && seat.exhibition().is_none()),
            shop: division.shop.iter().filter(|item| on_sale(item.gadget)).map(ShopItemView::new).collect(),
            line_up: ids(me.team()),
            team: TeamView::mine(seat)?,
            next_opponent: if is_in(Decision::Match) { None } else { OpponentView::next(seat) },
            current_match: if is_in(Decision::Match) { MatchView::new(seat) } else { None },
            table: (1..).zip(seat.division_table()).map(|(rank, row)| DivisionRow::new(rank, row)).collect(),
            results: division.results.iter().map(ResultView::new).collect(),
        })
    }
}

fn ids<'a>(robots: impl IntoIterator<Item = &'a Robot>) -> Vec<RobotId> {
    robots.into_iter().map(|robot| robot.id).collect()
}

/// How the bookmaker takes the viewer, before any gadget or perk of theirs.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct BookView {
    pub wins_today: u32,
    /// Once a robot's `fame` is this high, it pays fair odds on that robot until the winter.
    pub learns_in: u32,
    /// On a payout, stake included. Each bout of a bookmaker has a share of it.
    pub cap: Money,
    /// The opponents on which it has taken today's one bet.
    pub bet_on: Vec<RobotId>,
}

/// The viewer's mechanics.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct CrewView {
    /// The wear that they can still mend today.
    pub points_left: Wear,
    /// In a whole day.
    pub points: Wear,
    /// Hired beyond the first crew.
    pub hands: u32,
}

/// The stable that the viewer meets next.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct OpponentView {
    pub player: PlayerId,
    /// The robots that it would field now.
    pub line_up: Vec<RobotId>,
    /// Of those robots.
    #[serde(flatten)]
    pub team: TeamView,
    pub viewer_declares_first: bool,
    /// More or fewer than the rules and its gadgets give.
    pub boosts: i32,
    /// What its team fights at beyond its usual power.
    pub form: Rate,
    /// The viewer's, if the match began now and both sides played their best. `None` unless the rules set
    /// `career.forecast`; a dry run tells it.
    pub chance: Option<Rate>,
}

impl OpponentView {
    fn next(seat: &SeatView) -> Option<Self> {
        let [red, blue] = seat.next_fixture()?;
        let viewer_declares_first = red == seat.me().id;
        let player = if viewer_declares_first { blue } else { red };
        let bench = seat.bench_of(player)?;
        let chance = if seat.career()?.forecast { seat.forecast() } else { None };
        let (boosts, form) = (bench.record.boosts, bench.record.form);
        let team = TeamView::new(&bench, seat.career()?);
        Some(Self { player, line_up: ids(&bench.robots), team, viewer_declares_first, boosts, form, chance })
    }
}
