//! Writes terms as text, with the brackets that they need.

use itertools::Itertools;
use pretty::{Arena, DocAllocator, DocBuilder, docs};

use super::names::Names;
use super::term::{Definition, Step, Symbol, Term, TermId, Terms};
use crate::stack::deep;
use crate::syntax::{Grouping, Operator, Precedence};

const WIDTH: usize = 100;
const INDENT: isize = 2;

type Document<'d> = DocBuilder<'d, Arena<'d>>;

/// How tightly a term holds together, loosest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Level {
    Sequence,
    Open,
    Operator(Precedence),
    Prefix,
    Application,
    Atom,
}

struct Printer<'d, 'p, 'n> {
    arena: &'d Arena<'d>,
    terms: &'p Terms,
    names: &'p mut Names<'n>,
}

pub(super) fn render(terms: &Terms, whole: TermId, names: &mut Names) -> String {
    let arena = Arena::new();
    Printer { arena: &arena, terms, names }.term(whole).pretty(WIDTH).to_string()
}

impl<'d> Printer<'d, '_, '_> {
    fn term(&mut self, id: TermId) -> Document<'d> {
        let (arena, depth) = (self.arena, self.names.depth());
        let document = deep(|| match &self.terms[id] {
            Term::Symbol(symbol) => arena.text(self.names.get(*symbol)),
            Term::Text(text) => arena.text(text.clone()),
            Term::Apply(function, arguments) => {
                let function = self.at_least(Level::Application, *function);
                docs![arena, function, self.atoms(arguments, arena.softline()).nest(INDENT)].group()
            }
            Term::Infix(operator, operands) => self.infix(*operator, *operands),
            Term::Tuple(items) => {
                let items = items.iter().map(|&item| self.term(item)).collect_vec();
                arena.intersperse(items, docs![arena, ",", arena.softline()]).nest(INDENT).parens()
            }
            Term::Delay(body) => docs![arena, "delay ", self.at_least(Level::Application, *body)],
            Term::Assign([name, value]) => docs![arena, self.term(*name), " := ", self.at_least(Level::Open, *value)],
            Term::Function(parameters, body) => {
                let parameters = self.parameters(parameters);
                self.hang(docs![arena, "fun", parameters, " ->"], *body).group()
            }
            Term::If(parts) => self.conditional(*parts).group(),
            Term::Match(subject, arms) => self.matching(*subject, arms),
            Term::Block(steps, result) => {
                let steps = steps.iter().map(|step| self.step(step)).collect_vec();
                arena.intersperse(steps.into_iter().chain([self.term(*result)]), arena.hardline())
            }
        });
        self.names.leave(depth);
        document
    }

    fn at_least(&mut self, wanted: Level, id: TermId) -> Document<'d> {
        self.bracket_if(self.level(id) < wanted, id)
    }

    fn bracket_if(&mut self, needed: bool, id: TermId) -> Document<'d> {
        let (arena, document) = (self.arena, self.term(id));
        match self.terms[id] {
            _ if !needed => document,
            Term::Block(..) | Term::Match(..) => {
                docs![arena, docs![arena, arena.hardline(), document].nest(INDENT), arena.hardline()].parens()
            }
            _ => document.parens(),
        }
    }

    fn level(&self, id: TermId) -> Level {
        match &self.terms[id] {
            Term::Symbol(_) | Term::Text(_) | Term::Tuple(_) => Level::Atom,
            Term::Apply(..) => Level::Application,
            Term::Delay(_) => Level::Prefix,
            Term::Infix(operator, _) => Level::Operator(operator.precedence()),
            Term::Block(steps, _) if matches!(steps[0], Step::Do(_)) => Level::Sequence,
            _ => Level::Open,
        }
    }

    fn atoms(&mut self, atoms: &[TermId], separator: Document<'d>) -> Document<'d> {
        self.arena.concat(atoms.iter().map(|&atom| separator.clone().append(self.at_least(Level::Atom, atom))))
    }

    fn parameters(&mut self, parameters: &[TermId]) -> Document<'d> {
        parameters.iter().for_each(|&parameter| self.bind(parameter));
        self.atoms(parameters, self.arena.space())
    }

    fn bind(&mut self, pattern: TermId) {
        let variables = self.terms.mentions(pattern).filter(|symbol| matches!(symbol, Symbol::Variable(_)));
        variables.for_each(|variable| self.names.bind(variable));
    }

    fn hang(&mut self, head: Document<'d>, body: TermId) -> Document<'d> {
        head.append(self.arena.line().append(self.term(body)).nest(INDENT))
    }

    fn infix(&mut self, operator: Operator, [left, right]: [TermId; 2]) -> Document<'d> {
        let (level, grouping) = (Level::Operator(operator.precedence()), operator.precedence().grouping());
        let [left, right] = [(left, Grouping::Left), (right, Grouping::Right)].map(|(operand, side)| {
            self.bracket_if(self.level(operand) < level || self.level(operand) == level && grouping != side, operand)
        });
        docs![self.arena, left, self.arena.softline().nest(INDENT), operator.symbol(), " ", right]
    }

    /// A `then` branch of several lines is bracketed, and an `else` branch carries on at the same depth.
    fn conditional(&mut self, [condition, then, otherwise]: [TermId; 3]) -> Document<'d> {
        let arena = self.arena;
        let head = docs![arena, "if ", self.term(condition), " then"];
        let head = match self.terms[then] {
            Term::Block(..) | Term::Match(..) => docs![arena, head, " ", self.bracket_if(true, then), " "],
            ref branch => {
                let branch = arena.line().append(self.bracket_if(branch.is_open(), then));
                docs![arena, head.append(branch.nest(INDENT)).group(), arena.line()]
            }
        };
        let tail = match self.terms[otherwise] {
            Term::If(parts) => docs![arena, "else ", deep(|| self.conditional(parts))],
            _ if self.level(otherwise) == Level::Sequence => docs![arena, "else ", self.bracket_if(true, otherwise)],
            _ => self.hang(arena.text("else"), otherwise).group(),
        };
        head.append(tail)
    }

    fn matching(&mut self, subject: TermId, arms: &[[TermId; 2]]) -> Document<'d> {
        let arena = self.arena;
        let mut document = docs![arena, "match ", self.term(subject), " with"];
        for (index, &[pattern, body]) in arms.iter().enumerate() {
            let depth = self.names.depth();
            self.bind(pattern);
            let head = docs![arena, "| ", self.term(pattern), " ->"];
            let arm = match self.ends_in_match(body) && index + 1 < arms.len() {
                true => docs![arena, head, " ", self.bracket_if(true, body)],
                false => self.hang(head, body),
            };
            document = docs![arena, document, arena.hardline(), arm.group()];
            self.names.leave(depth);
        }
        document
    }

    fn ends_in_match(&self, id: TermId) -> bool {
        let last_parts = std::iter::successors(Some(id), |&id| match self.terms[id] {
            Term::Block(_, last) | Term::Function(_, last) | Term::If([.., last]) | Term::Assign([_, last]) => {
                Some(last)
            }
            _ => None,
        });
        last_parts.last().is_some_and(|last| matches!(self.terms[last], Term::Match(..)))
    }

    fn step(&mut self, step: &Step) -> Document<'d> {
        let arena = self.arena;
        match *step {
            Step::Let(pattern, value) => {
                let value = arena.line().append(self.term(value)).nest(INDENT);
                self.bind(pattern);
                docs![arena, "let ", self.at_least(Level::Atom, pattern), " =", value, arena.line(), "in"].group()
            }
            Step::Functions { recursive, ref members } => {
                members.iter().for_each(|member| self.names.bind(member.name));
                let members = members.iter().map(|member| self.definition(member)).collect_vec();
                let members = arena.intersperse(members, docs![arena, arena.hardline(), "and "]);
                docs![arena, if recursive { "let rec " } else { "let " }, members, arena.line(), "in"].group()
            }
            Step::Do(value) => {
                let is_open = match self.terms[value] {
                    Term::Assign([_, assigned]) => self.terms[assigned].is_open(),
                    ref other => other.is_open(),
                };
                self.bracket_if(is_open, value).append(";")
            }
            Step::Var(name) => {
                self.names.bind(name);
                arena.text(format!("var {} = () in", self.names.get(name)))
            }
        }
    }

    fn definition(&mut self, definition: &Definition) -> Document<'d> {
        let depth = self.names.depth();
        let head = docs![self.arena, self.names.get(definition.name), self.parameters(&definition.parameters), " ="];
        let document = self.hang(head, definition.body).group();
        self.names.leave(depth);
        document
    }
}
