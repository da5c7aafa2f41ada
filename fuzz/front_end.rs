//! No text makes the parser, the checker, the formatter or an editor's queries panic or hang. See `fuzz/run`.

#![no_main]

use std::io;
use std::path::Path;

use pcfc::editor::Document;
use pcfc::frontend::{self, MAIN};
use pcfc::options::Overrides;
use pcfc::source::{Loader, Source};

/// Splits the text at form feeds into `main.pcf`, `a.pcf` and `b.pcf`.
struct Files<'a>(&'a str);

impl Loader for Files<'_> {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let mut files = ["main.pcf", "a.pcf", "b.pcf"].into_iter().zip(self.0.split('\x0c'));
        let (_, text) = files.find(|(name, _)| path == Path::new(name)).ok_or(io::ErrorKind::NotFound)?;
        Ok(text.into())
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    check(text);
    edit(text);
});

fn check(text: &str) {
    let analysis = frontend::analyze(Path::new("main.pcf"), &Files(text), Overrides::default());
    for diagnostic in &analysis.diagnostics {
        assert!(diagnostic.render(&analysis.sources, false).contains(" --> "));
        diagnostic.to_json(&analysis.sources);
    }
    if let Some(program) = analysis.program {
        program.summary();
    }
}

fn edit(text: &str) {
    let document = Document::new("main.pcf".into(), text.to_owned(), &Files(text), None);
    let middle = text.floor_char_boundary(text.len() / 2) as u32;
    document.hover(middle);
    document.definition(middle);
    document.completions(middle);
    if let Some(once) = document.formatted() {
        assert_eq!(pcfc::format::format(MAIN, &Source::new("main.pcf".into(), once.clone())), Ok(once));
    }
}
