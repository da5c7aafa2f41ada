//! Answering the editor's questions.

use lsp_server::{ErrorCode, Request, Response};
use lsp_types::request::{Completion, Formatting, GotoDefinition, HoverRequest, Request as Method};
use lsp_types::{
    CompletionItem, CompletionItemKind, CompletionList, CompletionParams, CompletionResponse, DocumentFormattingParams,
    GotoDefinitionParams, GotoDefinitionResponse, Hover, HoverContents, HoverParams, MarkupContent, MarkupKind,
    TextDocumentPositionParams, TextEdit,
};
use pcfc::editor::{self, Document};
use pcfc::types::NameKind;

use super::convert;
use super::workspace::Workspace;

pub fn answer(workspace: &Workspace, request: Request) -> Response {
    match request.method.as_str() {
        HoverRequest::METHOD => respond::<HoverRequest>(workspace, request, hover),
        GotoDefinition::METHOD => respond::<GotoDefinition>(workspace, request, definition),
        Completion::METHOD => respond::<Completion>(workspace, request, completion),
        Formatting::METHOD => respond::<Formatting>(workspace, request, formatting),
        method => Response::new_err(request.id, ErrorCode::MethodNotFound as i32, format!("unknown method {method}")),
    }
}

fn respond<M: Method>(
    workspace: &Workspace,
    request: Request,
    handle: fn(&Workspace, M::Params) -> M::Result,
) -> Response {
    match serde_json::from_value(request.params) {
        Ok(parameters) => Response::new_ok(request.id, handle(workspace, parameters)),
        Err(error) => Response::new_err(request.id, ErrorCode::InvalidParams as i32, error.to_string()),
    }
}

fn hover(workspace: &Workspace, parameters: HoverParams) -> Option<Hover> {
    let (document, offset) = cursor(workspace, &parameters.text_document_position_params)?;
    let editor::Hover { span, text } = document.hover(offset)?;
    let contents = MarkupContent { kind: MarkupKind::Markdown, value: format!("```pcf\n{text}\n```") };
    Some(Hover {
        contents: HoverContents::Markup(contents),
        range: Some(convert::range(document.source(), span.range())),
    })
}

fn definition(workspace: &Workspace, parameters: GotoDefinitionParams) -> Option<GotoDefinitionResponse> {
    let (document, offset) = cursor(workspace, &parameters.text_document_position_params)?;
    convert::location(document.definition(offset)?, &document.sources, workspace).map(GotoDefinitionResponse::Scalar)
}

fn completion(workspace: &Workspace, parameters: CompletionParams) -> Option<CompletionResponse> {
    let (document, offset) = cursor(workspace, &parameters.text_document_position)?;
    let editor::Completions { items, is_complete } = document.completions(offset);
    let items = items.into_iter().enumerate().map(completion_item).collect();
    Some(CompletionList { is_incomplete: !is_complete, items }.into())
}

fn completion_item((rank, completion): (usize, editor::Completion)) -> CompletionItem {
    let kind = match completion.kind {
        Some(NameKind::Variable) => CompletionItemKind::VARIABLE,
        Some(NameKind::Constructor) => CompletionItemKind::CONSTRUCTOR,
        Some(NameKind::Type) => CompletionItemKind::ENUM,
        None => CompletionItemKind::KEYWORD,
    };
    let (label, detail, sort_text) = (completion.name, completion.type_text, Some(format!("{rank:04}")));
    CompletionItem { label, kind: Some(kind), detail, sort_text, ..CompletionItem::default() }
}

fn formatting(workspace: &Workspace, parameters: DocumentFormattingParams) -> Option<Vec<TextEdit>> {
    let document = workspace.document(&parameters.text_document.uri)?;
    let (source, formatted) = (document.source(), document.formatted()?);
    let whole = convert::range(source, 0..source.text.len());
    Some((formatted != *source.text).then(|| TextEdit::new(whole, formatted)).into_iter().collect())
}

fn cursor<'a>(workspace: &'a Workspace, place: &TextDocumentPositionParams) -> Option<(&'a Document, u32)> {
    let document = workspace.document(&place.text_document.uri)?;
    Some((document, convert::offset(document.source(), place.position)))
}
