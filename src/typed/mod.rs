//! The typed AST: a whole program with its names resolved, which the evaluator runs and lowering reads.
//!
//! Expressions and types live in arenas, so a long chain is never dropped or cloned recursively.

mod builtin;
mod fixpoint;
mod spelling;

use std::rc::Rc;

use index_vec::{IndexVec, define_index_type};
use num_bigint::BigInt;
use smallvec::{SmallVec, smallvec};

pub use self::builtin::Builtin;
pub(crate) use self::fixpoint::Fixpoint;
pub(crate) use self::spelling::{TypeSpeller, quoted};
use crate::options::Options;
use crate::source::{SourceId, Sources, Span};
use crate::stack;
pub use crate::syntax::Operator;
pub use crate::syntax::tree::Test;

define_index_type! { pub struct ExpressionId = u32; }
define_index_type! { pub struct BindingId = u32; }
define_index_type! { pub struct TypeId = u32; }
define_index_type! { pub struct DataId = u32; }
define_index_type! { pub struct ConstructorId = u32; }

pub const PRELUDE: SourceId = SourceId::from_raw_unchecked(0);
pub const LIST: DataId = DataId::from_raw_unchecked(0);
pub const OPTION: DataId = DataId::from_raw_unchecked(1);
pub const NIL: ConstructorId = ConstructorId::from_raw_unchecked(0);
pub const CONS: ConstructorId = ConstructorId::from_raw_unchecked(1);
pub const NONE: ConstructorId = ConstructorId::from_raw_unchecked(2);
pub const SOME: ConstructorId = ConstructorId::from_raw_unchecked(3);

#[derive(Clone, Debug)]
pub struct Program {
    pub options: Options,
    pub sources: Sources,
    pub main_source: SourceId,
    /// The declarations of the imports and the main file, in the order that they run. A function of the prelude or a
    /// field's accessor stands before the first statement that uses it, and is left out if none does.
    pub statements: Vec<Statement>,
    /// A library has none.
    pub result: Option<ExpressionId>,
    /// What the main file exports.
    pub exports: Vec<BindingId>,
    pub expressions: IndexVec<ExpressionId, Expression>,
    pub bindings: IndexVec<BindingId, Binding>,
    pub types: IndexVec<TypeId, Type>,
    pub data_types: IndexVec<DataId, DataType>,
    pub constructors: IndexVec<ConstructorId, Constructor>,
}

/// Types are shared: equal types have the same [`TypeId`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    Int,
    Bool,
    String,
    Unit,
    Function(TypeId, TypeId),
    Tuple(Vec<TypeId>),
    Lazy(TypeId),
    Data(DataId, Vec<TypeId>),
    /// Generalised by some binding or data type, or left open by inference.
    Variable(u32),
    /// The type of everything under `--untyped`.
    Unknown,
}

#[derive(Clone, Debug)]
pub struct DataType {
    pub name: Rc<str>,
    /// Each is a [`Type::Variable`].
    pub parameters: Vec<TypeId>,
    /// In declared order, with consecutive ids.
    pub constructors: Vec<ConstructorId>,
    pub exported: bool,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Constructor {
    pub name: Rc<str>,
    pub data_type: DataId,
    pub fields: Vec<Field>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Field {
    pub name: Option<Rc<str>>,
    pub type_id: TypeId,
}

/// One declaration of a name. Shadowing makes a new binding.
#[derive(Clone, Debug)]
pub struct Binding {
    pub name: Rc<str>,
    pub span: Span,
    pub type_id: TypeId,
    /// The variables that were generalised. The members of a recursive group all have the same list.
    pub type_parameters: Rc<[TypeId]>,
    /// Declared by `var`.
    pub mutable: bool,
}

#[derive(Clone, Debug)]
pub struct Expression {
    pub kind: ExpressionKind,
    pub type_id: TypeId,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum ExpressionKind {
    Literal(Literal),
    /// `type_arguments` match the binding's `type_parameters`; inside its own recursive group they are empty.
    Variable {
        binding: BindingId,
        type_arguments: Vec<TypeId>,
    },
    Builtin(Builtin),
    Constructor(ConstructorId),
    /// `fun p q -> e` means `fun p -> fun q -> e`.
    Function {
        parameters: Vec<Pattern>,
        body: ExpressionId,
    },
    Apply {
        function: ExpressionId,
        arguments: Vec<ExpressionId>,
    },
    /// A failure is reported on the line of `operator_span`.
    Binary {
        operator: Operator,
        operator_span: Span,
        left: ExpressionId,
        right: ExpressionId,
    },
    Negate(ExpressionId),
    If {
        test: Test,
        condition: ExpressionId,
        then: ExpressionId,
        otherwise: Option<ExpressionId>,
    },
    /// A chain of `let`, `var` and `;`. `rec x -> e` is `let rec x = e in x`.
    Block {
        statements: Vec<Statement>,
        result: ExpressionId,
    },
    Match {
        subject: ExpressionId,
        arms: Vec<Arm>,
    },
    Tuple(Vec<ExpressionId>),
    List(Vec<ExpressionId>),
    /// `x += e` is `x := x + e`.
    Assign {
        binding: BindingId,
        value: ExpressionId,
    },
    While {
        condition: ExpressionId,
        body: ExpressionId,
    },
    ForRange {
        pattern: Pattern,
        first: ExpressionId,
        last: ExpressionId,
        body: ExpressionId,
    },
    ForEach {
        pattern: Pattern,
        list: ExpressionId,
        body: ExpressionId,
    },
    Delay(ExpressionId),
}

#[derive(Clone, Debug)]
pub enum Statement {
    Let {
        pattern: Pattern,
        value: ExpressionId,
    },
    Recursive(Vec<(BindingId, ExpressionId)>),
    Var {
        binding: BindingId,
        value: ExpressionId,
    },
    /// The left of `;`.
    Do(ExpressionId),
}

#[derive(Clone, Debug)]
pub struct Arm {
    pub pattern: Pattern,
    pub body: ExpressionId,
}

#[derive(Debug)]
pub struct Pattern {
    pub kind: PatternKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum PatternKind {
    Wildcard,
    Bind(BindingId),
    Literal(Literal),
    Tuple(Vec<Pattern>),
    /// List patterns are spelt with [`NIL`] and [`CONS`].
    Constructor(ConstructorId, Vec<Pattern>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Literal {
    Int(i64),
    /// Only for a number that does not fit `Int`.
    Big(Rc<BigInt>),
    Bool(bool),
    String(Rc<str>),
    Unit,
}

impl Type {
    /// The types directly inside this one.
    pub fn parts(&self) -> SmallVec<[TypeId; 2]> {
        match self {
            Self::Function(parameter, result) => smallvec![*parameter, *result],
            Self::Lazy(inner) => smallvec![*inner],
            Self::Tuple(parts) | Self::Data(_, parts) => parts.as_slice().into(),
            _ => SmallVec::new(),
        }
    }

    pub fn map(&self, mut change: impl FnMut(TypeId) -> TypeId) -> Self {
        match self {
            Self::Function(parameter, result) => Self::Function(change(*parameter), change(*result)),
            Self::Lazy(inner) => Self::Lazy(change(*inner)),
            Self::Tuple(parts) => Self::Tuple(parts.iter().copied().map(change).collect()),
            Self::Data(data_type, parts) => Self::Data(*data_type, parts.iter().copied().map(change).collect()),
            leaf => leaf.clone(),
        }
    }
}

// A list pattern is as deep as it is long.

impl Clone for Pattern {
    fn clone(&self) -> Self {
        stack::deep(|| Self { kind: self.kind.clone(), span: self.span })
    }
}

impl Drop for Pattern {
    fn drop(&mut self) {
        if let PatternKind::Tuple(parts) | PatternKind::Constructor(_, parts) = &mut self.kind {
            stack::deep(|| parts.clear());
        }
    }
}
