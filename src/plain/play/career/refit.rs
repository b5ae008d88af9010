//! The refit: the grid in words, moving gadgets, dry runs and undoing.

use crate::domain::career::build::OwnedGadget;
use crate::domain::career::grid::{GadgetState, Grid};
use crate::domain::command::Command;
use crate::domain::ids::RobotId;
use crate::domain::refusal::Refusal;
use crate::domain::robots::Robot;
use crate::domain::sorting::Arrange;
use crate::domain::units::Rate;
use crate::plain::play::{Item, Play};
use crate::plain::prompts::Choices;
use crate::plain::{Asked, Leave};
use crate::session::career::aids::{Aids, LAST_TAUGHT, advice};
use crate::session::career::builds::{Prospect, counting, sets};
use crate::session::career::draft::Card;
use crate::session::career::refit::changes::{self, Change, Changes};
use crate::session::career::refit::dry_runs::DryRuns;
use crate::session::career::refit::lessons::Idea;
use crate::session::career::refit::places::{self, Placement, Spot};
use crate::session::career::refit::{self, grid};
use crate::session::career::{house, tonight};
use crate::session::lessons;
use crate::text::say;

impl<'a> Play<'a> {
    pub(super) fn aids(&self) -> Aids<'_> {
        self.session.aids(&self.prompter.settings)
    }

    fn idea(&self) -> Option<Idea> {
        let (prompter, view, _) = self.parts();
        Idea::due(&view).filter(|_| lessons::is_new_to_career(&prompter.settings, &view))
    }

    pub(super) fn introduce_the_refit(&self) {
        let ((prompter, view, text), reports) = (self.parts(), self.reports());
        prompter.tell(refit::heading(&view, text));
        prompter.tell_all(refit::champion_ahead(&view, text).map(|champion| champion.describe(&view, text)));
        prompter.tell_all(house::tell_next_rule(&view, text));
        prompter.tell_all(tonight::pin(&view, text).into_iter().chain(tonight::extras(&view, text)));
        prompter.tell_all(reports.own_stable().into_iter().chain(reports.opposition()));
        prompter.tell_all(self.refit_facts());
        prompter.tell_all(refit::reminder(&view, text).filter(|_| self.idea().is_none()));
        prompter.tell_all(self.idea().map(|idea| match idea {
            Idea::Gadgets | Idea::Town => say!(text, "plain-hint-refit"),
            Idea::Grid => say!(text, "plain-hint-grid"),
            Idea::DryRun => say!(text, "plain-hint-dry-run"),
        }));
        prompter.tell_all(self.aids().are_passing.then(|| say!(text, "plain-aids-pass", day = LAST_TAUGHT)));
    }

    /// Both sides' sets, the grid, the gadgets that are not simply live, and what the aids make of it all.
    pub(super) fn refit_facts(&self) -> Vec<String> {
        let (_, view, text) = self.parts();
        let mut lines = self.reports().sets();
        // Before a day, which changes both stables, it is read only when it is asked for.
        if let Some(grid) = view.grid().filter(|_| !view.is_a_day_ahead()) {
            lines.extend(self.grid_lines(&grid));
            lines.extend(view.me().robots.iter().flat_map(|robot| self.states_of(robot, &grid, false)));
        }
        lines.extend(
            self.aids().now(&view).map(|now| say!(text, "plain-as-it-is", chance = text.chance(now))),
        );
        lines
    }

    fn grid_lines(&self, grid: &Grid) -> Vec<String> {
        let (_, view, text) = self.parts();
        let row = |(robot, _): (&Robot, _)| {
            Some(say!(text, "plain-grid-row", robot = robot.name, chances = self.chances_of(robot.id, grid)?))
        };
        [say!(text, "plain-grid")]
            .into_iter()
            .chain(grid::rows(grid, &view).into_iter().filter_map(row))
            .collect()
    }

    /// `62% against Anvil, 35% against Cog`
    fn chances_of(&self, robot: RobotId, grid: &Grid) -> Option<String> {
        let (_, view, text) = self.parts();
        let against = |(opponent, &chance): (&Robot, &Rate)| {
            say!(text, "plain-against", one = text.chance_whole(chance), other = opponent.name)
        };
        let pairs = grid::columns(grid, &view).into_iter().zip(&grid.row(robot)?.chances);
        Some(pairs.map(against).collect::<Vec<_>>().join(", "))
    }

    /// A sentence for each of a robot's gadgets, or only for those that are not live.
    fn states_of(&self, robot: &Robot, grid: &Grid, tells_all: bool) -> Vec<String> {
        let (_, view, text) = self.parts();
        let Some((row, career)) = grid.row(robot.id).zip(view.career()) else { return Vec::new() };
        let told = row.gadgets.iter().filter(|gadget| tells_all || gadget.state != GadgetState::Live);
        told.map(|gadget| {
            let (name, state) =
                (text.gadget_name(gadget.gadget, career), grid::state(gadget, grid, &view, text));
            say!(text, "plain-gadget-state", gadget = name, robot = robot.name, state = state)
        })
        .collect()
    }

    /// Moving on and all that follows have the same numbers as by day.
    pub(super) fn refit_menu(&self) -> Choices<Item<'a>> {
        let (_, view, text) = self.parts();
        let mut items = self.fitting_items();
        items.extend([
            (say!(text, "plain-line-up"), Self::line_up as Item<'a>),
            (say!(text, "plain-division"), Self::division),
            (say!(text, "change-sell-title"), Self::sell_a_spare),
            (say!(text, "plain-ready", day = view.is_a_day_ahead()), Self::ready),
        ]);
        items.extend(self.last_of_the_main_menu());
        items
    }

    /// Those that an exhibition has too.
    pub(super) fn fitting_items(&self) -> Choices<Item<'a>> {
        let text = &self.prompter.text;
        vec![
            (say!(text, "plain-gadgets"), Self::gadgets),
            (say!(text, "plain-read-grid"), Self::read_the_grid),
            (say!(text, "plain-dry-run"), Self::dry_run),
            (say!(text, "plain-undo"), |play| play.refitting(Self::undo)),
        ]
    }

    /// Makes a change, and then reads those facts that are new.
    fn refitting(&mut self, change: impl FnOnce(&mut Self) -> Asked) -> Asked {
        let before = self.refit_facts();
        change(self)?;
        self.prompter.tell_all(self.refit_facts().into_iter().filter(|line| !before.contains(line)));
        Ok(())
    }

    fn read_the_grid(&mut self) -> Asked {
        let (prompter, view, text) = self.parts();
        let grid = view.grid().ok_or(Refusal::NoMatchAhead)?;
        prompter.tell_all(self.grid_lines(&grid));
        let robots = view.me().robots.iter().chain(grid::columns(&grid, &view));
        prompter.tell_all(robots.flat_map(|robot| self.states_of(robot, &grid, true)));
        prompter.tell_all(tonight::pin(&view, text).into_iter().chain(tonight::extras(&view, text)));
        prompter.tell_all(house::tell_next_rule(&view, text).into_iter().chain(self.reports().sets()));
        self.tell_dry_runs();
        Ok(())
    }

    fn undo(&mut self) -> Asked {
        self.carry_out(Command::Undo {}.into())?;
        self.prompter.tell_all(self.reports().night_step());
        Ok(())
    }

    fn tell_dry_runs(&self) {
        let (prompter, view, text) = self.parts();
        prompter.tell_all(DryRuns::of(&view, self.session.journal()).map(|runs| runs.describe(text)));
    }

    fn dry_run(&mut self) -> Asked {
        if DryRuns::is_known(&self.session.view(), self.session.journal()) {
            self.prompter.tell(say!(self.prompter.text, "plain-dry-run-stands"));
        } else {
            self.carry_out(Command::DryRun {}.into())?;
        }
        self.tell_dry_runs();
        Ok(())
    }

    /// The spares come first, the newest at their head.
    fn gadgets(&mut self) -> Asked {
        let (prompter, view, text) = self.parts();
        // Of two copies, it is always the tuned one that is fitted.
        let locker = &view.me().stable.locker;
        let is_outdone =
            |spare: OwnedGadget| !spare.is_tuned && locker.contains(&OwnedGadget { is_tuned: true, ..spare });
        let spares = (0..locker.len()).rev().filter(|&place| !is_outdone(locker[place]));
        let spares = spares.map(|place| (Spot::Locker(place), say!(text, "place-in-locker")));
        let fitted = view.me().robots.iter().flat_map(|robot| {
            let place = move |slot| (Spot::Slot(robot.id, slot), say!(text, "place-on", robot = robot.name));
            (0..robot.build.gadgets.len()).map(place)
        });
        let line =
            |(spot, place): (Spot, String)| Some((format!("{place}: {}", self.gadget_at(spot)?), spot));
        let spot =
            prompter.choose(&say!(text, "page-gadgets"), spares.chain(fitted).filter_map(line).collect())?;
        self.refitting(|play| play.move_gadget(spot))
    }

    /// A spare is read as a card is, and a fitted gadget with how it stands tonight.
    fn gadget_at(&self, spot: Spot) -> Option<String> {
        let (_, view, text) = self.parts();
        let gadget = spot.gadget(&view)?;
        let Some(robot) = spot.robot() else {
            return Some(self.card_line(&Card::spare(gadget, &view, self.aids())));
        };
        let state =
            view.grid().and_then(|all| Some(grid::state(all.gadget(robot, gadget.id)?, &all, &view, text)));
        let without = advice::chance_without(spot, &view, self.aids());
        let without = without.map(|chance| say!(text, "worth-without", before = text.chance(chance)));
        let now =
            counting::fitted(gadget.id, robot, &view, text).map(|size| say!(text, "count-now", size = size));
        let prospect = Prospect::of_held(gadget);
        let recipes =
            prospect.recipes(&view, text).into_iter().filter(|link| link.is_met).map(|link| link.words);
        let remarks = [now, state, without, prospect.perk_note(&view, text)].into_iter().flatten();
        Some(self.reports().gadget_with(gadget, remarks.chain(recipes)))
    }

    fn move_gadget(&mut self, spot: Spot) -> Asked {
        let (prompter, view, text) = self.parts();
        let (gadget, career) = spot.gadget(&view).zip(view.career()).ok_or(Leave::Back)?;
        let name = text.owned_gadget(gadget, career);
        let mut placements = places::placements(spot, &view, self.aids());
        if placements.is_empty() && view.is_pinned() {
            return Err(Refusal::Pinned.into());
        }
        prompter.tell_all(places::passed_over(spot, &placements, &view, text));
        // So that the first answer puts nothing out while there is room.
        placements.arrange_by_key(|placement| placement.replacing.is_some());
        let suggested = advice::place_for(spot, &view, self.aids());
        if let Some(place) = placements.iter().position(|placement| Some(placement) == suggested.as_ref()) {
            placements[..=place].rotate_right(1);
        }
        let choices = placements.into_iter().map(|placement| (self.placement_line(&placement), placement));
        let placement = prompter.choose(&say!(text, "plain-where", gadget = name), choices.collect())?;
        prompter.tell(say!(text, "plain-moved", gadget = name, place = placement.describe(&view, text)));
        self.carry_out(placement.command.into())
    }

    /// With the chance of the match if the aids give it, and otherwise with that robot's new row of the grid.
    fn placement_line(&self, placement: &Placement) -> String {
        let (_, view, text) = self.parts();
        let place = placement.describe(&view, text);
        let preview = || {
            let grid = view.grid_for(&view.me_after(&placement.command).ok()?)?;
            self.chances_of(placement.to.robot()?, &grid)
        };
        let outcome = placement.chance.map(|chance| text.chance(chance)).or_else(preview);
        let after = view.me_after(&placement.command).ok().zip(view.career());
        let shifts =
            after.into_iter().flat_map(|(after, career)| sets::shifts(view.me(), &after, career, text));
        let line = outcome.map(|outcome| format!("{place}: {outcome}")).unwrap_or(place);
        shifts.fold(line, |line, shift| format!("{line}; {}", shift.words))
    }

    fn with_chance(&self, words: String, chance: Option<Rate>) -> String {
        match chance {
            Some(chance) => format!("{words}: {}", self.prompter.text.chance(chance)),
            None => words,
        }
    }

    fn line_up(&mut self) -> Asked {
        let (_, view, text) = self.parts();
        let line_ups =
            changes::line_ups(&view, self.aids(), text).ok_or_else(|| say!(text, "plain-no-reserve"))?;
        self.refitting(|play| play.change(line_ups))
    }

    fn sell_a_spare(&mut self) -> Asked {
        let (_, view, text) = self.parts();
        self.change(changes::sales(&view, text).ok_or_else(|| say!(text, "plain-no-spare"))?)
    }

    /// Each answer is read with its price, so choosing one is the go-ahead.
    pub(super) fn change(&mut self, Changes { title, note, answers }: Changes) -> Asked {
        let (prompter, _, text) = self.parts();
        let line = |change: Change| {
            let mut parts = vec![self.with_chance(change.label.clone(), change.chance)];
            let cash = say!(text, "plain-cash", paid = change.cash.is_positive(), cash = change.cash.abs());
            parts.extend((!change.cash.is_zero()).then_some(cash));
            parts.extend(change.detail.iter().flat_map(|detail| detail.lines().map(str::to_owned)));
            (parts.join("; "), change)
        };
        prompter.tell(format!("{title}{} {note}", if title.ends_with('?') { "" } else { "." }));
        let change =
            prompter.choose(&say!(text, "plain-choices"), answers.into_iter().map(line).collect())?;
        match (change.obstacle, change.player_move) {
            (Some(refusal), _) => Err(refusal.into()),
            (None, Some(player_move)) => self.carry_out(player_move),
            (None, None) => Ok(()),
        }
    }

    pub(super) fn ready(&mut self) -> Asked {
        let (_, view, text) = self.parts();
        match changes::before_ready(&view, self.aids(), text) {
            Some(question) => self.change(question),
            None => self.carry_out(Command::Ready {}.into()),
        }
    }
}
