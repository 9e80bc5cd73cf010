//! One language's messages, parsed.

use super::Arguments;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use std::borrow::Cow;
use std::collections::HashMap;
use std::fmt::{self, Write};

type Bundle = FluentBundle<&'static FluentResource>;

pub struct Catalogue {
    messages: HashMap<&'static str, Message>,
    /// Each message's attributes, by name.
    attributes: HashMap<&'static str, Vec<(&'static str, Message)>>,
    /// The id of each message that is a level's own text, by that text.
    story_ids: HashMap<String, &'static str>,
}

pub struct Message {
    bundle: &'static Bundle,
    pattern: &'static Pattern<&'static str>,
    /// The message with no placeholder filled in.
    text: Cow<'static, str>,
}

impl Catalogue {
    /// Leaves out any entry that does not parse. What is parsed is never freed, so that its texts can be `'static`.
    pub fn parse<'a>(code: &str, files: impl Iterator<Item = &'a str>) -> Self {
        let parse = |text: &str| FluentResource::try_new(text.into()).unwrap_or_else(|(valid_part, _)| valid_part);
        let resources: &'static [FluentResource] = files.map(parse).collect::<Vec<_>>().leak();
        let mut bundle = Bundle::new_concurrent(vec![code.parse().unwrap_or_default()]);
        // The fonts have no glyphs for Unicode's isolation marks.
        bundle.set_use_isolating(false);
        for resource in resources {
            bundle.add_resource_overriding(resource);
        }
        let bundle: &'static Bundle = Box::leak(Box::new(bundle));
        let message =
            |pattern| Message { bundle, pattern, text: bundle.format_pattern(pattern, None, &mut Vec::new()) };
        let mut catalogue = Self { messages: HashMap::new(), attributes: HashMap::new(), story_ids: HashMap::new() };
        for entry in resources.iter().flat_map(FluentResource::entries) {
            let Entry::Message(entry) = entry else { continue };
            if let Some(pattern) = &entry.value {
                let mut message = message(pattern);
                if entry.id.name.starts_with("story-") {
                    // A level names a button as `{map}`, where Fluent prints an empty placeholder as `{$map}`.
                    message.text = message.text.replace("{$", "{").into();
                    catalogue.story_ids.insert(message.text.to_string(), entry.id.name);
                }
                catalogue.messages.insert(entry.id.name, message);
            }
            for attribute in &entry.attributes {
                let own = catalogue.attributes.entry(entry.id.name).or_default();
                own.push((attribute.id.name, message(&attribute.value)));
            }
        }
        catalogue
    }

    pub fn message(&self, id: &str) -> Option<&Message> {
        self.messages.get(id)
    }

    pub fn story_id(&self, text: &str) -> Option<&'static str> {
        self.story_ids.get(text).copied()
    }

    pub fn attribute(&self, id: &str, name: &str) -> Option<&Message> {
        self.attributes.get(id)?.iter().find(|(own, _)| *own == name).map(|(_, message)| message)
    }
}

impl Message {
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Fluent allocates for its arguments, so a message of plain words and placeholders is written without it.
    pub fn write(&self, out: &mut impl Write, arguments: Arguments) -> fmt::Result {
        let parts = || self.pattern.elements.iter().map(|element| plain_part(element, arguments));
        if parts().all(|part| part.is_some()) {
            return parts().flatten().try_for_each(|part| write!(out, "{part}"));
        }
        let arguments: FluentArgs = arguments.iter().map(|&(name, value)| (name, fluent_value(value))).collect();
        self.bundle.write_pattern(out, self.pattern, Some(&arguments), &mut Vec::new())
    }
}

/// What an element prints as, if it is plain words or a placeholder that has a value.
fn plain_part<'a>(element: &'a PatternElement<&str>, arguments: Arguments<'a>) -> Option<&'a dyn fmt::Display> {
    match element {
        PatternElement::TextElement { value } => Some(value),
        PatternElement::Placeable { expression: Expression::Inline(InlineExpression::VariableReference { id }) } => {
            arguments.iter().find(|(name, _)| *name == id.name).map(|&(_, value)| value)
        }
        PatternElement::Placeable { .. } => None,
    }
}

/// A whole number becomes one of Fluent's numbers, unless that would change how it prints, as with `007`.
fn fluent_value(value: &dyn fmt::Display) -> FluentValue<'static> {
    let text = value.to_string();
    match text.parse::<i32>() {
        Ok(number) if number.to_string() == text => number.into(),
        _ => text.into(),
    }
}
