//! How PCF's names are spelt in Java.

use std::path::Path;

use rustc_hash::FxHashSet;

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

/// The methods that every object or data class has already.
const INHERITED: [&str; 12] = [
    "clone",
    "equals",
    "finalize",
    "getClass",
    "hashCode",
    "match",
    "notify",
    "notifyAll",
    "readResolve",
    "toString",
    "wait",
    "writeReplace",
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

/// A `'` becomes `_`, and a keyword gains one.
pub(super) fn name(written: &str) -> String {
    if KEYWORDS.contains(&written) { format!("{written}_") } else { written.replace('\'', "_") }
}

pub(super) fn member(written: &str) -> String {
    if INHERITED.contains(&written) { format!("{written}_") } else { name(written) }
}

pub(super) fn factory(constructor: &str) -> String {
    let first: String = constructor.chars().take(1).flat_map(char::to_lowercase).collect();
    member(&first.chars().chain(constructor.chars().skip(1)).collect::<String>())
}

pub(super) fn field(written: Option<&str>, index: usize) -> String {
    written.map_or_else(|| format!("field{}", index + 1), member)
}

/// Names for parameters. One that has none, or a name that is taken, is called by its position.
pub(super) fn parameters(written: &[Option<&str>], count: usize) -> Vec<String> {
    let mut taken = FxHashSet::default();
    let choose = |index: usize| {
        let own = written.get(index).copied().flatten().filter(|own| own.len() <= LONGEST_NAME).map(name);
        let positional = (0..).map(|extra| format!("argument{}{}", index + 1, "_".repeat(extra)));
        own.into_iter().chain(positional).find(|candidate| taken.insert(candidate.clone()))
    };
    (0..count).filter_map(choose).collect()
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
