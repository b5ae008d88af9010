//! Reads an event's fields where they stand.
//!
//! Serde's own reader of a tagged enum copies each object into a tree first. That is slower, and puts into the program
//! a second copy of the code for every type inside an event.

use std::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{self, DeserializeSeed, EnumAccess, Error, IgnoredAny, MapAccess, VariantAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::{Event, Twin};
use crate::domain::json;

const TAG: &str = "event";

impl<'de> Deserialize<'de> for Event {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(EventVisitor)
    }
}

struct EventVisitor;

impl<'de> Visitor<'de> for EventVisitor {
    type Value = Event;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an event")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Event, A::Error> {
        let key: String = map.next_key()?.ok_or_else(|| Error::missing_field(TAG))?;
        if key == TAG {
            return Twin::deserialize(AtTheTag(map));
        }
        // The game writes the tag first, but another program may have sorted the keys.
        let mut fields = vec![(key, map.next_value::<Value>()?)];
        while let Some(field) = map.next_entry()? {
            fields.push(field);
        }
        let place = fields.iter().position(|(key, _)| key == TAG).ok_or_else(|| Error::missing_field(TAG))?;
        fields.swap(0, place);
        let written =
            Vec::from_iter(fields.into_iter().map(|(key, value)| format!("{}:{value}", Value::from(key))));
        json::read_copy(&format!("{{{}}}", written.join(",")))
    }
}

/// An object whose next value names the variant, and whose other fields are that variant's.
struct AtTheTag<A>(A);

impl<'de, A: MapAccess<'de>> Deserializer<'de> for AtTheTag<A> {
    type Error = A::Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, A::Error> {
        visitor.visit_enum(self)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit unit_struct
        newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

impl<'de, A: MapAccess<'de>> EnumAccess<'de> for AtTheTag<A> {
    type Error = A::Error;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(mut self, seed: S) -> Result<(S::Value, Self), A::Error> {
        Ok((self.0.next_value_seed(seed)?, self))
    }
}

impl<'de, A: MapAccess<'de>> VariantAccess<'de> for AtTheTag<A> {
    type Error = A::Error;

    fn unit_variant(self) -> Result<(), A::Error> {
        IgnoredAny.visit_map(self.0).map(drop)
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, A::Error> {
        seed.deserialize(MapAccessDeserializer::new(self.0))
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, A::Error> {
        Err(Error::invalid_type(de::Unexpected::Map, &visitor))
    }

    fn struct_variant<V: Visitor<'de>>(self, _: &[&str], visitor: V) -> Result<V::Value, A::Error> {
        visitor.visit_map(self.0)
    }
}
