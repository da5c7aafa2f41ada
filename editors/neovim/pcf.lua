-- Starts `pcf lsp` for .pcf files. Works with Neovim 0.7 and later, and needs no plugin.
local client

vim.api.nvim_create_autocmd({ "BufRead", "BufNewFile" }, {
  pattern = "*.pcf",
  callback = function(event)
    local buffer = vim.bo[event.buf]
    buffer.filetype = "pcf"
    buffer.commentstring = "# %s"
    buffer.omnifunc = "v:lua.vim.lsp.omnifunc"
    buffer.tagfunc = "v:lua.vim.lsp.tagfunc"
    if not client or vim.lsp.client_is_stopped(client) then
      client = (vim.lsp.start or vim.lsp.start_client)({ name = "pcf", cmd = { "pcf", "lsp" } })
    end
    vim.lsp.buf_attach_client(event.buf, client)
  end,
})
