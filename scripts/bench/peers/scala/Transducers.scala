import scala.annotation.tailrec

object Transducers:
  type Step = (Long, Long) => Long
  type Stage = Step => Step

  @tailrec def reduce(step: Step, acc: Long, xs: List[Long]): Long = xs match
    case x :: rest => reduce(step, step(acc, x), rest)
    case _         => acc

  def mapping(f: Long => Long): Stage = step => (acc, x) => step(acc, f(x))

  def keeping(p: Long => Boolean): Stage = step => (acc, x) => if p(x) then step(acc, x) else acc

  def expanding(f: Long => List[Long]): Stage = step => (acc, x) => reduce(step, acc, f(x))

  def deduplicating(step: Step): Step =
    var last = -1L
    (acc, x) =>
      if x == last then acc
      else
        last = x
        step(acc, x)

  def accumulating(step: Step): Step =
    var total = 0L
    (acc, x) =>
      total += x
      step(acc, total)

  def transduce(stages: List[Stage], step: Step, start: Long, xs: List[Long]): Long =
    reduce(stages.foldRight(step)((stage, rest) => stage(rest)), start, xs)

  def stages(k: Long): List[Stage] = List(
    mapping(x => x * k % 1009),
    keeping(x => x % 3 != 0),
    expanding(x => x / 100 :: x / 10 % 10 :: x % 10 :: Nil),
    deduplicating,
    accumulating,
    keeping(x => x % 2 == 1),
  )

  def run(n: Long): Long =
    val input = Lists.range(1, 2000)
    Lists.range(1, n).foldLeft(0L): (total, k) =>
      transduce(stages(k), (a, x) => (a * 31 + x) % 1000000007, total, input)
