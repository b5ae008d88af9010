//! What a message cannot work out for itself: articles, and the word that ends a list.

use fluent_bundle::{FluentArgs, FluentValue};

use super::{Language, Text};

/// `{ ARTICLE($tournament) }` in a Spanish message: "la Copa", "el Sprint", "el torneo Mud Bowl".
pub(super) fn with_article<'a>(values: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let Some(FluentValue::String(name)) = values.first() else {
        return values.first().cloned().unwrap_or(FluentValue::Error);
    };
    let words = match name.as_ref() {
        "Liga" | "Copa" | "Gala" | "Odisea" => format!("la {name}"),
        "Sprint" => format!("el {name}"),
        "Equipos" => "el torneo por equipos".to_owned(),
        _ => format!("el torneo {name}"),
    };
    words.into()
}

impl Text {
    /// A list within a sentence: `2, 4 y 6`.
    pub fn list(&self, items: &[String]) -> String {
        match (self.language, items) {
            (Language::Spanish, [rest @ .., last]) if !rest.is_empty() => {
                let and = if starts_with_the_sound_i(last) { "e" } else { "y" };
                format!("{} {and} {last}", rest.join(", "))
            }
            _ => items.join(", "),
        }
    }

    /// A tournament's name as it stands in a list within a sentence: `la Copa`.
    pub fn with_article(&self, tournament: &str) -> String {
        super::say!(self, "listed-tournament", tournament = tournament)
    }
}

/// "Imán" and "hijo" do; "hierro" does not.
fn starts_with_the_sound_i(word: &str) -> bool {
    let word = word.to_lowercase();
    let sounded = word.strip_prefix('h').unwrap_or(&word);
    sounded.strip_prefix(['i', 'í']).is_some_and(|rest| !rest.starts_with(['a', 'e', 'o', 'á', 'é', 'ó']))
}
