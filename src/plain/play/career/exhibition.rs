//! An exhibition: menus with nothing in them about money or days.

use super::{Pages, Phase};
use crate::domain::seats::Decision;
use crate::plain::Asked;
use crate::plain::play::{Item, Play};
use crate::plain::prompts::Choices;
use crate::session::career::{exhibition, refit};
use crate::session::start::fresh_seed;
use crate::text::say;

impl<'a> Play<'a> {
    pub(in crate::plain::play) fn play_exhibition(&mut self) -> Asked {
        let (mut introduced, mut was_refit_listed, mut was_ending_listed) = (None, false, false);
        self.keep_offering(|play| {
            let Some(phase) = Phase::of(&play.session.view()) else {
                return play.offer("exhibition", play.menu_after_the_exhibition(), &mut was_ending_listed);
            };
            let before = introduced.replace(phase);
            if before != Some(phase) {
                play.introduce_a_turn(phase, before);
            }
            match phase.decision {
                Decision::Draft => play.draft(&play.exhibition_pages()),
                Decision::Refit => play.offer("plain-refit", play.fitting_menu(), &mut was_refit_listed),
                _ => play.pick(&play.exhibition_pages()),
            }
        })
    }

    /// Two people hear the teams once, and after that only whose turn it is.
    fn introduce_a_turn(&self, phase: Phase, before: Option<Phase>) {
        let (prompter, view, text) = self.parts();
        let is_new = before.is_none_or(|before| before.decision != phase.decision);
        if is_new && phase.decision == Decision::Match {
            self.introduce_the_match();
        }
        prompter.tell_all(exhibition::turn(&view, text).map(|turn| turn + "."));
        if phase.decision == Decision::Refit {
            prompter.tell(refit::heading(&view, text));
        }
        if phase.decision == Decision::Refit || (is_new && phase.decision == Decision::Draft) {
            prompter.tell_all(self.reports().both_stables());
        }
        if phase.decision == Decision::Refit {
            prompter.tell_all(self.refit_facts());
        }
    }

    fn fitting_menu(&self) -> Choices<Item<'a>> {
        let text = &self.prompter.text;
        let ready: Choices<Item<'a>> = vec![(say!(text, "plain-ready", day = false), Self::ready)];
        [self.fitting_items(), ready, self.exhibition_pages().items].concat()
    }

    fn exhibition_pages(&self) -> Pages<'a> {
        let text = &self.prompter.text;
        let items: Choices<Item<'a>> = vec![
            (say!(text, "plain-both-teams"), |play| {
                play.prompter.tell_all(play.reports().both_stables());
                Ok(())
            }),
            (say!(text, "title-help"), Self::help),
            self.more_item("plain-career-more"),
        ];
        Pages { label: say!(text, "do-look-around"), items }
    }

    fn menu_after_the_exhibition(&self) -> Choices<Item<'a>> {
        let text = &self.prompter.text;
        if !self.session.is_alone() {
            return self.more_menu();
        }
        let mut items: Choices<Item<'a>> = vec![(say!(text, "plain-rematch"), |play| {
            play.session
                .whole_game()
                .and_then(|game| game.rematch(fresh_seed()))
                .map_or(Ok(()), |game| play.prompter.begin(game))
        })];
        items.extend(self.more_menu());
        items
    }
}
