object Triples:
  def triangles(perimeter: Long): Long =
    var count = 0L
    var a = 1L
    while a <= perimeter / 3 do
      val above = perimeter * (perimeter - 2 * a)
      val below = 2 * (perimeter - a)
      if above % below == 0 && a < above / below then count += 1
      a += 1
    count

  def run(n: Long): Long =
    var best = 0L
    var most = 0L
    var perimeter = 1L
    while perimeter <= n do
      val count = triangles(perimeter)
      if count > most then
        most = count
        best = perimeter
      perimeter += 1
    best * 1000 + most
