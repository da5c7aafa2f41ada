//! PCF syntax whose names are not yet chosen. Patterns are terms too.

use index_vec::{IndexVec, define_index_type};

use crate::ir::{BlockId, ConstructorId, FunctionId, GlobalId, Variable};
use crate::syntax::Operator;
use crate::typed::quoted;

define_index_type! { pub(super) struct TermId = u32; }

#[derive(Default)]
pub(super) struct Terms(IndexVec<TermId, Term>);

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Symbol {
    Variable(Variable),
    Function(FunctionId),
    Loop(FunctionId, BlockId),
    Join(FunctionId, BlockId),
    Global(GlobalId),
    Constructor(ConstructorId),
    /// A predefined or supporting name, which is written as it is.
    Word(&'static str),
}

pub(super) enum Term {
    Symbol(Symbol),
    /// A literal, or `_`.
    Text(String),
    Apply(TermId, Vec<TermId>),
    Infix(Operator, [TermId; 2]),
    Tuple(Vec<TermId>),
    Delay(TermId),
    Assign([TermId; 2]),
    Function(Vec<TermId>, TermId),
    If([TermId; 3]),
    Match(TermId, Vec<[TermId; 2]>),
    Block(Vec<Step>, TermId),
}

pub(super) enum Step {
    /// A pattern and its value.
    Let(TermId, TermId),
    Functions {
        recursive: bool,
        members: Vec<Definition>,
    },
    Do(TermId),
    Var(Symbol),
}

pub(super) struct Definition {
    pub name: Symbol,
    pub parameters: Vec<TermId>,
    pub body: TermId,
}

impl Symbol {
    pub fn word(self) -> Option<&'static str> {
        if let Self::Word(word) = self { Some(word) } else { None }
    }
}

impl std::ops::Index<TermId> for Terms {
    type Output = Term;
    fn index(&self, id: TermId) -> &Term {
        &self.0[id]
    }
}

impl Terms {
    pub fn add(&mut self, term: Term) -> TermId {
        self.0.push(term)
    }

    pub fn symbol(&mut self, symbol: Symbol) -> TermId {
        self.add(Term::Symbol(symbol))
    }

    pub fn text(&mut self, text: impl ToString) -> TermId {
        self.add(Term::Text(text.to_string()))
    }

    pub fn string(&mut self, text: &str) -> TermId {
        self.text(quoted(text))
    }

    pub fn unit(&mut self) -> TermId {
        self.text("()")
    }

    pub fn apply(&mut self, function: Symbol, arguments: impl Into<Vec<TermId>>) -> TermId {
        let (function, arguments) = (self.symbol(function), arguments.into());
        if arguments.is_empty() { function } else { self.add(Term::Apply(function, arguments)) }
    }

    pub fn call(&mut self, word: &'static str, arguments: impl Into<Vec<TermId>>) -> TermId {
        self.apply(Symbol::Word(word), arguments)
    }

    /// One value, or a tuple of any other number of them.
    pub fn values(&mut self, values: Vec<TermId>) -> TermId {
        if let [only] = values[..] { only } else { self.add(Term::Tuple(values)) }
    }

    pub fn block(&mut self, steps: Vec<Step>, result: TermId) -> TermId {
        if steps.is_empty() { result } else { self.add(Term::Block(steps, result)) }
    }

    /// Takes a block apart. Any other term has no steps.
    pub fn take_steps(&mut self, term: TermId) -> (Vec<Step>, TermId) {
        match &mut self.0[term] {
            Term::Block(steps, result) => (std::mem::take(steps), *result),
            _ => (Vec::new(), term),
        }
    }

    pub fn functions(&self, members: Vec<Definition>) -> Step {
        let recursive = match &members[..] {
            [only] => self.mentions(only.body).any(|symbol| symbol == only.name),
            _ => true,
        };
        Step::Functions { recursive, members }
    }

    /// Every symbol in a term.
    pub fn mentions(&self, term: TermId) -> impl Iterator<Item = Symbol> {
        let mut pending = vec![term];
        std::iter::from_fn(move || {
            loop {
                match &self[pending.pop()?] {
                    Term::Symbol(symbol) => return Some(*symbol),
                    other => pending.extend(other.parts().into_iter().rev()),
                }
            }
        })
    }
}

impl Term {
    /// Whether it reaches as far right as it can.
    pub fn is_open(&self) -> bool {
        matches!(self, Self::Assign(_) | Self::Function(..) | Self::If(_) | Self::Match(..) | Self::Block(..))
    }

    /// Whether it reads well inside another expression.
    pub fn is_operand(&self) -> bool {
        !self.is_open() || matches!(self, Self::Function(..))
    }

    fn parts(&self) -> Vec<TermId> {
        match self {
            Self::Symbol(_) | Self::Text(_) => Vec::new(),
            Self::Apply(one, others) | Self::Function(others, one) => [&[*one], &others[..]].concat(),
            Self::Infix(_, parts) | Self::Assign(parts) => parts.to_vec(),
            Self::Tuple(parts) => parts.clone(),
            Self::Delay(body) => vec![*body],
            Self::If(parts) => parts.to_vec(),
            Self::Match(subject, arms) => [&[*subject], arms.as_flattened()].concat(),
            Self::Block(steps, result) => steps.iter().flat_map(Step::parts).chain([*result]).collect(),
        }
    }
}

impl Step {
    fn parts(&self) -> Vec<TermId> {
        match self {
            Self::Let(pattern, value) => vec![*pattern, *value],
            Self::Functions { members, .. } => members.iter().map(|member| member.body).collect(),
            Self::Do(value) => vec![*value],
            Self::Var(_) => Vec::new(),
        }
    }
}
