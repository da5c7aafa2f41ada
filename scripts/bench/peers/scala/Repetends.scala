object Repetends:
  def period(d: Long): Long =
    var m = d
    while m % 2 == 0 do m /= 2
    while m % 5 == 0 do m /= 5
    var digits = if m == 1 then 0L else 1L
    var rest = 10 % m
    while rest > 1 do
      rest = rest * 10 % m
      digits += 1
    digits

  def run(n: Long): Long =
    var total = 0L
    for d <- 2 to n.toInt do total += period(d)
    total
