//! Who may know of an event.

use super::{Event, Fight, Trade};
use crate::domain::ids::PlayerId;

impl Event {
    /// Whether a player may know of this. Others' cash and wallets, and tomorrow's news, are private.
    #[deny(clippy::wildcard_enum_match_arm, reason = "a new event must not be public by default")]
    pub fn is_visible_to(&self, viewer: PlayerId) -> bool {
        match self {
            Self::StoryPlanned { .. } | Self::Branched { .. } | Self::ArrivalSkipped => false,
            Self::Fought(Fight { player, .. })
            | Self::Traded(Trade { player, .. })
            | Self::Busy { player, .. }
            | Self::LimitSet { player, .. }
            | Self::CashGiven { player, .. }
            | Self::HardshipPaid { player, .. }
            | Self::BoutsOffered { player, .. }
            | Self::BoutFought { player, .. }
            | Self::QuestDone { player, .. }
            | Self::OfferMade { player, .. }
            | Self::OfferRejected { player, .. }
            | Self::BidRejected { player, .. }
            | Self::Repaired { player, .. }
            | Self::Attempted { player, .. }
            | Self::LockerChanged { player, .. }
            | Self::CarriedOver { player, .. }
            | Self::GadgetGained { player, .. }
            | Self::GadgetSold { player, .. }
            | Self::CopiesMerged { player, .. }
            | Self::Fused { player, .. }
            | Self::Purchased { player, .. }
            | Self::OfferLapsed { player, .. }
            | Self::DraftDealt { player, .. }
            | Self::Drafted { player, .. }
            | Self::Visited { player, .. }
            | Self::ChoiceMade { player }
            | Self::BookLearnt { player, .. }
            | Self::RobotAltered { player, .. }
            | Self::Earned { player, .. }
            | Self::BidSealed { player, .. }
            | Self::BidReturned { player, .. }
            | Self::Answered { player, .. }
            | Self::Signed { player, .. }
            | Self::ContractEnded { player, .. }
            | Self::TonightChanged { player, .. }
            | Self::DryRunMade { player, .. }
            | Self::ChangeNoted { player, .. }
            | Self::ChangeUndone { player, .. }
            | Self::WinterChanged { player, .. }
            | Self::PerkGained { player, .. }
            | Self::Tipped { player, .. } => *player == viewer,
            Self::CoinsMoved(moved) => moved.from == Some(viewer) || moved.to == Some(viewer),
            Self::TeamsDrawn { .. }
            | Self::Joined { .. }
            | Self::RanOutOfTime { .. }
            | Self::CrewStoodIn { .. }
            | Self::TownFounded
            | Self::MovedIn { .. }
            | Self::MovedOut { .. }
            | Self::Retired { .. }
            | Self::RobotArrived { .. }
            | Self::RobotLeft { .. }
            | Self::RobotSold { .. }
            | Self::RobotBought { .. }
            | Self::Upgraded { .. }
            | Self::CoinListed { .. }
            | Self::CoinDelisted { .. }
            | Self::Ticked { .. }
            | Self::Shock { .. }
            | Self::PriceSet { .. }
            | Self::StoryBroke { .. }
            | Self::PhoneStolen { .. }
            | Self::TournamentOpened { .. }
            | Self::Entered { .. }
            | Self::TournamentClosed { .. }
            | Self::PrizePaid { .. }
            | Self::DayOpened { .. }
            | Self::DayClosed { .. }
            | Self::SeasonEnded { .. }
            | Self::DivisionFormed
            | Self::SeasonOpened { .. }
            | Self::ExhibitionOpened { .. }
            | Self::RefitOpened { .. }
            | Self::StableMended { .. }
            | Self::Rebuilt { .. }
            | Self::LinedUp { .. }
            | Self::RobotRenamed { .. }
            | Self::Readied { .. }
            | Self::MatchesBegan { .. }
            | Self::Declared { .. }
            | Self::RoundFought { .. }
            | Self::MatchEnded { .. }
            | Self::TakenFromPack { .. }
            | Self::StageOpened { .. }
            | Self::TownOpened { .. }
            | Self::RowClosed { .. }
            | Self::WinterOpened { .. }
            | Self::DraftOpened { .. } => true,
        }
    }
}
