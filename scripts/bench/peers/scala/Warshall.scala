object Warshall:
  final val Towns = 60L

  def zipWith[A, B, C](xs: List[A], ys: List[B])(f: (A, B) => C): List[C] = (xs, ys) match
    case (x :: xt, y :: yt) => f(x, y) :: zipWith(xt, yt)(f)
    case _                  => Nil

  def road(seed: Long, i: Long, j: Long): Long =
    if i == j then 0 else (seed + i * 7919 + j * 104729) * (i + 2 * j + 1) % 997 + 1

  def roads(seed: Long): List[List[Long]] = Lists.range(1, Towns).map(i => Lists.range(1, Towns).map(road(seed, i, _)))

  def through(distances: List[List[Long]], k: Long): List[List[Long]] =
    val onward = distances(k.toInt)
    distances.map: row =>
      val first = row(k.toInt)
      zipWith(row, onward)((direct, second) => Math.min(direct, first + second))

  def shortest(distances: List[List[Long]]): List[List[Long]] = Lists.range(0, Towns - 1).foldLeft(distances)(through)

  def run(n: Long): Long = Lists.range(1, n).foldLeft(0L)((total, seed) => total + shortest(roads(seed)).map(_.sum).sum)
