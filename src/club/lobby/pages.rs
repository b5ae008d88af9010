//! The front page, and the pages of tables.

use strum::VariantArray;

use super::{Deed, Entry, Lobby, Page, Spot, is_gathering, is_inviting};
use crate::club::limits::in_days;
use crate::club::{Kind, Stage, TableCard, TableId};
use crate::domain::ids::Name;
use crate::domain::seats::Decision;
use crate::domain::time::{Day, Seconds};
use crate::session::friends::careers;
use crate::text::{Language, Text, say};

/// More would push the rest of the front page out of sight, and get a page of their own.
const MOST_TO_WATCH: usize = 2;
/// A longer list of people ends in a count.
const MOST_NAMED: usize = 8;

impl Entry {
    pub(super) fn new(name: String, deed: Deed) -> Self {
        Self { name, deed: Some(deed), ..Self::default() }
    }

    pub(super) fn noting(self, note: String) -> Self {
        Self { note, ..self }
    }

    pub(super) fn about(self, about: String) -> Self {
        Self { about, ..self }
    }

    fn standing_out(self) -> Self {
        Self { stands_out: true, ..self }
    }
}

impl Page {
    pub(super) fn new(title: String, entries: impl IntoIterator<Item = Entry>) -> Self {
        Self { title, entries: entries.into_iter().collect(), ..Self::default() }
    }

    pub(super) fn led_by(mut self, lead: impl IntoIterator<Item = String>) -> Self {
        self.lead.extend(lead);
        self
    }
}

impl Lobby {
    pub fn page(&self, text: &Text) -> Page {
        let card = |id: TableId| self.member.table(id).filter(|card| card.is_mine);
        let page = match self.spot() {
            Spot::Front => Some(self.front(text)),
            Spot::NewTable => Some(new_table(text)),
            Spot::Gathering(id) => card(id).map(|card| self.gathering(&card, text)),
            Spot::Seat(id) => card(id).map(|card| seat(&card, text)),
            Spot::Leaving(id) => card(id).map(|card| self.leaving(&card, text)),
            Spot::Watching => {
                Some(Page::new(say!(text, "lobby-watch-any"), to_watch(&self.member.tables(), text)))
            }
            Spot::Daily => Some(self.daily(text)),
            Spot::Boards => Some(self.boards(text)),
            Spot::DailyBoard(challenge) => Some(self.daily_board(challenge, text)),
            Spot::Rivalries => Some(self.rivalries(text)),
            Spot::Finished => Some(self.finished(text)),
            Spot::People => Some(self.who_is_here(text)),
            Spot::Account => Some(account(text)),
            Spot::Key(line) => Some(key(line, text)),
        };
        let mut page = page.unwrap_or_else(|| {
            Page::new(say!(text, "lobby-title"), []).led_by([say!(text, "lobby-table-gone")])
        });
        if page.entries.iter().all(|entry| entry.deed.is_none()) {
            page.entries.push(Entry::new(say!(text, "lobby-back"), Deed::Back));
        }
        if page.crowd.is_empty() {
            page.crowd = self.people().into_iter().map(|person| person.name).collect();
        }
        page
    }

    /// The first entry is always the quickest way to a table.
    fn front(&self, text: &Text) -> Page {
        let mut tables = self.member.tables();
        tables.retain(|card| card.stage != Stage::Over);
        let mine = tables.iter().filter(|card| card.is_mine && card.kind != Kind::Town);
        let mut entries = Vec::from_iter(mine.map(|card| {
            let deed = if is_gathering(card) { Deed::Join(card.id) } else { Deed::Go(Spot::Seat(card.id)) };
            table_entry(say!(text, "lobby-your-table"), deed, card, text).standing_out()
        }));
        entries.extend(tables.iter().filter(|card| is_inviting(card)).map(|card| {
            let name = say!(text, "lobby-join", name = text.person(&card.opener));
            table_entry(name, Deed::Join(card.id), card, text).standing_out()
        }));
        entries.push(
            Entry::new(say!(text, "lobby-open"), Deed::Go(Spot::NewTable))
                .noting(say!(text, "lobby-open-note"))
                .about(say!(text, "lobby-open-about")),
        );
        entries.push(match tables.iter().find(|card| card.is_mine && card.kind == Kind::Town) {
            Some(town) => table_entry(Kind::Town.name(text), Deed::Go(Spot::Seat(town.id)), town, text)
                .noting(progress(town, text)),
            None => Entry::new(Kind::Town.name(text), Deed::JoinTown)
                .noting(say!(text, "lobby-town-note"))
                .about(about(Kind::Town, text)),
        });
        match to_watch(&tables, text) {
            few if few.len() <= MOST_TO_WATCH => entries.extend(few),
            many => entries.push(
                Entry::new(say!(text, "lobby-watch-any"), Deed::Go(Spot::Watching)).noting(say!(
                    text,
                    "lobby-tables",
                    count = many.len()
                )),
            ),
        }
        entries.extend([
            Entry::new(say!(text, "item-daily"), Deed::Go(Spot::Daily))
                .noting(say!(text, "lobby-daily-note"))
                .about(self.daily_terms(text)),
            Entry::new(say!(text, "lobby-own"), Deed::OwnGames)
                .noting(say!(text, "lobby-own-note"))
                .about(say!(text, "lobby-own-about")),
            Entry::new(say!(text, "lobby-boards"), Deed::Go(Spot::Boards))
                .about(say!(text, "lobby-boards-about")),
            Entry::new(say!(text, "lobby-people"), Deed::Go(Spot::People))
                .about(say!(text, "lobby-people-about")),
            Entry::new(say!(text, "lobby-account"), Deed::Go(Spot::Account))
                .about(say!(text, "lobby-account-about")),
        ]);
        // Many ssh clients do not pass the locale on, and Settings is hard to find in a language that one cannot read.
        let others = Language::VARIANTS.iter().filter(|&&language| language != text.language());
        entries.extend(
            others.map(|&language| Entry::new(language.own_name().to_owned(), Deed::Speak(language))),
        );
        Page::new(say!(text, "lobby-title"), entries)
    }

    fn leaving(&self, card: &TableCard, text: &Text) -> Page {
        let days = in_days(self.member.club.0.limits.between_fresh_starts.as_secs());
        let warning = match card.kind {
            Kind::Town => say!(text, "lobby-leave-town-warning", days = days),
            _ => say!(text, "lobby-leave-warning"),
        };
        let entries = vec![
            Entry::new(say!(text, "lobby-stay"), Deed::Back),
            Entry::new(say!(text, "lobby-leave"), Deed::Leave(card.id)),
        ];
        table_page(card, entries, text).led_by([warning])
    }

    fn gathering(&self, card: &TableCard, text: &Text) -> Page {
        let (id, is_alone) = (card.id, card.players.len() < 2);
        let awaited = match card.is_opener {
            true if is_alone => say!(text, "lobby-awaits-company"),
            true => say!(text, "lobby-awaits-you"),
            false => say!(text, "lobby-awaits-opener", name = text.person(&card.opener)),
        };
        // The first entry is harmless, since a newcomer is apt to press Enter again.
        let first = match card.is_opener {
            true => Entry::new(say!(text, "lobby-start"), Deed::Start(id)),
            false => Entry::new(say!(text, "lobby-wait"), Deed::Go(Spot::Gathering(id))),
        };
        let mut entries =
            vec![Entry { stands_out: card.is_opener && !is_alone, ..first.about(about(card.kind, text)) }];
        entries.extend(pace(card, text));
        if card.kind == Kind::Challenge {
            let bring = |name, deed| Entry::new(name, deed).about(say!(text, "lobby-bring-about"));
            let own = careers(&self.surroundings.home, text).into_iter();
            entries.extend(own.map(|(line, slot)| {
                bring(say!(text, "lobby-bring"), Deed::Bring(id, slot.path)).noting(line)
            }));
            entries.push(bring(say!(text, "lobby-bring-code"), Deed::BringCode(id)));
        }
        entries.push(Entry::new(say!(text, "lobby-leave"), Deed::Leave(id)));
        let page = table_page(card, entries, text).led_by([awaited]);
        Page { free_seats: card.kind.seats().saturating_sub(card.players.len()), ..page }
    }
}

fn about(kind: Kind, text: &Text) -> String {
    match kind {
        Kind::Season => say!(text, "lobby-about-season"),
        Kind::Week => say!(text, "lobby-about-week"),
        Kind::Town => say!(text, "lobby-about-town"),
        Kind::Draft => say!(text, "lobby-about-draft"),
        Kind::Challenge => say!(text, "lobby-about-challenge"),
        Kind::Daily(_) => say!(text, "lobby-about-daily"),
    }
}

pub(super) fn names(people: &[Name], text: &Text) -> String {
    let mut names = Vec::from_iter(people.iter().take(MOST_NAMED).map(|name| text.person(name)));
    names.extend(
        (people.len() > MOST_NAMED).then(|| say!(text, "lobby-more", count = people.len() - MOST_NAMED)),
    );
    text.list(&names)
}

fn progress(card: &TableCard, text: &Text) -> String {
    match card.stage {
        Stage::Gathering => say!(text, "lobby-seated", count = card.players.len(), seats = card.kind.seats()),
        // A Career's first refit comes before its first day.
        Stage::Playing { day } => say!(text, "save-career-day", day = day.max(Day(1))),
        Stage::Paused => say!(text, "lobby-paused"),
        Stage::Over => say!(text, "save-finished"),
    }
}

/// An exhibition has no days, and no more than one free seat to count.
fn heading(card: &TableCard, text: &Text) -> String {
    let kind = card.kind.name(text);
    if card.kind.seats() == 2 { kind } else { format!("{kind}, {}", progress(card, text)) }
}

fn at_the_table(card: &TableCard, text: &Text) -> String {
    say!(text, "lobby-at-the-table", names = names(&card.players, text))
}

fn table_entry(name: String, deed: Deed, card: &TableCard, text: &Text) -> Entry {
    Entry::new(name, deed).noting(heading(card, text)).about(format!(
        "{} {}",
        at_the_table(card, text),
        about(card.kind, text)
    ))
}

fn to_watch(tables: &[TableCard], text: &Text) -> Vec<Entry> {
    let entry = |card: &TableCard| {
        let name = match card.kind {
            Kind::Town => say!(text, "lobby-watch-town"),
            _ => say!(text, "lobby-watch", name = text.person(&card.opener)),
        };
        table_entry(name, Deed::Watch(card.id), card, text)
    };
    tables
        .iter()
        .filter(|card| card.may_watch() && !card.is_mine && card.stage != Stage::Over)
        .map(entry)
        .collect()
}

fn new_table(text: &Text) -> Page {
    let entry = |&kind: &Kind| {
        Entry::new(kind.name(text), Deed::Open(kind))
            .noting(say!(text, "lobby-seats", seats = kind.seats()))
            .about(about(kind, text))
    };
    Page::new(say!(text, "lobby-open"), Kind::TO_OPEN.iter().map(entry))
}

fn table_page(card: &TableCard, entries: Vec<Entry>, text: &Text) -> Page {
    let page = Page::new(heading(card, text), entries);
    Page { crowd: card.players.clone(), ..page }.led_by([at_the_table(card, text)])
}

fn about_pace(card: &TableCard, text: &Text) -> String {
    let times = [Decision::Action, Decision::Refit, Decision::Match].map(|decision| {
        card.pace.time_for(card.kind, decision).map(|time| Seconds(time.as_secs().cast_signed()))
    });
    match (times, card.kind) {
        ([Some(tick), ..], Kind::Week) => say!(text, "lobby-pace-week", tick = tick),
        ([Some(choice), Some(refit), Some(pick)], _) => {
            say!(text, "lobby-pace-career", choice = choice, refit = refit, pick = pick)
        }
        _ => say!(text, "lobby-pace-off"),
    }
}

/// Only its opener sets a table's timer.
fn pace(card: &TableCard, text: &Text) -> Option<Entry> {
    let entry = Entry::new(say!(text, "lobby-pace"), Deed::ChangePace(card.id)).noting(card.pace.name(text));
    card.is_opener.then(|| entry.about(about_pace(card, text)))
}

fn seat(card: &TableCard, text: &Text) -> Page {
    let back = Entry::new(say!(text, "lobby-sit"), Deed::Join(card.id)).about(about(card.kind, text));
    let leave = Entry::new(say!(text, "lobby-leave"), Deed::Go(Spot::Leaving(card.id)));
    table_page(card, [back].into_iter().chain(pace(card, text)).chain([leave]).collect(), text)
}

fn account(text: &Text) -> Page {
    let entries = [
        Entry::new(say!(text, "item-settings"), Deed::Settings).about(say!(text, "lobby-settings-about")),
        Entry::new(say!(text, "lobby-add-key"), Deed::AddKey).about(say!(text, "lobby-add-key-about")),
    ];
    Page::new(say!(text, "lobby-account"), entries)
}

fn key(line: String, text: &Text) -> Page {
    let page = Page::new(say!(text, "lobby-add-key"), []).led_by([say!(text, "lobby-key-line")]);
    Page { to_copy: Some(line), ..page }
}
