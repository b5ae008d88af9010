//! What every screen shares: the settings, and the words, colours and keys that follow from them.

use std::sync::Arc;

use super::keys::Keymap;
use super::theme::Theme;
use crate::domain::ids::Name;
use crate::session::{Parting, Surroundings, explain};
use crate::store::settings::Settings;
use crate::terminal::Abilities;
use crate::text::{Text, say};

pub struct Ui {
    pub surroundings: Surroundings,
    pub abilities: Abilities,
    pub settings: Settings,
    pub text: Text,
    pub theme: Theme,
    pub keys: Keymap,
    /// Shown above the footer until the next key.
    pub notice: Option<String>,
    /// Asks for the next frame's spotlight to arrive with an effect.
    pub flourish: bool,
    /// The parting words of the last game, or why it could not be saved.
    pub parting: Option<Parting>,
    redraw: Arc<dyn Fn() + Send + Sync>,
}

impl Ui {
    pub fn new(
        surroundings: Surroundings,
        abilities: Abilities,
        settings: Settings,
        redraw: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        let text = settings.text(&surroundings.locale);
        let (keys, unknown) = Keymap::new(&settings.keys);
        Self {
            notice: unknown.map(|word| say!(text, "keys-unknown", word = word)),
            theme: Theme::choose(&settings, abilities),
            flourish: false,
            parting: None,
            redraw: Arc::new(redraw),
            surroundings,
            abilities,
            settings,
            text,
            keys,
        }
    }

    pub fn follow_settings(&mut self) {
        self.text = self.settings.text(&self.surroundings.locale);
        self.theme = Theme::choose(&self.settings, self.abilities);
    }

    pub fn usual_name(&self) -> Name {
        self.surroundings.usual_name(&self.settings)
    }

    pub fn save_settings(&mut self) {
        if let Err(error) = self.settings.save(&self.surroundings.home) {
            self.notice = Some(explain(&error, &self.text));
        }
    }

    /// Replaces the last game's parting words, unless they tell where it was rescued to.
    pub fn part_with(&mut self, parting: Parting) {
        self.parting = Some(match (self.parting.take(), parting) {
            (Some(Parting::NotSaved(rescue)), Parting::Saved(words) | Parting::NotSaved(words)) => {
                Parting::NotSaved(format!("{rescue}\n{words}"))
            }
            (_, parting) => parting,
        });
    }

    /// Lets another thread ask for a new frame.
    pub fn redrawer(&self) -> Arc<dyn Fn() + Send + Sync> {
        Arc::clone(&self.redraw)
    }
}
