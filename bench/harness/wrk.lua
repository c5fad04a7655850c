-- Posts one query with each line of a file in turn: a token, a tab, and the variables.
-- Prints a sample of the replies, and then the totals, each on a line that starts with its kind.
local SAMPLE_EVERY = 101
local opening, calls, tried, replies = nil, nil, false, 0

function init(args)
  opening = '{"query":' .. args[1] .. ',"variables":'
  calls = assert(io.open(args[2]))
end

function request()
  -- wrk asks for one request that it only inspects.
  if not tried then
    tried = true
    return wrk.format()
  end
  if not calls:read(0) then calls:seek("set") end
  local token, variables = calls:read():match("^(.-)\t(.*)")
  local headers = { ["Content-Type"] = "application/json" }
  if token ~= "" then headers.Authorization = "Bearer " .. token end
  return wrk.format("POST", nil, headers, opening .. variables .. "}")
end

function response(status, _, body)
  if status ~= 200 or replies % SAMPLE_EVERY == 0 then io.write("reply ", body, "\n") end
  replies = replies + 1
end

function done(summary, latency)
  local errors = summary.errors
  io.write(string.format(
    'totals {"requests":%d,"seconds":%f,"medianMs":%f,"p99Ms":%f,"failures":%d}\n',
    summary.requests, summary.duration / 1e6, latency:percentile(50) / 1e3,
    latency:percentile(99) / 1e3,
    errors.connect + errors.read + errors.write + errors.status + errors.timeout))
end
