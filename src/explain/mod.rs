//! Prints the IR as PCF that can be run, to show what the first passes do.
//!
//! The text is untyped, like the IR. What PCF has no word for, such as a cell, comes from `support.pcf`.

mod blocks;
mod data;
mod layout;
mod names;
mod operations;
mod prepare;
mod shape;
mod support;
mod term;
mod walkers;

use std::mem;

use clap::ValueEnum;
use index_vec::IndexVec;
use itertools::Itertools;
use petgraph::algo::kosaraju_scc;
use petgraph::graphmap::DiGraphMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::ir::{Atom, FunctionId, Program, START, Variable};
use crate::lower::{Expected, Origins};
use crate::options::{Integers, Strategy};
use crate::typed;
use data::Constructors;
pub use prepare::{allow_arguments, number_functions};
use shape::Shape;
use term::{Definition, Step, Symbol, TermId, Terms};

/// How far the program has come. It began as [`crate::lower::lower_result`] made it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    Nested,
    Lifted,
    Defunctionalized,
}

pub fn print(source: &typed::Program, mut program: Program, origins: &Origins, progress: Progress) -> String {
    // The printed program makes these checks itself, except on a closure that has become data.
    let checks =
        Expected::ALL.into_iter().filter(|&it| it != Expected::Function || progress != Progress::Defunctionalized);
    let checks = checks.map(|expected| program.intern(expected.message())).collect_vec();
    program.functions.iter_mut().for_each(|function| shape::drop_checks(function, &checks));
    let mut writer = Writer::new(source, program, origins, progress);
    let (generated, body) = (writer.generated_functions(), writer.main());
    let whole = writer.with_definitions(generated, body);
    let words = writer.terms.mentions(whole).filter_map(Symbol::word).unique().collect_vec();
    let mut names = names::Names::new(&writer.program, &words, &writer.constructors.declared);
    let declarations = writer.data_declarations(&mut names);
    let text = layout::render(&writer.terms, whole, &mut names);
    format!("{}\n{}{declarations}{text}\n", header(source), support::definitions(&words))
}

/// Turns functions into terms.
struct Writer<'a> {
    source: &'a typed::Program,
    program: Program,
    origins: &'a Origins,
    progress: Progress,
    constructors: Constructors,
    uses: IndexVec<Variable, usize>,
    /// How often each function is named. One that is written in place is removed.
    references: FxHashMap<FunctionId, usize>,
    terms: Terms,
    /// The functions that go to the top level.
    lifted: Vec<Definition>,
}

impl<'a> Writer<'a> {
    fn new(source: &'a typed::Program, program: Program, origins: &'a Origins, progress: Progress) -> Self {
        let mut uses = index_vec::index_vec![0; program.variables.len()];
        let mut references = FxHashMap::default();
        for function in &program.functions {
            function.operands().filter_map(Atom::variable).for_each(|variable| uses[variable] += 1);
            let named = function.statements().filter_map(|statement| statement.operation.named_function());
            named.for_each(|function| *references.entry(function).or_default() += 1);
        }
        let (constructors, terms) = (Constructors::new(&program, origins), Terms::default());
        Self { source, program, origins, progress, constructors, uses, references, terms, lifted: Vec::new() }
    }

    fn is_lazy(&self) -> bool {
        self.source.options.strategy != Strategy::Value
    }

    fn main(&mut self) -> TermId {
        let main = self.program.entries[0].function;
        if self.progress != Progress::Nested {
            for function in
                self.program.functions.indices().filter(|it| *it != main && !self.origins.builtins.contains_key(it))
            {
                let definition = self.definition(function);
                self.lifted.push(definition);
            }
        }
        let result = self.function_body(main);
        let finish = if self.is_lazy() { "settle" } else { "identity" };
        let call = match self.program.entries.get(1) {
            Some(call) => Symbol::Function(call.function),
            None if self.is_lazy() => Symbol::Word("identity"),
            None => return result,
        };
        let name = self.fresh("result");
        let [test, call, finish] =
            [Symbol::Word("isFunction"), call, Symbol::Word(finish)].map(|it| self.terms.symbol(it));
        let exposed = self.terms.call("expose", [test, call, finish, name]);
        let (mut steps, result) = self.terms.take_steps(result);
        steps.push(Step::Let(name, result));
        self.terms.block(steps, exposed)
    }

    fn definition(&mut self, function: FunctionId) -> Definition {
        let variables = self.program.functions[function].parameters().to_vec();
        let mut parameters = self.parameters(&variables);
        if parameters.is_empty() || self.constructors.promised.contains(&function) {
            parameters.push(self.terms.unit());
        }
        Definition { name: Symbol::Function(function), parameters, body: self.function_body(function) }
    }

    fn function_body(&mut self, id: FunctionId) -> TermId {
        let shape = Shape::new(id, self.program.functions[id].clone(), self.progress != Progress::Nested);
        self.block(&shape, START, None, 0)
    }

    /// Puts first the globals, then the functions that the body needs, each after those that it calls.
    fn with_definitions(&mut self, generated: Vec<Definition>, body: TermId) -> TermId {
        let definitions = generated.into_iter().chain(mem::take(&mut self.lifted));
        let mut definitions: FxHashMap<_, _> = definitions.map(|definition| (definition.name, definition)).collect();
        let root = Symbol::Word("");
        let mut graph = DiGraphMap::<Symbol, (), FxBuildHasher>::default();
        graph.add_node(root);
        let mut pending = vec![(root, body)];
        while let Some((user, body)) = pending.pop() {
            for used in self.terms.mentions(body).filter_map(|symbol| definitions.get(&symbol)) {
                pending.extend((!graph.contains_node(used.name)).then_some((used.name, used.body)));
                graph.add_edge(user, used.name, ());
            }
        }
        let mut steps = self.program.globals.indices().map(|global| Step::Var(Symbol::Global(global))).collect_vec();
        for component in kosaraju_scc(&graph).into_iter().filter(|component| component[0] != root) {
            let members = component.iter().sorted().filter_map(|name| definitions.remove(name)).collect();
            steps.push(self.terms.functions(members));
        }
        self.terms.block(steps, body)
    }
}

fn header(source: &typed::Program) -> String {
    match source.options.integers.to_possible_value().filter(|_| source.options.integers != Integers::Fixed) {
        Some(integers) => format!("# pcf: --untyped --int {}", integers.get_name()),
        None => "# pcf: --untyped".into(),
    }
}
