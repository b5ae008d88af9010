//! What every screen shares: the settings, and the words, colours and keys that follow from them.

use std::sync::Arc;

use super::keys::Keymap;
use super::theme::Theme;
use crate::domain::ids::Name;
use crate::session::{ExitMessage, Surroundings, explain};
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
    /// The exit message of the last game, or why it could not be saved.
    pub exit_message: Option<ExitMessage>,
    redraw: Arc<dyn Fn() + Send + Sync>,
}

impl Ui {
    pub fn new(
        surroundings: Surroundings,
        abilities: Abilities,
        settings: Settings,
        redraw: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        let text = surroundings.text(&settings);
        let (keys, unknown) = Keymap::new(&settings.keys);
        Self {
            notice: unknown.map(|word| say!(text, "keys-unknown", word = word)),
            theme: Theme::choose(&settings, abilities),
            flourish: false,
            exit_message: None,
            redraw: Arc::new(redraw),
            surroundings,
            abilities,
            settings,
            text,
            keys,
        }
    }

    pub fn follow_settings(&mut self) {
        self.text = self.surroundings.text(&self.settings);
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

    /// Replaces the last game's exit message, unless it tells where it was rescued to.
    pub fn set_exit_message(&mut self, exit_message: ExitMessage) {
        self.exit_message = Some(match (self.exit_message.take(), exit_message) {
            (
                Some(ExitMessage::NotSaved(rescue)),
                ExitMessage::Saved(words) | ExitMessage::NotSaved(words),
            ) => ExitMessage::NotSaved(format!("{rescue}\n{words}")),
            (_, exit_message) => exit_message,
        });
    }

    /// Lets another thread ask for a new frame.
    pub fn redrawer(&self) -> Arc<dyn Fn() + Send + Sync> {
        Arc::clone(&self.redraw)
    }
}
