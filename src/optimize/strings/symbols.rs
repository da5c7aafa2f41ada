//! Holds strings as integers, where they can only be literals or single characters.
//!
//! A code orders as its string does: the first code point is in the high bits, and the rank of a longer literal
//! in the low ones. Text is made from a code only where it is needed.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::{FxHashMap, FxHashSet};

use super::{calls, class_of, convert_messages, private_strings, statements};
use crate::flow::{Class, Flow};
use crate::ir::{Atom, Atoms, Binary, Builder, Case, Exit, FunctionId, Operation, Program, Statement, TextId};
use crate::lower::routines::{CHARACTER, CHR, ORD, STRING_COMPARE, STRING_EQUAL};
use crate::optimize::{Optimizer, intrinsics};

const RANK_BITS: i64 = 24;
/// Turning a code back into text is a switch over the class's literals.
const LITERAL_LIMIT: usize = 200;

pub fn encode_strings(optimizer: &mut Optimizer) {
    if !statements(optimizer.program).any(|it| inspects(optimizer.program, it)) {
        return;
    }
    let flow = Flow::narrowing(optimizer.program);
    let literals = literals_by_class(optimizer.program, &flow);
    let codes = codes(optimizer.program);
    let decoders =
        literals.iter().map(|(&class, all)| (class, write_decoder(optimizer.program, all, &codes))).collect();
    let first_decoder = optimizer.program.functions.len() - literals.len();
    let encoder = Encoder { flow, literals, codes, decoders };
    for id in (0..first_decoder).map(FunctionId::new) {
        if encoder.function(optimizer, id) {
            optimizer.count("hold a string as a number");
            optimizer.simplify(id);
        }
    }
}

fn inspects(program: &Program, statement: &Statement) -> bool {
    calls(program, statement, &[STRING_EQUAL, STRING_COMPARE, ORD])
}

/// The classes to encode, each with its literals that are not one character.
fn literals_by_class(program: &Program, flow: &Flow) -> BTreeMap<Class, BTreeSet<TextId>> {
    let (class, is_private) = (|atom: Atom| class_of(flow, atom), private_strings(program, flow));
    let (mut chosen, mut computed) = (BTreeMap::new(), FxHashSet::default());
    for statement in statements(program) {
        if inspects(program, statement) {
            chosen.extend(statement.operands.iter().filter_map(|&it| class(it)).map(|it| (it, BTreeSet::new())));
        } else if matches!(statement.operation, Operation::Routine(_)) && !calls(program, statement, &[CHARACTER, CHR])
        {
            computed.extend(class(statement.result.into()));
        }
    }
    chosen.retain(|&class, _| is_private(class) && !computed.contains(&class));
    for id in program.functions.indices() {
        flow.visit_moves(program, id, &mut program.functions[id].clone(), |operand, place| {
            if let (Atom::String(text), Some(literals)) = (*operand, chosen.get_mut(&place.class))
                && program.text(text).chars().take(2).count() != 1
            {
                literals.insert(text);
            }
        });
    }
    chosen.retain(|_, literals| literals.len() <= LITERAL_LIMIT);
    chosen
}

/// A source is too small to hold more literals than the low bits can count.
fn codes(program: &Program) -> FxHashMap<TextId, i64> {
    let literal = |atom: Atom| if let Atom::String(text) = atom { Some((program.text(text), text)) } else { None };
    let sorted: BTreeMap<&str, TextId> =
        program.functions.iter().flat_map(|it| it.operands()).filter_map(literal).collect();
    let code = |text: &str, rank: i64| match (text.chars().next(), text.chars().nth(1)) {
        (None, _) => -1,
        (Some(first), second) => (first as i64) << RANK_BITS | second.map_or(0, |_| rank),
    };
    sorted.into_iter().zip(1..).map(|((text, id), rank)| (id, code(text, rank))).collect()
}

fn write_decoder(program: &mut Program, literals: &BTreeSet<TextId>, codes: &FxHashMap<TextId, i64>) -> FunctionId {
    let (code, site) = (program.named("code"), program.functions[program.entries[0].function].site);
    let mut builder = Builder::new(program.intern("text"), site, vec![code]);
    let cases: Vec<Case> = literals.iter().map(|literal| Case::Int(codes[literal])).collect();
    let (arms, default) = builder.switch(code.into(), &cases);
    for (arm, &text) in arms.into_iter().zip(literals) {
        builder.function.blocks[arm].exit = Exit::Return(Atom::String(text));
    }
    builder.current = default;
    let code_point = builder.binary(program, Binary::ShiftRight, code.into(), Atom::Int(RANK_BITS));
    let text = builder.routine(program, CHARACTER, [code_point]);
    builder.exit(Exit::Return(text));
    program.functions.push(builder.function)
}

struct Encoder {
    flow: Flow,
    literals: BTreeMap<Class, BTreeSet<TextId>>,
    codes: FxHashMap<TextId, i64>,
    decoders: FxHashMap<Class, FunctionId>,
}

impl Encoder {
    fn function(&self, optimizer: &mut Optimizer, id: FunctionId) -> bool {
        let mut function = optimizer.program.functions[id].clone();
        let mut changed = false;
        self.flow.visit_moves(optimizer.program, id, &mut function, |operand, place| {
            if let (Atom::String(text), true) = (*operand, self.literals.contains_key(&place.class)) {
                (*operand, changed) = (Atom::Int(self.codes[&text]), true);
            }
        });
        optimizer.program.functions[id] = function;
        convert_messages(optimizer.program, id, |program, builder, atom| self.text(program, builder, atom));
        optimizer.rebuild_statements(id, |optimizer, builder, statement| {
            let before = statement.operation;
            let statement = self.statement(optimizer.program, builder, statement);
            changed |= statement.operation != before;
            statement
        });
        changed
    }

    fn statement(&self, program: &mut Program, builder: &mut Builder, mut statement: Statement) -> Statement {
        let Operation::Routine(routine) = statement.operation else { return statement };
        let (routine, operands) = (program.routine(routine).clone(), statement.operands.clone());
        let codes: Option<Atoms> = operands.iter().map(|&operand| self.code(operand)).collect();
        let is_character = |atom: Atom| self.class(atom).is_some_and(|class| self.literals[&class].is_empty());
        (statement.operation, statement.operands) = match codes {
            _ if self.class(statement.result.into()).is_some() => {
                // The call stays for its check, if it makes one.
                builder.emit(program, statement.operation, &operands);
                (Operation::Binary(Binary::WrappingMultiply), [operands[0], Atom::Int(1 << RANK_BITS)].into())
            }
            Some(codes) if routine == STRING_EQUAL => (Operation::Binary(Binary::Equal), codes),
            Some(codes) if routine == STRING_COMPARE => {
                (Operation::Routine(program.intern_routine(intrinsics::COMPARE)), codes)
            }
            _ if routine == ORD && is_character(operands[0]) => {
                (Operation::Binary(Binary::ShiftRight), [operands[0], Atom::Int(RANK_BITS)].into())
            }
            _ => (statement.operation, operands.iter().map(|&operand| self.text(program, builder, operand)).collect()),
        };
        statement
    }

    fn code(&self, atom: Atom) -> Option<Atom> {
        if let Atom::String(text) = atom { Some(Atom::Int(self.codes[&text])) } else { self.class(atom).map(|_| atom) }
    }

    fn text(&self, program: &mut Program, builder: &mut Builder, atom: Atom) -> Atom {
        self.class(atom).map_or(atom, |class| builder.emit(program, Operation::Call(self.decoders[&class]), [atom]))
    }

    /// The class of an encoded variable.
    fn class(&self, atom: Atom) -> Option<Class> {
        class_of(&self.flow, atom).filter(|it| self.literals.contains_key(it))
    }
}
