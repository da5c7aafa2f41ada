//! Runs every PCF example in the README and the docs, and holds the samples to the formatter's layout.

use std::fs;
use std::path::PathBuf;

use crate::support::{Folder, project};

#[test]
fn examples_compile_and_do_what_they_say() {
    let folder = Folder::new();
    for page in pages() {
        for example in examples(&fs::read_to_string(&page).unwrap()) {
            let path = format!("{}/{}", page.file_stem().unwrap().display(), example.file_name());
            folder.write(&path, &example.text);
            // `pcf test` skips an example that expects nothing.
            if !example.text.contains("# Rejected:") {
                assert_eq!(folder.pcf(&["check", &path]).stderr, "");
            }
        }
    }
    folder.pcf(&["test", "--backend", "both", "."]).success();
}

#[test]
fn samples_are_formatted() {
    Folder::new().pcf(&["fmt", "--check", project("samples").to_str().unwrap()]).success();
}

struct Example {
    line: usize,
    text: String,
}

impl Example {
    /// An example that opens with `# name.pcf` can be imported by those after it.
    fn file_name(&self) -> String {
        let comment = self.text.lines().next().and_then(|line| line.strip_prefix("# "));
        let name = comment.filter(|name| name.ends_with(".pcf") && !name.contains(' '));
        name.map_or_else(|| format!("line-{}.pcf", self.line), str::to_owned)
    }
}

fn pages() -> impl Iterator<Item = PathBuf> {
    let entries = ["", "docs"].into_iter().flat_map(|folder| fs::read_dir(project(folder)).unwrap());
    entries.map(|entry| entry.unwrap().path()).filter(|path| path.extension().is_some_and(|it| it == "md"))
}

fn examples(markdown: &str) -> Vec<Example> {
    let mut lines = markdown.lines().zip(1..);
    let mut examples = Vec::new();
    while let Some((_, fence)) = lines.find(|(text, _)| *text == "```pcf") {
        let inside = lines.by_ref().map(|(text, _)| text).take_while(|text| *text != "```");
        examples.push(Example { line: fence + 1, text: inside.flat_map(|text| [text, "\n"]).collect() });
    }
    examples
}
