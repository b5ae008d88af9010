//! A game being played: the main menu, and the small things that it leads to.

mod arena;
mod deeds;
mod market;
mod robots;
mod tournaments;

use std::time::Instant;

use super::prompts::Choices;
use super::reports::Reports;
use super::{Asked, Desk, Leave, replay, settings};
use crate::domain::command::Command;
use crate::domain::view::View;
use crate::session::clock::{today, unix_time};
use crate::session::position::{lost_by_waiting, ticks_to_next_stop};
use crate::session::watch::Watch;
use crate::session::{Launch, Session, explain, lessons, moments};
use crate::store::files::shown;
use crate::store::settings::Lesson;
use crate::text::{Text, say};

struct Play<'a> {
    desk: &'a mut Desk,
    session: Session,
    watch: Watch,
    /// The hint given last, which is not repeated.
    hinted: Option<Lesson>,
}

type Item<'a> = fn(&mut Play<'a>) -> Asked;

/// Plays until the game is left, and gives the way on; or why the game could not be saved.
pub fn play(desk: &mut Desk, session: Session) -> Result<Asked, String> {
    let mut play = Play { desk, session, watch: Watch::start(Instant::now()), hinted: None };
    let left = play.serve();
    let Play { desk, session, mut watch, .. } = play;
    watch.look(&mut desk.settings.play_time, today().as_str(), Instant::now());
    desk.save_settings();
    desk.tell(session.close(&desk.home, &desk.text)?);
    Ok(left)
}

impl<'a> Play<'a> {
    fn parts(&self) -> (&Desk, View<'_>, &Text) {
        (self.desk, self.session.view(), &self.desk.text)
    }

    fn reports(&self) -> Reports<'_> {
        let (game, ledger) = (self.session.game(), &self.session.chronicle().books.ledger);
        let ghost = game.labels.ghost.as_ref();
        Reports { view: game.view(), text: &self.desk.text, steps: game.journal(), ledger, ghost }
    }

    fn serve(&mut self) -> Asked {
        self.arrive();
        let mut was_listed = false;
        loop {
            self.look_at_watch()?;
            self.hint();
            let title = say!(self.desk.text, "plain-main-menu");
            match self.desk.menu(&title, self.main_menu(), &mut was_listed).and_then(|item| item(self)) {
                Err(Leave::MainMenu) => {}
                outcome => self.desk.stay(outcome)?,
            }
        }
    }

    fn arrive(&mut self) {
        let left_at = self.session.view().tick();
        if let Some(steps) = self.session.catch_up(unix_time()) {
            let ticks = self.session.view().tick().0 - left_at.0;
            self.desk.tell(say!(self.desk.text, "caught-up", ticks = ticks));
            self.tell_of(steps, None);
        }
        self.follow_limits();
        if self.session.game().is_over() { self.end_season() } else { self.tell_status() }
    }

    fn follow_limits(&mut self) {
        let steps = self.session.set_limits(self.desk.settings.limits);
        self.tell_of(steps, None);
    }

    fn hint(&mut self) {
        let due = lessons::due(&self.desk.settings, &self.session.view()).next();
        if std::mem::replace(&mut self.hinted, due) != due {
            self.desk.tell_all(due.map(|lesson| self.desk.text.say_of("plain-hint", lesson)));
        }
    }

    /// The numbers never change, and the first six are those of the screen's tabs.
    fn main_menu(&self) -> Choices<Item<'a>> {
        let (_, view, text) = self.parts();
        let wait = |key, ticks| {
            let time = view.quote(&Command::Wait { ticks }).map(|quote| quote.seconds);
            say!(text, key, time = time.unwrap_or_default())
        };
        vec![
            (say!(text, "plain-arena"), Self::arena),
            (say!(text, "plain-garage"), Self::garage),
            (say!(text, "plain-yard"), Self::yard),
            (say!(text, "plain-market"), Self::market),
            (say!(text, "do-tournaments"), Self::tournaments),
            (say!(text, "do-standings"), |play| play.standings()),
            (wait("plain-wait", 1), |play| play.give(&Command::WAIT_A_TICK)),
            (wait("plain-skip", ticks_to_next_stop(&view)), Self::skip),
            (say!(text, "plain-status-and-quests"), |play| {
                play.tell_status();
                play.desk.tell_all(play.reports().quests());
                Ok(())
            }),
            (say!(text, "title-news"), |play| play.reports().read_news(play.desk)),
            (say!(text, "title-help"), |play| settings::help(play.desk, play.session.game().rules())),
            (say!(text, "plain-more"), Self::more),
        ]
    }

    fn more(&mut self) -> Asked {
        let (desk, view, text) = self.parts();
        let items: Choices<Item> = vec![
            (say!(text, "do-settings"), |play| settings::change(play.desk).map(|()| play.follow_limits())),
            (say!(text, "do-save-as"), Self::save_as),
            (say!(text, "do-replay"), |play| replay::open(play.desk, play.session.game().clone())),
            match view.is_over() {
                true => (say!(text, "do-summary"), |play| {
                    play.end_season();
                    Ok(())
                }),
                false => (say!(text, "do-retire"), Self::retire),
            },
            (say!(text, "do-title"), |_| Err(Leave::Open(Launch::Title))),
            (say!(text, "do-save-and-quit"), |_| Err(Leave::Quit)),
        ];
        desk.choose(&say!(text, "title-menu"), items)?(self)
    }

    fn tell_status(&self) {
        let (desk, view, text) = self.parts();
        desk.tell(self.reports().status());
        desk.tell_all(self.reports().race().into_iter().chain(moments::outlook(&view, text)));
    }

    fn standings(&self) -> Asked {
        let ((desk, view, text), reports) = (self.parts(), self.reports());
        desk.tell_all(reports.standings());
        let pages = vec![(say!(text, "title-luck"), true), (say!(text, "plain-profiles"), false)];
        if desk.choose(&say!(text, "do-standings"), pages)? {
            desk.tell_all(reports.luck());
            return Ok(());
        }
        let players = view.players().map(|player| (player.name.to_string(), player)).collect();
        let player = desk.choose(&say!(text, "plain-profiles"), players)?;
        desk.tell_all(player.style.map(|style| text.say_of("motto", style)));
        let team = text.named(view.team_name(player.team));
        desk.tell(say!(text, "plain-profile", team = team, worth = player.worth_last_night));
        desk.tell_all(player.robots.iter().map(|robot| reports.robot(robot)));
        Ok(())
    }

    fn skip(&mut self) -> Asked {
        let (desk, view, text) = self.parts();
        let ticks = ticks_to_next_stop(&view);
        let undone = lost_by_waiting(ticks, &view, text);
        self.quote(&Command::Wait { ticks })?;
        if !undone.is_empty() {
            desk.tell(format!("{} {}.", say!(text, "end-day-leaves"), undone.join("; ")));
            desk.confirm()?;
        }
        self.give(&Command::Wait { ticks })
    }

    fn retire(&mut self) -> Asked {
        self.quote(&Command::Retire {})?;
        self.desk.tell(say!(self.desk.text, "retire-warning"));
        self.desk.confirm()?;
        self.give(&Command::Retire {})
    }

    fn save_as(&mut self) -> Asked {
        let (desk, _, text) = self.parts();
        let path = desk.ask(&say!(text, "title-save-as"), "", |name| {
            desk.home.slot_path(name).map_err(|error| explain(&error, text))
        })?;
        self.session.save_as(&path).map_err(|error| self.desk.problem(error))?;
        self.desk.tell(say!(self.desk.text, "saving-to", path = shown(&path)));
        Ok(())
    }
}
