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
