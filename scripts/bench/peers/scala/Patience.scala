object Patience:
  def deal(x: Long, below: List[Long], piles: List[List[Long]]): List[List[Long]] = piles match
    case run :: rest => if run.head < x then run :: deal(x, run, rest) else (x :: below) :: rest
    case _           => (x :: below) :: Nil

  def longest(xs: List[Long]): List[Long] =
    xs.foldLeft[List[List[Long]]](Nil)((piles, x) => deal(x, Nil, piles)).reverse match
      case run :: _ => run.reverse
      case _        => Nil

  def sample(seed: Long, size: Int): List[Long] =
    if size == 0 then Nil else seed % 10007 :: sample(seed * 48271 % 2147483647, size - 1)

  def run(n: Long): Long = Lists.range(1, n).foldLeft(0L): (total, k) =>
    longest(sample(k, 1000)).foldLeft(total)((a, x) => (a * 31 + x) % 1000000007)
