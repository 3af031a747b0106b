-- A pandoc filter that turns each fenced block of the class "pgn" into a player:
--
--     pandoc post.md --lua-filter player.lua --standalone -o post.html
--
-- A block's attributes are pgn2gif's options, as in {.pgn theme=blue at="11." as-puzzles=true}. Other output
-- formats keep the block as it is. PGN2GIF names the program, if it is not on the PATH.

-- A post may be someone else's, so it gets no option that runs a program or writes a file.
local allowed = {}
for name in ([[
  accent arrow as-puzzles at bare caption dark delay fill from hide language light mark moves notation
  orientation panels pieces show size slide theme title to
]]):gmatch("%S+") do
  allowed[name] = true
end

function CodeBlock(block)
  if not block.classes:includes("pgn") or not FORMAT:match("html") then
    return nil
  end
  local arguments = { "-", "--format", "html", "--fragment", "-o", "-" }
  for name, value in pairs(block.attributes) do
    if not allowed[name] then
      error("a pgn block cannot have the attribute " .. name)
    end
    table.insert(arguments, "--" .. name .. "=" .. value)
  end
  return pandoc.RawBlock("html", pandoc.pipe(os.getenv("PGN2GIF") or "pgn2gif", arguments, block.text))
end
