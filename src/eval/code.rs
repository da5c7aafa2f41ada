//! Code for a register machine.
//!
//! A frame's register 0 holds the closure, and its arguments come next. An instruction with an `at` takes its operands
//! from there upwards, may start a new frame there, and leaves its result there.

use std::cmp::Ordering;
use std::ops::Range;

use index_vec::IndexVec;

use super::value::{ConstantId, FunctionId, Kind};
use crate::source::Span;
use crate::typed::{Builtin, Literal};

pub(super) type Register = u32;
pub(super) type Address = u32;

pub(super) struct Code {
    pub instructions: Vec<Instruction>,
    /// For each instruction, the user's code that its failure is blamed on.
    pub sites: Vec<Option<Span>>,
    pub functions: IndexVec<FunctionId, Function>,
    pub constants: IndexVec<ConstantId, Constant>,
    /// No frame has more registers than this.
    pub widest: u32,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Function {
    pub entry: Address,
    pub arity: u32,
    /// One declared outside it. Such a `delay` runs again if it is forced while it runs.
    pub mentions_var: bool,
}

pub(super) enum Constant {
    Literal(Literal),
    /// An object with no fields.
    Bare(Kind),
}

#[derive(Clone, Copy, Debug)]
#[rustfmt::skip]
pub(super) enum Instruction {
    Move { target: Register, source: Register },
    Load { target: Register, constant: ConstantId },
    /// Saves a top-level value for later entries.
    Keep { constant: ConstantId, source: Register },
    Build { at: Register, kind: Kind, count: u32 },
    BuildList { at: Register, count: u32 },
    /// Another function with the same captures.
    Sibling { target: Register, source: Register, kind: Kind },
    Field { target: Register, source: Register, index: u32 },
    /// Sets the only field of `cell`.
    Store { cell: Register, source: Register },

    Arithmetic { operation: Operation, target: Register, left: Register, right: Register },
    ArithmeticWith { operation: Operation, target: Register, left: Register, right: i32 },
    Equal { at: Register },
    Concatenate { at: Register },
    Builtin { at: Register, builtin: Builtin },

    Jump { to: Address },
    /// The only jump backwards.
    Repeat { to: Address },
    JumpIf { truth: bool, source: Register, to: Address },
    JumpIfOrdered { orders: Orders, left: Register, right: Register, to: Address },
    JumpIfOrderedWith { orders: Orders, left: Register, right: i32, to: Address },
    JumpUnlessKind { source: Register, kind: Kind, to: Address },
    JumpUnlessLiteral { source: Register, constant: ConstantId, to: Address },
    Fail(Mismatch),

    /// A `closed` function is not given its closure.
    Call { at: Register, function: FunctionId, arity: u32, closed: bool },
    TailCall { at: Register, function: FunctionId, arity: u32, closed: bool },
    /// Applies an unknown function to one argument.
    Apply { at: Register },
    TailApply { at: Register },
    /// Evaluates what may have been put off.
    Demand { at: Register, source: Register },
    /// Demands a value of `let rec`, which fails by its `name` if it is already running.
    Recall { at: Register, source: Register, name: ConstantId },
    Return { source: Register },

    /// Gives the promise in register 0 the result in register 1, and returns that.
    Fulfil,
    /// Goes on with a walk that was waiting for the value in register 1.
    Resume,
    /// Leaves the machine with the value in register 1.
    Halt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operation {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Mismatch {
    NoCase,
    NotAList,
}

/// A set of [`Ordering`]s.
#[derive(Clone, Copy, Debug)]
pub(super) struct Orders(u8);

/// The machine's own code, which every program starts with.
pub(super) mod stub {
    use super::{Address, Builtin, Instruction};

    pub const FULFIL: Address = 0;
    pub const RESUME: Address = 1;
    pub const APPLY: Address = 2;
    pub const SHOW: Address = 4;

    pub(super) const CODE: [Instruction; 6] = [
        Instruction::Fulfil,
        Instruction::Resume,
        Instruction::Apply { at: 1 },
        Instruction::Halt,
        Instruction::Builtin { at: 1, builtin: Builtin::Show },
        Instruction::Halt,
    ];
}

impl Default for Code {
    fn default() -> Self {
        let (instructions, sites) = (stub::CODE.to_vec(), vec![None; stub::CODE.len()]);
        Self { instructions, sites, functions: IndexVec::new(), constants: IndexVec::new(), widest: 3 }
    }
}

impl Orders {
    pub const LESS: Self = Self(0b001);
    pub const EQUAL: Self = Self(0b010);
    pub const GREATER: Self = Self(0b100);

    pub fn complement(self) -> Self {
        Self(!self.0)
    }

    pub fn contains(self, order: Ordering) -> bool {
        self.0 >> (order as i8 + 1) & 1 == 1
    }
}

impl Instruction {
    pub fn destination(&mut self) -> Option<&mut Address> {
        match self {
            Self::Jump { to }
            | Self::Repeat { to }
            | Self::JumpIf { to, .. }
            | Self::JumpIfOrdered { to, .. }
            | Self::JumpIfOrderedWith { to, .. }
            | Self::JumpUnlessKind { to, .. }
            | Self::JumpUnlessLiteral { to, .. } => Some(to),
            _ => None,
        }
    }

    pub fn falls_through(self) -> bool {
        let jumps = matches!(self, Self::Jump { .. } | Self::Repeat { .. } | Self::Fail(_));
        let returns = matches!(self, Self::TailCall { .. } | Self::TailApply { .. } | Self::Return { .. });
        !jumps && !returns && !matches!(self, Self::Fulfil | Self::Resume | Self::Halt)
    }

    /// The registers that it reads, and those whose values it then replaces.
    pub fn registers(self) -> ([Range<Register>; 2], Range<Register>) {
        let one = |register: Register| register..register + 1;
        let operands = |at: Register, count: u32| ([at..at + count, 0..0], at..Register::MAX);
        match self {
            Self::Move { target, source }
            | Self::Sibling { target, source, .. }
            | Self::Field { target, source, .. }
            | Self::ArithmeticWith { target, left: source, .. }
            | Self::Demand { at: target, source }
            | Self::Recall { at: target, source, .. } => ([one(source), 0..0], one(target)),
            Self::Load { target, .. } => ([0..0, 0..0], one(target)),
            Self::Arithmetic { target, left, right, .. } => ([one(left), one(right)], one(target)),
            Self::Keep { source, .. }
            | Self::JumpIf { source, .. }
            | Self::JumpIfOrderedWith { left: source, .. }
            | Self::JumpUnlessKind { source, .. }
            | Self::JumpUnlessLiteral { source, .. }
            | Self::Return { source } => ([one(source), 0..0], 0..0),
            Self::Store { cell: left, source: right } | Self::JumpIfOrdered { left, right, .. } => {
                ([one(left), one(right)], 0..0)
            }
            Self::Build { at, count, .. } | Self::BuildList { at, count } => operands(at, count),
            Self::Builtin { at, builtin } => operands(at, builtin.arity() as u32),
            Self::Call { at, arity, closed, .. } | Self::TailCall { at, arity, closed, .. } => {
                ([at + u32::from(closed)..at + arity + 1, 0..0], at..Register::MAX)
            }
            Self::Equal { at } | Self::Concatenate { at } | Self::Apply { at } | Self::TailApply { at } => {
                operands(at, 2)
            }
            Self::Fulfil => operands(0, 2),
            Self::Resume | Self::Halt => operands(1, 1),
            Self::Jump { .. } | Self::Repeat { .. } | Self::Fail(_) => ([0..0, 0..0], 0..0),
        }
    }
}
