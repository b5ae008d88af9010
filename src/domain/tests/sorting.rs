//! The shared sort against the standard library's.

use proptest::prelude::*;

use super::scene::cases;
use crate::domain::sorting::Arrange;

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn arranging_is_a_stable_sort(keys in prop::collection::vec(0..12_u8, 0..80)) {
        let items: Vec<(usize, u8)> = keys.into_iter().enumerate().collect();
        let [mut sorted, mut by_key, mut by_cached_key] = [(); 3].map(|()| items.clone());
        sorted.sort_by_key(|item| item.1);
        by_key.arrange_by_key(|item| item.1);
        by_cached_key.arrange_by_cached_key(|item| item.1);
        prop_assert_eq!((&by_key, &by_cached_key), (&sorted, &sorted));

        sorted.arrange();
        prop_assert_eq!(sorted, items);
    }
}
