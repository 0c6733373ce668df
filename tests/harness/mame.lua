-- MAME side of mame.py. Between two frames it evaluates one Lua line per
-- request and answers "ok LENGTH\n" or "error LENGTH\n", then the payload.

local requests = assert(io.open(os.getenv("DAMIER_LUA_IN"), "rb"))
local replies = assert(io.open(os.getenv("DAMIER_LUA_OUT"), "wb"))

machine = manager.machine
cpu = machine.devices[":maincpu"]
tape = machine.cassettes[":cassette"]
local screen = machine.screens[":screen"]
local ram = emu.item(machine.devices[":ram"].items["0/m_pointer"])
local crtc = machine.devices[":mc6845"].items

-- Emulates `count` frames and returns the emulated time.
function run(count)
  for _ = 1, count do coroutine.yield() end
  return machine.time:as_double()
end

function peek(address, count) return ram:read_block(address, count) end

function poke(address, hex)
  for i = 0, #hex // 2 - 1 do
    ram:write(address + i, tonumber(hex:sub(2 * i + 1, 2 * i + 2), 16))
  end
end

-- Keys are numbered as in the firmware: 8 * row + bit.
function key(number, down)
  local port = machine.ioport.ports[":kbrow." .. number // 8]
  port:field(1 << number % 8):set_value(down)
end

-- CRTC start address, words per row and character rows.
function geometry()
  local function get(name) return emu.item(crtc["0/m_" .. name]):read(0) end
  return get("disp_start_addr") .. " " .. get("horiz_disp") .. " " .. get("vert_disp")
end

-- Width and height (16 bits each), then 32-bit pixels.
function picture()
  return string.pack("<I2I2", screen.width, screen.height) .. screen:pixels()
end

local serve = coroutine.wrap(function()
  for line in requests:lines() do
    local ok, result = pcall(function() return assert(load(line, "request", "t", _ENV))() end)
    result = result == nil and "" or tostring(result)
    replies:write(ok and "ok " or "error ", #result, "\n", result)
    replies:flush()
  end
  machine:exit() -- the driver has gone
  while true do coroutine.yield() end
end)

-- Newer MAMEs have only the notifier, which lasts as long as its subscription is held: hence the
-- global. Older ones, such as Debian 12's, have only register_frame.
local on_each_frame = emu.add_machine_frame_notifier or emu.register_frame
frame_subscription = on_each_frame(function() serve() end)
