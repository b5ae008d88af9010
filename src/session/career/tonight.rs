//! What the day has added to tonight's match: a contract, form, boosts and the scout's pin.

use crate::domain::career::crew::unwanted_wear;
use crate::domain::career::duel::Duel;
use crate::domain::ids::ContractId;
use crate::domain::rules::Contract;
use crate::domain::units::Rate;
use crate::domain::view::View;
use crate::session::career::town::{contract_lines, term_line};
use crate::text::{Text, say};

pub fn contract<'a>(id: ContractId, view: &View<'a>) -> Option<&'a Contract> {
    view.town_rules()?.contract(id)
}

pub(super) fn signed<'a>(view: &View<'a>) -> Option<&'a Contract> {
    contract(view.me().stable.tonight.contract?.contract, view)
}

/// Why this player may change so little, or why their rival may.
pub fn pin(view: &View, text: &Text) -> Option<String> {
    let rival = text.player(view, view.opponent()?);
    if view.is_pinned() {
        return Some(say!(text, "tonight-pinned", rival = rival));
    }
    view.me().stable.tonight.pins_its_rival.then(|| say!(text, "tonight-pins", rival = rival))
}

/// A sentence for each thing that is out of the ordinary, on either side.
pub fn extras(view: &View, text: &Text) -> Vec<String> {
    let bench = |player| view.bench_of(player).map(|bench| bench.record);
    let (Some(own), Some(other), Some(grid)) =
        (bench(view.me().id), view.opponent().and_then(bench), view.grid())
    else {
        return Vec::new();
    };
    let form = |own: bool, form: Rate| {
        (!form.is_zero()).then(|| say!(text, "tonight-form", own = own, times = text.times(Rate::ONE + form)))
    };
    let [boosts, theirs] = grid.boosts.map(u32::from);
    let bonus = view.me().stable.tonight.win_bonus;
    let sentences = [
        view.me().stable.tonight.contract.map(|offer| {
            let terms: Vec<String> =
                contract_lines(offer, view, text).into_iter().map(|line| line.words).collect();
            say!(text, "tonight-contract", terms = terms.join("; "))
        }),
        form(true, own.form),
        form(false, other.form),
        (own.boosts != 0 || other.boosts != 0)
            .then(|| say!(text, "tonight-boosts", own = boosts, theirs = theirs)),
        bonus.is_positive().then(|| say!(text, "tonight-win-bonus", bonus = bonus)),
        left_worn(view, text),
    ];
    sentences.into_iter().flatten().collect()
}

/// Those of the team that the crew would have mended, had its points not run out.
fn left_worn(view: &View, text: &Text) -> Option<String> {
    let career = view.career().filter(|_| view.crew_points_left().is_some_and(|left| left.is_zero()))?;
    let worn = view.me().team().into_iter().filter(|robot| unwanted_wear(robot, career).is_positive());
    let names = Vec::from_iter(worn.map(|robot| text.name(&robot.name)));
    (!names.is_empty()).then(|| say!(text, "tonight-worn", robots = text.list(&names)))
}

/// Tonight's contract, while the match is on.
pub struct ContractState {
    /// `None` while it could still go either way.
    pub is_kept: Option<bool>,
    pub words: String,
}

impl ContractState {
    pub fn of(view: &View, text: &Text) -> Option<Self> {
        let (contract, (played, corner)) = (signed(view)?, view.my_match()?);
        let is_kept =
            contract.outcome(played, corner, &Duel::new(&played.benches, view.rules(), view.career()?));
        Some(Self::new(contract, is_kept, text))
    }

    pub fn new(contract: &Contract, is_kept: Option<bool>, text: &Text) -> Self {
        let state = is_kept.map_or("open", |is_kept| if is_kept { "kept" } else { "broken" });
        Self { is_kept, words: say!(text, "ring-contract", state = state, term = term_line(contract, text)) }
    }
}
