import scala.annotation.tailrec
import scala.collection.mutable.ListBuffer

object Lzw:
  inline val Symbols = 8L

  sealed abstract class Trie[+A]
  case object Tip extends Trie[Nothing]
  final case class Fork[+A](here: Option[A], even: Trie[A], odd: Trie[A]) extends Trie[A]

  @tailrec def find[A](key: Long, trie: Trie[A]): Option[A] = trie match
    case Fork(here, even, odd) => if key == 0 then here else find(key / 2, if key % 2 == 0 then even else odd)
    case _ => None

  val blank: Fork[Nothing] = Fork(None, Tip, Tip)

  def add[A](key: Long, value: A, trie: Trie[A]): Trie[A] =
    val fork: Fork[A] = trie match
      case fork: Fork[A @unchecked] => fork
      case _ => blank
    if key == 0 then Fork(Some(value), fork.even, fork.odd)
    else if key % 2 == 0 then Fork(fork.here, add(key / 2, value, fork.even), fork.odd)
    else Fork(fork.here, fork.even, add(key / 2, value, fork.odd))

  def encode(message: List[Long]): List[Long] =
    val codes = ListBuffer.empty[Long]
    @tailrec def go(table: Trie[Long], next: Long, prefix: Long, input: List[Long]): List[Long] = input match
      case symbol :: rest =>
        val key = prefix * Symbols + symbol
        find(key, table) match
          case Some(code) => go(table, next, code, rest)
          case None =>
            codes += prefix
            go(add(key, next, table), next + 1, symbol, rest)
      case _ => (codes += prefix).toList
    go(Tip, Symbols, 0, message)

  def message(size: Int, start: Long): List[Long] =
    var seed = start
    List.fill(size):
      seed = seed * 48271 % 2147483647
      Math.min(seed % Symbols, seed / 64 % Symbols)

  def run(n: Long): Long = Lists.range(1, n).foldLeft(0L): (total, k) =>
    encode(message(10000, k)).foldLeft(total)((a, code) => (a * 31 + code) % 1000000007)
