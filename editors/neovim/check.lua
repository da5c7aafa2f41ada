-- Tries `pcf lsp` from a real Neovim. With `pcf` on PATH, from the project's root:
--
--   nvim --clean --headless -c "luafile editors/neovim/check.lua"

local function expect(what, found, wanted)
  assert(vim.deep_equal(found, wanted), what .. ": found " .. vim.inspect(found))
end

local function await(what, condition)
  assert(vim.wait(10000, condition), "timed out waiting for " .. what)
end

-- Asks about the place where some text starts on a line.
local function ask(method, line, text)
  vim.api.nvim_win_set_cursor(0, { line, vim.fn.getline(line):find(text, 1, true) - 1 })
  local parameters = vim.lsp.util.make_position_params(0, "utf-16")
  parameters.options = { tabSize = 2, insertSpaces = true }
  local _, reply = next(vim.lsp.buf_request_sync(0, "textDocument/" .. method, parameters, 10000))
  return reply.result
end

local function check()
  dofile("editors/neovim/pcf.lua")
  local folder = vim.fn.tempname() .. " é"
  vim.fn.mkdir(folder)
  vim.fn.writefile({ "export let double n = 2 * n" }, folder .. "/lib.pcf")
  vim.fn.writefile({ 'import "lib.pcf" in', '("é😀",  duble 21)' }, folder .. "/main.pcf")
  vim.cmd("edit " .. vim.fn.fnameescape(folder .. "/main.pcf"))

  await("a diagnostic", function() return #vim.diagnostic.get(0) == 1 end)
  local fault = vim.diagnostic.get(0)[1]
  expect("the marked text", vim.fn.getline(2):sub(fault.col + 1, fault.end_col), "duble")

  vim.fn.setline(2, '("é😀",  double 21)')
  await("the diagnostic to clear", function() return #vim.diagnostic.get(0) == 0 end)
  expect("hover", ask("hover", 2, "double").contents.value, "```pcf\ndouble : Int -> Int\n```")
  expect("definition", vim.uri_to_fname(ask("definition", 2, "double").uri), vim.fn.resolve(folder .. "/lib.pcf"))
  expect("completion", ask("completion", 2, "ble").items[1].label, "double")

  vim.lsp.util.apply_text_edits(ask("formatting", 1, "import"), vim.api.nvim_get_current_buf(), "utf-16")
  expect("formatting", vim.fn.getline(1, "$"), { 'import "lib.pcf" in', '("é😀", double 21)' })
end

local passed, cause = pcall(check)
io.stdout:write(passed and "ok\n" or cause .. "\n")
vim.cmd(passed and "quitall!" or "cquit")
