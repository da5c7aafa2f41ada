import scala.annotation.tailrec
import scala.collection.mutable.ListBuffer

object Huffman:
  sealed abstract class Heap[+A]
  case object Empty extends Heap[Nothing]
  final case class Top[+A](weight: Long, item: A, left: Heap[A], right: Heap[A]) extends Heap[A]

  sealed abstract class Code
  final case class Symbol(symbol: Long) extends Code
  final case class Fork(zero: Code, one: Code) extends Code

  final case class Count(symbol: Long, count: Long)
  final case class Path(symbol: Long, bits: List[Boolean])

  def meld[A](g: Heap[A], h: Heap[A]): Heap[A] = (g, h) match
    case (Top(v, x, a, b), Top(w, y, c, d)) =>
      if v <= w then Top[A](v, x, meld[A](b, h), a) else Top[A](w, y, meld[A](d, g), c)
    case _ => if g eq Empty then h else g

  def push[A](weight: Long, x: A, heap: Heap[A]): Heap[A] = meld(Top(weight, x, Empty, Empty), heap)

  @tailrec def combine(heap: Heap[Code]): Code = heap match
    case Top(v, x, a, b) =>
      meld[Code](a, b) match
        case Top(w, y, c, d) => combine(push[Code](v + w, Fork(x, y), meld[Code](c, d)))
        case _               => x
    case _ => sys.error("no symbols")

  def tally(counts: List[Count], symbol: Long): List[Count] = counts match
    case first :: rest =>
      if first.symbol == symbol then Count(symbol, first.count + 1) :: rest else first :: tally(rest, symbol)
    case _ => Count(symbol, 1) :: Nil

  def codeFor(text: List[Long]): Code =
    val counts = text.foldLeft[List[Count]](Nil)(tally)
    combine(counts.foldLeft[Heap[Code]](Empty)((heap, c) => push(c.count, Symbol(c.symbol), heap)))

  def paths(code: Code, path: List[Boolean]): List[Path] = code match
    case Symbol(s)       => Path(s, path.reverse) :: Nil
    case Fork(zero, one) => paths(zero, false :: path) ::: paths(one, true :: path)

  @tailrec def lookup(symbol: Long, table: List[Path]): List[Boolean] =
    if table.head.symbol == symbol then table.head.bits else lookup(symbol, table.tail)

  def decode(root: Code, bits: List[Boolean]): List[Long] =
    val text = ListBuffer.empty[Long]
    @tailrec def go(code: Code, bits: List[Boolean]): List[Long] = code match
      case Symbol(s) =>
        text += s
        go(root, bits)
      case Fork(zero, one) => if bits.isEmpty then text.toList else go(if bits.head then one else zero, bits.tail)
    go(root, bits)

  def sample(seed: Long, size: Int): List[Long] =
    if size == 0 then Nil else seed % 8 * (seed / 8 % 8) :: sample(seed * 48271 % 2147483647, size - 1)

  def roundTrip(total: Long, seed: Long): Long =
    val text = sample(seed, 1000)
    val code = codeFor(text)
    val table = paths(code, Nil)
    val bits = text.flatMap(lookup(_, table))
    decode(code, bits).foldLeft(total + bits.length)((a, s) => (a * 31 + s) % 1000000007)

  def run(n: Long): Long = Lists.range(1, n).foldLeft(0L)(roundTrip)
