//! Specialisation: copies a function, closure or promise for the arguments that are known where it is used.
//!
//! This is what makes `map f` a loop with `f` inlined. The copy takes the unknown parts of each argument as parameters.

use rustc_hash::FxHashMap;

use super::Optimizer;
use super::analysis::Definitions;
use super::interest::{Interest, Interests};
use crate::ir::{Atom, Atoms, Builder, Constructor, ConstructorId, Form, FunctionId, Operation, Program, START};
use crate::ir::{Statement, TextId, Variable};

const SIZE_LIMIT: usize = 400;
/// How deep inside an argument closures are looked for.
const DEPTH_LIMIT: usize = 4;
const PARAMETER_LIMIT: usize = 24;
/// How long a chain of copies, each asked for by the one before, can be.
const GENERATION_LIMIT: usize = 12;
/// The largest start of a countdown that is unrolled into a function for each value.
const COUNTDOWN_LIMIT: i64 = 8;

#[derive(Clone, PartialEq, Eq, Hash)]
enum Pattern {
    Unknown,
    Constant(Atom),
    Built(ConstructorId, Vec<Pattern>),
}

/// Remembers its copies, so that a copy's recursive calls come back to it. Function ids must not change meanwhile.
#[derive(Default)]
pub struct Specializer {
    copies: FxHashMap<(Operation, Vec<Pattern>), Operation>,
    generations: FxHashMap<FunctionId, usize>,
    pending: Vec<FunctionId>,
}

impl Specializer {
    /// Says whether it changed anything.
    pub fn run(&mut self, optimizer: &mut Optimizer) -> bool {
        let reachable = optimizer.program.reachable_functions();
        let mut interests = Interests::new(optimizer.program, &reachable);
        self.pending.extend(reachable.indices().filter(|&id| reachable[id]));
        let mut changed = false;
        while let Some(id) = self.pending.pop() {
            let uses = known_uses(optimizer.program, &mut interests, id);
            let replacements: FxHashMap<_, _> = uses
                .into_iter()
                .filter_map(|(site, patterns, operands)| {
                    Some((site.result, (self.copy(optimizer, id, &site, patterns)?, operands)))
                })
                .collect();
            if !replacements.is_empty() {
                replace(optimizer, id, replacements);
                changed = true;
            }
        }
        changed
    }

    fn copy(
        &mut self,
        optimizer: &mut Optimizer,
        user: FunctionId,
        site: &Statement,
        patterns: Vec<Pattern>,
    ) -> Option<Operation> {
        let key = (site.operation, patterns);
        if let Some(&known) = self.copies.get(&key) {
            return Some(known);
        }
        let original = optimizer.program.code_of(site.operation)?;
        let generation = self.generations.get(&user).unwrap_or(&0) + 1;
        let size = optimizer.program.functions[original].size();
        if generation > GENERATION_LIMIT || size > SIZE_LIMIT || !optimizer.afford(size + 1) {
            return None;
        }
        let copy = write_copy(optimizer, original, &key.1);
        self.generations.insert(copy, generation);
        self.pending.push(copy);
        let operation = match site.operation {
            Operation::Construct(constructor) => {
                Operation::Construct(copy_constructor(optimizer.program, constructor, copy))
            }
            _ => Operation::Call(copy),
        };
        self.copies.insert(key, operation);
        Some(operation)
    }
}

/// Each call, closure or promise with something known, its patterns, and the unknown parts of its operands.
fn known_uses(program: &Program, interests: &mut Interests, id: FunctionId) -> Vec<(Statement, Vec<Pattern>, Atoms)> {
    let function = &program.functions[id];
    let definitions = Definitions::new(function);
    let known_use = |statement: &Statement| {
        let interests = interests.of(program, program.code_of(statement.operation)?);
        let mut reader = PatternReader { program, definitions: &definitions, unknowns: Atoms::new() };
        let patterns: Vec<Pattern> =
            statement.operands.iter().zip(interests).map(|(&it, &interest)| reader.argument(it, interest)).collect();
        let is_useful =
            patterns.iter().any(|pattern| *pattern != Pattern::Unknown) && reader.unknowns.len() <= PARAMETER_LIMIT;
        is_useful.then(|| (statement.clone(), patterns, reader.unknowns))
    };
    function.statements().filter_map(known_use).collect()
}

struct PatternReader<'a> {
    program: &'a Program,
    definitions: &'a Definitions<'a>,
    unknowns: Atoms,
}

impl PatternReader<'_> {
    fn argument(&mut self, atom: Atom, interest: Interest) -> Pattern {
        match (interest, atom) {
            (Interest::Code, _) => self.code(atom, DEPTH_LIMIT),
            (Interest::Constant, Atom::Int(_) | Atom::Bool(_) | Atom::Nullary(_)) => Pattern::Constant(atom),
            (Interest::Countdown, Atom::Int(0..=COUNTDOWN_LIMIT)) => Pattern::Constant(atom),
            _ => self.unknown(atom),
        }
    }

    /// Describes closures, and the data that holds some.
    fn code(&mut self, atom: Atom, depth: usize) -> Pattern {
        if !self.holds_code(atom, depth) {
            return self.unknown(atom);
        }
        match self.definitions.value_construction(self.program, atom) {
            Some((constructor, fields)) => {
                Pattern::Built(constructor, fields.iter().map(|&it| self.code(it, depth - 1)).collect())
            }
            None => Pattern::Constant(atom),
        }
    }

    fn holds_code(&self, atom: Atom, depth: usize) -> bool {
        let built = if let Atom::Nullary(it) = atom {
            Some((it, &[][..]))
        } else {
            self.definitions.value_construction(self.program, atom)
        };
        built.filter(|(_, fields)| depth > 0 && fields.len() <= PARAMETER_LIMIT / 2).is_some_and(
            |(constructor, fields)| match self.program.constructors[constructor].form {
                Form::Closure(_) => true,
                Form::Cons => false,
                _ => fields.iter().any(|&field| self.holds_code(field, depth - 1)),
            },
        )
    }

    fn unknown(&mut self, atom: Atom) -> Pattern {
        self.unknowns.push(atom);
        Pattern::Unknown
    }
}

/// The copy rebuilds the original's arguments and runs its body; simplification does the rest.
fn write_copy(optimizer: &mut Optimizer, original: FunctionId, patterns: &[Pattern]) -> FunctionId {
    let body = optimizer.program.copy_of(original);
    let mut builder = Builder::new(body.name, body.site, Vec::new());
    let all_patterns = patterns.iter().chain(std::iter::repeat(&Pattern::Unknown));
    let arguments: Atoms = (body.parameters().iter().zip(all_patterns))
        .map(|(&parameter, pattern)| {
            let name = optimizer.program.variables[parameter];
            rebuild(optimizer.program, &mut builder, pattern, name)
        })
        .collect();
    let start = builder.function.append(body);
    builder.jump(start, arguments);
    optimizer.count("specialize");
    optimizer.add_function(builder.function, optimizer.effects.of_function(original))
}

fn rebuild(program: &mut Program, builder: &mut Builder, pattern: &Pattern, name: Option<TextId>) -> Atom {
    match pattern {
        Pattern::Constant(atom) => *atom,
        Pattern::Unknown => {
            let parameter = program.variables.push(name);
            builder.function.blocks[START].parameters.push(parameter);
            parameter.into()
        }
        Pattern::Built(constructor, patterns) => {
            let names = program.constructors[*constructor].fields.clone();
            let fields: Atoms =
                patterns.iter().zip(names).map(|(it, name)| rebuild(program, builder, it, name)).collect();
            builder.emit(program, Operation::Construct(*constructor), fields)
        }
    }
}

fn copy_constructor(program: &mut Program, original: ConstructorId, code: FunctionId) -> ConstructorId {
    let Constructor { name, form, .. } = program.constructors[original];
    let parameters = program.functions[code].parameters();
    let (form, captures) = match form {
        Form::Promise(_, promise) => (Form::Promise(code, promise), parameters),
        _ => (Form::Closure(Some(code)), &parameters[..parameters.len() - 1]),
    };
    let fields = captures.iter().map(|&capture| program.variables[capture]).collect();
    program.constructors.push(Constructor { name, form, fields })
}

fn replace(optimizer: &mut Optimizer, id: FunctionId, mut replacements: FxHashMap<Variable, (Operation, Atoms)>) {
    for statement in optimizer.program.functions[id].statements_mut() {
        if let Some(replacement) = replacements.remove(&statement.result) {
            (statement.operation, statement.operands) = replacement;
        }
    }
    optimizer.simplify(id);
}
