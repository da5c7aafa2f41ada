//! `pcf lsp`.

use anyhow::{Result, bail};

#[derive(clap::Args)]
pub struct Arguments {}

pub fn run(_: Arguments) -> Result<()> {
    bail!("the language server is not written yet")
}
