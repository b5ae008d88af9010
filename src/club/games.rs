//! A new game for a table's roll.

use rand::RngExt;
use rand_chacha::ChaCha20Rng;

use super::roll::Roll;
use super::{Club, Denied, Kind};
use crate::domain::career::exhibition::Side;
use crate::domain::career::shared_stable::SharedStable;
use crate::domain::ids::{Name, Seed};
use crate::domain::rules::Rules;
use crate::game::Game;
use crate::session::start::{Challenge, daily_options};

pub struct HouseRules {
    classic: Rules,
    career: Rules,
}

impl HouseRules {
    pub fn with(own: Option<Rules>) -> Self {
        match own {
            Some(career) if career.career.is_some() => Self { classic: Rules::default(), career },
            classic => Self { classic: classic.unwrap_or_default(), career: Rules::career() },
        }
    }

    pub fn allow(&self, stable: &SharedStable) -> bool {
        self.career.career.as_deref().is_some_and(|career| stable.check(career).is_ok())
    }
}

/// As long as the dice can use. A fresh seed at home is short enough to find by trying them all.
pub fn secret_seed() -> Seed {
    Seed::from(rand::make_rng::<ChaCha20Rng>().random::<u64>())
}

impl Club {
    pub(super) fn deal(&self, roll: &Roll) -> Result<Game, Denied> {
        let HouseRules { classic, career } = &self.0.rules;
        let names: Vec<Name> = roll.entrants.iter().map(|entrant| entrant.name.clone()).collect();
        let game = match roll.kind {
            Kind::Season => Game::career_among(secret_seed(), &names, career.clone()).ok(),
            Kind::Week => Game::classic_among(secret_seed(), &names, classic.clone()).ok(),
            Kind::Town => Game::standing_town(secret_seed(), classic.clone()).ok(),
            Kind::Draft | Kind::Challenge => {
                sides(roll).and_then(|sides| Game::exhibition(secret_seed(), sides, career).ok())
            }
            Kind::Daily(challenge) => {
                let (date, name) = (roll.date(), names.into_iter().next().unwrap_or_default());
                let seed = self.consult(|records| records.daily_seed(&date, challenge, secret_seed()))?;
                match challenge {
                    Challenge::Classic => Some(Game::new(seed, name, classic.clone())),
                    Challenge::Career => {
                        let options = daily_options(&seed, career);
                        Game::career(seed, name, career.clone(), options).ok()
                    }
                }
            }
        };
        game.ok_or(Denied::Unplayable)
    }
}

fn sides(roll: &Roll) -> Option<[Side; 2]> {
    let pair: &[_; 2] = roll.entrants.as_slice().try_into().ok()?;
    Some(pair.clone().map(|entrant| Side::new(entrant.name, entrant.stable, false)))
}
