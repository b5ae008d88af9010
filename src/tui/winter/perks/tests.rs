use strum::VariantArray;

use super::*;
use crate::domain::rules::Benefit;

#[test]
fn every_benefit_has_a_whole_picture() {
    for &benefit in Benefit::VARIANTS {
        let line = PICTURES.lines().find(|line| line.split(' ').next() == Some(benefit.into()));
        let widths = Vec::from_iter(line.unwrap_or_default().split_whitespace().skip(1).map(str::len));
        assert_eq!(widths, [usize::from(picture::WIDTH); 2 * picture::HEIGHT as usize], "{benefit:?}");
    }
}
