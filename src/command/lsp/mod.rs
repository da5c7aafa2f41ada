//! `pcf lsp`: the Language Server Protocol on standard input and output.

mod convert;
mod requests;
mod workspace;

use anyhow::{Context, Result, bail};
use lsp_server::{Connection, Message, Notification};
use lsp_types::notification::{
    DidChangeTextDocument, DidChangeWatchedFiles, DidCloseTextDocument, DidOpenTextDocument, DidSaveTextDocument, Exit,
    Notification as _, PublishDiagnostics,
};
use lsp_types::{
    CompletionOptions, DidChangeTextDocumentParams, DidCloseTextDocumentParams, DidOpenTextDocumentParams, OneOf,
    ServerCapabilities, TextDocumentSyncKind,
};
use serde_json::{from_value, json};

use self::workspace::Workspace;
use crate::output;

#[derive(clap::Args)]
pub struct Arguments {
    /// Some editors pass this; there is no other transport.
    #[arg(long, hide = true)]
    stdio: bool,
}

pub fn run(_: Arguments) -> Result<()> {
    let (connection, threads) = Connection::stdio();
    let (id, _) = connection.initialize_start().context("the editor did not start the protocol")?;
    let server = json!({ "name": "pcf", "version": env!("CARGO_PKG_VERSION") });
    connection.initialize_finish(id, json!({ "capabilities": capabilities(), "serverInfo": server }))?;
    serve(connection)?;
    threads.join().context("cannot talk to the editor")
}

fn capabilities() -> ServerCapabilities {
    ServerCapabilities {
        text_document_sync: Some(TextDocumentSyncKind::FULL.into()),
        hover_provider: Some(true.into()),
        definition_provider: Some(OneOf::Left(true)),
        completion_provider: Some(CompletionOptions::default()),
        document_formatting_provider: Some(OneOf::Left(true)),
        ..ServerCapabilities::default()
    }
}

fn serve(connection: Connection) -> Result<()> {
    let mut workspace = Workspace::default();
    let mut waiting = None;
    while let Some(message) = waiting.or_else(|| connection.receiver.recv().ok()) {
        match message {
            Message::Request(request) if connection.handle_shutdown(&request)? => return Ok(()),
            Message::Request(request) => {
                publish(&connection, &mut workspace)?;
                connection.sender.send(requests::answer(&workspace, request).into())?;
            }
            Message::Notification(notification) if notification.method == Exit::METHOD => {
                bail!("the editor asked for an exit without a shutdown")
            }
            Message::Notification(notification) => note(&mut workspace, notification).unwrap_or_else(output::error),
            Message::Response(_) => {}
        }
        // Of a burst of edits, only the last is checked.
        waiting = connection.receiver.try_recv().ok();
        if waiting.is_none() {
            publish(&connection, &mut workspace)?;
        }
    }
    Ok(())
}

fn note(workspace: &mut Workspace, Notification { method, params }: Notification) -> serde_json::Result<()> {
    match method.as_str() {
        DidOpenTextDocument::METHOD => {
            let DidOpenTextDocumentParams { text_document } = from_value(params)?;
            workspace.edit(text_document.uri, text_document.version, text_document.text);
        }
        DidChangeTextDocument::METHOD => {
            let DidChangeTextDocumentParams { text_document, mut content_changes } = from_value(params)?;
            if let Some(change) = content_changes.pop() {
                workspace.edit(text_document.uri, text_document.version, change.text);
            }
        }
        DidCloseTextDocument::METHOD => {
            workspace.close(from_value::<DidCloseTextDocumentParams>(params)?.text_document.uri)
        }
        DidSaveTextDocument::METHOD | DidChangeWatchedFiles::METHOD => workspace.touch_all(),
        _ => {}
    }
    Ok(())
}

fn publish(connection: &Connection, workspace: &mut Workspace) -> Result<()> {
    for diagnostics in workspace.refresh() {
        connection.sender.send(Notification::new(PublishDiagnostics::METHOD.to_owned(), diagnostics).into())?;
    }
    Ok(())
}
