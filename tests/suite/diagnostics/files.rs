//! Imports, and files as people save them.

use insta::assert_snapshot;

use crate::support::Folder;

fn check(folder: &Folder) -> String {
    folder.pcf(&["check", "main.pcf"]).stderr
}

#[test]
fn imports() {
    let library = |main| {
        Folder::with_main(main)
            .with("one.pcf", "let secret = 1 in export let size = secret")
            .with("two.pcf", "export let size = 2")
            .with("back.pcf", "import \"main.pcf\"")
            .with("broken.pcf", "export let size = (1")
    };
    let programs = [
        "import \"one.pcf\" in secret",
        "import \"one.pcf\" in\nimport \"two.pcf\" in size",
        "import \"back.pcf\" in 1",
        "import \"broken.pcf\" in size + true",
    ];
    assert_snapshot!(programs.map(|program| check(&library(program))).concat());
}

#[test]
fn a_missing_import_is_the_only_error() {
    let errors = check(&Folder::with_main("import \"absent.pcf\" in area 1"));
    assert!(errors.starts_with("error: cannot read absent.pcf: "), "{errors}");
    assert_eq!(errors.matches("error: ").count(), 1);
}

#[test]
fn importing_one_file_by_two_paths_hides_nothing() {
    let folder = Folder::with_main("import \"lib/a.pcf\" in import \"lib/../lib/a.pcf\" in a");
    assert_eq!(check(&folder.with("lib/a.pcf", "export let a = 1")), "");
}

#[test]
fn other_encodings_are_named() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let saved = |bytes: Vec<u8>| check(&Folder::new().with("main.pcf", bytes));
    assert_eq!(saved(utf16("\u{feff}1")), "error: cannot read main.pcf: it is UTF-16; save it as UTF-8\n");
    assert!(saved(utf16("1 + 2")).contains("the file may be UTF-16"));
    let latin = b"1\n# caf\xe9".to_vec();
    assert_eq!(saved(latin), "error: cannot read main.pcf: line 2 is not UTF-8; save the file as UTF-8\n");
}

#[test]
fn line_ends_and_a_byte_order_mark_change_no_message() {
    let program = "if 0 then # note\n  1\nelse\n  false\n";
    let plain = check(&Folder::with_main(program));
    for saved in [program.replace('\n', "\r\n"), program.replace('\n', "\r"), format!("\u{feff}{program}")] {
        assert_eq!(check(&Folder::with_main(&saved)), plain, "{saved:?}");
    }
}

#[test]
fn carets_line_up() {
    assert_snapshot!(check(&Folder::with_main("let 数 = \"é\" in\n\tif\u{a0}\"数\" == 数 then 1 + 数 else 0")));
}
