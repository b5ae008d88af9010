//! How the club's values are stored in a column.

use rusqlite::ToSql;
use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ValueRef};

use super::AccountId;
use crate::club::roll::Roll;
use crate::club::{Score, TableId};
use crate::domain::ids::Name;
use crate::domain::json;

macro_rules! stored_as {
    ($($name:ty),+: $write:expr, $read:expr) => {$(
        impl ToSql for $name {
            fn to_sql(&self, place: Assign) -> rusqlite::Result<()> {
                $write(self).to_sql(place)
            }
        }

        impl FromSql for $name {
            fn column_result(value: ValueRef) -> FromSqlResult<Self> {
                $read(value)
            }
        }
    )+};
}

stored_as!(AccountId, TableId: |id: &Self| id.0, |value: ValueRef| value.as_i64().map(Self));
stored_as!(Name: Name::as_str, |value: ValueRef| value.as_str()?.parse().map_err(FromSqlError::other));
stored_as!(Roll, Score: json::text, |value: ValueRef| {
    serde_json::from_str(value.as_str()?).map_err(FromSqlError::other)
});
