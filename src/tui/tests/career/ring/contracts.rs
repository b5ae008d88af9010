//! A contract during the match, and what the report says that the match paid.

use super::*;

/// Every stop is a sponsor, who asks for a win without a boost.
const SPONSORED: &str = r#"
    [career.town]
    purse = { won = 500, lost = 300 }
    contracts_on_offer = 1
    stops = [{ id = "s", kind = "sponsor", name.en = "S", keeper = "K", face = "k", lines = [{ en = "l" }], weights = [1, 1, 1], choices = 1 }]
    contracts = [{ id = "c", name.en = "C", pitch.en = "p", term = "no-boost", reward = { cash = 444 }, forfeit = { cash = -55 } }]
"#;

fn signed(script: &'static str) -> Driver {
    Driver::playing(first_night_under(SPONSORED, &[], script))
}

#[test]
fn a_contract_is_open_until_the_match_is_won_and_then_pays_beside_the_purse() {
    let mut driver = signed("WW WW WW");
    for _round in 0..3 {
        driver.shows("Contract open: win the match, and spend no boost.");
        driver.keys("enter");
    }
    driver.shows("Your purse: $500").shows("Contract kept: spend no boost. $444");
}

#[test]
fn a_contract_is_broken_as_soon_as_its_term_is() {
    let mut driver = signed("LL LL LL");
    driver.keys("b").shows("Contract broken");
    driver.keys("c y").shows("Your purse: $300").shows("Contract broken: $55");
}
