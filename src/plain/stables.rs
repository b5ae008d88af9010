//! A Career's reports: builds, the reasons for a fighting power, and the division.

use super::reports::Reports;
use super::status::sentence;
use crate::domain::career::build::OwnedGadget;
use crate::domain::career::edge::Factor;
use crate::domain::career::fighter::Makeup;
use crate::domain::career::ring::Bench;
use crate::domain::event::Event;
use crate::domain::ids::PlayerId;
use crate::domain::robots::Robot;
use crate::domain::rules::CareerRules;
use crate::domain::units::Power;
use crate::game::journal::Step;
use crate::session::aftermath::StagedFight;
use crate::session::career::builds::{Ability, sets};
use crate::session::career::division::{self, Meeting, stage_name};
use crate::session::career::refit::next_opponent;
use crate::session::career::ring::formula::{Group, bonuses_in, power_with};
use crate::session::career::ring::{self, Clash, MyMatch};
use crate::text::{FamilyPage, Page, Text, rebuilds_are_told, say};

/// A gadget's name, its kind and what it does, as a sentence.
pub fn gadget(gadget: OwnedGadget, career: &CareerRules, text: &Text) -> String {
    let kind = career.gadget_or_trait(gadget.id).map(|rules| text.gadget_kind(rules)).unwrap_or_default();
    let own_words = text.gadget_text(gadget.id, career).map(|words| format!(" {words}")).unwrap_or_default();
    format!(
        "{} ({kind}): {}.{own_words}",
        text.owned_gadget(gadget, career),
        text.gadget_line(gadget, career)
    )
}

/// A page of Help for each family.
pub fn gadget_pages(career: &CareerRules, text: &Text) -> Vec<Page> {
    let page = |FamilyPage { name, sets, gadgets }| {
        let lines = gadgets.iter().map(|member| gadget(OwnedGadget::new(member.id), career, text));
        (format!("{}: {name}", say!(text, "page-gadgets")), sets.into_iter().chain(lines).collect())
    };
    text.family_pages(career).into_iter().map(page).collect()
}

impl Reports<'_> {
    pub fn gadget(&self, owned: OwnedGadget) -> String {
        self.view.career().map(|career| gadget(owned, career, self.text)).unwrap_or_default()
    }

    /// With a sentence for each remark.
    pub fn gadget_with(&self, owned: OwnedGadget, remarks: impl Iterator<Item = String>) -> String {
        remarks.fold(self.gadget(owned), |line, remark| format!("{line} {}", sentence(&remark)))
    }

    fn gadget_names(&self, gadgets: &[OwnedGadget]) -> Option<String> {
        let career = self.view.career().filter(|_| !gadgets.is_empty())?;
        Some(
            gadgets
                .iter()
                .map(|&gadget| self.text.owned_gadget(gadget, career))
                .collect::<Vec<_>>()
                .join(", "),
        )
    }

    /// `Rivet, wedge, power 38 of 40, condition 95%, with Grudge`. A whole robot's condition goes unsaid.
    pub fn build(&self, robot: &Robot) -> String {
        let (text, is_worn) = (self.text, robot.wear.is_positive());
        let is_weaker = text.power(robot.effective()) != text.power(robot.power);
        let parts = [
            Some(say!(text, "plain-name", name = robot.name)),
            robot.build.weapon.map(|weapon| text.weapon(weapon)),
            Some(say!(
                text,
                "plain-power",
                power = robot.power,
                effective = robot.effective(),
                worn = is_weaker
            )),
            is_worn.then(|| say!(text, "plain-condition", condition = text.condition(robot.condition()))),
            self.gadget_names(&robot.build.gadgets).map(|names| say!(text, "plain-with", gadgets = names)),
            robot
                .heritage
                .zip(self.view.career())
                .map(|(id, career)| say!(text, "plain-with-trait", name = text.gadget_name(id, career))),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    pub fn gadgets_of(&self, robot: &Robot) -> Vec<String> {
        ring::with_trait(robot).into_iter().map(|gadget| self.gadget(gadget)).collect()
    }

    pub fn build_in_full(&self, robot: &Robot) -> Vec<String> {
        let maker = self.makers_trait(robot);
        [self.build(robot) + "."].into_iter().chain(self.gadgets_of(robot)).chain(maker).collect()
    }

    fn makers_trait(&self, robot: &Robot) -> Option<String> {
        let maker = Ability::of_maker(robot, self.view.career()?, self.text)?;
        Some(format!("{}: {}.", self.text.name(&robot.name), maker.as_a_trait(self.text)))
    }

    /// The player's and the next rival's, and those that each is a gadget short of.
    pub fn sets(&self) -> Vec<String> {
        let Some(career) = self.view.career() else { return Vec::new() };
        let rivals = self.next_bench().map(|bench| bench.robots).unwrap_or_default();
        let sides = [(Makeup::of(self.view.me().team(), career), true), (Makeup::of(&rivals, career), false)];
        sides.into_iter().flat_map(|(team, is_own)| sets::describe(team, is_own, career, self.text)).collect()
    }

    /// The player's stable and the next rival's team, and then what their gadgets, traits and sets do.
    pub fn both_stables(&self) -> Vec<String> {
        let me = self.view.me();
        let rivals = self.next_bench().map(|bench| bench.robots).unwrap_or_default();
        let fitted = me.robots.iter().chain(&rivals).flat_map(ring::with_trait);
        let mut lines = [self.own_stable(), self.opposition()].concat();
        for line in fitted.chain(me.stable.locker.iter().copied()).map(|gadget| self.gadget(gadget)) {
            if !lines.contains(&line) {
                lines.push(line);
            }
        }
        lines.extend(me.robots.iter().chain(&rivals).filter_map(|robot| self.makers_trait(robot)));
        lines.extend(self.sets());
        lines
    }

    pub fn team_title(&self, player: PlayerId) -> String {
        let (name, you) = (self.text.player(&self.view, player), player == self.view.me().id);
        say!(self.text, "plain-team", name = name, you = you)
    }

    pub fn team(&self, player: PlayerId, robots: &[Robot]) -> Vec<String> {
        [self.team_title(player)]
            .into_iter()
            .chain(robots.iter().map(|robot| self.build(robot) + "."))
            .collect()
    }

    /// The team, any reserve, and the locker.
    pub fn own_stable(&self) -> Vec<String> {
        let (text, me) = (self.text, self.view.me());
        let team: Vec<Robot> = me.team().into_iter().cloned().collect();
        let reserves = me.robots.iter().filter(|robot| !team.contains(robot));
        let mut lines = self.team(me.id, &team);
        lines.extend(reserves.map(|robot| self.robot(robot) + "."));
        lines.extend(
            self.gadget_names(&me.stable.locker).map(|names| say!(text, "plain-locker", gadgets = names)),
        );
        lines
    }

    fn next_bench(&self) -> Option<Bench> {
        self.view.bench_of(next_opponent(&self.view).filter(|_| !self.view.is_over())?)
    }

    /// The team that the player meets next.
    pub fn opposition(&self) -> Vec<String> {
        self.next_bench().map(|bench| self.team(bench.player, &bench.robots)).unwrap_or_default()
    }

    /// `Rivet fights at 200: 40, times 2 wedge, times 2.5 from bonuses (plus 150% Grudge).` What is idle is left out.
    pub fn reasons(&self, robot: &Robot, factors: &[Factor], power: Power) -> String {
        let text = self.text;
        let reason = |factor: &Factor| Some(ring::reason(factor, self.view.career()?, text));
        let told = |group: Group| {
            let members = group.among(factors);
            let named = Vec::from_iter(members.iter().filter_map(reason)).join(", ");
            let added = |(_, times)| {
                say!(text, "ring-from-bonuses", times = text.times(times), bonuses = named.clone())
            };
            bonuses_in(&members).map(added).or((!members.is_empty()).then_some(named))
        };
        let reasons: Vec<String> = Group::ALL.into_iter().filter_map(told).collect();
        say!(
            text,
            "plain-fights-at",
            name = robot.name,
            power = ring::points(power, text),
            any = !reasons.is_empty(),
            exact = ring::adds_up(robot, factors, power),
            effective = ring::base_power(robot, text),
            reasons = reasons.join(", ")
        )
    }

    /// Of a fight by day, for each robot that fought at other than its own power.
    pub fn reasons_by_day(&self, StagedFight { fighters, .. }: &StagedFight) -> Vec<String> {
        let sides = fighters.robots.iter().zip(&fighters.factors).filter(|(_, factors)| !factors.is_empty());
        sides.map(|(robot, factors)| self.reasons(robot, factors, power_with(robot, factors))).collect()
    }

    pub fn reasons_in(&self, clash: &Clash) -> String {
        clash.entrants.each_ref().map(|one| self.reasons(&one.robot, &one.factors, one.power)).join(" ")
    }

    /// What changed the player's cash or chance in these steps without their doing.
    pub fn side_effects(&self, steps: &[Step]) -> Vec<String> {
        let rival = self.view.opponent();
        let is_felt = |event: &&Event| match **event {
            Event::Upgraded { player, .. } => Some(player) == rival,
            Event::HardshipPaid { .. } | Event::OfferLapsed { .. } | Event::StableMended { .. } => true,
            _ => false,
        };
        let others = steps.iter().filter(|step| !step.is_by(self.view.me().id));
        let events = others.flat_map(|step| &step.events);
        events.filter(is_felt).filter_map(|event| self.text.event(event, &self.view)).collect()
    }

    fn division_table(&self) -> Vec<String> {
        let Self { view, text, .. } = self;
        let rows = (1..).zip(view.division_table()).map(|(place, row)| {
            say!(
                text,
                "plain-table-row",
                place = text.ordinal(place),
                name = text.player(view, row.player),
                you = row.player == view.me().id,
                won = row.won,
                lost = row.lost,
                rounds = text.score([row.rounds_won, row.rounds_lost])
            )
        });
        rows.collect()
    }

    fn pair(&self, meeting: Meeting) -> String {
        let [one, other] = meeting.players.map(|player| self.text.player(&self.view, player));
        say!(self.text, "plain-against", one = one, other = other)
    }

    /// The table, and then the playoffs so far and the matches that come next.
    pub fn division(&self) -> Vec<String> {
        let Self { view, text, .. } = self;
        let mut lines = self.division_table();
        lines.extend(ring::playoffs(view, text));
        if let Some(stage) = division::next_to_play(view) {
            let pairs = Vec::from_iter(division::meetings(stage, view).into_iter().map(|one| self.pair(one)));
            lines.push(format!("{}: {}.", stage_name(stage, text), pairs.join("; ")));
        }
        lines
    }

    /// A stable's results, and whom it has still to meet.
    pub fn season_of(&self, player: PlayerId) -> Vec<String> {
        let Self { view, text, .. } = self;
        let line = |meeting: Meeting| {
            let words = match meeting.result {
                Some(result) => ring::result_line(&result, view, text),
                None => self.pair(meeting),
            };
            format!("{}: {words}.", stage_name(meeting.stage, text))
        };
        division::season_of(player, view).into_iter().map(line).collect()
    }

    /// What the last step did in the player's match or refit, of which the news says nothing.
    pub fn night_step(&self) -> Vec<String> {
        let Self { view, text, steps, .. } = self;
        let me = view.me().id;
        let is_told = steps.last().is_some_and(|step| rebuilds_are_told(&step.events));
        let line = |event: &Event| match *event {
            Event::RoundFought { players, .. } if players.contains(&me) => {
                let round = MyMatch::latest(steps, me)?.rounds(view).pop()?;
                Some(format!(
                    "{}\n{} {}",
                    self.reasons_in(&round.clash),
                    round.describe(text),
                    round.swing(text)
                ))
            }
            Event::MatchesBegan { stage, .. } => {
                let (played, corner) = view.my_match()?;
                let rival = text.player(view, played.bench(corner.other()).player);
                Some(say!(text, "plain-match", stage = ring::match_name(stage, text), rival = rival))
            }
            Event::Declared { player, robot, boost, .. } if player == me => {
                let entrant = say!(text, "ring-entrant", robot = view.robot(robot)?.name, boost = boost);
                Some(say!(text, "plain-declared", entrant = entrant))
            }
            Event::Rebuilt { player, robot, .. } if player == me && !is_told => {
                Some(self.build(view.robot(robot)?) + ".")
            }
            Event::DraftDealt { player, ref cards } if player == me => {
                let career = view.career()?;
                let cards = Vec::from_iter(cards.iter().map(|card| text.owned_gadget(card.gadget, career)));
                Some(say!(text, "plain-cards-dealt", cards = text.list(&cards)))
            }
            Event::DryRunMade { player, chance } if player == me => {
                Some(say!(text, "plain-dry-run-gave", chance = text.chance(chance)))
            }
            Event::ChangeUndone { player, .. } if player == me => Some(say!(text, "plain-change-undone")),
            Event::Readied { player } if player == me => Some(say!(text, "plain-readied")),
            _ => None,
        };
        steps.last().iter().flat_map(|step| &step.events).filter_map(line).collect()
    }
}
