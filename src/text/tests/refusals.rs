//! Every refusal can be put into words.

use super::both;
use crate::domain::ids::{Name, PlayerId, RobotId, StopId};
use crate::domain::limits::Limit;
use crate::domain::refusal::Refusal::{self, *};
use crate::domain::rules::StopKind;
use crate::domain::seats::Decision;
use crate::domain::time::{Day, Seconds};
use crate::domain::units::{Money, Power, Units, Wear};

#[rustfmt::skip]
pub fn one_of_each() -> Vec<Refusal> {
    let name = || "Tin".parse::<Name>().unwrap();
    let (coin, tournament, upgrade) = ("OMN".parse().unwrap(), "cup".parse().unwrap(), "arms".parse().unwrap());
    let (sum, wait, units) = (Money(150_050), Seconds(150), Units::ONE);
    let (gadget, stop) = ("baton".parse().unwrap(), StopId(4));
    vec![
        SeasonOver, OutlastsSeason { needs: wait, left: wait }, NotPositive, TooLarge,
        NotEnoughCash { needs: sum, has: sum }, BadWait { most: 9 }, TooMuchWork { needs: wait, most: wait },
        CannotRetire, RefereeOnly, HouseOnly,
        BadSeats { last: PlayerId(7) },
        OverLimit { limit: Limit::DailyLoss, cap: sum, left: sum }, FixedRule { key: "clock" }, Unsound,
        UnknownRobot { robot: RobotId(9) }, NotYourRobot { name: name() }, OwnRobot { name: name() },
        Wreck { name: name() }, BetTooSmall { least: sum }, NotEnoughCredit { needs: sum, has: sum }, NoTicket,
        OverTicket { most: sum }, OfferPending { name: name(), offer: sum }, NoOffer { name: name() },
        NotForSale { name: name() }, SoldBefore { name: name() }, BidTooSmall { least: sum },
        NothingToRepair { name: name() }, UnknownUpgrade { upgrade }, NotPublished { upgrade, day: Day(2) },
        NothingToUpgrade { name: name() }, NoPart, BadWear, UnknownCoin { coin }, DelistedCoin { coin },
        UnitsOrAmount, OrderTooSmall { least: sum }, OrderTooLarge { most: sum },
        NotEnoughCoins { coin, needs: units, has: units }, HoldingTooSmall { coin, pays: sum },
        UnknownPlayer { player: PlayerId(9) }, SendToSelf, PriceOutOfBounds { coin, floor: sum, ceiling: sum },
        NoStory, AlreadyTipped, UnknownTournament { tournament }, NotOpen { tournament, next: Some(Day(7)) },
        NotOpenYet { tournament, wait }, EnteredWith { tournament, other: tournament },
        AlreadyEntered { tournament }, NotEntered { tournament }, NotOnCard { name: name(), tournament },
        TooWorn { name: name(), least: Wear::ONE }, NoAttemptsLeft { allowed: 9 }, DailyCap { cap: 9 },
        OpponentQuota { quota: 9 }, Cooldown { run: 9, wait },
        CareerOnly, ClassicOnly, ExhibitionOnly, NotInAnExhibition,
        WrongPhase { now: Decision::Action, belongs: Decision::Refit }, NotYourTurn,
        OutlastsDay, AlreadyBet { name: name() }, OverBookCap { cap: sum, most: sum },
        CrewIsSpent { left: Wear::ONE }, CrewIsFull, TeamIsMended, GarageFull { holds: 4 },
        OverPowerCap { name: name(), cap: Power::ONE, room: Power::ONE }, NotInTeam { name: name() },
        RobotIsOut { name: name() }, WinnerStaysOn { name: name() }, NoBoost, UnknownGadget { gadget },
        GadgetNotOwned { gadget }, NotInLocker { gadget }, NotOnOffer { gadget }, NoFreshCards, NotFitted { name: name(), gadget },
        AlreadyFitted { name: name(), gadget }, SlotsFull { name: name(), slots: 2 }, LockerFull { holds: 4 },
        CannotTune { gadget }, SameWeapon { name: name() }, BadLineUp { count: 3 },
        UnknownStop { stop, last: stop }, WrongRow { stop, row: 2 }, OutOfReach { stop, from: stop }, AlreadyVisited { stop },
        NotAtAStop, WrongStop { belongs: StopKind::Pit }, NoChoicesLeft { allowed: 2 }, NotAtThisStop { name: name() },
        AlreadyFought { name: name() }, StakeIsFixed { stake: sum }, AlreadyBid, NoMould, NotGainedHere { gadget },
        OtherTournament { tournament }, UnknownAnswer { last: 3 }, NoRobotForIt, NoSpare, ContractNotOnOffer, AlreadySigned,
        NoMatchAhead, NoDryRunsLeft, NothingToUndo, Pinned, PerkNotOnOffer, TruckFull { holds: 4 }, AlreadyPacked { gadget },
        NotPacked { gadget }, NoVeteran { name: name() }, AlreadyRetiring { name: name() },
    ]
}

#[test]
fn the_samples_leave_no_refusal_out() {
    let sampled: Vec<_> = one_of_each().iter().map(Refusal::code).collect();
    assert_eq!(sampled, <Refusal as strum::VariantNames>::VARIANTS);
}

#[test]
fn every_refusal_is_a_sentence_in_each_language() {
    for refusal in one_of_each() {
        let [english, spanish] = both().map(|text| text.refusal(&refusal));
        assert_ne!(english, spanish);
        for words in [english, spanish] {
            assert!(words.ends_with('.') && !words.contains(['{', '\n']), "{words}");
        }
    }
}

#[test]
fn a_refusal_writes_its_numbers_as_its_language_does() {
    let refusal = NotEnoughCash { needs: Money(150_050), has: Money(900) };
    assert_eq!(
        both().map(|text| text.refusal(&refusal)),
        ["That takes $1,500.50 but you have $9.00.", "Eso cuesta $1.500,50, pero tienes $9,00."]
    );
}
