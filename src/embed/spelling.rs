//! How PCF's names are spelt in Java.

use std::path::Path;

use crate::diagnostic::{Diagnostic, quote};

const KEYWORDS: [&str; 54] = [
    "_",
    "abstract",
    "assert",
    "boolean",
    "break",
    "byte",
    "case",
    "catch",
    "char",
    "class",
    "const",
    "continue",
    "default",
    "do",
    "double",
    "else",
    "enum",
    "extends",
    "false",
    "final",
    "finally",
    "float",
    "for",
    "goto",
    "if",
    "implements",
    "import",
    "instanceof",
    "int",
    "interface",
    "long",
    "native",
    "new",
    "null",
    "package",
    "private",
    "protected",
    "public",
    "return",
    "short",
    "static",
    "strictfp",
    "super",
    "switch",
    "synchronized",
    "this",
    "throw",
    "throws",
    "transient",
    "true",
    "try",
    "void",
    "volatile",
    "while",
];

/// In bytes. Three of these, nested, still make a name that a file system allows.
pub(super) const LONGEST_NAME: usize = 80;

/// The public class: the one that was asked for, or else one named after the file.
pub fn class_name(requested: Option<&str>, file: &Path) -> Result<String, Diagnostic> {
    let Some(name) = requested else { return Ok(named_after(file)) };
    let refuse = |reason| Diagnostic::unplaced(format!("cannot name the class {}: {reason}", quote(name)));
    if let Some(part) = name.split('.').find(|part| !is_identifier(part)) {
        return Err(refuse(format!("{} is not a Java name; try one like `com.acme.Rules`", quote(part))));
    }
    match ["java.", "pcf.runtime."].into_iter().find(|reserved| name.starts_with(reserved)) {
        Some(reserved) => Err(refuse(format!("the package `{}` is reserved", reserved.trim_end_matches('.')))),
        None => Ok(name.into()),
    }
}

/// `tax-rules.pcf` gives `TaxRules`. It is ASCII, so that the JVM finds it in any locale.
fn named_after(file: &Path) -> String {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let words = stem.split(|character: char| !character.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut name: String = words.map(|word| word[..1].to_ascii_uppercase() + &word[1..]).collect();
    name.truncate(LONGEST_NAME);
    if name.starts_with(char::is_alphabetic) { name } else { format!("Main{name}") }
}

fn is_identifier(name: &str) -> bool {
    let is_start = |character: char| character.is_alphabetic() || character == '_' || character == '$';
    let is_spelt = name.starts_with(is_start) && name.chars().all(|it| is_start(it) || it.is_ascii_digit());
    is_spelt && name.len() <= LONGEST_NAME && !KEYWORDS.contains(&name)
}
