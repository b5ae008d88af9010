//! The night's match: a pick at a time, each round as it is fought, and the coach.

use super::Pages;
use crate::domain::career::ring::Corner;
use crate::domain::command::Command;
use crate::plain::Asked;
use crate::plain::play::Play;
use crate::plain::prompts::Choices;
use crate::session::career::ring::{Choice, FoughtRound, MatchReport, Ringside};
use crate::session::career::ring::{leave_it_to_the_crew, match_name, points, result_line};
use crate::session::career::rivalry;
use crate::session::career::tonight::ContractState;
use crate::session::lessons;
use crate::text::say;

#[derive(Clone, Copy)]
enum Aside {
    Reasons,
    Teams,
    Crew,
    LookAround,
}

impl<'a> Play<'a> {
    pub(super) fn introduce_the_match(&self) {
        let (prompter, view, text) = self.parts();
        let Some(Ringside { mine, .. }) = Ringside::of(&view) else { return };
        let seat = mine.players()[1];
        let rival = text.player(&view, seat);
        prompter.tell(say!(text, "plain-match", stage = match_name(mine.stage, text), rival = rival));
        let greeting = rivalry::greeting(seat, &view, text);
        prompter.tell_all(greeting.map(|words| rivalry::quoted(seat, &words, &view, text)));
        for corner in [mine.corner, mine.corner.other()] {
            let bench = mine.played.bench(corner);
            prompter.tell_all(self.reports().team(bench.player, &bench.robots));
        }
    }

    pub(super) fn pick(&mut self, pages: &Pages<'a>) -> Asked {
        let (prompter, view, text) = self.parts();
        let Some(ringside) = Ringside::of(&view) else { return self.look_around(pages) };
        self.tell_the_score(&ringside);
        prompter.tell_all(ContractState::of(&view, text).map(|contract| contract.words));
        // The first list of picks already offers one.
        let has_boosts = ringside.mine.played.ring.boosts != [0, 0];
        if let Some(career) = view.career().filter(|_| has_boosts && ringside.mine.played.rounds.is_empty()) {
            prompter.tell(say!(text, "plain-boosts", times = text.times(career.ring.boost)));
        }
        prompter.tell_all(
            ringside.lesson(&view, text).filter(|_| lessons::is_new_to_career(&prompter.settings, &view)),
        );
        prompter.tell_all(ringside.prompt(&view, text));

        let line = |choice: &Choice| (self.pick_line(choice), Some(choice.command.clone()));
        let mut picks: Choices<Option<Command>> = ringside.choices.iter().map(line).collect();
        picks.push((say!(text, "plain-pick-more"), None));
        match prompter.choose(&say!(text, "plain-pick"), picks)? {
            Some(command) => self.carry_out(command.into()),
            None => self.between_rounds(&ringside, pages),
        }
    }

    fn between_rounds(&mut self, ringside: &Ringside, pages: &Pages<'a>) -> Asked {
        let (prompter, _, text) = self.parts();
        let asides = vec![
            (say!(text, "plain-reasons"), Aside::Reasons),
            (say!(text, "plain-teams"), Aside::Teams),
            (say!(text, "plain-crew-plays"), Aside::Crew),
            (pages.label.clone(), Aside::LookAround),
        ];
        let (title, mut was_listed) = (say!(text, "plain-during-the-match"), false);
        loop {
            match prompter.menu(&title, asides.clone(), &mut was_listed)? {
                Aside::Reasons => {
                    prompter.tell_all(ringside.choices.iter().flat_map(|one| self.reasons_for(one)))
                }
                Aside::Teams => self.tell_who_stands(ringside),
                Aside::Crew => return self.go(leave_it_to_the_crew(text)),
                Aside::LookAround => return self.look_around(pages),
            }
        }
    }

    fn tell_the_score(&self, ringside: &Ringside) {
        let (prompter, view, text) = self.parts();
        let Some(score) = ringside.score(&view) else { return };
        prompter.tell(say!(
            text,
            "plain-score",
            round = score.round,
            standing = score.standing[0],
            against = score.standing[1],
            boosts = score.boosts[0],
            theirs = score.boosts[1],
            chance = text.chance(score.chance)
        ));
    }

    fn pick_line(&self, choice: &Choice) -> String {
        let text = &self.prompter.text;
        let [own, other] = &choice.worst().entrants;
        let (entrant, chance) = (own.describe(text), choice.chance(text));
        if choice.clashes.len() > 1 {
            return say!(
                text,
                "plain-pick-open",
                entrant = entrant,
                odds = chance,
                worst = other.describe(text)
            );
        }
        let [own, other] = [own, other].map(|entrant| points(entrant.power, text));
        say!(text, "plain-pick-known", entrant = entrant, odds = chance, own = own, other = other)
    }

    /// Of a pick that can be answered in several ways, the worst.
    fn reasons_for(&self, choice: &Choice) -> [String; 2] {
        let text = &self.prompter.text;
        let clash = choice.worst();
        let [own, other] = clash.entrants.each_ref().map(|entrant| entrant.describe(text));
        let chance = text.chance(clash.round_chance);
        [
            say!(text, "plain-clash", own = own, other = other, chance = chance),
            self.reports().reasons_in(clash),
        ]
    }

    fn tell_who_stands(&self, Ringside { mine, .. }: &Ringside) {
        let tell = |corner: Corner| {
            let (bench, reports) = (mine.played.bench(corner), self.reports());
            let standing = mine.played.ring.standing[corner.index()].of(&bench.robots);
            self.prompter.tell(reports.team_title(bench.player));
            self.prompter.tell_all(standing.flat_map(|robot| reports.build_in_full(robot)));
        };
        tell(mine.corner);
        tell(mine.corner.other());
    }

    pub(in crate::plain::play) fn tell_rounds(&self, rounds: &[FoughtRound]) {
        for round in rounds {
            self.prompter.tell(self.reports().reasons_in(&round.clash));
            self.prompter.tell(round.describe(&self.prompter.text));
        }
    }

    pub(in crate::plain::play) fn tell_report(&self, report: &MatchReport) {
        let (prompter, view, text) = self.parts();
        prompter.tell(format!("{} {}", report.headline(&view, text), report.standing(&view, text)));
        let rival = report.mine.players()[1];
        prompter
            .tell_all(report.last_word(&view, text).map(|words| rivalry::quoted(rival, &words, &view, text)));
        prompter.tell_all(report.milestones(text));
        let to_both = report.coach_to_both(&view, text);
        let coach = report.coach(text).filter(|_| to_both.is_empty());
        prompter.tell_all(coach.map(|words| say!(text, "plain-coach", words = words)));
        let to_each = |(name, words)| say!(text, "exhibition-coach", name = name, words = words);
        prompter.tell_all(to_both.into_iter().map(to_each));
        let contract = report.takings.contract(&view, text).map(|contract| contract.words);
        let coaching = [report.missed_refit(&view, text), report.luck(&view, text)];
        let results = [report.wear(text), report.takings.purse(text), contract, report.bounty(text)];
        prompter.tell_all(coaching.into_iter().chain(results).flatten());
        prompter.tell_all(report.takings.training(&view, text));
        let others: Vec<String> =
            report.others.iter().map(|result| result_line(result, &view, text)).collect();
        prompter.tell_all(
            (!others.is_empty()).then(|| say!(text, "plain-elsewhere", results = others.join("; "))),
        );
    }
}
