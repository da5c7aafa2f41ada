//! Formatting keeps the meaning and the comments of any program, and is unchanged by a second pass.

use std::fs;

use itertools::Itertools;
use pcfc::source::{Source, SourceId};
use pcfc::syntax::{self, TokenKind};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use walkdir::WalkDir;

use crate::support::project;

const ID: SourceId = SourceId::from_raw_unchecked(0);

/// A grammar: a word that begins with `$` is replaced by one of its alternatives, the first when choices run out.
#[rustfmt::skip]
const RULES: [(&str, &[&str]); 11] = [
    ("$file", &["$expr", "$decl in $file", "export $decl in $file", "import \"a\" in $file", "$decl", "$decl in", "$expr ;"]),
    ("$decl", &[
        "let x = $expr",
        "let rec f $param y : $type = $expr and g = $expr",
        "let ( $pattern , _ ) = $expr",
        "data T a = | A | B ( $type ) ( size : $type ) and U = U a",
    ]),
    ("$expr", &["$stmt", "$stmt ; $expr", "$decl in $expr", "var v = $expr in $expr", "$open"]),
    ("$stmt", &[
        "$operand", "$operand + $operand * $operand", "$operand :: $operand", "$operand < $operand && $operand", "v += $stmt",
        "$operand - $open", "$atom $open",
    ]),
    ("$operand", &[
        "$atom", "$atom $atom $atom", "- $operand", "delay $operand", "while $expr do $expr ; done",
        "for $param in $expr .. $expr do $expr done", "for x in $expr do $expr done",
    ]),
    ("$open", &[
        "fun $param -> $expr", "rec f -> $expr", "fix f $expr", "fixfun f $param -> $expr", "if $expr then $stmt",
        "ifz $expr then $stmt else $stmt", "if $expr then $atom else if $expr then $atom else $stmt", "$decl in $expr",
        "match $expr with $pattern -> $expr", "match $expr with | $pattern -> $atom | $pattern -> $expr",
    ]),
    ("$atom", &[
        "x", "1_000", "aNameThatIsLongEnoughToFillALine", "\"é#//\"", "( )", "[ ]", "( $expr )", "( $expr ; )",
        "( $expr : $type )", "( $expr , $expr , )", "[ $expr , $expr ]", "[ 1 , - 2 , ]",
    ]),
    ("$param", &["x", "( )", "( $pattern )", "( $pattern : $type , _ , )"]),
    ("$pattern", &["_", "- 1", "Some $param", "[ $pattern , ]", "$param :: $pattern", "AConstructorWithAVeryLongName x y"]),
    ("$type", &["Int", "List a", "( $type ) -> $type", "( $type , $type )"]),
    ("$gap", &[
        " ", " ", " ", " ", " ", " ", " ", " ", " ", " ", " ", " ", " ", " ", " ", " ", "\n", "\r\n\r\n\t", " # a \n", "\n// b\n\n",
        " /* c */ ", "\n/* d\n  e */ ",
    ]),
];

fn expand(word: &'static str, choices: &mut impl Iterator<Item = u8>, text: &mut String) {
    let mut choose = |name| {
        let (_, alternatives) = RULES.iter().find(|rule| rule.0 == name)?;
        Some(alternatives[usize::from(choices.next().unwrap_or(0)) % alternatives.len()])
    };
    match choose(word) {
        Some(alternative) => alternative.split(' ').for_each(|word| expand(word, choices, text)),
        None => text.extend([choose("$gap").unwrap(), word]),
    }
}

fn source(text: &str) -> Source {
    Source::new("main.pcf".into(), text.to_owned())
}

/// The tree without its places, and the words that those places hold.
fn meaning(text: &str) -> (String, Vec<&str>) {
    let file = syntax::tree::File { text: "".into(), ..syntax::parse(ID, &source(text)).unwrap() };
    let shape = format!("{file:?}").split("Span {").map(|part| part.split_once('}').map_or(part, |it| it.1)).collect();
    let words = syntax::tokens(text).filter(|token| matches!(token.kind, TokenKind::Name | TokenKind::Number));
    (shape, words.map(|token| token.text).collect())
}

fn comments(text: &str) -> Vec<String> {
    let comments = syntax::tokens(text).filter(|token| token.kind == TokenKind::Comment);
    comments.map(|comment| comment.text.replace('\r', "")).collect()
}

/// Says whether the text parses.
fn check(text: &str) -> bool {
    let Ok(once) = pcfc::format::format(ID, &source(text)) else { return false };
    assert!(meaning(&once) == meaning(text), "the meaning changed:\n{text}\n{once}");
    assert_eq!(comments(&once), comments(text));
    assert_eq!(syntax::opening_comments(&once).len(), syntax::opening_comments(text).len());
    let twice = pcfc::format::format(ID, &source(&once)).unwrap();
    assert!(twice == once, "a second pass changed it:\n{text}\n----\n{once}----\n{twice}");
    let tree = syntax::parse(ID, &source(&once)).unwrap();
    assert!(syntax::misleading_indentation(&tree, &source(&once)).is_empty(), "the layout misleads:\n{once}");
    true
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn random_programs(choices in prop::collection::vec(any::<u8>(), 0..200)) {
        let mut text = String::new();
        expand("$file", &mut choices.into_iter(), &mut text);
        prop_assert!(check(&text), "it does not parse:\n{}", text);
    }
}

#[test]
fn the_projects_programs() {
    let entries = ["samples", "tests/cases"].into_iter().flat_map(|folder| WalkDir::new(project(folder)));
    let paths =
        entries.map(|entry| entry.unwrap().into_path()).filter(|path| path.extension().is_some_and(|it| it == "pcf"));
    let texts = paths.map(|path| fs::read_to_string(path).unwrap()).collect_vec();
    assert!(texts.iter().filter(|text| check(text)).count() > texts.len() * 3 / 4);
}
