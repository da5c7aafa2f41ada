//! The top level, declarations, patterns and types.

use pretty::DocAllocator;

use super::{Doc, Formatter, Gap, INDENT};
use crate::source::Span;
use crate::syntax::tree::{Binding, DataDefinition, Declaration, ExpressionId, Top, Variant};

impl<'a> Formatter<'a> {
    pub(super) fn whole_file(mut self) -> Doc<'a> {
        let mut doc = self.arena.nil();
        for top in &self.file.tops {
            doc += self.gap(Gap::Paragraph) + self.top(&top.kind);
        }
        if let Some(result) = self.file.result {
            doc += self.gap(Gap::Paragraph) + self.expression(result);
        }
        doc + self.gap(Gap::Paragraph)
    }

    /// With its `in`, if it has one.
    pub(super) fn declaration(&mut self, declaration: &Declaration) -> Doc<'a> {
        let (keyword, and) = (self.token(), |this: &mut Self| this.gap(Gap::Paragraph) + this.token());
        let parts = match declaration {
            Declaration::Var { value, .. } => self.word() + self.word() + self.body(*value),
            Declaration::Let { recursive, bindings } => {
                let rec = if *recursive { self.word() } else { self.arena.nil() };
                rec + self.members(bindings, and, Self::binding)
            }
            Declaration::Data(group) => self.members(group, and, Self::data_definition),
        };
        let is_bracketed = match declaration {
            Declaration::Let { bindings, .. } => matches!(&bindings[..], [only] if self.ends_in_bracket(only.value)),
            Declaration::Var { value, .. } => self.ends_in_bracket(*value),
            Declaration::Data(_) => false,
        };
        let close = self.closing_in(if is_bracketed { Gap::Space } else { Gap::Line });
        (keyword + parts + close).group()
    }

    /// Takes the tokens of a pattern, a type or a header, up to the end of a span.
    pub(super) fn phrase(&mut self, last: Span) -> Doc<'a> {
        self.tokens_before(last.end)
    }

    /// From a name to the `=` or `->` before a body, or to the name itself after `fix`.
    pub(super) fn header(&mut self, body: ExpressionId) -> Doc<'a> {
        self.space() + self.tokens_before(self.file[body].span.start)
    }

    fn tokens_before(&mut self, end: u32) -> Doc<'a> {
        let (mut doc, mut previous) = (self.arena.nil(), None);
        while let Some(next) = self.tape.peek().filter(|next| next.start < end as usize) {
            doc += match (previous, next.text) {
                (None, _) => self.arena.nil(),
                (Some("(" | "[" | "-"), _) | (_, ")" | "]" | ",") => self.gap(Gap::None),
                (Some(":"), _) | (_, "=" | "->" | ":" | "::") => self.gap(Gap::Space),
                _ => self.gap(Gap::Fill),
            };
            doc += self.token();
            previous = Some(next.text);
        }
        doc.nest(2 * INDENT)
    }

    /// A library's last declaration has no `in`.
    fn closing_in(&mut self, gap: Gap) -> Doc<'a> {
        if self.tape.peek().is_some() { self.tape.closing(gap) + self.token() } else { self.arena.nil() }
    }

    fn top(&mut self, top: &Top) -> Doc<'a> {
        match top {
            Top::Import(_) => self.token() + self.word() + self.closing_in(Gap::Space),
            Top::Declaration { exported: true, declaration } => {
                self.token() + self.space() + self.declaration(declaration)
            }
            Top::Declaration { exported: false, declaration } => self.declaration(declaration),
        }
    }

    /// A lone member breaks together with the `in`; each of several breaks by itself.
    fn members<T>(
        &mut self,
        members: &[T],
        and: impl Fn(&mut Self) -> Doc<'a>,
        member: fn(&mut Self, &T) -> Doc<'a>,
    ) -> Doc<'a> {
        match members {
            [only] => member(self, only),
            _ => self.each(members, and, |this, next| member(this, next).group()),
        }
    }

    fn binding(&mut self, binding: &Binding) -> Doc<'a> {
        self.header(binding.value) + self.body(binding.value)
    }

    fn data_definition(&mut self, definition: &DataDefinition) -> Doc<'a> {
        let header = self.space() + self.tokens_before(definition.variants[0].name.start);
        let bar = if definition.variants.len() > 1 { self.first_bar() } else { self.arena.nil() };
        let between = |this: &mut Self| this.gap(Gap::Line) + this.token() + this.space();
        header + (self.gap(Gap::Line) + bar + self.each(&definition.variants, between, Self::variant)).nest(INDENT)
    }

    fn variant(&mut self, variant: &Variant) -> Doc<'a> {
        let (mut doc, is_record) = (self.token(), variant.fields.iter().any(|field| field.name.is_some()));
        for field in &variant.fields {
            doc += self.gap(if is_record { Gap::Line } else { Gap::Fill }) + self.phrase(self.file[field.type_id].span);
            if field.name.is_some() {
                doc += self.tight();
            }
        }
        doc.nest(2 * INDENT).group()
    }
}
