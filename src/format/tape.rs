//! The tokens of a file in order, and the comments between them.

use std::ops::Range;

use itertools::Itertools;
use pretty::{Arena, DocAllocator};

use super::{Doc, INDENT};
use crate::syntax::{self, Token, TokenKind};

/// What stands between two tokens, unless a comment there ends the line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gap {
    None,
    Space,
    /// Nothing, or a new line if the group does not fit.
    Break,
    /// A space, or a new line if the group does not fit.
    Line,
    /// A space, or a new line if what comes next does not fit.
    Fill,
    /// A new line, and an empty one too if the author left any.
    Paragraph,
}

pub struct Tape<'a> {
    arena: &'a Arena<'a>,
    text: &'a str,
    /// The next one last.
    tokens: Vec<Token<'a>>,
    /// Where the last token or comment that was taken ends.
    end: usize,
}

impl<'a> Tape<'a> {
    pub fn new(arena: &'a Arena<'a>, text: &'a str) -> Self {
        let (comments, code): (Vec<_>, Vec<_>) = syntax::tokens(text).partition(is_comment);
        let text_at = |index: usize| code.get(index).map_or("", |token| token.text);
        let needed =
            (0..code.len()).filter(|&at| !is_optional(text_at(at.wrapping_sub(1)), text_at(at), text_at(at + 1)));
        let mut tokens =
            needed.map(|at| code[at]).merge_by(comments, |one, other| one.start < other.start).collect_vec();
        tokens.reverse();
        Self { arena, text, tokens, end: 0 }
    }

    /// The next token that is not a comment.
    pub fn peek(&self) -> Option<Token<'a>> {
        self.tokens.iter().rev().copied().find(|token| !is_comment(token))
    }

    pub fn token(&mut self) -> Doc<'a> {
        let token = self.tokens.pop().expect("the tree has a part for each token");
        debug_assert!(!is_comment(&token), "a gap comes before each token");
        self.end = token.range().end;
        self.arena.text(token.text)
    }

    pub fn gap(&mut self, gap: Gap) -> Doc<'a> {
        let (comments, gap) = self.comments(gap);
        comments + self.separator(gap)
    }

    /// The gap before a closing bracket or keyword, whose comments belong with what it closes.
    pub fn closing(&mut self, gap: Gap) -> Doc<'a> {
        let (comments, gap) = self.comments(gap);
        comments.nest(INDENT) + if gap == Gap::Paragraph { self.arena.hardline() } else { self.separator(gap) }
    }

    /// The comments before the next token, and the gap that can follow them.
    fn comments(&mut self, mut gap: Gap) -> (Doc<'a>, Gap) {
        let mut doc = self.arena.nil();
        while let Some(&comment) = self.tokens.last().filter(|token| is_comment(token)) {
            let is_on_own_line = line_ends(&self.text[self.upcoming_blank()]) > 0;
            doc += if is_on_own_line { self.separator(Gap::Paragraph) } else { self.arena.space() };
            let ends_line = is_on_own_line || !comment.text.starts_with("/*") || line_ends(comment.text) > 0;
            doc += if ends_line { self.weightless(comment.text) } else { self.arena.text(comment.text) };
            gap = match gap {
                _ if ends_line => Gap::Paragraph,
                Gap::None => Gap::Space,
                Gap::Break => Gap::Line,
                gap => gap,
            };
            self.end = comment.range().end;
            self.tokens.pop();
        }
        (doc, gap)
    }

    fn separator(&self, gap: Gap) -> Doc<'a> {
        match gap {
            Gap::None => self.arena.nil(),
            Gap::Space => self.arena.space(),
            Gap::Break => self.arena.line_(),
            Gap::Line => self.arena.line(),
            Gap::Fill => self.arena.softline(),
            // A second `hardline` would leave indentation on the empty line.
            Gap::Paragraph if self.has_empty_line() => self.weightless("\n") + self.arena.hardline(),
            Gap::Paragraph => self.arena.hardline(),
        }
    }

    fn has_empty_line(&self) -> bool {
        // A token that was left out may have had a line to itself.
        self.text[self.upcoming_blank()].split([',', ';', '|', 'i']).any(|blank| line_ends(blank) > 1)
    }

    /// The bytes up to the next token or comment.
    fn upcoming_blank(&self) -> Range<usize> {
        self.end..self.tokens.last().map_or(self.end, |next| next.start)
    }

    /// Text that takes no room, so that a comment at the end of a line does not break the code before it.
    fn weightless(&self, text: &str) -> Doc<'a> {
        let text = self.arena.alloc(pretty::Doc::OwnedText(text.replace("\r\n", "\n").replace('\r', "\n").into()));
        pretty::DocBuilder(self.arena, pretty::Doc::RenderLen(0, text).into())
    }
}

fn is_comment(token: &Token) -> bool {
    token.kind == TokenKind::Comment
}

/// The layout decides whether such a token is written. The text is empty past either end of the file.
fn is_optional(before: &str, token: &str, after: &str) -> bool {
    matches!((before, token, after), ("with" | "=", "|", _) | (_, "," | ";", ")" | "]" | "done" | "") | (_, "in", ""))
}

fn line_ends(text: &str) -> usize {
    text.matches(['\n', '\r']).count() - text.matches("\r\n").count()
}
