use strum::VariantNames;

use super::DOCUMENTED;
use crate::domain::refusal::Refusal;

const PAGE: &str = include_str!("../../../docs/events.md");

#[test]
fn the_docs_list_every_event_with_its_fields() {
    let without_breaks = |kind: &str| kind.to_lowercase().replace('_', "");
    for (kind, fields) in DOCUMENTED {
        let start = format!("| `{}` |", without_breaks(kind));
        let row = PAGE
            .lines()
            .find(|row| without_breaks(row).starts_with(&start))
            .unwrap_or_else(|| panic!("{kind}"));
        fields.iter().for_each(|field| assert!(row.contains(&format!("`{field}`")), "{kind}.{field}"));
    }
}

#[test]
fn the_docs_list_every_error_code() {
    Refusal::VARIANTS.iter().for_each(|code| assert!(PAGE.contains(&format!("`{code}`")), "{code}"));
}

#[cfg(feature = "serve")]
#[test]
fn everyone_hears_of_the_crew_and_of_who_comes_to_the_standing_town_and_leaves_it() {
    use serde_json::{Value, json};

    use crate::game::Game;
    use crate::game::tests::hosted::{ADA, BO, town, week};

    let heard = |game: &Game, kind: &str| -> Vec<Value> {
        let events = game.heard_by(ADA, game.journal()).into_iter().map(|event| json!(event));
        events.filter(|event| event["event"] == kind).collect()
    };
    let mut week = week(2, "");
    week.crew_plays(BO).unwrap();
    assert_eq!(heard(&week, "crew_stood_in"), [json!({"event": "crew_stood_in", "player": BO})]);

    let mut town = town(2);
    let second = town.movers()[1];
    town.move_out(second).unwrap();
    assert_eq!(heard(&town, "town_founded").len(), 1);
    assert_eq!(Vec::from_iter(heard(&town, "moved_in").iter().map(|event| &event["name"])), ["Ada", "Bo"]);
    assert_eq!(heard(&town, "moved_out"), [json!({"event": "moved_out", "player": second, "name": "Bo"})]);
}
