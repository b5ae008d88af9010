//! The data folder in `saves/`, as a server of version 1.2 left it. Its host key, locks and backups were taken out.

use super::*;
use crate::domain::rules::StopKind;
use crate::store::finds::Finds;

const EXHIBITION: TableId = TableId(2);
const SEASON: TableId = TableId(3);

fn reopened() -> TestClub {
    let folder = tempfile::tempdir().unwrap();
    copy(Path::new("saves/format-3-server"), folder.path());
    TestClub::open(folder, None, Clock::stopped(), Limits::default())
}

#[test]
fn its_people_are_known_by_their_keys_and_keep_their_record_and_replay() {
    let club = reopened();
    let key = Credential::key("SHA256:jXiQW7eL33zZY1Ze9fwPQVx7+C3zpwQ52TyfgYJ6584");
    let ada = club.club.enter(club.club.records().account_with(&key).unwrap().unwrap());
    assert_eq!(ada.account().name.as_str(), "Ada");
    assert_eq!(ada.rivalries(), [Rivalry { name: "Bea".parse().unwrap(), won: 1, lost: 0 }]);
    assert_eq!(verify(ada.replay(EXHIBITION).unwrap().game()), Ok(()));
    assert!(Finds::load(&ada.home()).unwrap().has_met("last-word".parse().unwrap()));
    assert_eq!(club.reports(), [""; 0]);
}

#[test]
fn its_shared_season_goes_on_from_a_stop_to_its_end() {
    let club = reopened();
    let [ada, bea] = ["Ada", "Bea"].map(|name| club.enter(name));
    assert_eq!([ada.place(), bea.place()], [Place::Table(SEASON); 2]);
    let session = sit(&ada, SEASON);
    let (view, (_, stop)) = (session.view(), session.view().call().unwrap());
    assert_eq!((view.day().0, stop.kind), (3, StopKind::Scout));
    drop(session);

    play_out(SEASON, &[&ada, &bea]);
    assert_eq!(verify(&club.game(SEASON)), Ok(()));
}
