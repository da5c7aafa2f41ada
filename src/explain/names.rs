//! Chooses names: the user's own, with a number added where one would hide another.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use super::term::Symbol;
use crate::ir::{ConstructorId, Program};
use crate::syntax::KEYWORDS;

pub(super) struct Names<'a> {
    program: &'a Program,
    chosen: FxHashMap<Symbol, String>,
    taken: FxHashSet<String>,
    /// How many numbers have been tried after each stem.
    tried: FxHashMap<String, usize>,
    /// Each name in scope, with its stem and what had been tried before.
    scope: Vec<(String, String, usize)>,
}

impl<'a> Names<'a> {
    pub fn new(program: &'a Program, words: &[&str], constructors: &BTreeSet<ConstructorId>) -> Self {
        let reserved = KEYWORDS.iter().chain(&["true", "false", "and", "_"]).chain(words);
        let (chosen, tried, scope) = Default::default();
        let mut names = Self { program, chosen, taken: reserved.map(|&word| word.into()).collect(), tried, scope };
        constructors.iter().for_each(|&constructor| names.bind(Symbol::Constructor(constructor)));
        names.taken.extend(["None", "Some", "ByNeed", "ByName"].map(String::from));
        names
    }

    pub fn get(&self, symbol: Symbol) -> String {
        symbol.word().unwrap_or_else(|| &self.chosen[&symbol]).into()
    }

    pub fn bind(&mut self, symbol: Symbol) {
        let Some(stem) = self.stem(symbol) else { return };
        let tried = self.tried.entry(stem.clone()).or_default();
        let before = *tried;
        let name = loop {
            *tried += 1;
            let candidate = if *tried == 1 { stem.clone() } else { format!("{stem}{tried}") };
            if self.taken.insert(candidate.clone()) {
                break candidate;
            }
        };
        self.chosen.insert(symbol, name.clone());
        self.scope.push((name, stem, before));
    }

    pub fn depth(&self) -> usize {
        self.scope.len()
    }

    /// Frees the names bound since the scope had this depth.
    pub fn leave(&mut self, depth: usize) {
        for (name, stem, before) in self.scope.drain(depth..).rev() {
            self.taken.remove(&name);
            self.tried.insert(stem, before);
        }
    }

    fn stem(&self, symbol: Symbol) -> Option<String> {
        let program = self.program;
        Some(match symbol {
            // In a pattern, a capitalised name would be a constructor.
            Symbol::Variable(id) => program.variables[id].map_or("t".into(), |name| lower_case(program.text(name))),
            Symbol::Function(id) => program.text(program.functions[id].name).into(),
            Symbol::Global(id) => program.text(program.globals[id].name).into(),
            Symbol::Constructor(id) => upper_case(program.text(program.constructors[id].name)),
            Symbol::Loop(..) => "loop".into(),
            Symbol::Join(..) => "next".into(),
            Symbol::Word(_) => return None,
        })
    }
}

fn lower_case(name: &str) -> String {
    let first: String = name.chars().take(1).flat_map(char::to_lowercase).collect();
    let rest: String = name.chars().skip(1).collect();
    if first.starts_with(char::is_uppercase) { format!("_{name}") } else { first + &rest }
}

fn upper_case(name: &str) -> String {
    let first: String = name.chars().take(1).flat_map(char::to_uppercase).collect();
    let rest: String = name.chars().skip(1).collect();
    if first.starts_with(char::is_uppercase) { first + &rest } else { format!("F{name}") }
}
