//! The winter's three choices, as both front ends show them, and the way on to the next season.

pub mod heirs;
pub mod perks;
pub mod truck;

use crate::domain::career::progress::Sequel;
use crate::domain::command::Command;
use crate::domain::ids::Tier;
use crate::domain::rules::{CareerRules, Rules};
use crate::domain::view::View;
use crate::game::Game;
use crate::session::player_move::{Confirmation, Next, Risk};
use crate::text::{Text, say};

/// What is known in the winter of the season that follows. All that is chosen now is told at its scale.
pub struct NextSeason {
    pub is_promoted: bool,
    pub tier: Tier,
    /// Without its twist, which is not drawn yet, and may change neither the cap nor the winter.
    pub rules: Rules,
}

impl NextSeason {
    /// `None` unless the game is between two seasons.
    pub fn after(game: &Game) -> Option<Self> {
        let progress = game.world().progress().filter(|_| game.world().is_between_seasons())?;
        let is_promoted = game.world().sequel() == Some(Sequel::Promoted);
        let tier = Tier(progress.tier.0 + u32::from(is_promoted));
        let rules = game.career_rules().for_season(progress.level, tier, None).ok()?;
        Some(Self { is_promoted, tier, rules })
    }

    pub fn career(&self) -> &CareerRules {
        self.rules.career.as_deref().expect("a Career's season has a `career` table")
    }
}

/// Starts the next season. It asks first only if a perk could still be bought, or a gadget still be packed.
pub fn leave(view: &View, text: &Text) -> Next {
    let options = view.options();
    let mut items = Vec::new();
    if options.iter().any(|option| matches!(option, Command::BuyPerk { .. })) {
        let [cash, price] = [view.me().cash, view.perk_price().unwrap_or_default()];
        items.push(say!(text, "winter-unspent", cash = text.money_whole(cash), price = price));
    }
    if options.iter().any(|option| matches!(option, Command::Pack { .. })) {
        items.push(say!(text, "winter-room-unused", room = truck::room(view)));
    }
    if items.is_empty() {
        return Command::Ready {}.into();
    }
    Next::Confirm(Confirmation {
        risk: Risk::LeavingTheWinter,
        title: say!(text, "title-leave-winter"),
        warning: say!(text, "winter-no-way-back"),
        items,
        player_move: Command::Ready {}.into(),
    })
}

/// One of the viewer's choices in a line, once it has been made.
pub fn tell(command: &Command, view: &View, next: &NextSeason, text: &Text) -> Option<String> {
    let name_of = |gadget| text.gadget_name(gadget, next.career());
    Some(match *command {
        Command::BuyPerk { perk } => {
            let perk = perks::PerkCard::of(perk, view, &next.rules, text)?;
            say!(text, "perk-bought", name = perk.name, benefit = perk.benefit)
        }
        Command::Pack { gadget } => say!(text, "truck-packs", gadget = name_of(gadget)),
        Command::Unpack { gadget } => say!(text, "truck-leaves", gadget = name_of(gadget)),
        Command::RetireRobot { .. } => heirs::chosen(view, text)?,
        _ => return None,
    })
}
