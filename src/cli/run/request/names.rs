//! Finds the coin, tournament, upgrade, maker, gadget or weapon that a request means.

use strum::VariantArray;

use super::Rejection;
use crate::domain::career::build::Weapon;
use crate::game::Game;
use crate::store::spelling::{Meant, meant, suggestion};

/// The true id for the word in this field, if the field names something and the word is not its id already.
pub fn true_id<'a>(game: &'a Game, key: &str, word: &str) -> Result<Option<&'a str>, Rejection> {
    let (rules, world) = (game.rules(), game.world());
    let (code, known): (_, Vec<(&str, &str)>) = match key {
        "coin" => {
            let listed = rules.coins.iter().map(|coin| (coin.symbol.as_str(), coin.name.as_str()));
            let ever_listed =
                world.market.coins.iter().map(|coin| (coin.symbol.as_str(), coin.symbol.as_str()));
            ("unknown_coin", listed.chain(ever_listed).collect())
        }
        "tournament" => {
            let all = rules.tournaments.iter().chain(world.editions.iter().map(|edition| &edition.rules));
            ("unknown_tournament", all.map(|one| (one.id.as_str(), one.name.as_str())).collect())
        }
        "upgrade" => (
            "unknown_upgrade",
            rules.upgrades.iter().map(|one| (one.id.as_str(), one.name.as_str())).collect(),
        ),
        "maker" => (
            "bad_request",
            rules.robots.makers.iter().map(|one| (one.name.as_str(), one.name.as_str())).collect(),
        ),
        "gadget" | "replacing" => {
            let gadgets = rules.career.iter().flat_map(|career| &career.gadgets);
            ("unknown_gadget", gadgets.map(|one| (one.id.as_str(), one.name.as_str())).collect())
        }
        "weapon" => ("bad_request", weapons().map(|weapon| (weapon, weapon)).collect()),
        _ => return Ok(None),
    };
    match meant(word, known.into_iter()) {
        Meant::One(id) => Ok((id != word).then_some(id)),
        Meant::Nothing if key == "weapon" => {
            let mend = suggestion(word, &Vec::from_iter(weapons()));
            Err(Rejection::new(code, format_args!("In `weapon`: `{word:.40}` is not a weapon; {mend}")))
        }
        Meant::Nothing => Ok(None),
        Meant::Several(ids) => {
            let choices = ids.join("` or `");
            Err(Rejection::new(
                code,
                format_args!("`{word}` could be `{choices}`. Write one of those exactly."),
            ))
        }
    }
}

fn weapons() -> impl Iterator<Item = &'static str> {
    Weapon::VARIANTS.iter().map(Into::into)
}

/// The fields that [`true_id`] reads.
pub const KEYS: [&str; 7] = ["coin", "tournament", "upgrade", "maker", "gadget", "replacing", "weapon"];
