//! The names that could finish the word before the cursor.

use itertools::Itertools;

use super::{Document, known_type};
use crate::frontend::MAIN;
use crate::syntax::KEYWORDS;
use crate::types::{NameKind, Outline, Visible};

/// No more than this many names are offered at once.
const MOST_OFFERED: usize = 200;

pub struct Completions {
    /// The nearest declaration first.
    pub items: Vec<Completion>,
    /// If not, a longer word may find others.
    pub is_complete: bool,
}

pub struct Completion {
    pub name: String,
    /// A keyword has none.
    pub kind: Option<NameKind>,
    pub type_text: Option<String>,
}

impl Document {
    pub fn completions(&self, offset: u32) -> Completions {
        let typed = &self.source().text[..offset as usize];
        let before = typed.trim_end_matches(|it: char| it.is_alphanumeric() || it == '_' || it == '\'');
        let word = typed[before.len()..].to_lowercase();
        let fits = |name: &str| name.to_lowercase().starts_with(&word);
        let names = self.outline.iter().flat_map(|outline| {
            in_scope(outline, before).filter(|visible| fits(&visible.name)).map(|visible| offer(outline, visible))
        });
        let keywords = KEYWORDS.into_iter().filter(|keyword| fits(keyword));
        let keywords = keywords.map(|keyword| Completion { name: keyword.to_owned(), kind: None, type_text: None });
        let items = names.take(MOST_OFFERED).chain(keywords).collect_vec();
        Completions { is_complete: items.len() < MOST_OFFERED, items }
    }
}

/// The names in scope after the text `before`, as far as it agrees with the text that was outlined.
fn in_scope<'a>(outline: &'a Outline, before: &str) -> impl Iterator<Item = &'a Visible> {
    let outlined = outline.program.sources[MAIN].text.bytes();
    let place = before.trim_end().bytes().zip(outlined).take_while(|(now, then)| now == then).count() as u32;
    let is_here = move |visible: &&Visible| {
        (visible.scope.start < place || visible.scope.start == 0) && place <= visible.scope.end
    };
    let nearest_first = outline.names.iter().filter(is_here).sorted_by_key(|visible| visible.scope.start).rev();
    nearest_first.unique_by(|visible| (&visible.name, visible.kind == NameKind::Type))
}

fn offer(outline: &Outline, visible: &Visible) -> Completion {
    let type_text = visible.type_id.and_then(|type_id| known_type(&outline.program, type_id));
    Completion { name: visible.name.to_string(), kind: Some(visible.kind), type_text }
}
