//! The canonical layout of a file.
//!
//! The syntax tree only steers. What is written is the file's own tokens, one after another, and each gap between two
//! of them carries the comments that stood there. So the meaning, the dialect and the comments cannot change.

mod declarations;
mod expressions;
mod tape;

use pretty::{Arena, DocAllocator, DocBuilder};

use self::tape::{Gap, Tape};
use crate::diagnostic::Diagnostic;
use crate::source::{Source, SourceId};
use crate::syntax::{self, tree::File};

const WIDTH: usize = 100;
const INDENT: isize = 2;

type Doc<'a> = DocBuilder<'a, Arena<'a>>;

/// Fails if the file does not parse. `id` is how the diagnostics refer to it.
pub fn format(id: SourceId, source: &Source) -> Result<String, Vec<Diagnostic>> {
    let (file, arena) = (syntax::parse(id, source)?, Arena::new());
    let document = Formatter { file: &file, arena: &arena, tape: Tape::new(&arena, &source.text) }.whole_file();
    Ok(document.pretty(WIDTH).to_string().trim_start().to_owned())
}

struct Formatter<'a> {
    file: &'a File,
    arena: &'a Arena<'a>,
    tape: Tape<'a>,
}

impl<'a> Formatter<'a> {
    /// The next token.
    fn token(&mut self) -> Doc<'a> {
        self.tape.token()
    }

    fn gap(&mut self, gap: Gap) -> Doc<'a> {
        self.tape.gap(gap)
    }

    /// A space, indented in case a comment ends the line there.
    fn space(&mut self) -> Doc<'a> {
        self.tape.gap(Gap::Space).nest(INDENT)
    }

    /// A space and the next token.
    fn word(&mut self) -> Doc<'a> {
        self.space() + self.token()
    }

    /// The next token, with nothing before it.
    fn tight(&mut self) -> Doc<'a> {
        self.gap(Gap::None) + self.token()
    }

    /// The `|` before a first arm or constructor, written only if it begins a line.
    fn first_bar(&self) -> Doc<'a> {
        self.arena.text("| ").flat_alt("")
    }

    /// Lays out each item in turn, with `between` before all but the first.
    fn each<T>(
        &mut self,
        items: &[T],
        between: impl Fn(&mut Self) -> Doc<'a>,
        item: impl Fn(&mut Self, &T) -> Doc<'a>,
    ) -> Doc<'a> {
        items.iter().enumerate().fold(self.arena.nil(), |doc, (index, next)| {
            let doc = if index == 0 { doc } else { doc + between(self) };
            doc + item(self, next)
        })
    }
}
