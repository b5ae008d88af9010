//! A Career's fights by day: the best few first, each with its edge and what it should gain.

use std::cmp::Reverse;

use crate::domain::ids::RobotId;
use crate::domain::robots::Robot;
use crate::domain::robots::fight::FightTerms;
use crate::domain::sorting::Arrange;
use crate::domain::time::Day;
use crate::plain::play::Play;
use crate::plain::play::arena::{FightMenu, Target};
use crate::plain::prompts::Choices;
use crate::plain::status::sentence;
use crate::plain::{Asked, Leave};
use crate::session::career::bets::{self, Prospect};
use crate::session::career::day::{self, Takings};
use crate::session::opponents::Source;
use crate::session::problem::Problem;
use crate::session::wording;
use crate::text::say;

/// The book takes bets against every robot in town, which is too many to hear after each fight.
const FIGHTS_LISTED: usize = 3;

impl Play<'_> {
    pub(super) fn bet_at(&mut self, source: Source) -> Asked {
        self.turn_to(source)?;
        let menu = FightMenu {
            terms: |play, terms, _| play.career_terms(terms),
            choose_opponent: |play, target| {
                target.opponent = play.choose_a_fight(target.source)?;
                Ok(())
            },
            own_steps: [
                ("plain-both-robots", Self::describe_both),
                ("plain-mend-team", |play, _| play.mend_the_team()),
            ],
            // A fight clears the slip, and the next is chosen afresh.
            is_done: |slip| slip.robot.is_none(),
        };
        loop {
            let opponent = self.choose_a_fight(source)?;
            let outcome = self.face(Target { source, opponent }, &menu);
            self.prompter.stay(outcome)?;
        }
    }

    /// Each opponent that can be fought, with the robot that would gain most against it.
    fn best_fights(&self, source: Source) -> Vec<Prospect<'_>> {
        let view = self.session.view();
        let able =
            view.me().robots.iter().filter(|robot| bets::best_prospect(&view, source, robot).is_some());
        let mut fights: Vec<Prospect> =
            able.flat_map(|robot| bets::prospects(&view, source, robot)).collect();
        fights.arrange_by_cached_key(|fight| Reverse(fight.merit(&view)));
        let mut met = Vec::new();
        fights.retain(|fight| {
            let is_first = fight.is_open && !met.contains(&fight.matchup.opponent.id);
            met.push(fight.matchup.opponent.id);
            is_first
        });
        fights
    }

    /// Gives the opponent, and puts the robot that was named with it on the slip.
    fn choose_a_fight(&mut self, source: Source) -> Asked<RobotId> {
        self.career_hint();
        let (prompter, view, text) = self.parts();
        let title = source.title(&view, text);
        if self.is_spent(source) {
            return Err(say!(text, "plain-no-attempts", title = title).into());
        }
        let weapon_of = |robot: &Robot| {
            robot.build.weapon.map_or_else(|| say!(text, "plain-unarmed"), |weapon| text.weapon(weapon))
        };
        let line = |fight: &Prospect| {
            let (robot, opponent) = (fight.matchup.robot, fight.matchup.opponent);
            let words = say!(
                text,
                "plain-prospect",
                robot = robot.name,
                weapon = weapon_of(robot),
                opponent = opponent.name,
                against = weapon_of(opponent),
                odds = self.odds(source, fight.matchup),
                gain = text.gain_whole(fight.gain)
            );
            (words, Some((robot.id, opponent.id)))
        };
        let mut listed: Choices<_> = self.best_fights(source).iter().map(line).collect();
        let at_first = if source == Source::Book { FIGHTS_LISTED } else { listed.len() };
        let others = listed.split_off(listed.len().min(at_first));
        listed.extend(
            (!others.is_empty()).then(|| (say!(text, "plain-other-fights", count = others.len()), None)),
        );
        let chosen = match prompter.choose(&title, listed)? {
            None => prompter.choose(&title, others)?,
            chosen => chosen,
        };
        let (robot, opponent) = chosen.ok_or(Leave::Back)?;
        self.slip.change_opponent(source);
        self.slip.robot = Some(robot);
        Ok(opponent)
    }

    fn career_terms(&self, terms: &FightTerms) -> String {
        let ((_, view, text), matchup) = (self.parts(), &terms.matchup);
        let factors = view.day_fight(matchup.robot, matchup.opponent).map(|fight| fight.factors());
        let [own, other] = factors.unwrap_or_default();
        let [power, against] = matchup.fighting_powers();
        let reports = self.reports();
        let bet = say!(
            text,
            "plain-career-terms",
            bet = terms.bet,
            winnings = wording::winnings(terms, text).join(" "),
            expected = bets::expected_gain(terms, text)
        );
        let powers =
            [reports.reasons(matchup.robot, &own, power), reports.reasons(matchup.opponent, &other, against)];
        format!("{}\n{bet} {}", powers.join(" "), sentence(&bets::wear(matchup, &view, text)))
    }

    pub(in crate::plain::play) fn tell_takings(&self, day: Day) {
        let (prompter, view, text) = self.parts();
        let Takings { bets, wins, net, .. } = Takings::of(self.session.journal(), &view, text);
        let (title, net) = (say!(text, "title-recap", day = day), text.gain_whole(net));
        prompter.tell(say!(text, "plain-takings", title = title, wins = wins, bets = bets, net = net));
    }

    fn describe_both(&mut self, target: &mut Target) -> Asked {
        let matchup = self.proposed(*target).matchup(&self.session.view()).ok_or(Problem::NoOpponent)?;
        let robots = [matchup.robot, matchup.opponent].map(|robot| self.reports().build_in_full(robot));
        self.prompter.tell_all(robots.concat());
        Ok(())
    }

    fn mend_the_team(&mut self) -> Asked {
        self.go(day::mend(&self.session.view(), &self.prompter.text)?)
    }
}
