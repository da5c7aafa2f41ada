//! Packs classes into a jar.

use std::io::{Cursor, Write};

use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipWriter};

use crate::jvm::Class;

/// The longest line of a manifest, in bytes.
const LINE_LIMIT: usize = 72;

/// The same classes always give the same bytes. `main_class` is in Java's spelling.
pub fn pack(classes: &[Class], main_class: Option<&str>) -> Vec<u8> {
    write(classes, main_class).expect("class names are distinct, and writing to memory cannot fail")
}

fn write(classes: &[Class], main_class: Option<&str>) -> ZipResult<Vec<u8>> {
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .last_modified_time(DateTime::DEFAULT)
        .system(System::Unix)
        .unix_permissions(0o644);
    let mut jar = ZipWriter::new(Cursor::new(Vec::new()));
    jar.start_file("META-INF/MANIFEST.MF", options)?;
    jar.write_all(manifest(main_class).as_bytes())?;
    for class in classes {
        jar.start_file(format!("{}.class", class.name), options)?;
        jar.write_all(&class.bytes)?;
    }
    Ok(jar.finish()?.into_inner())
}

fn manifest(main_class: Option<&str>) -> String {
    let main = main_class.map(|name| wrapped(&format!("Main-Class: {name}"))).unwrap_or_default();
    format!("Manifest-Version: 1.0\r\n{main}\r\n")
}

/// A header goes on in lines that start with a space.
fn wrapped(header: &str) -> String {
    let (mut lines, mut rest) = (Vec::new(), header);
    while !rest.is_empty() {
        let (line, later) = rest.split_at(rest.floor_char_boundary(LINE_LIMIT - 1));
        lines.push(line);
        rest = later;
    }
    lines.join("\r\n ") + "\r\n"
}
