//! The daily challenges, and the pages that rank and list people.

use strum::VariantArray;

use super::pages::names;
use super::{Deed, Entry, Lobby, Page, Spot};
use crate::club::{Kind, Place};
use crate::session::start::Challenge;
use crate::text::{Text, say};

/// The visitor's own row is shown wherever it stands.
const MOST_RANKED: usize = 20;

/// `empty` is said in the place of a list that has no rows.
fn board(title: String, rows: Vec<Entry>, empty: String) -> Page {
    let lead = rows.is_empty().then_some(empty);
    Page::new(title, rows).led_by(lead)
}

fn row(name: String, note: String) -> Entry {
    Entry { name, note, ..Entry::default() }
}

impl Lobby {
    pub(super) fn daily_terms(&self, text: &Text) -> String {
        say!(text, "lobby-daily-terms", date = self.surroundings.clock.today())
    }

    pub(super) fn daily(&self, text: &Text) -> Page {
        let entry = |&challenge: &Challenge| {
            let (name, about) = match challenge {
                Challenge::Career => (say!(text, "item-career"), say!(text, "daily-career")),
                Challenge::Classic => (say!(text, "item-classic"), say!(text, "daily-classic")),
            };
            let mine = self.member.daily_board(challenge).into_iter().find(|row| row.is_mine);
            match mine {
                Some(mine) => {
                    Entry::new(name, Deed::Go(Spot::DailyBoard(challenge))).noting(mine.score.describe(text))
                }
                None => Entry::new(name, Deed::Daily(challenge)).about(about),
            }
        };
        Page::new(say!(text, "item-daily"), Challenge::VARIANTS.iter().map(entry))
            .led_by([self.daily_terms(text)])
    }

    pub(super) fn boards(&self, text: &Text) -> Page {
        let daily = |&challenge: &Challenge| {
            let leader = self.member.daily_board(challenge).into_iter().next();
            Entry::new(Kind::Daily(challenge).name(text), Deed::Go(Spot::DailyBoard(challenge)))
                .noting(
                    leader
                        .map(|row| say!(text, "lobby-leads", name = text.person(&row.name)))
                        .unwrap_or_default(),
                )
                .about(self.daily_terms(text))
        };
        let others = [
            Entry::new(say!(text, "lobby-rivalries"), Deed::Go(Spot::Rivalries))
                .about(say!(text, "lobby-rivalries-about")),
            Entry::new(say!(text, "lobby-finished"), Deed::Go(Spot::Finished))
                .about(say!(text, "lobby-finished-about")),
        ];
        Page::new(say!(text, "lobby-boards"), Challenge::VARIANTS.iter().map(daily).chain(others))
    }

    pub(super) fn daily_board(&self, challenge: Challenge, text: &Text) -> Page {
        let ranked = (1..).zip(self.member.daily_board(challenge));
        let rows =
            ranked.filter(|(rank, one)| *rank as usize <= MOST_RANKED || one.is_mine).map(|(rank, one)| {
                let name = format!("{} {}", text.ordinal(rank), text.person(&one.name));
                Entry { stands_out: one.is_mine, ..row(name, one.score.describe(text)) }
            });
        board(Kind::Daily(challenge).name(text), rows.collect(), say!(text, "lobby-no-daily"))
    }

    pub(super) fn rivalries(&self, text: &Text) -> Page {
        let rows = self.member.rivalries().into_iter().map(|rivalry| {
            row(
                text.person(&rivalry.name),
                say!(text, "lobby-record", won = rivalry.won, lost = rivalry.lost),
            )
        });
        board(say!(text, "lobby-rivalries"), rows.collect(), say!(text, "lobby-no-rivalries"))
    }

    pub(super) fn finished(&self, text: &Text) -> Page {
        let rows = self.member.finished().into_iter().map(|table| {
            let places = table
                .places
                .iter()
                .map(|(name, place)| format!("{} {}", text.ordinal(*place), text.person(name)));
            Entry::new(table.kind.name(text), Deed::Replay(table.id))
                .noting(table.date.to_string())
                .about(format!("{}.", Vec::from_iter(places).join(", ")))
        });
        board(say!(text, "lobby-finished"), rows.collect(), say!(text, "lobby-none-finished"))
    }

    pub(super) fn who_is_here(&self, text: &Text) -> Page {
        let (me, people, muted) = (self.member.account().id, self.people(), self.member.muted());
        let entry = |id, name, place| {
            let (note, about) = match muted.iter().any(|&(one, _)| one == id) {
                true => (say!(text, "lobby-muted"), say!(text, "lobby-unmute-about")),
                false => (place, say!(text, "lobby-mute-about")),
            };
            Entry::new(text.person(name), Deed::Mute(id)).noting(note).about(about)
        };
        let others = || people.iter().filter(|person| person.id != me);
        let here = others().map(|person| {
            let place = match person.place {
                Place::Lobby => say!(text, "lobby-in-the-lobby"),
                Place::OwnGames => say!(text, "lobby-playing-alone"),
                Place::Table(_) => say!(text, "lobby-at-a-table"),
                Place::Watching(_) => say!(text, "lobby-watching"),
            };
            entry(person.id, &person.name, place)
        });
        let away = muted.iter().filter(|&&(id, _)| others().all(|person| person.id != id));
        let rows = here.chain(away.map(|(id, name)| entry(*id, name, String::new())));
        board(say!(text, "lobby-people"), rows.collect(), say!(text, "lobby-nobody-else"))
    }

    /// In a sentence, for someone who cannot see the picture.
    pub fn company(&self, text: &Text) -> String {
        let others = Vec::from_iter(self.people().into_iter().skip(1).map(|person| person.name));
        match others.is_empty() {
            true => say!(text, "lobby-nobody-else"),
            false => say!(text, "lobby-also-here", names = names(&others, text)),
        }
    }
}
