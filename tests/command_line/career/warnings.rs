//! What `rules check` says of a Career whose rules print money or lead nowhere.

use super::*;

/// The numbers from which the warnings' figures follow, however the built-in ones are tuned.
const PURSE: &str = "start.cash = 1000\ncareer.town.purse = { won = 600, lost = 400 }\n";

fn check(sandbox: &Sandbox, rules: &str) -> String {
    sandbox.write("mine.toml", rules);
    sandbox.run("rules check --career mine.toml").succeeds()
}

fn stop(id: &str, keys: &str) -> String {
    format!("[[career.town.stops]]\nid = '{id}'\n{keys}\n")
}

fn scene(answer: &str) -> String {
    format!(
        "[[career.town.scenes]]\nid = 'own'\ntitle.en = 'T'\nstory.en = 'S'
        [[career.town.scenes.answers]]\nsay.en = 'A'\nthen.en = 'B'\n{answer}\n"
    )
}

fn contract(keys: &str) -> String {
    format!("[[career.town.contracts]]\nid = 'own'\nname.en = 'N'\npitch.en = 'P'\n{keys}\n")
}

fn perk(benefit: &str, size: &str) -> String {
    format!(
        "[[career.town.winter.perks]]\nid = 'own'\nname.en = 'N'\nline.en = 'L'\nbenefit = '{benefit}'\nsize = {size}"
    )
}

fn gadget(id: &str, size: u32) -> String {
    format!("[[career.gadgets]]\nid = '{id}'\nsize = {size}\n")
}

fn own_gadget(keys: &str) -> String {
    format!(
        "[[career.gadgets]]\nid = 'own'\nname = 'Own'\nicon = 'o'\nfamily = 'order'\nrarity = 'rare'\nworks = 'night'\n{keys}\n"
    )
}

fn does(list: &str, id: &str, clause: &str) -> String {
    format!("[[career.{list}]]\nid = '{id}'\ndoes = [{{ {clause} }}]\n")
}

#[test]
fn a_legend_that_no_recipe_makes_is_a_dead_end_unless_it_only_lost_a_built_in_one() {
    let sandbox = Sandbox::new();
    let legend = own_gadget("effect = 'jam'").replace("rare", "legend");
    assert_says(&check(&sandbox, &legend), &["warning: career.gadgets[own].rarity: ", "no recipe makes"]);
    let recipe = "[[career.recipes]]\nid = 'own'\nfrom = ['grudge', 'baton']\n[[career.recipes]]\nid = 'museum'\nremoved = true";
    assert_eq!(check(&sandbox, &(legend + recipe)), "");
}

#[test]
fn each_money_printer_is_named_with_its_key_and_its_figures() {
    let sandbox = Sandbox::new();
    let gamble = "deal.cash = 50000\nchance = 0.1\notherwise.cash = -100\nor_else.en = 'C'";
    let scout = "answers = [{ say.en = 'A', then.en = 'B', deal.cash = 1500 }]";
    let twist = "[[career.ladder.twists]]\nid = 'boom'\nname = 'Boom'\ndescription = ''\nrules.career.hardship = 9000";
    let cases: [(String, &str, &str); 32] = [
        (own_gadget("effect = 'cash-in'\nsize = 5000"), "career.gadgets[own].size", "$20000"),
        (
            own_gadget("effect = 'jam'\nalso = [{ effect = 'perk', benefit = 'wage', size = 9000 }]"),
            "career.gadgets[own].also[0].size",
            "each morning",
        ),
        (own_gadget("effect = 'jam'\nprice = 90000"), "career.gadgets[own].price", "a draft can give"),
        (
            "[[career.gadgets]]\nid = 'museum'\nprice = 90000".into(),
            "career.gadgets[museum].price",
            "fusing this gadget",
        ),
        (
            does("sets", "good-business", "effect = 'perk', benefit = 'purse', size = 10"),
            "career.sets[good-business].does[0].size",
            "each purse",
        ),
        (
            does("makers", "acme-rockets", "effect = 'cash-in', size = 500"),
            "career.makers[acme-rockets].does[0].size",
            "$6000",
        ),
        (
            does("house_rules", "open-bar", "effect = 'bounty', size = 900"),
            "career.house_rules[open-bar].does[0].size",
            "$2700",
        ),
        (
            format!("career.shop.resale = 0.5\n{}", stop("dealer-scrap", "prices = 0.5")),
            "career.shop.resale",
            "asks 25.0%",
        ),
        ("career.town.gadget_share = 1".into(), "career.town.gadget_share", "the yard pays 94%"),
        ("career.shop.prices.rare = 20000".into(), "career.shop.prices.rare", "the pit"),
        ("career.shop.prices.rare = 20000".into(), "career.town.fusing_price", "fusing two common"),
        (
            "career.power = { price = 5, price_at_cap = 5 }\nrobots.price_per_point = 10".into(),
            "career.power.price",
            "the yard pays $9.40",
        ),
        ("yard.acceptance = 100".into(), "yard.acceptance", "selling it on"),
        (
            "yard.condition.min = 1\nworkshop.repair_per_point = 0".into(),
            "workshop.repair_per_point",
            "mending it",
        ),
        (
            "coins = [{ symbol = 'OMN', depth = 0 }]\ncareer.gadgets = []".into(),
            "coins[0].depth",
            "orders hardly move OMN",
        ),
        (
            "coins = [{ symbol = 'OMN', drift = 1 }]\ncareer.gadgets = []".into(),
            "coins[0].drift",
            "100% a day",
        ),
        ("career.book.cap = 1000000".into(), "career.book.cap", "one bet can win"),
        (gadget("inside-man", 10), "career.gadgets[inside-man].size", "one bet can win"),
        ("career.book.learns_in = 1000".into(), "career.book.learns_in", "1000 wins"),
        (
            format!("career.town.slowest_book = 0\n{}", gadget("poker-face", 0)),
            "career.town.slowest_book",
            "stop the book",
        ),
        (
            "career.hardship = 5000".into(),
            "career.hardship",
            "$5000, where a won match pays $600. Lower it, to keep it within $1200.",
        ),
        ("career.draft.cash = 5000".into(), "career.draft.cash", "$5000"),
        (gadget("tip-jar", 5000), "career.gadgets[tip-jar].size", "$15000"),
        (perk("wage", "9000"), "career.town.winter.perks[own].size", "each morning"),
        (perk("purse", "10"), "career.town.winter.perks[own].size", "each purse"),
        (
            "tournaments = [{ id = 'open', fee = 100, prizes = [50000] }]".into(),
            "tournaments[open].prizes",
            "$49900",
        ),
        (scene("deal.cash = 100000"), "career.town.scenes[own].answers[0]", "$100000"),
        (scene(gamble), "career.town.scenes[own].answers[0]", "$4910"),
        (stop("scout", scout), "career.town.stops[scout].answers[0]", "$1500"),
        (
            contract("term = 'no-boost'\nwin_or_lose = true\nreward.cash = 2000"),
            "career.town.contracts[own].reward",
            "always keep",
        ),
        (
            contract("term = 'win'\nreward.cash = 500\nforfeit.cash = 100"),
            "career.town.contracts[own].forfeit",
            "free money",
        ),
        (twist.into(), "career.hardship", "with the twist `boom`, "),
    ];
    for (rules, key, phrase) in cases {
        let said = check(&sandbox, &format!("{PURSE}{rules}"));
        let start = format!("warning: {key}: ");
        let warnings = Vec::from_iter(said.lines().filter(|line| line.starts_with(&start)));
        assert!(warnings.len() == 1 && warnings[0].contains(phrase), "{rules}\n{said}");
        assert_says(&said, &["they print money"]);
    }
    assert_says(
        &check(&sandbox, "career.town.purse.lost = 100000"),
        &["career.town.purse.lost: one match pays $100000"],
    );
}

#[test]
fn the_built_in_rules_and_modest_mods_draw_no_warning_at_any_level_or_twist() {
    let sandbox = Sandbox::new();
    let modest = [
        String::new(),
        scene("deal = { cash = -9000, coins = 9500, coin = 'SNT' }"),
        contract("term = 'sweep'\nreward.cash = 2000\nforfeit.cash = -100"),
        format!("career.town.purse = {{ won = 3000, lost = 2000 }}\n{}", scene("deal.cash = 5000")),
        stop("scout", "weights = [0, 0, 0]") + &stop("sponsor", "removed = true"),
    ];
    for rules in modest {
        assert_eq!(check(&sandbox, &rules), "", "{rules}");
    }
}

#[test]
fn each_dead_end_of_the_town_is_named_with_its_mend() {
    let sandbox = Sandbox::new();
    let stops = super::rules::rules_of(&sandbox, "--career")["career"]["town"]["stops"].take();
    let every = |kind: &str, keys: &str| -> String {
        let of_the_kind = list(&stops).iter().filter(|one| kind.is_empty() || one["kind"] == kind);
        of_the_kind.map(|one| stop(one["id"].as_str().unwrap(), keys)).collect()
    };
    let unseen = "kind = 'pit'\nname.en = 'N'\nkeeper = 'K'\nface = 'F'\nlines = [{ en = 'L' }]\nchoices = 1\nweights = [0, 0, 0]";
    for (rules, phrases) in [
        (every("", "weights = [1, 0, 1]"), ["no stop can fill row 2", "`weights`"]),
        (every("", "first_day = 2"), ["row 1 on a Career's first day", "`first_day`"]),
        (every("workshop", "removed = true"), ["nobody can buy power", "this perk does nothing"]),
        (every("tournament", "removed = true"), ["no tournament can be entered", "`tournaments = []`"]),
        (every("scene", "removed = true") + &scene("deal = {}"), ["scenes[own]", "never offered"]),
        (stop("own", unseen), ["stops[own].weights", "never turns up"]),
        ("career.shop.gadgets = 0".into(), ["stops[dealer-order].family", "no gadget to sell"]),
        (
            "tournaments = [{ id = 'a', days = [4] }, { id = 'b', days = [4] }]".into(),
            ["tournaments[b].days", "that is `a`"],
        ),
        (
            every("tournament", "first_day = 3") + "[[tournaments]]\nid = 'a'\ndays = [2]",
            ["tournaments[a].days", "shut until day 3"],
        ),
        (
            "tournaments = [{ id = 'a', days = [4], minutes = 5 }]".into(),
            ["tournaments[a].minutes", "closes before"],
        ),
    ] {
        assert_says(&check(&sandbox, &rules), &[&phrases[..], &["may not do what you meant"]].concat());
    }
}

#[test]
fn check_warns_of_a_draft_with_nothing_in_it() {
    let sandbox = Sandbox::new();
    sandbox.write("bare.toml", "career.draft.weights = { common = 0, uncommon = 0, rare = 0 }");
    assert_says(&sandbox.run("rules check bare.toml").succeeds(), &["warning: career.draft.weights"]);
}

#[test]
fn check_warns_when_stables_play_unequal_numbers_of_matches() {
    let sandbox = Sandbox::new();
    let warning = ["warning: rivals.count", "9 stables", "7 days", "some play 6 matches and others 7"];
    assert_says(&check(&sandbox, "rivals.count = 8"), &warning);
    for equal in ["rivals.count = 9", "rivals.count = 6", "rivals.count = 8\nseason.days = 9"] {
        assert_eq!(check(&sandbox, equal), "", "{equal}");
    }
    let twist =
        "[[career.ladder.twists]]\nid = 'long'\nname = 'Long'\ndescription = ''\nrules.season.days = 8";
    assert_says(
        &check(&sandbox, &format!("rivals.count = 6\n{twist}")),
        &["7 stables", "8 days", "6 matches and others 7"],
    );
}
