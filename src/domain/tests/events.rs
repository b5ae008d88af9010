//! Reading an event from JSON, as the game writes it and as another program may have left it.

use super::scene::*;

fn read(json: &str) -> Result<Event, serde_json::Error> {
    serde_json::from_str(json)
}

#[test]
fn the_tag_may_stand_anywhere_and_unknown_fields_are_passed_over() {
    let given = Event::CashGiven { player: PlayerId(2), amount: v("12.50") };
    for json in [
        r#"{"event":"cash_given","player":2,"amount":"12.50"}"#,
        r#"{"amount":12.5,"event":"cash_given","player":2}"#,
        r#"{"a \"note\"":[{}],"player":2,"amount":"12.50","event":"cash_given"}"#,
    ] {
        assert_eq!(read(json).unwrap(), given, "{json}");
    }
    for json in [r#"{"event":"arrival_skipped","why":[1]}"#, r#"{"why":[1],"event":"arrival_skipped"}"#] {
        assert_eq!(read(json).unwrap(), Event::ArrivalSkipped, "{json}");
    }
}

#[test]
fn a_fault_is_named_with_its_line_in_the_file() {
    for (json, cause) in [
        ("{}", "missing field `event`"),
        (r#"{"player":2}"#, "missing field `event`"),
        ("7", "expected an event"),
        (r#"{"event":"won"}"#, "unknown variant `won`"),
        (r#"{"player":2,"event":"won"}"#, "unknown variant `won`"),
        (r#"{"event":"cash_given","player":2}"#, "missing field `amount`"),
        (r#"{"amount":"lots","event":"cash_given","player":2}"#, "is not a number"),
        (r#"{"player":2,"event":"retired","player":3}"#, "duplicate field `player`"),
    ] {
        let error = read(&format!("\n\n{json}")).unwrap_err();
        assert!(error.to_string().contains(cause) && error.line() == 3, "{json}: {error}");
    }
}
