//! `pcf lsp`, through the protocol.

use std::io::BufReader;
use std::process::{Child, ChildStdout, Stdio};

use lsp_server::{Message, Notification, Request, ResponseError};
use serde_json::{Value, json};

use crate::support::{Folder, PCF};

struct Editor {
    folder: Folder,
    server: Child,
    replies: BufReader<ChildStdout>,
    /// The parameters of each `publishDiagnostics` so far.
    published: Vec<Value>,
}

impl Editor {
    fn start(folder: Folder) -> Self {
        let mut server = folder.command(PCF).arg("lsp").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let replies = BufReader::new(server.stdout.take().unwrap());
        let mut editor = Self { folder, server, replies, published: Vec::new() };
        editor.request("initialize", json!({ "capabilities": {} })).unwrap();
        editor.notify("initialized", json!({}));
        editor
    }

    fn with_main(text: &str) -> Self {
        let mut editor = Self::start(Folder::new());
        editor.open("main.pcf", text);
        editor
    }

    fn uri(&self, name: &str) -> String {
        let folder = self.folder.path("").canonicalize().unwrap();
        format!("file://{}/{}", folder.display(), name.replace(' ', "%20").replace('é', "%C3%A9"))
    }

    fn notify(&mut self, method: &str, parameters: Value) {
        Message::from(Notification::new(method.to_owned(), parameters))
            .write(self.server.stdin.as_mut().unwrap())
            .unwrap();
    }

    fn request(&mut self, method: &str, parameters: Value) -> Result<Value, ResponseError> {
        Message::from(Request::new(1.into(), method.to_owned(), parameters))
            .write(self.server.stdin.as_mut().unwrap())
            .unwrap();
        loop {
            match Message::read(&mut self.replies).unwrap().unwrap() {
                Message::Response(response) => return response.response_result,
                Message::Notification(notification) => self.published.push(notification.params),
                Message::Request(request) => panic!("unexpected {request:?}"),
            }
        }
    }

    fn open(&mut self, name: &str, text: &str) {
        let document = json!({ "uri": self.uri(name), "languageId": "pcf", "version": 1, "text": text });
        self.notify("textDocument/didOpen", json!({ "textDocument": document }));
    }

    fn change(&mut self, name: &str, text: &str) {
        let document = json!({ "uri": self.uri(name), "version": 2 });
        self.notify(
            "textDocument/didChange",
            json!({ "textDocument": document, "contentChanges": [{ "text": text }] }),
        );
    }

    /// Asks about a place in `main.pcf`.
    fn ask(&mut self, method: &str, line: u32, character: u32) -> Value {
        let place = json!({ "textDocument": { "uri": self.uri("main.pcf") }, "position": position(line, character) });
        self.request(&format!("textDocument/{method}"), place).unwrap()
    }

    fn diagnostics(&mut self) -> Value {
        // Whatever is pending is published before an answer.
        self.ask("hover", 0, 0);
        let uri = self.uri("main.pcf");
        self.published.iter().rfind(|update| update["uri"] == uri).unwrap()["diagnostics"].clone()
    }

    fn hover(&mut self, line: u32, character: u32) -> String {
        self.ask("hover", line, character)["contents"]["value"].as_str().unwrap().lines().nth(1).unwrap().to_owned()
    }

    fn completions(&mut self, line: u32, character: u32) -> Vec<String> {
        let describe =
            |item: &Value| format!("{} {}", item["label"].as_str().unwrap(), item["detail"].as_str().unwrap_or("-"));
        self.ask("completion", line, character)["items"].as_array().unwrap().iter().map(describe).collect()
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        drop(self.server.stdin.take());
        self.server.wait().unwrap();
    }
}

fn position(line: u32, character: u32) -> Value {
    json!({ "line": line, "character": character })
}

fn range(line: u32, start: u32, end: u32) -> Value {
    json!({ "start": position(line, start), "end": position(line, end) })
}

#[test]
fn diagnostics_follow_the_text_and_count_utf16_units() {
    let mut editor = Editor::with_main("let total = 1 in\r\n(\"é😀\", totl)");
    let found = editor.diagnostics();
    assert_eq!(found[0]["range"], range(1, 8, 12));
    assert_eq!(found[0]["message"], "unknown name `totl`: not in scope\nhelp: did you mean `total`?");
    editor.change("main.pcf", "1");
    assert_eq!(editor.diagnostics(), json!([]));
}

#[test]
fn closing_a_file_clears_its_diagnostics() {
    let mut editor = Editor::with_main("(");
    assert_ne!(editor.diagnostics(), json!([]));
    editor.notify("textDocument/didClose", json!({ "textDocument": { "uri": editor.uri("main.pcf") } }));
    assert_eq!(editor.diagnostics(), json!([]));
}

#[test]
fn hover_gives_types_even_beside_an_error() {
    let mut editor = Editor::with_main("let twice f x = f (f x) in\n(\"😀\", twice succ 1, [true], oops)");
    assert_eq!(editor.hover(0, 4), "twice : (a -> a) -> a -> a");
    assert_eq!(editor.hover(1, 7), "twice : (a -> a) -> a -> a");
    assert_eq!(editor.hover(1, 13), "succ : Int -> Int");
    assert_eq!(editor.hover(1, 21), "List Bool");
    assert_eq!(editor.ask("hover", 1, 30), Value::Null);
    assert_eq!(editor.ask("hover", 99, 99), Value::Null);
}

#[test]
fn definitions_are_found_across_imports() {
    let mut editor = Editor::start(Folder::new().with("my café.pcf", "export data T = A in\nexport let size = 1"));
    editor.open("main.pcf", "import \"my café.pcf\" in\nlet f (A : T) = size in f A + abs 1");
    let (main, library) = (editor.uri("main.pcf"), editor.uri("my café.pcf"));
    assert_eq!(editor.ask("definition", 0, 9), json!({ "uri": library, "range": range(0, 0, 0) }));
    assert_eq!(editor.ask("definition", 1, 7), json!({ "uri": library, "range": range(0, 16, 17) }));
    assert_eq!(editor.ask("definition", 1, 11), json!({ "uri": library, "range": range(0, 12, 13) }));
    assert_eq!(editor.ask("definition", 1, 17), json!({ "uri": library, "range": range(1, 11, 15) }));
    assert_eq!(editor.ask("definition", 1, 24), json!({ "uri": main, "range": range(1, 4, 5) }));
    assert_eq!(editor.ask("definition", 1, 31), Value::Null);
}

#[test]
fn an_unsaved_import_is_seen_and_its_errors_show_at_the_import() {
    let mut editor = Editor::start(Folder::new().with("lib.pcf", "export let size = 1"));
    editor.open("main.pcf", "import \"lib.pcf\" in\nsize + 1");
    assert_eq!(editor.diagnostics(), json!([]));
    editor.open("lib.pcf", "export let size = true");
    assert_eq!(editor.diagnostics()[0]["range"], range(1, 0, 4));
    editor.change("lib.pcf", "export let size = (");
    let found = editor.diagnostics();
    assert_eq!(found[0]["range"], range(0, 7, 16));
    assert_eq!(found[0]["relatedInformation"][0]["location"]["uri"], editor.uri("lib.pcf"));
}

#[test]
fn completion_offers_what_is_in_scope_even_while_the_text_does_not_parse() {
    let start = "let mass = 1 in\nlet f mark = (let mask = 2 in mask) + (\nma";
    let mut editor = Editor::with_main(&format!("{start}rk) in\nlet mast = 3 in ma"));
    let predefined = ["map (a -> b) -> List a -> List b", "max Int -> Int -> Int", "match -"];
    assert_eq!(editor.completions(2, 2), [&["mark Int", "mass Int"], &predefined[..]].concat());
    assert_eq!(editor.completions(3, 18), [&["mast Int", "mass Int"], &predefined[..]].concat());
    editor.change("main.pcf", start);
    assert_eq!(editor.completions(2, 2)[..2], ["mark Int", "mass Int"]);
}

#[test]
fn formatting_replaces_the_text_if_it_parses() {
    let mut editor = Editor::with_main("\"😀\"++x");
    let parameters =
        json!({ "textDocument": { "uri": editor.uri("main.pcf") }, "options": { "tabSize": 8, "insertSpaces": true } });
    let edits = editor.request("textDocument/formatting", parameters.clone()).unwrap();
    assert_eq!(edits, json!([{ "range": range(0, 0, 7), "newText": "\"😀\" ++ x\n" }]));
    editor.change("main.pcf", "1+");
    assert_eq!(editor.request("textDocument/formatting", parameters).unwrap(), Value::Null);
}

#[test]
fn bad_requests_are_refused_and_shutdown_is_clean() {
    let mut editor = Editor::with_main("1");
    assert_eq!(editor.request("textDocument/rename", json!({})).unwrap_err().code, -32601);
    assert_eq!(editor.request("textDocument/hover", json!({})).unwrap_err().code, -32602);
    editor.request("shutdown", Value::Null).unwrap();
    editor.notify("exit", Value::Null);
    assert!(editor.server.wait().unwrap().success());
}

#[test]
fn the_textmate_grammar_knows_every_keyword() {
    let grammar: Value = serde_json::from_str(include_str!("../../editors/pcf.tmLanguage.json")).unwrap();
    let patterns = grammar["patterns"].as_array().unwrap().iter().filter_map(|pattern| pattern["match"].as_str());
    let words: Vec<_> = patterns.flat_map(|pattern| pattern.split(['(', '|', ')'])).collect();
    for keyword in pcfc::syntax::KEYWORDS {
        assert!(words.contains(&keyword), "{keyword}");
    }
}
