import scala.annotation.tailrec

object Partitions:
  enum Trie[+A]:
    case Empty
    case Branch(here: Option[A], even: Trie[A], odd: Trie[A])
  import Trie.*

  final case class Counted(count: Long, table: Trie[Long])

  @tailrec def find[A](key: Long, trie: Trie[A]): Option[A] = trie match
    case Branch(here, even, odd) => if key == 0 then here else find(key / 2, if key % 2 == 0 then even else odd)
    case _                       => None

  def store[A](key: Long, value: A, trie: Trie[A]): Trie[A] = trie match
    case Branch(here, even, odd) =>
      if key == 0 then Branch(Some(value), even, odd)
      else if key % 2 == 0 then Branch(here, store(key / 2, value, even), odd)
      else Branch(here, even, store(key / 2, value, odd))
    case _ => store(key, value, Branch(None, Empty, Empty))

  def ways(total: Long, largest: Long, table: Trie[Long]): Counted =
    if total == 0 then Counted(1, table)
    else if largest == 0 then Counted(0, table)
    else if largest > total then ways(total, total, table)
    else
      val key = total * (total - 1) / 2 + largest
      find(key, table) match
        case Some(count) => Counted(count, table)
        case _ =>
          val including = ways(total - largest, largest, table)
          val without = ways(total, largest - 1, including.table)
          val count = (including.count + without.count) % 1000000007
          Counted(count, store(key, count, without.table))

  def partitions(total: Long): Long = ways(total, total, Empty).count

  def run(n: Long): Long = Lists.range(1, n).foldLeft(0L)((a, k) => a + partitions(150 + k % 100))
