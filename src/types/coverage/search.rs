//! Splitting the possible values by their constructors until one arm, or none, is sure to match.
//!
//! Where the arms leave some constructor unnamed, that case says all there is to know about a missing case and about
//! the arms that accept anything there. Leaving those questions out of the other cases keeps the search small.

use indexmap::IndexMap;
use itertools::Itertools;
use rustc_hash::FxBuildHasher;

use crate::stack;
use crate::typed::{ConstructorId, Literal, Pattern, PatternKind, Program};

/// How many tests one search may copy. Coverage is as hard as satisfiability, so some limit is needed.
const BUDGET: usize = 20_000_000;

/// A part of the value that is matched; the whole is 0.
pub type Position = usize;

/// What is at a position, apart from its fields.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Head {
    Literal(Literal),
    Tuple(usize),
    Constructor(ConstructorId),
}

/// An assumption about the value.
#[derive(Clone)]
pub struct Step {
    pub position: Position,
    pub head: Head,
    /// The positions of the fields are consecutive.
    pub first_field: Position,
}

pub struct TooComplex;

pub struct Search<'a> {
    program: &'a Program,
    reached: Vec<bool>,
    path: Vec<Step>,
    missing: Option<Vec<Step>>,
    positions: usize,
    work: usize,
}

/// An arm that may still match.
#[derive(Clone)]
struct Row<'a> {
    arm: usize,
    /// What it has yet to test, the leftmost last.
    tests: Vec<(Position, &'a Pattern)>,
    /// Whether this case has to find out if the arm can be reached.
    is_asked: bool,
}

/// The rows that name each head at some position, with their tests of its fields, and the rows that name none.
#[derive(Default)]
struct Split<'a> {
    named: IndexMap<Head, Vec<(Row<'a>, &'a [Pattern])>, FxBuildHasher>,
    others: Vec<Row<'a>>,
}

impl<'a> Search<'a> {
    pub fn missing_case(program: &'a Program, patterns: &[&'a Pattern]) -> Result<Option<Vec<Step>>, TooComplex> {
        Self::run(program, patterns, true).map(|search| search.missing)
    }

    /// The arms that are known never to match.
    pub fn unreachable(program: &'a Program, patterns: &[&'a Pattern]) -> Vec<usize> {
        Self::run(program, patterns, false)
            .map_or(Vec::new(), |it| it.reached.iter().positions(|reached| !reached).collect())
    }

    fn run(program: &'a Program, patterns: &[&'a Pattern], seeks_gap: bool) -> Result<Self, TooComplex> {
        let reached = vec![false; patterns.len()];
        let mut search = Self { program, reached, path: Vec::new(), missing: None, positions: 1, work: 0 };
        let row = |(arm, &pattern)| {
            Row { arm, tests: Vec::new(), is_asked: !seeks_gap }.testing(0, std::slice::from_ref(pattern))
        };
        search.explore(patterns.iter().enumerate().map(row).collect(), seeks_gap)?;
        Ok(search)
    }

    fn explore(&mut self, mut rows: Vec<Row<'a>>, seeks_gap: bool) -> Result<(), TooComplex> {
        self.work += rows.iter().map(|row| 1 + row.tests.len()).sum::<usize>();
        let sure = rows.iter().position(|row| row.tests.is_empty());
        let seeks_gap = seeks_gap && self.missing.is_none() && sure.is_none();
        rows.truncate(sure.map_or(rows.len(), |sure| sure + 1));
        while !seeks_gap && rows.pop_if(|row| !row.is_asked || self.reached[row.arm]).is_some() {}
        match rows.first().map(|first| (first.arm, first.tests.last())) {
            _ if self.work > BUDGET => return Err(TooComplex),
            None if seeks_gap => self.missing = Some(self.path.clone()),
            None => {}
            Some((arm, None)) => self.reached[arm] = true,
            Some((_, Some(&(position, _)))) => {
                stack::deep(|| self.branch(position, Split::new(rows, position), seeks_gap))?
            }
        }
        Ok(())
    }

    fn branch(&mut self, position: Position, split: Split<'a>, seeks_gap: bool) -> Result<(), TooComplex> {
        let unnamed = split.unnamed_head(self.program);
        let is_complete = unnamed.is_none();
        if let Some(head) = unnamed {
            self.assume(position, head, |_| split.others.clone(), seeks_gap)?;
        }
        for (head, named) in split.named {
            let last = if is_complete { usize::MAX } else { named[named.len() - 1].0.arm };
            let others = split.others.iter().take_while(|row| row.arm < last);
            let others = others.map(|row| Row { is_asked: row.is_asked && is_complete, ..row.clone() });
            let rows = |first_field| {
                let named = named.into_iter().map(|(row, fields)| row.testing(first_field, fields));
                named.merge_by(others, |one, other| one.arm < other.arm).collect()
            };
            self.assume(position, head, rows, seeks_gap && is_complete)?;
        }
        Ok(())
    }

    fn assume(
        &mut self,
        position: Position,
        head: Head,
        rows: impl FnOnce(Position) -> Vec<Row<'a>>,
        seeks_gap: bool,
    ) -> Result<(), TooComplex> {
        let first_field = self.positions;
        self.positions += head.arity(self.program);
        self.path.push(Step { position, head, first_field });
        self.explore(rows(first_field), seeks_gap)?;
        self.path.pop();
        Ok(())
    }
}

impl<'a> Row<'a> {
    fn testing(mut self, first: Position, fields: &'a [Pattern]) -> Self {
        let tests = fields.iter().enumerate().rev().filter(|(_, field)| Head::of(field).is_some());
        self.tests.extend(tests.map(|(index, field)| (first + index, field)));
        self
    }
}

impl<'a> Split<'a> {
    fn new(rows: Vec<Row<'a>>, position: Position) -> Self {
        let mut split = Self::default();
        for mut row in rows {
            let test = row.tests.iter().rposition(|test| test.0 == position).map(|index| row.tests.remove(index));
            match test.and_then(|(_, pattern)| Head::of(pattern)) {
                Some((head, fields)) => split.named.entry(head).or_default().push((row, fields)),
                None => split.others.push(row),
            }
        }
        split
    }

    /// A head of the same type that no row names.
    fn unnamed_head(&self, program: &Program) -> Option<Head> {
        let is_unnamed = |head: &Head| !self.named.contains_key(head);
        match self.named.first()?.0 {
            Head::Tuple(_) | Head::Literal(Literal::Unit) => None,
            Head::Literal(Literal::Bool(_)) => {
                [false, true].map(Literal::Bool).map(Head::Literal).into_iter().find(is_unnamed)
            }
            Head::Literal(Literal::Int(_) | Literal::Big(_)) => {
                (0..).map(Literal::Int).map(Head::Literal).find(is_unnamed)
            }
            Head::Literal(Literal::String(_)) => {
                let texts = std::iter::once(String::new()).chain((0..).map(|number: u32| number.to_string()));
                texts.map(|text| Head::Literal(Literal::String(text.into()))).find(is_unnamed)
            }
            &Head::Constructor(constructor) => {
                let siblings = &program.data_types[program.constructors[constructor].data_type].constructors;
                siblings.iter().copied().map(Head::Constructor).find(is_unnamed)
            }
        }
    }
}

impl Head {
    pub fn arity(&self, program: &Program) -> usize {
        match *self {
            Self::Literal(_) => 0,
            Self::Tuple(size) => size,
            Self::Constructor(constructor) => program.constructors[constructor].fields.len(),
        }
    }

    /// A pattern that matches anything has none.
    fn of(pattern: &Pattern) -> Option<(Self, &[Pattern])> {
        match &pattern.kind {
            PatternKind::Wildcard | PatternKind::Bind(_) => None,
            PatternKind::Literal(literal) => Some((Self::Literal(literal.clone()), &[])),
            PatternKind::Tuple(parts) => Some((Self::Tuple(parts.len()), parts)),
            PatternKind::Constructor(constructor, fields) => Some((Self::Constructor(*constructor), fields)),
        }
    }
}
