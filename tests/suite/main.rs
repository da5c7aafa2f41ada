//! Tests through the real binary and a real JVM, in one executable so that it links once.

mod arenas;
mod command;
mod diagnostics;
mod embedding;
mod explain;
mod format;
mod golden;
mod jars;
mod language_server;
mod large;
mod manual;
mod optimizer;
mod repl;
mod scouts;
mod support;
mod test_command;
