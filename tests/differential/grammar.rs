//! The rules that programs are made from, read from `grammar/` in the notation of `notation.pest`.

use std::sync::LazyLock;

use itertools::Itertools;
use pest::Parser;

use crate::sort::{FUNCTION, Sort, TUPLE};

pub static PRODUCTIONS: LazyLock<Vec<Production>> =
    LazyLock::new(|| FILES.iter().flat_map(|&(text, tags)| parse(text, tags)).collect());

/// Each with the tags that all its rules have.
const FILES: [(&str, &[&str]); 12] = [
    (include_str!("grammar/programs.txt"), &[]),
    (include_str!("grammar/numbers.txt"), &[]),
    (include_str!("grammar/functions.txt"), &[]),
    (include_str!("grammar/effects.txt"), &[]),
    (include_str!("grammar/recursion.txt"), &[]),
    (include_str!("grammar/ranges.txt"), &[]),
    (include_str!("grammar/text.txt"), &[]),
    (include_str!("grammar/data.txt"), &["matches"]),
    (include_str!("grammar/lists.txt"), &["matches"]),
    (include_str!("grammar/trees.txt"), &["matches"]),
    (include_str!("grammar/sharing.txt"), &["matches"]),
    (include_str!("grammar/rounds.txt"), &["matches"]),
];

pub struct Production {
    pub weight: u32,
    pub leaf: bool,
    pub features: Vec<&'static str>,
    pub sort: Sort,
    pub parts: Vec<Part>,
    pub holes: Vec<Hole>,
}

pub enum Part {
    Text(&'static str),
    Fresh(&'static str),
    Hole(usize),
}

pub struct Hole {
    pub sort: Sort,
    pub locals: Vec<Local>,
    label: Option<&'static str>,
}

#[derive(Clone)]
pub struct Local {
    pub name: String,
    pub sort: Sort,
    pub mutable: bool,
}

#[derive(pest_derive::Parser)]
#[grammar = "../tests/differential/notation.pest"]
struct Notation;

type Pair = pest::iterators::Pair<'static, Rule>;

fn parse(text: &'static str, shared_tags: &'static [&str]) -> impl Iterator<Item = Production> {
    let pairs = Notation::parse(Rule::file, text).unwrap_or_else(|error| panic!("{error}"));
    pairs.filter(|pair| pair.as_rule() == Rule::rule).map(|rule| production(rule, shared_tags))
}

fn production(rule: Pair, shared_tags: &[&'static str]) -> Production {
    let (weight, tags, result, template) = rule.into_inner().collect_tuple().unwrap();
    let tags = tags.into_inner().map(|tag| tag.as_str()).chain(shared_tags.iter().copied());
    let (leaf, features): (Vec<_>, _) = tags.partition(|&tag| tag == "leaf");
    let mut holes = Vec::new();
    let parts = template.into_inner().map(|pair| part(pair, &mut holes)).collect();
    let weight = weight.as_str().parse().unwrap();
    Production { weight, leaf: !leaf.is_empty(), features, sort: sort(result), parts, holes }
}

fn part(pair: Pair, holes: &mut Vec<Hole>) -> Part {
    match pair.as_rule() {
        Rule::text => Part::Text(pair.as_str()),
        Rule::fresh => Part::Fresh(pair.into_inner().as_str()),
        Rule::repeat => {
            let label = pair.into_inner().as_str();
            Part::Hole(holes.iter().position(|hole| hole.label == Some(label)).expect("a label precedes its use"))
        }
        _ => {
            holes.push(hole(pair));
            Part::Hole(holes.len() - 1)
        }
    }
}

fn hole(pair: Pair) -> Hole {
    let mut pairs = pair.into_inner().peekable();
    let label = pairs.next_if(|pair| pair.as_rule() == Rule::label).map(|label| label.as_str());
    Hole { label, sort: sort(pairs.next().unwrap()), locals: pairs.map(local).collect() }
}

fn local(pair: Pair) -> Local {
    let mut pairs = pair.into_inner().peekable();
    let mutable = pairs.next_if(|pair| pair.as_rule() == Rule::mutable).is_some();
    let (name, declared) = pairs.collect_tuple().unwrap();
    Local { name: name.as_str().to_owned(), sort: sort(declared), mutable }
}

fn sort(pair: Pair) -> Sort {
    let (kind, text, mut inner) = (pair.as_rule(), pair.as_str(), pair.into_inner());
    match kind {
        Rule::name => Sort::named(text),
        Rule::variable => Sort::Variable(text),
        Rule::fresh => Sort::Opaque(inner.as_str().to_owned()),
        Rule::applied => Sort::Named(inner.next().unwrap().as_str(), inner.map(sort).collect()),
        _ if inner.len() == 1 => sort(inner.next().unwrap()),
        Rule::tuple => Sort::Named(TUPLE, inner.map(sort).collect()),
        _ => Sort::Named(FUNCTION, inner.map(sort).collect()),
    }
}
