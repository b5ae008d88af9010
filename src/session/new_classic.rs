//! The house rules that a new Classic game can have without a rules file, and the file for all the others.

use std::path::Path;

use strum::VariantArray;

use super::questions::{Answers, Choice, Place, Questions, Typing};
use crate::domain::ids::Symbol;
use crate::domain::rules::{Difficulty, Preset, Rules, WalletMode};
use crate::domain::units::Rate;
use crate::store::{Home, rules_file};
use crate::text::{Text, say};

/// As multiples of the rules' own.
const VOLATILITIES: [Rate; 4] = [Rate::percent(50), Rate::ONE, Rate::whole(2), Rate::whole(4)];

/// Its first answers change nothing.
pub struct HouseRules {
    volatility: Choice<Rate>,
    wallet: Choice<WalletMode>,
    delisted: Choice<Option<Symbol>>,
    /// A visitor to a server meets no file.
    file: Option<Typing>,
}

impl HouseRules {
    /// Adds its questions to a form.
    pub fn ask(questions: &mut Questions, home: &Home, text: &Text) -> Self {
        let volatilities = VOLATILITIES.map(|factor| (text.times(factor), factor));
        let wallets = WalletMode::VARIANTS
            .iter()
            .map(|&mode| (say!(text, "wallet-mode", device = mode == WalletMode::Device), mode));
        let coins =
            Rules::default().coins.into_iter().map(|coin| (coin.symbol.to_string(), Some(coin.symbol)));
        let coins = [(say!(text, "delisted-none"), None)].into_iter().chain(coins);
        Self {
            volatility: questions.choice(say!(text, "entry-volatility"), volatilities, Some(Rate::ONE)),
            wallet: questions.choice(say!(text, "entry-wallet"), wallets, None),
            delisted: questions.choice(say!(text, "entry-delisted"), coins, None),
            file: (!home.is_hosted()).then(|| questions.code(say!(text, "entry-rules-file"))),
        }
    }

    /// What one of its questions is about.
    pub fn about(&self, place: Place, text: &Text) -> Option<String> {
        let about = match place {
            _ if place == self.volatility.place() => say!(text, "about-volatility"),
            _ if place == self.wallet.place() => say!(text, "about-wallet"),
            _ if place == self.delisted.place() => say!(text, "about-delisted"),
            _ if Some(place) == self.file.map(Typing::place) => say!(text, "about-rules-file"),
            _ => return None,
        };
        Some(format!("{about} {}", say!(text, "about-house-rules")))
    }

    /// The preset, then the file, then the other answers. The error is for the player.
    pub fn rules(
        &self,
        answers: &Answers,
        preset: Preset,
        difficulty: Difficulty,
        text: &Text,
    ) -> Result<Rules, String> {
        // A file that is dragged into a terminal comes in quotes.
        let typed = self.file.map_or("", |file| answers.typed(file)).trim().trim_matches(['\'', '"']);
        let file = Some(Path::new(typed)).filter(|_| !typed.is_empty());
        // Never a pipe, whose reader would wait for ever.
        if let Some(path) = file.filter(|path| !path.is_file()) {
            return Err(say!(text, "rules-file-missing", path = path));
        }
        let mut rules =
            rules_file::load(file, Some(preset), Some(difficulty)).map_err(|error| error.to_string())?;
        if let Some(path) = file.filter(|_| rules.career.is_some()) {
            return Err(say!(text, "rules-file-of-a-career", path = path));
        }
        let market = &mut rules.market;
        market.volatility =
            market.volatility.times_down(answers.chosen(&self.volatility).unwrap_or(Rate::ONE));
        if answers.chosen(&self.wallet) == Some(WalletMode::Device) {
            market.wallet = WalletMode::Device;
        }
        let delisted = answers.chosen(&self.delisted).flatten();
        rules.coins.retain(|coin| Some(coin.symbol) != delisted);
        rules.validate().map(|()| rules).map_err(|error| error.to_string())
    }
}
