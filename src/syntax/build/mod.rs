//! From pest's pairs to the syntax tree, with the checks that the grammar leaves open.

mod declarations;
mod expressions;
mod operators;
mod patterns;
mod types;

use std::rc::Rc;

use pest::iterators::Pairs;

use super::tree::{File, Node};
use super::{Rule, errors};
use crate::diagnostic::{Diagnostic, MAX_REPORTED};
use crate::source::{Source, SourceId, Span};
use crate::stack;

type Pair<'a> = pest::iterators::Pair<'a, Rule>;

pub(super) fn file(id: SourceId, source: &Source, pairs: Pairs<Rule>) -> Result<File, Vec<Diagnostic>> {
    let file = File { text: source.text.clone(), ..File::default() };
    let mut builder = Builder { source: id, file, errors: Vec::new(), depth: 0, too_deep: false, end: 0 };
    builder.tops(&mut Parts::new(pairs));
    if builder.file.tops.is_empty() && builder.file.result.is_none() {
        builder.errors.push(errors::no_program(id, source));
    }
    if builder.errors.is_empty() { Ok(builder.file) } else { Err(builder.errors) }
}

struct Builder {
    source: SourceId,
    file: File,
    errors: Vec<Diagnostic>,
    depth: usize,
    too_deep: bool,
    /// Where the last token ended. A pair's own end is of no use, as it includes the gap after it.
    end: usize,
}

/// The children of a pair, read from left to right.
struct Parts<'a> {
    first: Option<Pair<'a>>,
    rest: Pairs<'a, Rule>,
}

impl<'a> Parts<'a> {
    fn new(mut rest: Pairs<'a, Rule>) -> Self {
        Self { first: rest.next(), rest }
    }

    fn of(pair: Pair<'a>) -> Self {
        Self::new(pair.into_inner())
    }

    fn rule(&self) -> Option<Rule> {
        self.first.as_ref().map(Pair::as_rule)
    }

    fn start(&self) -> usize {
        self.first.as_ref().expect("the grammar puts a part here").as_span().start()
    }

    fn take(&mut self) -> Pair<'a> {
        std::mem::replace(&mut self.first, self.rest.next()).expect("the grammar puts a part here")
    }

    fn take_if(&mut self, rules: &[Rule]) -> Option<Pair<'a>> {
        rules.contains(&self.rule()?).then(|| self.take())
    }

    /// Passes over a keyword or a symbol, if it is next.
    fn skip(&mut self, rule: Rule) -> bool {
        self.take_if(&[rule]).is_some()
    }

    fn after(&mut self, rule: Rule) -> &mut Self {
        self.skip(rule);
        self
    }
}

impl Builder {
    fn report(&mut self, error: Diagnostic) {
        if self.errors.len() < MAX_REPORTED {
            self.errors.push(error);
        }
    }

    /// Builds one level further in, unless that is too deep.
    fn nested<T>(&mut self, start: usize, build: impl FnOnce(&mut Self) -> T) -> Option<T> {
        if self.depth == super::MAX_NESTING {
            if !std::mem::replace(&mut self.too_deep, true) {
                self.report(errors::too_deep(Span::new(self.source, start..start)));
            }
            self.end = start;
            return None;
        }
        self.depth += 1;
        let built = stack::deep(|| build(self));
        self.depth -= 1;
        Some(built)
    }

    /// Reads a name, a number, a string or an operator.
    fn token(&mut self, pair: &Pair) -> Span {
        let span = pair.as_span();
        self.end = span.end();
        Span::new(self.source, span.start()..span.end())
    }

    /// Reads the bracket or keyword that ends a form.
    fn close(&mut self, parts: &mut Parts, text: &str) {
        self.end = parts.take().as_span().start() + text.len();
    }

    fn node<Kind>(&self, start: usize, kind: Kind) -> Node<Kind> {
        Node { kind, span: Span::new(self.source, start..self.end) }
    }

    /// Reads one item, and another after each separator.
    fn separated<T>(&mut self, parts: &mut Parts, by: Rule, item: impl Fn(&mut Self, &mut Parts) -> T) -> Vec<T> {
        let mut items = vec![item(self, parts)];
        while parts.skip(by) {
            items.push(item(self, parts));
        }
        items
    }

    /// Reads what is between round or square brackets.
    fn bracketed<T>(&mut self, pair: Pair, item: impl Fn(&mut Self, &mut Parts) -> T) -> Vec<T> {
        let parts = &mut Parts::of(pair);
        let (mut items, mut comma) = (Vec::with_capacity(1), None);
        while !matches!(parts.rule(), Some(Rule::CLOSE | Rule::CLOSE_LIST)) {
            items.push(item(self, parts));
            comma = parts.take_if(&[Rule::COMMA]).map(|comma| comma.as_span().start());
        }
        if let (Some(at), 1, Some(Rule::CLOSE)) = (comma, items.len(), parts.rule()) {
            let error = Diagnostic::error("a tuple has at least two parts", Span::new(self.source, at..at + 1));
            self.report(error.label("remove this comma"));
        }
        self.close(parts, ")");
        items
    }

    fn string(&mut self, pair: &Pair) -> Rc<str> {
        let (start, text) = (self.token(pair).start as usize, pair.as_str());
        let mut characters = text[..text.len() - 1].char_indices().skip(1);
        let mut value = String::new();
        while let Some((at, character)) = characters.next() {
            let escaped = if character == '\\' { characters.next() } else { None };
            value.push(escaped.map_or(character, |(_, letter)| self.escape(start + at, letter)));
        }
        value.into()
    }

    fn escape(&mut self, backslash: usize, letter: char) -> char {
        match letter {
            'n' => '\n',
            't' => '\t',
            'r' => '\r',
            '\\' | '"' => letter,
            _ => {
                let span = Span::new(self.source, backslash..backslash + 1 + letter.len_utf8());
                let error = Diagnostic::error(format!("unknown escape `\\{letter}`"), span);
                self.report(
                    error.hint(r#"the escapes are `\n`, `\t`, `\r`, `\\` and `\"`; `chr` makes any character"#),
                );
                letter
            }
        }
    }
}
