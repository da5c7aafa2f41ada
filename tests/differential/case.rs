//! A generated program, kept as a tree so that it can be shrunk, and what it is run on.

use std::fmt::{self, Display};

use clap::ValueEnum;
use fastrand::Rng;
use pcfc::options::Options;

use crate::dialect::Dialect;
use crate::generate::Generator;
use crate::sort::Sort;

pub const INPUT: &str = "first\n\n-12\né😀\n";

/// Each is declared only in a program that mentions one of its words.
const DATA_TYPES: [(&str, &[&str]); 6] = [
    ("Color = Red | Green | Blue", &["Red", "Green", "Blue", "Dot", "Blank", "Circle", "Box", "Painted"]),
    (
        "Shape = Dot | Circle Int | Box Int Bool String | Blank | Painted Color Shape",
        &["Dot", "Blank", "Circle", "Box", "Painted"],
    ),
    ("Either a b = Left a | Right b", &["Left", "Right"]),
    ("Record a = Record (weight : Int) (payload : a)", &["Record", "weight", "payload"]),
    ("Tree a = Leaf | Node (Tree a) a (Tree a)", &["Leaf", "Node"]),
    ("Stream a = Next a (Lazy (Stream a))", &["Next"]),
];

#[derive(Clone)]
pub struct Case {
    pub dialect: Dialect,
    pub program: Node,
    arguments: Vec<String>,
}

#[derive(Clone)]
pub struct Node {
    pub sort: Sort,
    pub pieces: Vec<Piece>,
    pub children: Vec<Node>,
}

#[derive(Clone)]
pub enum Piece {
    Text(String),
    Child(usize),
}

impl Case {
    pub fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let dialect = Dialect::random(&mut rng);
        Self { dialect, arguments: arguments(dialect, &mut rng), program: Generator::program(dialect, rng) }
    }

    pub fn arguments(&self) -> &[String] {
        if self.program.descendants().any(|node| node.sort.name() == "Main") { &self.arguments } else { &[] }
    }

    /// A source file, whose opening comments give its options and arguments.
    pub fn source(&self) -> String {
        let body = self.program.to_string();
        let mut source =
            format!("# pcf:{}\n# Arguments: {}\n", flags(self.dialect.options), self.arguments().join(" "));
        for (declaration, _) in DATA_TYPES.iter().filter(|(_, words)| words.iter().any(|word| body.contains(word))) {
            source += &format!("data {declaration} in\n");
        }
        source + &body + "\n"
    }
}

impl Node {
    pub fn text(sort: Sort, text: &str) -> Self {
        Self { sort, pieces: vec![Piece::Text(text.to_owned())], children: Vec::new() }
    }

    /// Itself first, and every node before its children.
    pub fn descendants(&self) -> impl Iterator<Item = &Node> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || waiting.pop().inspect(|node| waiting.extend(node.children.iter().rev())))
    }
}

impl Display for Node {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.pieces.iter().try_for_each(|piece| match piece {
            Piece::Text(text) => out.write_str(text),
            Piece::Child(index) => self.children[*index].fmt(out),
        })
    }
}

/// For the parameters of the grammar's `Main`.
fn arguments(dialect: Dialect, rng: &mut Rng) -> Vec<String> {
    let signed = dialect.has("signed");
    let edge = if signed && rng.bool() { i64::MIN + rng.i64(0..20) } else { i64::MAX - rng.i64(0..20) };
    let numbers = [rng.i64(0..=8), rng.i64(if signed { -50 } else { 0 }..50), edge].map(|number| number.to_string());
    let text = rng.choice(["a", "b", "a,b", "1x", "ab"]).unwrap();
    numbers.into_iter().chain([rng.bool().to_string(), text.to_owned()]).collect()
}

fn flags(options: Options) -> String {
    fn flag<T: ValueEnum>(name: &str, value: T) -> String {
        format!(" --{name} {}", value.to_possible_value().unwrap().get_name())
    }
    flag("strategy", options.strategy)
        + &flag("int", options.integers)
        + if options.untyped { " --untyped" } else { "" }
}
