//! The types that a program writes out.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::Checker;
use super::scope::{Meaning, Wanted};
use super::terms::{UNIT, UNKNOWN};
use crate::diagnostic::{Diagnostic, counted, quote};
use crate::source::Span;
use crate::stack;
use crate::syntax::tree;
use crate::typed::{DataId, Type, TypeId};

/// What the variables in a written type stand for.
#[derive(Default)]
pub(super) struct TypeVariables<'a> {
    pub known: FxHashMap<&'a str, TypeId>,
    /// In a field of `data`: the first type of its group, and the group.
    pub group: Option<(DataId, &'a [tree::DataDefinition])>,
}

impl<'a> Checker<'a> {
    pub(super) fn annotation(&mut self, id: tree::TypeId) -> TypeId {
        self.written_type(id, &mut TypeVariables::default())
    }

    pub(super) fn written_type(&mut self, id: tree::TypeId, variables: &mut TypeVariables<'a>) -> TypeId {
        let tree::Node { kind, span } = &self.file[id];
        let mut each = |ids: &[_]| stack::deep(|| ids.iter().map(|&id| self.written_type(id, variables)).collect_vec());
        match kind {
            tree::Type::Variable => self.type_variable(*span, variables),
            tree::Type::Brackets(items) => match &each(items)[..] {
                [] => UNIT,
                [only] => *only,
                parts => self.terms().add(Type::Tuple(parts.to_vec())),
            },
            tree::Type::Function(links) => {
                let links = each(links);
                self.terms().function(&links[..links.len() - 1], links[links.len() - 1])
            }
            tree::Type::Named { name, arguments: written } => {
                let arguments = each(written);
                let Some(meaning) = self.resolve(Wanted::Type, *name) else { return UNKNOWN };
                let fault = self.wrong_arity(meaning, *name, written.len());
                match fault.or_else(|| self.irregular(meaning, written, *span, variables)) {
                    Some(error) => self.ill_formed(error),
                    None => self.applied_type(meaning, arguments),
                }
            }
        }
    }

    fn type_variable(&mut self, span: Span, variables: &mut TypeVariables<'a>) -> TypeId {
        let name = self.file.text(span);
        if let Some(&known) = variables.known.get(name) {
            return known;
        }
        if let Some(meant) = ["Int", "Bool", "String", "Unit"].into_iter().find(|it| it.to_lowercase() == name) {
            let error = Diagnostic::error(format!("unknown type `{name}`"), span).label(format!("write `{meant}`"));
            self.report(error.hint("a name in lower case would be a type variable, which stands for any type"));
            return UNKNOWN;
        }
        if variables.group.is_some() {
            variables.known.insert(name, UNKNOWN);
            return self.ill_formed(undeclared_parameter(name, span));
        }
        let fresh = self.terms().fresh();
        variables.known.extend((name != "_").then_some((name, fresh)));
        fresh
    }

    fn applied_type(&mut self, meaning: Meaning, arguments: Vec<TypeId>) -> TypeId {
        match meaning {
            Meaning::Primitive(primitive) => primitive,
            Meaning::Data(data_type) => self.terms().add(Type::Data(data_type, arguments)),
            _ => self.terms().add(Type::Lazy(arguments[0])),
        }
    }

    fn wrong_arity(&self, meaning: Meaning, name: Span, given: usize) -> Option<Diagnostic> {
        let wanted = match meaning {
            Meaning::Data(data_type) => self.program().data_types[data_type].parameters.len(),
            Meaning::Lazy => 1,
            _ => 0,
        };
        (given != wanted).then(|| {
            let title = format!("the type {} takes {}", quote(self.file.text(name)), counted(wanted, "argument"));
            let hint = if given < wanted {
                "as a field or an argument, a type needs brackets"
            } else {
                "a type's name comes first"
            };
            Diagnostic::error(title, name).label(format!("given {given}")).hint(format!("{hint}: `(List Int)`"))
        })
    }

    /// A type applied to anything else within its own group could have instances without end.
    fn irregular(
        &self,
        meaning: Meaning,
        written: &[tree::TypeId],
        span: Span,
        variables: &TypeVariables,
    ) -> Option<Diagnostic> {
        let (Meaning::Data(data_type), Some((first, group))) = (meaning, variables.group) else { return None };
        let definition = group.get(data_type.index().checked_sub(first.index())?)?;
        let declared = || definition.parameters.iter().map(|&parameter| self.file.text(parameter));
        let given = written.iter().map(|&argument| self.file.text(self.file[argument].span));
        let is_regular = given.map(|text| text.trim_matches(['(', ')', ' '])).eq(declared());
        (!is_regular).then(|| {
            let proper = format!("{} {}", self.file.text(definition.name), declared().join(" "));
            Diagnostic::error("a recursive type must be applied to its own parameters", span)
                .label(format!("expected {}", quote(&proper)))
        })
    }

    /// Such a type is no fault under `--untyped`, where it means nothing.
    fn ill_formed(&mut self, error: Diagnostic) -> TypeId {
        if !self.program().options.untyped {
            self.report(error);
        }
        UNKNOWN
    }
}

fn undeclared_parameter(name: &str, span: Span) -> Diagnostic {
    let hint = match name {
        "of" => "fields follow their constructor directly: `Node Int Int`",
        _ => "a type's parameters follow its name: `data Box a = Box a`",
    };
    Diagnostic::error(format!("unknown type variable {}", quote(name)), span)
        .label("not a parameter of this type")
        .hint(hint)
}
