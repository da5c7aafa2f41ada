object Collatz:
  def run(n: Long): Long =
    var best = 0L
    var start = 1L
    while start <= n do
      var x = start
      var steps = 0L
      while x != 1 do
        x = if x % 2 == 0 then x / 2 else 3 * x + 1
        steps += 1
      if steps > best then best = steps
      start += 1
    best
