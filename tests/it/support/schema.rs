//! The published JSON schemas.

use jsonschema::Validator;
use serde_json::Value;

pub fn published(name: &str) -> Value {
    serde_json::from_str(&super::read(&format!("grammar/{name}.schema.json"))).unwrap()
}

/// A schema leaves room for later releases. This one does not, so that all that is written today must be described.
pub fn closed(mut schema: Value) -> Validator {
    close(&mut schema);
    jsonschema::validator_for(&schema).unwrap()
}

fn close(schema: &mut Value) {
    match schema {
        Value::Array(items) => items.iter_mut().for_each(close),
        Value::Object(keywords) => {
            keywords.values_mut().for_each(close);
            if keywords.contains_key("type") && keywords.contains_key("properties") {
                keywords.insert("unevaluatedProperties".into(), false.into());
            }
            if let Some(known) = keywords.remove("examples") {
                keywords.insert("enum".into(), known);
            }
        }
        _ => {}
    }
}
