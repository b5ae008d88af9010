//! What a player's earlier Careers leave to a new one: the things that are still closed, and their last winning stable.

use super::guests::{self, Guest};
use super::newcomers::{Growth, Newcomers};
use super::progress::Progress;
use super::roster::RosterEntry;
use super::shared_stable::SharedStable;
use crate::domain::ids::{Name, RivalId, Tier};
use crate::domain::rules::{CareerRules, Content, Rival, Style};

const ID: &str = "last-winner";
const NAME: &str = "The Old Guard";
const FACE: &str = "(*_*)";

/// The default has everything open, and the rules' own champions.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Legacy {
    pub closed: Content,
    pub last_winner: Option<SharedStable>,
}

impl RivalId {
    pub(crate) fn is_the_last_winners(self) -> bool {
        self.as_str() == ID
    }
}

impl Legacy {
    /// As a Career took it up.
    pub fn of(progress: &Progress) -> Self {
        let last_winner = progress.last_winner.as_ref().map(|winner| winner.stable.clone());
        Self { closed: progress.closed.clone(), last_winner }
    }

    /// Nothing is closed that no feat opens, and a stable that these rules do not allow stays at home.
    pub(super) fn pass_to(&self, progress: &mut Progress, player: &Name, career: &CareerRules) {
        progress.closed = self.closed.shared_with(&career.closed_at_first());
        let stable = self.last_winner.clone().filter(|stable| stable.check(career).is_ok());
        progress.last_winner = stable.map(|stable| {
            let others = progress.cast(&career.ladder).map(|rival| rival.name.clone());
            let taken = Vec::from_iter(others.chain([player.clone()]));
            let fitted = stable.robots.iter().flat_map(|robot| &robot.build.gadgets);
            let rival = Rival {
                id: ID.parse().unwrap_or_default(),
                name: NAME.parse::<Name>().unwrap_or_default().unlike(&taken),
                face: FACE.parse().unwrap_or_default(),
                family: guests::favourite_family(&stable, career),
                style: Style::AllRounder,
                division: career.ladder.top_tier(),
                voice: None,
                signature: fitted.map(|owned| owned.id).collect(),
            };
            Box::new(Guest { rival, stable })
        });
    }
}

impl Newcomers<'_> {
    /// With a newcomer's power, since the cap starts each season low, and with every gadget where it was.
    pub fn last_winner(&mut self, winner: &Guest, tier: Tier, growth: Growth) -> RosterEntry {
        let (own, _) = winner.stable.moved_to(tier, self.rules, self.career);
        let mut entry = self.guest(winner, tier, growth);
        entry.robots.truncate(own.len());
        for (robot, own) in entry.robots.iter_mut().zip(own) {
            robot.build = own.build;
        }
        entry
    }
}
