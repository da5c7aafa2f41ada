//! The syntax tree of one file, as it was written: brackets and dialect are kept.
//!
//! Nodes live in arenas and chains are flat. A name or a number is only its [`Span`].

use std::ops::Index;
use std::rc::Rc;
use std::sync::Arc;

use index_vec::{IndexVec, define_index_type};

use super::Operator;
use crate::source::Span;

define_index_type! { pub struct ExpressionId = u32; }
define_index_type! { pub struct PatternId = u32; }
define_index_type! { pub struct TypeId = u32; }

#[derive(Debug, Default)]
pub struct File {
    pub text: Arc<str>,
    pub tops: Vec<Node<Top>>,
    pub result: Option<ExpressionId>,
    pub expressions: IndexVec<ExpressionId, Node<Expression>>,
    pub patterns: IndexVec<PatternId, Node<Pattern>>,
    pub types: IndexVec<TypeId, Node<Type>>,
}

#[derive(Debug)]
pub struct Node<Kind> {
    pub kind: Kind,
    pub span: Span,
}

#[derive(Debug)]
pub enum Top {
    Import(Node<Rc<str>>),
    Declaration { exported: bool, declaration: Declaration },
}

#[derive(Debug)]
pub enum Declaration {
    Let { recursive: bool, bindings: Vec<Binding> },
    Var { name: Span, value: ExpressionId },
    Data(Vec<DataDefinition>),
}

#[derive(Debug)]
pub struct Binding {
    /// A [`Pattern::Variable`], unless this is a `let` that takes a value apart.
    pub target: PatternId,
    pub parameters: Vec<PatternId>,
    pub annotation: Option<TypeId>,
    pub value: ExpressionId,
}

#[derive(Debug)]
pub struct DataDefinition {
    pub name: Span,
    pub parameters: Vec<Span>,
    pub variants: Vec<Variant>,
}

#[derive(Debug)]
pub struct Variant {
    pub name: Span,
    pub fields: Vec<Field>,
}

#[derive(Debug)]
pub struct Field {
    pub name: Option<Span>,
    pub type_id: TypeId,
}

#[derive(Debug)]
pub enum Expression {
    Name,
    Number,
    String(Rc<str>),
    /// `()`, `(e)` or a tuple.
    Brackets(Vec<ExpressionId>),
    Annotated(ExpressionId, TypeId),
    List(Vec<ExpressionId>),
    Function {
        parameters: Vec<PatternId>,
        body: ExpressionId,
    },
    /// `rec`, `fix` or `fixfun`.
    Recursive {
        keyword: &'static str,
        binding: Binding,
    },
    Apply {
        function: ExpressionId,
        arguments: Vec<ExpressionId>,
    },
    /// Operators of one precedence.
    Chain {
        first: ExpressionId,
        links: Vec<Link>,
    },
    Negate(ExpressionId),
    /// `delay` or `lazy`.
    Delay {
        keyword: &'static str,
        body: ExpressionId,
    },
    /// The operator is that of `+=` and its like.
    Assign {
        name: Span,
        operator: Node<Option<Operator>>,
        value: ExpressionId,
    },
    /// An `if` and each `else if` after it.
    If {
        branches: Vec<Branch>,
        otherwise: Option<ExpressionId>,
    },
    Match {
        subject: ExpressionId,
        arms: Vec<Arm>,
    },
    While {
        condition: ExpressionId,
        body: ExpressionId,
    },
    /// With `last`, the source is the start of a range; without, it is a list.
    For {
        pattern: PatternId,
        source: ExpressionId,
        last: Option<ExpressionId>,
        body: ExpressionId,
    },
    Block {
        statements: Vec<Node<Statement>>,
        result: ExpressionId,
    },
}

#[derive(Debug)]
pub struct Link {
    pub operator: Operator,
    pub operator_span: Span,
    pub operand: ExpressionId,
}

#[derive(Debug)]
pub struct Branch {
    pub keyword: Span,
    pub test: Test,
    pub condition: ExpressionId,
    pub then: ExpressionId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Test {
    /// `if`
    True,
    /// `ifz`
    Zero,
}

#[derive(Debug)]
pub struct Arm {
    pub pattern: PatternId,
    pub body: ExpressionId,
}

#[derive(Debug)]
pub enum Statement {
    Declare(Declaration),
    /// The left of `;`.
    Do(ExpressionId),
}

#[derive(Debug)]
pub enum Pattern {
    /// A name or `_`.
    Variable,
    Constructor {
        name: Span,
        fields: Vec<PatternId>,
    },
    Number {
        negative: bool,
        digits: Span,
    },
    String(Rc<str>),
    Bool(bool),
    Brackets(Vec<PatternId>),
    Annotated(PatternId, TypeId),
    List(Vec<PatternId>),
    /// `a :: b :: rest`
    Cons(Vec<PatternId>),
}

#[derive(Debug)]
pub enum Type {
    Variable,
    Named {
        name: Span,
        arguments: Vec<TypeId>,
    },
    Brackets(Vec<TypeId>),
    /// `a -> b -> c`
    Function(Vec<TypeId>),
}

impl File {
    pub fn text(&self, span: Span) -> &str {
        &self.text[span.range()]
    }
}

impl Index<ExpressionId> for File {
    type Output = Node<Expression>;

    fn index(&self, id: ExpressionId) -> &Self::Output {
        &self.expressions[id]
    }
}

impl Index<PatternId> for File {
    type Output = Node<Pattern>;

    fn index(&self, id: PatternId) -> &Self::Output {
        &self.patterns[id]
    }
}

impl Index<TypeId> for File {
    type Output = Node<Type>;

    fn index(&self, id: TypeId) -> &Self::Output {
        &self.types[id]
    }
}
