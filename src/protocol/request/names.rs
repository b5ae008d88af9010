//! Finds the coin, tournament, upgrade, maker, gadget, weapon, contract or perk that a request means.

use strum::VariantArray;

use super::Rejection;
use crate::domain::career::build::Weapon;
use crate::domain::career::town::Stock;
use crate::game::Game;
use crate::store::spelling::{Meant, ambiguity, meant, nearest, suggestion};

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
        "gadget" | "replacing" | "with" => {
            let gadgets = rules.career.iter().flat_map(|career| &career.gadgets);
            let listed = gadgets.map(|one| (one.id.as_str(), one.name.as_str()));
            ("unknown_gadget", listed.chain(gadgets_at_hand(game).map(|id| (id, id))).collect())
        }
        "contract" => {
            let contracts = rules.town().into_iter().flat_map(|town| &town.contracts);
            ("contract_not_on_offer", contracts.map(|one| (one.id.as_str(), one.name.en.as_str())).collect())
        }
        "perk" => {
            let perks = rules.town().into_iter().flat_map(|town| &town.winter.perks);
            ("perk_not_on_offer", perks.map(|one| (one.id.as_str(), one.name.en.as_str())).collect())
        }
        "weapon" => ("bad_request", Weapon::VARIANTS.iter().map(|one| (one.into(), one.into())).collect()),
        _ => return Ok(None),
    };
    let ids: Vec<&str> = known.iter().map(|&(id, _)| id).collect();
    match meant(word, known.into_iter()) {
        Meant::One(id) => Ok((id != word).then_some(id)),
        Meant::Nothing if key == "weapon" => {
            let mend = suggestion(word, &ids);
            Err(Rejection::new(code, format_args!("In `weapon`: `{word:.40}` is not a weapon; {mend}")))
        }
        // There are too many of these to list, so the rules' own refusal does if none is near.
        Meant::Nothing => match (one_of_many(key), nearest(word, &ids)) {
            (Some(thing), Some(id)) => {
                Err(Rejection::new(code, format_args!("`{word:.40}` is no {thing}; did you mean `{id}`?")))
            }
            _ => Ok(None),
        },
        Meant::Several(ids) => Err(Rejection::new(code, ambiguity(word, &ids))),
    }
}

fn one_of_many(key: &str) -> Option<&str> {
    match key {
        "gadget" | "replacing" | "with" => Some("gadget"),
        "contract" | "perk" => Some(key),
        _ => None,
    }
}

/// Those that the player holds or is offered, which rules adopted since may lack.
fn gadgets_at_hand(game: &Game) -> impl Iterator<Item = &str> {
    let view = game.current_view();
    let (me, shop) = (view.me(), game.world().division.iter().flat_map(|division| &division.shop));
    let wares = view.call().map_or(&[][..], |(_, stop)| match &stop.stock {
        Stock::Wares(wares) => wares,
        _ => &[],
    });
    let fitted = me.robots.iter().flat_map(|robot| &robot.build.gadgets);
    let drafted = me.stable.draft.iter().map(|card| &card.gadget);
    let own = fitted.chain(&me.stable.locker).chain(drafted).map(|owned| owned.id.as_str());
    own.chain(shop.chain(wares).map(|item| item.gadget.as_str()))
}

/// The fields that [`true_id`] reads.
pub const KEYS: [&str; 10] =
    ["coin", "tournament", "upgrade", "maker", "gadget", "replacing", "with", "weapon", "contract", "perk"];
