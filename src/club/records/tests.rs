use std::time::Duration;

use super::*;
use crate::domain::ids::Name;

const NOW: i64 = 1_000_000;
const HOUR: Duration = Duration::from_secs(3600);

fn records() -> (Records, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (Records::open(folder.path()).unwrap(), folder)
}

fn name(text: &str) -> Name {
    text.parse().unwrap()
}

fn sign_up(records: &Records, wanted: &str, key: &str) -> Account {
    records.sign_up(&name(wanted), &Credential::key(key), NOW, 100).unwrap()
}

fn owner(records: &Records, credential: &Credential) -> Option<AccountId> {
    records.account_with(credential).unwrap().map(|account| account.id)
}

#[test]
fn an_invitation_ties_one_key_to_its_name_and_works_once() {
    let (records, _folder) = records();
    let code = records.invite(Invitee::Newcomer(&name("Ada")), NOW, HOUR).unwrap();
    let ada = records.redeem(&code, &Credential::key("first"), NOW).unwrap();
    assert_eq!(ada.name, name("Ada"));
    assert!(matches!(records.redeem(&code, &Credential::key("second"), NOW), Err(Denied::Used)));
    assert_eq!(["first", "second"].map(|key| owner(&records, &Credential::key(key))), [Some(ada.id), None]);
}

#[test]
fn an_invitation_expires_and_a_newer_one_for_the_name_replaces_it() {
    let (records, _folder) = records();
    let [old, new] =
        ["Ada", "ada"].map(|ada| records.invite(Invitee::Newcomer(&name(ada)), NOW, HOUR).unwrap());
    let key = Credential::key("key");
    assert!(matches!(records.redeem(&old, &key, NOW), Err(Denied::NotInvited)));
    assert!(matches!(records.redeem(&new, &key, NOW + 3600), Err(Denied::Expired)));
    assert!(records.redeem(&new, &key, NOW + 3599).is_ok());
}

#[test]
fn a_name_that_looks_like_a_taken_or_promised_one_gets_a_number() {
    let (records, _folder) = records();
    records.invite(Invitee::Newcomer(&name("Bo")), NOW, HOUR).unwrap();
    let given = ["Ada", "ADA", "A\u{200b}da", "bo"].map(|wanted| sign_up(&records, wanted, wanted).name);
    assert_eq!(given, ["Ada", "ADA 2", "A\u{200b}da 3", "bo 2"].map(name));
}

#[test]
fn sign_ups_stop_at_the_limit() {
    let (records, _folder) = records();
    sign_up(&records, "Ada", "a");
    assert!(matches!(
        records.sign_up(&name("Bo"), &Credential::key("b"), NOW, 1),
        Err(Denied::TooManyAccounts)
    ));
}

#[test]
fn an_account_adds_up_to_twenty_keys_but_never_anothers() {
    let (records, _folder) = records();
    let [ada, bo] = ["Ada", "Bo"].map(|one| sign_up(&records, one, one));
    let add = |key: &str| {
        let code = records.invite(Invitee::Member(&ada), NOW, HOUR).unwrap();
        records.redeem(&code, &Credential::key(key), NOW)
    };
    assert!(add("Bo").is_err());
    assert_eq!(owner(&records, &Credential::key("Bo")), Some(bo.id));
    (2..=20).for_each(|number| assert_eq!(add(&number.to_string()).unwrap(), ada));
    assert!(matches!(add("21"), Err(Denied::TooManyKeys(20))));
}

#[test]
fn letting_back_someone_who_is_locked_out_drops_their_old_keys_once_it_is_used() {
    let (records, _folder) = records();
    let (ada, lost, passphrase) =
        (sign_up(&records, "Ada", "lost"), Credential::key("lost"), Passphrase::fresh());
    let code = records.invite(Invitee::LockedOut(&ada), NOW, HOUR).unwrap();
    assert_eq!(owner(&records, &lost), Some(ada.id));
    let by_the_finder = records.invite(Invitee::Member(&ada), NOW, HOUR).unwrap();
    records.redeem(&code, &passphrase.credential(), NOW).unwrap();
    assert!(matches!(records.redeem(&by_the_finder, &lost, NOW), Err(Denied::NotInvited)));
    assert_eq!([&lost, &passphrase.credential()].map(|one| owner(&records, one)), [None, Some(ada.id)]);
}

#[test]
fn a_banned_account_gains_no_key_and_a_removed_ones_number_is_not_used_again() {
    let (records, _folder) = records();
    let ada = sign_up(&records, "Ada", "a");
    let code = records.invite(Invitee::Member(&ada), NOW, HOUR).unwrap();
    records.set_banned(ada.id, true).unwrap();
    assert!(matches!(records.redeem(&code, &Credential::key("b"), NOW), Err(Denied::Banned)));
    records.remove(ada.id).unwrap();
    assert!(matches!(records.redeem(&code, &Credential::key("b"), NOW), Err(Denied::NotInvited)));
    let again = sign_up(&records, "Ada", "a");
    assert!(again.name == ada.name && again.id > ada.id);
}

#[test]
fn a_passphrase_may_be_typed_loosely() {
    let digest = |typed| Passphrase::typed(typed).credential().digest;
    assert_eq!(digest("01ab-cdef"), digest(" OlAB cdef\n"));
    assert_ne!(digest("01ab-cdef"), digest("01ab-cdeg"));
}

#[test]
fn a_file_from_a_newer_release_is_refused() {
    let (records, folder) = records();
    records.db().pragma_update(None, "user_version", SCHEMA.len() as u32 + 1).unwrap();
    assert!(matches!(Records::open(folder.path()), Err(RecordsError::Newer)));
}
