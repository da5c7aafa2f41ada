//! Reading, parsing and checking each file once, in the order that imports ask for.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::Analysis;
use crate::diagnostic::{Diagnostic, Severity};
use crate::options::Options;
use crate::source::{Loader, MAX_BYTES, Source, SourceId, Span};
use crate::stack;
use crate::syntax;
use crate::syntax::tree::{File, Top};
use crate::types::{Definition, Inference, Module, Reference};

/// A file that could not be read or parsed has none.
type Exports = Option<Rc<[Definition]>>;

#[derive(Clone)]
pub(super) struct Files {
    pub inference: Inference,
    /// By the loader's identity of each file.
    seen: FxHashMap<PathBuf, State>,
    /// The files that are being checked, each imported by the one before.
    open: Vec<SourceId>,
}

#[derive(Clone)]
enum State {
    /// With its position in `open`.
    Open(usize),
    Checked(SourceId, Exports),
}

/// Fails with a cause that fits on one line.
pub fn read(path: &Path, loader: &dyn Loader) -> Result<Source, String> {
    let fail = |cause: &str| format!("cannot read {}: {cause}", path.display());
    let bytes = loader.read(path).map_err(|error| fail(&error.to_string()))?;
    if bytes.len() > MAX_BYTES {
        return Err(fail(&format!("it is larger than {} MiB, the limit for a source file", MAX_BYTES >> 20)));
    }
    let text = String::from_utf8(bytes).map_err(|error| match error.as_bytes() {
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => fail("it is UTF-16; save it as UTF-8"),
        bytes => {
            let line = 1 + bytes[..error.utf8_error().valid_up_to()].iter().filter(|&&byte| byte == b'\n').count();
            fail(&format!("line {line} is not UTF-8; save the file as UTF-8"))
        }
    })?;
    Ok(Source::new(path.to_owned(), text))
}

impl Files {
    pub fn new(options: Options) -> Self {
        Self { inference: Inference::new(options), seen: FxHashMap::default(), open: Vec::new() }
    }

    /// Says whether the file parsed.
    pub fn check_main(&mut self, source: Source, module: &mut Module, loader: &dyn Loader) -> bool {
        let identity = loader.identify(&source.path);
        self.inference.program.main_source = self.inference.program.sources.next_idx();
        let earlier = self.seen.insert(identity.clone(), State::Open(0));
        let exports = self.check(source, module, loader);
        // In a session, a later entry may import the same file.
        self.seen.remove(&identity);
        self.seen.extend(earlier.map(|state| (identity, state)));
        exports.is_some()
    }

    /// Errors first, then warnings.
    pub fn take_diagnostics(&mut self) -> Vec<Diagnostic> {
        self.inference.diagnostics.drain(..).sorted_by_key(|diagnostic| diagnostic.severity).collect()
    }

    pub fn finish(mut self) -> Analysis {
        let diagnostics = self.take_diagnostics();
        let sources = self.inference.program.sources.clone();
        let program = (!diagnostics.iter().any(Diagnostic::is_error)).then(|| self.inference.finish());
        Analysis { sources, diagnostics, program }
    }

    fn check(&mut self, source: Source, module: &mut Module, loader: &dyn Loader) -> Exports {
        let id = self.inference.program.sources.push(source.clone());
        let earlier = self.inference.diagnostics.len();
        let exports = self.check_text(id, &source, module, loader);
        self.blame_lookalikes(id, &source, earlier);
        exports
    }

    fn check_text(&mut self, id: SourceId, source: &Source, module: &mut Module, loader: &dyn Loader) -> Exports {
        let file = syntax::parse(id, source).map_err(|errors| self.report_all(errors)).ok()?;
        let earlier = self.inference.diagnostics.len();
        self.open.push(id);
        let exports = self.check_parsed(id, &file, module, loader);
        self.open.pop();
        self.blame_missing_in(id, &file, earlier);
        self.report_all(syntax::misleading_indentation(&file, source));
        Some(exports.into())
    }

    fn check_parsed(&mut self, id: SourceId, file: &File, module: &mut Module, loader: &dyn Loader) -> Vec<Definition> {
        for top in &file.tops {
            match &top.kind {
                Top::Declaration { exported, declaration } => {
                    self.inference.declare(module, file, declaration, *exported)
                }
                Top::Import(path) => {
                    let exports = stack::deep(|| self.import(&path.kind, path.span, loader));
                    self.inference.import(module, exports.as_deref(), path.span);
                }
            }
        }
        if id == self.inference.program.main_source {
            return self.inference.conclude(module, file);
        }
        self.inference.exports(module)
    }

    fn import(&mut self, relative: &str, span: Span, loader: &dyn Loader) -> Exports {
        let folder = self.inference.program.sources[span.source].path.parent().unwrap_or(Path::new(""));
        let path: PathBuf = folder.join(relative).components().collect();
        let identity = loader.identify(&path);
        let loaded = match self.seen.get(&identity) {
            Some(State::Checked(id, exports)) => Ok((*id, exports.clone())),
            Some(&State::Open(position)) => Err(self.cycle(position, span)),
            None => match read(&path, loader) {
                Ok(source) => Ok(self.check_import(source, identity, loader)),
                Err(cause) => Err(Diagnostic::error(cause, span).label("imported here")),
            },
        };
        let (id, exports) = loaded.map_err(|error| self.inference.report(error)).ok()?;
        self.inference.references.push(Reference { used: span, declared: Span::new(id, 0..0) });
        exports
    }

    fn check_import(&mut self, source: Source, identity: PathBuf, loader: &dyn Loader) -> (SourceId, Exports) {
        let id = self.inference.program.sources.next_idx();
        self.seen.insert(identity.clone(), State::Open(self.open.len()));
        let exports = self.check(source, &mut Module::default(), loader);
        self.seen.insert(identity, State::Checked(id, exports.clone()));
        (id, exports)
    }

    fn cycle(&self, start: usize, span: Span) -> Diagnostic {
        let files = self.open[start..].iter().chain([&self.open[start]]);
        let names = files.map(|&id| self.inference.program.sources[id].file_name()).join(" -> ");
        Diagnostic::error("these imports form a cycle", span).label(names)
    }

    /// A declaration that lacks its `in` swallows the rest of the file, which then looks like a library.
    fn blame_missing_in(&mut self, id: SourceId, file: &File, earlier: usize) {
        let Some(last) = file.tops.last().filter(|_| file.result.is_none()) else { return };
        let slip = syntax::semicolon_for_in(file, &self.inference.diagnostics[earlier..])
            .or_else(|| syntax::missing_in(id, &self.inference.program.sources[id], last.span.range()));
        let Some(slip) = slip else { return };
        let follows_from_it =
            |it: &mut Diagnostic| it.is_error() && it.span().is_some_and(|span| last.span.contains(span));
        let has_errors = self.inference.diagnostics.extract_if(earlier.., follows_from_it).count() > 0;
        let severity = if has_errors { Severity::Error } else { Severity::Warning };
        self.inference.report(Diagnostic { severity, ..slip });
    }

    /// The errors that one habit explains become one.
    fn blame_lookalikes(&mut self, id: SourceId, source: &Source, earlier: usize) {
        for diagnostic in self.inference.diagnostics.split_off(earlier) {
            let place = diagnostic.span().filter(|span| diagnostic.is_error() && span.source == id);
            match place.and_then(|place| syntax::lookalike(source, place)) {
                Some(better) if self.inference.diagnostics.contains(&better) => {}
                better => self.inference.diagnostics.push(better.unwrap_or(diagnostic)),
            }
        }
    }

    pub fn report_all(&mut self, diagnostics: Vec<Diagnostic>) {
        diagnostics.into_iter().for_each(|diagnostic| self.inference.report(diagnostic));
    }
}
