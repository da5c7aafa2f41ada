import scala.annotation.tailrec
import scala.collection.mutable.ListBuffer

object Dynamic:
  final case class Item(weight: Int, worth: Long)

  private def randoms(count: Long, limit: Long, seed: Long): List[Long] =
    @tailrec def go(count: Long, seed: Long, result: ListBuffer[Long]): List[Long] =
      if count == 0 then result.toList else go(count - 1, seed * 48271 % 2147483647, result += seed % limit)
    go(count, seed, new ListBuffer[Long])

  private def nextRow(row: List[Long], x: Long, ys: List[Long]): List[Long] =
    @tailrec
    def cells(ys: List[Long], diagonal: Long, left: Long, above: List[Long], result: ListBuffer[Long]): List[Long] =
      if ys.isEmpty || above.isEmpty then result.toList
      else
        val up = above.head
        val cost = Math.min(Math.min(left, up) + 1, if x == ys.head then diagonal else diagonal + 1)
        cells(ys.tail, up, cost, above.tail, result += cost)
    row.head + 1 :: cells(ys, row.head, row.head + 1, row.tail, new ListBuffer[Long])

  private def distance(xs: List[Long], ys: List[Long]): Long =
    xs.foldLeft(Lists.range(0, ys.length))((row, x) => nextRow(row, x, ys)).last

  private def zipWith[A, B, C](xs: List[A], ys: List[B])(f: (A, B) => C): List[C] =
    @tailrec def go(xs: List[A], ys: List[B], result: ListBuffer[C]): List[C] =
      if xs.isEmpty || ys.isEmpty then result.toList else go(xs.tail, ys.tail, result += f(xs.head, ys.head))
    go(xs, ys, new ListBuffer[C])

  private def consider(best: List[Long], item: Item): List[Long] =
    best.take(item.weight) :::
      zipWith(best.drop(item.weight), best)((without, rest) => Math.max(without, rest + item.worth))

  private def knapsack(capacity: Long, items: List[Item]): Long =
    items.foldLeft(Lists.range(0, capacity).map(_ => 0L))(consider).last

  def run(n: Long): Long =
    var total = 0L
    var seed = 1L
    while seed <= n do
      val items = randoms(100, 5000, seed).map(r => Item((r % 50 + 1).toInt, r / 50))
      total += distance(randoms(300, 4, seed), randoms(300, 4, seed + n)) + knapsack(1000, items)
      seed += 1
    total
